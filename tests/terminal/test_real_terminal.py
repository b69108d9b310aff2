"""The program in a pseudo-terminal, to see what it leaves behind."""

import os
import re
import select
import signal
import subprocess
import sys

import pytest

termios = pytest.importorskip("termios")

PROGRAM = """
import sys
from coverdisk.cli.main import main
from coverdisk.client.hexx.picker import Picker
Picker.click = lambda *_: 1 / 0
status = main(["hexx", "--seed", "1", "--terminal"])
print("loaded:", {"PySide6", "numpy"} & set(sys.modules))
sys.exit(status)
"""
MODE_SWITCH = re.compile(r"\x1b\[\?(\d+)([hl])")
SHOW_CURSOR, WRAP_LINES = "25", "7"


def read_until(terminal, text):
    seen = b""
    while text not in seen:
        assert select.select([terminal], [], [], 60)[0], seen
        seen += os.read(terminal, 1 << 16)
    return seen


@pytest.mark.parametrize(
    ("ending", "status"), [(b"\x03", 130), (signal.SIGTERM, 143), (b"\r", 1)], ids=str
)
def test_the_terminal_is_left_as_it_was_found(ending, status):
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    before = termios.tcgetattr(theirs)
    environment = os.environ | {"NO_COLOR": "1", "PYTHONUTF8": "1", "COLUMNS": "80", "LINES": "24"}
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], theirs)
    with subprocess.Popen([sys.executable, "-c", PROGRAM], env=environment, **streams) as process:
        try:
            seen = read_until(ours, b"Pink to move")
            if isinstance(ending, bytes):
                os.write(ours, ending)
            else:
                process.send_signal(ending)
            output = (seen + read_until(ours, b"loaded: set()")).decode()
            assert process.wait(60) == status
            assert termios.tcgetattr(theirs) == before
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)
    left_on = {mode for mode, state in dict(MODE_SWITCH.findall(output)).items() if state == "h"}
    assert left_on == {SHOW_CURSOR, WRAP_LINES}
    styles = {
        int(part) for style in re.findall(r"\x1b\[([\d;]+)m", output) for part in style.split(";")
    }
    assert styles <= {0, 1, 2, 7, 39, 49}
    assert "Traceback" not in output
    assert ("The details are in" in output) == (status == 1)
