"""A kernel that asks an x86 processor what it can do, so that a download can choose a library."""

from typing import Any

from llvmlite import ir
from numba import types

from coverdisk.engines.compiler.jit import entry
from coverdisk.engines.compiler.primitives import primitive

_EBX, _ECX = 1, 2
_BASIC = 1 << 12 | 1 << 22 | 1 << 27 | 1 << 28 | 1 << 29  # FMA, MOVBE, OSXSAVE, AVX and F16C.
_STRUCTURED = 1 << 3 | 1 << 5 | 1 << 8  # BMI1, AVX2 and BMI2.
_EXTENDED = 1 << 5  # LZCNT.
_VECTOR_STATE = 0b110
_INT32 = ir.IntType(32)


def _cpuid(leaf: int) -> tuple[int, int, int, int]:
    raise NotImplementedError("only compiled code can call this")


def _xgetbv(register: int) -> int:
    raise NotImplementedError("only compiled code can call this")


@primitive(_cpuid, types.UniTuple(types.uint32, 4), types.Integer)
def _emit_cpuid(builder: Any, leaf: Any) -> Any:
    kind = ir.FunctionType(ir.LiteralStructType([_INT32] * 4), [_INT32] * 2)
    inputs = builder.trunc(leaf, _INT32), _INT32(0)
    outputs = builder.asm(kind, "cpuid", "={ax},={bx},={cx},={dx},{ax},{cx}", inputs, True)
    registers = ir.ArrayType(_INT32, 4)(None)
    for index in range(4):
        registers = builder.insert_value(registers, builder.extract_value(outputs, index), index)
    return registers


@primitive(_xgetbv, types.uint32, types.Integer)
def _emit_xgetbv(builder: Any, register: Any) -> Any:
    kind, inputs = ir.FunctionType(_INT32, [_INT32]), [builder.trunc(register, _INT32)]
    return builder.asm(kind, "xgetbv", "={ax},{cx},~{dx}", inputs, True)


@entry
def runs_x86_64_v3() -> int:
    """The processor must have the instructions, and the system must save their registers."""
    return (
        _cpuid(0)[0] >= 7
        and _cpuid(1)[_ECX] & _BASIC == _BASIC
        and _cpuid(7)[_EBX] & _STRUCTURED == _STRUCTURED
        and _cpuid(0x80000001)[_ECX] & _EXTENDED == _EXTENDED
        and _xgetbv(0) & _VECTOR_STATE == _VECTOR_STATE
    )
