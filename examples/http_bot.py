"""A bot that plays a server's computer over HTTP, with nothing but JSON.

battleship serve --port 8000 --no-browser
python examples/http_bot.py http://127.0.0.1:8000/
"""

import random
import sys
import time

import httpx

FLEET = "A1-E1, C3-C6, F4-H4, J6-J8, E9-F9"
SQUARES = [f"{column}{row}" for column in "ABCDEFGHIJ" for row in range(1, 11)]


def play(http):
    def call(method, path, **body):
        answer = http.request(method, path, json=body or None)
        while answer.status_code in (429, 503):  # too fast, or busy: sending it again is safe
            time.sleep(1)
            answer = http.request(method, path, json=body or None)
        if answer.is_error:
            sys.exit(f"{answer.status_code}: {answer.text}")
        return answer.json()

    seat = call("POST", "api/games", rules="classic", opponent="computer", level="easy")
    http.headers["Authorization"] = f"Bearer {seat['token']}"
    game = f"api/games/{seat['id']}"
    call("PUT", f"{game}/fleet", fleet=FLEET)
    targets = random.sample(SQUARES, len(SQUARES))
    while not (view := call("GET", game))["over"]:
        if view["you"] is None or view["turn"] != view["you"]:
            time.sleep(0.05)
            continue
        report = call("POST", f"{game}/actions", number=len(view["reports"]), action=targets.pop())
        print(report["action"], "hit" if report["hits"] else "miss")
    print("I won." if view["winner"] == view["you"] else "I lost.")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    try:
        with httpx.Client(base_url=sys.argv[1], timeout=30) as client:
            play(client)
    except (httpx.TransportError, httpx.InvalidURL) as error:
        sys.exit(f"No server answers at {sys.argv[1]}: {error}")
