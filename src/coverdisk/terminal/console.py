"""The standard streams, which may be closed, full, or in an encoding that lacks a character."""

import io
import os
import sys
from contextlib import suppress

from coverdisk.storage.names import printable


def prepare_streams() -> None:
    # A stream is None when it is closed, or when Windows starts the program from an icon.
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
    # Windows would write to a pipe or a file in an old code page, which lacks most letters.
    encoding = "utf-8" if sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ else None
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def complain(message: object) -> None:
    """Print a message on standard error, with any control code escaped."""
    with suppress(OSError):
        print("coverdisk:", *map(printable, str(message).split("\n")), file=sys.stderr, flush=True)


def drop_unwritten_output() -> None:
    """Discard output that cannot be written, or Python would report it again at exit."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
