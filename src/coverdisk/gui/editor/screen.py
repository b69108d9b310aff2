"""The editor in the window. The game that it was opened from waits underneath."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QPainter

from coverdisk.client import destinations as to
from coverdisk.client.hexx.brushwork import Symmetry
from coverdisk.client.hexx.draft import Draft
from coverdisk.client.hexx.setup import Setup, remember_setup
from coverdisk.client.hexx.words import CONTENT_NAMES
from coverdisk.gui.editor.brushes import BRUSHES, Brushes
from coverdisk.gui.editor.checklist import Checklist
from coverdisk.gui.editor.easel import EASEL_KEYS, Easel
from coverdisk.gui.editor.filing import Filing
from coverdisk.gui.editor.library import Library
from coverdisk.gui.editor.particulars import Particulars
from coverdisk.gui.hexx.layout import areas_of
from coverdisk.gui.hexx.pictures import draw_position
from coverdisk.gui.hexx.setup_sheet import show_setup
from coverdisk.gui.host import Host
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Button, Style
from coverdisk.gui.kit.inputs import Choice
from coverdisk.gui.kit.labels import Label, MessageBox
from coverdisk.gui.kit.panel import Picture
from coverdisk.gui.kit.surfaces import draw_well
from coverdisk.gui.kit.text import SMALL
from coverdisk.gui.kit.theme import look
from coverdisk.gui.menus import Command, Keys, MenuId, Menus
from coverdisk.gui.preferences import COORDINATES
from coverdisk.gui.screen import GAP, Screen
from coverdisk.gui.sound.effects import Effect
from coverdisk.storage.board_checks import board_faults


class EditorScreen(Screen):
    title = "Editor"
    keys = EASEL_KEYS

    def __init__(self, host: Host, setup: Setup) -> None:
        super().__init__(host)
        self._setup = setup
        self.draft = draft = Draft(setup.board, self._show)
        self._filing = Filing(host, draft)
        self._easel = Easel(self, draft)
        self._message = MessageBox(self)
        self._brushes = Brushes(self, draft.choose_brush)
        self._symmetry_caption = Label(self, "Symmetry", size=SMALL, soft=True)
        names = {symmetry: symmetry.value for symmetry in Symmetry}
        self._symmetry = Choice(self, "Symmetry", names, draft.symmetry, draft.choose_symmetry)
        self._tools = [
            Button(self, "Undo", draft.undo, icon="undo", icon_only=True),
            Button(self, "Redo", draft.redo, icon="redo", icon_only=True),
            Button(self, "Clear", draft.clear),
            Button(self, "Fill", draft.fill),
        ]
        self._preview = Picture(self, self._draw_preview, "The board as it will be played")
        self._particulars = Particulars(self, draft)
        self._checklist = Checklist(self)
        self._trials = [Button(self, command.text, command.run) for command in self._try_commands()]
        self._library = Button(self, "Boards", self._show_library)
        self._save = Button(self, "Save", lambda: self._filing.save())
        self._play = Button(self, "Play", self._save_and_play)

        self._particulars.name.returnPressed.connect(self._easel.put_cursor)
        self._easel.cell_clicked.connect(lambda: host.speaker.play(Effect.SELECT))
        look.changed.connect(self._show)
        self._show()

    def menus(self) -> Menus:
        draft, filing = self.draft, self._filing
        return {
            MenuId.GAME: [
                Command("New board", filing.open_blank, Keys.New),
                Command("Boards…", self._show_library, "Ctrl+B"),
                Command("Save", filing.save, Keys.Save),
                Command("Import a board…", filing.import_file, "Ctrl+I"),
                Command("Export this board…", lambda: filing.export_file(draft.board), "Ctrl+E"),
                None,
                *self._try_commands(),
                Command("Save and play", self._save_and_play, "Ctrl+P"),
                None,
            ],
            MenuId.EDIT: [
                Command("Undo", draft.undo, Keys.Undo),
                Command("Redo", draft.redo, "Ctrl+Shift+Z; Ctrl+Y"),
                None,
                Command("Copy as text", filing.copy, Keys.Copy),
                Command("Paste a board", filing.paste, Keys.Paste),
                None,
                Command("Clear", draft.clear, "Ctrl+Delete"),
                Command("Fill", draft.fill, "Ctrl+F"),
                Command("Centre the board", draft.centre, "Ctrl+K"),
            ],
            MenuId.BRUSH: [
                *(
                    Command(CONTENT_NAMES[b].capitalize(), partial(draft.choose_brush, b), str(key))
                    for key, b in enumerate(BRUSHES, start=1)
                ),
                None,
                Command("Next symmetry", self._next_symmetry, "S"),
            ],
        }

    def _try_commands(self) -> list[Command]:
        def against_computer() -> None:
            self._try(self._setup.against_computer(self.draft.board, self.context.settings))

        def between_people() -> None:
            self._try(replace(self._setup, board=self.draft.board).between_people())

        return [
            Command("Try against the computer", against_computer, "Ctrl+T"),
            Command("Try with two players", between_people, "Ctrl+Shift+T"),
        ]

    def enter(self) -> None:
        self._easel.put_cursor()

    def confirm_leaving(self, leave: Callable[[], None]) -> None:
        self._filing.settle(leave)

    def _show(self) -> None:
        draft = self.draft
        self._easel.set_coordinates(self.context.settings[COORDINATES])
        self._easel.present()
        self._brushes.mark(draft.brush)
        self._symmetry.set_value(draft.symmetry)
        self._particulars.present()
        self._checklist.present(draft.board)
        self._message.say(draft.message)
        self._preview.update()
        ready = bool(draft.kept_as) and not draft.unsaved and not board_faults(draft.board)
        for button, lit in ((self._save, draft.unsaved), (self._play, ready)):
            button.kind = Style.PRIMARY if lit else Style.PLAIN
            button.update()

    def _next_symmetry(self) -> None:
        kinds = list(Symmetry)
        self.draft.choose_symmetry(kinds[(kinds.index(self.draft.symmetry) + 1) % len(kinds)])

    def _show_library(self) -> None:
        with self.host.explaining("Cannot list the boards"):
            self.host.open_sheet(Library(self.host, self.draft, self._filing))

    def _refuses_to_play(self) -> bool:
        if faults := board_faults(self.draft.board):
            self.draft.say(f"This board cannot be played yet. {' '.join(faults)}")
            self.host.speaker.play(Effect.REFUSE)
        return bool(faults)

    def _try(self, setup: Setup) -> None:
        if not self._refuses_to_play():
            self.host.go(to.Trial(setup))

    def _save_and_play(self) -> None:
        def start(setup: Setup) -> None:
            remember_setup(self.context, setup)
            self.host.go(to.NewHexx(setup, intro=False))

        def choose_players() -> None:
            show_setup(self.host, replace(self._setup, board=self.draft.board), start)

        if not self._refuses_to_play():
            self._filing.save(choose_players)

    def arrange(self, box: Box) -> None:
        areas = areas_of(box)
        areas.board.place(self._easel)
        areas.message.place(self._message)
        right, roomy = areas.right, areas.right.height > 520
        row, gap = (30, GAP) if roomy else (26, 5)
        right.cut_bottom(row + 4, gap).place_across(self._library, self._save, self._play, gap=4)
        right.cut_bottom(2 * row + 4, gap).place_down(*self._trials, gap=4)

        tools = right if areas.left else right.cut_top(2 * row + gap + 70, gap + 4)
        steps = tools.cut_bottom(row, gap)
        steps.cut_left(0.42 * steps.width, gap=4).place_across(*self._tools[:2], gap=4)
        steps.place_across(*self._tools[2:], gap=4)
        tools.cut_bottom(row).place(self._symmetry)
        tools.cut_bottom(18, gap=2).inset(2, 0).place(self._symmetry_caption)
        tools.place(self._brushes)

        details = areas.left or right
        self._preview.setVisible(bool(areas.left))
        if areas.left:
            details.cut_top(0.42 * details.height, gap).place(self._preview)
        details.cut_top(Particulars.ROWS * (row + 4) - 4, gap).place(self._particulars)
        details.place(self._checklist)

    def _draw_preview(self, painter: QPainter, box: Box) -> None:
        draw_well(painter, box)
        draw_position(painter, box.inset(10), self.draft.board.position)
