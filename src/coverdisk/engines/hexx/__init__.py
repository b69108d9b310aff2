"""The Hexx opponent: levels, search and evaluation."""
