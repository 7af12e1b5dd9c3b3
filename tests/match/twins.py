"""Two games that one player has no way to tell apart."""

from battleship import Game
from tests.house_rules import random_action


def twin_games(rules, player, rng, tries=30):
    """The enemy's fleets differ, and only moves that come out alike are played, not to the end."""
    mine, enemy = rules.side(player).random_fleet(rng), rules.side(1 - player)
    hidden = [enemy.random_fleet(rng) for _ in range(2)]
    games = [Game(rules, *[mine, fleet][:: -1 if player else 1]) for fleet in hidden]
    moves = []
    for _ in range(tries):
        mover = games[0].turn
        action = random_action(games[0].view(mover), rng)
        after = [game.copy() for game in games]
        one, other = (game.play(action).to_dict() for game in after)
        if one == other and not any(game.over for game in after):
            games = after
            moves.append((mover, action))
    return games, moves
