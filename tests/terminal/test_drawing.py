"""Every board and every size of Cracker, drawn with no application around them."""

from collections import defaultdict
from itertools import product

import pytest
from rich.cells import cell_len
from textual.geometry import Region

from coverdisk import cracker
from coverdisk.client.hexx.highlights import Highlights
from coverdisk.hexx import Cells, Content, Position
from coverdisk.storage.boards import presets
from coverdisk.terminal.cracker.page import arrangement
from coverdisk.terminal.hexx.board import draw_board, draw_coordinates
from coverdisk.terminal.hexx.layout import Layout
from coverdisk.terminal.hexx.signs import Signs, signs_for
from coverdisk.terminal.kit.canvas import Canvas
from coverdisk.terminal.kit.palette import BACKDROP


def text_of(canvas):
    return ["".join(segment.text for segment in line) for line in canvas.lines()]


@pytest.mark.parametrize("room", [(62, 19), (100, 31), (170, 60)], ids=str)
@pytest.mark.parametrize("shaded", [True, False])
def test_every_board_fits_and_each_cell_touches_just_its_neighbours(room, shaded):
    for position in (board.position for board in presets()):
        canvas = Canvas(*room, shaded=shaded)
        layout = Layout.fitting(position.cells, canvas.area)
        draw_board(canvas, layout, position, Signs())
        draw_coordinates(canvas, layout, None)
        assert layout.fits
        text = "".join(text_of(canvas))
        drawn = [text.count(symbol) for symbol in "●◇@"]
        assert drawn == [len(position.pink), len(position.blue), len(position.black_holes)]
        hits = canvas.targets
        assert all(hits[layout.centre_of(cell)] == cell for cell in position.cells)
        touching = {
            frozenset((cell, hits[beside]))
            for (x, y), cell in hits.items()
            for beside in ((x + 1, y), (x, y + 1))
            if hits.get(beside, cell) != cell
        }
        cells = position.cells
        assert touching == {frozenset((a, b)) for a in cells for b in a.near & cells}


@pytest.mark.parametrize("room", [(62, 19), (100, 31), (170, 60), (250, 90)], ids=str)
def test_every_character_of_a_cell_clicks_a_cell_that_it_shows(room):
    position = presets()[1].position
    board = Canvas(*room, shaded=True)
    layout = Layout.fitting(position.cells, board.area)
    draw_board(board, layout, position, Signs())
    shown = defaultdict(set)
    for cell in position.cells:
        alone = Canvas(*room, shaded=True)
        draw_board(alone, layout, Position().painted(Cells([cell]), Content.PINK), Signs())
        for y, row in enumerate(alone._rows):
            for x, (text, ink) in enumerate(row):
                if text != " " or ink.back != BACKDROP:
                    shown[x, y].add(cell)
    assert [place for place, cells in shown.items() if board.targets.get(place) not in cells] == []


@pytest.mark.parametrize("room", [(62, 19), (100, 31), (170, 60)], ids=str)
def test_a_target_is_a_sign_on_a_grey_tile_and_never_a_block_of_colour(room):
    position = presets()[0].position
    (piece,) = position.pink
    shown = Highlights(duplicates=piece.near, jumps=piece.far)
    canvas = Canvas(*room, shaded=True)
    layout = Layout.fitting(position.cells, canvas.area)
    draw_board(canvas, layout, position, signs_for(shown, None))
    targets = [run for line in canvas.lines() for run in line if {"+", "^"} & set(run.text)]
    assert targets
    for target in targets:
        back = target.style.bgcolor.get_truecolor()
        assert max(back) - min(back) < 24 < max(target.style.color.get_truecolor()) - max(back)


def test_every_size_of_cracker_fits_the_smallest_terminal():
    room = Region(1, 1, 78, 18)
    for pegs, guesses, together in product(range(2, 7), range(1, 21), [False, True]):
        size = cracker.Size(pegs=pegs, guesses=guesses)
        layout, reminder = arrangement(size, room, together=together)
        assert layout.width <= room.width
        assert layout.height + 1 + reminder <= room.height


@pytest.mark.parametrize("name", ["囲碁" * 9, "e\u0301" * 30, "👩‍👩‍👧" * 9, "\x1b[2J" * 9])
def test_no_name_pushes_a_line_out_of_true(name):
    canvas = Canvas(20, 1, shaded=True)
    canvas.put(2, 0, name, room=11)
    canvas.put(19, 0, "|")
    (line,) = text_of(canvas)
    assert (cell_len(line), line[-1]) == (20, "|")
    assert "\x1b" not in line
