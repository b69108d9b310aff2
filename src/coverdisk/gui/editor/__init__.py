"""The Hexx board editor."""
