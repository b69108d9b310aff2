"""Under a window manager: title bars, keyboard layouts and held keys."""

import time

import pytest

# X11 key codes, which name a place on the keyboard whatever its layout.
ONE, TWO, R_PLACE, Z_PLACE = 10, 11, 27, 52


@pytest.mark.parametrize(("size", "scale"), [((1366, 768), 1), ((1920, 1080), 1.5)])
def test_the_whole_frame_fits_the_screen_and_is_centred(run, size, scale):
    program = run(screen=size, desktop=True, QT_SCALE_FACTOR=str(scale))
    width, height = (side / scale for side in size)

    def fits(seen):
        x, y, frame_width, frame_height = seen["frame"]
        across, down = abs(2 * x + frame_width - width), abs(2 * y + frame_height - height)
        return y >= 0 and y + frame_height <= height and max(across, down) <= 3

    program.until(fits)
    time.sleep(0.5)
    assert fits(program.look())


def start_cracker(run, layout="us"):
    program = run("cracker", "--seed", "7", desktop=True, layout=layout)
    program.click("Start")
    program.place_of("Take back")
    return program


def marbles(program, count):
    """Waits until the guess being made has this many, and returns their colours."""

    def find(seen):
        holes = [name for name in seen["places"] if name.startswith("Hole")]
        colours = [name.split(", ")[1] for name in holes if "empty" not in name]
        return len(colours) == count and [colours]

    return program.until(find)[0]


@pytest.mark.parametrize(("layout", "undo"), [("fr", 25), ("cz", 29), ("ru", Z_PLACE)])
def test_digits_letters_and_shortcuts_work_on_any_keyboard(run, layout, undo):
    program = start_cracker(run, layout)
    program.xdotool("key", ONE, TWO, R_PLACE)
    assert marbles(program, 3) == ["red", "green", "red"]
    program.xdotool("keydown", "Control_L", "key", undo, "keyup", "Control_L")
    assert marbles(program, 2) == ["red", "green"]


def test_a_held_digit_plays_one_marble_and_a_held_backspace_takes_back_all(run):
    program = start_cracker(run)
    program.xdotool("keydown", ONE, "sleep", 1, "keyup", ONE, "key", TWO, "sleep", 0.05, "key", TWO)
    assert marbles(program, 3) == ["red", "green", "green"]
    assert not any(name.startswith("Guess 1") for name in program.look()["places"])
    program.xdotool("keydown", "BackSpace")
    marbles(program, 0)


def test_a_held_shortcut_acts_once_unless_it_is_undo(run):
    program = start_cracker(run)
    program.xdotool("key", ONE, TWO, ONE)
    assert marbles(program, 3) == ["red", "green", "red"]
    program.xdotool("keydown", "ctrl+z")
    marbles(program, 0)
    program.xdotool("keyup", "ctrl+z", "keydown", "ctrl+m")
    notices = set()
    for _ in range(50):
        notices |= {name for name in program.look()["places"] if "Sound is" in name}
        time.sleep(0.02)
    assert notices == {"Sound is off."}
