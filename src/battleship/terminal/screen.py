"""What is shown of a position: both charts, what each side has left, and the log."""

from rich.text import Text

from battleship.board import Fleet
from battleship.game import View
from battleship.game.narrate import narrate
from battleship.game.reports import label
from battleship.rules import BOMB, Rules
from battleship.rules.explain import explain
from battleship.terminal.chart import Chart, arrange, legend, waters
from battleship.terminal.output import console, say, say_unbroken, tabulate


def show_rules(rules: Rules) -> None:
    say(rules.name, "bold")
    if rules.description:
        say(rules.description)
    say()
    tabulate(explain(rules))


def show_fleet(rules: Rules, fleet: Fleet) -> None:
    chart = Chart("Your waters", rules.board)
    chart.add_fleet(fleet)
    _draw([chart], rules)
    tabulate(clause for clause in explain(rules) if clause.topic in ("Fleet", "Admiral"))
    say_unbroken(f"Your fleet: {fleet}")


def show_boards(view: View, names: tuple[str, str]) -> None:
    if view.you is None:
        charts = [waters(view, owner, names[owner]) for owner in (0, 1)]
    else:
        enemy = waters(view, 1 - view.you, "Enemy waters")
        charts = [enemy, waters(view, view.you, "Your waters")]
    _draw(charts, view.rules)


def show_supplies(view: View, names: tuple[str, str]) -> None:
    """Uses left, and the enemy's ships afloat where the rules tell them."""
    assert view.you is not None
    for player in (view.you, 1 - view.you):
        uses = view.sides[player].uses
        left = [name if n is None else f"{name} ({n})" for name, n in uses.items()]
        if view.rules.fleet.admiral_lead:
            left.append(f"Admiral {'exposed' if view.admiral_exposed(player) else 'safe'}")
        if left != [BOMB.name]:
            say(f"{names[player]}: {', '.join(left)}")
    if afloat := view.afloat(1 - view.you):
        ships = [ship.name or label(ship.length) for ship in afloat if ship.length]
        say(f"Enemy ships afloat: {', '.join(ships) or len(afloat)}")


def show_log(view: View, names: tuple[str, str], start: int = 0) -> None:
    for number, report in enumerate(view.reports[start:], start + 1):
        say(f"{number}. {narrate(report, view.rules, names[report.player])}")


def _draw(charts: list[Chart], rules: Rules) -> None:
    say()
    console.print(Text("\n").join(arrange(charts, console.width)), soft_wrap=True)
    console.print(legend(charts, rules))
