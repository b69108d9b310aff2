"""Draws the guesses, their marks and the code under its cover."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from coverdisk.client.cracker.pegs import Peg, pegs_of
from coverdisk.client.cracker.scene import Scene
from coverdisk.cracker.code import Colour
from coverdisk.terminal.cracker.layout import Layout
from coverdisk.terminal.cracker.marbles import COLOURS, PEGS, draw_ball, draw_marble
from coverdisk.terminal.kit.canvas import Canvas
from coverdisk.terminal.kit.palette import (
    ACCENT,
    BACKDROP,
    BLACK,
    CARD,
    GOLD,
    QUIET,
    SOFT,
    Ink,
    filled,
)

_LIT, _HOLE = "#383c47", "#7c8192"


class Hole(NamedTuple):
    """The code's column comes after the last guess's."""

    column: int
    place: int


class BoardPainter:
    def __init__(self, canvas: Canvas, layout: Layout, box: Region) -> None:
        self._canvas, self._layout, self._box = canvas, layout, box

    def draw(self, scene: Scene) -> None:
        self._draw_guesses(scene)
        self._draw_cover(lifted=scene.active == scene.size.guesses or bool(scene.code))
        if scene.code:
            self._draw_stack(scene.size.guesses, scene.code.marbles)
        if scene.active is not None and scene.draft:
            self._draw_draft(scene.active, scene)
        if scene.active is not None and scene.pegs is not None:
            self._draw_marks(scene.active, scene.pegs)

    def _draw_guesses(self, scene: Scene) -> None:
        canvas, size, active, clashing = self._canvas, scene.size, scene.active, scene.flagged
        canvas.fill(self._box.grow((0, 1, 0, 1)), CARD)
        for index in range(size.guesses):
            column = self._layout.column(self._box, index)
            # An even width has no middle, so its last character is the gap.
            column = column.shrink((0, 1 - column.width % 2, 0, 0))
            if index in (active, scene.picked, *scene.lit):
                canvas.fill(column, _LIT)
            sign = "!" if index in clashing else "*" if index in scene.lit else ""
            number, lit = (
                f"{index + 1}{sign}",
                index in (active, scene.picked, *clashing, *scene.lit),
            )
            canvas.centre(column, column.y, number, filled(GOLD) if lit else QUIET)
            clue = scene.clues[index] if index < len(scene.clues) else None
            self._draw_stack(index, clue.guess.marbles if clue else [None] * size.pegs)
            if clue and (index != active or scene.pegs is None):
                self._draw_marks(index, pegs_of(clue.marks, size.pegs))

    def _draw_cover(self, *, lifted: bool) -> None:
        canvas, layout = self._canvas, self._layout
        column = layout.column(self._box, layout.size.guesses)
        cover = column.shrink((layout.lines_above, 0, layout.lines_below - 1, 0))
        canvas.frame(cover, ACCENT)
        if lifted:
            canvas.centre(column, column.y, "CODE", ACCENT)
            return
        for y in range(cover.y + 1, cover.bottom - 1):
            canvas.put(cover.x + 1, y, " " * (cover.width - 2), filled(GOLD))
        if cover.height < len("CODE") + 2:
            canvas.centre(cover, cover.y + cover.height // 2, "CODE", filled(GOLD))
            return
        for y, letter in enumerate("CODE", start=cover.y + (cover.height - len("CODE")) // 2):
            canvas.centre(cover, y, letter, filled(GOLD))

    def _draw_stack(self, index: int, marbles: Sequence[Colour | None]) -> None:
        canvas, layout = self._canvas, self._layout
        column = layout.column(self._box, index)
        for place, marble in enumerate(marbles):
            centre = layout.hole(column, place)
            if marble:
                draw_marble(canvas, centre, layout.scale.marble, marble)
            elif canvas.shaded and layout.scale.marble > 2:
                draw_ball(canvas, centre, layout.scale.marble - 1, BLACK, " ", QUIET)
            else:
                canvas.put(*centre, "•", Ink(_HOLE))
            reach = layout.scale.down // 2
            for y in range(centre.y - reach, centre.y - reach + layout.scale.down):
                for x in column.column_range:
                    canvas.targets[x, y] = Hole(index, place)

    def _draw_draft(self, index: int, scene: Scene) -> None:
        canvas, layout = self._canvas, self._layout
        secret, lines = scene.face_down, layout.scale.marble
        self._draw_stack(index, [None] * len(scene.draft) if secret else scene.draft)
        for place, marble in enumerate(scene.draft):
            centre = layout.hole(layout.column(self._box, index), place)
            if marble and secret:
                draw_ball(canvas, centre, lines, SOFT, "?", Ink(BACKDROP, bold=True))
            elif scene.ghost and not marble:
                hinted = scene.ghost.marbles[place]
                canvas.put(
                    centre.x - 1, centre.y, f"»{hinted.digit}«", Ink(COLOURS[hinted], bold=True)
                )
            if place == scene.cursor and not scene.ghost:
                ink = Ink(BLACK, bold=True) if marble and canvas.shaded and lines > 1 else ACCENT
                canvas.put(centre.x - 1, centre.y, "[", ink)
                canvas.put(centre.x + 1, centre.y, "]", ink)

    def _draw_marks(self, index: int, pegs: Sequence[Peg]) -> None:
        layout = self._layout
        column, per_line = layout.column(self._box, index), layout.marks_in_a_line
        spacing = 2 if 2 * per_line <= column.width else 1
        left = layout.hole(column, 0).x - (spacing * (per_line - 1) + 1) // 2
        for number in range(layout.size.pegs):
            below, order = divmod(number, layout.marks_above)
            line, across = divmod(order, per_line)
            y = column.y + 1 + line + below * (layout.lines_above + layout.stack_height)
            sign, ink = PEGS[pegs[number]] if number < len(pegs) else ("?", ACCENT)
            self._canvas.put(left + spacing * across, y, sign, ink)
