"""The screens of Hexx."""
