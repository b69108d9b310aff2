import os
import time

from coverdisk.engines.loading import kernels_of

from . import requests


def load():
    kernels_of("toy")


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
