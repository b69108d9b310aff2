"""The parts of `tools/train_hexx.py`. Importing them compiles the engine."""

from coverdisk.engines import compiling

compiling.import_compiled("hexx", "searcher")
