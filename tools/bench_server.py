"""Measures `coverdisk serve` under load, beside a bare relay on the same library.

.venv/bin/python tools/bench_server.py [--games N] [--seconds N] [--idle N]

The server has one core, which its worker shares, and the clients have the others. Games start at
every stage of Classic, and both sides ask for the guide, as the page does. All is on loopback.
It needs Linux, and two cores.
"""

import argparse
import asyncio
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

import aiohttp
import msgspec
import psutil
from aiohttp import web
from msgspec.structs import replace as changed

from coverdisk import hexx
from coverdisk.hexx.moves import written_moves_in
from coverdisk.protocol.online import NewHexx
from coverdisk.saved.hexx import SavedHexx
from coverdisk.server.database import Database, Row
from coverdisk.server.games.hexx import HostedHexx
from coverdisk.server.session import Session

SECONDS_PER_MOVE = 3
DIFFERENT_GAMES = 100
LEVEL_8_GAMES = 10
TOKENS = "pink-token", "blue-token"
SERVE = ["-m", "coverdisk", "serve", "--port", "0", "--games-per-hour", "5000"]
RELAY = [__file__, "--relay"]

chance = random.Random(1)


class Shown(msgspec.Struct):
    legal: list[str]


class Message(msgspec.Struct):
    type: str
    moves: int = 0
    actions: list[str] = []
    shown: Shown | None = None


def choose(legal: list[str]) -> str:
    """Mostly duplicates, as people play."""
    duplicates = [move for move in legal if len(move) <= 3]
    return chance.choice(duplicates if duplicates and chance.random() < 0.7 else legal)


def stages() -> list[Session]:
    """Games stopped at even steps from their first move to 30 before their last."""
    sessions = []
    for number in range(DIFFERENT_GAMES):
        game = hexx.Game.start(hexx.CLASSIC, seed=number)
        while not game.outcome:
            game, _ = game.play(hexx.Move.parse(choose(written_moves_in(game.position))))
        history = game.history()
        game = history[max(0, len(history) - 30) * number // DIFFERENT_GAMES]
        session = Session.start(NewHexx(), TOKENS[0], time.monotonic).joined_by("", TOKENS[1])
        hosted = HostedHexx(SavedHexx(game=game, board_name="Classic"), time.monotonic)
        sessions.append(replace(session, game=hosted))
    return sessions


async def store(home: Path, sessions: list[Session], games: int) -> None:
    with closing(Database(home / "server")) as database:
        rows = [session.to_row(database.uptime) for session in sessions]

        def row(number: int) -> Row:
            facts = changed(sessions[number % len(rows)].facts, id=str(number))
            return rows[number % len(rows)]._replace(id=facts.id, room=msgspec.json.encode(facts))

        await asyncio.gather(*(database.write(row(number)) for number in range(games)))


@contextmanager
def running(arguments: list[str], home: Path) -> Iterator[tuple[str, psutil.Process]]:
    environment = os.environ | {"COVERDISK_HOME": str(home)}
    with psutil.Popen(
        [sys.executable, *arguments], stdout=subprocess.PIPE, env=environment
    ) as child:
        child.cpu_affinity([0])
        try:
            yield child.stdout.readline().decode().strip(), child
        finally:
            child.terminate()


def processor_time(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2])


def megabytes(process: psutil.Process) -> float:
    return process.memory_info().rss / 1e6


class Side:
    """It is always reading, since a socket that answers no ping is dropped."""

    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.socket, self._messages = socket, asyncio.Queue()
        self._reader = asyncio.create_task(self._read())

    async def _read(self) -> None:
        async for frame in self.socket:
            if (message := msgspec.json.decode(frame.data, type=Message)).type != "room":
                self._messages.put_nowait(message)
        self._messages.put_nowait(Message("closed"))

    async def hear(self) -> None:
        self.state = await self._messages.get()
        assert self.state.type == "state", self.state

    async def move(self) -> None:
        move = {"do": "move", "move": choose(self.state.shown.legal), "moves": self.state.moves}
        await self.socket.send_json(move)


async def sit(http: aiohttp.ClientSession, game_id: str, token: str) -> Side:
    side = Side(await http.ws_connect(f"/api/games/{game_id}/socket"))
    await side.socket.send_json({"do": "hello", "token": token, "guide": True})
    await side.hear()
    return side


async def play(sides: list[Side], moves: int, delays: list[float]) -> None:
    start = time.perf_counter() + chance.uniform(0, SECONDS_PER_MOVE)
    for number in range(moves):
        await asyncio.sleep(start + number * SECONDS_PER_MOVE - time.perf_counter())
        mover, other = sorted(sides, key=lambda side: "move" not in side.state.actions)
        if "move" not in mover.state.actions:
            return
        sent = time.perf_counter()
        await mover.move()
        await other.hear()
        delays.append(time.perf_counter() - sent)
        await mover.hear()


