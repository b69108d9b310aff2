"""Child processes that cannot outlive their parent.

A child's standard input is a pipe that only its parent holds. However the parent ends, the system
closes that pipe, and the child leaves when it reads the end of it.
"""

import os
import subprocess
import sys
from typing import IO, Any

from coverdisk.installation import child_command


def start(module: str, *arguments: str, errors: IO[bytes] | int) -> subprocess.Popen[bytes]:
    """Run a module, out of reach of the terminal's Ctrl-C."""
    detached: dict[str, Any]
    if sys.platform == "win32":
        detached = {
            "creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
        }
    else:
        detached = {"process_group": 0}
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join(filter(None, sys.path)),
        # No engine does linear algebra, so NumPy need not start a thread for every core.
        "OPENBLAS_NUM_THREADS": "1",
    }
    return subprocess.Popen(
        [*child_command(module), *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=errors,
        env=environment,
        **detached,
    )


def take_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """In a child: the pipes from and to the parent, moved off the standard streams.

    There a stray `print` would garble them, and on Windows a thread that waits on standard input
    blocks the loading of libraries.
    """
    from_parent, to_parent = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return from_parent, to_parent
