"""What a turn costs, and who has the next."""
