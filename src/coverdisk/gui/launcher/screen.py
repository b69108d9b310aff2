"""The launcher."""

from PySide6.QtGui import QPainter

from coverdisk.client import destinations as to
from coverdisk.client.hexx.setup import last_setup
from coverdisk.client.unfinished import unfinished_games
from coverdisk.client.wording import INDEPENDENCE
from coverdisk.gui.host import Host
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Button, Style
from coverdisk.gui.kit.labels import Heading, Label
from coverdisk.gui.kit.panel import Picture
from coverdisk.gui.kit.surfaces import placed
from coverdisk.gui.kit.text import CENTRE, SMALL
from coverdisk.gui.launcher.card import GameCard
from coverdisk.gui.launcher.cracker_card import CrackerCard
from coverdisk.gui.launcher.hexx_card import HexxCard
from coverdisk.gui.launcher.logo import draw_disk
from coverdisk.gui.menus import Command, MenuId, Menus
from coverdisk.gui.opening_files import ask_to_open
from coverdisk.gui.screen import MARGIN, Screen
from coverdisk.storage.autosave import StoredGame


class LauncherScreen(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._logo = Picture(self, _draw_logo, "A floppy disk")
        self._name = Heading(self, "Coverdisk", size=26)
        self._cards: list[GameCard] = [HexxCard(self, host), CrackerCard(self, host)]
        self._unfinished: list[StoredGame] = []
        self._list_link = Button(self, "", self._show_unfinished, style=Style.QUIET)
        self._links = [
            self._list_link,
            Button(self, "Records", lambda: host.go(to.Records()), style=Style.QUIET),
            Button(self, "Open…", lambda: ask_to_open(host), style=Style.QUIET),
            Button(self, "Settings", self._show_settings, style=Style.QUIET),
        ]
        self._footnote = Label(self, INDEPENDENCE, size=SMALL, soft=True, align=CENTRE)

    def menus(self) -> Menus:
        def any_games() -> bool:
            return bool(self._unfinished)

        return {
            MenuId.GAME: [
                Command("Unfinished games…", self._show_unfinished, "Ctrl+U", any_games),
                Command("Hexx study board", self._study, "Ctrl+Shift+A"),
            ]
        }

    def _study(self) -> None:
        from coverdisk.client.hexx.study_source import StudySource

        board = last_setup(self.context.settings).board
        self.host.go(to.Study(StudySource.of_board(self.context, board)))

    def enter(self) -> None:
        self._unfinished = unfinished_games(self.host.notify)
        self._list_link.relabel(f"Unfinished: {len(self._unfinished):,}")
        self._list_link.setVisible(bool(self._unfinished))
        for card in self._cards:
            card.present(self._unfinished)
        self.rearrange()
        self._cards[0].main_button.setFocus()

    def _show_unfinished(self) -> None:
        from coverdisk.gui.launcher.unfinished_sheet import UnfinishedSheet

        self.host.open_sheet(UnfinishedSheet(self.host, self._unfinished))

    def _show_settings(self) -> None:
        from coverdisk.gui.settings_sheet import SettingsSheet

        self.host.open_sheet(SettingsSheet(self.host))

    def arrange(self, box: Box) -> None:
        box = box.inset(MARGIN + 4, MARGIN).centred(980, 760)
        header = box.cut_top(40, gap=10)
        header.cut_left(40, gap=12).place(self._logo)
        for link in reversed([each for each in self._links if not each.isHidden()]):
            header.cut_right(link.natural_width() - 8, gap=4).inset(0, 5).place(link)
        header.cut_right(12)
        header.place(self._name)
        box.cut_bottom(16, gap=6).place(self._footnote)
        for card, column in zip(self._cards, box.columns(2, gap=14), strict=False):
            column.place(card)


def _draw_logo(painter: QPainter, box: Box) -> None:
    with placed(painter, box.centre, box.height / 2):
        draw_disk(painter)
