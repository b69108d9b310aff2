"""A virtual screen, for tests, benchmarks and screenshots."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def virtual_screen(
    width: int = 1280, height: int = 960, depth: int = 24
) -> Iterator[dict[str, str]]:
    """Yields the environment variables that send a Qt program to it."""
    screen = f"{width}x{height}x{depth}"
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            number = int(server.stdout.readline())
            yield {**os.environ, "DISPLAY": f":{number}", "QT_QPA_PLATFORM": "xcb"}
        finally:
            server.terminate()
