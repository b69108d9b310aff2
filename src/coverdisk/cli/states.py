"""The state of a game or a board as `coverdisk show` prints it, with nothing hidden given away."""

from typing import Any

import msgspec

from coverdisk import cracker, hexx
from coverdisk.client.cracker import duel_words
from coverdisk.client.hexx.diagram import diagram
from coverdisk.client.wording import counted
from coverdisk.protocol.cracker import duel_of
from coverdisk.protocol.cracker import shown_of as cracker_shown_of
from coverdisk.protocol.hexx import result_of, shown_of
from coverdisk.saved import Saved
from coverdisk.saved.cracker import Mode, SavedCracker
from coverdisk.saved.hexx import SavedHexx

_REASONS = {
    "board-full": "the board is full",
    "surrounded": "{to_move} is surrounded",
    "deadlock": "neither side can move",
    "no-progress": "50 jumps in a row made no progress",
    "resigned": "the other side resigned",
    "time": "the other side ran out of time",
}


def as_json(loaded: Saved | hexx.Board) -> dict[str, Any]:
    if isinstance(loaded, hexx.Board):
        return as_json(_unplayed(loaded)) | {"name": loaded.name, "bonuses": loaded.bonuses}
    shown = shown_of(loaded) if isinstance(loaded, SavedHexx) else cracker_shown_of(loaded)
    return dict(msgspec.to_builtins(shown))


def as_text(loaded: Saved | hexx.Board) -> str:
    if isinstance(loaded, SavedCracker):
        return _duel_text(loaded) if loaded.rival else _cracker_text(loaded)
    if isinstance(loaded, hexx.Board):
        bonuses = counted(loaded.bonuses, "bonus", "bonuses")
        return _hexx_text(_unplayed(loaded), f"the Hexx board {loaded.name}, with {bonuses}")
    where = f" on {loaded.board_name}" if loaded.board_name else ""
    moves = counted(len(loaded.game.moves()), "move")
    return _hexx_text(loaded, f"Hexx{where}, after {moves}")


def _unplayed(board: hexx.Board) -> SavedHexx:
    return SavedHexx(game=hexx.Game.from_position(board.position, rules=board.rules))


def _hexx_text(saved: SavedHexx, heading: str) -> str:
    position = saved.game.position
    status = f"{position.turn} to move"
    if outcome := result_of(saved):
        result = f"{outcome.winner} wins" if outcome.winner else "stalemate"
        status = f"{result}: {_REASONS[outcome.reason].format(to_move=position.turn)}"
    scores = f"Pink (P) {len(position.pink)}, blue (B) {len(position.blue)}"
    heading += f" ({saved.game.rules.value} rules)"
    return "\n".join([heading, *diagram(position), f"{scores}. {status.capitalize()}."])


def _shape(size: cracker.Size) -> str:
    repeats = "" if size.repeats else ", and no repeats"
    return f"{size.pegs} marbles and {size.colours} colours{repeats}"


def _duel_text(saved: SavedCracker) -> str:
    size, duel = saved.game.size, duel_of(saved, None)
    names = duel_words.names_in(duel)
    lines = [f"A Cracker duel, with {_shape(size)}"]
    for seat, player in duel.players.items():
        code = duel.players[seat.other].code
        lines.append(f"{names[seat]}, against {code}:" if code else f"{names[seat]}:")
        guesses = player.guesses or ["?" * size.pegs] * len(player.marks)
        for number, (guess, (red, white)) in enumerate(zip(guesses, player.marks, strict=True), 1):
            lines.append(f"{number:2}  {guess}  {red} red, {white} white")
    decided = saved.finished or duel.winner
    lines.append(duel_words.result(duel, size) if decided else "It is not finished.")
    return "\n".join(lines)


def _cracker_text(saved: SavedCracker) -> str:
    game = saved.game
    lines = [f"Cracker, with {_shape(game.size)}"]
    if saved.mode is Mode.TWO_PLAYERS:
        lines[0] += f" (two players, round {len(saved.match.earlier) + 1} of {saved.match.rounds})"
    elif saved.mode is not Mode.ORIGINAL:
        lines[0] += f" ({saved.mode.value}{f', {saved.date}' if saved.date else ''})"
    for number, clue in enumerate(game.clues, start=1):
        lines.append(f"{number:2}  {clue.guess}  {clue.marks.red} red, {clue.marks.white} white")
    if not saved.outcome:
        lines.append(f"{counted(saved.view.guesses_left, 'guess', 'guesses')} left.")
    elif saved.outcome.winner is cracker.Role.BREAKER:
        lines.append(f"The codebreaker wins in {counted(len(game.clues), 'guess', 'guesses')}.")
    elif saved.revealed_code:
        lines.append(f"The codemaker wins. The code was {saved.revealed_code}.")
    else:
        lines.append("The codemaker wins.")
    return "\n".join(lines)
