import pytest

from battleship.intel.english.reader import LEXICON
from battleship.intel.english.words.shapes import fits

WORDS = LEXICON.words("was row 3, col b empty", frozenset())


@pytest.mark.parametrize(
    ("shape", "found"),
    [
        ("is", [0]),
        ("=is", []),
        ("LINE >NUMBER/LETTER", [2, 4]),
        ("LINE&!PAUSED | _ END", [1, 5]),
    ],
)
def test_where_a_shape_fits(shape, found):
    assert [at for at in range(len(WORDS)) if fits(WORDS, at, shape)] == found
