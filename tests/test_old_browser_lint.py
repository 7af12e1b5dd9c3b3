"""The lint that keeps the page within what old browsers have can tell when it is not."""

import subprocess

from tests import needs

TOO_NEW = {
    "page.css": [
        "a { & b { top: 0 } }",
        "a:has(b) { top: 0 }",
        "a { --height: 1dvh }",
        "a { color: light-dark(red, blue) }",
        "a { user-select: none }",
        "a { display: flex; align-items: end }",
        "@media (width > 1px) { a { top: 0 } }",
    ],
    "page.js": [
        "AbortSignal.timeout(1);",
        "structuredClone(1);",
        "new BroadcastChannel('');",
        "document.body.inert = true;",
        "[1].findLast(Boolean);",
        "/(?<=a)b/.test('');",
        "export class A { static {} }",
        "await 1;",
    ],
    "launch.js": ["const a = 1;"],
}
ALLOWED = (
    "a { -webkit-user-select: none; user-select: none } @supports (top: 1dvh) { a { top: 1dvh } }"
)


def test_each_feature_that_is_too_new_is_named_by_its_line(tmp_path):
    needs.node_package("@mdn/browser-compat-data")
    for name, lines in {**TOO_NEW, "allowed.css": [ALLOWED]}.items():
        (tmp_path / name).write_text("\n".join(lines))
    lint = subprocess.run(
        ["node", "scripts/old_browsers", tmp_path], capture_output=True, text=True
    )
    assert lint.returncode == 1
    assert "allowed.css" not in lint.stdout
    for name, lines in TOO_NEW.items():
        for number, line in enumerate(lines, 1):
            assert f"{name}:{number}:" in lint.stdout or f"{name}({number}," in lint.stdout, line
