"""The referee of Hexx, and the computer's seat."""
