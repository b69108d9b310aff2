"""Loads an engine's kernels, without NumPy or Numba.

A download and a browser have a `library` that was built for them. A checkout has a `cache` that
it fills on first use. Either gives one C function, and `calls` says how to call it.
"""

import sys
import threading

from coverdisk.engines.loading.calls import Kernels
from coverdisk.installation import IS_DOWNLOAD

if IS_DOWNLOAD or sys.platform == "emscripten":
    from coverdisk.engines.loading.library import is_ready, load
else:
    from coverdisk.engines.loading.cache import is_ready, load

__all__ = ["is_ready", "kernels_of"]

_loaded: dict[str, Kernels] = {}
_loading: dict[str, threading.Lock] = {}


def kernels_of(engine: str) -> Kernels:
    """Unless the engine `is_ready`, this waits for the compiler. Raises `MachineError`."""
    if engine not in _loaded:
        with _loading.setdefault(engine, threading.Lock()):
            _loaded[engine] = _loaded.get(engine) or load(engine)
    return _loaded[engine]
