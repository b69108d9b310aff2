"""The ways in which an engine's functions are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast, get_type_hints

from numba import njit

from coverdisk.engines.compiler.layouts import numba_type

Function = TypeVar("Function", bound=Callable[..., Any])

# Compiled code never allocates or raises, so it pays neither for reference counts nor for checks.
OPTIONS = {"_nrt": False, "error_model": "numpy"}
_NO_WRAPPERS = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}

ENTRIES: list[Any] = []
"""Those of every module imported so far."""


def entry(function: Function) -> Function:
    """A function that Python calls, through `loading.kernels_of`. It returns an int or nothing."""
    hints = get_type_hints(function, include_extras=True)
    result = numba_type(hints.pop("return"))
    ENTRIES.append(kernel := typed(result(*map(numba_type, hints.values())))(function))
    return kernel


def typed(signature: Any) -> Callable[[Function], Function]:
    """An `inner` function that is compiled for one signature, as a recursive one must be."""
    return cast(Callable[[Function], Function], njit(signature, **OPTIONS, **_NO_WRAPPERS))


def inner(function: Function) -> Function:
    """A function that only compiled code calls."""
    return cast(Function, njit(**OPTIONS, **_NO_WRAPPERS)(function))


def inlined(function: Function) -> Function:
    """An `inner` function so small, or so hot, that a call would show."""
    return cast(Function, njit(forceinline=True, **OPTIONS, **_NO_WRAPPERS)(function))
