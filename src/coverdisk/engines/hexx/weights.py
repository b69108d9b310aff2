"""All that the engine has learned, and the file that holds it. `tools/train_hexx.py` writes it."""

import zlib
from ctypes import Structure, c_float, sizeof
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from coverdisk import paths
from coverdisk.errors import MachineError

SHIPPED = paths.DATA / "hexx-weights.npz"
VERSION = 2
# What reading a damaged archive can raise. A wrong flag in its header gives a RuntimeError.
_DAMAGE = OSError, EOFError, KeyError, ValueError, RuntimeError, BadZipFile, zlib.error

SHAPES = 430
"""How many `kernels.shapes` finds."""
NEURONS = 32
SIDE_MEASURES = 25
MEASURES = 2 * SIDE_MEASURES + 10
PATTERN_KINDS = 5
PATTERNS = PATTERN_KINDS * SHAPES
PHASES, ZONES, ROLES = 3, 3, 3
TRAITS = PHASES * ZONES * ROLES * SHAPES
CHANCE_TERMS = 4


class Weights(Structure):
    _fields_ = (
        # The evaluation.
        ("patterns", c_float * NEURONS * PATTERNS),
        ("measures", c_float * NEURONS * MEASURES),
        ("hidden", c_float * NEURONS * NEURONS),
        ("hidden_bias", c_float * NEURONS),
        ("output", c_float * NEURONS * 2),
        # The order of moves.
        ("traits", c_float * TRAITS),
        # From scores to chances.
        ("chances", c_float * CHANCE_TERMS),
    )


def read(path: Path = SHIPPED) -> Weights:
    """The file is NumPy's `.npz`, with an array for each field."""
    weights = Weights()
    try:
        with ZipFile(path) as archive:
            if int.from_bytes(_array_in(archive, "version"), "little") != VERSION:
                raise ValueError("another version wrote it")
            for name, kind, *_ in Weights._fields_:
                if len(values := _array_in(archive, name)) != sizeof(kind):
                    raise ValueError(f"its {name} have the wrong size")
                setattr(weights, name, kind.from_buffer_copy(values))
    except _DAMAGE as error:
        raise MachineError(f"{path} cannot be read ({error}): install Coverdisk again") from error
    return weights


def _array_in(archive: ZipFile, name: str) -> bytes:
    """The values follow ten bytes that end with a header's length, and then that header."""
    stored = archive.read(f"{name}.npy")
    return stored[10 + int.from_bytes(stored[8:10], "little") :]
