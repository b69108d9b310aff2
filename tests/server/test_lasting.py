"""Games outlast connections, memory, a full disk and the server itself."""

import signal
import sqlite3
import sys
import time
from contextlib import closing
from functools import partial

import psutil
import pytest

from coverdisk.errors import MachineError
from coverdisk.server.app import PortTakenError
from tests.commands import call
from tests.server.background import BackgroundServer
from tests.server.talking import Clients, both, play, serve_command


def without_link(state):
    return state | {"room": state["room"] | {"link": None}}


def test_every_kind_of_game_and_request_is_the_same_after_a_restart(server):
    hexx, duel, ended = server.pair(moves="b7 p7 c7"), server.pair("cracker"), server.pair()
    both(*hexx, "takeback")
    both(*duel, "code", code="1234")
    both(*ended, "resign")
    both(*ended, "rematch")
    alone = server.sit(server.start_game("cracker", opponent="computer", colours=10))
    alone.guess("1234")
    players = [*hexx, *duel, *ended, alone]
    before = [without_link(player.do("hello", token=player.seated["token"])) for player in players]
    server.start()
    assert alone.hear() == 1001
    players = [server.sit(player.seated) for player in players]
    assert [without_link(p.do("hello", token=p.seated["token"])) for p in players] == before
    assert players[1].do("accept")["moves"] == 2


def test_a_game_dropped_from_memory_goes_on_and_so_does_its_computer(server, monkeypatch):
    monkeypatch.setattr("coverdisk.server.lobby._IDLE_ROOMS_KEPT", 1)
    ada, bo = server.pair()
    waiting = server.start_game(opponent=1, seat="blue")
    for _ in range(3):
        server.start_game()
    play(ada, bo, "b7")
    player = server.sit(waiting)
    assert (player.state["moves"] or player.hear()["moves"]) == 1


def test_a_killed_server_loses_no_move_and_charges_no_time_while_it_is_down(home):
    with serve_command() as first:
        ada, bo = first.pair(clock={"seconds": 600})
        began = time.monotonic()
        play(ada, bo, "b7 p7")
        first.wait(2.5)
        first.process.kill()
        first.process.wait()
        ran = time.monotonic() - began
        told = first.process.stdout.read() + first.process.stderr.read()
    time.sleep(1.5)
    began = time.monotonic()
    with serve_command() as second:
        state = second.sit(ada.seated).state
        ran += time.monotonic() - began
    assert (state["line"], told) == (["b7", "p7"], "")
    assert 0.9 < 600 - state["clock"]["left"]["pink"] < ran
    stored = b"".join(path.read_bytes() for path in (home / "server").iterdir())
    assert ada.id.encode() in stored and ada.seated["token"].encode() not in stored


def test_time_runs_out_in_a_game_that_is_not_in_memory(server):
    ada, _ = server.pair(clock={"seconds": 1}, moves="b7 p7")
    server.start().wait(1)
    assert server.get(f"{ada.path}/file").body["clock"]["pink"] == 0


@pytest.mark.skipif(sys.platform != "linux", reason="It limits another process's files.")
def test_a_disk_that_takes_nothing_more_refuses_the_move_and_loses_nothing():
    with serve_command() as server:
        ada, bo = server.pair(moves="b7")
        process, unlimited = psutil.Process(server.process.pid), psutil.RLIM_INFINITY
        process.rlimit(psutil.RLIMIT_FSIZE, (1, unlimited))
        refusal = bo.move("p7")
        assert (refusal["reason"], "nothing has changed" in refusal["message"]) == (
            "unavailable",
            True,
        )
        assert server.post("/api/games", {"game": "hexx"}).status == 503
        assert (ada.catch_up(), server.watch(ada.id).state["moves"]) == ([], 1)
        process.rlimit(psutil.RLIMIT_FSIZE, (unlimited, unlimited))
        play(ada, bo, "p8")
    with serve_command() as server:
        assert server.watch(ada.id).state["line"] == ["b7", "p8"]


def test_a_full_disk_is_named_and_stops_the_clocks(server, monkeypatch):
    class Disk(sqlite3.Connection):
        full = False

        def execute(self, statement, *values):
            if Disk.full and statement.startswith(("INSERT", "UPDATE")):
                error = sqlite3.OperationalError("database or disk is full")
                error.sqlite_errorcode = sqlite3.SQLITE_FULL
                raise error
            return super().execute(statement, *values)

    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Disk))
    ada, bo = server.start().pair(clock={"seconds": 2}, moves="b7 p7")
    Disk.full = True
    assert ada.move("c7")["message"].startswith("The server's disk is full")
    server.wait(2.2)
    Disk.full = False
    play(ada, bo, "c7")
    assert (bo.state["moves"], bo.state["over"]) == (3, False)


