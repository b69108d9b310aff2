"""Imports an engine's compiled code, and looks after the cache that spares compiling it again.

Left to itself, Numba writes beside the sources, misses a change in another file, and fails for
ever on a damaged file. So each version of an engine gets a folder of its own, with a manifest.
"""

import atexit
import hashlib
import importlib
import importlib.util
import json
import math
import os
import shutil
import sys
import tempfile
import threading
from contextlib import ExitStack, suppress
from pathlib import Path
from types import ModuleType

from coverdisk import paths
from coverdisk.errors import MachineError
from coverdisk.locks import taking_turns

# Names a folder for compiled code, so that several homes, or a test suite's, can share one.
FOLDER_VARIABLE = "COVERDISK_COMPILED"

_MANIFEST = "manifest.json"
_COMPLETE = "complete"
# More than one, so that two installations do not keep deleting each other's.
_VERSIONS_KEPT = 3
# Numba's cache folder is one setting for the whole process.
_one_import_at_a_time = threading.Lock()
_temporary_cache = ExitStack()


def is_cached(engine: str) -> bool:
    """Whether there is nothing left to compile. Loads neither NumPy nor Numba."""
    folder = _folder(engine)
    manifest = _read_manifest(folder)
    complete = bool(manifest) and (folder / _COMPLETE).exists()
    return complete and manifest.items() <= _checksums(folder).items()


def import_compiled(engine: str, module: str, *, partial: bool = False) -> ModuleType:
    """Import `coverdisk.engines.<engine>.<module>`, whose import must compile all that it offers.

    A second process that wants the same code waits for the first, and then reads its cache.
    A `partial` module is not all of the engine, and so does not make it count as cached.
    """
    name = f"{__package__}.{engine}.{module}"
    with _one_import_at_a_time:
        if name in sys.modules:
            return sys.modules[name]
        try:
            import numba
        except (ImportError, OSError) as error:
            raise MachineError(f"Numba cannot be loaded ({error}): install it again") from error

        folder = _folder(engine)
        try:
            folder.mkdir(exist_ok=True)
            with taking_turns(folder.with_name(f"{engine}.lock"), patience=math.inf):
                _delete_damaged_files(folder)
                numba.config.CACHE_DIR = str(folder)
                imported = importlib.import_module(name)
                (folder / _MANIFEST).write_text(json.dumps(_checksums(folder)), encoding="utf-8")
                if not partial:
                    (folder / _COMPLETE).touch()
                _prune(folder.parent, engine)
        except OSError as error:
            raise MachineError(
                f"compiled code cannot be kept in {folder.parent} ({error.strerror}): "
                "make room there, or delete that folder"
            ) from error
        return imported


@atexit.register
def remove_temporary_cache() -> None:
    """Delete the folder that stood in for a cache that could not be written, if there was one."""
    _temporary_cache.close()


def _folder(engine: str) -> Path:
    return _writable_root() / f"{engine}-{_digest(engine)}"


def _writable_root() -> Path:
    root = Path(os.environ.get(FOLDER_VARIABLE) or paths.cache_folder() / "compiled")
    with suppress(OSError):
        root.mkdir(parents=True, exist_ok=True)
        if os.access(root, os.W_OK):
            return root
    try:
        temporary = tempfile.mkdtemp(prefix="coverdisk-")
    except OSError as error:
        raise MachineError(
            f"neither {root} nor a temporary folder can be written: "
            f"set {FOLDER_VARIABLE} to a folder that can"
        ) from error
    _temporary_cache.callback(shutil.rmtree, temporary, ignore_errors=True)
    # Through the environment, a compiler started by this process finds the same folder.
    os.environ[FOLDER_VARIABLE] = temporary
    return Path(temporary)


def _digest(engine: str) -> str:
    """Names everything that the machine code depends on."""
    digest = hashlib.sha256(f"{sys.version} {paths.PACKAGE}".encode(errors="replace"))
    # The rules count too: Numba freezes their constants into the code.
    sources = [
        *sorted((paths.PACKAGE / "engines" / engine).rglob("*.py")),
        *sorted((paths.PACKAGE / engine).glob("*.py")),
        paths.PACKAGE / "engines" / "jit.py",
    ]
    # Reading the file that holds Numba's version is a hundred times quicker than importing it.
    if (numba := importlib.util.find_spec("numba")) and numba.origin:
        sources += Path(numba.origin).parent.glob("_version.py")
    for source in sources:
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def _checksums(folder: Path) -> dict[str, str]:
    checksums = {}
    for file in folder.glob("*/*.nb[ci]"):
        with suppress(OSError):
            name = file.relative_to(folder).as_posix()
            checksums[name] = hashlib.sha256(file.read_bytes()).hexdigest()
    return checksums


def _read_manifest(folder: Path) -> dict[str, str]:
    try:
        manifest = json.loads((folder / _MANIFEST).read_bytes())
    except (OSError, ValueError):
        return {}
    return manifest if isinstance(manifest, dict) else {}


def _delete_damaged_files(folder: Path) -> None:
    """Damaged machine code can crash the process, so it is found before it is loaded."""
    manifest = _read_manifest(folder)
    for name, checksum in _checksums(folder).items():
        if manifest.get(name) != checksum:
            (folder / name).unlink(missing_ok=True)
            (folder / _COMPLETE).unlink(missing_ok=True)


def _prune(root: Path, engine: str) -> None:
    def last_used(folder: Path) -> float:
        manifest = folder / _MANIFEST
        return (manifest if manifest.exists() else folder).stat().st_mtime

    for folder in sorted(root.glob(f"{engine}-{'[0-9a-f]' * 16}"), key=last_used)[:-_VERSIONS_KEPT]:
        shutil.rmtree(folder, ignore_errors=True)
