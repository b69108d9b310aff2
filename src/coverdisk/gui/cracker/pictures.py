"""Made-up games, for the launcher, the title page and the help. The real rules mark them."""

from PySide6.QtGui import QPainter

from coverdisk.client.cracker.scene import Scene
from coverdisk.cracker import Clue, Code, Colour, Size, mark
from coverdisk.gui.cracker.painter import draw_scene
from coverdisk.gui.kit.box import Box


def sketch(code: str, guesses: str) -> tuple[Clue, ...]:
    hidden = Code.parse(code)
    return tuple(Clue(guess, mark(guess, hidden)) for guess in map(Code.parse, guesses.split()))


def draw_cover_picture(painter: QPainter, box: Box) -> None:
    """A game in full swing, with as many guesses as suit the shape of `box`."""
    columns = min(10, max(3, round(6.1 * box.width / box.height - 1.9)))
    played = sketch("3542", "1123 3415 2541 3254 3524 3442 3541")[: columns - 1 - columns // 4]
    scene = Scene(
        size=Size(guesses=columns),
        clues=played,
        active=len(played),
        draft=(Colour.BLUE, Colour.MAGENTA, None, None),
        cursor=2,
    )
    draw_scene(painter, box, scene)
