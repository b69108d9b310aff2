"""Duplicates and jumps: how they are written, which are legal, and what they do."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from coverdisk.errors import quoted
from coverdisk.hexx.errors import IllegalMoveError, NotationError
from coverdisk.hexx.grid import NO_CELLS, Cell, Cells, names_of, only, ring_names, within
from coverdisk.hexx.position import Content, Position, Side

_WRITTEN_MOVE = re.compile(r"(?:([a-z][0-9]+)\s*-?\s*)?([a-z][0-9]+)")


@dataclass(frozen=True, slots=True)
class Move:
    """A jump from `source` to `target` or, with no source, a duplicate onto `target`.

    A duplicate may name the `parent` that it buds from. It is the same move whichever it names.
    """

    target: Cell
    source: Cell | None = field(default=None, kw_only=True)
    parent: Cell | None = field(default=None, kw_only=True, compare=False)

    @staticmethod
    def between(piece: Cell, target: Cell) -> Move:
        """The move that takes a piece to `target`: a duplicate if they touch, else a jump."""
        return Move(target, parent=piece) if target in piece.near else Move(target, source=piece)

    @staticmethod
    def parse(text: str) -> Move:
        written = _WRITTEN_MOVE.fullmatch(text.strip().lower())
        if not written:
            raise NotationError(
                f"{quoted(text)} is not a move: write b7 to duplicate, or a7c7 to jump"
            )
        piece, target = written.groups()
        if piece is None:
            return Move(Cell.parse(target))
        return Move.between(Cell.parse(piece), Cell.parse(target))

    @property
    def is_jump(self) -> bool:
        return self.source is not None

    def __str__(self) -> str:
        return f"{self.source or ''}{self.target}"

    def __repr__(self) -> str:
        return f"Move.parse('{self}')"


def moves_in(position: Position) -> list[Move]:
    """Every move of the side to move, duplicates first, whether or not the game has ended."""
    own = position.pieces(position.turn)
    duplicates = [Move(target) for target in within(1, own) & position.empty]
    return duplicates + [
        Move(target, source=source)
        for target in position.targets(position.turn)
        for source in target.far & own
    ]


def written_moves_in(position: Position) -> list[str]:
    """`moves_in` as text. A server needs this for every move, and it is several times as fast."""
    own = position.pieces(position.turn)
    pieces, (_, far) = set(names_of(own)), ring_names()
    return names_of(within(1, own) & position.empty) + [
        source + target
        for target in names_of(position.targets(position.turn))
        for source in far[target]
        if source in pieces
    ]


def check(position: Position, move: Move) -> None:
    """Raise `IllegalMoveError`, with the reason, unless the side to move can make `move`."""
    side, target = position.turn, move.target
    piece = move.source or move.parent
    if piece and piece not in position.pieces(side):
        raise IllegalMoveError(f"{side} is to move, and has no piece on {piece}")
    match position[target]:
        case Content.NO_CELL:
            raise IllegalMoveError(f"this board has no cell {target}")
        case Content.BLACK_HOLE:
            raise IllegalMoveError(f"{target} is a black hole")
        case Content.PINK | Content.BLUE as held:
            raise IllegalMoveError(f"{target} already holds a {held.name.lower()} piece")
    if piece and piece not in (target.far if move.is_jump else target.near):
        raise IllegalMoveError(f"{target} is out of reach of {piece}")
    if not piece and not target.near & position.pieces(side):
        raise IllegalMoveError(f"no {side} piece touches {target}")


def captures(position: Position, target: Cell) -> Cells:
    """The pieces that the side to move would convert by landing on `target`."""
    return target.near & position.pieces(position.turn.other)


def after(position: Position, move: Move) -> Position:
    """The position after a legal move and its conversions, before any bonus."""
    side = position.turn
    landed, taken = only(move.target), captures(position, move.target)
    left = only(move.source) if move.source else NO_CELLS
    own = position.pieces(side) - left | landed | taken
    opposing = position.pieces(side.other) - taken
    return Position(
        pink=own if side is Side.PINK else opposing,
        blue=opposing if side is Side.PINK else own,
        empty=position.empty - landed | left,
        black_holes=position.black_holes,
        turn=side.other,
        quiet_moves=position.quiet_moves + 1 if move.is_jump else 0,
    )
