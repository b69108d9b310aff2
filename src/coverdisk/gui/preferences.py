"""The settings of the window."""

from coverdisk.client.destinations import GameName
from coverdisk.gui.kit.theme import MIDNIGHT, THEMES
from coverdisk.storage.settings import Setting

TEMPOS = {"Normal": 1.0, "Fast": 0.5, "Off": 0.0}
VOLUMES = range(0, 101, 10)

THEME = Setting("window.theme", MIDNIGHT.name, accepts=THEMES.__contains__)
ANIMATION = Setting("window.animation", "Normal", accepts=TEMPOS.__contains__)
VOLUME = Setting("sound.volume", 60, accepts=VOLUMES.__contains__)
MUTED = Setting("sound.muted", False)
WINDOW_WIDTH = Setting("window.width", 0, accepts=range(1 << 15).__contains__)
WINDOW_HEIGHT = Setting("window.height", 0, accepts=range(1 << 15).__contains__)
FULL_SCREEN = Setting("window.full_screen", False)
COORDINATES = Setting("hexx.coordinates", False)
ABOUT_SEEN = Setting("hexx.about_seen", False)


def tutorial_opened(game: GameName) -> Setting[bool]:
    """Until this is set, the game offers its tutorial as it opens."""
    return Setting(f"{game}.tutorial_opened", False)
