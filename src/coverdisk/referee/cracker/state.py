"""A game of Cracker as its referee holds it, and the ways in which its guesses can change."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from coverdisk.cracker import Code, Game
from coverdisk.cracker.game import View
from coverdisk.engines.cracker.clash import smallest_clash
from coverdisk.engines.cracker.codesets import space_of
from coverdisk.protocol.cracker import Phase, Seat
from coverdisk.referee.base import State
from coverdisk.saved.cracker import Mode, SavedCracker, cost_of


@dataclass(frozen=True, kw_only=True)
class CrackerState(State):
    saved: SavedCracker
    pending: Code | None = None
    left: int | None = None
    clash: tuple[int, ...] | None = None
    """The breaker's verdict on marks given by hand, or None until there is one."""
    undone: tuple[SavedCracker, ...] = ()
    """What can be redone besides guesses: a hidden code, a new round, and giving up."""

    @property
    def round(self) -> int:
        return len(self.saved.match.earlier) + 1

    @property
    def breaker(self) -> Seat:
        """Against the computer the person is first. Between two people the first makes first."""
        if self.saved.mode is Mode.TWO_PLAYERS:
            return Seat.SECOND if self.round % 2 else Seat.FIRST
        return Seat.SECOND if self.saved.mode.computer_breaks else Seat.FIRST

    @property
    def phase(self) -> Phase:
        saved = self.saved
        if self.pending:
            return Phase.MARKS if saved.mode is Mode.IN_THE_HEAD else Phase.REPLY
        if saved.mode is Mode.IN_THE_HEAD:
            if self.clash != () and saved.game.clues:
                return Phase.CLASH if self.clash else Phase.CHECK
        elif saved.mode is Mode.REAL_BOARD:
            if self.clashing:
                return Phase.CLASH
        elif not isinstance(saved.game, Game):
            return Phase.CODE
        if saved.outcome:
            more = saved.mode is Mode.TWO_PLAYERS and self.round < saved.match.rounds
            return Phase.ROUND_OVER if more else Phase.OVER
        return Phase.PAUSED if saved.mode is Mode.WATCH and saved.redo else Phase.GUESS

    @cached_property
    def clashing(self) -> tuple[int, ...]:
        """The indexes of guesses whose marks cannot all be right."""
        if self.saved.mode is not Mode.REAL_BOARD:
            return self.clash or ()
        space, clues = space_of(self.saved.game.size), self.saved.game.clues
        return () if space.fitting(clues) else smallest_clash(space, clues)

    @property
    def finished(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def begun(self) -> bool:
        # A daily code remembers a hint, even one taken before its first guess.
        hinted = self.saved.date and self.saved.assisted
        return bool(self.earlier or self.can_redo or hinted)

    @property
    def can_redo(self) -> bool:
        return bool(self.saved.redo or self.saved.later_boards or self.undone)

    @property
    def is_solo(self) -> bool:
        return self.saved.mode.is_solo

    @property
    def costs(self) -> tuple[int, ...]:
        """The guesses that each finished round has cost its breaker."""
        views = [*(game.view for game in self.saved.match.earlier), self.saved.view]
        return tuple(cost_of(view) for view in views if view.outcome)

    @property
    def scores(self) -> dict[Seat, int]:
        return {Seat.FIRST: sum(self.costs[1::2]), Seat.SECOND: sum(self.costs[::2])}

    @property
    def earlier(self) -> SavedCracker | None:
        """The game as one undo would leave it."""
        saved, game = self.saved, self.saved.game
        if boards := saved.earlier_boards:
            return _with_board(saved, boards[-1], boards[:-1], (*saved.later_boards, saved.view))
        if saved.given_up:
            return replace(saved, given_up=False)
        if game.clues:
            shorter = replace(game, clues=game.clues[:-1])
            return replace(saved, game=shorter, redo=(game.clues[-1], *saved.redo))
        if isinstance(game, Game) and saved.mode in (Mode.WATCH, Mode.TWO_PLAYERS):
            return replace(saved, game=game.view, redo=())
        if rounds := saved.match.earlier:
            return replace(saved, game=rounds[-1], match=replace(saved.match, earlier=rounds[:-1]))
        return None

    def at(self, game: Game | View) -> CrackerState:
        """On to `game`, in place of whatever could have been redone."""
        return CrackerState(saved=replace(self.saved, game=game, redo=()))

    def with_clues(self, view: View) -> CrackerState:
        """On to `view` of a real board. Undo restores a correction as it does a guess."""
        saved = self.saved
        if view == saved.view:
            return self
        only_adds = view.clues[:-1] == saved.game.clues and not saved.earlier_boards
        earlier = () if only_adds else (*saved.earlier_boards, saved.view)
        return CrackerState(saved=_with_board(saved, view, earlier, ()))

    def in_next_round(self) -> CrackerState:
        saved = self.saved
        assert isinstance(saved.game, Game)
        match = replace(saved.match, earlier=(*saved.match.earlier, saved.game))
        return CrackerState(saved=replace(saved, match=match, pencil={})).at(View(saved.game.size))

    def taken_back(self) -> CrackerState:
        """Taking back a person's marked guess is assistance: its marks cannot be unseen."""
        saved, earlier = self.saved, self.earlier
        assert earlier
        if saved.earlier_boards:
            return CrackerState(saved=earlier)
        a_guess = len(earlier.redo) > len(saved.redo)
        helps = saved.given_up or (a_guess and saved.mode.can_be_hard)
        earlier = replace(
            earlier, assisted=saved.assisted or helps, settled=saved.settled or self.finished
        )
        return CrackerState(saved=earlier, undone=self.undone if a_guess else (*self.undone, saved))

    def redone(self) -> CrackerState:
        saved = self.saved
        if saved.redo:
            game = replace(saved.game, clues=(*saved.game.clues, saved.redo[0]))
            later = replace(saved, game=game, redo=saved.redo[1:])
            return CrackerState(saved=later, undone=self.undone)
        if boards := saved.later_boards:
            earlier = (*saved.earlier_boards, saved.view)
            return CrackerState(saved=_with_board(saved, boards[-1], earlier, boards[:-1]))
        later = replace(self.undone[-1], assisted=saved.assisted, settled=saved.settled)
        return CrackerState(saved=later, undone=self.undone[:-1])


def _with_board(
    saved: SavedCracker, view: View, earlier: tuple[View, ...], later: tuple[View, ...]
) -> SavedCracker:
    return replace(
        saved, game=view, earlier_boards=earlier, later_boards=later, redo=(), settled=False
    )
