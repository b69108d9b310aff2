"""What a download's program runs: one of the game's own child processes, or else a command."""

import faulthandler
import io
import os
import runpy
import sys
from pathlib import Path

from coverdisk.__main__ import main as run_command
from coverdisk.installation import CHILD_OPTION

_CHILDREN = "coverdisk.arena.parallel", "coverdisk.engines.worker.process"
# Where Debian and Arch, Fedora, openSUSE and macOS keep the authorities that they trust.
_CERTIFICATES = (
    "/etc/ssl/certs/ca-certificates.crt",
    "/etc/pki/tls/certs/ca-bundle.crt",
    "/etc/ssl/ca-bundle.pem",
    "/etc/ssl/cert.pem",
)
_ERROR_ICON = 0x10


def main() -> int:
    _hide_our_libraries_from_other_programs()
    match sys.argv[1:]:
        case [option, module, *_] if option == CHILD_OPTION and module in _CHILDREN:
            del sys.argv[1:3]
            faulthandler.enable()
            runpy.run_module(module, run_name="__main__", alter_sys=True)
            return 0
    _trust_this_systems_certificates()
    if sys.platform == "win32" and sys.stderr is None:
        return _run_with_no_console()
    return run_command()


def _hide_our_libraries_from_other_programs() -> None:
    """A UGI engine must load the system's. This process has read its library path already."""
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
    # So a child of our own has to set itself up afresh.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def _trust_this_systems_certificates() -> None:
    """The bundled OpenSSL knows only where the system that built it keeps them."""
    if found := next((file for file in _CERTIFICATES if Path(file).exists()), None):
        os.environ.setdefault("SSL_CERT_FILE", found)


def _run_with_no_console() -> int:
    """After a double click, a failure is told in a message box, or nobody would see it."""
    import ctypes

    sys.stderr = messages = io.StringIO()
    status = run_command()
    if status and messages.getvalue():
        ctypes.windll.user32.MessageBoxW(None, messages.getvalue(), "Coverdisk", _ERROR_ICON)
    return status


if __name__ == "__main__":
    sys.exit(main())
