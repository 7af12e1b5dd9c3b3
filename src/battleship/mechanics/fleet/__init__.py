"""What a side hides, and where."""
