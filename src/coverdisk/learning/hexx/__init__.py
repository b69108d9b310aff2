"""Getting better at Hexx: the tutorial, the review of a game, and puzzles."""
