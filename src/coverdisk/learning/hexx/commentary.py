"""What a review says about a move, and about the whole game."""

from collections.abc import Sequence

from coverdisk.client.hexx.words import BONUS_NAMES, explain_forfeit, report
from coverdisk.client.wording import counted, listed, percent
from coverdisk.hexx import Bonus, Cell, Move, Position, Side
from coverdisk.hexx.events import found_bonus
from coverdisk.hexx.moves import after, captures
from coverdisk.learning.hexx.motifs import largest_capture
from coverdisk.learning.hexx.review import Judged, Quality, Review, Tally, gain_from
from coverdisk.learning.hexx.turning import TurningPoint, turning_point

_NOTABLE_LUCK, _NOTABLE_SKILL = 0.15, 0.1
_GREAT_LUCK = 0.4
_MOST_BONUSES_NAMED = 2
_SLOW_DEFEAT = 0.3
_FEWEST_MOVES, _LONG_DECIDED = 4, 10


def quality_of(judged: Judged) -> str:
    return "small slip" if judged.quality is Quality.GOOD else judged.quality.name.lower()


def span_of(turn: TurningPoint) -> str:
    return f"move {turn.last}" if turn.first == turn.last else f"moves {turn.first}–{turn.last}"


def describe_turn(review: Review, turn: TurningPoint) -> str:
    swing = f"{_shift(review.names[turn.side], turn.before, turn.after)} at {span_of(turn)}."
    within = [j for j in review.all_judged() if turn.first <= j.number <= turn.last]
    if faulty := [str(judged.number) for judged in within if review.is_faulty(judged)]:
        moves = f"move{'s' * (len(faulty) > 1)} {listed(faulty)}"
        return f"{swing} Play was weak at {moves}, but most of the change was too far off to see."
    return f"{swing} No one move is to blame: the danger was too far off to see."


def comment_at(review: Review, number: int) -> str:
    """For the position after `number` moves: a bonus that has just gone off, and the next move."""
    if number < review.last:
        if not (bonus := describe_luck(review, number)):
            return comment_on(review, number + 1, drawn=True)
        judged, played = review.judged(number + 1), review.moves[number]
        if judged and review.is_faulty(judged):
            better = f"Better is {judged.best} (outlined)."
            return f"{bonus} Next: {played}, a {quality_of(judged)}. {better}"
        return f"{bonus} Next: {played}."
    if loser := review.saved.forfeited:
        ending = explain_forfeit(loser, review.names, on_time=bool(review.saved.flagged))
    elif review.saved.game.outcome:
        ending = report(review.saved.game, review.names)
    else:
        ending = "The game stopped here."
    if len(review.unfound) > _MOST_BONUSES_NAMED:
        return f"{ending} The {len(review.unfound)} bonuses that nobody found are marked."
    return f"{ending} {describe_unfound(review.unfound)}".strip()


def describe_unfound(bonuses: Sequence[tuple[Cell, Bonus]]) -> str:
    named = [f"{BONUS_NAMES[bonus]} on {cell}" for cell, bonus in bonuses]
    return f"Never found: {listed(named)}." if named else ""


def describe_luck(review: Review, number: int) -> str:
    """Of the bonus that move `number` set off, or nothing."""
    if not (found := found_bonus(review.games[number].events)):
        return ""
    text = f"{review.names[found.side]} found {BONUS_NAMES[found.bonus]} on {found.cell}"
    if gain := gain_from(found):
        text += f", and is {counted(abs(gain), 'piece')} {'better' if gain > 0 else 'worse'} off"
    judged, luck = review.judged(number), review.luck(number)
    if not judged or luck is None:
        return f"{text}."
    if abs(luck) < Quality.SLIP.value:
        return f"{text}. The chances hardly moved."
    change = _shift(review.names[found.side], judged.played_chance, judged.played_chance + luck)
    return f"{text}. {'Good' if luck > 0 else 'Bad'} luck: {change}."


def verdict(review: Review) -> str:
    """Whether skill or luck made the result. The review must be complete."""
    if not review.last:
        return "No move has been played."
    if review.last < _FEWEST_MOVES:
        return "There are too few moves to compare the players."
    side = review.winner or max(Side, key=lambda side: review.chance(side, review.last) or 0)
    own, other = review.tally(side), review.tally(side.other)
    name, rival, skill = review.names[side], review.names[side.other], other.lost - own.lost
    if not review.winner:
        play = "The play was even"
        if abs(skill) >= _NOTABLE_SKILL:
            play = f"{name if skill > 0 else rival} played better"
        if abs(own.luck) < _NOTABLE_LUCK:
            return f"{play}, and luck took no side."
        return f"{play}, and the bonuses favoured {name if own.luck > 0 else rival}."
    if own.luck >= _NOTABLE_LUCK and skill <= 0:
        text = f"{name} won on luck: {rival} gave less away, but the bonuses undid it."
    elif own.luck >= _NOTABLE_LUCK and own.luck > skill:
        text = f"{name} played better, but owes more to the bonuses."
    elif own.luck >= _NOTABLE_LUCK:
        text = f"{name} won on skill, with some help from the bonuses."
    elif skill <= -_NOTABLE_SKILL:
        text = f"{name} won, though {rival} made the smaller mistakes."
    elif skill < _NOTABLE_SKILL:
        text = f"{name} won, but both sides played about equally well."
    elif own.luck <= -_NOTABLE_LUCK:
        text = f"{name} won on skill, in spite of the bonuses."
    else:
        text = f"{name} won on skill" + ("; luck took no side." if review.bonus_moves else ".")
    return f"{text} {_how_it_went(review, side.other)}".strip()


