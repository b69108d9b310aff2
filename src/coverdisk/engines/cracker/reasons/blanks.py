"""The words that fill the blanks of a step's template."""

from collections.abc import Sequence

from coverdisk.cracker import Clue, Size
from coverdisk.cracker.game import View
from coverdisk.engines.cracker.reasons import phrases
from coverdisk.engines.cracker.reasons.facts import counts_of
from coverdisk.engines.cracker.reasons.phrases import listed, number, some
from coverdisk.engines.cracker.reasons.steps import Step

Blanks = dict[str, str]


def blanks_of(step: Step, view: View, conclusion: str) -> Blanks:
    clues = [view.clues[guess - 1] for guess in step.guesses]
    return (
        _of_marks(step, clues, view.size)
        | _of_subject(step)
        | _of_logic(step, view.size, conclusion)
        | (_of_comparison(step, *clues) if len(clues) == 2 else {})
    )


def _of_marks(step: Step, clues: Sequence[Clue], size: Size) -> Blanks:
    reds, whites = sum(clue.marks.red for clue in clues), sum(clue.marks.white for clue in clues)
    pegs, guess = reds + whites, phrases.guesses(step.guesses)
    concluded = {fact.colour for fact in step.conclusions}
    guessed = [fact for clue in clues for fact in counts_of(clue.guess) if fact.colour in concluded]

    def only(earned: int) -> str:
        return f"only {number(earned)}" if earned else "none"

    def definite(earned: int, peg: str) -> str:
        return some(earned, peg) if earned > 1 else peg

    return {
        "guess": guess,
        "guess_apart": f"{guess} (which share no colour)" if len(clues) > 1 else guess,
        "guessed_marbles": phrases.marbles(guessed),
        "size": number(size.pegs),
        "pegs": some(pegs, "peg"),
        "peg_count": number(pegs),
        "the_pegs": f"the {some(pegs, 'peg')}" if pegs > 1 else "the only peg",
        "leave": "leave" if pegs > 1 else "leaves",
        "missed": some(max(0, size.pegs - pegs), "marble"),
        "only_pegs": only(pegs),
        "reds": some(reds, "red peg"),
        "the_reds": f"the {definite(reds, 'red peg')}",
        "its_reds": f"its {definite(reds, 'red peg')}",
        "only_reds": only(reds),
        "its_whites": f"its {definite(whites, 'white peg')}",
        "only_whites": only(whites),
    }


def _of_subject(step: Step) -> Blanks:
    subject, amount = step.subject, len(step.subject)
    marbles, colours = phrases.marbles(subject), phrases.colours(subject)
    places, numbered = phrases.positions(subject, "place"), phrases.positions(subject, "marble")
    the_marbles = phrases.marbles(subject, definite=True)
    lacks = "it lacks" if len(step.guesses) == 1 else "they lack"

    def agreeing(one: str, many: str) -> str:
        return many if amount > 1 else one

    if len(colours) == 1 and amount > 1:
        pegs_for = f"are {'both' if amount == 2 else 'all'} for {colours[0]} marbles"
    else:
        pegs_for = f"must be for {marbles}"
    return {
        "amount": number(amount),
        "are": agreeing("is", "are"),
        "it": agreeing("it", "them"),
        "go": agreeing("goes", "go"),
        "they_earn": agreeing("it earns", "they earn"),
        "have": agreeing("has", "have"),
        "fill": agreeing("fills", "fill"),
        "explain": agreeing("explains", "explain"),
        "red_pegs": agreeing("a red peg", "red pegs"),
        "white_pegs": agreeing("a white peg", "white pegs"),
        "colours": listed(colours),
        "any_colour": listed(colours, "or"),
        "marbles": marbles,
        "the_marbles": the_marbles,
        "colour_marbles": f"{listed(colours)} {agreeing('marble', 'marbles')}",
        "must_be_for_marbles": pegs_for,
        "some_for_marbles": f", {number(amount)} of them for {marbles}" if amount else "",
        "including_marbles": f", including {marbles}" if amount else "",
        "and_marbles_lacked": f", with {marbles} that {lacks}," if amount else "",
        "only_marbles": f"only {marbles}" if amount else "no marble",
        "only_the_marbles": f"only {the_marbles}" if amount else "no marble",
        "places": places,
        "only_places": f"only the {places}" if amount else "no place",
        "fits_only_places": f"can only be in the {places}"
        if amount
        else "is ruled out of every place",
        "numbered_marbles": numbered,
        "only_numbered_marbles": f"only the {numbered}" if amount else "no marble",
    }


def _of_logic(step: Step, size: Size, conclusion: str) -> Blanks:
    colours, premises = phrases.colours(step.conclusions), phrases.statement(step.premises, size)
    where = f"{listed(colours)} can only be where the guess has "
    return {
        "facts": conclusion,
        # Marbles that are named as the only ones possible need not be named again.
        "so_limits": "" if all(fact.true for fact in step.conclusions) else f", so {conclusion}",
        "as_premises": f"; as {premises}, it follows that" if premises else ", so",
        "if_premises": f" if {premises}" if premises else "",
        "concluded_colours": listed(colours),
        "more_of_each": listed([f"more {colour}" for colour in colours]),
        "only_where_guessed": where + ("them" if len(colours) > 1 else f"it: {conclusion}"),
    }


def _of_comparison(step: Step, earlier: Clue, later: Clue) -> Blanks:
    def gain(pegs: int, peg: str) -> str:
        if not pegs:
            return f"the same number of {peg}s"
        return f"{some(abs(pegs), peg)} {'more' if pegs > 0 else 'fewer'}"

    old, new = counts_of(earlier.guess), counts_of(later.guess)
    return {
        "earlier": phrases.guesses(step.guesses[:1]),
        "later": phrases.guesses(step.guesses[1:]),
        "removed": phrases.marbles(old - new, definite=True),
        "added": phrases.marbles(new - old),
        "peg_gain": gain(sum(later.marks) - sum(earlier.marks), "peg"),
        "red_gain": gain(later.marks.red - earlier.marks.red, "red peg"),
    }
