from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from coverdisk import hexx
from coverdisk.errors import BadInputError
from coverdisk.storage.board_checks import board_faults, unreachable_cells
from coverdisk.storage.board_text import format_board, parse_board
from coverdisk.storage.names import plain_name
from tests.playing import boards

HEADINGS = "name: Crossing\nrules: hexxagon\nbonuses: 3\nturn: blue\n"
ROWS = "P....\n..@..\n....B\n"
CLEAN = parse_board(HEADINGS + ROWS)

VARIATIONS = {
    "case": HEADINGS.upper().replace("CROSSING", "Crossing") + ROWS.lower(),
    "spaces": HEADINGS.replace(":", " :\t") + " P . . . .\n\t..\xa0@.. \n....\u202fB\u200b",
    "blank lines": "\n\n" + (HEADINGS + ROWS).replace("\n", "\n \n"),
    "comments": "# top: 1\n" + (HEADINGS + ROWS).replace("\n", " # turn: P/B\n"),
    "headings last": ROWS + HEADINGS,
    "dashes beyond the frame": HEADINGS + ROWS.replace("\n", "-" * 20 + "\n") + "-----\n" * 20,
    "carriage returns": (HEADINGS + ROWS).replace("\n", "\r"),
    "a word processor's line breaks": HEADINGS + ROWS.replace("\n", "\v"),
    "comments of marks": HEADINGS + "P.... # P....\n. . @ . .  # . .\n....B#---\n",
    "byte-order mark": "\ufeff" + HEADINGS + ROWS,
    "title": HEADINGS.replace("name: ", "") + ROWS,
    "title and name": "My boards: the first\n" + HEADINGS + ROWS,
    "version": "version: 1\n" + HEADINGS + ROWS,
    "one line": HEADINGS + str(CLEAN.position).lower().replace("/", " / "),
    "one line, and dashes beyond the frame": HEADINGS
    + str(CLEAN.position).replace("/", "--/").replace(" ", "/--- ", 1),
}


@pytest.mark.parametrize("text", VARIATIONS.values(), ids=VARIATIONS)
def test_a_variation_gives_the_clean_board(text):
    assert parse_board(text) == CLEAN


def test_the_defaults():
    position = replace(CLEAN.position, turn=hexx.Side.PINK)
    assert parse_board(ROWS, "its file") == hexx.Board("its file", position)


def test_a_row_that_stops_short_has_no_cells_there():
    assert parse_board("  P . .\n  B .").position == parse_board("P..\nB.-").position


@pytest.mark.parametrize("title", ["Turnpike", "Level 1: the ring", "Ring #2", "[red]", "Über"])
def test_a_title(title):
    assert parse_board(f"{title}\n{ROWS}").name == title


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("P....\n. . x\n....B", "line 2, column 5: 'x' is none of the marks"),
        ("P.x..\n....B", "line 1, column 3: 'x'"),
        ("P...\nB…", "in place of ..."),
        ("P.\n.:B", "line 2, column 2: ':'"),
        (ROWS + "colour: red", "line 4, column 1: 'colour' is not a heading"),
        ("bonus: 3\n" + ROWS, "line 1, column 1: 'bonus' is not a heading"),
        ("turn blue\n" + ROWS, "line 1, column 1: the heading turn needs a colon"),
        ("turn: blue\n Turn: blue\n" + ROWS, "line 2, column 2: the heading turn is repeated"),
        ("turn:  red\n" + ROWS, "line 1, column 8: 'red' is not pink or blue"),
        ("bonuses: 16\n" + ROWS, "0 to 15 bonuses"),
        ("bonuses: -1\n" + ROWS, "not a whole number"),
        ("walls: 2\nsize: 9\nversion: 2\n" + ROWS, "newer version"),
        ("P" + "." * 16 + "B", "line 1, column 18: this cell is outside the frame"),
        ("PB\n" + "..\n" * 13, "line 14, column 1: this cell is outside the frame"),
        ("PB\n" + "-.\n" * 14, "line 15, column 2: this cell is outside the frame"),
        ("  P\n ...\n..B..", "line 1, column 3: the rows differ in length and in indent"),
        ("P..\n  ....B", "use -"),
        ("P....\n.   .\n....B", "line 2, column 1: this row has blanks where others have marks"),
        ("P\t.\t.\n.\t\tB", "use -"),
        ("P.#..\n....B", "line 1, column 3: this # stands among the marks"),
        ("P . .\n. # B", "line 2, column 3: this # stands among the marks"),
        (str(CLEAN.position).replace("@", "x"), "line 1, column 21: 'x' is none of the marks"),
        (str(CLEAN.position).replace("/", "./", 1), "line 1, column 18: this cell is outside"),
        (str(CLEAN.position).replace("@", ""), "row 2 has 16 marks"),
        ("P.B/...", "a position has three parts"),
        ("……\nP.B", "line 1, column 1: '…'"),
        (f"turn: pink\n{CLEAN.position}", "turn: says pink"),
        (f"{CLEAN.position}\nP..", "line 2, column 1"),
        ("Title\nAnother title\n" + ROWS, "line 2, column 1: 'A'"),
        (HEADINGS, "no board here"),
        ('{"format": "coverdisk"}', "a saved game, not a board"),
    ],
)
def test_a_refusal_names_the_place_and_the_cause(text, message):
    with pytest.raises(BadInputError) as caught:
        parse_board(text)
    assert message in str(caught.value)


@settings(max_examples=60)
@given(boards, (st.text("#\\ .P:{") | st.text()).map(plain_name).filter(bool))
@example(hexx.Board("", hexx.Position()), "An empty draft")
@example(replace(CLEAN, position=replace(CLEAN.position, quiet_moves=9)), "# a \\# b")
def test_any_board_with_any_name_reads_back_as_written(board, name):
    board = replace(board, name=name)
    assert parse_board(format_board(board)) == board


@pytest.mark.parametrize(
    ("text", "faults"),
    [
        (ROWS, []),
        ("P.----B", []),
        ("-", ["no pink piece", "no blue piece", "no empty cell"]),
        ("P..", ["no blue piece"]),
        ("PB", ["no empty cell"]),
        ("P@@.B", ["Pink moves first, and has no empty cell"]),
        (str(replace(CLEAN.position, quiet_moves=50)), ["already over"]),
    ],
)
def test_every_fault_is_listed(text, faults):
    found = board_faults(parse_board(text))
    assert all(fault in sentence for fault, sentence in zip(faults, found, strict=True))


def test_a_jump_crosses_one_gap_and_not_two():
    unreachable = unreachable_cells(parse_board("PB-.@.-@..").position)
    assert list(map(str, unreachable)) == ["i1", "j1"]


def test_dashes_far_beyond_the_frame_hide_nothing():
    dashes = "-\n" * 300_000
    assert parse_board(ROWS + dashes + HEADINGS) == CLEAN
    assert parse_board(HEADINGS + ROWS.replace("\n", "-" * 300_000 + "\n")) == CLEAN
    with pytest.raises(BadInputError, match="line 300004, column 1: this cell is outside"):
        parse_board(ROWS + dashes + "P")


def test_a_name_is_cut_before_it_is_normalised():
    # Sorting all of these marks would put the later, lower ones first.
    name = plain_name("x" + "\u0301" * 50_000 + "\u0316" * 50_000)
    assert name == "x" + "\u0301" * 39
