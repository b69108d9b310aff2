"""The part of the engine that Numba compiles. Import it only through `engines.compiling`."""
