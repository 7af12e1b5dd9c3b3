"""The report, as a fragment for the game's own page and as a page that stands alone.

The fragment has no inline styles and no scripts, so it shows under a strict content policy.
"""

from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files

from battleship.computer.level_names import level_name
from battleship.lab.report.charts import Bar, bars, full_scale, histogram, ink
from battleship.lab.report.findings import comparisons, findings, reading_notes, scope
from battleship.lab.report.markup import Tag, tag, written
from battleship.lab.stats.intervals import Figure, shared_bins
from battleship.lab.stats.study import Study, Topic, side_by_side
from battleship.text import ENGLISH, Language, Text, Words, listed, sentences, t

_HEADLINES = {
    # Translators: these four each follow a large figure, as in “48.5 turns a game”.
    "turns": t("turns a game"),
    "first_player_wins": t("won by the first player"),
    "stronger_wins": t("won by the better player"),
    "comebacks": t("won from behind"),
}
_DETAILS = {
    Topic.ENDINGS: (t("How do games end?"), t("The share of games that end each way.")),
    Topic.ACTIONS: (t("What gets used?"), t("Uses in an average game, both players together.")),
    Topic.STRUCK: (t("What is run into?"), t("Struck in an average game, by both players.")),
    Topic.WORTH: (
        t("What is each ability worth?"),
        t("Wins by a player who must do without it. The shorter the bar, the more it is worth."),
    ),
    Topic.FLEETS: (
        t("Which fleets last longest?"),
        t("Turns of attack that each survives, on average."),
    ),
}


def stylesheet(name: str = "report.css") -> str:
    return (files(__package__) / name).read_text(encoding="utf-8")


def fragment(studies: Sequence[Study], language: Language = ENGLISH) -> str:
    return written(_report(studies), language)


def whole(studies: Sequence[Study], language: Language = ENGLISH) -> str:
    title = listed(study.label for study in studies)
    main = tag("main", tag("p", t("Battleship lab report")), tag("h1", title), _report(studies))
    return f"""<!doctype html>
<html lang="{language.code}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
{written(tag("title", t("Lab report: {rules}", rules=title)), language)}
<style>
{stylesheet("page.css")}
{stylesheet()}</style>
{written(main, language)}
</html>
"""


def _report(studies: Sequence[Study]) -> Tag:
    whiskers = t("On a bar, the thin line with two ends (its whisker) draws the range in brackets.")
    parts = [
        _note(scope(studies), t("People may play differently.")),
        _summary(studies),
        _note(reading_notes(studies[0].settings.seed), whiskers),
    ]
    if any(study.mirror.games for study in studies):
        parts += [_lengths(studies), _chances(studies), *_details(studies), _table(studies)]
    return tag("div", *parts, class_="lab-report")


def _summary(studies: Sequence[Study]) -> Tag:
    cards = []
    for series, study in enumerate(studies):
        headlines = [
            tag("p", tag("strong", study.figure(key).value), " ", caption)
            for key, caption in _HEADLINES.items()
        ]
        found = tag("ul", *(tag("li", line) for line in findings(study)))
        cards.append(_card(series, study, tag("div", *headlines, class_="lab-headlines"), found))
    compared = [tag("li", line) for line in comparisons(studies)]
    lead = [tag("ul", *compared, class_="lab-compared")] if compared else []
    return _section(t("What the games show"), cards, *lead)


def _lengths(studies: Sequence[Study]) -> Tag:
    bins, cards = shared_bins((study.mirror.turns for study in studies), most=30), []
    for series, study in enumerate(studies):
        average = _note(t("Average: {turns} turns.", turns=study.figure("turns")))
        cards.append(_card(series, study, histogram(study.mirror.turns, bins, series), average))
    lead = t("Turns in a game, both players together. A taller column is a more common length.")
    return _section(t("How long is a game?"), cards, _note(lead))


def _chances(studies: Sequence[Study]) -> Tag:
    def card(heading: Words, lead: Text, rows: Sequence[Bar]) -> Tag:
        return tag("div", tag("h3", heading), _note(lead), bars(rows, even=True), class_="lab-card")

    def each(key: str) -> list[Bar]:
        return [Bar(study.label, study.figure(key), series) for series, study in enumerate(studies)]

    cards = []
    if even := [row for row in each("first_player_wins") if studies[row.series].rules.even]:
        cards = [card(t("Does going first help?"), t("Games won by the player who starts."), even)]
    for series, study in enumerate(studies):
        if not study.rules.even:
            sides = [Bar(side.label, side.figure, series) for side in study.on(Topic.CHANCES)[:2]]
            cards.append(card(study.label, t("The sides differ. Which one wins?"), sides))
    strong, weak = map(level_name, studies[0].settings.unequal)
    skill = t("Games that {strong} wins against {weak}. Pure luck would give half.")
    behind = t("Wins by the player who had lost the larger share of their fleet at half time.")
    cards += [
        card(t("Skill or luck?"), skill.given(strong=strong, weak=weak), each("stronger_wins")),
        card(t("Can you come back?"), behind, each("comebacks")),
    ]
    return _section(t("Who wins?"), cards, _note(t("The dotted line marks half of the games.")))


def _details(studies: Sequence[Study]) -> Iterator[Tag]:
    for topic, (question, *lead) in _DETAILS.items():
        cards, top = [], full_scale(each.figure for study in studies for each in study.on(topic))
        if topic is Topic.ENDINGS and any(study.has_admiral for study in studies):
            lead.append(t("“Admiral comebacks” are the share of its endings won from behind."))
        for series, study in enumerate(studies):
            if rows := [Bar(each.label, each.figure, series) for each in study.on(topic)]:
                cards.append(_card(series, study, bars(rows, top, even=topic is Topic.WORTH)))
        if cards:
            yield _section(question, cards, _note(*lead))


def _table(studies: Sequence[Study]) -> Tag:
    names = [tag("th", study.label, scope="col") for study in studies]
    parts = [tag("thead", tag("tr", tag("th", t("Figure"), scope="col"), *names))]
    for topic, rows in side_by_side(studies).items():
        body = [tag("tr", tag("th", topic.value, scope="rowgroup", colspan=len(studies) + 1))]
        for label, figures in rows.items():
            body.append(tag("tr", tag("th", label, scope="row"), *map(_cell, figures)))
        parts.append(tag("tbody", *body))
    heading, table = t("All figures"), tag("table", *parts)
    frame = tag("div", table, class_="lab-table", tabindex=0, role="group", aria_label=heading)
    return tag("section", tag("h2", heading), frame)


def _cell(figure: Figure | None) -> Tag:
    if figure is None:
        return tag("td")
    return tag("td", figure.value, " ", tag("span", figure.interval, class_="lab-interval"))


def _section(heading: Text, cards: Iterable[Tag], *lead: Tag) -> Tag:
    return tag("section", tag("h2", heading), *lead, tag("div", *cards, class_="lab-grid"))


def _card(series: int, study: Study, *content: Tag) -> Tag:
    name = tag("h3", study.label, class_="lab-name")
    return tag("div", name, *content, class_=f"lab-card {ink(series)}")


def _note(*whole: Text) -> Tag:
    return tag("p", sentences(*whole), class_="lab-note")
