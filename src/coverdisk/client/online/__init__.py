"""A game on a server: the connection to it, and what it adds to the client of either game."""
