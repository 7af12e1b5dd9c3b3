"""A rule set in plain words, gathered from its mechanics and abilities."""

from collections.abc import Iterator

from battleship.mechanics import MECHANICS, Ability, Clause, Drawing, SideRules
from battleship.rules.ruleset import Rules
from battleship.text import Words, as_label, named, sentences, t


def explain(rules: Rules) -> list[Clause]:
    """All that a new player needs, a topic at a time; what differs is told for each side."""
    first, second = _topics(*rules.sides), _topics(*rules.sides[::-1])
    clauses = [clause for topic, clause in first.items() if second.get(topic) == clause]
    for player, own in enumerate((first, second)):
        clauses += [
            clause._replace(topic=side_topic(topic, player), player=player)
            for topic, clause in own.items()
            if first.get(topic) != second.get(topic)
        ]
    return clauses


def side_topic(topic: Words, player: int) -> Words:
    whose = t("Second player: {topic}") if player else t("First player: {topic}")
    return whose.given(topic=topic)


def title(name: str) -> Words:
    """An ability's name, as a heading or on a button."""
    return as_label(named(name))


def drawings(ability: Ability) -> tuple[Drawing, ...]:
    """Its pattern, where words cannot give it."""
    shape = ability.aim.shape
    return (
        (Drawing(title(ability.name), tuple(shape.pattern)),) if shape and not shape.solid else ()
    )


def _topics(own: SideRules, enemy: SideRules) -> dict[Words, Clause]:
    topics: dict[Words, Clause] = {}
    for clause in _clauses(own, enemy):
        if earlier := topics.get(clause.topic):
            text = sentences(earlier.text, clause.text)
            clause = Clause(clause.topic, text, earlier.drawings + clause.drawings)
        topics[clause.topic] = clause
    return topics


def _clauses(own: SideRules, enemy: SideRules) -> Iterator[Clause]:
    for mechanic in MECHANICS:
        yield from mechanic.explain(own, enemy)
    for name, ability in own.abilities.items():
        yield Clause(title(name), ability.describe(), drawings(ability))
