"""Plays the page in Firefox and in WebKit, which the tests do not."""
