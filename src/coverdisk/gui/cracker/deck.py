"""What lies under the board: the icons, between the buttons that suit the moment."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from coverdisk.client.cracker.words import Peg
from coverdisk.cracker import Colour
from coverdisk.gui.cracker.trays import ColourTray, PegTray
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Button, Style
from coverdisk.gui.kit.panel import Panel

_SLOTS_A_SIDE = 2


class Offer(NamedTuple):
    text: str
    run: Callable[[], object]
    live: bool
    """One that is not is dimmed, and says why when it is pressed."""
    lit: bool


class Deck(Panel):
    def __init__(self, parent: QWidget, on_choice: Callable[[Colour | Peg], object]) -> None:
        super().__init__(parent)
        self._left = [Button(self, "", partial(self._run, 0, n)) for n in range(_SLOTS_A_SIDE)]
        self._colours, self._pegs = ColourTray(self, on_choice), PegTray(self, on_choice)
        self._right = [Button(self, "", partial(self._run, 1, n)) for n in range(_SLOTS_A_SIDE)]
        self._offers: Sequence[Sequence[Offer]] = (), ()

    def present(self, colours: int | None, left: Sequence[Offer], right: Sequence[Offer]) -> None:
        """With no `colours` the icons are marks."""
        self._colours.setVisible(bool(colours))
        self._pegs.setVisible(not colours)
        if colours:
            self._colours.set_colours(colours)
        self._offers = left, right
        for buttons, offers in zip((self._left, self._right), self._offers, strict=True):
            for number, button in enumerate(buttons):
                button.setVisible(number < len(offers))
            for button, offer in zip(buttons, offers, strict=False):
                button.relabel(offer.text)
                button.kind = Style.PRIMARY if offer.lit else Style.PLAIN
                button.set_dimmed(not offer.live)
                button.update()
        self.arrange(Box.of(self))

    def dim_icons(self, dimmed: bool) -> None:
        self._colours.set_dimmed(dimmed)
        self._pegs.set_dimmed(dimmed)

    def _run(self, side: int, slot: int) -> None:
        self._offers[side][slot].run()

    def arrange(self, box: Box) -> None:
        tray = self._pegs if self._colours.isHidden() else self._colours
        width = min(150, 0.165 * box.width)
        box = box.centred(tray.natural_width + 2 * (width + 24), box.height)
        sides = box.cut_left(width, gap=8), box.cut_right(width, gap=8)
        for side, buttons in zip(sides, (self._left, self._right), strict=True):
            if shown := [button for button in buttons if not button.isHidden()]:
                side.place_down(*shown, gap=4)
        box.place(tray)
