"""The sentence for each rule. `blanks.py` fills in the blanks, and `{facts}` is the conclusion."""

from typing import NamedTuple

from coverdisk.engines.cracker.reasons.steps import Rule


class Template(NamedTuple):
    text: str
    names_premises: bool = False
    """Whether the text itself says what the step rests on, so that nothing need be recalled."""
    follows: bool = True
    """Whether the text opens with something that follows from the premises, after a "then"."""


def _self_contained(text: str, *, follows: bool = True) -> Template:
    return Template(text, names_premises=True, follows=follows)


_TO_FIND = "{the_pegs} of {guess_apart} {leave} {missed} of the code to find"
_SWAP = "{later} swaps {removed} of {earlier} for {added} and earned {peg_gain}"
_CHANGE = "{later} differs from {earlier} only in the {places} and earned {red_gain}"
_PEGS_ADDED = "{guess} earned {pegs} between them, and {only_marbles} can count in both"
_REDS_ADDED = "{guess} earned {reds} between them, and {only_places} can count in both"

TEMPLATES = {
    Rule.SUPPOSE: Template("suppose {facts}"),
    Rule.ONLY_CROSSES: Template("{guess} earned only crosses, so {facts}"),
    Rule.NO_CROSSES: Template(
        "every marble of {guess} earned a peg, so the code is made of {marbles}"
    ),
    Rule.ONE_COLOUR: Template("{guess} is all {colours} and earned {pegs}, so {facts}"),
    Rule.PEGS_KNOWN: _self_contained("{the_marbles} {explain} {the_pegs} of {guess}, so {facts}"),
    Rule.PEGS_FORCED: Template("{the_pegs} of {guess} {must_be_for_marbles}{so_limits}"),
    Rule.PEGS_FLOOR: Template(
        "{guess} earned {pegs}, and {colours} marbles can explain at most {amount}, so {facts}",
        follows=False,
    ),
    Rule.PEGS_CEILING: _self_contained(
        "{guess} has {guessed_marbles} but earned only {pegs}{some_for_marbles}, so {facts}",
        follows=False,
    ),
    Rule.PEGS_OVER_CLASH: _self_contained(
        "{guess} would have earned pegs for {marbles}, though it earned {only_pegs}, so {facts}"
    ),
    Rule.PEGS_UNDER_CLASH: Template(
        "{only_the_marbles} of {guess} could earn a peg, though it earned {peg_count}, so {facts}"
    ),
    Rule.CODE_KNOWN: _self_contained("{the_marbles} make up the whole code, so {facts}"),
    Rule.CODE_FORCED: Template("the code can only be made of {marbles}"),
    Rule.CODE_FLOOR: Template(
        "{colours} marbles can fill at most {amount} of the {size} places, so {facts}"
    ),
    Rule.CODE_CEILING: _self_contained(
        "{the_marbles} {fill} {amount} of the {size} places, so {facts}"
    ),
    Rule.CODE_OVER_CLASH: _self_contained("{size} places would have to hold {marbles}, so {facts}"),
    Rule.CODE_UNDER_CLASH: Template(
        "too few marbles would be left to fill {size} places, so {facts}"
    ),
    Rule.MISSED_KNOWN: _self_contained(
        "{the_pegs} of {guess_apart}{and_marbles_lacked} account for the whole code, so {facts}"
    ),
    Rule.MISSED_FORCED: Template(_TO_FIND + ", which can only be {marbles}{so_limits}"),
    Rule.MISSED_FLOOR: Template(
        _TO_FIND + ", and at most {amount} can be {any_colour}, so {facts}", follows=False
    ),
    Rule.MISSED_CEILING: _self_contained(
        _TO_FIND + "{including_marbles}, so {facts}", follows=False
    ),
    Rule.MISSED_OVER_CLASH: _self_contained(
        "{the_pegs} of {guess_apart}{and_marbles_lacked} would need more than {size} marbles, "
        "so {facts}"
    ),
    Rule.MISSED_UNDER_CLASH: Template(_TO_FIND + ", with {only_marbles} to choose, so {facts}"),
    Rule.NO_REDS: Template("{guess} earned no red peg, so {facts}"),
    Rule.REDS_KNOWN: Template("{the_reds} of {guess} {are} for its {numbered_marbles}, so {facts}"),
    Rule.REDS_FORCED: Template(
        "only the {numbered_marbles} of {guess} can have earned {its_reds}, so {facts}"
    ),
    Rule.REDS_OVER_CLASH: Template(
        "{guess} would have earned {red_pegs} for its {numbered_marbles}, though it earned "
        "{only_reds}, so {facts}"
    ),
    Rule.REDS_UNDER_CLASH: Template(
        "{only_numbered_marbles} of {guess} could be in the right place, though it earned {reds}, "
        "so {facts}"
    ),
    Rule.CROWDED: Template(
        "wherever {the_marbles} {go}, {they_earn} {the_reds} of {guess}, so {facts}"
    ),
    Rule.CROWDED_CLASH: Template(
        "wherever {the_marbles} went, {guess} would have earned more than {reds}, so {facts}"
    ),
    Rule.NO_WHITES_PRESENT: Template(
        "{guess} earned no white peg, so {the_marbles} must be where the guess has {it}: {facts}",
        follows=False,
    ),
    Rule.NO_WHITES_MISPLACED: _self_contained(
        "the {numbered_marbles} of {guess} {are} not in the right place, yet earned no white peg, "
        "so {facts}"
    ),
    Rule.NO_WHITES_SPARE: Template(
        "{guess} has {more_of_each} marbles than pegs, yet no white peg, so {only_where_guessed}"
    ),
    Rule.NO_WHITES_ENOUGH: Template(
        "the code has no more {concluded_colours} marbles than {guess}, which earned no white peg, "
        "so {only_where_guessed}"
    ),
    Rule.NO_WHITES_NO_REPEATS: Template("{guess} earned no white peg, so {only_where_guessed}"),
    Rule.WHITES_OVER_CLASH: Template(
        "{guess} would have earned {white_pegs} for {marbles} out of place, though it earned "
        "{only_whites}, so {facts}"
    ),
    Rule.WHITES_UNDER_CLASH: Template(
        "too few marbles of {guess} would be left to earn {its_whites}, so {facts}"
    ),
    Rule.LAST_COLOUR: _self_contained("only {colours} is left for the {places}"),
    Rule.NO_COLOUR_CLASH: _self_contained("no colour would be left for the {places}, so {facts}"),
    Rule.LAST_PLACES: _self_contained("{the_marbles} {have} nowhere else to go, so {facts}"),
    Rule.FEW_PLACES: _self_contained("{concluded_colours} {fits_only_places}, so {facts}"),
    Rule.ALL_PLACED: _self_contained(
        "the code's only {colour_marbles} {are} in the {places}, so {facts}"
    ),
    Rule.COUNT_PLACED: _self_contained("the {places} are {colours}, so {facts}"),
    Rule.NO_PLACE_CLASH: _self_contained("there would be no room for {the_marbles}, so {facts}"),
    Rule.TOO_MANY_PLACED_CLASH: Template(
        "the {places} would be {colours}, which is too many, so {facts}"
    ),
    Rule.PEGS_COMPARED: _self_contained(_SWAP + "{as_premises} {facts}", follows=False),
    Rule.PEGS_COMPARED_CLASH: _self_contained(
        _SWAP + ", which cannot be{if_premises}, so {facts}", follows=False
    ),
    Rule.REDS_COMPARED: _self_contained(_CHANGE + "{as_premises} {facts}", follows=False),
    Rule.REDS_COMPARED_CLASH: _self_contained(
        _CHANGE + ", which cannot be{if_premises}, so {facts}", follows=False
    ),
    Rule.PEGS_ADDED: _self_contained(_PEGS_ADDED + "{as_premises} {facts}", follows=False),
    Rule.PEGS_ADDED_CLASH: _self_contained(
        _PEGS_ADDED + ", which is too many pegs{if_premises}, so {facts}", follows=False
    ),
    Rule.REDS_ADDED: _self_contained(_REDS_ADDED + "{as_premises} {facts}", follows=False),
    Rule.REDS_ADDED_CLASH: _self_contained(
        _REDS_ADDED + ", which is too many pegs{if_premises}, so {facts}", follows=False
    ),
}
