"""A virtual screen, for tests, benchmarks and screenshots."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext


@contextmanager
def virtual_screen(
    width: int = 1280, height: int = 960, depth: int = 24, *, desktop: bool = False
) -> Iterator[dict[str, str]]:
    """Yields the environment variables that send a Qt program to it.

    With `desktop` it has a window manager, and so title bars.
    """
    screen = f"{width}x{height}x{depth}"
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            number = int(server.stdout.readline())
            environment = {**os.environ, "DISPLAY": f":{number}", "QT_QPA_PLATFORM": "xcb"}
            with _window_manager(environment) if desktop else nullcontext():
                yield environment
        finally:
            server.terminate()


@contextmanager
def _window_manager(environment: dict[str, str]) -> Iterator[None]:
    command = ["openbox", "--sm-disable", "--startup", "echo ready"]
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as manager:
        try:
            assert manager.stdout
            manager.stdout.readline()
            yield
        finally:
            manager.kill()
