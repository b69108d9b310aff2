"""The board editor, without its widgets."""
