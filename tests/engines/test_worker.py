import importlib
import os
import signal
import subprocess
import sys
import threading
import time

import psutil
import pytest

import coverdisk.engines
from coverdisk.engines.worker import BlockingEngines
from coverdisk.errors import BadInputError
from tests.engines.installing import install_with_toy


@pytest.fixture(scope="module")
def toy(tmp_path_factory):
    """The toy engine's requests, which this process and its children can both import."""
    folder = tmp_path_factory.mktemp("installed")
    engines = install_with_toy(folder).parent
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        patch.setenv("PYTHONPATH", str(folder))
        patch.setattr(coverdisk.engines, "__path__", [*coverdisk.engines.__path__, str(engines)])
        yield importlib.import_module("coverdisk.engines.toy.requests")


class Listener(BlockingEngines):
    """Keeps all that it is told, in order."""

    def __init__(self):
        super().__init__(lambda: self.changes.append(self.compiling))
        self.changes, self.heard, self.failures = [], [], []

    def put(self, request, **options):
        return self.ask(request, self.heard.append, self.failures.append, **options)

    def get(self, request):
        self.put(request)
        self.wait()
        return self.heard.pop()


@pytest.fixture(autouse=True)
def _nothing_compiled(monkeypatch):
    monkeypatch.delenv("COVERDISK_COMPILED")


@pytest.fixture
def engines(toy):
    with Listener() as engines:
        yield engines


def until(condition):
    deadline = time.monotonic() + 30
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return result


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_answers_come_later_in_order_and_on_the_callers_thread(toy, engines):
    threads = []
    engines.ask(toy.Echo(), lambda _: threads.append(threading.current_thread()), pytest.fail)
    # Far more than the pipes hold, in both directions.
    values = [f"{number:1000}" for number in range(500)]
    for value in values:
        engines.put(toy.Echo(value))
    assert not engines.heard
    engines.wait()
    assert engines.heard == values
    assert threads == [threading.current_thread()]


def test_the_process_starts_when_wanted_rests_when_idle_and_ends_on_closing(toy):
    before = psutil.Process().children()
    with Listener() as engines:
        assert psutil.Process().children() == before
        worker = psutil.Process(engines.get(toy.WhoIsThere()))

        def rests():
            wakings = worker.num_ctx_switches()
            time.sleep(0.3)
            return worker.num_ctx_switches() == wakings

        until(rests)
        engines.put(toy.Echo("too late"))
    engines.wait()
    until(lambda: has_ended(worker))
    assert not engines.heard


def test_a_cancelled_request_stops_and_is_never_answered(toy, engines, home):
    running, waiting = engines.put(toy.Ponder(home / "starts")), engines.put(toy.Echo("waiting"))
    until((home / "starts").exists)
    running.cancel()
    waiting.cancel()
    assert engines.get(toy.Echo("next")) == "next"
    assert not engines.heard


def test_an_answer_on_its_way_can_still_be_cancelled(toy, engines, home):
    answered = engines.put(toy.Echo("answered"))
    after = engines.put(toy.Ponder(home / "starts"))
    until((home / "starts").exists)
    answered.cancel()
    after.cancel()
    assert engines.get(toy.Echo("next")) == "next"
    assert not engines.heard


def test_play_interrupts_the_background_which_then_starts_again(toy, engines, home):
    engines.put(toy.Ponder(home / "starts"), background=True)
    engines.put(toy.Echo("later"), background=True)
    until(lambda: (home / "starts").exists() and (home / "starts").read_text())
    engines.put(toy.Echo("play"))
    engines.wait()
    assert engines.heard == ["play", "pondered", "later"]


@pytest.mark.skipif(os.cpu_count() == 1, reason="it takes a second core")
def test_two_parallel_background_requests_are_answered_at_once(toy, engines, home):
    for _ in range(2):  # Neither ends until the other has started.
        engines.put(toy.PonderInParallel(home / "starts"), background=True)
    engines.wait()
    assert engines.heard == ["pondered", "pondered"]


