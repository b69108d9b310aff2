"""The list of unfinished games, to resume or delete."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from coverdisk.client import destinations as to
from coverdisk.client.unfinished import delete_unfinished, deletion_warning, unfinished_entry
from coverdisk.client.wording import sentence
from coverdisk.errors import BadInputError, MachineError
from coverdisk.storage.autosave import StoredGame
from coverdisk.terminal.host import Host
from coverdisk.terminal.kit.dialogs import Menu
from coverdisk.terminal.kit.page import Command

_WIDTH = 72


def unfinished_menu(host: Host, games: Sequence[StoredGame]) -> Menu:
    rows = [
        Command(str(unfinished_entry(game, date.today())), partial(_choose, host, game))
        for game in games
    ]
    return Menu("Unfinished games", rows, width=_WIDTH)


def _choose(host: Host, game: StoredGame) -> None:
    def delete() -> None:
        try:
            delete_unfinished(game, host.context.notify)
        except (BadInputError, MachineError) as error:
            host.context.notify(sentence(str(error)))
        host.go(to.Launcher())

    def ask_first() -> None:
        answers = Command("Keep it", lambda: None), Command("Delete", delete)
        host.open_dialog(Menu("Delete this game?", answers, deletion_warning(game)))

    entry = unfinished_entry(game, date.today())
    choices = Command("Resume", partial(host.go, to.Resume(game.id))), Command("Delete…", ask_first)
    host.open_dialog(Menu(entry.title, choices, f"{entry.detail}. {entry.when}"))
