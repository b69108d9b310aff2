"""Cracker in a terminal."""
