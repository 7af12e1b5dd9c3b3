"""All that both players know, kept up from the reports alone.

Whether an action is allowed is decided from this, which has never seen a fleet; so no refusal can
give one away.
"""

from battleship.board import Squares
from battleship.game.exchanges import ASK, REPLIES, AskReport, EndReport, ReplyReport
from battleship.mechanics import INTEL, Ability, Action, Ending, Report, Side, Turn
from battleship.rules import Rules

MAX_ACTIONS = 2000
MAX_OBJECTIONS = 3


class PublicState:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.sides = _begin(rules, 0), _begin(rules, 1)
        self.reports: list[Report] = []
        self.turn = 0
        self.question: str | None = None
        """An `ask` that awaits its reply."""
        self.objections = 0
        self.ending: Ending | None = None
        self.winner: int | None = None
        self._plain = not any(side.turn_rules or side.fleet.pieces for side in rules.sides)

    def copy(self) -> "PublicState":
        twin = object.__new__(PublicState)  # Several times as quick as `copy.copy`.
        twin.__dict__ = self.__dict__.copy()
        twin.sides, twin.reports = (self.sides[0].copy(), self.sides[1].copy()), list(self.reports)
        return twin

    def ability(self, action: Action, player: int) -> Ability | None:
        """None for an exchange between the players. An ability is always aimed at something."""
        aimed = action.squares or action.name == INTEL
        return self.rules.sides[player].abilities[action.name] if aimed else None

    def enter(self, report: Report, ability: Ability, fleet_sunk: bool) -> None:
        """Note an ability's report, and whether the referee said that the last ship went down."""
        self._take_turn(report.player, report, ability)
        if fleet_sunk and not report.ending:
            self._end(Ending.FLEET, report.player)
        self._note(report)

    def enter_miss(self, report: Report, square: Squares) -> bool:
        """`enter` for one of the plain misses. If there is more to it, it does nothing."""
        enemy, reports = self.sides[1 - self.turn], self.reports
        usual = not (self.ending or self.question or enemy.turns_lost or square & enemy.bombed)
        if not usual or len(reports) + 1 >= MAX_ACTIONS:
            return False
        enemy.misses |= square
        enemy.bombed |= square
        self.turn, self.objections = enemy.player, 0
        reports.append(report)
        return True

    def exchange(self, action: Action, player: int) -> Report:
        """Take an action that is no ability, and so needs no referee."""
        other = 1 - player
        report: Report
        if action.name == ASK:
            report = AskReport(player, action)
            self.question, self.turn = action.spelling, other
        elif action.name in REPLIES:
            report = ReplyReport(player, action)
            self.question, self.turn = None, other
            self.objections += 1
            if report.answer is not None:
                self._take_turn(other, report, self.rules.sides[other].abilities[INTEL])
        else:
            report = EndReport(player, action)
            self._end(report.ending, None if report.ending is Ending.CALLED_OFF else other)
        self._note(report)
        return report

    def _take_turn(self, player: int, report: Report, ability: Ability) -> None:
        own, enemy = self.sides[player], self.sides[1 - player]
        damage = enemy.damage
        scored = report.enter(own, enemy)
        for cost in ability.costs:
            cost.pay(ability.name, own)
        self.turn, self.objections = 1 - player, 0
        if self._plain:
            return
        turn = Turn(own, enemy, scored, enemy.damage - damage)
        for rule in self.rules.sides[player].turn_rules:
            rule.after_own(turn)
        for rule in self.rules.sides[1 - player].turn_rules:
            rule.after_enemy(turn)
        if turn.again and own.ammo != 0 and not own.turns_lost:
            self.turn = player
        if report.ending:
            self._end(report.ending, player)
        elif turn.ending:
            self._end(turn.ending, turn.winner)
        else:
            self._offer_turn()

    def _offer_turn(self) -> None:
        """Back and forth, until someone can take it."""
        while (side := self.sides[self.turn]).ammo == 0 or side.turns_lost:
            side.turns_lost = max(0, side.turns_lost - 1)
            self.turn = 1 - self.turn

    def _note(self, report: Report) -> None:
        self.reports.append(report)
        if len(self.reports) >= MAX_ACTIONS and self.ending is None:
            self._end(Ending.DRAW, None)

    def _end(self, ending: Ending, winner: int | None) -> None:
        self.ending, self.winner, self.question = ending, winner, None


def _begin(rules: Rules, player: int) -> Side:
    own = rules.sides[player]
    uses = {name: ability.uses for name, ability in own.abilities.items()}
    side = Side(player, own.board, own.fleet, own.sinking, uses)
    for rule in own.turn_rules:
        rule.begin(side)
    return side
