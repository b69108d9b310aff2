"""Finds out whether a window can open, since Qt's own answer is to abort the process."""

import os
import sys
from collections import deque
from pathlib import Path

from coverdisk.errors import MachineError

_DISPLAY_VARIABLES = {"wayland": "WAYLAND_DISPLAY", "xcb": "DISPLAY"}
_OR_TERMINAL = "To play without a window, add --terminal."


def has_display() -> bool:
    if sys.platform in ("win32", "darwin"):
        return True
    # Many people set QT_QPA_PLATFORM in their profile, and so have it over ssh too.
    needed = (_DISPLAY_VARIABLES.get(platform) for platform in _platforms())
    return any(variable is None or os.environ.get(variable) for variable in needed)


def check_toolkit() -> None:
    """Raise `MachineError` if Qt or a library of its own is missing."""
    try:
        from PySide6 import QtWidgets  # noqa: F401
    except ModuleNotFoundError as error:
        raise MachineError(
            f"The window needs the library PySide6, which is not installed ({error}). "
            f"Run: {sys.executable} -m pip install PySide6-Essentials. {_OR_TERMINAL}"
        ) from error
    except ImportError as error:
        raise _cannot_load(str(error)) from error


def guard_against_abort() -> None:
    """Keep Qt's messages off standard error, and turn a fatal one into a message and status 1."""
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler

    remarks: deque[str] = deque(maxlen=20)

    def handle(kind: QtMsgType, _: object, text: str) -> None:
        remarks.append(text)
        if kind is QtMsgType.QtFatalMsg:
            try:
                print(f"coverdisk: {_explain_fatal(list(remarks))}", file=sys.stderr, flush=True)
            finally:
                os._exit(1)  # Qt aborts as soon as this returns, and no exception can cross it.
        if os.environ.get("COVERDISK_DEBUG"):
            print(f"Qt: {text}", file=sys.stderr)

    qInstallMessageHandler(handle)


def _platforms() -> list[str]:
    """The platform plugins that Qt would try."""
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return [name.partition(":")[0].lower() for name in chosen.split(";")]
    return [platform for platform, name in _DISPLAY_VARIABLES.items() if os.environ.get(name)]


def _plugin_failure() -> str:
    """Why no platform plugin loads on Linux, or nothing if one does."""
    from PySide6.QtCore import QLibrary, QLibraryInfo

    folder = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms")
    failure = ""
    for platform in _platforms():
        # Older releases of Qt call the Wayland plugin libqwayland-generic.
        for file in sorted(folder.glob(f"libq{platform}*.so")):
            plugin = QLibrary(str(file))
            if plugin.load():
                return ""
            failure = plugin.errorString()
    return failure


def _cannot_load(failure: str) -> MachineError:
    from coverdisk.system_packages import how_to_install, missing_libraries

    if sys.platform == "linux" and (missing := missing_libraries(_platforms())):
        return MachineError(
            f"The window needs system libraries that are missing: {', '.join(missing)}. "
            f"{_OR_TERMINAL} {how_to_install(missing.values())}"
        )
    return MachineError(
        f"The library PySide6 cannot be loaded ({failure}). Install any library named there, "
        f"or install Coverdisk again. {_OR_TERMINAL}"
    )


def _explain_fatal(remarks: list[str]) -> str:
    if "platform plugin" in remarks[-1]:
        if failure := _plugin_failure():
            return str(_cannot_load(failure))
        names = (*_DISPLAY_VARIABLES.values(), "QT_QPA_PLATFORM")
        chosen = ", ".join(f"{name}={os.environ[name]!r}" for name in names if os.environ.get(name))
        return (
            f"No window can open: the display did not answer ({chosen or 'the usual one'}). "
            f"Start Coverdisk from a running desktop, or correct that setting. {_OR_TERMINAL}"
        )
    from coverdisk.storage.crash_log import report_crash

    return report_crash(RuntimeError("Qt gave up:\n" + "\n".join(remarks)))
