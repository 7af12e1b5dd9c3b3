"""What finished games teach about an opponent, and how far to trust it."""
