"""A saved game of Cracker: its size, its code and its guesses, which loading replays."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Any

from coverdisk.cracker import Clue, Code, Colour, Game, Marks, Role, Size
from coverdisk.cracker.game import View
from coverdisk.errors import BadInputError, quoted
from coverdisk.storage.errors import at
from coverdisk.storage.fields import Fields, at_key, of_kind
from coverdisk.storage.names import plain_name

ROUNDS = range(2, 21, 2)

Pencil = Mapping[tuple[int, Colour], bool]
"""For a place, counting from 0, and a colour: True if it is ruled in, and False if out."""


class Mode(Enum):
    ORIGINAL = "original"
    DAILY = "daily"
    DEVIOUS = "devious"
    """The code is only a witness: one that fits every mark so far."""
    TWO_PLAYERS = "two-players"
    WATCH = "watch"
    """The computer breaks a code that a person has entered."""
    IN_THE_HEAD = "in-the-head"
    """The computer guesses and a person gives the marks, so there is no code to store."""

    @property
    def computer_breaks(self) -> bool:
        return self in (Mode.WATCH, Mode.IN_THE_HEAD)


@dataclass(frozen=True, slots=True)
class Match:
    """Two people, of whom the first makes the first code. `earlier` are the rounds before this."""

    names: tuple[str, str] = ("", "")
    rounds: int = ROUNDS[0]
    earlier: tuple[Game, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class SavedCracker:
    """`game` stands at the current guess, and `redo` goes on from there.

    It is only a view while the code is still to be entered, or is kept in somebody's head.
    """

    game: Game | View
    mode: Mode = Mode.ORIGINAL
    redo: tuple[Clue, ...] = ()
    assisted: bool = False
    id: str = ""
    date: datetime.date | None = None
    seed: int = 0
    match: Match = field(default_factory=Match)
    pencil: Pencil = field(default_factory=dict)

    @property
    def view(self) -> View:
        return View(self.game.size, self.game.clues)

    @property
    def revealed_code(self) -> Code | None:
        """The code, once the game is over and if it is known."""
        if not (outcome := self.game.outcome):
            return None
        if isinstance(self.game, Game):
            return self.game.code
        return self.game.clues[-1].guess if outcome.winner is Role.BREAKER else None


def to_json(saved: SavedCracker) -> dict[str, Any]:
    game, size = saved.game, saved.game.size
    written: dict[str, Any] = {"pegs": size.pegs, "colours": size.colours}
    written |= {"max_guesses": size.guesses} | _round_to_json(game)
    optional = {
        "mode": saved.mode is not Mode.ORIGINAL and saved.mode.value,
        "redo": [str(clue.guess) for clue in saved.redo],
        "assisted": saved.assisted,
        "id": saved.id,
        "date": saved.date and saved.date.isoformat(),
        "seed": saved.seed,
        "ruled_in": _pencil_to_json(saved.pencil, size, ruled_in=True),
        "ruled_out": _pencil_to_json(saved.pencil, size, ruled_in=False),
    }
    if saved.mode is Mode.IN_THE_HEAD:
        written["marks"] = [list(clue.marks) for clue in (*game.clues, *saved.redo)]
    if saved.mode is Mode.TWO_PLAYERS:
        written["players"], written["rounds"] = list(saved.match.names), saved.match.rounds
        written["earlier"] = list(map(_round_to_json, saved.match.earlier))
    return written | {key: value for key, value in optional.items() if value}


def _round_to_json(game: Game | View) -> dict[str, Any]:
    code = {"code": str(game.code)} if isinstance(game, Game) else {}
    return code | {"guesses": [str(clue.guess) for clue in game.clues]}


def _pencil_to_json(pencil: Pencil, size: Size, *, ruled_in: bool) -> list[str]:
    places = [
        "".join(colour.digit for colour in size.palette if pencil.get((place, colour)) is ruled_in)
        for place in range(size.pegs)
    ]
    return places if any(places) else []


def from_json(fields: Fields) -> SavedCracker:
    size = Size(
        pegs=fields.get("pegs", int),
        colours=fields.get("colours", int),
        guesses=fields.get("max_guesses", int),
    )
    mode = fields.choice("mode", Mode) if "mode" in fields else Mode.ORIGINAL
    guesses, redo = fields.get("guesses", list), fields.get("redo", list, [])
    game: Game | View
    ahead: Game | View
    if mode is Mode.IN_THE_HEAD:
        marks = fields.get("marks", list)
        if len(marks) != len(guesses) + len(redo):
            raise BadInputError('"marks" needs one entry for each of "guesses" and "redo"')
        ahead = _retell(View(size), [*guesses, *redo], marks)
        game = View(size, ahead.clues[: len(guesses)])
    elif mode in (Mode.WATCH, Mode.TWO_PLAYERS) and not ("code" in fields or guesses or redo):
        game = ahead = View(size)
    else:
        game = _read_round(fields, size)
        ahead = _replay(game, redo, '"redo" guess')
    return SavedCracker(
        game=game,
        mode=mode,
        redo=ahead.clues[len(game.clues) :],
        assisted=fields.get("assisted", bool, False),
        id=fields.name("id"),
        date=fields.parsed("date", _read_date) if mode is Mode.DAILY else None,
        seed=fields.get("seed", int, 0),
        match=_read_match(fields, size) if mode is Mode.TWO_PLAYERS else Match(),
        pencil=dict.fromkeys(_read_pencil(fields, "ruled_out", size), False)
        | dict.fromkeys(_read_pencil(fields, "ruled_in", size), True),
    )


def _read_round(fields: Fields, size: Size) -> Game:
    start = fields.parsed("code", lambda text: Game.from_code(Code.parse(text), size=size))
    return _replay(start, fields.get("guesses", list), "guess")


def _replay(game: Game, written: list[object], noun: str) -> Game:
    for number, text in enumerate(written, start=1):
        with at(f"{noun} {number}"):
            game, _ = game.play(Code.parse(of_kind(str, text)))
    return game


def _retell(view: View, guesses: list[object], marks: list[object]) -> View:
    for number, (text, pair) in enumerate(zip(guesses, marks, strict=True), start=1):
        with at(f"guess {number}"):
            pegs = [of_kind(int, count) for count in of_kind(list, pair)]
            if len(pegs) != len(Marks._fields):
                raise BadInputError("its marks are two numbers: red, then white")
            view, _ = view.told(Code.parse(of_kind(str, text)), Marks(*pegs))
    return view


def _read_date(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise BadInputError(f"{quoted(text)} is not a date such as 1991-06-30") from None


def _read_match(fields: Fields, size: Size) -> Match:
    names, rounds = fields.get("players", list, ["", ""]), fields.get("rounds", int, ROUNDS[0])
    with at_key("players"):
        if len(names) != len(Match().names):
            raise BadInputError(f"there are two players, not {len(names)}")
        first, second = (plain_name(of_kind(str, name)) for name in names)
    if rounds not in ROUNDS:
        raise BadInputError(f'"rounds" is an even number from 2 to {ROUNDS[-1]}, not {rounds}')
    earlier = []
    for number, written in enumerate(fields.get("earlier", list, []), start=1):
        with at(f'"earlier" round {number}'):
            earlier.append(_read_round(Fields(written), size))
            if not earlier[-1].outcome:
                raise BadInputError("it is not finished")
            if number >= rounds:
                raise BadInputError(f"no round can follow it in a match of {rounds}")
    return Match((first, second), rounds, tuple(earlier))


def _read_pencil(fields: Fields, key: str, size: Size) -> list[tuple[int, Colour]]:
    places, marked = fields.get(key, list, [""] * size.pegs), []
    with at_key(key):
        if len(places) != size.pegs:
            raise BadInputError(f"a code here has {size.pegs} places, not {len(places)}")
        for place, text in enumerate(places):
            for colour in Code.parse(text) if of_kind(str, text) else ():
                if colour not in size.palette:
                    raise BadInputError(f"{colour} is not a colour of this game")
                marked.append((place, colour))
    return marked
