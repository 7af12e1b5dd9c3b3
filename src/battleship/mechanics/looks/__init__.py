"""Abilities that learn without attacking."""
