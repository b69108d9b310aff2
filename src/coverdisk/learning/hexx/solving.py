"""Plays one puzzle: the defence's replies, why a move fails, and hints."""

from collections.abc import Callable
from functools import partial

from coverdisk.client.context import Context
from coverdisk.client.hexx.words import COLOUR_NAMES, report
from coverdisk.client.wording import listed
from coverdisk.hexx import Cells, Ending, Event, Move, Rules
from coverdisk.hexx.grid import NO_CELLS, only
from coverdisk.learning.hexx.exercise import Exercise, Phase
from coverdisk.learning.hexx.puzzles import Puzzle

TIPS = {
    1: "One move ends the game. Mind the gap that a jump leaves behind.",
    2: "Taking the most pieces fails. Look at the empty cells, and at who can reach each one.",
    3: "Taking the most pieces fails, and the defence will find its best reply, twice.",
}
_REPLY_SECONDS = 0.8
_NUMBERS = {1: "one", 2: "two", 3: "three"}
_MOST_CELLS_NAMED = 4


def title_of(puzzle: Puzzle) -> str:
    return f"Win in {_NUMBERS[puzzle.moves]}"


def brief_of(puzzle: Puzzle) -> str:
    """The idea of the puzzle, which gives none of its moves away."""
    end, side = puzzle.solution(), puzzle.start.position.turn
    if end.outcome and end.outcome.reason is not Ending.SURROUNDED:
        return f"Have the last word: end the game with {side} ahead."
    if end.rules is Rules.HEXXAGON:
        return f"Shut {side.other} in. Under Hexxagon rules the empty cells then count for you."
    behind = end.position.score(side) < end.position.score(side.other)
    return f"{'Surround from behind' if behind else 'Surround'}: leave {side.other} with no move."


class PuzzleAttempt(Exercise):
    def __init__(
        self, context: Context, puzzle: Puzzle, listener: Callable[[tuple[Event, ...]], None]
    ) -> None:
        super().__init__(context, puzzle.start, listener)
        self._puzzle, self._turn, self._moves_left = puzzle, puzzle.first_turn, puzzle.moves
        self._before_the_move = self.game
        self._defender = COLOUR_NAMES[self.side.other]
        self.message = self._task

    @property
    def _task(self) -> str:
        return f"{COLOUR_NAMES[self.side]} to play and win in {_moves(self._moves_left)}."

    def play(self, move: Move) -> None:
        self._before_the_move, events = self.game, self._make(move)
        if move in self._turn.right:
            reply, self._turn = self._turn.right[move]
            self._moves_left -= 1
            conclude = self._go_on
        else:
            reply, conclude = self._turn.wrong[move], self._fail
        if reply:
            self._soon(_REPLY_SECONDS, partial(self._answer, reply, conclude))
            self._become(Phase.WAITING, f"You play {move}. {self._defender} replies…", events)
        else:
            conclude(events)

    def retry(self) -> None:
        if self.phase is Phase.FAILED:
            self.game, self.spotlit = self._before_the_move, NO_CELLS
            self._become(Phase.TRYING, self._task)

    def hint(self) -> None:
        """First the cell to land on, and then the whole move."""
        self.retry()
        if self.phase is not Phase.TRYING:
            return
        move = next(iter(self._turn.right))
        if not self.spotlit:
            self.spotlit = only(move.target)
            self._become(Phase.TRYING, f"Hint: land on {move.target}. But with which piece?")
        else:
            self.arrow = move
            how = f"jump from {move.source}" if move.source else "duplicate"
            self._become(Phase.TRYING, f"Hint: {how} to {move.target}.")

    def _answer(self, reply: Move, conclude: Callable[[tuple[Event, ...]], None]) -> None:
        conclude(self._make(reply))

    def _go_on(self, events: tuple[Event, ...]) -> None:
        if self.game.outcome:
            self._context.remember(self._puzzle.solved, True)
            self._become(Phase.SOLVED, f"Solved! {report(self.game)}", events)
        else:
            reply = f"{self._defender}'s toughest reply is {self.game.last_move}."
            self._become(Phase.TRYING, f"Right! {reply} {self._task}", events)

    def _fail(self, events: tuple[Event, ...]) -> None:
        if self.game.outcome:
            self._become(Phase.FAILED, f"Not that. {report(self.game)}", events)
            return
        answer = f"{self._defender} answers {self.game.last_move}"
        if self._moves_left == 1:
            why = f"{answer}: it still had a move, so the game goes on."
        else:
            self.spotlit = self.game.position.targets(self.side.other)
            left = _moves(self._moves_left - 1)
            why = f"{answer}{_room(self.spotlit)}. Now there is no win in {left}."
        self._become(Phase.FAILED, f"Not that. {why}", events)


def _moves(number: int) -> str:
    return "one move" if number == 1 else f"{_NUMBERS[number]} moves"


def _room(escapes: Cells) -> str:
    if len(escapes) > _MOST_CELLS_NAMED:
        return f", and has {len(escapes)} cells within reach"
    return f", and can still reach {listed(list(map(str, escapes)))}" if escapes else ""
