"""Plays one middle-game puzzle: why the answer is best, and how any other move is refuted."""

from collections.abc import Callable
from functools import partial

from coverdisk.client.context import Context
from coverdisk.client.hexx.words import COLOUR_NAMES, report
from coverdisk.hexx import Event, Move, Position
from coverdisk.hexx.grid import NO_CELLS
from coverdisk.hexx.moves import after, captures
from coverdisk.learning.hexx.exercise import Phase
from coverdisk.learning.hexx.middle_game import MiddleGamePuzzle
from coverdisk.learning.hexx.motifs import Motif, reason_for
from coverdisk.learning.hexx.solving import Briefing, PuzzleAttempt

_TITLES = {
    Motif.FILL: "Fill the hole",
    Motif.GUARD: "Guard the hole",
    Motif.SHUT_OUT: "Shut blue out",
    Motif.BREAK_IN: "Break in",
    Motif.BLOCK: "Block the way",
    Motif.THREAT: "Make a threat",
    Motif.SAFETY: "Play safe",
    Motif.EXCHANGE: "Count the reply",
}
_IDEAS = {
    Motif.FILL: "where would blue like to land?",
    Motif.GUARD: "a hole is harmless if blue cannot reach it.",
    Motif.SHUT_OUT: "take the pieces that give blue its room.",
    Motif.BREAK_IN: "blue has cells all to itself, for now.",
    Motif.BLOCK: "blue is about to get in behind you.",
    Motif.THREAT: "blue has a hole that you cannot reach yet.",
    Motif.SAFETY: "leave blue as little to take as you can.",
    Motif.EXCHANGE: "count what blue takes back, as well as what you take.",
}


class MiddleGameAttempt(PuzzleAttempt):
    def __init__(
        self,
        context: Context,
        puzzle: MiddleGamePuzzle,
        listener: Callable[[tuple[Event, ...]], None],
    ) -> None:
        super().__init__(context, puzzle, listener)
        self._puzzle, self._idea_given = puzzle, False
        self.message = self._task

    @property
    def briefing(self) -> Briefing:
        puzzle = self._puzzle
        if self.phase is not Phase.SOLVED:
            tip = "One move is clearly the best, and it is not the one that takes the most."
            return Briefing("Best move", tip, "Find it. No bonuses are hidden.")
        position, greedy = puzzle.start.position, puzzle.tempting
        taken, chance = len(captures(position, greedy.target)), puzzle.wrong[greedy].chance
        why = " ".join(reason.sentence for reason in puzzle.reasons.values())
        warning = f"Taking {taken} with {greedy} gives only {max(1, chance)}%."
        return Briefing(_TITLES[puzzle.motif], why, warning)

    @property
    def _task(self) -> str:
        return f"{COLOUR_NAMES[self.side]} to play. Find the best move."

    def play(self, move: Move) -> None:
        puzzle, events = self._puzzle, self._make(move)
        if move != puzzle.answer:
            self._await_reply(move, puzzle.wrong[move].reply, events, partial(self._fail, move))
            return
        self.spotlit = next(
            (each.cells for each in puzzle.reasons.values() if each.cells), NO_CELLS
        )
        second = puzzle.runner_up
        self._solve(
            f"Solved! {move} gives you a chance of {puzzle.chance}%. "
            f"The next best, {second}, gives {puzzle.wrong[second].chance}%.",
            events,
        )

    def retry(self) -> None:
        self._take_back_to(self._puzzle.start, self._task)

    def hint(self) -> None:
        """First the idea, then the cell to land on, and then the whole move."""
        self.retry()
        if self.phase is not Phase.TRYING:
            return
        if self._idea_given:
            self._point_out(self._puzzle.answer)
        else:
            self._idea_given = True
            self._become(Phase.TRYING, f"Hint: {_IDEAS[self._puzzle.motif]}")

    def _fail(self, move: Move, events: tuple[Event, ...]) -> None:
        puzzle, self.spotlit = self._puzzle, NO_CELLS
        refutation = puzzle.wrong[move]
        if self.game.outcome:
            why = report(self.game)
        else:
            answer = _describe_reply(puzzle.start.position, move, refutation.reply)
            why = (
                f"{COLOUR_NAMES[self.side.other]} {answer}. Your chance is "
                f"{max(1, refutation.chance)}%, and the best move keeps {puzzle.chance}%."
            )
        self._become(Phase.FAILED, f"Not that. {why}", events)


def _describe_reply(position: Position, move: Move, reply: Move) -> str:
    """As in "answers f4, taking 3"."""
    reached = after(position, move)
    deeds = []
    if taken := len(captures(reached, reply.target)):
        gap = " in the gap left behind" if reply.target == move.source else ""
        deeds.append(f"taking {taken}{gap}")
    if entry := reason_for(Motif.BREAK_IN, reached, reply):
        deeds.append(f"reaching {entry.size} cells that were yours alone")
    elif wall := reason_for(Motif.SHUT_OUT, reached, reply):
        deeds.append(f"shutting you out of {wall.size} cells")
    elif reply.target != move.source and reason_for(Motif.FILL, reached, reply):
        deeds.append("filling its own hole")
    return f"answers {reply}, {' and '.join(deeds)}" if deeds else f"answers {reply}"
