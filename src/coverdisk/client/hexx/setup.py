"""The choices that a game of Hexx starts from, and how the last ones are remembered."""

from dataclasses import dataclass, replace
from typing import Any

from coverdisk import hexx
from coverdisk.client.context import Context
from coverdisk.engines.hexx.levels import DEFAULT_LEVEL, LEVELS
from coverdisk.storage.hexx_games import Player, SavedHexx
from coverdisk.storage.names import plain_name
from coverdisk.storage.settings import Setting, Settings

PERSON = Player()
GENTLE_COMPUTER = Player(level=DEFAULT_LEVEL)
WARN_OF_TRAPS = Setting("hexx.warn_of_traps", True)
LAST_SETUP: Setting[dict[str, Any]] = Setting("hexx.setup", {})
LAST_LEVEL = Setting("hexx.level", DEFAULT_LEVEL, accepts=LEVELS.__contains__)


@dataclass(frozen=True, slots=True)
class Setup:
    """The board carries the rules and the number of bonuses."""

    board: hexx.Board = hexx.CLASSIC
    pink: Player = PERSON
    blue: Player = PERSON

    @staticmethod
    def from_setting(stored: dict[str, Any]) -> "Setup":
        """The set-up stored under `LAST_SETUP`, or the default if that cannot be played."""
        try:
            board = hexx.Board(
                plain_name(stored["board"]),
                hexx.Position.parse(stored["position"]),
                rules=hexx.Rules(stored["rules"]),
                bonuses=int(stored["bonuses"]),
            )
            setup = Setup(board, _player(stored["pink"]), _player(stored["blue"]))
        except (KeyError, TypeError, ValueError, AttributeError):
            return DEFAULT_SETUP
        return DEFAULT_SETUP if hexx.Game.from_position(board.position).outcome else setup

    def as_setting(self) -> dict[str, Any]:
        # The whole board is kept, so that deleting or moving its file loses nothing here.
        return {
            "board": self.board.name,
            "position": str(self.board.position),
            "rules": self.board.rules.value,
            "bonuses": self.board.bonuses,
            "pink": {"name": self.pink.name, "level": self.pink.level},
            "blue": {"name": self.blue.name, "level": self.blue.level},
        }

    @property
    def level(self) -> int | None:
        """The computer's level, if it plays."""
        return self.blue.level or self.pink.level

    def against_computer(self, board: hexx.Board, settings: Settings) -> "Setup":
        """A person as pink on `board`, against this set-up's level or the one last played."""
        level = self.level or settings[LAST_LEVEL]
        return Setup(board, replace(self.pink, level=None), replace(self.blue, level=level))

    def between_people(self) -> "Setup":
        return Setup(self.board, replace(self.pink, level=None), replace(self.blue, level=None))

    def new_game(self, seed: int | None = None) -> SavedHexx:
        """A seed fixes both the bonuses and the computer's choices."""
        return SavedHexx(
            game=hexx.Game.start(self.board, seed=seed),
            board_name=self.board.name,
            pink=self.pink,
            blue=self.blue,
            seed=seed,
        )


DEFAULT_SETUP = Setup(blue=GENTLE_COMPUTER)


def last_setup(settings: Settings) -> Setup:
    return Setup.from_setting(settings[LAST_SETUP])


def remember_setup(context: Context, setup: Setup) -> None:
    """The level is stored apart too, so that it outlasts a game between people."""
    if level := setup.level or last_setup(context.settings).level:
        context.remember(LAST_LEVEL, level)
    context.remember(LAST_SETUP, setup.as_setting())


def quick_game(settings: Settings) -> Setup:
    from coverdisk.storage.boards import QUICK_BOARD, find_board

    return last_setup(settings).against_computer(find_board(QUICK_BOARD), settings)


def _player(stored: dict[str, Any]) -> Player:
    level = stored["level"]
    return Player(plain_name(stored["name"]), None if level is None else LEVELS[level].number)
