"""Optimises portable IR for one kind of processor, and makes an object file of it."""

from typing import Any

from llvmlite import binding as llvm

from coverdisk.engines.compiler import shuffling
from coverdisk.engines.loading.cache import host_processor
from coverdisk.engines.loading.calls import EXPORT

# All that the kernels may ask of the process that loads them.
IMPORTS = {"exp", "log"}


class UndefinedSymbolError(Exception):
    """A kernel calls something that a library would lack, such as Numba's allocator."""


def host_machine() -> Any:
    """For code that LLVM links in memory, on this machine."""
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    return target.create_target_machine(*host_processor(), opt=3, jit=True)


def compile_object(portable_ir: str, machine: Any) -> bytes:
    context = llvm.create_context()
    module = llvm.parse_assembly(portable_ir, context)
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    module.link_in(llvm.parse_assembly(shuffling.replacement_for(machine.triple), context))
    for symbol in *module.functions, *module.global_variables:
        if not symbol.is_declaration and symbol.name != EXPORT:
            symbol.linkage = "internal"
    if machine.triple.endswith("windows-gnu"):
        module.get_function(EXPORT).storage_class = "dllexport"

    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes = builder.getModulePassManager()
    # Only now is it plain that no kernel raises, so that Numba's handler can go.
    passes.add_ipsccp_pass()
    passes.add_simplify_cfg_pass()
    passes.add_global_dead_code_eliminate_pass()
    passes.run(module, builder)

    symbols = *module.functions, *module.global_variables
    imports = {symbol.name for symbol in symbols if symbol.is_declaration}
    if unexpected := {name for name in imports - IMPORTS if not name.startswith("llvm.")}:
        raise UndefinedSymbolError(f"a kernel needs {', '.join(sorted(unexpected))}")
    code: bytes = machine.emit_object(module)
    return code
