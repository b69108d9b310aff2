"""Chooses a game's rules, its bonuses, its start and its clock, and says what each means."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.client.hexx import words
from coverdisk.client.hexx.setup import TIME_CONTROLS, Setup
from coverdisk.gui.hexx import signs
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Pressable
from coverdisk.gui.kit.inputs import Choice, Stepper
from coverdisk.gui.kit.labels import Label
from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.kit.surfaces import draw_card, draw_well, placed
from coverdisk.gui.kit.text import LEFT, SMALL, TOP_LEFT, draw_text
from coverdisk.gui.kit.theme import WHITE, look
from coverdisk.hexx import Board, Bonus
from coverdisk.hexx.bonuses import MAX_BONUSES
from coverdisk.hexx.head_start import has_room

_LABEL_WIDTH, _ROW = 76, 28
_ROW_HEIGHTS = 76, 72, 62, 50


class _Kind(Pressable):
    def __init__(self, parent: QWidget, kind: Bonus, on_click: Callable[[], None]) -> None:
        super().__init__(parent, f"Kind of bonus: {words.BONUS_NAMES[kind]}", on_click)
        self.setCheckable(True)
        self._kind = kind

    def draw(self, painter: QPainter, box: Box) -> None:
        theme, on = look.theme, self.isChecked()
        if on:
            draw_card(painter, box, WHITE if theme.bevelled else theme.control, edge=theme.accent)
        else:
            draw_well(painter, box)
        box, opacity = box.inset(6, 2), painter.opacity()
        painter.setOpacity(opacity if on else 0.3 * opacity)
        with placed(painter, box.cut_left(24, gap=6).centre, 21):
            signs.bonus(painter, self._kind)
        painter.setOpacity(opacity)
        ink = theme.ink if on else theme.soft_ink
        draw_text(painter, box, words.BONUS_NAMES[self._kind], 12, colour=ink, bold=on, wrap=True)


class RulesChooser(Panel):
    def __init__(self, parent: QWidget, setup: Setup, on_change: Callable[[], None]) -> None:
        super().__init__(parent)

        def changed(_: object = None) -> None:
            on_change()

        self._rules = Choice(self, "Rules", words.RULES_NAMES, setup.board.rules, changed)
        self._bonuses = Stepper(
            self, "Bonuses", range(MAX_BONUSES + 1), setup.board.bonuses, changed
        )
        self._kinds = {kind: _Kind(self, kind, changed) for kind in Bonus}
        for kind, tile in self._kinds.items():
            tile.setChecked(kind in setup.kinds)
        self._start = Choice(self, "Opening", words.OPENING_NAMES, setup.head_start, changed)
        controls = {each: words.describe_control(each) for each in (*TIME_CONTROLS, setup.clock)}
        self._clock = Choice(self, "Clock", controls, setup.clock, changed)
        note = partial(Label, self, size=SMALL, soft=True, align=TOP_LEFT)
        self._notes: dict[QWidget, list[Label]] = {
            self._rules: [note(gist) for gist in words.RULES_GISTS.values()],
            self._bonuses: [note(words.BONUSES_GIST, align=LEFT)],
            self._start: [note() for _ in words.OPENING_NAMES],
            self._clock: [note()],
        }
        self._titles = [Label(self, control.accessibleName(), bold=True) for control in self._notes]

    def take_from(self, board: Board) -> None:
        """A board brings its own rules and bonuses."""
        self._rules.set_value(board.rules)
        self._bonuses.set_value(board.bonuses)
        for tile in self._kinds.values():
            tile.setChecked(True)

    def applied_to(self, setup: Setup) -> Setup:
        """With no kind of bonus there is no bonus."""
        kinds = tuple(kind for kind, tile in self._kinds.items() if tile.isChecked())
        bonuses = self._bonuses.value if kinds else 0
        return replace(
            setup,
            board=replace(setup.board, rules=self._rules.value, bonuses=bonuses),
            kinds=kinds or setup.kinds,
            head_start=self._start.value,
            clock=self._clock.value,
        )

    def explain(self, setup: Setup) -> None:
        room, computer = has_room(setup.board.position), bool(setup.computer)
        self._start.fix(False, fixed=not room)
        for head_start, label in zip(words.OPENING_NAMES, self._notes[self._start], strict=True):
            label.setText(words.explain_opening(head_start, room=room))
        self._clock.fix(None, fixed=computer)
        self._notes[self._clock][0].setText(words.explain_clock(computer=computer))

    def arrange(self, box: Box) -> None:
        spare = (box.height - sum(_ROW_HEIGHTS)) / len(_ROW_HEIGHTS)
        rows = zip(self._titles, self._notes.items(), _ROW_HEIGHTS, strict=True)
        for title, (control, notes), height in rows:
            row = box.cut_top(height + spare).centred(box.width, height)
            row.cut_left(_LABEL_WIDTH).cut_top(_ROW).place(title)
            line = row.cut_top(_ROW, gap=5)
            if control is self._bonuses:
                row.place_across(*self._kinds.values(), gap=4)
                line, row = line.cut_left(130, gap=8), line
            line.place(control)
            row.inset(4, 0).place_across(*notes, gap=12)
