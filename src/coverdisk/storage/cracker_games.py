"""A saved game of Cracker: its size, its code and its guesses, which loading replays."""

from dataclasses import dataclass
from typing import Any

from coverdisk.cracker import Code, Game, Size
from coverdisk.storage.errors import at
from coverdisk.storage.fields import Fields, of_kind


@dataclass(frozen=True, slots=True, kw_only=True)
class SavedCracker:
    """`game` stands at the current guess, and `redo` goes on from there."""

    game: Game
    redo: tuple[Code, ...] = ()
    assisted: bool = False
    id: str = ""


def to_json(saved: SavedCracker) -> dict[str, Any]:
    game = saved.game
    required = {
        "pegs": game.size.pegs,
        "colours": game.size.colours,
        "max_guesses": game.size.guesses,
        "code": str(game.code),
        "guesses": [str(clue.guess) for clue in game.clues],
    }
    optional = {"redo": list(map(str, saved.redo)), "assisted": saved.assisted, "id": saved.id}
    return required | {key: value for key, value in optional.items() if value}


def from_json(fields: Fields) -> SavedCracker:
    size = Size(
        pegs=fields.get("pegs", int),
        colours=fields.get("colours", int),
        guesses=fields.get("max_guesses", int),
    )
    start = fields.parsed("code", lambda text: Game.from_code(Code.parse(text), size=size))
    game = _replay(start, fields.get("guesses", list), "guess")
    ahead = _replay(game, fields.get("redo", list, []), '"redo" guess')
    return SavedCracker(
        game=game,
        redo=tuple(clue.guess for clue in ahead.clues[len(game.clues) :]),
        assisted=fields.get("assisted", bool, False),
        id=fields.name("id"),
    )


def _replay(game: Game, written: list[object], noun: str) -> Game:
    for number, text in enumerate(written, start=1):
        with at(f"{noun} {number}"):
            game, _ = game.play(Code.parse(of_kind(str, text)))
    return game
