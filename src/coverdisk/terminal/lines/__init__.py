"""Play a line at a time, for pipes, scripts and screen readers. Nothing here loads Textual."""
