"""What Hexx says to its players. Every sentence about a move is read off its events."""

from collections.abc import Mapping

from coverdisk.client.hexx.line import found_bonus
from coverdisk.client.wording import counted
from coverdisk.engines.hexx.levels import LEVELS
from coverdisk.hexx import (
    Bonus,
    BonusFound,
    Content,
    Converted,
    Ending,
    Game,
    Landed,
    Move,
    Outcome,
    Position,
    Rules,
    Side,
)
from coverdisk.hexx.game import View
from coverdisk.hexx.moves import after, captures
from coverdisk.hexx.outcome import NO_PROGRESS_LIMIT, outcome_of
from coverdisk.storage.hexx_games import Player, SavedHexx

Names = Mapping[Side, str]
COLOUR_NAMES: Names = {Side.PINK: "Pink", Side.BLUE: "Blue"}

BONUS_BANNER = "BONUS HEXAGON!"
BONUS_NAMES = {
    Bonus.EXPLODE: "Explode",
    Bonus.IMPLODE: "Implode",
    Bonus.LINE_FILL: "Line fill",
    Bonus.COLLAPSING_STAR: "Collapsing star",
}
RULES_NAMES = {Rules.WB_HEXX: "WB-Hexx", Rules.HEXXAGON: "Hexxagon"}
CONTENT_NAMES = {
    Content.PINK: "pink",
    Content.BLUE: "blue",
    Content.EMPTY: "empty",
    Content.BLACK_HOLE: "black hole",
    Content.NO_CELL: "no cell",
}
COMPILING_NOTE = "Preparing the stronger opponents. This happens only once."
NO_PROGRESS_WARNING = 12
_MOVES_PER_CELL, _SECONDS_PER_MOVE = 1.5, 5


def name_of(player: Player, side: Side) -> str:
    return LEVELS[player.level].name if player.level else player.name or COLOUR_NAMES[side]


def names_of(saved: SavedHexx) -> Names:
    """Two players of one name are told apart by their colours."""
    names = {Side.PINK: name_of(saved.pink, Side.PINK), Side.BLUE: name_of(saved.blue, Side.BLUE)}
    if names[Side.PINK] == names[Side.BLUE]:
        return {side: f"{name} ({side})" for side, name in names.items()}
    return names


def describe_player(level: int | None) -> str:
    return f"{level} · {LEVELS[level].name}" if level else "Person"


def describe_length(position: Position) -> str:
    """A typical playing time, from the room that there is to fill."""
    minutes = max(1, round(len(position.empty) * _MOVES_PER_CELL * _SECONDS_PER_MOVE / 60))
    return f"about {minutes if minutes < 5 else 5 * round(minutes / 5)} min"


def report(game: Game, names: Names = COLOUR_NAMES) -> str:
    """What the last move did, and then how the game ended or whose turn it is."""
    parts = []
    for event in game.events:
        match event:
            case Landed(side, move) if move.source:
                parts = [f"{names[side]} jumps from {move.source} to {move.target}"]
            case Landed(side, move):
                parts = [f"{names[side]} duplicates to {move.target}"]
            case Converted(_, cells):
                parts.append(f"and takes {len(cells)}")
    bonus = found_bonus(game)
    if game.outcome:
        close = describe_ending(game.outcome, game.position, game.rules, names)
        return f"{describe_bonus(bonus, names)} {close}" if bonus else close
    opening = describe_bonus(bonus, names) if bonus else " ".join(parts) + "." * bool(parts)
    return f"{opening} {prompt(game.position, names)}".strip()


def prompt(position: Position, names: Names = COLOUR_NAMES) -> str:
    sentence = f"{names[position.turn]} to move."
    left = NO_PROGRESS_LIMIT - position.quiet_moves
    if left <= NO_PROGRESS_WARNING:
        sentence += f" No progress: {counted(left, 'more jump')} and the game ends on the score."
    return sentence


def describe_bonus(found: BonusFound, names: Names = COLOUR_NAMES) -> str:
    reached = counted(len(found.cells), "cell")
    effect = {
        Bonus.EXPLODE: f"fills {reached} around {found.cell}",
        Bonus.IMPLODE: f"empties {reached} around {found.cell}",
        Bonus.LINE_FILL: f"claims {reached} level with {found.cell}",
        Bonus.COLLAPSING_STAR: f"swallows {reached} around {found.cell}",
    }[found.bonus]
    changes = ", ".join(
        f"{names[side]}\N{NO-BREAK SPACE}{'+' if change > 0 else '−'}{abs(change)}"
        for side in (found.side, found.side.other)
        if (change := found.after.score(side) - found.before.score(side))
    )
    tally = f" ({changes})" if changes else ""
    return f"{BONUS_BANNER} {BONUS_NAMES[found.bonus]} {effect}{tally}."


def describe_ending(outcome: Outcome, position: Position, rules: Rules, names: Names) -> str:
    stuck, free = position.turn, position.turn.other
    totals = {side: position.score(side) for side in Side}
    if outcome.reason is Ending.SURROUNDED:
        cause = f"{names[stuck]} is surrounded, with no move left"
        if not totals[stuck]:
            cause = f"{names[stuck]} has no pieces left"
        if rules is Rules.WB_HEXX:
            if totals[stuck] < totals[free]:
                return f"{names[free]} wins {totals[free]}–{totals[stuck]}: {cause}."
            score = f"{totals[stuck]}–{totals[free]}"
            return f"{names[free]} wins! {cause}. That loses whatever the score, even at {score}."
        totals[free] += len(position.empty)
        cause += f", so {names[free]} adds {counted(len(position.empty), 'empty cell')}"
    else:
        cause = {
            Ending.BOARD_FULL: "the board is full",
            Ending.DEADLOCK: "neither player can move",
            Ending.NO_PROGRESS: f"{NO_PROGRESS_LIMIT} jumps in a row made no progress",
        }[outcome.reason]
    score = f"{max(totals.values())}–{min(totals.values())}"
    if outcome.winner is None:
        return f"Stalemate at {score}, and nobody wins: {cause}."
    return f"{names[outcome.winner]} wins {score}: {cause}."


def explain_hint(view: View, move: Move, names: Names) -> str:
    """What a move captures, and what it leaves open."""
    side, position = view.position.turn, after(view.position, move)
    action = f"jump from {move.source} to" if move.source else "duplicate to"
    opening = f"Hint: {action} {move.target}."
    if outcome := outcome_of(position, view.rules):
        return f"{opening} It {'wins' if outcome.winner is side else 'ends'} the game."
    taken = len(captures(view.position, move.target))
    gain = f"takes {taken}" if taken else "gains ground" if move.source else "adds a piece"
    worst = max(position.targets(side.other), key=lambda target: len(captures(position, target)))
    if at_stake := len(captures(position, worst)):
        return f"{opening} It {gain}; {names[side.other]} can take at most {at_stake}, at {worst}."
    return f"{opening} It {gain}, and leaves nothing open to capture."
