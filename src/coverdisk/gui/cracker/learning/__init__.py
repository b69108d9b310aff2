"""The screens of the Cracker tutorial, review and puzzles."""
