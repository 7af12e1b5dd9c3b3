import pickle

import pytest

from battleship import Game, Record, Refusal, Rules
from battleship.game.record.results import agrees, write_result

RULES = """Battleship record 1
rules:
  extends = "total-war"
  fleet = { ships = { "patrol boat" = 2, "mine layer" = 1 }, admiral = false }
  turn.sinking = "named"
"""
FLEETS = "first fleet: A1-B1, J10\nsecond fleet: B2-B3, D7\n"
NAMES = "first name: Anna\nsecond name: Ben Li\n"
MOVES = ["B2", "carpet A1-A5", "recon A1-E5", "intel do any ships touch?", "B3", "C9", "D7"]
ON_PAPER = [
    "B2 hit\ncarpet A1-A5 hit A1\nrecon A1-E5 1\nintel do any ships touch? no\n"
    "B3 sunk\nC9 miss\nD7 sunk",
    """1) Anna: B2 => Hit!
    2) Ben Li: carpet A1-A5 –> A1 hit, A2 A3 A4 A5 missed
    3) anna: recon A1-E5 --> 1 ship
    4) Ben Li - intel do any ships touch? ⇒ No.
    5) Anna B3 → hit and sunk
    6) second: c-9 = water
    7) Player 1: 7D, hit, mine layer sunk""",
    """- B2: X
    - carpet A1 → A5 (1 hit)
    - recon A1 to E5: one
    - intel do any ships touch - no
    - B3 - you sank my boat
    - C9 o
    - D7 (sunk the mine layer)  # at last""",
]


def played(rules, *moves):
    game = Game(rules, "A1-B1, J10", "B2-B3, D7")
    for move in moves:
        game.replay(move)
    return game


@pytest.mark.parametrize("moves", ON_PAPER)
@pytest.mark.parametrize("result", ["", "result: Anna wins", "Winner: anna.", "result: first won!"])
def test_a_record_is_read_as_kept_on_paper(moves, result):
    record = Record.parse(f"{RULES}{NAMES}{FLEETS}moves:\n{moves}\n{result}")
    assert record.game.reports == played(record.game.rules, *MOVES).reports


@pytest.mark.parametrize(
    "text",
    [
        FLEETS + "moves:\nAnna: B2 hit\nBen: A1 hit",
        FLEETS + "moves:\nTurn 1. Anna: B2 hit   Ben: A1 hit",
        "Ben's fleet: B2-B3, D7\nAnna’s ships: A1-B1, J10\ndate: today\n1. Anna B2\n2. Ben A1",
        "Anna fleet: A1-B1, J10\nBen fleet: B2-B3, D7\nmoves:\n1,Anna,B2,hit\n| Ben fires at A1 |",
        "Anna fleet:\n  A1-B1\n  J10\nBen fleet:\n....\n.#..\n.#..\n....\nD7\nmoves:\nB2\nA1",
    ],
)
def test_names_need_not_be_declared(text):
    record = Record.parse(RULES.partition("\n")[2] + text)
    assert record.names == ("Anna", "Ben")
    assert record.game.reports == played(record.game.rules, "B2", "A1").reports


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("B2 miss", "It says “miss”, but the referee says “hit”"),
        ("B2 sunk", "referee says “hit”"),
        ("B2 hot", "referee says “hit”"),
        ("D7 hit", "referee says “hit; sunk mine layer”"),
        ("D7 sunk patrol boat", "sunk mine layer"),
        ("carpet B1-B5 miss", "hit B2 B3"),
        ("carpet B1-B5 hit B2, sunk", "hit B2 B3"),
        ("recon A1-E5 2", "referee says “1”"),
        ("B2 hit, A1 miss", "It says “miss”"),
        ("Ben Li: A1", "not your turn"),
        ("Carl: B2", "“Carl” is not a player. They are Anna and Ben Li"),
        ("В2 hit", "could be C2"),
        ("D7\nresult: Anna wins", "unfinished"),
    ],
)
def test_loose_spelling_lets_nothing_false_through(moves, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        Record.parse(f"{RULES}{NAMES}{FLEETS}moves:\n{moves}\n")
    assert pickle.loads(pickle.dumps(refused.value)).to_dict() == refused.value.to_dict()


def test_a_written_record_says_so_wherever_it_is_cut():
    game = played(Rules.load("tactical"), "A10", "carpet A1-A5", "intel do any ships touch?")
    text = str(Record(game, ("Anna", "Ben"), ("c0ffee", "beef")))
    for length in [
        *range(1, text.index("first name"), 17),
        *range(text.index("first name"), len(text) - 1),
    ]:
        try:
            said = str(*Record.parse(text[:length]).warnings)
        except Refusal as refusal:
            said = refusal.message
        assert "cut short" in said, text[:length][-40:]
    assert not Record.parse(text).warnings


def test_a_pdf_is_called_a_pdf():
    with pytest.raises(Refusal, match="This is a PDF") as refused:
        Record.parse(b"%PDF-1.4\n%\x93\x8c\x8b\x9e")
    assert "UTF" not in refused.value.message


@pytest.mark.parametrize(
    "name", ["ask-me", "intel-2", "v-2", "hit", "first", "moves", "no-go", "x"]
)
def test_any_legal_weapon_name_survives_its_record(name):
    rules = Rules.from_dict({"extends": "tactical", "weapons": {name: {"pattern": ["XX"]}}})
    game = played(rules, f"{name} B2-B3", "ask is it -> #1?", "yes")
    assert Record.parse(str(Record(game))).game.reports == game.reports


@pytest.mark.parametrize("player", [0, 1])
def test_a_game_called_off_has_no_winner(player):
    game = played(Rules.load("tactical"), "B2")
    game.replay("call-off", player)
    text = str(Record(game))
    assert text.endswith("call-off\n\nresult: called-off\n")
    read = Record.parse(text).game
    assert (read.ending, read.winner, read.reports) == ("called-off", None, game.reports)


@pytest.mark.parametrize(
    ("told", "written", "true", "false"),
    [
        ({"hits": [], "misses": [], "mines": ["H2"]}, "mine H2", "mine!", "miss"),
        (
            {"squares": ["A1", "B2"], "count": 1, "decoys": ["C3"]},
            "1; decoy C3",
            "1 hit, decoy",
            "1",
        ),
        ({"distance": 2}, "distance 2", "2 away", "3"),
        ({"hits": ["B1"], "names": {"B1": "HMS Ark"}}, "hit; HMS Ark at B1", "hit ark", "hit sub"),
        (
            {"hits": ["B2"], "sunk": [{"squares": ["A1", "B1", "B2"]}]},
            "hit; sunk at A1 B1 B2",
            "sunk A1-B1+B2",
            "sunk at A1-B2",
        ),
        (
            {"wind": "north", "calm": False},
            "wind north; calm no",
            "calm: no, wind: north",
            "calm no",
        ),
    ],
)
def test_a_result_is_recorded_by_its_keys(told, written, true, false):
    told = {"player": 0, "action": "any", **told}
    assert write_result(told) == written
    assert (agrees(written, told), agrees(true, told), agrees(false, told)) == (True, True, False)
