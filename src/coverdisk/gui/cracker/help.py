"""The rules of Cracker, with pictures. The real rules mark the guesses in them."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtGui import QPainter

from coverdisk.client.cracker import words
from coverdisk.client.cracker.words import Peg
from coverdisk.cracker import Code, Size
from coverdisk.gui.cracker.painter import draw_scene
from coverdisk.gui.cracker.pictures import draw_cover_picture, sketch
from coverdisk.gui.cracker.scene import Scene
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.scrolling import Passage
from coverdisk.gui.kit.sheets import PageSheet


def _uncovered(code: str, guesses: str) -> Callable[[QPainter, Box], None]:
    clues = sketch(code, guesses)
    scene = Scene(size=Size(guesses=len(clues)), clues=clues, code=Code.parse(code))
    return lambda painter, box: draw_scene(painter, box, scene)


def rules_sheet() -> PageSheet:
    meanings = "\n".join(f"{words.PEG_NAMES[peg]}: {peg.value.lower()}." for peg in Peg)
    passages = [
        Passage(
            "The aim",
            "A code of four marbles stands under the cover. Each is red, green, blue, yellow or "
            "magenta, and colours may repeat. You have ten guesses to find it.",
            draw_cover_picture,
            "the original's manual says that the computer breaks the code, and then describes it "
            "making one. Making one is the usual game; Set-up offers the other too.",
        ),
        Passage(
            "Guessing",
            "Each click on a colour drops a marble under the one before, and the fourth marble "
            "submits the guess. Until then, click a marble to take it back. The digits and the "
            "letters R, G, B, Y and M play marbles too.",
            ruling="guesses fill the board from left to right.",
        ),
        Passage(
            "The marks",
            f"A guess earns a mark for each marble.\n{meanings}",
            _uncovered("1234", "1555 5155 5555 1325"),
            "two marks stand above the guess and two below, in the order red, white, cross.",
        ),
        Passage(
            "Places say nothing",
            "A mark's place never tells you which marble earned it. These four guesses each have "
            "a different marble right, and their marks look just the same.",
            _uncovered("1234", "1555 5255 5535 5554"),
        ),
        Passage(
            "Repeated colours",
            "Each marble of the code earns one peg at most, and a red peg comes before a white. "
            "This code has two greens, so no guess earns more than two pegs for green.",
            _uncovered("2213", "2555 5522 5222 2222"),
            "a colour guessed more often than the code has it earns crosses for the surplus.",
        ),
        Passage(
            "The end",
            "Four red pegs win, on the tenth guess too. Win or lose, the cover comes off. YES "
            "hides a new code, and NO goes back to where you came from.",
            _uncovered("3542", "1123 2415 3524 3542"),
        ),
        Passage(
            "Other ways to play",
            "Set-up has any size up to six marbles, ten colours and twenty guesses, and these:\n"
            + "\n".join(
                f"{words.MODE_NAMES[mode]}. {gist}"
                for mode, gist in [*words.MODE_GISTS.items()][1:]
            ),
            ruling="between two players, a code that is not cracked counts as one guess more "
            "than the board holds.",
        ),
        Passage(
            "Aids",
            "Hint gives the best guess, and says why. Aids can count the codes that still fit, "
            "warn of a guess that cannot be the code, hold each guess until you submit it, and "
            "show pencil marks and padlocks. A game that uses any of these, copies a guess, drags "
            "a marble or undoes a marked guess is marked as assisted.",
        ),
    ]
    return PageSheet("How to play Cracker", [replace(p, picture_height=160) for p in passages])
