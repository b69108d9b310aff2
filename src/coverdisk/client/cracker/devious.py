"""The devious codemaker, which settles on a code only when it must."""

from coverdisk.client.cracker import words
from coverdisk.client.cracker.table import Table, Turn
from coverdisk.cracker import Code, Event, Game
from coverdisk.engines.cracker.requests import CountCodes, Evade, Evasion
from coverdisk.errors import BadInputError


class DeviousTable(Table):
    """After each guess the code is swapped for another that fits, and the plain rules mark it."""

    _unmarked: Code | None = None

    @property
    def replying(self) -> bool:
        return self._unmarked is not None

    @property
    def turn(self) -> Turn:
        return Turn.COMPUTER if self.replying else super().turn

    def _guess(self, guess: Code) -> None:
        self.view.check(guess)
        self._unmarked, self.draft.holes = guess, list(guess)
        self.start()
        self.listener(())

    def _proceed(self) -> None:
        if not (guess := self._unmarked):
            if not self.view.clues:
                # Wakes the worker, so that the first guess is marked as promptly as the rest.
                self._ask(CountCodes(self.view), lambda _: None)
            super()._proceed()
            return

        def mark(evasion: Evasion) -> None:
            game = Game(size=self.view.size, code=evasion.witness, clues=self.view.clues)
            self._advance(*game.play(guess))
            self._catch_up()

        self._ask(Evade(self.view, guess, self.saved.seed), mark)

    def _catch_up(self) -> None:
        """Marbles typed beyond the end of the game are dropped, so that the verdict stands."""
        while self.typed_ahead and self.turn is Turn.GUESS:
            try:
                self.typed_ahead.pop(0)()
            except BadInputError as error:
                self.say(words.sentence(str(error)))
        if self.over:
            self.typed_ahead.clear()

    def _changed(self, events: tuple[Event, ...] = ()) -> None:
        self._unmarked = None
        super()._changed(events)

    def _fail(self, reason: str) -> None:
        self._unmarked = None
        self.typed_ahead.clear()
        super()._fail(reason)

    def _describe(self) -> str:
        if self.over and self.code and not self.won:
            return f"It slipped away. This code fits every mark: {words.colours(self.code)}."
        return super()._describe()
