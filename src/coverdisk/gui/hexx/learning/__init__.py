"""The screens of the Hexx tutorial, review and puzzles."""
