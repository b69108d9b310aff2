"""Referees behind HTTP and WebSockets. `page/` is what a browser loads."""
