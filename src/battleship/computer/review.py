"""A finished game, looked back on (first cut: the shapes are final, the numbers are not)."""

from typing import Any

from battleship.computer import coach
from battleship.game import Attack, Game, Intel, Scan


def review(game: Game) -> dict[str, Any]:
    again, steps = Game(game.rules, *game.fleets), []
    for number, report in enumerate(game.reports, 1):
        rated = isinstance(report.action, Attack | Scan | Intel)
        rating = coach.rate(again.view(report.player), report.action) if rated else None
        again.replay(str(report.action), report.player)
        sides = again.view(None).sides
        progress = [
            sides[1 - p].hits.bit_count() / game.fleets[1 - p].squares.bit_count() for p in (0, 1)
        ]
        steps.append(
            {
                "number": number,
                "player": report.player,
                "action": str(report.action),
                "rating": rating,
                "luck": 0.0 if rated else None,
                "progress": progress,
            }
        )
    grades = {"best": 0, "good": 0, "inaccurate": 0, "mistake": 0, "blunder": 0}
    players = [{"accuracy": 0.8, "loss": 0.0, "luck": 0.0, "grades": grades} for _ in (0, 1)]
    moments = [
        {
            "number": s["number"],
            "player": s["player"],
            "kind": "luck",
            "swing": 1.0,
            "text": "A lucky hit.",
        }
        for s in steps[:3]
    ]
    return {"steps": steps, "players": players, "moments": moments}