def test_a_game_expires_and_is_then_deleted(server, home, monkeypatch):
    monkeypatch.setattr("coverdisk.server.app._SECONDS_BETWEEN_SWEEPS", 1)
    old, _ = server.pair()
    later = time.time() + 30 * 86400 + 1
    for module in "room", "database", "session":
        monkeypatch.setattr(f"coverdisk.server.{module}.time", lambda: later)
    new = server.start_game()
    assert "kept 30 days" in server.get(old.path).body["message"]
    assert old.hear() == 4404
    server.stop()
    with closing(sqlite3.connect(home / "server/games.sqlite")) as database:
        assert database.execute("SELECT id FROM rooms").fetchall() == [(new["id"],)]


@pytest.mark.parametrize("hosted", [False, True])
def test_no_game_expires_while_its_clock_runs_nor_on_its_hosts_machine(server, monkeypatch, hosted):
    monkeypatch.setattr("coverdisk.server.app._SECONDS_BETWEEN_SWEEPS", 1)
    clock = None if hosted else {"seconds": 30 * 86400}
    ada, _ = server.start(hosted=hosted).pair(clock=clock, moves="b7 p7")
    later = time.time() + 90 * 86400
    for module in "room", "database", "session":
        monkeypatch.setattr(f"coverdisk.server.{module}.time", lambda: later)
    assert server.get(ada.path).status == 200
    server.start(hosted=hosted).wait(1.2)
    state = server.sit(ada.seated).state
    assert (state["moves"], state["room"]["expires"] > later) == (2, True)


def test_a_damaged_game_spoils_no_other(server, home):
    spoilt, sound = server.start_game()["id"], server.start_game()["id"]
    server.stop()
    with closing(sqlite3.connect(home / "server/games.sqlite")) as database, database:
        database.execute("UPDATE rooms SET game = '[]' WHERE id = ?", (spoilt,))
    server.start()
    assert [server.get(f"/api/games/{each}").status for each in (spoilt, sound)] == [503, 200]


def test_a_damaged_or_newer_database_is_left_as_it_is(home):
    (path := home / "server/games.sqlite").parent.mkdir()
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 3")
    for content, cause in (path.read_bytes(), "newer version"), (b"junk" * 999, "move it away"):
        path.write_bytes(content)
        with serve_command() as server:
            assert server.process.wait() and cause in server.process.stderr.read()
        assert path.read_bytes() == content


@pytest.mark.skipif(sys.platform == "win32", reason="It sends signals.")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_the_command_loads_no_qt_and_ends_cleanly_with_sockets_open(stop):
    with serve_command(prelude="sys.modules['PySide6'] = sys.modules['numba'] = None") as server:
        assert server.url.startswith("http://127.0.0.1:")
        ada, _ = server.pair(moves="b7")
        server.process.send_signal(stop)
        assert ada.hear() == 1001
        assert (server.process.communicate(timeout=30), server.process.returncode) == (("", ""), 0)


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--port", "65536", "from 0 to 65535"),
        ("--host", "", "cannot be empty"),
        ("--public-url", "https://example.org/games", "with no path"),
        ("--proxy", "nginx", "not an IP address"),
        ("--games-per-hour", "0", "1 or more"),
    ],
)
def test_a_wrong_option_is_named(option, value, cause):
    result = call("serve", option, value)
    assert (result.status, cause in result.err) == (2, True)


def test_a_server_on_a_thread_keeps_its_port_and_its_folder_to_itself(tmp_path):
    (server := BackgroundServer(port=0, folder=tmp_path / "a")).start()
    with closing(Clients(server.url)) as clients:
        game_id = clients.start_game()["id"]
        with pytest.raises(PortTakenError, match=f"Port {server.port} is in use"):
            BackgroundServer(port=server.port, folder=tmp_path / "b").start()
        with pytest.raises(MachineError, match="Another server is already using"):
            BackgroundServer(port=0, folder=tmp_path / "a").start()
        server.stop()
        server.stop()
        (server := BackgroundServer(port=server.port, folder=tmp_path / "a")).start()
        assert clients.watch(game_id).state["moves"] == 0
    server.stop()
