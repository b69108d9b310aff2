"""The parts of `tools/train_hexx.py`. Importing them has Numba compile the engine's kernels."""

import os

# The matrices are too small to share out, and one thread always adds up in the same order.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
