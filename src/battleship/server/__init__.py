"""The web server. Its worker processes import from here too, so this file imports nothing."""
