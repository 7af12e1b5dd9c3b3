"""Looking ahead to the end of the game, once the fleets still possible are few enough to list."""
