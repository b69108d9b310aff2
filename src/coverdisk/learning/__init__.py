"""Tutorials, reviews and puzzles."""
