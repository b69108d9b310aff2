"""A game of Hexx as its referee holds it, and the ways in which its line of moves can change."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from coverdisk.errors import BadInputError
from coverdisk.hexx import Bonus, Game, Move, Side
from coverdisk.hexx.clock import Clock
from coverdisk.hexx.events import found_bonus
from coverdisk.protocol.hexx import Shown, shown_of
from coverdisk.referee.base import State
from coverdisk.saved.hexx import SavedHexx
from coverdisk.storage.hexx_study import games_of


@dataclass(frozen=True, kw_only=True)
class HexxState(State):
    """`games[n]` is the game after n moves. Those beyond `played` were taken back."""

    saved: SavedHexx
    games: tuple[Game, ...]
    played: int
    line: tuple[str, ...]
    """The moves of `games`, written once so that an update need not write them again."""
    found: dict[str, Bonus]
    asking: Side | None = None
    playing_out: bool = False
    since: float | None = None
    """The time at which the saved clock was read, or None while it is stopped."""

    @staticmethod
    def of(saved: SavedHexx) -> HexxState:
        games = games_of(saved)
        played = len(games) - 1 - len(saved.redo)
        return HexxState(
            saved=saved,
            games=tuple(games),
            played=played,
            line=tuple(map(str, games[-1].moves())),
            found=_found_in(games),
        )

    @property
    def is_solo(self) -> bool:
        return len(self.saved.people) == 1

    @property
    def finished(self) -> bool:
        return self.saved.finished

    @property
    def begun(self) -> bool:
        return bool(self.line)

    @cached_property
    def shown(self) -> Shown:
        return shown_of(self.saved)

    @property
    def timed(self) -> Side | None:
        """The side whose time is running. A clock starts once both have moved."""
        started = self.saved.clock and self.since is not None and self.played >= len(Side)
        live = started and not (self.finished or self.abandoned)
        return self.saved.game.position.turn if live else None

    def clock_at(self, now: float) -> Clock | None:
        clock, side = self.saved.clock, self.timed
        if clock and side and self.since is not None:
            return clock.charged(side, now - self.since)
        return clock

    def at_time(self, now: float) -> HexxState:
        """With the time until `now` charged, which may end the game."""
        if not (self.timed and (clock := self.clock_at(now))):
            return self
        state = self._without_redo().standing_at(self.played) if clock.flagged else self
        return replace(state, saved=replace(state.saved, clock=clock), since=now)

    def turns_of(self, sides: list[Side], numbers: range) -> int | None:
        """The first of `numbers` of moves after which one of `sides` is to move."""
        return next((n for n in numbers if self.games[n].position.turn in sides), None)

    def after(self, move: Move) -> HexxState:
        """Moves that were taken back stay to be redone if they start with this one.

        Otherwise they are kept as a variation.
        """
        game, _ = self.saved.game.play(move)
        games, played = (*self.games[: self.played + 1], game), self.played + 1
        if self.saved.redo[:1] == (move,):
            state = replace(self, games=games + self.games[played + 1 :])
        else:
            state = self._without_redo()
            found = self.found | _found_in([game])
            state = replace(state, games=games, line=(*state.line, str(move)), found=found)
        if (clock := self.saved.clock) and (mover := self.timed):
            state = replace(state, saved=replace(state.saved, clock=clock.incremented(mover)))
        return replace(state.standing_at(played), playing_out=self.playing_out and not game.outcome)

    def standing_at(self, played: int) -> HexxState:
        if played not in range(len(self.games)):
            raise BadInputError(f"this game has no move {played}")
        redo = tuple(move for game in self.games[played + 1 :] if (move := game.last_move))
        # A game that was lost on time can go on only without its clock.
        clock = None if self.saved.flagged else self.saved.clock
        saved = replace(self.saved, game=self.games[played], redo=redo, resigned=None, clock=clock)
        return replace(self, saved=saved, played=played, asking=None, playing_out=False)

    def taken_back_to(self, played: int) -> HexxState:
        """Taking back the computer's reply or a bonus is assistance: neither can be unseen."""
        helps = self.is_solo or bool(_found_in(self.games[played + 1 : self.played + 1]))
        saved = replace(
            self.saved,
            assisted=self.saved.assisted or helps,
            settled=self.saved.settled or self.finished,
        )
        return replace(self, saved=saved).standing_at(played)

    def resigned_by(self, side: Side) -> HexxState:
        state = self._without_redo().standing_at(self.played)
        return replace(state, saved=replace(state.saved, resigned=side))

    def in_other_line(self) -> HexxState:
        """At the end of the latest variation. This line becomes the oldest, so all come round."""
        *others, latest = self.saved.variations
        game, present = self.games[0], tuple(self.games[-1].moves())
        for move in latest:
            game, _ = game.play(move)
        saved = self.taken_back_to(0).saved if self.finished else self.saved
        saved = replace(saved, game=game, redo=(), variations=(present, *others))
        return replace(state := HexxState.of(saved), found=self.found | state.found)

    def without_other_lines(self) -> HexxState:
        """With only the moves that stand played, so that take-backs cannot make a game grow."""
        state = self._without_redo()
        saved = replace(state.saved, variations=())
        return replace(state, saved=saved, found=_found_in(state.games))

    def _without_redo(self) -> HexxState:
        if not self.saved.redo:
            return self
        dropped = tuple(self.games[-1].moves())
        others = (line for line in self.saved.variations if line != dropped[: len(line)])
        saved = replace(self.saved, redo=(), variations=(*others, dropped))
        games, line = self.games[: self.played + 1], self.line[: self.played]
        return replace(self, saved=saved, games=games, line=line)


def _found_in(games: list[Game] | tuple[Game, ...]) -> dict[str, Bonus]:
    return {str(found.cell): found.bonus for game in games if (found := found_bonus(game.events))}
