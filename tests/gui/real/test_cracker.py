from coverdisk import cracker


def icons(code):
    return [str(marble).capitalize() for marble in code]


def test_two_whole_games_through_to_yes_and_to_no(run):
    program = run("cracker", "--seed", "7")
    code, guess = cracker.Game.start(seed=7).code, cracker.Code.parse("1123")
    program.click("Start", *icons(guess))
    program.place_of(
        "Guess 1: red, red, green, blue. {} red, {} white".format(*cracker.mark(guess, code))
    )
    program.click(*icons(code))
    program.read("cracked the code in 2 guesses")
    program.click("YES")
    program.read("Colours may repeat")
    for number, another in zip(range(1, 11), cracker.ORIGINAL.codes(), strict=False):
        program.click(*icons(another))
        program.place_of(f"Guess {number}")
        if "NO" in program.look()["places"]:
            break
    program.click("NO")
    assert program.process.wait(30) == 0
    assert program.kill() == ""


def test_after_kill_9_one_click_goes_on_from_the_last_guess(run):
    program = run("cracker", "--seed", "7")
    program.click("Start", "Red", "Red", "Green", "Blue")
    program.place_of("Guess 1")
    program.kill()
    program = run()
    program.click("Resume Cracker", *icons(cracker.Game.start(seed=7).code))
    assert "Play again?" in program.read("cracked the code in 2 guesses")


def test_a_real_board_by_dragging_with_a_slip_put_right(run):
    program = run("cracker", "--real-board", desktop=True)
    program.click("Start")
    program.drag("Green", "Hole 3")
    program.place_of("Hole 3, green")
    program.xdotool("keydown", "shift")
    program.click("Red")
    program.xdotool("keyup", "shift")
    program.read("red, red, green, red. What marks")
    program.click("Submit")
    program.read("there is no red or green")
    program.click("Guess 1", "White peg", "Submit")
    program.place_of("Guess 1: red, red, green, red. 0 red, 1 white")
    program.read("Best guess: ")
    assert program.kill() == ""
