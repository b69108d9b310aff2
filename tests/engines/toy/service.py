import os
import time
from pathlib import Path

from coverdisk.errors import MachineError

from . import requests


def load():
    """Compiling lasts until the test writes how it went."""
    verdict = Path(os.environ["COVERDISK_HOME"], "compiled")
    verdict.with_name("compiling").touch()
    while not (verdict.exists() and verdict.read_text()):
        time.sleep(0.01)
    if verdict.read_text() != "well":
        raise MachineError(verdict.read_text())


def needs_compiled_code(request):
    return isinstance(request, requests.NeedsCompiling)


def answer(request, stop, *, compiled):
    match request:
        case requests.WhoIsThere():
            return os.getpid()
        case requests.Ponder(starts):
            with starts.open("a") as file:
                file.write("x")
            while not stop and starts.read_text() == "x":
                time.sleep(0.01)
            return "stopped" if stop else "pondered"
        case requests.Raise(error):
            raise error
        case requests.Crash():
            os._exit(1)
        case requests.NeedsCompiling() | requests.RoughAtFirst():
            return compiled
    print("stray output")
    return request.value
