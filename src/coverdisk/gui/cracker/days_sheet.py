"""A calendar of the daily codes, for playing one that was missed."""

import calendar
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.client.context import Context
from coverdisk.client.cracker import words
from coverdisk.client.cracker.habit import cracker_records, describe_day, first_of_each_day
from coverdisk.client.cracker.setup import today
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Button, Pressable
from coverdisk.gui.kit.labels import Label
from coverdisk.gui.kit.lettering import draw_icon
from coverdisk.gui.kit.sheets import Answer, Sheet
from coverdisk.gui.kit.surfaces import draw_card, draw_well
from coverdisk.gui.kit.text import CENTRE, SMALL, draw_text
from coverdisk.gui.kit.theme import WHITE, look, mixed
from coverdisk.storage.record_facts import Record, Result

_WEEKS = 6


class _Day(Pressable):
    def __init__(self, parent: QWidget, on_pick: Callable[[date], object]) -> None:
        super().__init__(parent, "", lambda: on_pick(self._day))
        self._day = today()
        self._game: Record | None = None

    def present(self, day: date, game: Record | None) -> None:
        self._day, self._game = day, game
        self.setEnabled(day <= today())
        self.setAccessibleName(f"{words.day(day)}, {describe_day(game)}")
        self.setToolTip(self.accessibleName())
        self.update()

    def draw(self, painter: QPainter, box: Box) -> None:
        theme, game, is_today = look.theme, self._game, self._day == today()
        if game:
            draw_well(painter, box, radius=7)
        else:
            fill = mixed(theme.control, WHITE, 0.1 * self.hovered)
            draw_card(painter, box, fill, edge=theme.accent if is_today else None, radius=7)
        box = box.inset(4, 2)
        if game:
            result, won = box.cut_right(0.52 * box.width), game.result == Result.WON
            icon = result.cut_left(result.width / 2) if won else result
            draw_icon(painter, icon.centre, "tick" if won else "close", 9, theme.accent_ink)
            draw_text(painter, result, str(game.moves) * won, SMALL, colour=theme.accent_ink)
        draw_text(painter, box, str(self._day.day), bold=is_today, align=CENTRE)


class DaysSheet(Sheet):
    def __init__(self, context: Context, play: Callable[[date], object]) -> None:
        super().__init__("Past days", [Answer("Close")])
        self._games, self._play = first_of_each_day(cracker_records(context.notify)), play
        self._month = today().replace(day=1)
        self._earlier = Button(
            self, "Earlier month", partial(self._turn, -1), icon="back", icon_only=True
        )
        self._name = Label(self, bold=True, align=CENTRE)
        self._later = Button(
            self, "Later month", partial(self._turn, 31), icon="forward", icon_only=True
        )
        self._weekdays = [
            Label(self, name, size=SMALL, soft=True, align=CENTRE) for name in calendar.day_abbr
        ]
        self._days = [_Day(self, self._pick) for _ in range(7 * _WEEKS)]
        self._note = Label(self, words.LATE_DAILY, size=SMALL, soft=True)
        self._turn(0)

    def _turn(self, days: int) -> None:
        self._month = min(self._month + timedelta(days), today()).replace(day=1)
        self._name.setText(f"{self._month:%B %Y}")
        self._later.set_dimmed(self._month == today().replace(day=1))
        for number, button in enumerate(self._days):
            day = self._month + timedelta(number - self._month.weekday())
            button.setVisible(day.month == self._month.month)
            button.present(day, self._games.get(day.isoformat()))

    def _pick(self, day: date) -> None:
        self.dismiss()
        self._play(day)

    def body_size(self) -> tuple[float, float]:
        return 440, 280

    def arrange_body(self, box: Box) -> None:
        self.foot_box().cut_left(300).place(self._note)
        head = box.cut_top(28, gap=6)
        head.cut_left(34).place(self._earlier)
        head.cut_right(34).place(self._later)
        head.place(self._name)
        box.cut_top(16, gap=2).place_across(*self._weekdays, gap=4)
        for week, row in enumerate(box.rows(_WEEKS, gap=4)):
            row.place_across(*self._days[7 * week : 7 * week + 7], gap=4)
