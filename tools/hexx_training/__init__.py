"""The parts of `tools/train_hexx.py`. Importing them compiles the engine."""

import os

from coverdisk.engines import compiling

# The matrices are too small to share out, and one thread always adds up in the same order.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
compiling.import_compiled("hexx", "searcher")
