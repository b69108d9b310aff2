"""The part of the engine that is compiled. Only the compiler and the trainer import it."""
