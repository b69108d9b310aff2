"""All that a search reads and writes, in one record, so that compiled code passes one pointer."""

from typing import Any

import numpy as np
from numba import from_dtype

from coverdisk.engines.hexx.compiled.board import CELLS, MAX_MOVES
from coverdisk.engines.hexx.weights import MEASURES, NEURONS, WEIGHTS
from coverdisk.hexx import Bonus

MAX_PLY = 96
TABLE_ENTRIES = 1 << 21
BONUS_KINDS = len(Bonus)

_CACHE_LINE = 64
_SET = (np.uint64, 4)
_ENTRY = np.dtype(
    [
        ("key", np.uint64),
        ("move", np.uint16),
        ("score", np.int16),
        ("static_eval", np.int16),
        ("depth", np.int8),
        ("bound", np.int8),
    ]
)
_EFFECT = np.dtype([("won", _SET), ("emptied", _SET), ("swallowed", _SET)])
_CANDIDATE = np.dtype(
    [(field, np.int32) for field in ("move", "score", "expected_bonus", "noise", "idle_penalty")]
)

# A record of NumPy's, whose fields no type checker can follow.
Workspace = Any
_WORKSPACE = np.dtype(
    [
        # The first two start on cache lines.
        ("table", _ENTRY, TABLE_ENTRIES),
        ("weights", WEIGHTS),
        ("effects", _EFFECT, (CELLS, BONUS_KINDS)),
        # The position to search.
        ("position", np.uint64, 13),
        ("unexplored", _SET),
        ("bonus_odds", np.float64),
        ("hexxagon_rules", np.bool_),
        # The limits.
        ("nodes", np.int64),
        ("node_limit", np.int64),
        ("next_check", np.int64),
        ("deadline", np.float64),
        ("clock_address", np.int64),
        ("stop_address", np.int64),
        ("stopped", np.bool_),
        # The search.
        ("table_mask", np.uint64),
        ("table_salt", np.uint64),
        ("candidates", _CANDIDATE, MAX_MOVES),
        ("candidate_count", np.int64),
        ("depth", np.int64),
        ("line", np.uint16, MAX_PLY),
        ("moves", np.uint16, (MAX_PLY, MAX_MOVES)),
        ("ranks", np.int32, (MAX_PLY, MAX_MOVES)),
        ("top_ranks", np.int32, MAX_PLY),
        # The position or the moves being evaluated.
        ("measures", np.float32, MEASURES),
        ("patterns", np.uint16, CELLS),
        ("neurons", np.float32, NEURONS),
        ("traits", np.uint16, CELLS),
    ],
    align=True,
)
WORKSPACE = from_dtype(_WORKSPACE)


def new_workspace() -> Workspace:
    # Filling it now spares a timed search the cost of touching each page for the first time.
    memory = np.full(_WORKSPACE.itemsize + _CACHE_LINE, 0, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE
    return memory[start : start + _WORKSPACE.itemsize].view(_WORKSPACE)[0]
