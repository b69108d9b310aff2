"""Hexx in a terminal."""
