import pytest

from battleship import Fleet, Refusal
from battleship.board.fleet_notation import Expected, read_fleet, write_fleet

FLEET = "A1-E1, A3-C3, G3-G4, B5"

LISTS = [
    "A1-E1\r\nA3-C3\r\n\r\nG3-G4\r\nB5\r\n",
    "A1-E1 A3-C3 G3-G4 B5",
    "A1 till E1; from A3 through C3; G3..G4; B5",
    "1A-1E, a-3 to c-3, 3G 4G, 5 b",
    "A-E1, A3 B3 C3, G3-4 and B5.",
    "А1-Д1, A3-C3, Ж3-Ж4, Б5",
    "A1 H 5, A3 H 3, G3 V 2, B5 H 1",
    "A1 H 5 A3 H 3 G3 V 2 B5 V 1",
    "a1h5\na3h3\ng3v2\nb5",
    "A1 5 H, A3 3 h, G3 2 V, B5",
    "A1,H,5\nA3,H,3\nG3,V,2\nB5,V,1",
    "A1 across 5, C3 left 3, G4 2 up, B5",
    "A1 horizontal, length 5\n3 squares across from A3\nG3 ↓ 2\nB5",
    "A1-H-5, A3:H:3, G3/V/2, B5",
    "between A1 and E1. A3 across to C3. G3/G4; 1 x dinghy B5",
    "(A1, E1), [A3, B3, C3], G3 => G4, B5",
    "A1 R 5, A3 R 3, G3 D 2, B5",
    "My fleet:\n1. A1-E1\n2) A3-C3\n- G3-G4  # well hidden\n• B5",
    "Carrier: A1-E1\nCruiser (3): A3 to C3\nU-boat at G3-G4\nDinghy 2 = B5",
    "carrier A1-E1 cruiser A3-C3 patrol boat G3-G4 dinghy B5",
    "A1-E1 (carrier), A3-C3 cruiser, G3-G4 - sloop (2), B5 जहाज़",
    "Carrier: A1, B1, C1, D1, E1\nCruiser: A3, B3, C3\nSloop: G3, G4\nDinghy: B5",
    "ship,from,to\ncarrier,A1,E1\ncruiser,A3,C3\nsloop,G3,G4\ndinghy,B5,B5",
    "Carrier\tA1\tE1\nCruiser\tA3\tC3\nSloop\tG3\tG4\nDinghy\tB5",
    "5: A1-E1\n3: A3-C3\n2: G3-G4\n1: B5",
    "Player 1\nShip 1: A1-E1\nShip 2: A3-C3\nShip 3: G3-G4\nShip 4: B5",
    '["A1-E1", "A3-C3", "G3-G4", "B5"]',
    "```\nA1-E1\nA3-C3\nG3-G4\nB5\n```",
]

ROWS = ["XXXXX...", "........", "XXX...X.", "......X.", ".X......"]
COLUMNS = "ABCDEFGH"


def grid(row, *heading, rows=ROWS):
    return "\n".join([*heading, *(row(n, marks) for n, marks in enumerate(rows, 1))])


def marked(ship, water):
    return grid(lambda n, marks: marks.replace("X", ship).replace(".", water))


DRAWINGS = [
    *(marked(*marks) for marks in ["X.", "#~", "S-", "10", "xo", "O_", "■□", "🚢🌊", ("⬛️", "⬜️")]),
    grid(lambda n, marks: " ".join(marks), "My fleet:"),
    grid(lambda n, marks: f"{n:>2} {' '.join(marks)}", "   " + " ".join(COLUMNS)),
    grid(lambda n, marks: f"{n}{marks}", " " + COLUMNS),
    grid(lambda n, marks: f"{n} {marks} {n}", "  АБВГДЕЖЗ"),
    grid(lambda n, marks: f"{n}|{marks}|", " +--------+"),
    grid(lambda n, marks: "\t".join(marks).replace(".", "")),
    grid(lambda n, marks: ",".join([str(n), *marks]).replace(".", ""), "," + ",".join(COLUMNS)),
    grid(
        lambda n, marks: f"| {n} | {' | '.join(marks.replace('.', ' '))} |",
        f"|   | {' | '.join(COLUMNS)} |",
        "|---" * 9 + "|",
    ),
    grid(
        lambda n, marks: f"{COLUMNS[n - 1]} {' '.join(marks)}",
        "  1 2 3 4 5",
        rows=["".join(column) for column in zip(*ROWS, strict=True)],
    ),
    "CCCCC...\n........\nRRR...P.\n......P.\n.D......",
    "55555...\n........\n333...2.\n......2.\n.1......",
]


@pytest.mark.parametrize("typed", LISTS + DRAWINGS)
def test_a_fleet_reads_the_same_however_it_is_typed_or_drawn(typed):
    assert str(Fleet.parse(typed)) == FLEET


