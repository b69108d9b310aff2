"""A checkout's compiler process. It writes an engine's object file, or else why it cannot."""

import os
import sys
import threading
import traceback
from typing import IO

from coverdisk.engines import children


def _exit_with_parent(from_parent: IO[bytes]) -> None:
    from_parent.read()
    os._exit(1)


def _compile(engine: str) -> bytes:
    from coverdisk.engines.compiler import backend, frontend

    portable = frontend.portable_ir(f"coverdisk.engines.{engine}.kernels")
    return backend.compile_object(portable, backend.host_machine())


def main(engine: str) -> None:
    from_parent, to_parent = children.take_pipes()
    threading.Thread(target=_exit_with_parent, args=[from_parent], daemon=True).start()
    try:
        output, status = _compile(engine), 0
    except ImportError as error:
        output, status = f"Numba cannot be loaded ({error}), so install it again".encode(), 1
    except Exception as error:
        output, status = "".join(traceback.format_exception_only(error)).encode(), 1
    to_parent.write(output)
    to_parent.flush()
    os._exit(status)


if __name__ == "__main__":
    main(sys.argv[1])
