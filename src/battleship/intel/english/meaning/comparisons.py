"""One count against another: "more across than down"."""

from battleship.board import Board
from battleship.intel.english.meaning.groups import Noun
from battleship.intel.english.meaning.numbers import Degree, compared
from battleship.intel.english.meaning.squares import total_of
from battleship.intel.english.meaning.topics import about
from battleship.intel.english.parser.chart import need
from battleship.intel.logic import both
from battleship.intel.tree import ANY, Question, Ships, Term, Test


def measure_of(board: Board, noun: Noun) -> Term:
    """How many there are of these ships or squares."""
    return total_of(board, noun) if noun.owner else Ships(noun.meant)


def contrasted(board: Board, degree: Degree, left: Noun, right: Noun) -> list[Question]:
    """Each side borrows what the other says of both, as "left" in "more across than down left"."""
    left, right = _counting(left, right), _counting(right, left)
    ours, theirs = left.claim.topics, right.claim.topics
    need(ours & theirs or not right.unsaid, "the two sides have nothing in common")
    need(left.claim != right.claim or left.owner != right.owner, "the two sides are the same")
    trailing = about(right.claim.test, theirs - ours) if ours & theirs else ANY
    leading = about(left.claim.test, ours - theirs) if ours & theirs else ANY
    among = both(left.claim.among, right.claim.among)

    def measured(side: Noun, borrowed: Test) -> Term:
        return measure_of(board, side._replace(claim=side.claim.also(borrowed)).but(among=among))

    # A second noun may stand by itself: "more vertical ships in row 1 than ships in row 2".
    rivals = [leading] if right.unsaid or leading == ANY else [leading, ANY]
    return [compared(measured(left, trailing), degree, measured(right, each)) for each in rivals]


def _counting(side: Noun, other: Noun) -> Noun:
    """A side with no noun counts what the other does."""
    return side._replace(owner=other.owner, hits=other.hits) if side.unsaid else side
