"""Hexx, a line at a time."""

from collections.abc import Iterable

from coverdisk.client.context import Context
from coverdisk.client.hexx.danger import risky_moves
from coverdisk.client.hexx.diagram import diagram
from coverdisk.client.hexx.line import found_bonus
from coverdisk.client.hexx.setup import Setup
from coverdisk.client.hexx.standing import facts_of
from coverdisk.client.hexx.table import Table
from coverdisk.client.hexx.words import COLOUR_NAMES
from coverdisk.client.keeper import Keeper
from coverdisk.errors import BadInputError, MachineError
from coverdisk.hexx import Event, Move, Side
from coverdisk.storage.hexx_games import SavedHexx
from coverdisk.terminal.hexx.manual import RULES
from coverdisk.terminal.lines.dialogue import Dialogue, Word, say


class HexxDialogue(Dialogue):
    how_to_move = "Type b7 to duplicate onto b7, or a7c7 to jump from a7 to c7."
    rules = RULES

    def __init__(self, context: Context, saved: SavedHexx, keeper: Keeper | None = None) -> None:
        self._context, self._keeper = context, keeper or Keeper(context, "hexx")
        self._hinting = self._redoing = False
        self._seat(saved)

    def _seat(self, saved: SavedHexx) -> None:
        table = self._table = Table(self._context, saved, self._keeper, self._hear)
        facts = facts_of(table, compiling=False).replace("\n", ". ").replace(" · ", ", ")
        say(f"Hexx: {facts}.", " ".join(map(self._introduce, Side)))
        self._list_pieces()
        say(f"{self.how_to_move} Type board to see it, or help for more.", table.message)
        table.start()

    @property
    def saved(self) -> SavedHexx:
        return self._table.saved

    def words(self) -> dict[str, Word]:
        return {
            "undo": Word(self._undo, "go back to your previous turn"),
            "redo": Word(self._redo, "play again what was undone"),
            "hint": Word(self._ask_for_hint, "a good move, and why"),
            "board": Word(self._draw, "draw the board"),
            "pieces": Word(self._list_pieces, "list where everything stands"),
            "moves": Word(self._list_moves, "list the legal moves"),
            "resign": Word(self._resign, "give the game up"),
            "new": Word(self._start_again, "drop this game, and start another like it"),
        }

    def play(self, line: str) -> None:
        self._table.play(Move.parse(line))

    def conclude(self) -> None:
        table = self._table
        if table.live and not table.line.browsing and table.game.position.turn not in table.people:
            # The computer has failed to move, and the table's message says why.
            raise MachineError(table.message)
        if self._hinting:
            self._hinting = False
            say(table.message)

    def close(self) -> None:
        self._keeper.close()

    def _hear(self, events: tuple[Event, ...]) -> None:
        if not events or self._redoing:
            return
        # A bonus or an ending takes the move's place in the message, and here no board shows it.
        game = self._table.game
        mover = self._table.names[game.position.turn.other]
        untold = game.outcome or found_bonus(game)
        self._report(f"{mover} plays {game.last_move}. " if untold else "")

    def _report(self, opening: str = "") -> None:
        score = (f"{side} {self._table.game.position.score(side)}" for side in Side)
        say(f"{opening}{self._table.message} ({', '.join(score)})")

    def _introduce(self, side: Side) -> str:
        player = self._table.player(side)
        name = self._table.names[side] if player.level or player.name else "a person"
        return f"{COLOUR_NAMES[side]} is {name}{f', level {player.level}' * bool(player.level)}."

    def _undo(self) -> None:
        possible = self._table.can_undo
        self._table.undo()
        if not possible:
            raise BadInputError(self._table.message)
        self._report("Taken back, to this: " if self._table.line.shown else "Back at the start. ")

    def _redo(self) -> None:
        possible = self._redoing = self._table.can_redo
        self._table.redo()
        self._redoing = False
        if not possible:
            raise BadInputError(self._table.message)
        self._report("Played again, up to this: ")

    def _ask_for_hint(self) -> None:
        if self._table.refusal:
            raise BadInputError(self._table.refusal)
        self._hinting = True
        self._table.ask_for_hint()

    def _draw(self) -> None:
        say(*diagram(self._table.game.position), "P is pink, B is blue and @ is a black hole.")

    def _list_pieces(self) -> None:
        position = self._table.game.position
        say(
            *_listing("Pink", position.pink),
            *_listing("Blue", position.blue),
            *_listing("Black holes", position.black_holes),
        )

    def _list_moves(self) -> None:
        if self._table.refusal:
            raise BadInputError(self._table.refusal)
        moves, risky = self._table.game.legal_moves(), risky_moves(self._table.game.view)
        say(
            *_listing("Duplicates", (move for move in moves if not move.is_jump)),
            *_listing("Jumps", (move for move in moves if move.is_jump)),
            *_listing("You could be left with no move after", filter(risky.__contains__, moves)),
        )

    def _resign(self) -> None:
        if self._table.over:
            raise BadInputError("the game is already over")
        self._table.resign()
        self._report()

    def _start_again(self) -> None:
        self._table.abandon()
        self._seat(Setup.of(self.saved).new_game())


def _listing(title: str, items: Iterable[object]) -> list[str]:
    written = ", ".join(map(str, items))
    return [f"{title}: {written}."] if written else []
