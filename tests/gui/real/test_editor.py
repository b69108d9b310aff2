def test_draw_a_board_save_it_restart_and_play_it(run):
    program = run("hexx", "--board", "classic")
    program.click("Continue", "EDITOR", "Clear", "Symmetry: Mirror", "Brush: No cell")
    program.xdotool("keydown", "shift")
    program.click("a1")
    program.xdotool("keyup", "shift")
    program.read("There is no empty cell.")
    program.click("Brush: Empty")
    program.drag("f7", "i7")
    program.click("Brush: Pink", "f7", "Save")
    program.read("Saved “My Classic”")
    assert program.kill() == ""

    program = run("hexx", "--board", "classic")
    program.click("Continue", "Set-up", "My Classic", "Start", "f7, pink", "g7, empty, duplicate")
    program.place_of("l7, blue")
    program.read("Pink duplicates to g7.")
