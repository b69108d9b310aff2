"""The review of a game, a guess at a time."""

from dataclasses import replace
from functools import partial

from textual.geometry import Region

from coverdisk.client import destinations as to
from coverdisk.client.cracker.scene import Scene
from coverdisk.client.cracker.setup import MARKS_TOGETHER
from coverdisk.learning.cracker.commentary import passages_on, ratings, verdict
from coverdisk.learning.cracker.review import Review
from coverdisk.saved.cracker import SavedCracker
from coverdisk.terminal.cracker.board import BoardPainter, Hole
from coverdisk.terminal.cracker.layout import Layout
from coverdisk.terminal.host import Host
from coverdisk.terminal.kit.canvas import Canvas, wrapped
from coverdisk.terminal.kit.page import Command, Page
from coverdisk.terminal.kit.palette import ACCENT, PLAIN, STRONG, Ink

_LONGEST_LINE, _TEXT_LINES = 100, 13


class ReviewPage(Page):
    heading = "Cracker review"

    def __init__(self, host: Host, saved: SavedCracker) -> None:
        super().__init__()
        self._host, self._review = host, Review(host.context.engines, saved, self.redraw)
        self._picked = self._scrolled = 0

    def on_mount(self) -> None:
        self._review.analysis.start()

    def on_unmount(self) -> None:
        self._review.analysis.stop()

    def subheading(self) -> str:
        analysis = self._review.analysis
        if analysis.complete:
            return " · ".join(f"{each.heading}: {each.word}" for each in ratings(self._review))
        return analysis.failure or f"Weighing every choice: {analysis.progress:.0%}"

    def commands(self) -> list[Command]:
        play_on = [Command("Play on from here", self._play_on, ("p",), in_bar=True)]
        return [
            Command("Previous", partial(self._step, -1), ("left",), in_bar=True),
            Command("Next", partial(self._step, 1), ("right",), in_bar=True),
            *play_on * self._review.can_play_on,
            Command("Done", self.dismiss, ("escape", "enter"), in_bar=True),
        ]

    def press(self, key: str, character: str) -> None:
        self._scrolled = max(0, self._scrolled + {"down": 1, "up": -1}.get(key, 0))

    def click(self, target: object) -> None:
        if isinstance(target, Hole):
            self._step(target.column - self._picked)

    def _step(self, guesses: int) -> None:
        if self._picked + guesses in range(len(self._review.clues)):
            self._picked, self._scrolled = self._picked + guesses, 0

    def _play_on(self) -> None:
        self._host.go(to.OpenSaved(self._review.game_before(self._picked + 1)))

    def draw(self, canvas: Canvas, box: Region) -> None:
        review, width = self._review, min(box.width - 2, _LONGEST_LINE)
        size = replace(review.saved.view.size, guesses=max(1, len(review.clues)))
        room = box.shrink((0, 1, _TEXT_LINES, 1))
        layout = Layout.largest_in(room, size, together=self._host.context.settings[MARKS_TOGETHER])
        board = layout.centred_at(room, room.y + (box.height > 24))
        findings = review.findings(self._picked + 1) if review.clues else None
        code, lit = review.saved.revealed_code, findings.lit if findings else ()
        scene = Scene(size=size, clues=review.clues, code=code, picked=self._picked, lit=lit)
        BoardPainter(canvas, layout, board).draw(scene)
        lines, rows = self._lines(width), range(board.bottom + 1, box.bottom)
        self._scrolled = min(self._scrolled, max(0, len(lines) - len(rows)))
        for y, (line, ink) in zip(rows, lines[self._scrolled :], strict=False):
            canvas.put((box.width - width) // 2, y, line, ink)
        if len(lines) > self._scrolled + len(rows):
            canvas.put(box.right - 1, box.bottom - 1, "↓", ACCENT)

    def _lines(self, width: int) -> list[tuple[str, Ink]]:
        review, lines = self._review, []
        if review.analysis.complete:
            lines += [(line, STRONG) for line in wrapped(verdict(review), width)]
        for title, text in passages_on(review, self._picked + 1) if review.clues else ():
            lines += [(title, ACCENT), *((line, PLAIN) for line in wrapped(text, width))]
        return lines
