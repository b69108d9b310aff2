"""Derives what Numba must know of a kernel's parameters from their plain-Python definitions."""

import ctypes
from collections.abc import Iterator
from typing import Any, get_type_hints

import numpy as np
from numba import from_dtype, types

from coverdisk.engines.arrays import array_type
from coverdisk.engines.loading.calls import INTEGER, structure_kind

_SCALARS = {int: types.int64, bool: types.boolean, type(None): types.void}


def numba_type(annotation: Any) -> Any:
    if array := array_type(annotation):
        return types.Array(from_dtype(np.dtype(array.format)), array.dimensions, "C")
    if annotation in _SCALARS:
        return _SCALARS[annotation]
    if issubclass(annotation, ctypes.Structure):
        return from_dtype(dtype_of(annotation))
    return types.BaseTuple.from_types(list(map(numba_type, _fields(annotation))), annotation)


def kinds_of(annotation: Any) -> Iterator[str]:
    """What `loading.calls` must find a value of this type to be made of."""
    if array := array_type(annotation):
        yield str(array)
    elif annotation in _SCALARS:
        yield INTEGER
    elif issubclass(annotation, ctypes.Structure):
        yield structure_kind(annotation)
    else:
        for field in _fields(annotation):
            yield from kinds_of(field)


def dtype_of(layout: Any) -> np.dtype[Any]:
    """NumPy's own conversion makes a table an array of arrays, which Numba cannot read."""
    shape = []
    while issubclass(layout, ctypes.Array):
        shape.append(layout._length_)
        layout = layout._type_
    element = layout
    if issubclass(layout, ctypes.Structure):
        element = np.dtype([(name, dtype_of(kind)) for name, kind, *_ in layout._fields_], True)
    return np.dtype((element, tuple(shape)))


def _fields(named_tuple: type) -> list[Any]:
    return list(get_type_hints(named_tuple, include_extras=True).values())
