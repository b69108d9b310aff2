"""A set of cells copied to the stack, where one load fetches the bits around any cell."""

from typing import Any, NewType

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils

from coverdisk.engines.arrays import Bytes
from coverdisk.engines.compiler.intrinsics import count_bits
from coverdisk.engines.compiler.jit import inlined
from coverdisk.engines.compiler.primitives import primitive
from coverdisk.engines.hexx.encoding import CELLS
from coverdisk.engines.hexx.kernels.cellset import CELL_SET, CellSet

Bitmap = NewType("Bitmap", object)

_BYTE, _WORD = ir.IntType(8), ir.IntType(64)
_BITMAP = types.CPointer(types.uint8)
# For each value of a byte, the places of its ones: a byte each, the lowest first.
_PLACES = np.array(
    [int.from_bytes(bytes(n for n in range(8) if byte >> n & 1), "little") for byte in range(256)]
)


def bitmap(cells: CellSet) -> Bitmap:
    """It lasts until the function that made it returns."""
    raise NotImplementedError("only compiled code can call this")


def bits_from(cells: Bitmap, byte: int) -> int:
    """The 64 bits that start at a byte, which may be up to 8 outside the set."""
    raise NotImplementedError("only compiled code can call this")


def _store_bytes(array: Bytes, index: int, word: int) -> None:
    raise NotImplementedError("only compiled code can call this")


@primitive(bitmap, _BITMAP, type(CELL_SET))
def _bitmap(builder: Any, cells: Any) -> Any:
    padded = cgutils.alloca_once(builder, _WORD, size=6)
    words = [builder.gep(padded, [_WORD(index)]) for index in range(6)]
    builder.store(_WORD(0), words[0])
    builder.store(cells, builder.bitcast(words[1], cells.type.as_pointer()), align=8)
    builder.store(_WORD(0), words[5])
    return builder.bitcast(words[1], _BYTE.as_pointer())


@primitive(bits_from, types.int64, types.CPointer, types.Integer)
def _bits_from(builder: Any, cells: Any, byte: Any) -> Any:
    return builder.load(builder.bitcast(builder.gep(cells, [byte]), _WORD.as_pointer()), align=1)


@primitive(_store_bytes, types.none, types.Array, types.Integer, types.Integer)
def _store(builder: Any, array: Any, index: Any, word: Any) -> None:
    builder.store(word, builder.bitcast(builder.gep(array, [index]), _WORD.as_pointer()), align=1)


@inlined
def contains(cells: Bitmap, cell: int) -> int:
    """1 or 0."""
    return bits_from(cells, cell >> 3) >> (cell & 7) & 1


@inlined
def list_cells(cells: CellSet, room: Bytes) -> int:
    """Write the cells in order, in `room` that has 8 bytes to spare. Returns how many.

    For a large set this beats iterating, since no step waits for the one before.
    """
    copy, count = bitmap(cells), 0
    for index in range(CELLS // 8):
        byte = bits_from(copy, index) & 255
        _store_bytes(room, count, _PLACES[byte] + index * 0x0808080808080808)
        count += count_bits(byte)
    return count
