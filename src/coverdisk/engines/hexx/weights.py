"""All that the engine has learned, and the file that holds it. `tools/train_hexx.py` writes it."""

import zlib
from pathlib import Path
from tokenize import TokenError
from typing import Any
from zipfile import BadZipFile

import numpy as np

from coverdisk import paths
from coverdisk.engines.hexx.shapes import SHAPES
from coverdisk.errors import MachineError

SHIPPED = paths.DATA / "hexx-weights.npz"
_VERSION = 2
# What reading a damaged archive can raise. A wrong flag in its header gives a RuntimeError.
_DAMAGE = OSError, EOFError, KeyError, ValueError, RuntimeError, BadZipFile, zlib.error, TokenError

NEURONS = 32
SIDE_MEASURES = 25
MEASURES = 2 * SIDE_MEASURES + 10
PATTERN_KINDS = 5
PATTERNS = PATTERN_KINDS * SHAPES
PHASES, ZONES, ROLES = 3, 3, 3
TRAITS = PHASES * ZONES * ROLES * SHAPES
CHANCE_TERMS = 4

# A record of NumPy's, whose fields no type checker can follow.
Weights = Any
WEIGHTS = np.dtype(
    [
        # The evaluation.
        ("patterns", np.float32, (PATTERNS, NEURONS)),
        ("measures", np.float32, (MEASURES, NEURONS)),
        ("hidden", np.float32, (NEURONS, NEURONS)),
        ("hidden_bias", np.float32, NEURONS),
        ("output", np.float32, (2, NEURONS)),
        # The order of moves.
        ("traits", np.float32, TRAITS),
        # From scores to chances.
        ("chances", np.float32, CHANCE_TERMS),
    ]
)
_FIELDS = WEIGHTS.names or ()


def blank() -> Weights:
    return np.zeros(1, WEIGHTS).view(np.recarray)[0]


def read(path: Path = SHIPPED) -> Weights:
    weights = blank()
    try:
        with np.load(path) as stored:
            if stored["version"] != _VERSION:
                raise ValueError("another version wrote it")
            for field in _FIELDS:
                weights[field] = stored[field]
    except _DAMAGE as error:
        raise MachineError(f"{path} cannot be read ({error}): install Coverdisk again") from error
    return weights


def write(weights: Weights, path: Path) -> None:
    np.savez_compressed(path, version=_VERSION, **{field: weights[field] for field in _FIELDS})
