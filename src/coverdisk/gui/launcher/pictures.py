"""Pictures of unfinished games. They show no hidden bonus and no code."""

from dataclasses import replace

from PySide6.QtGui import QPainter

from coverdisk.client.cracker.scene import Scene
from coverdisk.errors import BadInputError, MachineError
from coverdisk.gui.cracker.painter import draw_scene
from coverdisk.gui.hexx.pictures import draw_position
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.surfaces import placed
from coverdisk.saved import Saved
from coverdisk.saved.hexx import SavedHexx
from coverdisk.storage.autosave import StoredGame

_THUMBNAIL_SCALE, _FEWEST_COLUMNS = 0.3, 6


def load_for_picture(game: StoredGame) -> Saved | None:
    """None if the game cannot be read. Resuming it then tells the player why."""
    try:
        return game.load()
    except (BadInputError, MachineError):
        return None


def draw_game(painter: QPainter, box: Box, saved: Saved, *, thumbnail: bool = False) -> None:
    if isinstance(saved, SavedHexx):
        draw_position(painter, box, saved.game.position)
        return
    size, clues, scale = saved.view.size, saved.view.clues, 1.0
    if thumbnail:
        # Scaled down whole, lines and numbers too, and without most of its empty columns.
        size = replace(size, guesses=min(size.guesses, max(_FEWEST_COLUMNS, len(clues))))
        scale = _THUMBNAIL_SCALE
    with placed(painter, box.rect.topLeft(), scale):
        whole = Box(0, 0, box.width / scale, box.height / scale)
        draw_scene(painter, whole, Scene(size=size, clues=clues))
