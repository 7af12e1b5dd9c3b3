"""Good input, spoilt at random: only a Refusal may come out. FUZZ_ROUNDS sets a longer run."""

import os
import tomllib
from pathlib import Path
from random import Random

import pytest

from battleship import Fleet, Game, Record, Refusal, Rules
from battleship.board.notation import looks_like_squares, needs_reading_back, read_squares
from battleship.rules.toml_text import read_toml
from tests.board.test_fleet_notation import DRAWINGS, LISTS
from tests.game.test_paper_records import FLEETS, MOVES, NAMES, ON_PAPER, RULES
from tests.rules.test_rule_files import CLEAN

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "1000"))
SCRAPS = [
    *"\n\t ,;:.-+=#|/\\()[]{}\"'“”«→0159aeEhHxXВЕЖİß²٣１\0\x1c\x85\u0301\u200b\u2028\ud800🚢",
    *['"""', "'''", "->", " to ", "26", "27", "0x", "1e", "9" * 5000, "true", "yes", " at "],
    *["admiral", "mines", "sunk", "hit", "ask ", "intel ", "first:", "fleet:", "down", " H 3"],
]


def spoilt(samples):
    rng = Random(ROUNDS)
    for _ in range(ROUNDS):
        text = rng.choice(samples)
        for _ in range(rng.choice((1, 1, 2, 4))):
            start = rng.randint(0, len(text))
            end = start + rng.choice((0, 0, 1, 1, 3, 20, len(text)))
            other = rng.choice(samples)
            splice = other[rng.randint(0, len(other)) :][:30]
            scrap = rng.choice(("", rng.choice(SCRAPS), rng.choice(SCRAPS), splice))
            text = text[:start] + scrap + text[end:]
        yield text


def read_action(text):
    looks_like_squares(text), needs_reading_back(text)
    Game(Rules.load("arsenal"), *["A1-E1, A2-D2, A3-C3, A4-C4, A5-B5"] * 2).play(text)


def read_fleet(text):
    written = str(Fleet.parse(text))
    assert str(Fleet.parse(written)) == written


def read_record(text):
    record = Record.parse(text)
    assert Record.parse(str(record)).game.reports == record.game.reports


def read_rules(text):
    try:
        valid = tomllib.loads(text)
    except ValueError:
        Rules.from_toml(text, search=False)
    else:
        assert "9" * 100 in text or repr(read_toml(text)) == repr(valid)


RECORDS = [f"{RULES}{NAMES}{FLEETS}moves:\n{moves}" for moves in (*ON_PAPER, "\n".join(MOVES))]
RECORDS.append((Path(__file__).parent / "game" / "record-v1.txt").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("read", "samples"),
    [
        (read_squares, ["A1-E4", "10J, b-5", "from Г3 to д7", "A1-5"]),
        (read_action, ["bomb E5", "pair 1A to b-2", "block A1 B1 A2 B2", "fire Ж5", "resign"]),
        (read_fleet, [*LISTS, *DRAWINGS, "A1-C1+B2, mine E5, decoy J2, admiral J10"]),
        (read_record, RECORDS),
        (read_rules, [CLEAN, "a = {b: [“c”, 1 2], 'd' = yes}\n[[e.f g]]\nh = '''\ni''' # j"]),
    ],
    ids=["squares", "actions", "fleets", "records", "rules"],
)
def test_spoilt_input_is_read_or_refused(read, samples):
    refused = 0
    for text in spoilt(samples):
        try:
            read(text)
        except Refusal as refusal:
            assert refusal.message
            refused += 1
        except Exception as error:
            error.add_note(f"Reading {text[:2000]!r}")
            raise
    assert 0 < refused < ROUNDS
