"""Whether "Test these rules" slows a live game, and how long a review takes to come.

python -m benchmarks.workshop
"""

import base64
import json
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

from battleship import Computer, Game, Rules
from battleship.game import Record
from tests.serving import Server, accepted

ROUNDS, ACTIONS, REVIEWS = 5, 120, 5


def action_times(server: Server) -> Iterator[float]:
    """Milliseconds from sending each bomb to its report, in a game between people."""
    seats = server.battle()
    squares = [f"{column}{row}" for row in range(1, 11) for column in "ABCDEFGHIJ"]
    for number in range(ACTIONS):
        began = time.perf_counter()
        seats[number % 2].play(squares[number // 2], number)
        yield 1000 * (time.perf_counter() - began)
        time.sleep(0.03)


@contextmanager
def lab_running(server: Server) -> Iterator[None]:
    playing, enough = Event(), Event()

    def follow() -> None:
        body = {"rules": "tactical", "games": 1000, "worth": True}
        with server.http.stream("POST", "api/workshop/lab", json=body) as response:
            for line in filter(None, response.raise_for_status().iter_lines()):
                if json.loads(line.removeprefix("data: "))["done"]:
                    playing.set()
                if enough.is_set():
                    return

    follower = Thread(target=follow)
    follower.start()
    try:
        assert playing.wait(180), "the lab played no game"
        yield
        assert follower.is_alive(), "the lab stopped early"
    finally:
        enough.set()
        follower.join()


def review_times(server: Server, seed: int) -> Iterator[float]:
    """Seconds for the replay, then for the ratings, of one game."""
    rules, players = Rules.preset("tactical"), [Computer("easy", seed + n) for n in (0, 100)]
    game = Game(rules, *(player.deploy(rules) for player in players))
    while not game.over:
        game.play(players[game.turn].choose(game.view(game.turn)))
    file = base64.b64encode(str(Record(game)).encode()).decode()
    for route in ("replay", "ratings"):
        began = time.perf_counter()
        accepted(server.http.post(f"api/review/{route}", json={"file": file}))
        yield time.perf_counter() - began


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        _warming_up, *reviews = ([*review_times(server, seed)] for seed in range(REVIEWS + 1))
        replay, ratings = map(statistics.median, zip(*reviews, strict=True))
        print(f"Review, median of {REVIEWS} games: replay {replay:.2f} s, ratings {ratings:.2f} s")
        alone: list[float] = []
        beside: list[float] = []
        for _ in range(ROUNDS):
            alone += action_times(server)
            with lab_running(server):
                beside += action_times(server)
    for label, times in (("with no test running", alone), ("during a test", beside)):
        median, slow = statistics.median(times), statistics.quantiles(times, n=100)[98]
        print(f"{len(times)} actions {label}: median {median:.1f} ms, p99 {slow:.1f} ms")


if __name__ == "__main__":
    main()
