import pytest

from coverdisk import hexx
from coverdisk.hexx.moves import captures


def greediest(game):
    def gain(move):
        return 2 * len(captures(game.position, move.target)) + (not move.is_jump)

    return max(game.legal_moves(), key=gain)


def test_a_whole_game_through_to_new(run):
    program = run("hexx", "--board", "hexxagon", "--bonuses", "3", "--seed", "4")
    game = hexx.Game.start(hexx.HEXXAGON, bonuses=3, seed=4)
    program.click("Continue")
    while not game.outcome:
        move = greediest(game)
        if move.source and len(game.moves()) % 3:
            program.drag(str(move.source), str(move.target))
        else:
            program.click(*map(str, filter(None, (move.source, move.target))))
        game, _ = game.play(move)
        program.place_of(f"Score: Pink {len(game.position.pink)}, Blue {len(game.position.blue)}")
    program.read(f"{game.outcome.winner.name.title()} wins")
    program.click("NEW!")
    program.place_of("Score: Pink 3, Blue 3")
    assert program.kill() == ""


def test_a_double_click_does_not_go_through_a_sheet(run):
    program = run("hexx", "--seed", "1")
    program.click("Continue", "b7", "QUIT")
    # This answer lies over the board, where a click would be refused with a message.
    program.xdotool("mousemove", *program.place_of("Keep playing"), "click", "--repeat", 2, 1)
    program.click("Set-up", "Cancel")
    program.place_of("b7, pink")
    assert "Pink duplicates to b7" in program.read("")


def test_after_kill_9_one_click_goes_on_from_the_last_move(run):
    program = run("hexx", "--seed", "1")
    program.click("Continue", "b7", "p7", "c7")
    program.place_of("c7, pink")
    program.kill()
    program = run()
    program.click("Resume Hexx", "o7")
    assert "Blue duplicates to o7" in program.read("Pink to move")


@pytest.mark.parametrize(
    ("screen", "cause"), [((600, 400, 24), "600×400"), ((800, 600, 8), "only 256 colours")]
)
def test_a_poor_screen_is_explained_and_the_player_can_go_on(run, screen, cause):
    program = run("hexx", "--seed", "1", screen=screen)
    assert "display settings" in program.read(cause)
    program.click("Go on anyway", "Continue", "b7")
    program.place_of("b7, pink")
    assert cause in program.kill()
