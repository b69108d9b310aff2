"""The loader of a download and of a browser: a library that `tools/engines` built.

Under Pyodide, `ctypes` loads WebAssembly as it loads a native library anywhere else.
"""

import ctypes
import sys
from pathlib import Path

from coverdisk import paths
from coverdisk.engines.loading.calls import EXPORT, PROTOTYPE, Kernels
from coverdisk.engines.loading.checksums import read_checked
from coverdisk.errors import MachineError

FOLDER = paths.PACKAGE / "engines" / "libraries"
SUFFIXES = {"win32": ".dll", "darwin": ".dylib", "emscripten": ".wasm", "linux": ".so"}
BASELINE, AVX2 = "baseline", "avx2"
PROCESSOR = "x86"
"""The kernel that asks what the processor has. Only a build for x86 has a library of it."""


def is_ready(engine: str) -> bool:
    """There is never anything to compile."""
    return True


def load(engine: str) -> Kernels:
    has_a_choice = _file(PROCESSOR, BASELINE).exists()
    fast = has_a_choice and _open(_file(PROCESSOR, BASELINE)).runs_x86_64_v3()
    return _open(_file(engine, AVX2 if fast else BASELINE))


def file_name(engine: str, variant: str, system: str) -> str:
    return f"{engine}-{variant}{SUFFIXES[system]}"


def _file(engine: str, variant: str) -> Path:
    return FOLDER / file_name(engine, variant, sys.platform)


def _open(file: Path) -> Kernels:
    try:
        # On macOS, signing changes the file, and the system checks the signature instead.
        if sys.platform != "darwin" and not read_checked(file):
            raise OSError("it is missing or damaged")
        library = ctypes.CDLL(str(file))
    except OSError as error:
        message = f"{file.name} cannot be loaded ({error}): install Coverdisk again"
        raise MachineError(message) from error
    return Kernels(PROTOTYPE((EXPORT, library)), library)
