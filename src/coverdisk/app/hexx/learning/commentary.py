"""What a review says about a move, and about the whole game."""

from coverdisk.app.hexx.learning.review import Judged, Quality, Review, Tally
from coverdisk.app.hexx.line import found_bonus
from coverdisk.app.hexx.words import BONUS_NAMES, report
from coverdisk.app.wording import counted, percent
from coverdisk.hexx import Move, Position, Side
from coverdisk.hexx.moves import after, captures

_NOTABLE_LUCK = 0.15
_LONG_DECIDED = 10  # Moves.


def quality_of(judged: Judged) -> str:
    return "small slip" if judged.quality is Quality.GOOD else judged.quality.name.lower()


def describe_key_move(review: Review, judged: Judged) -> str:
    return (
        f"Move {judged.number}: {review.names[judged.side]}'s {quality_of(judged)}, {judged.move}, "
        f"{_fall(judged)}. Better: {judged.best}"
    )


def comment_at(review: Review, number: int) -> str:
    """For the position after `number` moves: a bonus that has just gone off, and the next move."""
    bonus = describe_luck(review, number)
    if number < review.last:
        return f"{bonus} {comment_on(review, number + 1, briefly=bool(bonus))}".strip()
    if loser := review.saved.resigned:
        ending = f"{review.names[loser]} resigned."
    elif review.saved.game.outcome:
        ending = report(review.saved.game, review.names)
    else:
        ending = "The game stopped here."
    unfound = len(review.unfound)
    revealed = f" Marked on the board: {counted(unfound, 'bonus', 'bonuses')} that nobody found."
    return ending + revealed * bool(unfound)


def describe_luck(review: Review, number: int) -> str:
    """Of the bonus that move `number` set off, or nothing."""
    if not (found := found_bonus(review.games[number])):
        return ""
    name, side = review.names[found.side], found.side
    swing = _lead(found.after, side) - _lead(found.before, side)
    text = f"{name} found {BONUS_NAMES[found.bonus]} on {found.cell}, worth {signed(swing)} pieces"
    judged, luck = review.judged(number), review.luck(number)
    if not judged or luck is None:
        return f"{text}."
    if abs(luck) < Quality.SLIP.value:
        return f"{text}, which hardly moved the chances."
    change = f"{percent(judged.played_chance)} to {percent(judged.played_chance + luck)}"
    return f"{text}: {'good' if luck > 0 else 'bad'} luck, {change}."


def verdict(review: Review) -> str:
    """Whether skill or luck made the result. The review must be complete."""
    if not review.last:
        return "No move has been played."
    side = review.winner or max(Side, key=lambda side: review.chance(side, review.last) or 0)
    own, other = review.tally(side), review.tally(side.other)
    name, rival, skill = review.names[side], review.names[side.other], other.lost - own.lost
    if not review.winner:
        play = "The play was even"
        if abs(skill) >= _NOTABLE_LUCK:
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
    elif skill <= 0:
        text = f"{name} won, though {rival} gave no more away."
    elif own.luck <= -_NOTABLE_LUCK:
        text = f"{name} won on skill, in spite of the bonuses."
    else:
        text = f"{name} won on skill" + ("; luck took no side." if review.bonus_moves else ".")
    decided = review.decided_from()
    if decided and decided <= review.last - _LONG_DECIDED:
        text += f" It was safe from move {decided}."
    return text


def tally_rows(review: Review) -> list[tuple[str, str, str]]:
    """A heading, then pink's figure and blue's."""

    def figures(tally: Tally) -> dict[str, str]:
        skill = {
            "Good moves": percent(tally.good / tally.counted) if tally.counted else "–",
            "Mistakes": str(tally.mistakes),
            "Blunders": str(tally.blunders),
        }
        luck = {"Bonuses": str(tally.bonuses), "Luck": f"{signed(round(100 * tally.luck))}%"}
        return skill | luck if review.bonus_moves else skill

    pink, blue = (figures(review.tally(side)) for side in Side)
    return [(heading, pink[heading], blue[heading]) for heading in pink]


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def comment_on(review: Review, number: int, *, briefly: bool = False) -> str:
    position, judged = review.games[number - 1].position, review.judged(number)
    opening = f"Move {number}: {review.names[position.turn]} plays {review.moves[number - 1]}"
    if not judged:
        return f"{opening}. It is not graded yet."
    if judged.move == judged.best:
        return f"{opening}, the best move."
    if review.is_faulty(judged):
        why = "" if briefly else _why_better(position, judged)
        return f"{opening}, a {quality_of(judged)}: {_fall(judged)}. Better is {judged.best}{why}."
    if not judged.counted:
        return f"{opening}. Little hangs on it by now; the computer would play {judged.best}."
    return f"{opening}, a good move. The computer slightly prefers {judged.best}."


def _fall(judged: Judged) -> str:
    return f"{percent(judged.best_chance)} to {percent(judged.played_chance)}"


def _why_better(position: Position, judged: Judged) -> str:
    """Only what can be counted on the board. A deeper reason goes unsaid."""
    if judged.best_chance == 1:
        return ", which forces a win"
    moves, other = (judged.best, judged.move), judged.side.other
    if judged.played_chance == 0:
        return f": after {judged.move}, {other} can force a win"
    taken, took = (len(captures(position, move.target)) for move in moves)
    risks, risked = (_at_stake(position, move) for move in moves)
    if risked - risks > max(0, taken - took):
        return f", which leaves {risks or 'nothing'} open to capture instead of {risked}"
    if taken > took:
        return f", which takes {taken} instead of {took or 'none'}"
    if judged.move.is_jump and not judged.best.is_jump:
        return ", which adds a piece and leaves no gap behind"
    room, left = (len(after(position, move).targets(other)) for move in moves)
    return f", which gives {other} less room" if room < left else ""


def _at_stake(position: Position, move: Move) -> int:
    reached = after(position, move)
    return max((len(captures(reached, cell)) for cell in reached.targets(reached.turn)), default=0)


def _lead(position: Position, side: Side) -> int:
    return position.score(side) - position.score(side.other)
