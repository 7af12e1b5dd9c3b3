"""Scripts and style sheets without their comments and spacing, so the page needs no build step.

The minifiers on PyPI lose line numbers, and spoil a template literal that is inside another.
"""

import re

_STRING = r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""
_TOKEN = re.compile(rf"(?P<gap>(?:\s+|//[^\n]*|/\*.*?\*/)+)|{_STRING}|[\w$#]+|\+\+|--|.", re.DOTALL)
_TEMPLATE_PART = re.compile(r"[`}](?:\\.|[^\\])*?(?:`|\$\{)", re.DOTALL)
_REGEX = re.compile(r"/(?:\\.|\[(?:\\.|[^\\\]])*\]|[^\\/\[\n])+/\w*")
_ENDS_VALUE = re.compile(r"""(?:[\w$)\]"'`]|\+\+|--)\Z""")
_BEFORE_VALUE = {"await", "case", "else", "in", "of", "return", "throw", "typeof", "void", "yield"}
_WOULD_FUSE = re.compile(r"[\w$/][\w$#]|\+\+|--|/[/*]|\d\.|<!")
_STYLE_COMMENT = re.compile(rf"({_STRING})|/\*.*?\*/", re.DOTALL)
_STYLE_GAP = re.compile(rf"({_STRING})|\s*([{{}};,])\s*|(:)\s+|\s+")


def minify_script(source: str) -> str:
    """Every line keeps its number, for stack traces."""
    pieces: list[str] = []
    closers: list[bool] = []  # For each open brace, whether a template goes on after it.
    last, gap, at = "", "", 0
    while found := _TOKEN.match(source, at):
        token = found[0]
        if found["gap"]:
            gap, at = token, found.end()
            continue
        if token == "`" or (token == "}" and closers and closers.pop()):
            token = (_TEMPLATE_PART.match(source, at) or found)[0]
        elif token == "/" and (last in _BEFORE_VALUE or not _ENDS_VALUE.search(last)):
            token = (_REGEX.match(source, at) or found)[0]
        if token.endswith("{"):
            closers.append(token != "{")
        space = " " if gap and _WOULD_FUSE.match(last[-1:] + token[0]) else ""
        pieces += ["\n" * gap.count("\n") or space, token]
        last, gap, at = token, "", at + len(token)
    return "".join(pieces)


def minify_styles(source: str) -> str:
    bare = _STYLE_COMMENT.sub(lambda found: found[1] or "", source)
    return _STYLE_GAP.sub(lambda found: "".join(found.groups("")) or " ", bare).strip()
