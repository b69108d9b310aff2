"""A look-up of 16 bytes at once in a table of 16: one instruction, in every kind of SIMD.

LLVM has no name for it that suits all processors. It recognises the plain definition for x86, and
`backend` replaces that for the others.
"""

from typing import Any

from llvmlite import ir

BYTES = ir.VectorType(ir.IntType(8), 16)

_NAME = "look_up_bytes"
_INTRINSICS = {
    "wasm32": "llvm.wasm.swizzle",
    "aarch64": "llvm.aarch64.neon.tbl1.v16i8",
    "arm64": "llvm.aarch64.neon.tbl1.v16i8",
}
_TYPE = ir.FunctionType(BYTES, [BYTES, BYTES])


def look_up(builder: Any, table: Any, indices: Any) -> Any:
    """Every index must be under 16."""
    function = builder.module.globals.get(_NAME) or _plain_definition(builder.module)
    return builder.call(function, [table, indices])


def replacement_for(triple: str) -> str:
    """A module to link in, which is empty if the plain definition will do."""
    module = ir.Module()
    if intrinsic := _INTRINSICS.get(triple.partition("-")[0]):
        function = ir.Function(module, _TYPE, _NAME)
        builder = ir.IRBuilder(function.append_basic_block())
        builder.ret(builder.call(ir.Function(module, _TYPE, intrinsic), function.args))
    module.triple = triple
    return str(module)


def _plain_definition(module: Any) -> Any:
    function = ir.Function(module, _TYPE, _NAME)
    function.linkage = "weak"
    builder, (table, indices) = ir.IRBuilder(function.append_basic_block()), function.args
    found = BYTES(None)
    for lane in map(ir.IntType(32), range(16)):
        item = builder.extract_element(table, builder.extract_element(indices, lane))
        found = builder.insert_element(found, item, lane)
    builder.ret(found)
    return function
