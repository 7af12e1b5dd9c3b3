"""Playing the games: who plays, one game, and the processes or cluster that play many."""
