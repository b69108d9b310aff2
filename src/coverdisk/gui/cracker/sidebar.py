"""What stands beside the board: the requester at the end, and before that any aids in use."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from coverdisk.client.actions import Action
from coverdisk.client.cracker.scene import Panels, Scene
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

    def present(self, scene: Scene, panels: Panels, actions: Sequence[Action]) -> None:
        self._colours, self._with_notes = scene.size.colours, panels.pencil is not None
        self.aided = panels.counting or self._with_notes
        self.requester.setVisible(bool(panels.ending))
        self._count.setVisible(panels.counting and not panels.ending)
        self._notes.setVisible(self._with_notes and not panels.ending)
        self._count.present(scene.size, panels.survey)
        if panels.ending:
            self.requester.present(panels.ending, actions)
        elif panels.pencil is not None:
            self._notes.present(scene.size, panels.pencil, scene.kept)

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
