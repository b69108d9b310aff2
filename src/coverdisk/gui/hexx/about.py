"""The notice that Hexx opens with, as the original did."""

from PySide6.QtGui import QPainter

from coverdisk.client import destinations as to
from coverdisk.client.wording import CRACKER_CREDIT, HEXX_CREDIT, INDEPENDENCE
from coverdisk.gui.hexx.help import rules_sheet
from coverdisk.gui.hexx.keep_board import is_kept, keep
from coverdisk.gui.hexx.pictures import cover_position, draw_position
from coverdisk.gui.host import Host
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Button
from coverdisk.gui.kit.labels import Label
from coverdisk.gui.kit.panel import Picture
from coverdisk.gui.kit.sheets import Answer, Sheet
from coverdisk.gui.kit.text import CENTRE, SMALL
from coverdisk.gui.preferences import tutorial_opened
from coverdisk.hexx import Board

_GIST = (
    "Duplicate a piece to a cell beside it, or jump it two steps, and every enemy that it touches "
    "becomes yours. Hold the most when the board is full, and never be left without a move."
)


class AboutHexx(Sheet):
    """For a board from a file, it shows that board and offers to keep it."""

    def __init__(self, host: Host, board: Board) -> None:
        answers = [Answer("Rules", lambda: host.open_sheet(rules_sheet()))]
        if not host.context.settings[tutorial_opened("hexx")]:
            answers.append(Answer("Learn to play", lambda: host.go(to.Tutorial("hexx", to.Back()))))
        super().__init__("About Hexx", [*answers, Answer("Continue")])
        new = not is_kept(board)
        self._position = board.position if new else cover_position()
        name = "The board" if new else "Pink and blue gems around a black hole"
        self._picture = Picture(self, self._draw_picture, name)
        self._keep = Button(self, "Keep this board", lambda: keep(host, board, self._kept))
        self._keep.setVisible(new)
        self._gist = Label(self, _GIST, align=CENTRE)
        credits = f"{HEXX_CREDIT}\n{CRACKER_CREDIT}\n{INDEPENDENCE}"
        self._credits = Label(self, credits, size=SMALL, soft=True, align=CENTRE)

    def spoken(self) -> str:
        return f"{self._gist.text()} {self._credits.text()}"

    def body_size(self) -> tuple[float, float]:
        return 440, 280

    def arrange_body(self, box: Box) -> None:
        box.cut_bottom(48, gap=6).place(self._credits)
        box.cut_bottom(54, gap=8).place(self._gist)
        if not self._keep.isHidden():
            box.cut_bottom(28, gap=8).centred(160, 28).place(self._keep)
        box.place(self._picture)

    def _kept(self) -> None:
        self._keep.hide()
        self.take_focus()
        self.rearrange()

    def _draw_picture(self, painter: QPainter, box: Box) -> None:
        draw_position(painter, box, self._position)
