"""Marbles and marks. A marble shows its digit, which is also the key that plays it."""

from textual.geometry import Offset, Region

from coverdisk.client.cracker.pegs import Peg
from coverdisk.cracker import Colour
from coverdisk.terminal.kit.canvas import Canvas, Half
from coverdisk.terminal.kit.palette import BLACK, SOFT, WHITE, Ink

COLOURS = {
    Colour.RED: "#ff5f5f",
    Colour.GREEN: "#00d75f",
    Colour.BLUE: "#5f87ff",
    Colour.YELLOW: "#ffff5f",
    Colour.MAGENTA: "#ff5fff",
    Colour.ORANGE: "#ffaf00",
    Colour.CYAN: "#00ffff",
    Colour.BROWN: "#af875f",
    Colour.VIOLET: "#af87ff",
    Colour.SILVER: "#d0d0d0",
}
PEGS = {
    Peg.RED: ("●", Ink(COLOURS[Colour.RED], bold=True)),
    Peg.WHITE: ("○", Ink(WHITE, bold=True)),
    Peg.CROSS: ("×", Ink(SOFT)),
}
# For a ball of so many lines: how far each half line reaches from the middle, from the top down.
_OUTLINES = {2: (1, 2, 2, 1), 3: (2, 3, 3, 3, 3, 2), 4: (2, 3, 4, 4, 4, 4, 3, 2)}


def draw_marble(canvas: Canvas, centre: Offset, lines: int, marble: Colour) -> None:
    draw_ball(canvas, centre, lines, COLOURS[marble], marble.digit, Ink(BLACK, bold=True))


def draw_ball(canvas: Canvas, centre: Offset, lines: int, colour: str, sign: str, ink: Ink) -> None:
    x, y = centre
    if not canvas.shaded:
        canvas.put(x - 1, y, f"({sign})", Ink(colour, bold=True))
        return
    if lines == 1:
        canvas.shade(x - 1, y, Half.RIGHT, colour)
        canvas.fill(Region(x, y, 1, 1), colour)
        canvas.shade(x + 1, y, Half.LEFT, colour)
    else:
        canvas.shape(centre, _OUTLINES[lines], colour)
    canvas.put(x, y, sign, ink)
