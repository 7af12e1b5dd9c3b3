"""What is shown of a position: both charts, what each side has left, and the log."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from rich.text import Text

from battleship.board import Fleet
from battleship.board.squares import square_name
from battleship.game import View
from battleship.mechanics import BOMB, MECHANICS, Ability, Clause
from battleship.rules import Rules
from battleship.rules.explain import explain
from battleship.stdio import in_words
from battleship.terminal.chart import LAND, Chart, arrange, legend, waters
from battleship.terminal.output import console, say, say_unbroken, tabulate
from battleship.terminal.seat import Names
from battleship.text import Words, lettered, listed, named, of_rules, t, tn


def show_rules(rules: Rules) -> None:
    say(of_rules(rules.name), "bold")
    if rules.description:
        say(of_rules(rules.description))
    say()
    show_clauses(explain(rules))


def show_clauses(clauses: Iterable[Clause]) -> None:
    rows: list[tuple[Words, Words]] = []
    for clause in clauses:
        rows.append((clause.topic, clause.text))
        for label, drawn in clause.drawings:
            if len(clause.drawings) > 1:
                rows.append(("", t("{label}:", label=label)))
            rows.append(("", "\n".join(" ".join(row.replace("#", LAND.shown[0])) for row in drawn)))
    tabulate(rows)


def show_fleet(rules: Rules, player: int, fleet: Fleet) -> None:
    own, enemy = rules.sides[player], rules.sides[1 - player]
    chart = Chart(t("Your waters"), rules.board)
    chart.add_fleet(fleet, own.fleet)
    hiding = (m for m in MECHANICS if any(key.table == "fleet" for key in m.keys))
    show_clauses(clause for mechanic in hiding for clause in mechanic.explain(own, enemy))
    _draw([chart])
    say_unbroken(t("Your fleet: {fleet}", fleet=written(fleet)))


def written(fleet: Fleet) -> str:
    """Its notation as this reader would type it: squares in capitals, and pieces' names not."""
    parts = re.split("([a-z]+)", str(fleet))
    return "".join(in_words(named(part) if part.islower() else lettered(part)) for part in parts)


def show_boards(view: View, names: Names) -> None:
    if view.you is None:
        _draw([waters(view, owner, names[owner] or "") for owner in (0, 1)])
    else:
        charts = [waters(view, 1 - view.you, t("Enemy waters"))]
        if view.rules.return_fire or view.you == 1:
            charts.append(waters(view, view.you, t("Your waters")))
        _draw(charts)


def show_supplies(view: View, names: Names) -> None:
    """What each side has left, and what the rules have told of the enemy's ships."""
    enemy = 1 - view.player
    for player in (view.player, enemy) if view.rules.return_fire else (0,):
        line = t("{name}: {supplies}") if names[player] else t("You: {supplies}")
        for left in (list(_abilities(view, player)), list(_means(view, player))):
            if left not in ([], [named(BOMB)]):
                say(line.given(name=names[player], supplies=listed(left, ",")))
    if afloat := view.afloat(enemy):
        ships = [named(s.name) if s.name else _unnamed(s.length) for s in afloat if s.length]
        say(t("Enemy ships afloat: {ships}", ships=listed(ships, ",") if ships else len(afloat)))
    hits = defaultdict(list)
    for square, name in view.names(enemy).items():
        if not view.fatal(enemy) >> square & 1:
            hits[name].append(square_name(square))
    if hits:
        on = (
            t("{ship} at {squares}", ship=named(name), squares=" ".join(hits[name]))
            for name in hits
        )
        say(t("You have hit: {ships}", ships=listed(on, ",")))


def show_log(view: View, names: Names, start: int = 0) -> None:
    for number, report in enumerate(view.reports[start:], start + 1):
        say(f"{number}. {in_words(report.narrate(names[report.player]))}")


def _abilities(view: View, player: int) -> Iterator[Words]:
    side = view.sides[player]
    for name, ability in view.rules.sides[player].abilities.items():
        yield _supply(ability, side.uses[name])
    for piece in side.fleet_rules.pieces:
        if not piece.exposed(0):
            state = t("{piece} exposed") if view.exposed(piece, player) else t("{piece} safe")
            yield state.given(piece=piece.name)


def _means(view: View, player: int) -> Iterator[Words]:
    side, other = view.sides[player], view.sides[1 - player]
    if side.points is not None:
        yield tn("{count} point", "{count} points", side.points)
    if side.ammo is not None:
        yield tn("{count} turn left", "{count} turns left", side.ammo)
    if view.rules.counted or side.ammo is not None:
        yield tn("{count} hit made", "{count} hits made", other.damage)
    if side.turns_lost:
        yield t("next turn lost")


def _supply(ability: Ability, uses: int | None) -> Words:
    name = named(ability.name)
    supply = name if uses is None else t("{name} ({uses})", name=name, uses=uses)
    priced = tn("{ability} {count} pt", "{ability} {count} pts", ability.cost)
    return priced.given(ability=supply) if ability.cost else supply


def _unnamed(length: int) -> Words:
    return tn("{count}-square ship", "{count}-square ship", length)


def _draw(charts: list[Chart]) -> None:
    say()
    console.print(Text("\n").join(arrange(charts, console.width)), soft_wrap=True)
    lines = [Text()]
    for key in legend(charts):
        if lines[-1].cell_len + 2 + key.cell_len > console.width:
            lines.append(Text())
        lines[-1] = Text("  ").join(filter(None, (lines[-1], key)))
    console.print(Text("\n").join(lines))
