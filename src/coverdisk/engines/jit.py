"""The ways in which an engine's functions are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit

Function = TypeVar("Function", bound=Callable[..., Any])

# Compiled code never allocates or raises, so it pays neither for reference counts nor for checks.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def entry(signature: Any) -> Callable[[Function], Function]:
    """A function that Python calls. It is compiled on import, or else read from the cache."""
    return cast(Callable[[Function], Function], njit(signature, cache=True, nogil=True, **_OPTIONS))


def inner(function: Function) -> Function:
    """A function that only compiled code calls. It is cached as a part of its callers."""
    return cast(Function, njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inlined(function: Function) -> Function:
    """An `inner` function so small, or so hot, that a call would show."""
    return cast(Function, njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))
