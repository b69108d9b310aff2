"""The engines' worker, for a command that waits for its answers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from coverdisk.terminal.console import complain

if TYPE_CHECKING:
    from coverdisk.engines.worker import BlockingEngines


def start_engines() -> BlockingEngines:
    """It says so on standard error if it has to compile."""
    from coverdisk.engines.worker import BlockingEngines

    def mention_compiling() -> None:
        if engines.compiling:
            complain("compiling the engine, which takes some seconds and happens only once")

    engines = BlockingEngines(mention_compiling)
    return engines
