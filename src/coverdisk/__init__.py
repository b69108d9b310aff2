"""Hexx and Cracker. The public library is `coverdisk.hexx` and `coverdisk.cracker`."""

__version__ = "1.0.0"
