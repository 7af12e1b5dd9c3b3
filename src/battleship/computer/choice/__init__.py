"""What to do: each action priced in turns saved, and how the lower levels choose."""
