"""Finds the word at a point of wrapped text."""

import re

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFontMetricsF, QTextLayout, QTextOption

from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.text import fit_text, font


def word_at(
    point: QPointF, box: Box, text: str, size: int, *, bold: bool, align: Qt.AlignmentFlag
) -> str:
    """The word under `point`, of text that `draw_text` has wrapped in `box`. It may be none."""
    fitted = fit_text(text, box.width, box.height, size, bold, True)
    layout = QTextLayout(fitted.text.replace("\n", "\N{LINE SEPARATOR}"), font(fitted.size, bold))
    layout.setTextOption(QTextOption(align))
    layout.beginLayout()
    lines = []
    while (line := layout.createLine()).isValid():
        line.setLineWidth(box.width)
        lines.append(line)
    layout.endLayout()
    spacing = QFontMetricsF(layout.font()).lineSpacing()
    spare = box.height - spacing * len(lines) if align & Qt.AlignmentFlag.AlignVCenter else 0
    row, across = int((point.y() - box.y - spare / 2) // spacing), point.x() - box.x
    if not 0 <= row < len(lines):
        return ""
    line = lines[row]
    if not line.naturalTextRect().left() <= across <= line.naturalTextRect().right():
        return ""
    # Qt counts in UTF-16, so the text is cut where it counts.
    index = 2 * line.xToCursor(across, line.CursorPosition.CursorOnCharacter)
    before = len(fitted.text.encode("utf-16-le")[:index].decode("utf-16-le"))
    words = re.finditer(r"\S+", fitted.text)
    return next((word[0] for word in words if word.start() <= before < word.end()), "")
