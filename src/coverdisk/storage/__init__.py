"""What is kept on disk: saved games, boards, settings and records."""
