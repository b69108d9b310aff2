"""The commands that a seat sends to a referee, and the updates that it gets. All are JSON."""
