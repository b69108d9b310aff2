"""The engine protocol, and matches between engines."""
