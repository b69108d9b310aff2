"""Two people, who take turns to make a code and to break one."""

from dataclasses import replace

from coverdisk.client.cracker import words
from coverdisk.client.cracker.table import Table, Turn
from coverdisk.cracker import Game
from coverdisk.cracker.game import View
from coverdisk.storage.cracker_games import SavedCracker


def cost_of(view: View) -> int:
    """A code that is not broken costs one guess more than there were."""
    return len(view.clues) + (not words.is_broken(view))


class MatchTable(Table):
    @property
    def names(self) -> tuple[str, str]:
        first, second = self.saved.match.names
        if first == second:
            return f"{first or 'Player'} 1", f"{second or 'Player'} 2"
        return first or "Player 1", second or "Player 2"

    @property
    def round(self) -> int:
        """Counting from 1."""
        return len(self.saved.match.earlier) + 1

    @property
    def maker(self) -> str:
        return self.names[1 - self.round % 2]

    @property
    def breaker(self) -> str:
        return self.names[self.round % 2]

    @property
    def scores(self) -> tuple[int, int]:
        """The guesses that each has needed, in the rounds that are finished."""
        views = [*(game.view for game in self.saved.match.earlier), self.view]
        costs = [cost_of(view) for view in views if view.outcome]
        return sum(costs[1::2]), sum(costs[::2])

    @property
    def standing(self) -> str:
        return ", ".join(map("{}: {}".format, self.names, self.scores))

    @property
    def turn(self) -> Turn:
        turn = super().turn
        return Turn.GO_ON if turn is Turn.OVER and self.round < self.saved.match.rounds else turn

    @property
    def round_is_over(self) -> bool:
        return self.view.outcome is not None

    @property
    def tally(self) -> tuple[str, str]:
        if not self.over:
            return super().tally
        (fewer, _), (more, loser) = sorted(zip(self.scores, self.names, strict=True))
        noun = "guess" if fewer == 1 else "guesses"
        return str(fewer), f"{noun} each" if fewer == more else f"{noun}, to {loser}'s {more}"

    @property
    def won(self) -> bool:
        return self.over or super().won

    @property
    def headline(self) -> str:
        if not self.over:
            return super().headline
        first, second = self.scores
        return "A draw" if first == second else f"{self.names[second < first]} wins"

    @property
    def heading(self) -> str:
        if self.turn is Turn.CODE:
            return f"{self.maker} makes"
        return f"{self.breaker} breaks" if self.turn is Turn.GUESS else super().heading

    def go_on(self) -> None:
        if self.turn is Turn.GO_ON:
            assert isinstance(self.saved.game, Game)
            match = replace(self.saved.match, earlier=(*self.saved.match.earlier, self.saved.game))
            self.saved = replace(self.saved, match=match, pencil={})
            self.kept.clear()
            self._advance(View(self.view.size))

    def _before(self) -> SavedCracker | None:
        if self.view.clues:
            return super()._before()
        if isinstance(self.saved.game, Game):
            return replace(self.saved, game=self.view, redo=())
        if earlier := self.saved.match.earlier:
            match = replace(self.saved.match, earlier=earlier[:-1])
            return replace(self.saved, game=earlier[-1], match=match)
        return None

    def _facts(self) -> list[str]:
        return [f"Round {self.round} of {self.saved.match.rounds}", self.standing]

    def _describe(self) -> str:
        view = self.view
        if self.turn is Turn.CODE:
            return (
                f"{self.maker}, enter a code under the cover while {self.breaker} looks away. "
                "Colours may repeat."
            )
        if not view.clues:
            return f"{self.breaker}, break the code. {words.invitation(view.size)}"
        if not self.code:
            return words.progress(view)
        if words.is_broken(view):
            report = f"{self.breaker} cracked it in {words.guesses(len(view.clues))}."
        else:
            report = (
                f"The code was {words.colours(self.code)}. "
                f"That counts as {cost_of(view)} guesses for {self.breaker}."
            )
        if self.over:
            return f"{report} {self.headline}. {self.standing}."
        return f"{report} {self.breaker} makes the next code."
