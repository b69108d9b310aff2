"""A game in play: its seats, its secrets, and what each seat may do and see."""
