"""A process that fills the cache for one engine and ends, taking the compiler's memory with it."""

import os
import subprocess
import sys
import threading
from typing import IO

from coverdisk.engines import compiling
from coverdisk.engines.jobs import service_of
from coverdisk.engines.worker import children


def compile_in_child(engine: str) -> bool:
    """Whether it worked. If not, loading the engine compiles it again, and raises the reason."""
    try:
        with children.start(
            f"{__package__}.compiler", engine, errors=subprocess.DEVNULL
        ) as compiler:
            return compiler.wait() == 0
    except OSError:
        return False


def _exit_with_parent(from_parent: IO[bytes]) -> None:
    from_parent.read()
    os._exit(1)


def main(engine: str) -> None:
    from_parent, _ = children.take_pipes()
    threading.Thread(target=_exit_with_parent, args=[from_parent], daemon=True).start()
    service_of(engine).load()
    compiling.remove_temporary_cache()
    os._exit(0)


if __name__ == "__main__":
    main(sys.argv[1])
