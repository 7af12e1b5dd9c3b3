"""The commands that make a game and fill its seats. Keys come here only as digests."""

from collections.abc import Sequence
from random import Random

from battleship.game import Record
from battleship.match.commands import deployed, extra
from battleship.match.events import Kind, Step
from battleship.match.state import GUEST, HOST, Match, Opponent, Phase, Seat, Terms
from battleship.text import t
from battleship.text.refusal import Refusal

COMPUTER_NAME = "Computer"
"""As it is stored, and written in records."""


def create(
    terms: Terms,
    seats: Sequence[Seat],
    rng: Random,
    *,
    invite: str | None = None,
    score: Sequence[int] = (0, 0),
    game: str = "",
) -> list[Step]:
    """`seats` are the people who are there from the start. Uneven rules draw no lot.

    Its id is drawn, unless `game` gives one.
    """
    created = {
        "rules": terms.rules.to_dict(),
        "opponent": terms.opponent.value,
        "level": terms.level,
        "clock": terms.clock,
        "invite": invite,
        "first": terms.first if terms.rules.even else terms.first or HOST,
        "score": list(score),
    }
    if terms.practice:
        created["practice"] = terms.practice.value
    if terms.day:
        created["day"] = terms.day
    if not terms.opponent.human:
        seats = [seats[HOST], Seat(name=COMPUTER_NAME)]
    seated = [_seated(index, seat) for index, seat in enumerate(seats)]
    return [Step(Kind.CREATED, None, created, begins=game or rng.randbytes(8).hex()), *seated]


def resume(match: Match, record: Record) -> list[Step]:
    """Bring a new match, whose terms say who is first, to where a record stands."""
    game, seat_of = record.game, match.seat_of
    return [
        *(deployed(seat_of(p), game.fleets[p], record.salts[p]) for p in (0, 1)),
        Step(Kind.STARTED, seat_of(0), {}),
        *(Step(Kind.ACTED, seat_of(r.player), {"action": str(r.action)}) for r in game.reports),
    ]


def obstacle(match: Match, invite: str) -> Refusal | None:
    """What would stop a newcomer from joining with an invitation that this game gave out."""
    if invite in match.old_invites:
        return Refusal("invite-used", t("This invitation has been replaced. Ask for the new one."))
    if invite != match.invite:
        message = t("That is not this game's invitation. Ask for the whole link.")
        raise Refusal("bad-invite", message)
    if not match.seats[GUEST].joined:
        called_off = Refusal("game-over", t("This game was called off. Ask for a new game."))
        return called_off if match.called_off else None
    if can_invite(match, HOST):
        advice = t(
            "An invitation can be used only once. If that was you, go back to that browser. "
            "Or ask your friend to invite you again from their game."
        )
    else:
        advice = t(
            "An invitation can be used only once. If that was you, go back to that browser, "
            "which can move your seat to this one. Or ask for a new game."
        )
    return Refusal("invite-used", advice)


def join(match: Match, invite: str, guest: Seat) -> list[Step]:
    if match.seats[GUEST].token == guest.token:
        return []
    if refusal := obstacle(match, invite):
        raise refusal
    return [_seated(GUEST, guest)]


def can_invite(match: Match, seat: int | None) -> bool:
    """Never once the guest's fleet is in: a host who took the invitation would be shown it."""
    guest = match.seats[GUEST]
    hosting = seat == HOST and match.terms.opponent is Opponent.FRIEND
    return hosting and match.phase is Phase.DEPLOYING and guest.joined and guest.fleet is None


def invite_again(match: Match, seat: int, invite: str) -> list[Step]:
    if seat != HOST or match.terms.opponent is not Opponent.FRIEND:
        raise Refusal("bad-request", t("Only the host of a game with a friend can invite."))
    match.check_not_called_off()
    if not match.seats[GUEST].joined:
        return []
    if not can_invite(match, seat):
        message = t(
            "Your friend's fleet is in, and a new invitation would show it. "
            "If they have lost their seat, call this game off and start another."
        )
        raise Refusal("fleet-locked", message)
    return extra(match, seat, Kind.INVITED, invite=invite)


def offer_rematch(match: Match, seat: int, rng: Random) -> list[Step]:
    """Offer a rematch, or start it if the other seat wants one too. The keys carry over."""
    match.check_over()
    if not match.seats[GUEST].joined:
        raise Refusal("not-started", t("Nobody joined this game. Start a new one."))
    if match.terms.day:
        raise Refusal(
            "game-over", t("You have played this challenge. There is a new one each day.")
        )
    if match.rematch or match.offered_by == seat:
        return []
    if match.terms.opponent is Opponent.FRIEND and match.offered_by is None:
        return [Step(Kind.OFFERED, seat, {"open": True})]
    swap = match.terms.rules.even and not match.called_off
    first = match.seat_of(1) if swap else match.first
    # With new fleets it is no longer practice, and starts the score.
    score = (0, 0) if match.terms.practice else match.score
    rematch = create(
        match.terms._replace(first=first, practice=None), match.seats, rng, score=score
    )
    return [Step(Kind.REMATCHED, seat, {"game": rematch[0].begins}), *rematch]


def withdraw_rematch(match: Match, seat: int) -> list[Step]:
    return extra(match, seat, Kind.OFFERED, open=False) if match.offered_by == seat else []


def _seated(index: int, seat: Seat) -> Step:
    told: dict[str, object] = {"name": seat.name, "token": seat.token, "watch": seat.watch}
    flags = {"stranger": seat.stranger, "muting": seat.muting}
    return Step(Kind.SEATED, index, told | {flag: True for flag, on in flags.items() if on})
