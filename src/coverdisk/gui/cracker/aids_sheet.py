"""Cracker's own switches, within reach during a game."""

from functools import partial

from coverdisk.client.context import Context
from coverdisk.client.cracker.setup import AIDS
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Switch
from coverdisk.gui.kit.labels import Label
from coverdisk.gui.kit.sheets import Answer, Form, Sheet
from coverdisk.gui.kit.text import SMALL, TOP_LEFT

_NOTE = (
    "The count and the warning make a game assisted, as a hint does. Pencil marks, padlocks, "
    "confirming, copying a guess and dragging a marble never do. Shift-click a colour to fill the "
    "rest of a guess with it, and right-click it to strike it out."
)


class AidsSheet(Sheet):
    def __init__(self, context: Context) -> None:
        super().__init__("Aids", [Answer("Done")])
        self._form = Form(self)
        for setting, text in AIDS.items():
            change = partial(context.remember, setting)
            self._form.add(Switch(self, text, context.settings[setting], change))
        self._note = Label(self, _NOTE, size=SMALL, soft=True, align=TOP_LEFT)

    def body_size(self) -> tuple[float, float]:
        return 360, self._form.height + self._note.height_at(350) + 14

    def arrange_body(self, box: Box) -> None:
        self._form.arrange(box.cut_top(self._form.height, gap=12))
        box.inset(4, 0).place(self._note)
