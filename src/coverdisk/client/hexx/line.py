"""The moves of a game, with two places in them: where play stands, and what is on show."""

from coverdisk.hexx import BonusFound, Converted, Game, Move


def found_bonus(game: Game) -> BonusFound | None:
    """The bonus that the last move set off."""
    return next((event for event in game.events if isinstance(event, BonusFound)), None)


def has_capture(game: Game) -> bool:
    return any(isinstance(event, Converted) for past in game.history() for event in past.events)


class Line:
    """`games[n]` is the game after n moves. Those beyond `played` can be redone."""

    def __init__(self, game: Game, redo: tuple[Move, ...] = ()) -> None:
        self.games = game.history()
        self.played = self.shown = len(self.games) - 1
        for move in redo:
            self.games.append(self.games[-1].play(move)[0])

    @property
    def last(self) -> int:
        return len(self.games) - 1

    @property
    def browsing(self) -> bool:
        return self.shown != self.played

    @property
    def redo(self) -> tuple[Move, ...]:
        return tuple(move for game in self.games[self.played + 1 :] if (move := game.last_move))

    def has_bonus_after(self, number: int) -> bool:
        return any(map(found_bonus, self.games[number + 1 :]))

    def show(self, number: int) -> None:
        self.shown = min(max(0, number), self.last)
        if self.shown == self.last:
            self.played = self.last

    def stand_at(self, number: int) -> None:
        self.played = self.shown = number

    def extend(self, game: Game) -> None:
        """`game` follows the one on show, in place of whatever did."""
        self.games[self.shown + 1 :] = [game]
        self.stand_at(self.last)
