"""Getting better at Cracker: the tutorial, the review of a game, and puzzles."""
