"""The rules of Cracker, with pictures. The real rules mark the guesses in them."""

from coverdisk.client.cracker.rules import RULES
from coverdisk.client.cracker.scene import Scene
from coverdisk.cracker import Code, Size
from coverdisk.gui.cracker.painter import draw_scene
from coverdisk.gui.cracker.pictures import draw_cover_picture, sketch
from coverdisk.gui.kit.panel import Drawing
from coverdisk.gui.kit.scrolling import Passage
from coverdisk.gui.kit.sheets import PageSheet


def _uncovered(code: str, guesses: str) -> Drawing:
    clues = sketch(code, guesses)
    scene = Scene(size=Size(guesses=len(clues)), clues=clues, code=Code.parse(code))
    return lambda painter, box: draw_scene(painter, box, scene)


def rules_sheet() -> PageSheet:
    pictures = {
        "aim": draw_cover_picture,
        "marks": _uncovered("1234", "1555 5155 5555 1325"),
        "places": _uncovered("1234", "1555 5255 5535 5554"),
        "repeats": _uncovered("2213", "2555 5522 5222 2222"),
        "end": _uncovered("3542", "1123 2415 3524 3542"),
    }
    passages = [
        Passage(rule.title, f"{rule.text} {rule.caption}", pictures.get(rule.id), rule.ruling, 160)
        for rule in RULES
    ]
    return PageSheet("How to play Cracker", passages)
