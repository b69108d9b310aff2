"""The records in the window."""

from dataclasses import replace
from datetime import date
from pathlib import Path

from coverdisk.client import destinations as to
from coverdisk.client.cracker.habit import daily_streak
from coverdisk.client.hexx.setup import PERSON, last_setup, remember_setup
from coverdisk.client.records.duels import duel_tally
from coverdisk.client.records.export import export_records
from coverdisk.client.records.figures import Figure, figures_of, games_of
from coverdisk.client.records.ladder import suggest_level
from coverdisk.client.records.rating import rating_history
from coverdisk.client.wording import counted
from coverdisk.errors import MachineError
from coverdisk.gui.host import Host
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Button, Style, Switch
from coverdisk.gui.kit.inputs import Choice
from coverdisk.gui.kit.labels import Heading, announce
from coverdisk.gui.kit.sheets import Answer, Question
from coverdisk.gui.menus import Command, MenuId, Menus
from coverdisk.gui.records.history import History
from coverdisk.gui.records.progress import CrackerProgress, Duels, Figures, HexxProgress
from coverdisk.gui.screen import GAP, MARGIN, Screen
from coverdisk.storage.names import printable
from coverdisk.storage.record_facts import Record
from coverdisk.storage.records import Records

_KEYS = {"Up, Down, Home, End": "Choose a finished game", "Enter": "Open it"}
_GAMES = {"hexx": "Hexx", "cracker": "Cracker"}
_PLACEHOLDERS = {
    False: "No games yet. Each one that you finish is kept here, to open again and review.",
    True: "Games with a hint or an undo are kept here, apart from the rest. You have none.",
}
_ONLY_ASSISTED = "Every game so far had some help. Switch on Assisted games to see them."


class RecordsScreen(Screen):
    title = "Records"
    keys = _KEYS

    def __init__(self, host: Host, game: str | None) -> None:
        """With no game, it opens on the one last played."""
        super().__init__(host)
        self._store = Records(self.context.notify)
        self._read()
        game = game or (self._records[-1].game if self._records else "hexx")

        self._heading = Heading(self, "Records", size=17)
        self._game = Choice(self, "Game", _GAMES, game, self._switch)
        self._assisted = Switch(self, "Assisted games", False, self._switch)
        self._export = Button(self, "Export…", self._choose_export, style=Style.QUIET)
        self._reset = Button(self, "Reset…", self._ask_to_reset, style=Style.QUIET)
        self._figures = Figures(self)
        self._duels = Duels(self)
        self._hexx = HexxProgress(self, self._play_level)
        self._cracker = CrackerProgress(self, lambda: self.host.go(to.NewCracker()))
        self._history = History(self, {"Open": self._open, "Review": self._review})
        self._show()

    def menus(self) -> Menus:
        def any_games() -> bool:
            return bool(self._records)

        return {
            MenuId.GAME: [
                Command("Export the records…", self._choose_export, "Ctrl+E", any_games),
                Command("Reset the records…", self._ask_to_reset, available=any_games),
                None,
            ]
        }

    def enter(self) -> None:
        progress = self._hexx if self._game.value == "hexx" else self._cracker
        (self._history.games if self._history.games.chosen else progress.play).setFocus()
        self._announce()

    def _read(self) -> None:
        try:
            self._records, self._error = self._store.all(), ""
        except MachineError as error:
            self._records, self._error = [], str(error)

    def _switch(self, _: object) -> None:
        self._show()
        self._announce()

    def _announce(self) -> None:
        which = (
            f"{_GAMES[self._game.value]}, {'assisted' if self._assisted.isChecked() else 'unaided'}"
        )
        announce(self, self._error or f"{which}: {self._figures.accessibleName()}")

    def _show(self) -> None:
        game, assisted = self._game.value, self._assisted.isChecked()
        games = games_of(self._records, game, assisted=assisted)
        figures = figures_of(games, game)
        self._hexx.setVisible(game == "hexx")
        self._cracker.setVisible(game == "cracker")
        if game == "hexx":
            unaided = games_of(self._records, game, assisted=False) if assisted else games
            ratings = rating_history(unaided)
            self._hexx.present(games, suggest_level(unaided), ratings)
            figures.append(Figure(str(ratings[-1]), "rating"))
        else:
            self._cracker.present(games)
            figures.append(Figure(str(daily_streak(self._records, date.today())), "daily streak"))
        self._figures.present(figures)
        self._duels.present(duel_tally(games))
        only_assisted = not assisted and games_of(self._records, game, assisted=True)
        placeholder = _ONLY_ASSISTED if only_assisted else _PLACEHOLDERS[assisted]
        self._history.present(games, self._error or placeholder)
        self._export.setEnabled(bool(self._records))
        self._reset.setEnabled(bool(self._records))
        self.rearrange()

    def _play_level(self, level: int) -> None:
        last = last_setup(self.context.settings)
        setup = replace(last.between_people(), blue=replace(PERSON, level=level))
        remember_setup(self.context, setup)
        self.host.go(to.NewHexx(setup))

    def _open(self, record: Record) -> None:
        with self.host.explaining("Not opened"):
            self.host.go(to.OpenSaved(self._store.saved(record.id)))

    def _review(self, record: Record) -> None:
        with self.host.explaining("Not reviewed"):
            self.host.go(to.Review(self._store.saved(record.id)))

    def _choose_export(self) -> None:
        def export(path: Path) -> None:
            games = counted(export_records(self._store, path), "game")
            self.host.notify(f"Exported {games} as {printable(path.name)}.")

        self.host.choose_file("Export the records", export, save_as="coverdisk-records.csv")

    def _ask_to_reset(self) -> None:
        def reset() -> None:
            with self.host.explaining("Not reset"):
                self._store.reset()
                self._read()
                self._show()
                self.enter()

        text = (
            f"This forgets {counted(len(self._records), 'game')} of Hexx and Cracker, with every "
            "streak, and cannot be undone. Export first if you want a copy."
        )
        answers = Answer("Reset", reset), Answer("Keep them")
        self.host.open_sheet(Question("Reset the records?", text, *answers))

    def arrange(self, box: Box) -> None:
        box = box.inset(MARGIN).centred(1000, 700)
        header = box.cut_top(30, GAP + 2)
        header.cut_left(112, GAP + 4).inset(2, 0).place(self._heading)
        header.cut_right(146, GAP).place_across(self._export, self._reset, gap=2)
        header.cut_right(154, GAP).place(self._assisted)
        header.cut_left(min(240, header.width - 14)).inset(0, 1).place(self._game)
        box.cut_top(max(62, 0.15 * box.height), GAP).place(self._figures)
        box.cut_right(0.42 * box.width, GAP).place(self._history)
        if not self._duels.isHidden():
            box.cut_top(50, GAP).place(self._duels)
        box.place(self._hexx)
        box.place(self._cracker)
