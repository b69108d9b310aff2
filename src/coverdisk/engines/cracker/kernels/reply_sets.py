"""Counts the different replies that each of many guesses earns, a vector of guesses at a time.

A guess has a byte in each of two vectors, with a bit for each of 15 replies. A table look-up turns
a reply into its bit.
"""

import operator
from typing import Any, Protocol, Self

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import models, register_model

from coverdisk.engines.arrays import Bytes
from coverdisk.engines.compiler.primitives import primitive, splat
from coverdisk.engines.compiler.shuffling import BYTES, look_up
from coverdisk.engines.cracker.workspace import GUESSES_AT_ONCE

REPLIES_AT_ONCE = 15


class ReplySets(Protocol):
    """What compiled code can do with them."""

    def __or__(self, other: Self) -> Self: ...


def reply_sets(replies: Bytes, first_guess: int, first_reply: int) -> ReplySets:
    """Each guess's one reply, if it is among the `REPLIES_AT_ONCE` from `first_reply` on."""
    raise NotImplementedError("only compiled code can call this")


def add_sizes(sets: ReplySets, counts: Bytes, first_guess: int) -> None:
    raise NotImplementedError("only compiled code can call this")


class _SetsType(types.Type):  # type: ignore[misc]
    pass


_SETS = _SetsType("ReplySets")
_BYTE, _LANE = ir.IntType(8), ir.IntType(32)
_REGISTERS = GUESSES_AT_ONCE // 16
_TABLES = [BYTES([(1 << reply & 0x7FFF) >> shift & 255 for reply in range(16)]) for shift in (0, 8)]
_VECTORS = ir.ArrayType(BYTES, 2 * _REGISTERS)

register_model(_SetsType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTORS))


def _call(builder: Any, name: str, *vectors: Any) -> Any:
    kind = ir.FunctionType(BYTES, [BYTES] * len(vectors))
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), vectors)


def _register_at(builder: Any, array: Any, first: Any, register: int) -> Any:
    start = builder.bitcast(builder.gep(array, [first]), BYTES.as_pointer())
    return builder.gep(start, [_LANE(register)])


@primitive(reply_sets, _SETS, types.Array, types.Integer, types.Integer)
def _reply_sets(builder: Any, replies: Any, first_guess: Any, first_reply: Any) -> Any:
    first = splat(builder, builder.trunc(first_reply, _BYTE), BYTES)
    vectors = []
    for register in range(_REGISTERS):
        loaded = builder.load(_register_at(builder, replies, first_guess, register), align=1)
        beyond = BYTES([REPLIES_AT_ONCE] * 16)
        indices = _call(builder, "llvm.umin.v16i8", builder.sub(loaded, first), beyond)
        vectors += [look_up(builder, table, indices) for table in _TABLES]
    return cgutils.pack_array(builder, vectors)


@primitive(operator.or_, _SETS, _SetsType, _SetsType)
def _union(builder: Any, first: Any, second: Any) -> Any:
    pairs = zip(*(cgutils.unpack_tuple(builder, sets) for sets in (first, second)), strict=True)
    return cgutils.pack_array(builder, [builder.or_(*pair) for pair in pairs])


@primitive(add_sizes, types.none, _SetsType, types.Array, types.Integer)
def _add_sizes(builder: Any, sets: Any, counts: Any, first_guess: Any) -> None:
    vectors = cgutils.unpack_tuple(builder, sets)
    for register in range(_REGISTERS):
        address = _register_at(builder, counts, first_guess, register)
        total = builder.load(address, align=1)
        for vector in vectors[2 * register : 2 * register + 2]:
            total = builder.add(total, _call(builder, "llvm.ctpop.v16i8", vector))
        builder.store(total, address, align=1)
