"""One list of careless scripts, through every front end: what is played is what was meant.

Each holds the second seat of a duel, or pink against the computer, on a line that can be slowed.
"""

import time
from contextlib import closing
from typing import NamedTuple

import pytest

DUEL = {"game": "cracker"}
BULLS_AND_COWS = {"game": "cracker", "colours": 10, "repeats": False}
HEXX = {"game": "hexx", "opponent": 1, "bonuses": 0}


class Script(NamedTuple):
    game: dict
    steps: str
    played: str
    told: str = ""


SCRIPTS = {
    "a held key": Script(DUEL, "hold 1, erase all, type 2345", "2345"),
    "a held Enter": Script(DUEL, "click Red, hold enter, erase all, type 2345", "2345"),
    "a repeated guess": Script(DUEL, "type 1122, type 1122", "1122", "repeats guess 1"),
    "a held Enter on it": Script(DUEL, "type 1122, type 1122, hold enter", "1122 1122"),
    "a double click on it": Script(DUEL, "type 1122, type 1122, double Submit", "1122 1122"),
    "typing ahead": Script(DUEL, "slow, type 1122, type 3344, type 5512, quick", "1122 3344 5512"),
    "typing through a cut": Script(
        DUEL, "cut, type 1122, keys 33, mend, keys 44, type 5512", "1122 3344 5512"
    ),
    "an early marble": Script(DUEL, "keys 123, take 1, keys 54", "5234"),
    "a repeated colour": Script(BULLS_AND_COWS, "keys 121, told may repeat, keys 34", "1234"),
    "a finger that slips": Script(
        DUEL, "tap Red, tap Red, tap Red, tap Blue, erase, tap Green, tap Submit", "1112"
    ),
    "a double click on a cell": Script(HEXX, "double b7", "b7"),
    "a held Enter on a cell": Script(HEXX, "type b7, hold enter", "b7"),
}


def until(front_end, condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline, front_end.text()
        front_end.wait()


def is_cut_off(front_end):
    return any(words in front_end.text() for words in ("No connection", "Connection lost"))


def perform(front_end, line, step, game):
    match step.split(maxsplit=1):
        case ["slow"]:
            line.flowing.clear()
        case ["quick"]:
            line.flowing.set()
        case ["cut"]:
            line.cut()
            until(front_end, lambda: is_cut_off(front_end))
        case ["mend"]:
            line.mend()
            until(front_end, lambda: not is_cut_off(front_end))
        case ["erase", *all_of_them]:
            for _ in range(3 if all_of_them else 1):
                front_end.press("erase")
        case ["told", words]:
            until(front_end, lambda: words in front_end.text())
        case ["type", text] if "keys" not in front_end.lacks:
            front_end.keys(text)
            if game is HEXX:
                front_end.press("enter")
        case [gesture, what]:
            getattr(front_end, gesture)(what)


def seat_at(club, game):
    """A bot in the seat that the front end is to share, with everything ready for its move."""
    host = club.host(**game)
    if game is HEXX:
        return host
    guest = club.guest(host.id)
    for bot in host, guest:
        bot.send("code", code="5555" if game is DUEL else "9870")
    return guest


def played_by(bot):
    state = bot.refresh()
    return " ".join(state["line"][::2] if "line" in state else state["shown"]["guesses"])


def for_each_script(*kinds):
    """Each kind of front end, with the scripts whose gestures it has."""
    cases = [
        pytest.param(kind, script, id=f"{kind.__name__}: {name}")
        for kind in kinds
        for name, script in SCRIPTS.items()
        if set(kind.lacks).isdisjoint(step.split()[0] for step in script.steps.split(", "))
    ]
    return pytest.mark.parametrize(("kind", "script"), cases)


def follow(script, kind, club, line):
    """Returns what has been played in the end."""
    bot = seat_at(club, script.game)
    with closing(kind(f"{line.url}/g/{bot.id}#seat={bot.token}", club.browser)) as front_end:
        if front_end.client:
            until(front_end, lambda: not front_end.client.online.is_connecting)
        for step in script.steps.split(", "):
            perform(front_end, line, step, script.game)
        until(front_end, lambda: script.told in front_end.text())
        until(front_end, lambda: len(played_by(bot)) >= len(script.played))
        for _ in range(10):  # Time for anything else that was sent to arrive.
            front_end.wait()
        return played_by(bot)
