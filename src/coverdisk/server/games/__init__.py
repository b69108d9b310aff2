"""What a room needs to know about each kind of game."""
