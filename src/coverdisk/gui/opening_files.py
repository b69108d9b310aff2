"""Opens a saved game or a board from a file."""

from pathlib import Path

from coverdisk.gui.host import Host


def ask_to_open(host: Host) -> None:
    host.choose_file("Open a game or a board", lambda path: open_file(host, path))


def open_file(host: Host, path: Path) -> None:
    """The file is read whole first, so a bad one leaves the game in progress as it was."""
    from coverdisk.client.opening import destination_of

    with host.explaining("Not opened"):
        host.go(destination_of(path))
