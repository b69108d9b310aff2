"""The editor in the window. The game that it was opened from waits underneath."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QPainter

from coverdisk.client import destinations as to
from coverdisk.client.editor.model import SYMMETRY_NAMES, BoardEditor
from coverdisk.client.editor.symmetry import Symmetry
from coverdisk.client.hexx.setup import Setup, remember_setup
from coverdisk.client.hexx.study_source import StudySource
from coverdisk.client.hexx.words import CONTENT_NAMES
from coverdisk.gui.editor.boards_sheet import BoardsSheet
from coverdisk.gui.editor.brushes import BRUSHES, Brushes
from coverdisk.gui.editor.canvas import CANVAS_KEYS, EditorCanvas
from coverdisk.gui.editor.checklist import Checklist
from coverdisk.gui.editor.file_actions import FileActions
from coverdisk.gui.editor.properties import BoardProperties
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
from coverdisk.storage.board_checks import board_faults, require_playable


class EditorScreen(Screen):
    title = "Editor"
    keys = CANVAS_KEYS

    def __init__(self, host: Host, setup: Setup) -> None:
        super().__init__(host)
        self._setup = setup
        self.editor = editor = BoardEditor(setup.board, self._show)
        self._files = FileActions(host, editor)
        self._canvas = EditorCanvas(self, editor)
        self._message = MessageBox(self)
        self._brushes = Brushes(self, editor.choose_brush)
        self._symmetry_caption = Label(self, "Symmetry", size=SMALL, soft=True)
        self._symmetry = Choice(
            self, "Symmetry", SYMMETRY_NAMES, editor.symmetry, editor.choose_symmetry
        )
        self._tools = [
            Button(self, "Undo", editor.undo, icon="undo", icon_only=True),
            Button(self, "Redo", editor.redo, icon="redo", icon_only=True),
            Button(self, "Clear", editor.clear),
            Button(self, "Fill", editor.fill),
        ]
        self._preview = Picture(self, self._draw_preview, "The board as it will be played")
        self._properties = BoardProperties(self, editor)
        self._checklist = Checklist(self)
        self._trials = [Button(self, command.text, command.run) for command in self._try_commands()]
        self._boards = Button(self, "Boards", self._show_boards)
        self._save = Button(self, "Save", lambda: self._files.save())
        self._play = Button(self, "Play", self._save_and_play)

        self._properties.name.returnPressed.connect(self._canvas.put_cursor)
        self._canvas.cell_clicked.connect(lambda: host.speaker.play(Effect.SELECT))
        look.changed.connect(self._show)
        self._show()

    def menus(self) -> Menus:
        editor, files = self.editor, self._files
        return {
            MenuId.GAME: [
                Command("New board", files.open_blank, Keys.New),
                Command("Boards…", self._show_boards, "Ctrl+B"),
                Command("Save", files.save, Keys.Save),
                Command("Import a board…", files.import_file, "Ctrl+I"),
                Command("Export this board…", lambda: files.export_file(editor.board), "Ctrl+E"),
                None,
                *self._try_commands(),
                Command("Study this board", self._study, "Ctrl+Shift+A"),
                Command("Save and play", self._save_and_play, "Ctrl+P"),
                None,
            ],
            MenuId.EDIT: [
                Command("Undo", editor.undo, Keys.Undo),
                Command("Redo", editor.redo, "Ctrl+Shift+Z; Ctrl+Y"),
                None,
                Command("Copy as text", files.copy, Keys.Copy),
                Command("Paste a board", files.paste, Keys.Paste),
                None,
                Command("Clear", editor.clear, "Ctrl+Delete"),
                Command("Fill", editor.fill, "Ctrl+F"),
                Command("Centre the board", editor.centre, "Ctrl+K"),
            ],
            MenuId.BRUSH: [
                *(
                    Command(
                        CONTENT_NAMES[b].capitalize(), partial(editor.choose_brush, b), str(key)
                    )
                    for key, b in enumerate(BRUSHES, start=1)
                ),
                None,
                Command("Next symmetry", self._next_symmetry, "S"),
            ],
        }

    def _study(self) -> None:
        with self.host.explaining("Cannot be studied yet"):
            board = require_playable(self.editor.board)
            self.host.go(to.Study(StudySource.of_board(self.context, board)))

    def _try_commands(self) -> list[Command]:
        def against_computer() -> None:
            self._try(self._setup.against_computer(self.editor.board, self.context.settings))

        def between_people() -> None:
            self._try(replace(self._setup, board=self.editor.board).between_people())

        return [
            Command("Try against the computer", against_computer, "Ctrl+T"),
            Command("Try with two players", between_people, "Ctrl+Shift+T"),
        ]

    def enter(self) -> None:
        self._canvas.put_cursor()

    def confirm_leaving(self, leave: Callable[[], None]) -> None:
        self._files.confirm_discarding(leave)

    def _show(self) -> None:
        editor = self.editor
        self._canvas.set_coordinates(self.context.settings[COORDINATES])
        self._canvas.present()
        self._brushes.mark(editor.brush)
        self._symmetry.set_value(editor.symmetry)
        self._properties.present()
        self._checklist.present(editor.board)
        self._message.say(editor.message)
        self._preview.update()
        ready = bool(editor.saved_as) and not editor.unsaved and not board_faults(editor.board)
        for button, lit in ((self._save, editor.unsaved), (self._play, ready)):
            button.kind = Style.PRIMARY if lit else Style.PLAIN
            button.update()

    def _next_symmetry(self) -> None:
        kinds = list(Symmetry)
        self.editor.choose_symmetry(kinds[(kinds.index(self.editor.symmetry) + 1) % len(kinds)])

    def _show_boards(self) -> None:
        with self.host.explaining("Cannot list the boards"):
            self.host.open_sheet(BoardsSheet(self.host, self.editor, self._files))

    def _refuses_to_play(self) -> bool:
        if faults := board_faults(self.editor.board):
            self.editor.say(f"This board cannot be played yet. {' '.join(faults)}")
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
            show_setup(self.host, replace(self._setup, board=self.editor.board), start)

        if not self._refuses_to_play():
            self._files.save(choose_players)

    def arrange(self, box: Box) -> None:
        areas = areas_of(box)
        areas.board.place(self._canvas)
        areas.message.place(self._message)
        right, roomy = areas.right, areas.right.height > 520
        row, gap = (30, GAP) if roomy else (26, 5)
        right.cut_bottom(row + 4, gap).place_across(self._boards, self._save, self._play, gap=4)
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
        details.cut_top(BoardProperties.ROWS * (row + 4) - 4, gap).place(self._properties)
        details.place(self._checklist)

    def _draw_preview(self, painter: QPainter, box: Box) -> None:
        draw_well(painter, box)
        draw_position(painter, box.inset(10), self.editor.board.position)
