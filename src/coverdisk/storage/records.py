"""The records: an SQLite row for each finished game, so that listing them replays nothing.

Every call opens the file, makes one transaction and closes it. That is what lets two running
copies share it, and a crash lose at most the game being written.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from enum import StrEnum
from typing import Any, NamedTuple, TypeVar

from coverdisk import paths
from coverdisk.cracker.code import GUESS_RANGE
from coverdisk.errors import BadInputError, MachineError
from coverdisk.locks import taking_turns
from coverdisk.storage.atomic import explained, set_aside
from coverdisk.storage.errors import NewerVersionError, check_version
from coverdisk.storage.files import Saved, dumps, loads
from coverdisk.storage.hexx_games import LEVEL_RANGE
from coverdisk.storage.names import printable

VERSION = 1
_PATIENCE_SECONDS = 2

Value = TypeVar("Value")


class Result(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"


class Record(NamedTuple):
    """One game. `result` is the player's, and None where no one person faced the computer."""

    id: str
    game: str
    finished: int
    """In seconds since 1970."""
    variant: str
    """The board of Hexx, or the mode of Cracker."""
    result: str | None
    assisted: bool
    moves: int
    summary: str
    level: int | None = None
    pegs: int | None = None
    colours: int | None = None
    day: str | None = None
    """The date of a daily code, as 2026-12-25."""


_COLUMNS = ", ".join(Record._fields)
# SQLite keeps whatever it is given, so a row that another program has spoilt is passed over.
_SOUND_GAMES = f"""SELECT {_COLUMNS} FROM games
    WHERE typeof(finished) = 'integer' AND finished BETWEEN 0 AND 3e10
    AND typeof(moves) = 'integer' AND (game = 'hexx' OR moves <= {GUESS_RANGE[-1]})
    AND typeof(variant) = 'text' AND typeof(summary) = 'text'
    AND ifnull(result, 'won') IN ('won', 'drawn', 'lost')
    AND ifnull(level, 1) IN {tuple(LEVEL_RANGE)}"""
# The saved games stand apart, so that reading every summary touches few pages.
_SCHEMA = (
    """CREATE TABLE games (
        id TEXT PRIMARY KEY NOT NULL, game TEXT NOT NULL, finished INTEGER NOT NULL,
        variant TEXT NOT NULL, result TEXT, assisted INTEGER NOT NULL, moves INTEGER NOT NULL,
        summary TEXT NOT NULL, level INTEGER, pegs INTEGER, colours INTEGER, day TEXT)""",
    "CREATE INDEX games_by_day ON games (day) WHERE day IS NOT NULL",
    "CREATE TABLE files (id TEXT PRIMARY KEY NOT NULL, file TEXT NOT NULL)",
    f"PRAGMA user_version = {VERSION}",
)
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")
_NOT_ALLOWED = "that is not allowed. Change the permissions of the file and its folder"
_CAUSES_AND_CURES = {
    "SQLITE_FULL": "the disk is full. Free some space",
    "SQLITE_BUSY": "another program is holding the file. Close that program",
    "SQLITE_READONLY": _NOT_ALLOWED,
    "SQLITE_CANTOPEN": _NOT_ALLOWED,
}


class Records:
    """`notify` is told when a damaged file is set aside. Other faults are raised."""

    def __init__(self, notify: Callable[[str], None]) -> None:
        self._path = paths.records_file()
        self._notify = notify

    def add(self, record: Record, saved: Saved) -> None:
        """A result that counts is final: undoing the game and ending it again changes nothing.

        Any other record of the same game is replaced, and stays assisted if it was. A second
        game on one day's code is assisted, since that code has been seen.
        """
        file = dumps(saved)
        self._transact(lambda database: _add(database, record, file), writing=True)

    def all(self) -> list[Record]:
        """Oldest first."""
        rows = self._select(f"{_SOUND_GAMES} ORDER BY rowid")
        return list(map(Record._make, rows))

    def of_day(self, day: str) -> Record | None:
        """The first game played on that day's code."""
        rows = self._select(f"{_SOUND_GAMES} AND day = ? ORDER BY rowid", day)
        return Record._make(rows[0]) if rows else None

    def saved(self, game_id: str) -> Saved:
        rows = self._select("SELECT CAST(file AS TEXT) FROM files WHERE id = ?", game_id)
        if rows and isinstance(saved := loads(rows[0][0]), Saved):
            return saved
        raise BadInputError("this game is no longer in the records")

    def files(self) -> dict[str, str]:
        """The text of every saved game, by its id."""
        return dict(self._select("SELECT id, CAST(file AS TEXT) FROM files"))

    def reset(self) -> None:
        def forget(database: sqlite3.Connection) -> None:
            database.execute("DELETE FROM games")
            database.execute("DELETE FROM files")

        self._transact(forget, writing=True)

    def _select(self, query: str, *values: object) -> list[Any]:
        def select(database: sqlite3.Connection) -> list[Any]:
            return database.execute(query, values).fetchall()

        with explained("read", self._path):
            if not self._path.exists():
                return []
        return self._transact(select, writing=False)

    def _transact(self, work: Callable[[sqlite3.Connection], Value], *, writing: bool) -> Value:
        action = "write to" if writing else "read"
        with explained(action, self._path):
            self._path.parent.mkdir(parents=True, exist_ok=True)
        try:
            # SQLite keeps writers apart. The turn stops two copies both setting a file aside.
            with taking_turns(self._path.with_suffix(".turn")):
                try:
                    return self._attempt(work, writing=writing)
                except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
                    if not _is_damage(error):
                        raise
                    kept = printable(set_aside(self._path))
                self._notify(
                    f"The records were damaged, and start afresh. They are kept as {kept}."
                )
                return self._attempt(work, writing=writing)
        except sqlite3.DatabaseError as error:
            cause = _CAUSES_AND_CURES.get(_kind_of(error), f"{error}. Check the drive")
            raise MachineError(f"Could not {action} {printable(self._path)}: {cause}.") from error
        except NewerVersionError as error:
            raise MachineError(f"{printable(self._path)} is left as it is: {error}.") from error

    def _attempt(self, work: Callable[[sqlite3.Connection], Value], *, writing: bool) -> Value:
        connection = sqlite3.connect(self._path, timeout=_PATIENCE_SECONDS, isolation_level=None)
        with closing(connection) as database:
            database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version > 0:
                check_version(version, VERSION)
            else:
                for statement in _SCHEMA:
                    database.execute(statement)
            value = work(database)
            database.execute("COMMIT")
            return value


def _is_damage(error: Exception) -> bool:
    if kind := _kind_of(error):
        return kind in _DAMAGE
    return isinstance(error, sqlite3.OperationalError | UnicodeDecodeError)  # Text is not UTF-8.


def _kind_of(error: Exception) -> str:
    """SQLITE_READONLY for SQLITE_READONLY_DIRECTORY, and so on."""
    return "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])


def _add(database: sqlite3.Connection, record: Record, file: str) -> None:
    earlier = database.execute("SELECT result, assisted FROM games WHERE id = ?", [record.id])
    result, assisted = earlier.fetchone() or (None, False)
    if result and not assisted:
        return
    same_day = "SELECT 1 FROM games WHERE day = ? AND id != ?"
    if assisted or database.execute(same_day, [record.day, record.id]).fetchone():
        record = record._replace(assisted=True)
    marks = ", ".join("?" * len(record))
    database.execute(f"INSERT OR REPLACE INTO games ({_COLUMNS}) VALUES ({marks})", record)
    database.execute("INSERT OR REPLACE INTO files VALUES (?, ?)", [record.id, file])
