"""What stands beside the board: the requester at the end, and before that any aids in use."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from coverdisk.client.cracker.setup import SHOW_COUNT, SHOW_NOTES
from coverdisk.client.cracker.table import Table, Turn
from coverdisk.gui.cracker.aids import CodesLeft, Notes
from coverdisk.gui.cracker.requester import Requester
from coverdisk.gui.kit.box import Box
from coverdisk.gui.screen import GAP


class Sidebar:
    def __init__(self, requester: Requester, count: CodesLeft, notes: Notes) -> None:
        self.requester, self._count, self._notes = requester, count, notes
        self._colours, self._with_notes = 0, False
        self.aided = False
        """Whether the room is kept for aids, so that the requester takes none from the board."""

    @property
    def _shown(self) -> Sequence[QWidget]:
        return [part for part in (self.requester, self._count, self._notes) if not part.isHidden()]

    @property
    def in_use(self) -> bool:
        return bool(self._shown)

    def present(self, table: Table) -> None:
        settings, size, ended = table.context.settings, table.view.size, table.round_is_over
        guessing = not table.saved.mode.computer_breaks
        with_count = guessing and settings[SHOW_COUNT] and table.turn is not Turn.CODE
        self._with_notes = guessing and (settings[SHOW_NOTES] or bool(table.saved.pencil))
        self.aided = with_count or self._with_notes
        self._colours = size.colours
        self.requester.setVisible(ended)
        self._count.setVisible(with_count and not ended)
        self._notes.setVisible(self._with_notes and not ended)
        if ended:
            self.requester.present(table)
        self._count.present(size, table.survey)
        if not self._notes.isHidden():
            self._notes.present(size, table.saved.pencil, table.kept)

    def width_in(self, box: Box) -> float:
        """Nothing, while it has nothing to show."""
        if not self.in_use:
            return 0
        notes = 17 * (self._colours + 1) + 14 if self._with_notes else 0
        return max(notes, min(240, 0.25 * box.width))

    def arrange(self, box: Box) -> None:
        if self._notes in self._shown and self._count in self._shown:
            height = min(self._notes.height_at(box.width), 0.55 * box.height)
            box.cut_bottom(height, gap=GAP).place(self._notes)
        for part in self._shown[:1]:
            box.place(part)
