"""What the full-screen pages are made of."""
