"""Which games answer which question, and the figures that they give."""
