"""The controls and drawing tools that every screen is built from."""
