"""The daily code."""

from coverdisk.client.cracker import words
from coverdisk.client.cracker.setup import today
from coverdisk.client.cracker.table import Table
from coverdisk.client.cracker.words import Peg

_EMOJI = {Peg.RED: "🔴", Peg.WHITE: "⚪", Peg.CROSS: "✖️"}


class DailyTable(Table):
    """Today's game is kept even when it is dropped or finished, so there is no second try."""

    @property
    def is_todays(self) -> bool:
        return self.saved.date == today()

    @property
    def result(self) -> str:
        """To show to others. It has the marks and no marble, so it gives nothing away."""
        size, clues = self.view.size, self.view.clues
        score = f"{len(clues) if self.won else 'X'}/{size.guesses}"
        title = f"Cracker {self.saved.date}: {score}{', assisted' if self.saved.assisted else ''}"
        rows = ("".join(map(_EMOJI.__getitem__, words.pegs_of(c.marks, size.pegs))) for c in clues)
        return "\n".join([title, *rows])

    @property
    def cost_of_dropping(self) -> str:
        return "" if self.is_todays else super().cost_of_dropping

    def abandon(self) -> None:
        if self.is_todays:
            self.close()
        else:
            super().abandon()

    def _facts(self) -> list[str]:
        date = self.saved.date or today()
        return [f"{date.day} {date:%B}", "the same for everyone"]

    def _describe(self) -> str:
        if self.over and self.is_todays:
            return f"{super()._describe()} There is a new one tomorrow."
        return super()._describe()

    def _is_worth_keeping(self) -> bool:
        return self.in_progress or self.is_todays
