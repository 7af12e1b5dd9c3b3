"""The terminal front end: play, replay, and rules in plain words."""
