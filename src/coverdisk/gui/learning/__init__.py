"""What the tutorials, reviews and puzzles of both games have in common."""
