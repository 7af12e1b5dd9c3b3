"""The ways into a game: a new one, a link, a save, or the daily challenge."""

from collections.abc import Callable
from datetime import date

from battleship.daily import rules_of
from battleship.rules.head_start import benefit, head_start
from battleship.terminal import daily, memory, results, rulebook
from battleship.terminal.battle import Battle
from battleship.terminal.connection import Link
from battleship.terminal.conversation import Conversation
from battleship.terminal.deployment import Deployment
from battleship.terminal.local import LocalSeat
from battleship.terminal.output import say, say_unbroken
from battleship.terminal.prompt import Prompt
from battleship.terminal.remote import RemoteSeat, save_for
from battleship.terminal.saves import Save
from battleship.terminal.screen import show_rules
from battleship.terminal.seat import CalledOff, Seat
from battleship.text import sentences, t, tn
from battleship.text.refusal import Refusal


def play_computer(
    source: str, level: str, seed: int | None, steps: int | None, player: int | None
) -> None:
    """`steps` of head start go to the first side, and `player` is the side to take."""
    rules = rulebook.load(source)
    if steps:
        help_given, rules = benefit(rules, steps), head_start(rules, steps)
        say(t("Head start for the first player: {benefit}", benefit=help_given), "bold")
    elif rules.even and player is not None:
        reason = t("These rules are the same for both sides, so a lot says who starts.")
        raise Refusal("bad-rules", sentences(reason, t("Leave out --side.")))
    _run(Save.new(), lambda save: LocalSeat.begin(save, rules, level, seed, player or 0))


def join(link: str, name: str) -> None:
    _run(save_for(Link.parse(link), name), RemoteSeat)


def resume() -> None:
    saves = Save.unfinished()
    if not saves:
        raise Refusal("no-game", t("There is no game to resume. Start one with: battleship play"))
    state = saves[0].read()
    _run(
        saves[0],
        RemoteSeat if "base" in state else daily.DailySeat if "day" in state else LocalSeat,
    )


def play_daily(day: date) -> None:
    save = daily.save_of(day)
    if game := daily.finished(day):
        say(t("You have played today's challenge."), "bold")
        daily.show_score(day, game)
    elif save.path.exists():
        _run(save, daily.DailySeat)
    else:
        say(t("Daily challenge, {date}. You have one try.", date=day.isoformat()), "bold")
        if days := daily.streak(day):
            say(tn("Streak: {count} day", "Streak: {count} days", days))
        show_rules(rules_of(day))
        _run(save, lambda save: daily.DailySeat.begin(save, day))


def _run(save: Save, sit: Callable[[Save], Seat]) -> None:
    try:
        seat, prompt = sit(save), Prompt()
        if seat.draft():
            show_rules(seat.rules)
            if seat.clock:
                say(
                    tn(
                        "There is a clock: {count} second a move, or you lose.",
                        "There is a clock: {count} seconds a move, or you lose.",
                        seat.clock,
                    ),
                    "bold",
                )
            if seat.player is not None:
                first, second = t("You are the first player."), t("You are the second player.")
                say(second if seat.player else first, "bold")
            seat.introduce()
            Deployment(seat, prompt).run()
        Conversation(seat, prompt).await_other_fleet()
        Battle(seat, prompt).run()
        record, last = seat.record(), seat.position()
        path = save.finish(record)
        if last:
            results.add(last.view, seat.level)
            memory.learn(record.game, last.view.player)
    except CalledOff as ending:
        save.discard()
        say(str(ending), "bold")
    except (EOFError, KeyboardInterrupt):
        say()
        say(t("The game is saved. To go on: battleship play --resume"))
    else:
        say(t("The enemy fleet matches its hash, and every report was true."))
        say_unbroken(t("Record: {path}", path=path))
        seat.conclude()
