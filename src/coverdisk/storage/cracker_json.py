"""A saved game of Cracker as JSON: its size, its code and its guesses, which loading replays."""

from __future__ import annotations

import datetime
from dataclasses import dataclass
from typing import Any

from coverdisk.cracker import Code, Colour, Game, Marks, Size
from coverdisk.cracker.game import View, require_fit
from coverdisk.cracker.pencil import Pencil
from coverdisk.errors import BadInputError, quoted
from coverdisk.saved.cracker import ROUNDS, Match, Mode, Rival, SavedCracker
from coverdisk.storage.errors import at, one_of
from coverdisk.storage.json_text import convert
from coverdisk.storage.names import plain_name


@dataclass(eq=False, repr=False)
class _CrackerKeys:
    """The keys that every mode has, before any guess is replayed."""

    pegs: int
    colours: int
    max_guesses: int
    guesses: tuple[str, ...]
    mode: str = Mode.ORIGINAL.value
    redo: tuple[str, ...] = ()
    assisted: bool = False
    settled: bool = False
    id: str = ""
    seed: int = 0
    ruled_in: tuple[str, ...] | None = None
    ruled_out: tuple[str, ...] | None = None
    repeats: bool = True
    given_up: bool = False
    hard: bool = False
    late: bool = False
    challenge: bool = False


@dataclass(eq=False, repr=False)
class _RoundKeys:
    code: str
    guesses: tuple[str, ...]


@dataclass(eq=False, repr=False)
class _HeadKeys:
    marks: tuple[tuple[int, int], ...]


@dataclass(eq=False, repr=False)
class _BoardKeys:
    guesses: tuple[str, ...]
    marks: tuple[tuple[int, int], ...]


@dataclass(eq=False, repr=False)
class _RealBoardKeys:
    earlier_boards: tuple[_BoardKeys, ...] = ()
    later_boards: tuple[_BoardKeys, ...] = ()


@dataclass(eq=False, repr=False)
class _DailyKeys:
    date: str


@dataclass(eq=False, repr=False)
class _MatchKeys:
    players: tuple[str, str] = ("", "")
    rounds: int = ROUNDS[0]
    earlier: tuple[_RoundKeys, ...] = ()


@dataclass(eq=False, repr=False)
class _RivalKeys:
    code: str | None = None
    guesses: tuple[str, ...] = ()
    given_up: bool = False


@dataclass(eq=False, repr=False)
class _DuelKeys:
    rival: _RivalKeys
    players: tuple[str, str] = ("", "")


def to_json(saved: SavedCracker) -> dict[str, Any]:
    game, size = saved.game, saved.game.size
    written: dict[str, Any] = {"pegs": size.pegs, "colours": size.colours}
    written |= {"max_guesses": size.guesses} | _round_to_json(game)
    optional = {
        "mode": saved.mode is not Mode.ORIGINAL and saved.mode.value,
        "redo": [str(clue.guess) for clue in saved.redo],
        "assisted": saved.assisted,
        "settled": saved.settled,
        "given_up": saved.given_up,
        "hard": saved.hard,
        "late": saved.late,
        "challenge": saved.challenge,
        "id": saved.id,
        "date": saved.date and saved.date.isoformat(),
        "seed": saved.seed,
        "ruled_in": _pencil_to_json(saved.pencil, size, ruled_in=True),
        "ruled_out": _pencil_to_json(saved.pencil, size, ruled_in=False),
        "earlier_boards": list(map(_board_to_json, saved.earlier_boards)),
        "later_boards": list(map(_board_to_json, saved.later_boards)),
    }
    if not size.repeats:
        written["repeats"] = False
    if saved.mode.marked_by_hand:
        written["marks"] = [list(clue.marks) for clue in (*game.clues, *saved.redo)]
    if saved.mode is Mode.TWO_PLAYERS:
        written["players"], written["rounds"] = list(saved.match.names), saved.match.rounds
        written["earlier"] = list(map(_round_to_json, saved.match.earlier))
    if rival := saved.rival:
        written["players"] = list(saved.match.names)
        written["rival"] = _round_to_json(rival.game) | {"given_up": rival.given_up}
    return written | {key: value for key, value in optional.items() if value}


def _round_to_json(game: Game | View) -> dict[str, Any]:
    code = {"code": str(game.code)} if isinstance(game, Game) else {}
    return code | {"guesses": [str(clue.guess) for clue in game.clues]}


def _board_to_json(view: View) -> dict[str, Any]:
    return _round_to_json(view) | {"marks": [list(clue.marks) for clue in view.clues]}


def _pencil_to_json(pencil: Pencil, size: Size, *, ruled_in: bool) -> list[str]:
    places = [
        "".join(colour.digit for colour in size.palette if pencil.get((place, colour)) is ruled_in)
        for place in range(size.pegs)
    ]
    return places if any(places) else []


