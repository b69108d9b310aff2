"""The referee of Cracker, and the computer's seats."""
