"""Attacks: how they are aimed, what they do, and what they tell."""
