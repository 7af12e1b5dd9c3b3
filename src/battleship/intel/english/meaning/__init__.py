"""What phrases mean, and how their meanings come together as a question."""
