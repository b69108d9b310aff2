"""Opens any file that a player may have, and saves a game of either kind."""

import json
import os
import re
from pathlib import Path

from coverdisk.errors import BadInputError, quoted
from coverdisk.hexx import Board
from coverdisk.storage import cracker_games, hexx_games
from coverdisk.storage.atomic import write_atomically
from coverdisk.storage.board_checks import require_playable
from coverdisk.storage.board_text import UNTITLED, parse_board
from coverdisk.storage.cracker_games import SavedCracker
from coverdisk.storage.errors import at, check_version
from coverdisk.storage.fields import Fields, at_key
from coverdisk.storage.hexx_games import SavedHexx
from coverdisk.storage.names import printable
from coverdisk.storage.reading import check_size, read_text, with_plain_line_endings

FORMAT = "coverdisk"
VERSION = 1

_GAME_AFTER_OTHER_TEXT = re.compile(r'^[ \t\[]{0,9}\{\s*"\w+"\s*:', re.MULTILINE)

Saved = SavedHexx | SavedCracker


def load(path: str | os.PathLike[str]) -> Saved | Board:
    """A saved game or a playable board, told apart by what is in the file."""
    if not path:
        raise BadInputError("a file's name cannot be empty")
    with at(printable(path)):
        return loads(read_text(Path(path)), default_name=Path(path).stem)


def loads(text: str, *, default_name: str = UNTITLED) -> Saved | Board:
    check_size(len(text))
    text = with_plain_line_endings(text)
    if text.lstrip().startswith("{"):
        return _read_game(Fields.parse(text))
    if not text.strip():
        raise BadInputError("it is empty")
    if start := _GAME_AFTER_OTHER_TEXT.search(text):
        line = text.count("\n", 0, start.start()) + 1
        raise BadInputError(f"line {line}: a saved game starts here, so remove the text around it")
    return require_playable(parse_board(text, default_name))


def save(path: str | os.PathLike[str], saved: Saved) -> None:
    write_atomically(Path(path), dumps(saved))


def dumps(saved: Saved) -> str:
    if isinstance(saved, SavedHexx):
        game, body = "hexx", hexx_games.to_json(saved)
    else:
        game, body = "cracker", cracker_games.to_json(saved)
    return json.dumps({"format": FORMAT, "version": VERSION, "game": game} | body) + "\n"


def _read_game(fields: Fields) -> Saved:
    if fields.values.get("format") != FORMAT:
        raise BadInputError(f'this is not a saved game: its "format" is not "{FORMAT}"')
    version = fields.get("version", int)
    with at_key("version"):
        check_version(version, VERSION)
    match fields.get("game", str):
        case "hexx":
            return hexx_games.from_json(fields)
        case "cracker":
            return cracker_games.from_json(fields)
        case unknown:
            raise BadInputError(f'"game": {quoted(unknown)} is not hexx or cracker')
