"""The rules of Hexx, with pictures. Each picture's second half is played by the real rules."""

from PySide6.QtGui import QPainter

from coverdisk.client.hexx.highlights import NO_HIGHLIGHTS, Highlights
from coverdisk.client.hexx.rules import RULES
from coverdisk.gui.hexx.pictures import draw_position, sketch
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.lettering import draw_icon
from coverdisk.gui.kit.panel import Drawing
from coverdisk.gui.kit.scrolling import Passage
from coverdisk.gui.kit.sheets import PageSheet
from coverdisk.gui.kit.theme import look
from coverdisk.hexx import CLASSIC, Bonus, Cell, Cells, Game, Move, Position
from coverdisk.hexx.grid import only, within

_CENTRE = Cell.parse("i7")


def _around(steps: int) -> Cells:
    return within(steps, only(_CENTRE))


def _still(position: Position, shown: Highlights = NO_HIGHLIGHTS) -> Drawing:
    return lambda painter, box: draw_position(painter, box, position, shown)


def _before_and_after(position: Position, written: str, bonus: Bonus | None = None) -> Drawing:
    move = Move.parse(written)
    game = Game.from_position(position, bonuses={move.target: bonus} if bonus else {})
    after, events = game.play(move)

    def draw(painter: QPainter, box: Box) -> None:
        left, right = box.columns(2, gap=12)
        draw_position(painter, left, position, Highlights(arrow=move))
        draw_icon(painter, box.centre, "forward", 11, look.theme.soft_ink)
        draw_position(painter, right, after.position, Highlights(last_events=events))

    return draw


def _bonus(bonus: Bonus) -> Drawing:
    return _before_and_after(sketch(_around(3), pink="h8 f9", blue="k6 k7 l7 j9"), "i7", bonus)


def rules_sheet() -> PageSheet:
    rings = Highlights(selected=_CENTRE, duplicates=_CENTRE.near, jumps=_CENTRE.far)
    trap = sketch(
        _around(2), pink="i9", blue="g6 h6 i5 j6 k6 h7 i6 j7", black_holes="g7 g8 h8 i8 j8 k8 k7"
    )
    pictures = {
        "aim": _still(CLASSIC.position),
        "moves": _still(sketch(_around(2), pink="i7"), rings),
        "converting": _before_and_after(sketch(_around(2), pink="g8", blue="i6 j7 j8 k6"), "g8i7"),
        "surrounded": _before_and_after(trap, "i9i7"),
        **{bonus.value: _bonus(bonus) for bonus in Bonus},
    }
    passages = [
        Passage(rule.title, f"{rule.text} {rule.caption}", pictures.get(rule.id), rule.ruling)
        for rule in RULES
    ]
    return PageSheet("How to play Hexx", passages)
