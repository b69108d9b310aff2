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
_BYTES_NEEDED = 8 << 20  # Several times what an engine takes.
_PROCESSOR_VARIABLES = "NUMBA_CPU_NAME", "NUMBA_CPU_FEATURES", "NUMBA_ENABLE_AVX"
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
            raise _no_numba(error) from error

        def import_with_cache(folder: Path) -> ModuleType:
            folder.mkdir(exist_ok=True)
            with taking_turns(folder.with_name(f"{engine}.lock"), timeout=math.inf):
                _delete_damaged_files(folder)
                numba.config.CACHE_DIR = str(folder)
                numba.config.CACHE_LOCATOR_CLASSES = f"{__package__}.cache_locator.Locator"
                imported = importlib.import_module(name)
                _write_manifest(folder)
                if not partial:
                    (folder / _COMPLETE).touch()
                _prune(folder.parent, engine)
            return imported

        folder = _folder(engine)
        with suppress(OSError):
            return import_with_cache(folder)
        try:
            return import_with_cache(_temporary_root(folder.parent) / folder.name)
        except OSError as error:
            raise _no_room(folder.parent, error) from error


@atexit.register
def remove_temporary_cache() -> None:
    """Delete the folder that stood in for a cache that could not be written, if there was one."""
    _temporary_cache.close()


def _folder(engine: str) -> Path:
    """Where an engine's code is or will be: in the cache, or else in a temporary folder."""
    root = Path(os.environ.get(FOLDER_VARIABLE) or paths.cache_folder() / "compiled")
    folder = root / f"{engine}-{_digest(engine)}"
    with suppress(OSError):
        root.mkdir(parents=True, exist_ok=True)
        has_room = (folder / _COMPLETE).exists() or shutil.disk_usage(root).free >= _BYTES_NEEDED
        if has_room and os.access(root, os.W_OK):
            return folder
    return _temporary_root(root) / folder.name


def _temporary_root(instead_of: Path) -> Path:
    try:
        temporary = tempfile.mkdtemp(prefix="coverdisk-")
    except OSError as error:
        raise _no_room(instead_of, error) from error
    _temporary_cache.callback(shutil.rmtree, temporary, ignore_errors=True)
    # Through the environment, a compiler started by this process finds the same folder.
    os.environ[FOLDER_VARIABLE] = temporary
    return Path(temporary)


def _no_room(root: Path, error: OSError) -> MachineError:
    return MachineError(
        f"compiled code can be kept neither in {root} nor in a temporary folder "
        f"({error.strerror}): make room, or set {FOLDER_VARIABLE} to another folder"
    )


def _processor() -> str:
    """The processor as Numba knows it, since it loads no code that was made for another."""
    try:
        from llvmlite import binding
    except (ImportError, OSError) as error:
        raise _no_numba(error) from error
    features = ""
    with suppress(RuntimeError):  # Not every system can list them.
        features = binding.get_host_cpu_features().flatten()
    overrides = [os.environ.get(name) for name in _PROCESSOR_VARIABLES]
    return f"{binding.get_process_triple()} {binding.get_host_cpu_name()} {features} {overrides}"


def _no_numba(error: Exception) -> MachineError:
    return MachineError(f"Numba cannot be loaded ({error}): install it again")


def _digest(engine: str) -> str:
    """Names everything that the machine code depends on."""
    setting = f"{sys.version} {_processor()}"
    digest = hashlib.sha256(setting.encode(errors="replace"))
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


def _write_manifest(folder: Path) -> None:
    """Its date is the folder's last use. If it is unchanged, a full disk cannot harm it."""
    if (checksums := _checksums(folder)) and checksums == _read_manifest(folder):
        (folder / _MANIFEST).touch()
    else:
        (folder / _MANIFEST).write_text(json.dumps(checksums), encoding="utf-8")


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
