"""The routes, and what every request passes through."""
