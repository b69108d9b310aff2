"""Both players, their scores, whose turn it is, and who leads."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.client.hexx.scene import PlayerCard
from coverdisk.gui.hexx import art
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.lettering import draw_lettering
from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.kit.surfaces import NO_PEN, draw_card, draw_well, placed
from coverdisk.gui.kit.text import CENTRE, LARGE, RIGHT, SMALL, draw_text
from coverdisk.gui.kit.theme import BLACK, WHITE, look, mixed
from coverdisk.hexx.position import Position, Side

COMPACT_HEIGHT = 112


class Scoreboard(Panel):
    """Two rows at `COMPACT_HEIGHT`; given much more, two portraits."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._position = Position()
        self._cards: dict[Side, PlayerCard] = {}

    def present(self, position: Position, cards: dict[Side, PlayerCard]) -> None:
        self._position, self._cards = position, cards
        scores = (f"{card.name} {position.score(side)}" for side, card in cards.items())
        self.setAccessibleName(f"Score: {', '.join(scores)}")
        self.update()

    def draw(self, painter: QPainter, box: Box) -> None:
        card_height = (box.height - 20) / 2
        places = box.cut_top(card_height, gap=6), box.cut_bottom(card_height, gap=6)
        self._draw_shares(painter, box)
        for (side, card), place in zip(self._cards.items(), places, strict=False):
            self._draw_card(painter, place, side, card)

    def _draw_shares(self, painter: QPainter, box: Box) -> None:
        """Each side's part of the board, growing from its own end."""
        position = self._position
        draw_well(painter, box, radius=4)
        bar, radius = box.inset(1), 0 if look.theme.bevelled else 3
        unit = bar.width / max(1, len(position.cells - position.black_holes))
        painter.setPen(NO_PEN)
        for side, cut in ((Side.PINK, bar.cut_left), (Side.BLUE, bar.cut_right)):
            painter.setBrush(art.colour_of(side))
            painter.drawRoundedRect(cut(unit * position.score(side)).rect, radius, radius)
        painter.fillRect(box.centred(1.2, box.height).rect, look.theme.ink)

    def _draw_card(self, painter: QPainter, box: Box, side: Side, card: PlayerCard) -> None:
        theme, colour = look.theme, art.colour_of(side)
        if not card.lit:
            draw_card(painter, box)
        elif theme.bevelled:
            draw_well(painter, box, WHITE)
        else:
            draw_card(painter, box, mixed(theme.card, colour, 0.18), edge=colour)
        score, box = str(self._position.score(side)), box.inset(8, 5)
        ink = theme.ink if card.lit else theme.soft_ink
        if box.height > 120:
            box = box.centred(box.width, 200 + 38 * bool(card.clock))
            if card.clock:
                _draw_clock(painter, box.cut_bottom(32, gap=6).centred(104, 32), card)
            draw_text(painter, box.cut_bottom(18), card.status, colour=ink, align=CENTRE)
            draw_text(painter, box.cut_bottom(24), card.name, LARGE, bold=True, align=CENTRE)
            draw_lettering(painter, box.cut_bottom(box.height * 0.42), score, box.height * 0.5)
            portrait = box
        else:
            portrait = box.cut_left(30, gap=6).centred(30, 34)
            digits = box.cut_right(6 + 14 * len(score), gap=4)
            draw_lettering(painter, digits, score, 18, align=RIGHT)
            upper, lower = box.centred(box.width, 34).rows(2)
            draw_text(painter, upper if card.status or card.clock else box, card.name, bold=True)
            if card.clock:
                _draw_clock(painter, lower.cut_left(min(62, lower.width)).inset(0, -1), card)
            else:
                draw_text(painter, lower, card.status, SMALL, colour=ink)
        with placed(painter, portrait.centre, portrait.height * 0.58):
            art.gem(painter, side)
            if card.crowned:
                art.crown(painter)


def _draw_clock(painter: QPainter, box: Box, card: PlayerCard) -> None:
    theme = look.theme
    if card.short_of_time:
        draw_card(painter, box, theme.highlight, radius=5)
    else:
        draw_well(painter, box, radius=5)
    ink = BLACK if card.short_of_time else theme.ink if card.lit else theme.soft_ink
    draw_lettering(painter, box.inset(3, 0), card.clock, 0.6 * box.height, colour=ink)
