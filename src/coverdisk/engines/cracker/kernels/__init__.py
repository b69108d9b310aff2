"""The solver's inner loops, compiled by Numba. Load them through `service.load`."""
