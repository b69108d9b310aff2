"""How the lines of a study are kept with a game of Hexx, and what a study may know of that game.

A line is every move from the start. In an unfinished game, lines are studied without the bonuses
that are still hidden, so the real game may not allow them. They are kept apart from its
variations, and are never checked against those bonuses: a refusal would give one away.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from coverdisk.hexx import Game, IllegalMoveError, Move
from coverdisk.saved.hexx import SavedHexx

Line = tuple[Move, ...]


def games_of(saved: SavedHexx) -> list[Game]:
    """The game at its start and after each move, those that were undone included."""
    games = saved.game.history()
    for move in saved.redo:
        games.append(games[-1].play(move)[0])
    return games


def without_secrets(saved: SavedHexx) -> SavedHexx:
    """An unfinished game with only the bonuses that have gone off. A finished one has no secret."""
    if saved.finished:
        return saved
    games = games_of(saved)
    start, hidden = games[0], games[-1].hidden_bonuses
    found = {cell: bonus for cell, bonus in start.hidden_bonuses.items() if cell not in hidden}
    game = Game.from_position(start.position, rules=start.rules, bonuses=found)
    for move in saved.game.moves():
        game, _ = game.play(move)
    # The seed would tell where the bonuses were hidden.
    known = replace(saved, game=game, seed=None, id="")
    return replace(known, variations=playable(games_of(known), saved.variations))


def lines_of(saved: SavedHexx) -> tuple[Line, ...]:
    return tuple(dict.fromkeys((*saved.study, *saved.variations)))


def with_lines(saved: SavedHexx, lines: Sequence[Line]) -> SavedHexx:
    """The game with the lines of its study in place of those that it had."""
    if saved.finished:
        return replace(saved, variations=playable(games_of(saved), lines), study=())
    # A line dropped in play can still be returned to, unless the study has deleted it.
    shown = without_secrets(saved).variations if saved.variations else ()
    kept = (
        dropped
        for dropped, part in zip(saved.variations, shown, strict=True)
        if any(line[: len(part)] == part for line in lines)
    )
    return replace(saved, variations=tuple(kept), study=tuple(lines))


def playable(games: Sequence[Game], lines: Iterable[Line]) -> tuple[Line, ...]:
    """Each line as far as it is legal. `games` are those of a line that need not be replayed."""
    main = games[-1].moves()

    def legal_part(line: Line) -> Line:
        pairs = enumerate(zip(main, line, strict=False))
        shared = next((n for n, (a, b) in pairs if a != b), min(len(main), len(line)))
        game = games[shared]
        for number in range(shared, len(line)):
            try:
                game, _ = game.play(line[number])
            except IllegalMoveError:
                return line[:number]
        return line

    return tuple(map(legal_part, lines))
