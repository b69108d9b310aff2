"""Sound effects, synthesised when they are first wanted."""
