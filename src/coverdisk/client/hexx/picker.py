"""Turns clicks, drags and typing into moves, and says why when they do not make one."""

from collections.abc import Callable
from dataclasses import replace

from coverdisk.client.hexx import words
from coverdisk.client.hexx.danger import risky_moves
from coverdisk.client.hexx.highlights import Highlights
from coverdisk.client.hexx.setup import WARN_OF_TRAPS
from coverdisk.errors import BadInputError
from coverdisk.hexx import Cell, Cells, Content, Move, Position, Rules
from coverdisk.hexx.game import View
from coverdisk.hexx.grid import NO_CELLS
from coverdisk.hexx.moves import captures, check
from coverdisk.storage.settings import Settings

_LONGEST_ENTRY = 16


class Picker:
    """The selection on one board. `play` is only ever given a legal move."""

    def __init__(
        self, settings: Settings, play: Callable[[Move], None], say: Callable[[str], None]
    ) -> None:
        self._settings, self._play, self._say = settings, play, say
        self.pointed_at: Cell | None = None
        self.begin_turn(View(Position(), Rules.WB_HEXX), prompt="")

    def begin_turn(self, view: View, *, prompt: str, refusal: str = "") -> None:
        """With a `refusal`, no move can be made, and every attempt is told that."""
        self._view, self._position = view, view.position
        self._prompt, self._refusal = prompt, refusal
        self._own = NO_CELLS if refusal else view.position.pieces(view.position.turn)
        self._risky: frozenset[Move] | None = None
        self.selected: Cell | None = None
        self.typed = ""

    @property
    def risky_moves(self) -> frozenset[Move]:
        """Those after which the opponent could surround the mover."""
        if self._risky is None:
            self._risky = risky_moves(self._view) if self._own else frozenset()
        return self._risky

    def highlights(self, others: Highlights) -> Highlights:
        empty, selected, cell = self._position.empty, self.selected, self.pointed_at
        shown = replace(
            others,
            selected=selected,
            duplicates=selected.near & empty if selected else NO_CELLS,
            jumps=selected.far & empty if selected else NO_CELLS,
            risky=self._risky_cells,
        )
        if cell and self._move_to(cell):
            return replace(shown, ghost=cell, captures=captures(self._position, cell))
        return shown

    def preview(self, cell: Cell) -> str:
        """What a click on `cell` would do, if it would make a move."""
        if not (move := self._move_to(cell)):
            return ""
        taken = len(captures(self._position, cell))
        return words.describe_move(move, taken, risky=cell in self._risky_cells)

    def point_at(self, cell: Cell | None) -> None:
        self.pointed_at = cell
        if cell and cell in self._risky_cells:
            self._say(self.preview(cell))

    def click(self, cell: Cell) -> None:
        self.typed = ""
        if move := self._move_to(cell):
            self._play(move)
        else:
            self._say(self._refusal or self._select(cell))

    def pick_up(self, cell: Cell) -> bool:
        """Start a drag, and return whether there is a piece to carry."""
        if cell in self._own:
            self.selected = cell
        elif self._refusal or cell in self._position.pieces(self._position.turn.other):
            self.click(cell)
        return cell in self._own

    def select_next(self, direction: int) -> Cell | None:
        """Select the next piece that can move, or with -1 the previous, and return it."""
        empty = self._position.empty
        pieces = [piece for piece in self._own if (piece.near | piece.far) & empty][::direction]
        if not pieces:
            self._say(self._refusal)
            return None
        index = pieces.index(self.selected) + 1 if self.selected in pieces else 0
        self.selected = None
        self.click(pieces[index % len(pieces)])
        return self.selected

    def cancel(self) -> bool:
        """Drop the selection and whatever is typed, and return whether there was any."""
        half_done, self.selected, self.typed = bool(self.typed or self.selected), None, ""
        if half_done:
            self._say(self._prompt)
        return half_done

    def type(self, character: str) -> bool:
        """Return whether the character can be part of a typed move."""
        if character.isalpha() or (self.typed and (character.isdigit() or character in ("-", " "))):
            self._show_typed((self.typed + character.lower())[:_LONGEST_ENTRY])
            return True
        return False

    def erase(self) -> None:
        if self.typed:
            self._show_typed(self.typed[:-1])

    def submit_typed(self) -> Cell | None:
        """Play what was typed, and return its cell. One cell is as good as a click on it."""
        typed, self.typed = self.typed, ""
        try:
            move = Move.parse(typed)
            one_cell = not (move.source or move.parent)
            if self._refusal or (
                one_cell and (move.target in self._own or self._move_to(move.target))
            ):
                self.click(move.target)
                return move.target
            check(self._position, move)
        except BadInputError as error:
            self._say(self._refusal or words.CANNOT_BE_PLAYED.format(reason=error))
            return None
        self._play(move)
        return move.target

    def _show_typed(self, typed: str) -> None:
        self.typed = typed
        self._say(words.TYPED_SO_FAR.format(typed=typed) if typed else self._prompt)

    @property
    def _risky_cells(self) -> Cells:
        """Those on which one click would make a risky move."""
        risky = self.risky_moves if self._settings[WARN_OF_TRAPS] else ()
        return Cells(move.target for move in risky if self._move_to(move.target) == move)

    def _move_to(self, cell: Cell) -> Move | None:
        """The move that a click on `cell` would make."""
        if cell not in self._position.empty:
            return None
        if piece := self.selected:
            return Move.between(piece, cell) if cell in piece.near | piece.far else None
        return Move(cell) if cell.near & self._own else None

    def _select(self, cell: Cell) -> str:
        """Follow a click that makes no move, and return what to say of it."""
        side, held, before = self._position.turn, self._position[cell], self.selected
        if held is side.other.piece:
            return words.NOT_YOUR_PIECE.format(cell=cell, side=side, other=side.other)
        self.selected = cell if held is side.piece and cell != before else None
        if self.selected:
            advice = words.MIND_THE_RISK if self._risky_cells else words.CHOOSE_A_CELL
            if not (cell.near | cell.far) & self._position.empty:
                advice = words.NOWHERE_TO_GO.format(cell=cell)
            return f"{words.ALREADY_HELD.format(cell=cell)} {advice}" if before else advice
        if held is side.piece:
            return self._prompt
        if held is Content.BLACK_HOLE:
            return words.BLACK_HOLE.format(cell=cell)
        if before:
            return words.OUT_OF_REACH.format(cell=cell, piece=before)
        if cell.far & self._own:
            return words.CHOOSE_THE_JUMPER.format(cell=cell)
        return words.NONE_IN_REACH.format(side=side, cell=cell)
