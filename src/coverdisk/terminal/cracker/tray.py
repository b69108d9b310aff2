"""Below the board: the marbles or marks to choose from, the answers, and what the marks mean."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from textual.geometry import Region

from coverdisk.client.actions import Action
from coverdisk.client.cracker.panels import Panels
from coverdisk.client.cracker.pegs import Peg
from coverdisk.client.cracker.words import PEG_KEYS
from coverdisk.cracker.code import Size
from coverdisk.terminal.cracker.marbles import COLOURS, PEGS
from coverdisk.terminal.kit.canvas import Canvas
from coverdisk.terminal.kit.page import Button
from coverdisk.terminal.kit.palette import ACCENT, GOLD, PLAIN, QUIET, STRONG, Ink, filled

_IN_BRIEF = {
    Peg.RED: "right colour and place",
    Peg.WHITE: "right colour, wrong place",
    Peg.CROSS: "absent or surplus",
}


class _Piece(NamedTuple):
    text: str
    ink: Ink = PLAIN
    target: object = None


def draw_tray(
    canvas: Canvas,
    box: Region,
    size: Size,
    panels: Panels,
    actions: Sequence[Action],
    focus: str,
    perform: Callable[[str], None],
) -> None:
    answers = [_Piece(f"{panels.ending.question}  ", STRONG)] if panels.ending else []
    for action in actions:
        ink = filled(GOLD) if action.id == focus else ACCENT
        button = Button(action.id, partial(perform, action.id))
        answers += _Piece(f"[{action.label}]", ink, button), _Piece("  ")
    # The names go, if need be, so that nothing moves when an answer appears.
    choices = _choices(size, panels, named=True)
    if _width_of(choices) + 2 * len("[Play the hint]") > box.width + 8 or (
        _width_of(choices + answers) > box.width + 2
    ):
        choices = _choices(size, panels, named=False)
    x = box.x + (box.width - _width_of(choices or answers) + 2) // 2
    x = max(box.x, min(x, box.right + 2 - _width_of(choices + answers)))
    _draw_pieces(canvas, x, box.y, (choices + answers)[:-1])  # The last is only a gap.


def draw_reminder(canvas: Canvas, box: Region) -> None:
    """In full if `box` has a line for each mark, and otherwise in brief."""
    if box.height >= len(Peg):
        x = box.x + (box.width - 2 - max(len(peg.value) for peg in Peg)) // 2
        for y, peg in enumerate(Peg, start=box.y):
            _draw_pieces(canvas, x, y, [_Piece(*PEGS[peg]), _Piece(f" {peg.value}", QUIET)])
        return
    pieces: list[_Piece] = []
    for peg in Peg:
        pieces += _Piece("   "), _Piece(*PEGS[peg]), _Piece(f" {_IN_BRIEF[peg]}", QUIET)
    _draw_pieces(canvas, box.x + (box.width - _width_of(pieces[1:])) // 2, box.y, pieces[1:])


def _choices(size: Size, panels: Panels, *, named: bool) -> list[_Piece]:
    pieces: list[_Piece] = []
    if panels.choosing and panels.marking:
        for peg, key in PEG_KEYS.items():
            sign, ink = PEGS[peg]
            name = f" {sign}{f' {peg.name.lower()}' * named}"
            pieces += (
                _Piece(f" {key} ", filled(ink.fore), peg),
                _Piece(name, ink, peg),
                _Piece("  "),
            )
    elif panels.choosing:
        for colour in size.palette:
            pieces.append(_Piece(f" {colour.digit} ", filled(COLOURS[colour]), colour))
            pieces += _Piece(f" {colour}" * named, Ink(COLOURS[colour]), colour), _Piece("  ")
    return pieces


def _width_of(pieces: list[_Piece]) -> int:
    return sum(len(piece.text) for piece in pieces)


def _draw_pieces(canvas: Canvas, x: int, y: int, pieces: list[_Piece]) -> None:
    for text, ink, target in pieces:
        x = canvas.put(x, y, text, ink, target=target)
