import pytest

from tests.intel.support import read, refusal


@pytest.mark.parametrize("square", ["10J", "10-j", "b-5", "B 5", "Б5", "5б", "д-4", "К 10", "в2"])
def test_a_square_is_refused_in_any_spelling(square):
    for text in (f"{square}?", f"is there a ship on {square}"):
        assert refusal(text).code == "names-square"


@pytest.mark.parametrize(
    ("text", "places"),
    [
        ("B2-6", ["rows 2-6 columns B", "rows 2-6", "columns B"]),
        ("anything between A1 and D4", ["rows 1-4 columns A-D", "rows 1-4", "columns A-D"]),
    ],
)
def test_a_range_is_not_one_square_and_its_rows_and_columns_are_offered(text, places):
    refused = refusal(text)
    assert refused.code == "names-square"
    assert "one square" not in refused.message
    assert [read(each) for each in refused.suggestions] == [
        f"{{ships(in({place}))>=1}}" for place in places
    ]
