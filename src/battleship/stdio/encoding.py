"""A pipe or an old console may lack “ or é; that must neither end a game nor garble it."""

import codecs
import io
import sys
import unicodedata

_NEAREST = "battleship.nearest"
_PLAIN = {
    **dict.fromkeys("“”„«»", '"'),
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("–—−", "-"),
    **dict.fromkeys("\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}", " "),
    **dict.fromkeys("¿¡", ""),
    **dict(zip("▁▂▃▄▅▆▇█", "._-=+*%#", strict=True)),
    "…": "...",
    "×": "x",
    "ß": "ss",
    "œ": "oe",
    "º": "o",
    "ª": "a",
}


def tolerate_any_text() -> None:
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, _NEAREST), (sys.stderr, _NEAREST)):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def can_show(sample: str) -> bool:
    """Whether standard output has its letters, or at least those letters without their accents."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return sample.encode(encoding, _NEAREST).count(b"?") <= sample.count("?")


def _nearest(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    plain = _PLAIN.get(character, unicodedata.normalize("NFD", character)[0])
    return plain if plain.isascii() else "?", error.start + 1


codecs.register_error(_NEAREST, _nearest)
