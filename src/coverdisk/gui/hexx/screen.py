"""A game of Hexx in the window."""

from collections.abc import Callable
from pathlib import Path

from coverdisk.client import destinations as to
from coverdisk.client.hexx.setup import Setup, remember_setup
from coverdisk.client.hexx.standing import facts_of, seats_at
from coverdisk.client.hexx.table import Table
from coverdisk.client.keeper import Keeper
from coverdisk.gui.file_dialogs import GameFile
from coverdisk.gui.hexx import standing
from coverdisk.gui.hexx.layout import areas_of, upright_areas_of
from coverdisk.gui.hexx.move_list import MoveList
from coverdisk.gui.hexx.play_board import BOARD_KEYS, PlayBoard
from coverdisk.gui.hexx.scoreboard import COMPACT_HEIGHT, Scoreboard
from coverdisk.gui.hexx.sounds import sound_move
from coverdisk.gui.host import Host
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Button, Style
from coverdisk.gui.kit.labels import Label, MessageBox
from coverdisk.gui.kit.sheets import Answer, Question
from coverdisk.gui.kit.text import CENTRE, SMALL
from coverdisk.gui.learning.commands import help_commands
from coverdisk.gui.menus import Command, Keys, MenuId, Menus
from coverdisk.gui.screen import GAP, Screen
from coverdisk.hexx import Event
from coverdisk.storage.hexx_games import SavedHexx


