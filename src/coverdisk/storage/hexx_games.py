"""A saved game of Hexx: its set-up and its moves, which loading replays under the rules."""

from dataclasses import dataclass
from typing import Any

from coverdisk.errors import BadInputError, quoted
from coverdisk.hexx import Bonus, Cell, Game, Move, Position, Rules, Side
from coverdisk.storage.errors import at
from coverdisk.storage.fields import Fields, at_key, of_kind, one_of

# The levels that format 1 can name.
LEVEL_RANGE = range(1, 9)


@dataclass(frozen=True, slots=True)
class Player:
    """A person or, with a level, the computer."""

    name: str = ""
    level: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class SavedHexx:
    """`game` stands at the current move, and `redo` goes on from there.

    `seed` drives the computer's choices, and `id` names this one game in the records.
    """

    game: Game
    redo: tuple[Move, ...] = ()
    board_name: str = ""
    pink: Player = Player()
    blue: Player = Player()
    assisted: bool = False
    resigned: Side | None = None
    seed: int | None = None
    id: str = ""


def to_json(saved: SavedHexx) -> dict[str, Any]:
    start = saved.game.history()[0]
    required = {
        "rules": start.rules.value,
        "start": str(start.position),
        "bonuses": {str(cell): bonus.value for cell, bonus in sorted(start.hidden_bonuses.items())},
        "moves": [str(move) for move in saved.game.moves()],
    }
    optional = {
        "redo": [str(move) for move in saved.redo] or None,
        "board": saved.board_name or None,
        "pink": _player_to_json(saved.pink),
        "blue": _player_to_json(saved.blue),
        "assisted": saved.assisted or None,
        "resigned": saved.resigned.value if saved.resigned else None,
        "seed": saved.seed,
        "id": saved.id or None,
    }
    return required | _present(optional)


def from_json(fields: Fields) -> SavedHexx:
    rules, position = fields.choice("rules", Rules), fields.parsed("start", Position.parse)
    hidden = fields.get("bonuses", dict)
    with at_key("bonuses"):
        start = Game.from_position(position, rules=rules, bonuses=_read_bonuses(hidden))
    game = _replay(start, fields.get("moves", list), "move")
    ahead = _replay(game, fields.get("redo", list, []), '"redo" move')
    return SavedHexx(
        game=game,
        redo=tuple(ahead.moves()[len(fields.values["moves"]) :]),
        board_name=fields.name("board"),
        pink=_read_player(fields, "pink"),
        blue=_read_player(fields, "blue"),
        assisted=fields.get("assisted", bool, False),
        resigned=fields.choice("resigned", Side) if "resigned" in fields else None,
        seed=fields.get("seed", int) if "seed" in fields else None,
        id=fields.name("id"),
    )


def _present(values: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None}


def _player_to_json(player: Player) -> dict[str, Any] | None:
    return _present({"name": player.name or None, "level": player.level}) or None


def _read_player(fields: Fields, key: str) -> Player:
    player = fields.section(key)
    with at_key(key):
        level = player.get("level", int) if "level" in player else None
        if level is not None and level not in LEVEL_RANGE:
            raise BadInputError(f"a level is {LEVEL_RANGE[0]} to {LEVEL_RANGE[-1]}, not {level}")
        return Player(player.name("name"), level)


def _read_bonuses(written: dict[str, object]) -> dict[Cell, Bonus]:
    bonuses = {}
    for name, kind in written.items():
        cell = Cell.parse(name)
        if cell in bonuses:
            raise BadInputError(f"{cell} is given two bonuses")
        with at(str(cell)):
            bonuses[cell] = one_of(Bonus, of_kind(str, kind))
    return bonuses


def _replay(game: Game, written: list[object], noun: str) -> Game:
    for number, text in enumerate(written, start=1):
        try:
            game, _ = game.play(Move.parse(of_kind(str, text)))
        except BadInputError as error:
            which = f" ({quoted(text)})" if isinstance(text, str) else ""
            raise BadInputError(f"{noun} {number}{which}: {error}") from None
    return game
