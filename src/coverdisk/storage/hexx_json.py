"""A saved game of Hexx as JSON: its set-up and its moves, which loading replays."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from math import inf
from typing import Any

from coverdisk.errors import BadInputError, quoted
from coverdisk.hexx import Bonus, Cell, Game, Move, Position, Rules, Side
from coverdisk.hexx.bonuses import ALL_KINDS
from coverdisk.hexx.clock import Clock, TimeControl
from coverdisk.saved.hexx import LEVEL_RANGE, RATING_RANGE, Player, SavedHexx
from coverdisk.storage.errors import at, one_of
from coverdisk.storage.json_text import convert
from coverdisk.storage.names import plain_name

# Variations share their opening moves, so a small file could otherwise fill the memory.
MAX_VARIATION_MOVES = 2_000_000


@dataclass(eq=False, repr=False)
class _PlayerKeys:
    name: str | None = None
    level: int | None = None
    rating: int | None = None


@dataclass(eq=False, repr=False)
class _Branch:
    """A variation: the first `after` moves of an earlier `line`, and then `moves`."""

    line: int
    after: int
    moves: tuple[str, ...]


@dataclass(eq=False, repr=False)
class _ClockKeys:
    seconds: int
    increment: int = 0
    pink: float | None = None
    blue: float | None = None

    def clock(self) -> Clock:
        pink, blue = (self.seconds if left is None else left for left in (self.pink, self.blue))
        control = TimeControl(self.seconds, self.increment)
        if not (0 <= pink < inf and 0 <= blue < inf and (pink or blue)):
            raise BadInputError(f"the two sides cannot have {pink} and {blue} seconds left")
        return Clock(control, pink, blue)


@dataclass(eq=False, repr=False)
class HexxKeys:
    """The keys of the file, before any move is replayed."""

    rules: str
    start: str
    bonuses: dict[str, str]
    moves: tuple[str, ...]
    redo: tuple[str, ...] = ()
    variations: tuple[_Branch, ...] = ()
    study: tuple[_Branch, ...] = ()
    board: str = ""
    pink: _PlayerKeys = field(default_factory=_PlayerKeys)
    blue: _PlayerKeys = field(default_factory=_PlayerKeys)
    assisted: bool = False
    settled: bool = False
    resigned: str | None = None
    seed: int | None = None
    id: str = ""
    clock: _ClockKeys | None = None
    kinds: tuple[str, ...] = ()
    base: str | None = None

    def player(self, side: Side) -> Player:
        keys = self.pink if side is Side.PINK else self.blue
        if keys.level is not None and keys.level not in LEVEL_RANGE:
            levels = f"{LEVEL_RANGE[0]} to {LEVEL_RANGE[-1]}"
            raise BadInputError(f'"{side}": a level is {levels}, not {keys.level}')
        if keys.rating is not None and keys.rating not in RATING_RANGE:
            raise BadInputError(f'"{side}": a rating is 1 to {RATING_RANGE[-1]}, not {keys.rating}')
        return Player(plain_name(keys.name or ""), keys.level, keys.level and keys.rating)


def to_json(saved: SavedHexx) -> dict[str, Any]:
    start, moves = saved.game.history()[0], saved.game.moves()
    required = {
        "rules": start.rules.value,
        "start": str(start.position),
        "bonuses": {str(cell): bonus.value for cell, bonus in sorted(start.hidden_bonuses.items())},
        "moves": [str(move) for move in moves],
    }
    optional = {
        "redo": [str(move) for move in saved.redo] or None,
        "variations": _branches((*moves, *saved.redo), saved.variations) or None,
        "study": _branches((), saved.study) or None,
        "board": saved.board_name or None,
        "pink": _player_to_json(saved.pink),
        "blue": _player_to_json(saved.blue),
        "assisted": saved.assisted or None,
        "settled": saved.settled or None,
        "resigned": saved.resigned.value if saved.resigned else None,
        "seed": saved.seed,
        "id": saved.id or None,
        "kinds": None if saved.kinds == ALL_KINDS else [kind.value for kind in saved.kinds],
        "base": str(saved.base) if saved.base else None,
        "clock": _clock_to_json(saved.clock) if saved.clock else None,
    }
    return required | _present(optional)


def lines_fit(saved: SavedHexx) -> bool:
    totals = (sum(map(len, lines)) for lines in (saved.variations, saved.study))
    return max(totals) <= MAX_VARIATION_MOVES


def from_json(values: dict[str, Any]) -> SavedHexx:
    keys = convert(values, HexxKeys)
    with at('"rules"'):
        rules = one_of(Rules, keys.rules)
    with at('"start"'):
        position = Position.parse(keys.start)
    with at('"bonuses"'):
        start = Game.from_position(position, rules=rules, bonuses=_read_bonuses(keys.bonuses))
    with at('"resigned"'):
        resigned = None if keys.resigned is None else one_of(Side, keys.resigned)
    with at('"kinds"'):
        kinds = {one_of(Bonus, kind) for kind in keys.kinds}
    with at('"base"'):
        base = None if keys.base is None else Position.parse(keys.base)
    with at('"clock"'):
        clock = keys.clock.clock() if keys.clock else None
    game = _replay(start, keys.moves, "move")
    ahead = _replay(game, keys.redo, '"redo" move')
    return SavedHexx(
        game=game,
        redo=tuple(ahead.moves()[len(keys.moves) :]),
        variations=_read_variations(ahead, keys.variations) if keys.variations else (),
        study=_read_study(keys.study),
        board_name=plain_name(keys.board),
        pink=keys.player(Side.PINK),
        blue=keys.player(Side.BLUE),
        assisted=keys.assisted,
        settled=keys.settled,
        resigned=resigned,
        seed=keys.seed,
        id=plain_name(keys.id),
        clock=clock,
        kinds=tuple(filter(kinds.__contains__, Bonus)) or ALL_KINDS,
        base=base,
    )


def _present(values: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None}


def _player_to_json(player: Player) -> dict[str, Any] | None:
    return _present(asdict(player) | {"name": player.name or None}) or None


def _clock_to_json(clock: Clock) -> dict[str, Any]:
    return asdict(clock.control) | {"pink": clock.pink, "blue": clock.blue}


def _branches(main: tuple[Move, ...], variations: Iterable[tuple[Move, ...]]) -> list[Any]:
    """Write each variation as a branch from the earlier line with which it shares most moves."""
    lines, branches = [main], []
    # The line that first left line `n` after `k` moves, by a given move.
    forks: dict[tuple[int, int, Move], int] = {}
    for moves in variations:
        line = after = 0
        while after < len(moves):
            ours, theirs = moves[after], lines[line][after : after + 1]
            if (ours,) != theirs:
                if (fork := forks.setdefault((line, after, ours), len(lines))) == len(lines):
                    break
                line = fork
            after += 1
        branches.append({"line": line, "after": after, "moves": list(map(str, moves[after:]))})
        lines.append(moves)
    return branches


def _read_variations(main: Game, branches: tuple[_Branch, ...]) -> tuple[tuple[Move, ...], ...]:
    _check_length(branches, '"variations"')
    histories, lines = [main.history()], [tuple(main.moves())]
    for number, branch in enumerate(branches, start=1):
        with at(f"variation {number}"):
            stem = _stem_of(branch, lines)
            games, moves = histories[branch.line][: branch.after + 1], []
            for text in branch.moves:
                games.append(_replay(games[-1], [text], "move", first=len(games)))
                moves.append(Move.parse(text))
        histories.append(games)
        lines.append((*stem, *moves))
    return tuple(lines[1:])


def _read_study(branches: tuple[_Branch, ...]) -> tuple[tuple[Move, ...], ...]:
    """Its line 0 is empty, so that the game can go on without changing them."""
    _check_length(branches, 'the lines of "study"')
    lines: list[tuple[Move, ...]] = [()]
    for number, branch in enumerate(branches, start=1):
        with at(f'line {number} of "study"'):
            lines.append((*_stem_of(branch, lines), *map(Move.parse, branch.moves)))
    return tuple(lines[1:])


def _check_length(branches: tuple[_Branch, ...], name: str) -> None:
    if sum(abs(branch.after) + len(branch.moves) for branch in branches) > MAX_VARIATION_MOVES:
        raise BadInputError(f"{name} come to over {MAX_VARIATION_MOVES:,} moves in all")


def _stem_of(branch: _Branch, earlier: list[tuple[Move, ...]]) -> tuple[Move, ...]:
    if not (0 <= branch.line < len(earlier) and 0 <= branch.after <= len(earlier[branch.line])):
        raise BadInputError(f"no earlier line {branch.line} has {branch.after} moves")
    return earlier[branch.line][: branch.after]


def _read_bonuses(written: dict[str, str]) -> dict[Cell, Bonus]:
    bonuses = {}
    for name, kind in written.items():
        cell = Cell.parse(name)
        if cell in bonuses:
            raise BadInputError(f"{cell} is given two bonuses")
        with at(str(cell)):
            bonuses[cell] = one_of(Bonus, kind)
    return bonuses


def _replay(game: Game, written: Iterable[str], noun: str, *, first: int = 1) -> Game:
    for number, text in enumerate(written, start=first):
        try:
            game, _ = game.play(Move.parse(text))
        except BadInputError as error:
            raise BadInputError(f"{noun} {number} ({quoted(text)}): {error}") from None
    return game