class HexxScreen(Screen):
    title = "Hexx"
    game = "hexx"
    keys = BOARD_KEYS
    practice = False
    """Whether the game leaves no trace: no autosave, no record, no remembered set-up."""

    def __init__(
        self,
        host: Host,
        saved: SavedHexx,
        *,
        path: Path | None = None,
        keeper: Keeper | None = None,
    ) -> None:
        super().__init__(host)
        self._keeper = None if self.practice else keeper or Keeper(self.context, "hexx")
        self.board = PlayBoard(self, self.context.settings)
        self._message = MessageBox(self)
        self._scores = Scoreboard(self)
        self._facts = Label(self, size=SMALL, soft=True, align=CENTRE)
        self._moves = MoveList(self, lambda number: self.table.show(number))
        self._steps = [
            Button(self, text, run, icon=icon, icon_only=True)
            for text, icon, run in (
                ("Undo", "undo", lambda: self.table.undo()),
                ("Look back a move", "back", lambda: self._step(-1)),
                ("Look on a move", "forward", lambda: self._step(1)),
                ("Redo", "redo", lambda: self.table.redo()),
            )
        ]
        self._offer = Button(self, "Hint", lambda: self._best_offer().run())
        self._set_up = Button(self, "Set-up", self._show_setup, icon="sliders")
        self._new = Button(self, "NEW!", self._ask_for_new_game, style=Style.GADGET)
        self._quit = Button(self, "QUIT", self._ask_to_quit, style=Style.GADGET)
        self._editor = Button(self, "EDITOR", self._open_editor, style=Style.GADGET)

        self.board.move_chosen.connect(lambda move: self.table.play(move))
        self.board.said.connect(self._message.say)
        host.compiling_changed.connect(self._show_facts)
        self._seat(saved, path)

    def _seat(self, saved: SavedHexx, path: Path | None = None) -> None:
        self.table = Table(self.context, saved, self._keeper, self._show)
        self._file = GameFile(self.host, "hexx", lambda: self.table.saved, path)
        self._show(())
        self.rearrange()

    def menus(self) -> Menus:
        def can_resign() -> bool:
            return bool(self.table.people) and not self.table.over

        return {
            MenuId.GAME: [
                Command("New game", self._ask_for_new_game, Keys.New),
                Command("Set-up…", self._show_setup, "Ctrl+Shift+N"),
                Command("Board editor", self._open_editor, "Ctrl+E"),
                Command("Abandon the game", self._ask_to_quit),
                self._review,
                None,
                Command("Save", lambda: self._file.save(), Keys.Save),
                Command("Save as…", lambda: self._file.save_as(), "Ctrl+Shift+S"),
            ],
            MenuId.MOVE: [
                Command("Undo", lambda: self.table.undo(), Keys.Undo),
                Command("Redo", lambda: self.table.redo(), "Ctrl+Shift+Z; Ctrl+Y"),
                None,
                Command("Look at the start", lambda: self.table.show(0), "Ctrl+Up"),
                Command("Look back a move", lambda: self._step(-1), "Ctrl+Left"),
                Command("Look on a move", lambda: self._step(1), "Ctrl+Right"),
                Command(
                    "Look at the end", lambda: self.table.show(self.table.line.last), "Ctrl+Down"
                ),
                Command(
                    "Play on from here",
                    lambda: self.table.play_on(),
                    available=lambda: self.table.line.browsing,
                ),
                None,
                self._hint,
                self._play_out,
                Command("Resign…", self._ask_to_resign, available=can_resign),
            ],
            MenuId.HELP: [
                Command("How to play Hexx", self._show_rules, "F1"),
                *help_commands(self.host, "hexx"),
            ],
        }

    @property
    def _hint(self) -> Command:
        return Command("Hint", lambda: self.table.ask_for_hint(), "Ctrl+T")

    @property
    def _play_out(self) -> Command:
        return Command("Play out…", self._ask_to_play_out, available=lambda: self.table.live)

    @property
    def _review(self) -> Command:
        return Command(
            "Review",
            lambda: self.host.go(to.Review(self.table.saved)),
            "Ctrl+R",
            lambda: self.table.over and self.table.line.played > 0,
        )

    def _best_offer(self) -> Command:
        """What the button beside Set-up does: whatever is most likely to be wanted now."""
        if self.table.line.browsing or self.table.playing_out:
            text = "Stop" if self.table.playing_out else "Catch up"
            return Command(text, lambda: self.table.show(self.table.line.played))
        if self._review.available():
            return self._review
        if self.table.looks_decided:
            return self._play_out
        if not self.table.people:
            return Command("Pause", lambda: self._step(-1))
        return self._hint

    def enter(self) -> None:
        self.board.put_cursor()
        # Not at once: a new game is entered, and then covered by the About notice.
        self._waiting = self.context.later(0, self.table.start)

    def cover(self) -> None:
        self._waiting.cancel()
        self.table.pause()

    def leave(self) -> None:
        self.cover()
        if self._keeper:
            self._keeper.close()

    def _show(self, events: tuple[Event, ...]) -> None:
        table = self.table
        extras = standing.highlights_of(table)
        self.board.present(table.game, events, refusal=table.refusal, extras=extras)
        self._scores.present(table.game.position, seats_at(table))
        self._moves.present(table.line.games, table.line.shown)
        self._message.say(table.message, result=not table.live and not table.abandoned)
        self._offer.kind = Style.PRIMARY if table.over and not table.abandoned else Style.PLAIN
        self._offer.relabel(self._best_offer().text)
        line = table.line
        useful = table.can_undo, line.shown > 0, line.shown < line.last, table.can_redo
        for button, has_use in zip(self._steps, useful, strict=True):
            button.set_dimmed(not has_use or table.abandoned)
        self._show_facts()
        if not table.playing_out:
            sound_move(self.host.speaker, events, table.people)

    def _show_facts(self) -> None:
        self._facts.setText(facts_of(self.table, compiling=self.context.engines.compiling))

    def _step(self, moves: int) -> None:
        self.table.show(self.table.line.shown + moves)

    def _confirm(self, title: str, text: str, answer: str, run: Callable[[], None]) -> None:
        """Ask first, if there is an unfinished game to lose."""
        if self.table.in_progress:
            answers = Answer("Keep playing"), Answer(answer, run, destroys=True)
            self.host.open_sheet(Question(title, text, *answers))
        else:
            run()

    @property
    def _forfeit_note(self) -> str:
        return " It will count as a loss." if self.table.at_stake else ""

    def _ask_for_new_game(self, setup: Setup | None = None) -> None:
        def start() -> None:
            if setup and not self.practice:
                remember_setup(self.context, setup)
            self.table.abandon()
            self._seat((setup or Setup.of(self.table.saved)).new_game())
            self.enter()

        text = "This game is not finished, and will be dropped." + self._forfeit_note
        self._confirm("Start a new game?", text, "New game", start)

    def _ask_to_quit(self) -> None:
        if self.table.over:
            self._message.say("There is no game in progress. NEW! starts one.")
            return
        text = "This game is not finished. Its board will stay in view, frozen."
        self._confirm(
            "Abandon this game?", text + self._forfeit_note, "Abandon", self.table.abandon
        )

    def _ask_to_resign(self) -> None:
        self._confirm("Resign?", "Your opponent will win.", "Resign", self.table.resign)

    def _ask_to_play_out(self) -> None:
        text = (
            "The computer will finish the game for both sides, at speed. "
            "Unless the result is already clear, the game will count as assisted."
        )
        self._confirm("Play it out?", text, "Play out", self.table.play_out)

    def _show_setup(self) -> None:
        from coverdisk.gui.hexx.setup_sheet import show_setup

        show_setup(self.host, Setup.of(self.table.saved), self._ask_for_new_game)

    def _open_editor(self) -> None:
        self.host.go(to.Editor(Setup.of(self.table.saved)))

    def _show_rules(self) -> None:
        from coverdisk.gui.hexx.help import rules_sheet

        self.host.open_sheet(rules_sheet())

    def arrange(self, box: Box) -> None:
        cells = self.table.game.position.cells
        areas = upright_areas_of(box, cells) or areas_of(box, cells)
        areas.board.place(self.board)
        areas.message.place(self._message)
        right = areas.right
        scores = areas.left or right.cut_top(COMPACT_HEIGHT + 36, gap=2)
        scores.cut_bottom(32, gap=4).place(self._facts)
        scores.place(self._scores)
        right.cut_bottom(32, gap=6).place(self._editor)
        right.cut_bottom(32, gap=GAP + 2).place_across(self._new, self._quit)
        right.cut_bottom(28, gap=6).place_across(self._offer, self._set_up)
        right.cut_bottom(26, gap=6).place_across(*self._steps)
        right.place(self._moves)