async def play_level_8(http: aiohttp.ClientSession, replies: list[None], moves: int) -> None:
    seated = await (await http.post("/api/games", json={"game": "hexx", "opponent": 8})).json()
    side = await sit(http, seated["id"], seated["token"])
    for _ in range(moves):
        await side.move()
        await side.hear()
        await side.hear()
        replies.append(None)


async def measure(
    name: str, process: psutil.Process, games: list[list[Side]], seconds: int
) -> None:
    delays: list[float] = []
    before = processor_time(process)
    await asyncio.gather(*(play(sides, seconds // SECONDS_PER_MOVE, delays) for sides in games))
    used, cuts = processor_time(process) - before, statistics.quantiles(delays, n=100)
    print(
        f"{name}: {len(delays):,} moves, seen after {cuts[49] * 1e3:.1f} ms (median) and "
        f"{cuts[98] * 1e3:.1f} ms (99%); {used / len(delays) * 1e3:.2f} ms of CPU a move; "
        f"{megabytes(process):.0f} MB; load average {os.getloadavg()[0]:.1f}",
        flush=True,
    )


async def under_load(arguments: list[str], home: Path, count: int, seconds: int) -> None:
    with running(arguments, home) as (url, process):
        async with aiohttp.ClientSession(url, connector=aiohttp.TCPConnector(limit=0)) as http:
            if arguments is SERVE:  # The worker loads its code, and may have to compile it.
                await asyncio.wait_for(play_level_8(http, [], 1), 300)
            before = processor_time(process)
            games = [[await sit(http, str(n), token) for token in TOKENS] for n in range(count)]
            if arguments is RELAY:
                return await measure("Bare relay", process, games, seconds)
            each = (processor_time(process) - before) / count
            print(f"Reading a game back and seating both players: {each * 1e3:.1f} ms")
            await measure("Server", process, games, seconds)
            replies: list[None] = []
            rivals = [
                asyncio.create_task(play_level_8(http, replies, 20)) for _ in range(LEVEL_8_GAMES)
            ]
            await measure(f"With {LEVEL_8_GAMES} games at level 8 too", process, games, seconds)
            print(f"Level 8 made {len(replies)} moves meanwhile.")
            for rival in rivals:
                rival.cancel()
    return None


async def relay() -> None:
    """Answers each message with a fixed state of a usual size, and stores nothing."""
    state = {"type": "state", "actions": ["move"], "shown": {"legal": ["b7"]}, "rest": "x" * 5000}
    text, rooms = msgspec.json.encode(state).decode(), {}

    async def pass_on(request: web.Request) -> web.WebSocketResponse:
        await (socket := web.WebSocketResponse(compress=False)).prepare(request)
        (room := rooms.setdefault(request.path, [])).append(socket)
        async for message in socket:
            for each in [socket] if "hello" in message.data else room:
                await each.send_str(text)
        return socket

    (app := web.Application()).router.add_get("/{path:.*}", pass_on)
    await (runner := web.AppRunner(app)).setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    print(f"http://127.0.0.1:{runner.addresses[0][1]}", flush=True)
    await asyncio.Event().wait()


def start_up(homes: dict[int, Path]) -> None:
    results: dict[int, list[tuple[float, float]]] = {games: [] for games in homes}
    for _ in range(3):
        for games, home in homes.items():
            with running(SERVE, home) as (_, process):
                time.sleep(1.5)  # Until after the first search for expired games.
                results[games].append((processor_time(process), megabytes(process)))
    for games, runs in results.items():
        seconds, memory = map(statistics.median, zip(*runs, strict=True))
        print(f"Start-up with {games:,} games stored: {seconds:.2f} s of CPU, {memory:.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, choices=range(1, 2001), metavar="N")
    parser.add_argument("--seconds", type=int, default=30, choices=range(6, 61), metavar="N")
    parser.add_argument("--idle", type=int, default=20_000, help="0 leaves out the start-up")
    parser.add_argument("--relay", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(10_000, most), most))
    if options.relay:
        asyncio.run(relay())
        return
    psutil.Process().cpu_affinity(psutil.Process().cpu_affinity()[1:])
    with tempfile.TemporaryDirectory(dir="/var/tmp") as folder:  # /tmp may not be a real disk.
        sessions, home = stages(), Path(folder)
        asyncio.run(store(home / "busy", sessions, options.games))
        if options.idle:
            asyncio.run(store(home / "idle", sessions, options.idle))
            start_up({0: home / "empty", options.idle: home / "idle"})
        del sessions
        for arguments in RELAY, SERVE:
            asyncio.run(under_load(arguments, home / "busy", options.games, options.seconds))


if __name__ == "__main__":
    main()
