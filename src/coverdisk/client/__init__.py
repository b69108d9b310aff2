"""One person's side of a game: what they see, what they may do, and what they are told."""
