"""A game of Hexx in play."""
