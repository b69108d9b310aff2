"""What the second release stored in play, and what it said of it. Never rewrite these files.

home/                Ada's home folder, in which `coverdisk serve` also ran
saved/               saved games of version 2
served.jsonl         each game of that server: its tokens, states, invitation and finished rounds
hosted.json          the tokens and states of the game that Ada hosts
local-storage.json   what the page left in Zoë's Chromium
challenges.json      challenges, with the code and the rules of each
shown.jsonl, games.json, export.csv   `show --json`, `games --json` and the records' export
"""

import json
import shutil
import sqlite3
from contextlib import closing
from time import time

from tests.playing import FIXTURES

RELEASE = FIXTURES / "second-release"
_MONTH = 30 * 24 * 3600


def read(name):
    return json.loads((RELEASE / name).read_bytes())


def read_lines(name):
    return list(map(json.loads, (RELEASE / name).read_bytes().splitlines()))


SERVED = {game["name"]: game for game in read_lines("served.jsonl")}


def copy_home(home):
    """As if it had been written today, since a game on a server expires."""
    shutil.copytree(RELEASE / "home", home, dirs_exist_ok=True)
    expires = int(time()) + _MONTH
    for path in home.rglob("games.sqlite"):
        with closing(sqlite3.connect(path)) as database, database:
            database.execute("UPDATE rooms SET expires = ?", [expires])
    for path, seat in _seats(home):
        seat["state"]["room"]["expires"] = expires
        path.write_text(json.dumps(seat))


def move_server(home, url):
    """Make the seats' links name the port that the server has now."""
    for path, seat in _seats(home):
        if not seat["hosted"]:
            room = seat["state"]["room"]
            seat["link"] = room["link"] = f"{url}/g/{room['id']}"
            path.write_text(json.dumps(seat))


def _seats(home):
    return [(path, json.loads(path.read_bytes())) for path in home.glob("autosaves/online/*.json")]
