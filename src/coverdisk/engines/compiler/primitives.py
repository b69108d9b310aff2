"""Defines operations that Numba lacks, in LLVM IR."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import lower_builtin, type_callable

from coverdisk.engines.compiler.jit import Function


def primitive(name: Any, result: Any, *parameters: Any) -> Callable[[Function], Function]:
    """Give a function or an operator a meaning in LLVM, for arguments of the types named.

    The decorated function gets an IR builder and the arguments. An `Integer` arrives as 64 bits.
    """

    def register(emit: Function) -> Function:
        def infer(*given: Any) -> Any:
            fits = len(given) == len(parameters) and all(map(isinstance, given, parameters))
            return result if fits else None

        def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            def plain(value: Any, kind: Any) -> Any:
                if isinstance(kind, types.Array):
                    return context.make_array(kind)(context, builder, value).data
                if isinstance(kind, types.Integer):
                    return context.cast(builder, value, kind, types.int64)
                if isinstance(kind, types.Float):
                    return context.cast(builder, value, kind, types.float32)
                return value

            return emit(builder, *map(plain, values, signature.args))

        # Numba reads the typer's signature, and wants a parameter for each argument.
        typers = (lambda a: infer(a), lambda a, b: infer(a, b), lambda a, b, c: infer(a, b, c))
        type_callable(name)(lambda _context: typers[len(parameters) - 1])
        lower_builtin(name, *parameters)(lower)
        return emit

    return register


def shuffle(builder: Any, first: Any, second: Any, lanes: list[int]) -> Any:
    """The lanes named, out of two vectors laid end to end."""
    return builder.shuffle_vector(first, second, ir.VectorType(ir.IntType(32), len(lanes))(lanes))


def splat(builder: Any, value: Any, vector: Any) -> Any:
    """A vector with `value` in every lane."""
    first = builder.insert_element(vector(None), value, ir.IntType(32)(0))
    return shuffle(builder, first, first, [0] * vector.count)
