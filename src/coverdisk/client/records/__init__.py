"""The records: how a game gets into them, and what they say."""
