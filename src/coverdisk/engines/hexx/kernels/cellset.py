"""A set of cells in compiled code: the 256 bits of `hexx.grid`, held in one vector register.

The vectors are LLVM's generic ones, which it maps to whatever the processor has.
"""

import operator
from collections.abc import Iterator
from functools import reduce
from typing import Any, Protocol, Self

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl
from numba.extending import lower_builtin, models, register_model
from numpy.typing import NDArray

from coverdisk.engines.compiler.primitives import primitive, shuffle, splat

Words = NDArray[np.uint64]


class CellSet(Protocol):
    """What compiled code can do with one. Shifts are by 1 to 63 bits."""

    def __and__(self, other: Self) -> Self: ...
    def __or__(self, other: Self) -> Self: ...
    def __sub__(self, other: Self) -> Self: ...
    def __lshift__(self, bits: int) -> Self: ...
    def __rshift__(self, bits: int) -> Self: ...
    def __contains__(self, cell: int) -> bool: ...
    def __iter__(self) -> Iterator[int]: ...
    def __len__(self) -> int: ...


def load(words: Words) -> CellSet:
    raise NotImplementedError("only compiled code can call this")


def word(cells: CellSet, index: int) -> np.uint64:
    raise NotImplementedError("only compiled code can call this")


class _SetType(types.IterableType):  # type: ignore[misc]
    @property
    def iterator_type(self) -> Any:
        return _ITERATOR


class _IteratorType(types.SimpleIteratorType):  # type: ignore[misc]
    pass


CELL_SET = _SetType("CellSet")
_ITERATOR = _IteratorType("CellSetIterator", types.int64)

_WORD = ir.IntType(64)
_VECTOR = ir.VectorType(_WORD, 4)
_NOTHING = _VECTOR(None)
# The words still to visit, and a bit for each of them that is not zero.
_PROGRESS = ir.LiteralStructType([ir.ArrayType(_WORD, 4), _WORD])

register_model(_SetType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))
register_model(_IteratorType)(
    lambda manager, kind: models.PrimitiveModel(manager, kind, _PROGRESS.as_pointer())
)


def _call(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    kind = ir.FunctionType(result, [argument.type for argument in arguments])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), arguments)


def _filled_words(builder: Any, cells: Any) -> Any:
    lanes = builder.icmp_unsigned("!=", cells, _NOTHING)
    return builder.zext(builder.bitcast(lanes, ir.IntType(4)), _WORD)


@primitive(load, CELL_SET, types.Array)
def _load(builder: Any, words: Any) -> Any:
    return builder.load(builder.bitcast(words, _VECTOR.as_pointer()), align=1)


@primitive(word, types.uint64, _SetType, types.Integer)
def _word(builder: Any, cells: Any, index: Any) -> Any:
    return builder.extract_element(cells, index)


@primitive(operator.and_, CELL_SET, _SetType, _SetType)
def _intersection(builder: Any, first: Any, second: Any) -> Any:
    return builder.and_(first, second)


@primitive(operator.or_, CELL_SET, _SetType, _SetType)
def _union(builder: Any, first: Any, second: Any) -> Any:
    return builder.or_(first, second)


@primitive(operator.sub, CELL_SET, _SetType, _SetType)
def _difference(builder: Any, first: Any, second: Any) -> Any:
    return builder.and_(first, builder.xor(second, _VECTOR([-1] * 4)))


@primitive(operator.lshift, CELL_SET, _SetType, types.Integer)
def _shift_up(builder: Any, cells: Any, bits: Any) -> Any:
    below = shuffle(builder, cells, _NOTHING, [4, 0, 1, 2])
    return _call(builder, "llvm.fshl.v4i64", _VECTOR, cells, below, splat(builder, bits, _VECTOR))


@primitive(operator.rshift, CELL_SET, _SetType, types.Integer)
def _shift_down(builder: Any, cells: Any, bits: Any) -> Any:
    above = shuffle(builder, cells, _NOTHING, [1, 2, 3, 4])
    return _call(builder, "llvm.fshr.v4i64", _VECTOR, above, cells, splat(builder, bits, _VECTOR))


@primitive(len, types.int64, _SetType)
def _count(builder: Any, cells: Any) -> Any:
    counts = (builder.ctpop(builder.extract_element(cells, _WORD(index))) for index in range(4))
    return reduce(builder.add, counts)


@primitive(bool, types.boolean, _SetType)
def _any(builder: Any, cells: Any) -> Any:
    return builder.icmp_unsigned("!=", _filled_words(builder, cells), _WORD(0))


@primitive(operator.not_, types.boolean, _SetType)
def _none(builder: Any, cells: Any) -> Any:
    return builder.not_(_any(builder, cells))


@primitive(operator.contains, types.boolean, _SetType, types.Integer)
def _contains(builder: Any, cells: Any, cell: Any) -> Any:
    bits = builder.extract_element(cells, builder.lshr(cell, _WORD(6)))
    return builder.trunc(builder.lshr(bits, builder.and_(cell, _WORD(63))), ir.IntType(1))


@lower_builtin("getiter", _SetType)  # type: ignore[untyped-decorator]
def _start(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
    (cells,), progress = arguments, cgutils.alloca_once(builder, _PROGRESS)
    builder.store(cells, builder.bitcast(progress, _VECTOR.as_pointer()), align=8)
    builder.store(_filled_words(builder, cells), cgutils.gep_inbounds(builder, progress, 0, 1))
    return progress


@lower_builtin("iternext", _IteratorType)  # type: ignore[untyped-decorator]
@iternext_impl(RefType.UNTRACKED)  # type: ignore[untyped-decorator]
def _advance(_context: Any, builder: Any, _signature: Any, arguments: Any, result: Any) -> None:
    """Going on to the next word takes no branch, since no processor could predict one."""

    def lowest(bits: Any) -> Any:
        return builder.cttz(bits, cgutils.true_bit)

    filled_at = cgutils.gep_inbounds(builder, arguments[0], 0, 1)
    filled = builder.load(filled_at)
    more = cgutils.is_not_null(builder, filled)
    result.set_valid(more)
    with builder.if_then(more):
        index = lowest(filled)
        bits_at = cgutils.gep_inbounds(builder, arguments[0], 0, 0, index)
        bits = builder.load(bits_at)
        result.yield_(builder.add(builder.shl(index, _WORD(6)), lowest(bits)))
        rest = builder.and_(bits, builder.sub(bits, _WORD(1)))
        builder.store(rest, bits_at)
        spent = builder.zext(cgutils.is_null(builder, rest), _WORD)
        builder.store(builder.and_(filled, builder.sub(filled, spent)), filled_at)
