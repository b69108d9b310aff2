"""What the screens of both games share: they follow a client, and offer its actions."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from coverdisk.client import actions
from coverdisk.client import destinations as to
from coverdisk.client.actions import Action, Change, Place, Share
from coverdisk.client.base import Client
from coverdisk.gui.host import Host
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.sheets import Question, Sheet
from coverdisk.gui.learning.commands import help_commands
from coverdisk.gui.menus import Command, Items, Keys, MenuId, Menus
from coverdisk.gui.online_bar import BAR_HEIGHT, OnlineBar
from coverdisk.gui.screen import MARGIN, Screen

ClientT = TypeVar("ClientT", bound=Client[Any, Any])


class ClientScreen(Screen):
    """With a `show_change` of its own, this is a `FrontEnd`."""

    _link_sheet: Sheet | None = None

    def ask(self, question: actions.Question) -> None:
        self.host.open_sheet(Question(question.title, question.text, *question.answers))

    def copy_text(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)

    def show_link(self, shares: Sequence[Share]) -> None:
        from coverdisk.gui.link_sheet import LinkSheet

        self._link_sheet = sheet = LinkSheet(shares)
        sheet.destroyed.connect(lambda: setattr(self, "_link_sheet", None))
        self.host.open_sheet(sheet)

    def hide_link(self) -> None:
        if self._link_sheet:
            self._link_sheet.dismiss()

    def go_back(self) -> None:
        self.host.go_back_or_exit()


class GameScreen(ClientScreen, Generic[ClientT]):
    """Subclasses make their widgets, and then call `show_change`."""

    def __init__(self, host: Host, client: ClientT) -> None:
        super().__init__(host)
        self.client = client
        self.offered: dict[str, Action] = {}
        self._bar = OnlineBar(self, client.perform)
        client.attach(self)
        self.review = Command(
            "Review",
            lambda: host.go(to.Review(client.saved())),
            "Ctrl+R",
            lambda: client.can_review,
        )

    def present(self, change: Change) -> None:
        """Draw the client's scene and `offered` actions."""
        raise NotImplementedError

    def show_setup(self) -> None:
        raise NotImplementedError

    def show_rules(self) -> None:
        raise NotImplementedError

    def own_commands(self) -> Items:
        """For the Game menu: those that open this game's other screens."""
        return []

    def show_change(self, change: Change) -> None:
        before, self.offered = self._in_menus(), {each.id: each for each in self.client.actions()}
        if [(a.id, a.label) for a in before] != [(a.id, a.label) for a in self._in_menus()]:
            self.menus_changed.emit()
        online = self.client.online
        self._bar.setVisible(bool(online))
        if online:
            self._bar.present(online.presence, self.offered.values())
            if change is Change.MOVE:
                QApplication.alert(self.window())  # It does nothing to a window that is in use.
        self.present(change)
        if change is Change.NEW_GAME:
            self.rearrange()

    def below_bar(self, box: Box) -> Box:
        """Place the strip of a game on a server, and return the room that is left."""
        if self.client.online:
            box.cut_top(BAR_HEIGHT + 4).inset(MARGIN, 0).cut_bottom(BAR_HEIGHT).place(self._bar)
        return box

    def performing(self, action_id: str) -> Callable[[], None]:
        return partial(self.client.perform, action_id)

    def is_enabled(self, action_id: str) -> bool:
        return action_id in self.offered and self.offered[action_id].enabled

    def command_for(self, action: Action) -> Command:
        available = partial(self.is_enabled, action.id)
        return Command(
            action.label, self.performing(action.id), action.keys, available, explains=True
        )

    def menus(self) -> Menus:
        listed = self._in_menus()
        return {
            MenuId.GAME: [
                *(self.command_for(each) for each in listed if each.place is Place.GAME),
                None,
                Command("Set-up…", self.show_setup, "Ctrl+Shift+N"),
                *self.own_commands(),
                self.review,
                None,
                Command("Save", self._save, Keys.Save),
                Command("Save as…", self._save_as, "Ctrl+Shift+S"),
            ],
            MenuId.MOVE: [
                self.command_for(each) for each in listed if each.place is not Place.GAME
            ],
            MenuId.HELP: [
                Command(f"How to play {self.client.game.title()}", self.show_rules, "F1"),
                *help_commands(self.host, self.client.game),
            ],
        }

    def _in_menus(self) -> list[Action]:
        """An action on a button is in a menu too if it has a shortcut, which must be heard."""
        listed = Place.GAME, Place.MOVE
        return [each for each in self.offered.values() if each.place in listed or each.keys]

    def enter(self) -> None:
        # Not at once, since the screen may be covered straight away, as by the About notice.
        self._starting = self.context.later(0, self.client.start)
        self.show_change(Change.MESSAGE)

    def cover(self) -> None:
        self._starting.cancel()
        self.client.pause()

    def confirm_leaving(self, leave: Callable[[], None]) -> None:
        self.client.confirm_leaving(leave)

    def leave(self) -> None:
        self._starting.cancel()
        self.client.close()

    def _save(self) -> None:
        if not self.client.path:
            self._save_as()
            return
        with self.host.explaining("Not saved"):
            self._write(self.client.path)

    def _save_as(self) -> None:
        name = self.client.path.name if self.client.path else f"{self.client.game}.json"
        self.host.choose_file("Save the game", self._write, save_as=name)

    def _write(self, path: Path) -> None:
        self.host.notify(self.client.save(path))
