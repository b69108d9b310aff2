"""What lies under the board: the icons, between the buttons that suit the moment."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from coverdisk.client.actions import Action, Place
from coverdisk.client.cracker.panels import Panels
from coverdisk.client.cracker.pegs import Peg
from coverdisk.cracker.code import Colour, Size
from coverdisk.gui.action_buttons import ActionButton, show_actions
from coverdisk.gui.cracker.trays import ColourTray, PegTray
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.panel import Panel

_SLOTS_A_SIDE = 2


class Deck(Panel):
    def __init__(
        self,
        parent: QWidget,
        on_choice: Callable[[Colour | Peg], object],
        perform: Callable[[str], object],
    ) -> None:
        super().__init__(parent)
        self._left = [ActionButton(self, perform) for _ in range(_SLOTS_A_SIDE)]
        self.colours, self._pegs = ColourTray(self, on_choice), PegTray(self, on_choice)
        self._right = [ActionButton(self, perform) for _ in range(_SLOTS_A_SIDE)]

    def present(self, size: Size, panels: Panels, actions: Sequence[Action]) -> None:
        self.colours.setVisible(not panels.marking)
        self._pegs.setVisible(panels.marking)
        self.colours.present(size, panels)
        self._pegs.set_dimmed(not panels.choosing)
        show_actions(self._left, [action for action in actions if action.place is Place.LEFT])
        show_actions(self._right, [action for action in actions if action.place is Place.RIGHT])
        self.arrange(Box.of(self))

    def arrange(self, box: Box) -> None:
        tray = self._pegs if self.colours.isHidden() else self.colours
        width = min(150, 0.165 * box.width)
        box = box.centred(tray.natural_width + 2 * (width + 24), box.height)
        sides = box.cut_left(width, gap=8), box.cut_right(width, gap=8)
        for side, buttons in zip(sides, (self._left, self._right), strict=True):
            if shown := [button for button in buttons if not button.isHidden()]:
                side.place_down(*shown, gap=4)
        box.place(tray)
