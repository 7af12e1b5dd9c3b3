"""The phrases that the tolerant reading may put together in any order: see fragments.py."""

from battleship.intel import regions
from battleship.intel.context import Setting
from battleship.intel.english.grammar.base import joins, means, rule
from battleship.intel.english.grammar.qualities import BIG
from battleship.intel.english.meaning.claims import HORIZONTAL, UNLIKE, VERTICAL, Claim, Mutual, has
from battleship.intel.english.meaning.groups import IT
from battleship.intel.english.meaning.numbers import just
from battleship.intel.english.meaning.places import within
from battleship.intel.tree import Relation


def _mutually(relation: Relation) -> Claim:
    return Claim(mutual=Mutual(relation))


joins("piece", "<group> | <claim> | <aside> | have <possession>")
joins("piece", "LOOSE: <numeral_place> | <naming>")
means(
    piece={
        "LOOSE: direction | diagonal | face": [HORIZONTAL, VERTICAL],
        "LOOSE: length | how long/big": BIG,
        "same | alike | equal | repeated": [
            _mutually(Relation.AS_LONG),
            _mutually(Relation.PARALLEL),
        ],
        "different": _mutually(UNLIKE),
        "[a] (gap/gaps | square/water between)": ~_mutually(Relation.TOUCHES),
        "[a] single": has(just(1)),
        "[my] LATEST hit": IT,
    }
)


@rule("piece", "LOOSE: where | which/what row/rows/column/columns/half/side/quadrant")
def _somewhere(setting: Setting) -> list[Claim]:
    halves = (regions.half(setting.board, side) for side in ("top", "left"))
    return [Claim(within(setting.board, half)) for half in halves]
