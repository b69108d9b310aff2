"""Finds the Hexx puzzles in self-play: `python -m tools.hexx_puzzles`."""
