import asyncio
import gc
import weakref

import aiohttp
import pytest

from coverdisk.server import garbage, lobby
from coverdisk.server.app import serving
from coverdisk.server.options import Options


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def no_collector():
    gc.collect()
    gc.disable()
    yield
    gc.enable()


def test_old_cycles_go_after_so_many_connections(monkeypatch):
    async def still_there_after_each_connection():
        with garbage.collecting_by_connections() as note:
            async with serving(Options(port=0), note) as (port, _):
                cycle = Cycle()
                gc.collect()  # Now it is old.
                alive, found = weakref.ref(cycle), []
                del cycle
                for _ in range(3):
                    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/"):
                        found.append(alive() is not None)
                return found

    thresholds = gc.get_threshold()
    monkeypatch.setattr(garbage, "_CONNECTIONS", 3)
    assert asyncio.run(still_there_after_each_connection()) == [True, True, False]
    assert gc.get_threshold() == thresholds


@pytest.mark.parametrize(
    ("wanted", "command"),
    [
        ({"game": "hexx", "clock": {"seconds": 180}}, {"do": "move", "move": "a1", "moves": 0}),
        ({"game": "hexx", "opponent": 1}, {"do": "resign"}),
        ({"game": "cracker"}, {"do": "guess", "guess": "1123", "moves": 0}),
        ({"game": "cracker", "opponent": "friend"}, {"do": "nonsense"}),
    ],
)
def test_a_game_that_is_dropped_leaves_nothing_for_the_collector(
    monkeypatch, no_collector, wanted, command
):
    async def play(http):
        seated = await (await http.post("/api/games", json=wanted)).json()
        async with http.ws_connect(f"/api/games/{seated['id']}/socket") as socket:
            for message in {"do": "hello", "token": seated["token"]}, command:
                await socket.send_json(message)
                await socket.receive_json()

    async def left_behind():
        async with (
            serving(Options(port=0)) as (port, _),
            aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http,
        ):
            for _ in range(3):
                await play(http)
            gc.set_debug(gc.DEBUG_SAVEALL)
            gc.collect()
            gc.set_debug(0)
            kinds, gc.garbage[:] = {type(each) for each in gc.garbage}, []
            return {kind for kind in kinds if kind.__module__.startswith("coverdisk")}

    monkeypatch.setattr(lobby, "_IDLE_ROOMS_KEPT", 1)
    assert asyncio.run(left_behind()) == set()
