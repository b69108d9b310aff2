"""A game of Cracker in play."""
