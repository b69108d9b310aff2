"""Sockets, and the thread that they run on, for games with a friend on another machine."""
