"""The choices that a game of Hexx starts from, and how the last ones are remembered."""

from dataclasses import astuple, dataclass, replace
from typing import Any, Literal

from coverdisk import hexx
from coverdisk.client.context import Context
from coverdisk.engines.hexx.levels import DEFAULT_LEVEL, LEVELS, rating_at, strength_for
from coverdisk.hexx import Bonus
from coverdisk.hexx.bonuses import ALL_KINDS, hide
from coverdisk.hexx.clock import Clock, TimeControl
from coverdisk.hexx.head_start import head_start
from coverdisk.saved.hexx import Player, SavedHexx
from coverdisk.seeding import fresh_seed
from coverdisk.storage.names import plain_name
from coverdisk.storage.settings import Setting, Settings

Way = Literal["quick", "classic", "two-players"]
"""The games that a launcher offers."""


def matched_to(rating: float) -> Player:
    """Match me. Its level is the nearest one, which is what an older release plays it as."""
    strength = strength_for(rating)
    return Player(level=round(strength), rating=round(rating_at(strength)))


PERSON = Player()
MATCH_ME = matched_to(LEVELS[DEFAULT_LEVEL].rating)
"""In a set-up it stands for whatever strength the player's rating calls for."""
OPPONENTS = (PERSON, MATCH_ME, *(Player(level=level) for level in LEVELS))
TIME_CONTROLS = (None, TimeControl(180, 2), TimeControl(600, 5), TimeControl(1200, 10))

# On so small a board an explosion or a star would decide the game.
QUICK_BOARD = replace(hexx.HEXXAGON, rules=hexx.Rules.WB_HEXX, bonuses=2)
QUICK_KINDS = Bonus.IMPLODE, Bonus.LINE_FILL

WARN_OF_TRAPS = Setting("hexx.warn_of_traps", True)
LAST_SETUP: Setting[dict[str, Any]] = Setting("hexx.setup", {})
_MATCHED = 0
LAST_LEVEL = Setting("hexx.level", _MATCHED, accepts=(_MATCHED, *LEVELS).__contains__)


@dataclass(frozen=True, slots=True)
class Setup:
    """The board carries the rules and the number of bonuses. Only two people use the `clock`."""

    board: hexx.Board = hexx.CLASSIC
    pink: Player = PERSON
    blue: Player = PERSON
    kinds: tuple[Bonus, ...] = ALL_KINDS
    head_start: bool = False
    clock: TimeControl | None = None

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
            setup = Setup(
                board,
                _player(stored["pink"]),
                _player(stored["blue"]),
                tuple(map(Bonus, stored.get("kinds", ()))) or ALL_KINDS,
                stored.get("head_start") is True,
                TimeControl(*stored["clock"]) if stored.get("clock") else None,
            )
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
            "pink": _player_as_setting(self.pink),
            "blue": _player_as_setting(self.blue),
            "kinds": [kind.value for kind in self.kinds],
            "head_start": self.head_start,
            "clock": self.clock and astuple(self.clock),
        }

    @property
    def players(self) -> dict[hexx.Side, Player]:
        return {hexx.Side.PINK: self.pink, hexx.Side.BLUE: self.blue}

    @property
    def computer(self) -> Player | None:
        """The computer, if it plays."""
        return next((player for player in (self.blue, self.pink) if player.level), None)

    def against_computer(self, board: hexx.Board, settings: Settings) -> "Setup":
        """A person as pink on `board`, against this set-up's computer or the one last played."""
        level = settings[LAST_LEVEL]
        computer = self.computer or (MATCH_ME if level == _MATCHED else Player(level=level))
        return Setup(board, Player(self.pink.name), replace(computer, name=self.blue.name))

    def between_people(self) -> "Setup":
        return replace(self, pink=Player(self.pink.name), blue=Player(self.blue.name))

    def matched_to(self, rating: float) -> "Setup":
        """With Match me, wherever it plays, at that rating."""
        pink, blue = (matched_to(rating) if p.rating else p for p in (self.pink, self.blue))
        return replace(self, pink=pink, blue=blue)

    def new_game(self, seed: int | None = None) -> SavedHexx:
        """A seed fixes the head start, the bonuses and the computer's choices."""
        board, start = self.board, self.board.position
        if self.head_start:
            start = head_start(start, fresh_seed() if seed is None else seed)
        hidden = hide(start, board.bonuses, fresh_seed() if seed is None else seed, self.kinds)
        return SavedHexx(
            game=hexx.Game.from_position(start, rules=board.rules, bonuses=hidden),
            board_name=board.name,
            pink=self.pink,
            blue=self.blue,
            seed=seed,
            kinds=self.kinds,
            base=board.position if self.head_start else None,
            clock=Clock.start(self.clock) if self.clock and not self.computer else None,
        )


DEFAULT_SETUP = Setup(blue=MATCH_ME)


def last_setup(settings: Settings) -> Setup:
    return Setup.from_setting(settings[LAST_SETUP])


def remember_setup(context: Context, setup: Setup) -> None:
    """The computer is stored apart too, so that it outlasts a game between people."""
    if computer := setup.computer or last_setup(context.settings).computer:
        context.remember(LAST_LEVEL, _MATCHED if computer.rating else computer.level or _MATCHED)
    context.remember(LAST_SETUP, setup.as_setting())


def quick_game(settings: Settings) -> Setup:
    return replace(last_setup(settings).against_computer(QUICK_BOARD, settings), kinds=QUICK_KINDS)


def setup_for(way: Way, settings: Settings) -> Setup:
    match way:
        case "quick":
            return quick_game(settings)
        case "classic":
            return last_setup(settings).against_computer(hexx.CLASSIC, settings)
        case "two-players":
            return last_setup(settings).between_people()


def opponent_of(player: Player) -> Player:
    """The one of `OPPONENTS` that a player is."""
    return MATCH_ME if player.rating else Player(level=player.level)


def _player(stored: dict[str, Any]) -> Player:
    name, level = plain_name(stored["name"]), stored["level"]
    if stored.get("matched") is True:
        return replace(MATCH_ME, name=name)
    return Player(name, None if level is None else LEVELS[level].number)


def _player_as_setting(player: Player) -> dict[str, Any]:
    return {"name": player.name, "level": player.level, "matched": bool(player.rating)}
