"""Builds the download for the system that it runs on. `python3 run.py package` runs it."""
