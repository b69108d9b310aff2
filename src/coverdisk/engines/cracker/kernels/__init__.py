"""The solver's inner loops. Only the compiler imports them."""
