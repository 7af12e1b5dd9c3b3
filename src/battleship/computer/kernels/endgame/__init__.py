"""Kernels that list every fleet still possible, and play the rest of a game against them all."""
