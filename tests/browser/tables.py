"""Games set up over HTTP, so that a test knows both fleets and who moves first."""

from tests.browser.players import Mouse
from tests.serving import Seat, eventually

NAVY = "A1-F1, A3-D3, J5-J7, C9"
"""The page's own fleet under rules that let it be designed."""
ENEMY_NAVY = "B2-E2, H4-H6, C8-D8, J10"
ISLANDS = {
    "name": "Islands",
    "board": {"map": ["......", "......", "..##..", "..#...", "......", "......"]},
    "fleet": {"ships": {"hook": {"pattern": ["XXX", "X.."]}, "boat": 2}, "mines": 1, "decoys": 1},
}
_OFFLINE = {"refusal": {"code": "offline", "message": "No connection.", "status": 503}}


def cut_off(page, address):
    """Until `page.unroute(address)`. A request that really failed would be logged as an error."""
    page.route(address, lambda route: route.fulfill(json=_OFFLINE))


def seats_held(page, server):
    held = page.evaluate("JSON.parse(localStorage.getItem('battleship.1.seats'))")
    return [Seat(server, id, seat["token"]) for id, seat in held.items()]


def begin(server, rules="tactical", fleet=NAVY, enemy=ENEMY_NAVY, **options):
    """Ana's and Ben's seats, at a game in which the lot fell to Ana."""
    while True:
        ana = server.create(rules, name="Ana", **options)
        ben = server.join(ana, name="Ben")
        ana.deploy(fleet)
        if ben.deploy(enemy)["you"] == 1:
            return ana, ben


def sit(visit, seat, hands=Mouse, device=None, **options):
    page = visit(f"#/seat/{seat.id}/{seat.token}", device or hands.device, **options)
    page.get_by_role("button", name="Game menu").wait_for()
    return hands(page)


def await_turn(seat):
    """That seat's view, once it is to move."""

    def due():
        view = seat.view()
        return view if view["phase"] == "battle" and view["turn"] == view["you"] else None

    return eventually(due, "the seat's turn")


class Opponent:
    """A seat that passes its turns by bombing open water, from the foot of column G up."""

    def __init__(self, seat, player):
        self.seat, self.player = seat, player
        self.water = [f"{column}{row}" for column in "IHG" for row in range(2, 10)]

    def answer(self, action=None):
        """Wait for the page's action, reply to it, and give its report."""
        report = await_turn(self.seat)["reports"][-1]
        self.seat.play(action or self.water.pop())
        self.player.log.nth(self.seat.view()["number"] - 1).wait_for(state="attached")
        return report
