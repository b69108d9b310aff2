"""The game and its tests on a Windows Python, under Wine."""
