"""Every setting, in one place. Each takes effect at once."""

from functools import partial
from typing import TypeVar

from coverdisk.client.cracker.setup import AIDS
from coverdisk.client.hexx.setup import WARN_OF_TRAPS
from coverdisk.gui.host import Host
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Switch
from coverdisk.gui.kit.inputs import Choice, Stepper
from coverdisk.gui.kit.labels import Heading
from coverdisk.gui.kit.sheets import Answer, Form, Sheet
from coverdisk.gui.kit.theme import THEMES
from coverdisk.gui.preferences import ANIMATION, COORDINATES, MUTED, TEMPOS, THEME, VOLUME, VOLUMES
from coverdisk.gui.sound.effects import Effect
from coverdisk.storage.settings import Setting

Value = TypeVar("Value")

SWITCHES: dict[str, dict[Setting[bool], str]] = {
    "Hexx": {
        WARN_OF_TRAPS: "Mark moves that risk being surrounded",
        COORDINATES: "Show the names of the cells",
    },
    "Cracker": AIDS,
}


class SettingsSheet(Sheet):
    def __init__(self, host: Host) -> None:
        super().__init__("Settings", [Answer("Done")])
        self._host, self._settings = host, host.context.settings
        self._general, self._games = Form(self, label_width=84), Form(self)
        self._general.add(Heading(self, "Look", size=11, soft=True))
        self._add_choice("Theme", THEME, list(THEMES))
        self._add_choice("Animation", ANIMATION, list(TEMPOS))
        self._general.add(Heading(self, "Sound", size=11, soft=True))
        volume = Stepper(
            self, "Volume", VOLUMES, self._settings[VOLUME], self._set_volume, describe="{}%".format
        )
        self._general.add(volume, "Volume")
        self._general.add(self._switch(MUTED, "Mute"))
        for game, switches in SWITCHES.items():
            self._games.add(Heading(self, game, size=11, soft=True))
            for setting, text in switches.items():
                self._games.add(self._switch(setting, text))

    def _add_choice(self, name: str, setting: Setting[str], options: list[str]) -> None:
        words, change = {option: option for option in options}, partial(self._change, setting)
        self._general.add(Choice(self, name, words, self._settings[setting], change), name)

    def _switch(self, setting: Setting[bool], text: str) -> Switch:
        return Switch(self, text, self._settings[setting], partial(self._change, setting))

    def _change(self, setting: Setting[Value], value: Value) -> None:
        self._host.context.remember(setting, value)
        self._host.apply_settings()

    def _set_volume(self, volume: int) -> None:
        self._host.context.remember(VOLUME, volume)
        self._host.speaker.play(Effect.CONVERT)

    def body_size(self) -> tuple[float, float]:
        return 660, max(self._general.height, self._games.height)

    def arrange_body(self, box: Box) -> None:
        left, right = box.columns(2, gap=24)
        self._general.arrange(left)
        self._games.arrange(right)
