"""From typed text to a lattice of the words that it may hold."""
