from hashlib import sha256
from pathlib import Path

import pytest

from battleship import Record, Refusal

TYPED = """Battleship record 1
rules: tactical
first fleet: B5, D7
second fleet: A1-B1, J10
second salt: c0ffee
second hash: {}
moves:
  1. first: recon A1-E5 -> 1
  2. second: carpet A5-E5 -> hit B5; miss A5 C5 D5 E5
  3. first: intel do any ships touch? -> no
  4. second: A1 -> miss
  5. first: homing A1 -> hit; sunk at A1-B1
  6. second: D7 -> hit
result: second wins by fleet
""".format(sha256(b"c0ffee:A1-B1, J10").hexdigest())


def test_a_typed_record_may_use_english_and_is_written_back_in_formal_notation():
    record = Record.parse(TYPED)
    assert (record.game.winner, len(record.game.reports)) == (1, 6)
    assert "do any ships touch" not in str(record)
    assert Record.parse(str(record)).game.reports == record.game.reports


@pytest.mark.parametrize(
    "data",
    [
        TYPED.encode("utf-8-sig"),
        TYPED.replace("\n", "\r\n").encode("utf-16"),
        TYPED.upper().encode(),
        TYPED.lower().replace("->", "→").encode(),
        TYPED.replace("\n", "  \n\n\t").replace(":", " : ").replace(" ", "  ").encode(),
        TYPED.replace("hit B5; miss A5 C5 D5 E5", "miss e5, d5, c5, a5, hit b5").encode(),
        "\n".join(line.partition("->")[0] for line in TYPED.split("\n")).encode(),
    ],
    ids=["bom", "notepad", "capitals", "arrows", "spaces", "another order", "no results"],
)
def test_a_record_reads_the_same_however_it_was_typed(data, tmp_path):
    (path := tmp_path / "game.txt").write_bytes(data)
    assert str(Record.load(path)) == str(Record.parse(TYPED))


@pytest.mark.parametrize(
    ("true", "false", "cause"),
    [
        ("record 1", "record 2", "Line 1.*Upgrade"),
        ("Battleship", "Chess", "Line 1.*starts with"),
        ("tactical", "/etc/hostname", "Line 2.*no preset"),
        ("B5, D7", "B5, B5", "Line 3.*overlap"),
        ("first fleet", "frist fleet", "Did you mean “first fleet”"),
        ("A1-B1, J10\n", "A1-B1, J9\n", "Line 6.*do not give this hash"),
        ("-> 1", "-> 2", "Line 8.*referee says “1”"),
        ("C5 D5 E5", "C5 D5", "Line 9"),
        ("-> no", "-> yes", "Line 10.*referee says “no”"),
        ("4. second", "4. first", "Line 11.*not your turn"),
        ("; sunk at A1-B1", "", "Line 12"),
        ("second wins", "first wins", "Line 14.*second wins by fleet"),
    ],
)
def test_a_false_record_is_refused_at_its_first_false_line(true, false, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        Record.parse(TYPED.replace(true, false).replace("by fleet", "by resign"))
    assert refused.value.code == "bad-record"


def test_a_version_1_record_opens_whole():
    """The file stands for what users have stored: never regenerate it."""
    record = Record.load(Path(__file__).with_name("record-v1.txt"))
    assert (record.names, len(record.game.reports)) == (("Port", "Starboard"), 12)
    assert (record.game.winner, record.game.ending) == (0, "admiral")


def test_a_stored_ask_stands_even_where_intel_can_read_it():
    moves = "moves:\nask do any ships touch?\nyes\n"
    record = Record.parse(TYPED.partition("moves:")[0] + moves)
    assert record.game.reports[-1].to_dict() == {"player": 1, "action": "yes", "answer": True}
