"""The page's files are sent smaller than they are written, and mean the same."""

import asyncio
import json
import os
import subprocess

import pytest
from starlette.requests import Request

from battleship.server.http.minify import minify_script, minify_styles
from battleship.server.http.static_files import WEB, StaticFiles
from tests import needs

CHANGED_BY_MINIFYING = """
import { readFileSync } from "node:fs";
import { parse } from "acorn";
const options = { ecmaVersion: "latest", sourceType: "module", locations: true };
const tree = (source) => JSON.stringify(parse(source, options), (key, value) =>
  key === "loc" ? value.start.line : ["start", "end"].includes(key) ? 0 : value);
for (const [name, source, small] of JSON.parse(readFileSync(0, "utf8")))
  if (tree(source) !== tree(small)) console.log(name);
"""


def test_every_script_parses_to_the_same_tree_on_the_same_lines():
    needs.node_package("acorn")
    sources = [(str(path), path.read_text("utf-8")) for path in WEB.rglob("*.js")]
    scripts = [(name, source, minify_script(source)) for name, source in sources]
    changed = subprocess.check_output(
        ["node", "--input-type=module", "--eval", CHANGED_BY_MINIFYING],
        input=json.dumps([*scripts, ("control", "a + +b", "a + b")]),
        text=True,
    )
    assert changed.split() == ["control"]


@pytest.mark.parametrize(
    ("source", "small"),
    [
        ("/** a\n b */\n  f( x ); // why", "\n\nf(x);"),
        ("f(\"a // b\", '/* c */')", "f(\"a // b\",'/* c */')"),
        ('`a ${ x ? `b  c` : { y: "}" } } d`', '`a ${x?`b  c`:{y:"}"}} d`'),
        ('return /[/"] +/.test(a / b / c)', 'return/[/"] +/.test(a/ b/ c)'),
        ("a + +b - -c, d++ + e, 1 .toFixed()", "a+ +b- -c,d++ +e,1 .toFixed()"),
        ("get #size() { return /** @type {X} */ y }", "get #size(){return y}"),
    ],
)
def test_a_script_loses_only_comments_and_spacing(source, small):
    assert minify_script(source) == small


def test_a_style_sheet_loses_only_comments_and_spacing():
    source = '/* It\'s */\na :is(b, c) {\n  content: "/* ; */";\n  top: calc(1px + 2%);\n}\n'
    assert minify_styles(source) == 'a :is(b,c){content:"/* ; */";top:calc(1px + 2%);}'


def test_a_sheet_comes_with_its_imports_as_they_now_are(tmp_path):
    (tmp_path / "index.css").write_text('@import "part.css";\n')
    part = tmp_path / "part.css"
    files, request = (
        StaticFiles(tmp_path),
        Request({"type": "http", "path": "/index.css", "headers": []}),
    )
    for changed, colour in enumerate(["red", "blue"]):
        part.write_text(f"a {{ color: {colour} }}")
        os.utime(part, (changed, changed))
        assert asyncio.run(files.serve(request)).body.decode() == f"a{{color:{colour}}}"
