"""The menu commands that open a game's tutorial and its puzzles."""

from functools import partial

from coverdisk.client import destinations as to
from coverdisk.gui.host import Host
from coverdisk.gui.menus import Command


def help_commands(
    host: Host, game: to.GameName, then: to.NewCracker | None = None
) -> list[Command]:
    """The tutorial ends at `then`, or else back at the screen that offers it."""
    return [
        Command("Tutorial", partial(host.go, to.Tutorial(game, then or to.Back()))),
        Command("Puzzles", partial(host.go, to.Puzzles(game))),
    ]
