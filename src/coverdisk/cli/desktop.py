"""`coverdisk desktop`: menu entries for the current user, to the freedesktop.org standard."""

from __future__ import annotations

import argparse
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from coverdisk import paths
from coverdisk.cli.arguments import Commands
from coverdisk.errors import MachineError
from coverdisk.installation import main_command
from coverdisk.storage.names import printable

# For each entry's file: its name in the menu, its comment, and the arguments that it runs.
_ENTRIES = {
    "coverdisk": ("Coverdisk", "Play Hexx or Cracker", ""),
    "coverdisk-hexx": ("Hexx", "Take over a board of hexagons", "hexx"),
    "coverdisk-cracker": ("Cracker", "Break a code of coloured marbles", "cracker"),
}


def add_desktop(commands: Commands) -> None:
    summary = "add the games to your desktop's menu, or take them out"
    parser = commands.add_parser("desktop", help=summary, description=f"{summary.capitalize()}.")
    actions = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    actions.add_parser("install", help="add the menu entries").set_defaults(run=_install)
    actions.add_parser("uninstall", help="remove them").set_defaults(run=_uninstall)


def menu_entries(command: Sequence[str], icon: str) -> dict[str, bytes]:
    """The text of each entry, by its file's stem. `command` is what stands for `coverdisk`."""
    program = re.sub(r'(["`$\\])', r"\\\1", command[0]).replace("%", "%%")
    return {
        stem: _entry(name, comment, " ".join([f'"{program}"', *command[1:], arguments]), icon)
        for stem, (name, comment, arguments) in _ENTRIES.items()
    }


def _install(_: argparse.Namespace) -> None:
    from coverdisk.storage.atomic import write_atomically

    write_atomically(_icon_file(), _read_icon(), make_folder=True)
    for stem, entry in menu_entries(main_command(), str(_icon_file())).items():
        write_atomically(_entry_file(stem), entry, make_folder=True)
        print(f"Added {printable(_entry_file(stem))}")


def _uninstall(_: argparse.Namespace) -> None:
    from coverdisk.storage.atomic import remove

    installed = list(filter(os.path.lexists, [*map(_entry_file, _ENTRIES), _icon_file()]))
    for path in installed:
        remove(path)
        print(f"Removed {printable(path)}")
    if not installed:
        print("There were no menu entries to remove.")


def _shared_folder() -> Path:
    if sys.platform in ("win32", "darwin"):
        raise MachineError(
            "menu entries are for Linux desktops. Here, make a shortcut to the coverdisk command."
        )
    chosen = Path(os.environ.get("XDG_DATA_HOME", ""))
    try:
        return chosen if chosen.is_absolute() else Path.home() / ".local" / "share"
    except RuntimeError:
        raise MachineError("The home folder cannot be found. Set HOME to its path.") from None


def _entry_file(stem: str) -> Path:
    return _shared_folder() / "applications" / f"{stem}.desktop"


def _icon_file() -> Path:
    return _shared_folder() / "icons" / "hicolor" / "256x256" / "apps" / "coverdisk.png"


def _read_icon() -> bytes:
    icon = paths.DATA / "icon.png"
    try:
        return icon.read_bytes()
    except OSError as error:
        raise MachineError(
            f"The data file {icon} cannot be read ({error.strerror}). Install Coverdisk again."
        ) from error


def _entry(name: str, comment: str, command: str, icon: str) -> bytes:
    values = {
        "Type": "Application",
        "Name": name,
        "Comment": comment,
        "Exec": command.rstrip(),
        "Icon": icon,
        "Terminal": "false",
        "Categories": "Game;BoardGame;LogicGame;",
    }
    lines = [f"{key}={_escaped(value)}" for key, value in values.items()]
    return os.fsencode("\n".join(["[Desktop Entry]", *lines, ""]))


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace("\n", "\\n")
