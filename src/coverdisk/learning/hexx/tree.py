"""The tree of a study's lines, and the rows in which a move list shows it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from coverdisk.hexx import Game, IllegalMoveError, Move, Side
from coverdisk.storage.hexx_study import Line


@dataclass(eq=False, repr=False)
class Node:
    """The game after `number` moves. Its first child goes on with its line; the rest vary it."""

    game: Game
    parent: Node | None = None
    move: Move | None = None
    number: int = 0
    children: list[Node] = field(default_factory=list)

    @property
    def mover(self) -> Side:
        return self.game.position.turn.other

    def child(self, move: Move) -> Node | None:
        return next((child for child in self.children if child.move == move), None)

    def after(self, move: Move) -> Node:
        """The child that `move` leads to, which is added if it is new."""
        return self.child(move) or self.adopt(self.game.play(move)[0])

    def adopt(self, game: Game) -> Node:
        self.children.append(Node(game, self, game.last_move, self.number + 1))
        return self.children[-1]

    def ancestry(self) -> Iterator[Node]:
        """This node, its parent, and so on to the root."""
        node: Node | None = self
        while node:
            yield node
            node = node.parent

    def descent(self) -> Iterator[Node]:
        """This node and all under it, each line before its variations."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.children)

    def line_end(self) -> Node:
        node = self
        while node.children:
            node = node.children[0]
        return node

    def branch_start(self) -> Node | None:
        """The first move of the variation that this node is in. The main line has none."""
        return next(
            (n for n in self.ancestry() if n.parent and n.parent.children[0] is not n), None
        )


@dataclass(frozen=True, slots=True)
class Row:
    """Pink's move and then blue's, or one of them. The main line has a `depth` of 0."""

    nodes: tuple[Node, ...]
    depth: int
    opens: bool
    """Whether a variation starts here."""


class Tree:
    """`played[n]` is the node after n of the game's own moves, which are never deleted."""

    def __init__(self, games: Sequence[Game], lines: Sequence[Line] = ()) -> None:
        """A line is followed as far as it is legal."""
        self.root = Node(games[0])
        self.played = [self.root]
        for game in games[1:]:
            self.played.append(self.played[-1].adopt(game))
        own = tuple(games[-1].moves())
        ranks: dict[Node, int] = {}
        for line in lines if own in lines else (own, *lines):
            for node in self._follow(line):
                ranks.setdefault(node, len(ranks))
        for node in self.root.descent():
            node.children.sort(key=ranks.__getitem__)

    def is_played(self, node: Node) -> bool:
        return node.number < len(self.played) and self.played[node.number] is node

    def last_played(self, node: Node) -> Node:
        """The node itself, or the one at which its line leaves the game."""
        return next(filter(self.is_played, node.ancestry()))

    def promote(self, node: Node) -> None:
        """Have the node's variation change places with the line that it branches from."""
        if (start := node.branch_start()) and start.parent:
            start.parent.children.remove(start)
            start.parent.children.insert(0, start)

    def delete(self, node: Node) -> None:
        """Remove a move that was not played, and all that follows it."""
        if node.parent and not self.is_played(node):
            node.parent.children.remove(node)

    def lines(self) -> list[Line]:
        """In order. The game's own is among them only if a variation has been put before it."""
        end = self.played[-1]
        demoted = end.branch_start() is not None
        ends = (n for n in self.root.descent() if (demoted if n is end else not n.children))
        return [tuple(n.move for n in node.ancestry() if n.move)[::-1] for node in ends]

    def rows(self) -> list[Row]:
        """As in a book: a move, the variations that replace it, and then the rest of its line."""
        rows: list[Row] = []
        waiting = [(child, 0, False) for child in self.root.children[:1]]
        while waiting:
            node, depth, opens = waiting.pop()
            nodes = [node]
            if node.mover is Side.PINK and node.children and not _variations_of(node):
                nodes.append(node := node.children[0])
            rows.append(Row(tuple(nodes), depth, opens))
            waiting += [(child, depth, False) for child in node.children[:1]]
            waiting += [(other, depth + 1, True) for other in reversed(_variations_of(node))]
        return rows

    def _follow(self, line: Iterable[Move]) -> Iterator[Node]:
        node = self.root
        with suppress(IllegalMoveError):
            for move in line:
                yield (node := node.after(move))


def _variations_of(node: Node) -> list[Node]:
    siblings = node.parent.children if node.parent else [node]
    return siblings[1:] if siblings[0] is node else []
