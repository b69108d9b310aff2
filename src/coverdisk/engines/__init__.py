"""The computer players. They are handed a player's view, and never what is hidden."""
