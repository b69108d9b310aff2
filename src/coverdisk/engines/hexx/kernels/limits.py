"""When a search must stop: out of nodes, out of time, or told to."""

from typing import Any

from llvmlite import ir
from numba import types

from coverdisk.engines.compiler.jit import inner
from coverdisk.engines.compiler.primitives import primitive
from coverdisk.engines.hexx.workspace import NO_DEADLINE, Workspace

_NODES_BETWEEN_CHECKS = 512


def _read_clock(address: int) -> float:
    raise NotImplementedError("only compiled code can call this")


def _read_flag(address: int) -> int:
    raise NotImplementedError("only compiled code can call this")


@primitive(_read_clock, types.float64, types.Integer)
def _call_clock(builder: Any, address: Any) -> Any:
    clock = ir.FunctionType(ir.DoubleType(), [])
    return builder.call(builder.inttoptr(address, clock.as_pointer()), [])


@primitive(_read_flag, types.uint8, types.Integer)
def _load_flag(builder: Any, address: Any) -> Any:
    # Unless the load is atomic, the compiler may read the flag once and never look again.
    flag = builder.inttoptr(address, ir.IntType(8).as_pointer())
    return builder.load_atomic(flag, "monotonic", 1)


@inner
def check_limits(work: Workspace) -> None:
    work.next_check = min(work.nodes + _NODES_BETWEEN_CHECKS, work.node_limit)
    work.stopped = (
        work.nodes >= work.node_limit
        or _read_flag(work.stop_address) != 0
        or (work.deadline != NO_DEADLINE and _read_clock(work.clock_address) >= work.deadline)
    )
