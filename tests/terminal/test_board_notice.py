from coverdisk.client import destinations
from tests.playing import FIXTURES


def test_the_full_screen_tells_of_an_ambiguous_board(full_screen):
    board = destinations.of_file(FIXTURES / "ambiguous" / "underlined-title.txt")
    full_screen(board, size=(120, 40)).wait_for("underline,")