def from_json(values: dict[str, Any]) -> SavedCracker:
    keys = convert(values, _CrackerKeys)
    size = Size(
        pegs=keys.pegs, colours=keys.colours, guesses=keys.max_guesses, repeats=keys.repeats
    )
    with at('"mode"'):
        mode = one_of(Mode, keys.mode)
    begun = values.get("code") is not None or keys.guesses or keys.redo
    game: Game | View
    ahead: Game | View
    if mode.marked_by_hand:
        ahead = _read_clues(size, keys.guesses + keys.redo, convert(values, _HeadKeys).marks)
        game = View(size, ahead.clues[: len(keys.guesses)])
    elif mode in (Mode.WATCH, Mode.TWO_PLAYERS, Mode.DUEL) and not begun:
        game = ahead = View(size)
    else:
        game = _read_round(convert(values, _RoundKeys), size)
        ahead = _replay(game, keys.redo, '"redo" guess')
    hard = keys.hard and mode.can_be_hard
    for index, clue in enumerate(ahead.clues if hard else ()):
        with at(f"guess {index + 1}"):
            require_fit(View(size, ahead.clues[:index]), clue.guess)
    match = _read_match(convert(values, _MatchKeys), size) if mode is Mode.TWO_PLAYERS else Match()
    rival = None
    if mode is Mode.DUEL:
        match, rival = _read_duel(convert(values, _DuelKeys), size, given_up=keys.given_up)
    boards = convert(values if mode is Mode.REAL_BOARD else {}, _RealBoardKeys)
    return SavedCracker(
        game=game,
        mode=mode,
        redo=ahead.clues[len(game.clues) :],
        assisted=keys.assisted,
        id=plain_name(keys.id),
        date=_read_date(convert(values, _DailyKeys).date) if mode is Mode.DAILY else None,
        seed=keys.seed,
        match=match,
        pencil=dict.fromkeys(_read_pencil("ruled_out", keys.ruled_out, size), False)
        | dict.fromkeys(_read_pencil("ruled_in", keys.ruled_in, size), True),
        settled=keys.settled,
        given_up=keys.given_up,
        rival=rival,
        hard=hard,
        late=keys.late and mode is Mode.DAILY,
        challenge=keys.challenge and mode is Mode.ORIGINAL,
        earlier_boards=_read_boards("earlier_boards", boards.earlier_boards, size),
        later_boards=_read_boards("later_boards", boards.later_boards, size),
    )


def _read_duel(keys: _DuelKeys, size: Size, *, given_up: bool) -> tuple[Match, Rival]:
    rival, (first, second) = keys.rival, map(plain_name, keys.players)
    game: Game | View = View(size)
    with at('"rival"'):
        if given_up and rival.given_up:
            raise BadInputError("only one player of a duel can have given up")
        if rival.code is not None or rival.guesses:
            game = _read_round(_RoundKeys(rival.code or "", rival.guesses), size)
    return Match((first, second)), Rival(game, rival.given_up)


def _read_round(keys: _RoundKeys, size: Size) -> Game:
    with at('"code"'):
        start = Game.from_code(Code.parse(keys.code), size=size)
    return _replay(start, keys.guesses, "guess")


def _replay(game: Game, written: tuple[str, ...], noun: str) -> Game:
    for number, text in enumerate(written, start=1):
        with at(f"{noun} {number}"):
            game, _ = game.play(Code.parse(text))
    return game


def _read_clues(size: Size, guesses: tuple[str, ...], marks: tuple[tuple[int, int], ...]) -> View:
    if len(marks) != len(guesses):
        raise BadInputError('"marks" needs one entry for each of "guesses" and "redo"')
    view = View(size)
    for number, (text, pair) in enumerate(zip(guesses, marks, strict=True), start=1):
        with at(f"guess {number}"):
            view, _ = view.told(Code.parse(text), Marks(*pair))
    return view


def _read_boards(key: str, boards: tuple[_BoardKeys, ...], size: Size) -> tuple[View, ...]:
    with at(f'"{key}"'):
        return tuple(_read_clues(size, board.guesses, board.marks) for board in boards)


def _read_date(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise BadInputError(f'"date": {quoted(text)} is not a date such as 1991-06-30') from None


def _read_match(keys: _MatchKeys, size: Size) -> Match:
    if keys.rounds not in ROUNDS:
        raise BadInputError(f'"rounds" is an even number from 2 to {ROUNDS[-1]}, not {keys.rounds}')
    earlier = []
    for number, written in enumerate(keys.earlier, start=1):
        with at(f'"earlier" round {number}'):
            earlier.append(_read_round(written, size))
            if not earlier[-1].outcome:
                raise BadInputError("it is not finished")
            if number >= keys.rounds:
                raise BadInputError(f"no round can follow it in a match of {keys.rounds}")
    first, second = map(plain_name, keys.players)
    return Match((first, second), keys.rounds, tuple(earlier))


def _read_pencil(key: str, places: tuple[str, ...] | None, size: Size) -> list[tuple[int, Colour]]:
    marked = []
    with at(f'"{key}"'):
        if places is not None and len(places) != size.pegs:
            raise BadInputError(f"a code here has {size.pegs} places, not {len(places)}")
        for place, text in enumerate(places or ()):
            for colour in Code.parse(text) if text else ():
                if colour not in size.palette:
                    raise BadInputError(f"{colour} is not a colour of this game")
                marked.append((place, colour))
    return marked
