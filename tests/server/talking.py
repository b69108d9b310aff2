"""A server on loopback, and clients that talk to it from a test that is not asynchronous."""

import asyncio
import json
import subprocess
import sys
from contextlib import AsyncExitStack, contextmanager
from subprocess import PIPE
from typing import Any, NamedTuple

import aiohttp

from coverdisk.server.app import serving, url_of
from coverdisk.server.options import Options

TINY_BOARD = "name: Tiny\nP.B"
"""Pink wins it with b1."""


class Answer(NamedTuple):
    status: int
    body: Any
    headers: Any


class Clients:
    """The event loop runs only while a test is waiting for something."""

    def __init__(self, url=None):
        self.url, self.loop = url, asyncio.new_event_loop()
        self._players = []  # A socket closes once nothing refers to it.
        self.http = self.run(self._session())

    async def _session(self):
        return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0, force_close=True))

    def run(self, awaitable, seconds=30):
        return self.loop.run_until_complete(asyncio.wait_for(awaitable, seconds))

    def wait(self, seconds):
        self.run(asyncio.sleep(seconds))

    def close(self):
        self.run(self.http.close())
        self.loop.close()

    def request(self, method, path, **options):
        async def ask():
            async with self.http.request(method, self.url + path, **options) as response:
                body = await response.read()
                is_json = response.content_type == "application/json"
                return Answer(
                    response.status, json.loads(body) if is_json else body, response.headers
                )

        return self.run(ask())

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, body=None, **options):
        return self.request("POST", path, json=body, **options)

    def start_game(self, game="hexx", **keys):
        answer = self.post("/api/games", {"game": game, "name": "Ada"} | keys)
        assert answer.status == 201, answer.body
        return answer.body

    def connect(self, game_id, **options):
        async def connect():
            return await self.http.ws_connect(f"{self.url}/api/games/{game_id}/socket", **options)

        self._players.append(Player(self, game_id, self.run(connect())))
        return self._players[-1]

    def sit(self, seated, **hello):
        player = self.connect(seated["id"])
        player.seated = seated
        assert player.do("hello", token=seated.get("token"), **hello)["type"] == "state"
        return player

    def watch(self, game_id):
        return self.sit({"id": game_id})

    def pair(self, game="hexx", moves="", **keys):
        """Ada, who started the game, and Bo."""
        host = self.start_game(game, **keys)
        guest = self.post(f"/api/games/{host['id']}/join", {"name": "Bo"}).body
        ada, bo = self.sit(host), self.sit(guest)
        play(ada, bo, moves)
        return ada, bo


class Server(Clients):
    def start(self, **options):
        """Or start again, with the same games."""
        self.stop()
        self._stack = AsyncExitStack()
        port, _ = self.run(self._stack.enter_async_context(serving(Options(port=0, **options))))
        self.url = url_of("127.0.0.1", port)
        return self

    def stop(self):
        if self.url:
            self.run(self._stack.aclose())
        self.url = None

    def close(self):
        self.run(self.http.close())
        self.stop()
        super().close()


class Player:
    """`state` and `room` are the latest, and `heard` is the text of every message."""

    def __init__(self, clients, game_id, socket):
        self.clients, self.id, self.socket = clients, game_id, socket
        self.path = f"/api/games/{game_id}"
        self.state, self.room, self.heard = None, None, []

    def send(self, message):
        text = message if isinstance(message, str) else json.dumps(message)
        self.clients.run(self.socket.send_str(text))

    def hear(self, *, rooms=False):
        """The next message, or the code with which the socket was closed."""
        while True:
            frame = self.clients.run(self.socket.receive())
            if frame.type is not aiohttp.WSMsgType.TEXT:
                return (
                    frame.data if frame.type is aiohttp.WSMsgType.CLOSE else self.socket.close_code
                )
            self.heard.append(frame.data)
            message = json.loads(frame.data)
            self.room = message.get("room", self.room)
            if message["type"] == "state":
                self.state = message
            if rooms or message["type"] != "room":
                return message

    def catch_up(self):
        """Every message that is on its way."""
        self.send({"do": "ping"})
        return list(iter(self.hear, {"type": "pong"}))

    def do(self, command, **keys):
        self.send({"do": command} | keys)
        return self.hear()

    def move(self, move):
        return self.do("move", move=move, moves=self.state["moves"])

    def guess(self, guess):
        return self.do("guess", guess=guess, moves=self.state["moves"])

    def leave(self):
        self.clients.run(self.socket.close())


def play(one, other, moves):
    for move in moves.split():
        mover, waiter = (one, other) if "move" in one.state["actions"] else (other, one)
        assert mover.move(move)["type"] == "state"
        waiter.hear()


def both(actor, other, command, **keys):
    """Send a command that is carried out, and return what the other player is told."""
    assert actor.do(command, **keys)["type"] == "state"
    return other.hear()


@contextmanager
def serve_command(*arguments, prelude=""):
    """`coverdisk serve` in a process of its own, which is `clients.process`."""
    program = f"import sys\n{prelude}\nfrom coverdisk.cli.main import main\nsys.exit(main())"
    command = [sys.executable, "-c", program, "serve", "--port", "0", *arguments]
    with subprocess.Popen(command, stdout=PIPE, stderr=PIPE, text=True) as process:
        clients = Clients(process.stdout.readline().strip())
        clients.process = process
        try:
            yield clients
        finally:
            process.kill()
            clients.close()
