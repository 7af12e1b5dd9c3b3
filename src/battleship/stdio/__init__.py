"""What every command's output shares: its language, and what the console can show of it."""

from battleship.stdio.language import chosen_language, in_words, shown_language, speak, warn

__all__ = ["chosen_language", "in_words", "shown_language", "speak", "warn"]
