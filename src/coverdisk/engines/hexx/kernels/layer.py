"""One layer of the network in compiled code: a row of neurons, held in vector registers.

The compiler may neither reorder nor fuse this arithmetic, so every processor gets the same sums.
"""

import operator
from typing import Any, Protocol, Self

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import models, register_model
from numpy.typing import NDArray

from coverdisk.engines.compiler.primitives import primitive, shuffle, splat
from coverdisk.engines.hexx.weights import NEURONS


class Layer(Protocol):
    """What compiled code can do with one."""

    def __add__(self, other: Self) -> Self: ...
    def __mul__(self, other: Self | float) -> Self: ...


def row(values: NDArray[np.float32]) -> Layer:
    raise NotImplementedError("only compiled code can call this")


def store(layer: Layer, values: NDArray[np.float32]) -> None:
    raise NotImplementedError("only compiled code can call this")


def rectified(layer: Layer) -> Layer:
    raise NotImplementedError("only compiled code can call this")


def total(layer: Layer) -> float:
    raise NotImplementedError("only compiled code can call this")


class _LayerType(types.Type):  # type: ignore[misc]
    pass


_LAYER = _LayerType("Layer")
_VECTOR = ir.VectorType(ir.FloatType(), NEURONS)

register_model(_LayerType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


@primitive(row, _LAYER, types.Array)
def _row(builder: Any, values: Any) -> Any:
    return builder.load(builder.bitcast(values, _VECTOR.as_pointer()), align=4)


@primitive(store, types.none, _LayerType, types.Array)
def _store(builder: Any, layer: Any, values: Any) -> None:
    builder.store(layer, builder.bitcast(values, _VECTOR.as_pointer()), align=4)


@primitive(operator.add, _LAYER, _LayerType, _LayerType)
@primitive(operator.iadd, _LAYER, _LayerType, _LayerType)
def _add(builder: Any, first: Any, second: Any) -> Any:
    return builder.fadd(first, second)


@primitive(operator.mul, _LAYER, _LayerType, _LayerType)
def _multiply(builder: Any, first: Any, second: Any) -> Any:
    return builder.fmul(first, second)


@primitive(operator.mul, _LAYER, _LayerType, types.Float)
def _scale(builder: Any, layer: Any, factor: Any) -> Any:
    return builder.fmul(layer, splat(builder, factor, _VECTOR))


@primitive(rectified, _LAYER, _LayerType)
def _rectified(builder: Any, layer: Any) -> Any:
    zeros = _VECTOR(None)
    return builder.select(builder.fcmp_ordered(">", layer, zeros), layer, zeros)


@primitive(total, types.float32, _LayerType)
def _total(builder: Any, layer: Any) -> Any:
    while (half := layer.type.count // 2) > 0:
        low = shuffle(builder, layer, layer, list(range(half)))
        layer = builder.fadd(low, shuffle(builder, layer, layer, list(range(half, 2 * half))))
    return builder.extract_element(layer, ir.IntType(32)(0))
