"""Runs the bot that docs/reference/server.md prints."""

import asyncio
import re
import sys
from pathlib import Path

import pytest

(BOT,) = re.findall(
    r"```python\n(.*?)```",
    (Path(__file__).parents[2] / "docs/reference/server.md").read_text("utf-8"),
    re.S,
)


async def run_bot(address):
    program = f"import random; random.seed(1)\n{BOT}"
    bot = await asyncio.create_subprocess_exec(
        sys.executable, "-X", "utf8", "-c", program, address, stdout=asyncio.subprocess.PIPE
    )
    printed, _ = await bot.communicate()
    assert bot.returncode == 0
    return printed.decode().splitlines()


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    for name in "PAUSE_SECONDS", "BONUS_PAUSE_SECONDS":
        monkeypatch.setattr(f"coverdisk.referee.hexx.computer.{name}", 0)


def test_it_plays_a_whole_game_against_the_computer(server):
    lines = server.run(run_bot(server.url), 60)
    assert lines[0] == "Bot to move." and re.search("(Bot|Pebble) wins|Stalemate", lines[-1])


def test_it_accepts_an_invitation(server):
    seated = server.start_game(board_text="P.B", seat="blue")
    assert server.run(run_bot(seated["link"]))[-1] == "Bot wins 3–0: the board is full."