def tally_rows(review: Review) -> list[tuple[str, str, str]]:
    """A heading, then pink's figure and blue's."""

    def figures(tally: Tally) -> dict[str, str]:
        skill = {
            "Best moves found": "–" if tally.best_share is None else percent(tally.best_share),
            "Chance lost per move": "–" if tally.mean_loss is None else f"{tally.mean_loss:.1%}",
            "Mistakes": str(tally.mistakes),
        }
        luck = {
            "Pieces from bonuses": signed(tally.bonus_pieces),
            "Luck with bonuses": _luck_in_a_word(tally.luck),
        }
        return skill | luck if review.bonus_moves else skill

    pink, blue = (figures(review.tally(side)) for side in Side)
    return [(heading, pink[heading], blue[heading]) for heading in pink]


def _luck_in_a_word(luck: float) -> str:
    if abs(luck) < _NOTABLE_LUCK:
        return "even"
    if abs(luck) < _GREAT_LUCK:
        return "good" if luck > 0 else "bad"
    return "great" if luck > 0 else "awful"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def comment_on(review: Review, number: int, *, drawn: bool = False) -> str:
    """If the moves are `drawn` on a board, it says which is which."""
    position, judged = review.games[number - 1].position, review.judged(number)
    opening = f"Move {number}: {review.names[position.turn]} plays {review.moves[number - 1]}"
    if not judged:
        return f"{opening}. It is not graded yet."
    if judged.move == judged.best:
        return f"{opening}, the best move."
    if review.is_faulty(judged):
        why = why_better(review, judged)
        dashed, solid = (" (dashed)", " (outlined)") if drawn else ("", "")
        fault = f"a {quality_of(judged)}. {fall_of(review, judged)}"
        return f"{opening}{dashed}, {fault}. Better is {judged.best}{solid}{why}."
    if not judged.counted:
        return f"{opening}. Little hangs on it by now; the computer would play {judged.best}."
    return f"{opening}, a good move. The computer slightly prefers {judged.best}."


def _how_it_went(review: Review, loser: Side) -> str:
    worst, decided = next(iter(review.key_moves()), None), review.decided_from()
    if worst and worst.side is loser and worst.quality is Quality.BLUNDER:
        return f"Move {worst.number} hurt the most."
    if (turn := turning_point(review)) and turn.side is not loser:
        return f"It turned at {span_of(turn)}."
    if not review.tally(loser).mistakes and review.tally(loser).lost >= _SLOW_DEFEAT:
        return f"{review.names[loser]} lost ground little by little."
    if decided and decided <= review.last - _LONG_DECIDED:
        return f"The win was safe from move {decided}."
    return ""


def _shift(name: str, before: float, after: float) -> str:
    verb = "rises" if after > before else "falls"
    return f"{name}'s chance {verb} from {percent(before)} to {percent(after)}"


def fall_of(review: Review, judged: Judged) -> str:
    return _shift(review.names[judged.side], judged.best_chance, judged.played_chance)


def why_better(review: Review, judged: Judged) -> str:
    """To follow the best move's name. Only what can be counted on the board is given."""
    position, rival = review.games[judged.number - 1].position, review.names[judged.side.other]
    if judged.best_chance == 1:
        return ", which forces a win"
    moves, other = (judged.best, judged.move), judged.side.other
    if judged.played_chance == 0:
        return f": after {judged.move}, {rival} can force a win"
    taken, took = (len(captures(position, move.target)) for move in moves)
    risks, risked = (_at_stake(position, move) for move in moves)
    if risked - risks > max(1, taken - took):
        now = f"{counted(risked, 'piece')} after {judged.move}"
        return f": {rival} can take {now}, but {risks or 'none'} after {judged.best}"
    if taken > took + 1:
        return f": it takes {counted(taken, 'piece')}, and {judged.move} takes {took or 'none'}"
    if judged.move.is_jump and not judged.best.is_jump:
        return ", which adds a piece and leaves no gap behind"
    room, left = (len(after(position, move).targets(other)) for move in moves)
    return f", which leaves {rival} fewer cells to move to" if room < left else ""


def _at_stake(position: Position, move: Move) -> int:
    return largest_capture(position.turn.other, after(position, move))
