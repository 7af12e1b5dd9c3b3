"""The report, as a fragment for the game's own page and as a page that stands alone.

The fragment has no inline styles and no scripts, so it shows under a strict content policy.
"""

from collections.abc import Iterator, Sequence
from importlib.resources import files
from xml.etree.ElementTree import Element

from battleship.lab.charts import Bar, bars, full_scale, histogram, ink
from battleship.lab.findings import comparisons, findings, reading_notes, scope
from battleship.lab.markup import tag, written
from battleship.lab.stats import Figure, shared_bins
from battleship.lab.study import Study, Topic, side_by_side
from battleship.phrases import listed

_HEADLINES = {
    "turns": "turns a game",
    "first_player_wins": "won by the first player",
    "stronger_wins": "won by the better player",
    "comebacks": "won from behind",
}
_CHANCES = {
    "first_player_wins": ("Does going first help?", "Games won by the player who starts."),
    "stronger_wins": (
        "Skill or luck?",
        "Games that {} wins against {}. Pure luck would give half.",
    ),
    "comebacks": (
        "Can you come back?",
        "Wins by the player who had lost the larger share of their fleet at half time.",
    ),
}
_DETAILS = {
    Topic.ENDINGS: ("How do games end?", "The share of games that end each way."),
    Topic.ACTIONS: ("What gets used?", "Uses in an average game, both players together."),
    Topic.WORTH: (
        "What is each ability worth?",
        "Wins by a player who must do without it. The shorter the bar, the more it is worth.",
    ),
    Topic.FLEETS: ("Which fleets last longest?", "Turns of attack that each survives, on average."),
}


def stylesheet() -> str:
    return _css("report.css")


def fragment(studies: Sequence[Study]) -> str:
    return written(_report(studies))


def page(studies: Sequence[Study]) -> str:
    title = listed(study.label for study in studies)
    main = tag("main", tag("p", "Battleship lab report"), tag("h1", title), _report(studies))
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
{written(tag("title", f"Lab report: {title}"))}
<style>
{_css("page.css")}
{stylesheet()}</style>
{written(main)}
</html>
"""


def _report(studies: Sequence[Study]) -> Element:
    whiskers = "On a bar, the thin line with two ends (its whisker) draws the range in brackets."
    parts = [
        _note(f"{scope(studies)} People may play differently."),
        _note(f"{reading_notes(studies[0].settings.seed)} {whiskers}"),
    ]
    parts.append(tag("section", tag("h2", "What the games show"), *_summary(studies)))
    if any(study.mirror.games for study in studies):
        parts += [_lengths(studies), _chances(studies), *_details(studies), _table(studies)]
    return tag("div", *parts, class_="lab-report")


def _summary(studies: Sequence[Study]) -> Iterator[Element]:
    if compared := comparisons(studies):
        yield tag("ul", *(tag("li", line) for line in compared), class_="lab-compared")
    cards = []
    for series, study in enumerate(studies):
        headlines = [
            tag("p", tag("strong", study.figure(key).value), f" {words}")
            for key, words in _HEADLINES.items()
        ]
        sentences = tag("ul", *(tag("li", line) for line in findings(study)))
        cards.append(
            _card(series, study, tag("div", *headlines, class_="lab-headlines"), sentences)
        )
    yield _grid(cards)


def _lengths(studies: Sequence[Study]) -> Element:
    bins = shared_bins((study.mirror.turns for study in studies), most=30)
    cards = [
        _card(
            series,
            study,
            histogram(study.mirror.turns, bins, series),
            _note(f"Average: {study.figure('turns')} turns."),
        )
        for series, study in enumerate(studies)
    ]
    lead = "Turns in a game, both players together. A taller column is a more common length."
    return tag("section", tag("h2", "How long is a game?"), _note(lead), _grid(cards))


def _chances(studies: Sequence[Study]) -> Element:
    cards = []
    for key, (question, lead) in _CHANCES.items():
        rows = [Bar(study.label, study.figure(key), series) for series, study in enumerate(studies)]
        note = _note(lead.format(*studies[0].settings.unequal))
        cards.append(
            tag("div", tag("h3", question), note, bars(rows, even=True), class_="lab-card")
        )
    lead = "The dotted line marks half of the games."
    return tag("section", tag("h2", "Who wins?"), _note(lead), _grid(cards))


def _details(studies: Sequence[Study]) -> Iterator[Element]:
    for topic, (question, lead) in _DETAILS.items():
        cards, top = [], full_scale(each.figure for study in studies for each in study.on(topic))
        if topic is Topic.ENDINGS and any(study.rules.fleet.admiral for study in studies):
            lead += " “Admiral comebacks” are the share of its endings won from behind."
        for series, study in enumerate(studies):
            if rows := [Bar(each.label, each.figure, series) for each in study.on(topic)]:
                cards.append(_card(series, study, bars(rows, top, even=topic is Topic.WORTH)))
        if cards:
            yield tag("section", tag("h2", question), _note(lead), _grid(cards))


def _table(studies: Sequence[Study]) -> Element:
    names = [tag("th", study.label, scope="col") for study in studies]
    parts = [tag("thead", tag("tr", tag("th", "Figure", scope="col"), *names))]
    for topic, rows in side_by_side(studies).items():
        body = [tag("tr", tag("th", topic, scope="rowgroup", colspan=len(studies) + 1))]
        for label, figures in rows.items():
            cells = [tag("td", *_cell(figure)) for figure in figures]
            body.append(tag("tr", tag("th", label, scope="row"), *cells))
        parts.append(tag("tbody", *body))
    table = tag("table", *parts)
    frame = tag(
        "div", table, class_="lab-table", tabindex=0, role="group", aria_label="All figures"
    )
    return tag("section", tag("h2", "All figures"), frame)


def _cell(figure: Figure | None) -> list[Element | str]:
    if figure is None or not figure.games:
        return [str(figure or "")]
    return [f"{figure.value} ", tag("span", f"({figure.interval})", class_="lab-interval")]


def _card(series: int, study: Study, *content: Element) -> Element:
    name = tag("h3", study.label, class_="lab-name")
    return tag("div", name, *content, class_=f"lab-card {ink(series)}")


def _grid(cards: Sequence[Element]) -> Element:
    return tag("div", *cards, class_="lab-grid")


def _note(text: str) -> Element:
    return tag("p", text, class_="lab-note")


def _css(name: str) -> str:
    return (files(__package__) / name).read_text(encoding="utf-8")