def test_a_killed_worker_is_replaced_and_asked_again(toy, engines, home):
    worker = psutil.Process(engines.get(toy.WhoIsThere()))
    engines.put(toy.Ponder(home / "starts"))
    until(lambda: (home / "starts").exists() and (home / "starts").read_text())
    worker.kill()
    assert engines.get(toy.WhoIsThere()) != worker.pid
    assert engines.heard == ["pondered"]


def test_a_request_that_keeps_killing_the_worker_fails_alone(toy, engines):
    engines.put(toy.Crash())
    assert engines.get(toy.Echo("innocent")) == "innocent"
    (failure,) = engines.failures
    assert "stopped 3 times" in failure


def test_a_worker_that_cannot_start_fails_its_requests(toy, engines, monkeypatch, home):
    monkeypatch.setattr(sys, "executable", str(home / "no-python-here"))
    engines.put(toy.Echo())
    engines.wait()
    assert len(engines.failures) == 1


def test_errors_become_sentences_and_tracebacks_go_to_the_log(toy, engines, home, capfd):
    engines.put(toy.Raise(BadInputError("no code fits")))
    engines.put(toy.Raise(KeyError("a bug")))
    engines.wait()
    assert engines.failures[0] == "no code fits"
    assert "KeyError" in engines.failures[1]
    assert "Traceback" in (home / "logs" / "worker.log").read_text()
    assert capfd.readouterr() == ("", "")


def test_only_what_needs_the_compiler_waits_for_it(toy, engines, home):
    def finish_compiling(compiled):
        engines.heard.append(("rough", compiled, engines.compiling))
        (home / "compiled").write_text("well")

    engines.put(toy.NeedsCompiling())
    engines.put(toy.RoughAtFirst(), background=True)
    engines.put(toy.Echo("plain"))
    engines.ask(toy.RoughAtFirst(), finish_compiling, pytest.fail)
    engines.wait()
    assert engines.heard == ["plain", ("rough", False, True), True, True]
    assert engines.changes == [True, False]


def test_a_failed_compilation_is_explained_and_tried_again(toy, engines, home):
    (home / "compiled").write_text("a fault")
    engines.put(toy.NeedsCompiling())
    engines.wait()
    assert engines.failures == ["the engine cannot be compiled: ValueError: a fault"]
    assert engines.get(toy.RoughAtFirst()) is False
    (home / "compiled").write_text("well")
    assert engines.get(toy.NeedsCompiling()) is True


PARENT = """
import sys
from coverdisk.engines.toy.requests import NeedsCompiling
from coverdisk.engines.worker import BlockingEngines
assert not {"numpy", "numba"} & set(sys.modules)
try:
    with BlockingEngines() as engines:
        engines.ask(NeedsCompiling(), print, print)
        engines.wait()
except KeyboardInterrupt:
    pass
"""


@pytest.mark.parametrize("ending", ["SIGKILL", "SIGINT"])
def test_no_worker_or_compiler_outlives_its_parent(toy, home, ending):
    if sys.platform == "win32" and ending == "SIGINT":
        pytest.skip("Ctrl-C goes to a whole console, and so to the tests too")
    group = {} if sys.platform == "win32" else {"process_group": 0}
    parent = psutil.Popen([sys.executable, "-c", PARENT], stderr=subprocess.PIPE, **group)
    until((home / "compiling").exists)
    family = parent.children(recursive=True)
    if group:
        assert len(family) == 2
        os.killpg(parent.pid, getattr(signal, ending))
    else:
        assert len(family) >= 2  # On Windows, consoles and launchers are among them.
        parent.kill()
    assert parent.communicate(timeout=30)[1] == b""
    until(lambda: all(map(has_ended, family)))
    assert not (home / "logs" / "worker.log").read_text()
