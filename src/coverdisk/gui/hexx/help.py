"""The rules of Hexx, with pictures. Each picture's second half is played by the real rules."""

from collections.abc import Callable

from PySide6.QtGui import QPainter

from coverdisk.gui.hexx.highlights import NO_HIGHLIGHTS, Highlights
from coverdisk.gui.hexx.pictures import draw_position, sketch
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.lettering import draw_icon
from coverdisk.gui.kit.scrolling import Passage
from coverdisk.gui.kit.sheets import PageSheet
from coverdisk.gui.kit.theme import look
from coverdisk.hexx import CLASSIC, Bonus, Cell, Cells, Game, Move, Position
from coverdisk.hexx.grid import only, within

Drawing = Callable[[QPainter, Box], None]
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
    passages = [
        Passage(
            "The aim",
            "Pink and blue take turns, pink first. Your score is the number of your pieces. "
            "Hold more than your opponent when the board is full, or leave them with no move. "
            "Nothing ever lands on a black hole, and you cannot pass.",
            _still(CLASSIC.position),
            "the outline of the Classic board and its two starting cells are ours.",
        ),
        Passage(
            "Duplicate or jump",
            "Click one of your pieces. Duplicate to a blue cell, and you gain a piece. Jump to a "
            "pink cell, and the piece moves there. You can also drag the piece or, with nothing "
            "selected, click an empty cell beside one of yours.",
            _still(sketch(_around(2), pink="i7"), rings),
            "what lies between the two ends of a jump does not matter. Clicking another of your "
            "pieces selects it, and clicking the selected one lets it go.",
        ),
        Passage(
            "Converting",
            "Every opposing piece that touches the cell where you land becomes yours.",
            _before_and_after(sketch(_around(2), pink="g8", blue="i6 j7 j8 k6"), "g8i7"),
        ),
        Passage(
            "Bonus: explode",
            "Up to 15 cells hide a bonus, which goes off when you land there. An explosion makes "
            "both rings around you yours, and leaves the landing cell empty.",
            _bonus(Bonus.EXPLODE),
            "a cell jumped from ends empty too. Conversions come first, then the bonus. A bonus "
            "goes off once, only by landing, and never sets off another. None is hidden within "
            "two steps of a starting piece.",
        ),
        Passage(
            "Bonus: implode",
            "Both rings are emptied, whoever held them. You keep the landing cell.",
            _bonus(Bonus.IMPLODE),
        ),
        Passage(
            "Bonus: line fill",
            "Every cell level with the landing cell becomes yours, from edge to edge. That is "
            "every second column.",
            _bonus(Bonus.LINE_FILL),
            "the line's shape is ours. It runs on past black holes and gaps, and fills a cell just "
            "jumped from.",
        ),
        Passage(
            "Bonus: collapsing star",
            "The six cells around you and the six tips of a star become black holes.",
            _bonus(Bonus.COLLAPSING_STAR),
            "the star's shape is ours, and it swallows pieces.",
        ),
        Passage(
            "Surrounded",
            "If you have no move and your opponent has one, you lose, whatever the scores. Here "
            "pink wins, with 4 against 5. A move marked ! could lead to that. Under Hexxagon rules "
            "the empty cells count for your opponent instead, and the higher total wins.",
            _before_and_after(trap, "i9i7"),
        ),
        Passage(
            "Other endings",
            "When the board is full, the higher score wins, and equal scores are a stalemate. "
            "NEW! starts again, QUIT abandons the game, and EDITOR draws boards.",
            ruling="the scores also decide when neither player can move, and after 50 jumps in a "
            "row with no bonus. After QUIT the board stays in view, frozen.",
        ),
    ]
    return PageSheet("How to play Hexx", passages)
