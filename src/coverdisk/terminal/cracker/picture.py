"""The start of a made-up game, for the launcher and the set-up."""

from dataclasses import replace

from textual.geometry import Region

from coverdisk.client.cracker.scene import Scene
from coverdisk.cracker import Game, Size
from coverdisk.cracker.code import draw_code
from coverdisk.seeding import Dice
from coverdisk.terminal.cracker.board import BoardPainter
from coverdisk.terminal.cracker.layout import Layout
from coverdisk.terminal.kit.canvas import Canvas

_GUESSES_SHOWN = 4


def draw_sample(canvas: Canvas, box: Region, size: Size) -> None:
    size = replace(size, guesses=min(size.guesses, _GUESSES_SHOWN))
    game, dice = Game.start(size, seed=1), Dice("cracker-sample", 1)
    while not game.outcome:
        game, _ = game.play(draw_code(size, dice))
    layout = Layout.largest_in(box, size)
    top = box.y + (box.height - layout.height) // 2
    BoardPainter(canvas, layout, layout.centred_at(box, top)).draw(
        Scene(size=size, clues=game.clues)
    )
