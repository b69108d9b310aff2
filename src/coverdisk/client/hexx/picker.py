"""Turns clicks on cells into moves, and says why when a click does not make one."""

from dataclasses import dataclass

from coverdisk.client.hexx.danger import risky_moves
from coverdisk.client.hexx.words import prompt
from coverdisk.client.wording import counted
from coverdisk.hexx import Cell, Cells, Content, Move
from coverdisk.hexx.game import View
from coverdisk.hexx.grid import NO_CELLS
from coverdisk.hexx.moves import captures
from coverdisk.storage.settings import Setting

WARN_OF_TRAPS = Setting("hexx.warn_of_traps", True)


@dataclass(frozen=True, slots=True)
class Preview:
    move: Move
    captures: Cells
    risky: bool

    def __str__(self) -> str:
        action = "Jump" if self.move.is_jump else "Duplicate"
        taken = f", taking {counted(len(self.captures), 'piece')}" if self.captures else ""
        warning = " Careful: you could then be left with no move." if self.risky else ""
        return f"{action} to {self.move.target}{taken}.{warning}"


class Picker:
    """The selection of one turn. The next turn gets a new picker."""

    def __init__(self, view: View, *, warn: bool = True) -> None:
        self._position = view.position
        self._own = view.position.pieces(view.position.turn)
        self._risky = risky_moves(view) if warn else frozenset()
        self.selected: Cell | None = None

    @property
    def duplicates(self) -> Cells:
        return self.selected.near & self._position.empty if self.selected else NO_CELLS

    @property
    def jumps(self) -> Cells:
        return self.selected.far & self._position.empty if self.selected else NO_CELLS

    @property
    def risky(self) -> Cells:
        """The cells on which one click would make a move that lets the opponent surround."""
        return Cells(move.target for move in self._risky if self.move_to(move.target) == move)

    @property
    def movable(self) -> list[Cell]:
        return [piece for piece in self._own if (piece.near | piece.far) & self._position.empty]

    def move_to(self, cell: Cell) -> Move | None:
        """The move that a click on `cell` would make."""
        if self.selected:
            reachable = cell in self.duplicates or cell in self.jumps
            return Move.between(self.selected, cell) if reachable else None
        return Move(cell) if cell in self._position.empty and cell.near & self._own else None

    def preview(self, cell: Cell) -> Preview | None:
        move = self.move_to(cell)
        return Preview(move, captures(self._position, cell), move in self._risky) if move else None

    def click(self, cell: Cell) -> Move | str:
        """The move that the click makes, or else what to tell the player."""
        if move := self.move_to(cell):
            return move
        side, held, was_selected = self._position.turn, self._position[cell], self.selected
        if held is side.other.piece:
            return (
                f"That is the other player's piece: {cell} is {side.other}, and {side} is to move."
            )
        if held is side.piece and cell != was_selected:
            return self._select(cell)
        self.selected = None
        if held is side.piece:
            return prompt(self._position)
        if held is Content.BLACK_HOLE:
            return f"You cannot move into a black hole: nothing ever lands on {cell}."
        if was_selected:
            return f"{cell} is out of reach of {was_selected}: a piece moves one or two steps."
        if cell.far & self._own:
            return f"To jump to {cell}, first click the piece that is to jump."
        return f"No {side} piece can reach {cell}: a piece moves one or two steps."

    def _select(self, piece: Cell) -> str:
        refusal = f"You already hold {piece}, so it is selected instead." if self.selected else ""
        self.selected = piece
        if not self.duplicates | self.jumps:
            return f"{refusal} {piece} has no empty cell within reach.".strip()
        if self.risky:
            advice = "After a move marked ! you could be left with no move."
        else:
            advice = "Duplicate to a blue cell, or jump to a pink one."
        return f"{refusal} {advice}".strip()
