"""Writes a log of an unexpected error."""

import os
import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from coverdisk import __version__, paths
from coverdisk.errors import MachineError
from coverdisk.storage.atomic import write_atomically
from coverdisk.storage.names import printable

LOGS_KEPT = 20


def write_crash_log(error: BaseException) -> Path:
    """Return where the log is. Raises `MachineError` only if even the temporary folder fails."""
    name = f"coverdisk-{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(2).hex()}.log"
    text = (
        f"Coverdisk {__version__}, Python {platform.python_version()}, {platform.platform()}\n"
        f"Arguments: {sys.argv[1:]}\n\n{''.join(traceback.format_exception(error))}"
    ).encode(errors="backslashreplace")
    try:
        path = paths.log_folder() / name
        write_atomically(path, text, make_folder=True)
    except MachineError as failure:
        try:
            path = Path(tempfile.gettempdir()) / name
        except OSError:
            raise failure from None
        write_atomically(path, text)
    else:
        with suppress(OSError):
            others = set(path.parent.glob("coverdisk-*.log")) - {path}
            for old in sorted(others, reverse=True)[LOGS_KEPT - 1 :]:
                old.unlink()
    return path


def report_crash(error: BaseException) -> str:
    """Write the log, and return what to tell the player."""
    try:
        where = f"The details are in {printable(write_crash_log(error))}"
    except MachineError as failure:
        where = f"The details are lost. {failure}"
    return f"Sorry, something unexpected went wrong ({type(error).__name__}). {where}"