@pytest.mark.parametrize(
    ("typed", "fleet"),
    [
        ("A3 H3", "A3-H3"),
        ("a 3 h 3, h1 h5", "A3-H3, H1-H5"),
        ("A1, B1, C1", "A1, B1, C1"),
        ("rowboats: B5, D5", "B5, D5"),
        ("A1-C1+B2, D4+E5+F6, H1+H2", "A1+B1+C1+B2, D4+E5+F6, H1-H2"),
        (
            "decoy J2, mine F7, A1 admiralJ10, mine at E5",
            "A1, admiral J10, mine E5, mine F7, decoy J2",
        ),
        ("A1\nMines: E5, F7\nJ10 (Admiral)", "A1, admiral J10, mine E5, mine F7"),
        ("Ships:\nA1\nAdmiral:\nJ10\nMines\nE5\nF7", "A1, admiral J10, mine E5, mine F7"),
        ("b-5\n10-j\n10-a\nd 10\nf 10", "B5, J10, A10, D10, F10"),
        ("|---|\n|XX-|\n|---|\n|--X|", "A2-B2, C4"),
        ("mine sweeper A1-B1, admiral's barge C3", "A1-B1, C3"),
        ("BBB\nCC.\n..A", "A1-C1, A2-B2, admiral C3"),
        ("XX.\n...\nadmiral C2", "A1-B1, admiral C2"),
    ],
)
def test_what_is_typed_is_written_back_in_one_spelling(typed, fleet):
    assert str(Fleet.parse(typed)) == fleet == str(Fleet.parse(fleet))


def test_a_ship_keeps_the_name_typed_beside_it():
    fleet = Fleet.parse("The Submarine at A1-C1, A3-C3 (patrol boat), A5")
    assert [ship.name for ship in fleet.ships] == ["submarine", "patrol boat", None]


@pytest.mark.parametrize(
    ("typed", "expected", "fleet"),
    [
        (
            "carrier A1 H, sub A3 down",
            Expected({"aircraft carrier": 5, "submarine": 3}),
            "A1-E1, A3-A5",
        ),
        ("A1,B1,C1\nA3,A5; C3,C4", Expected(singles=False), "A1-C1, A3-A5, C3-C4"),
        ("A.B\n..B", Expected(pieces=()), "A1, C1-C2"),
        ("X.M\nX.D", Expected(pieces=("mine", "decoy")), "A1-A2, mine C1, decoy C2"),
        ("XX.\nX..", Expected(shaped=True), "A1+B1+A2"),
        ("P..Q\n.P.Q", Expected(shaped=True), "A1+B2, D1-D2"),
    ],
)
def test_the_rules_settle_what_the_text_leaves_open(typed, expected, fleet):
    read = read_fleet(typed, expected)
    ships = [squares for squares, _ in read.ships]
    assert write_fleet(ships, read.admiral, read.mines, read.decoys) == fleet


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("A3 H 3", "could be A3-C3, by its direction and length, or A3-H3"),
        ("A1 down", "Give a length"),
        ("A1 5", "does not show a ship of length 5"),
        ("A1-C1 (4)", "does not show a ship of length 4"),
        ("B1 left 3", "runs off the board"),
        ("A1 tilll A5", "is not a square"),
        ("A1-, B5", "“a1-” is not a square"),
        ("A1-E, B5", "is not a square"),
        ("A1-E1\nAA3", "“aa3” is not a square"),
        ("A1-E1, B5, sloop", "“sloop” is not a square"),
        ("A1+C1", "do not all join"),
        ("A1, mine B2, decoy B2", "B2 is given twice"),
        ("XX.\nX..", "A1, B1 and A2 touch.*letter of its own"),
        ("XX..\n...\n....", "row 2 has 3, and others have 4"),
        ("...\n...", "needs a ship"),
    ],
)
def test_an_unclear_fleet_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        Fleet.parse(typed)
    assert refused.value.code == "bad-fleet"


def test_an_unclear_cyrillic_column_offers_the_whole_fleet_both_ways():
    with pytest.raises(Refusal, match=r"C3.*or B3") as refused:
        Fleet.parse("А1-Г1, В3-В4")
    assert refused.value.suggestions == ("A1-D1, C3-C4", "A1-D1, B3-B4")


@pytest.mark.parametrize(
    ("ship", "lie"),
    [("A1", ""), ("A1-C1", "horizontal"), ("A1-A2", "vertical"), ("A1+B2+A3", "bent")],
)
def test_a_ship_lies_one_way_at_most(ship, lie):
    (ship,) = Fleet.parse(ship).ships
    assert "".join(way for way in ("horizontal", "vertical", "bent") if getattr(ship, way)) == lie
