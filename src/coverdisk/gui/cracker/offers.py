"""Which buttons stand on either side of the icons, for each thing that a game can wait for."""

from collections.abc import Callable
from functools import partial

from coverdisk.client.cracker.computer import HeadTable
from coverdisk.client.cracker.table import Table, Turn
from coverdisk.gui.cracker.controls import Controls
from coverdisk.gui.cracker.deck import Offer
from coverdisk.storage.cracker_games import Mode

Sides = tuple[list[Offer], list[Offer]]


def icons_are_live(table: Table) -> bool:
    """They do not blink for the moment in which the computer answers a person."""
    if table.turn is Turn.COMPUTER:
        return table.saved.mode is not Mode.WATCH
    return table.turn in (Turn.GUESS, Turn.CODE, Turn.MARKS)


def offers_at(table: Table, controls: Controls, keep_in_the_head: Callable[[], None]) -> Sides:
    def offer(
        text: str, action: Callable[[], object], *, live: bool = True, lit: bool = False
    ) -> Offer:
        return Offer(text, controls.doing(action), live, lit and live)

    draft, guessing = table.draft, table.turn is Turn.GUESS or table.replying
    holding = icons_are_live(table) and bool(draft.pegs or any(draft.holes))
    take_back = offer("Take back", controls.take_back, live=holding)
    if isinstance(table, HeadTable):
        cancel = offer("Cancel", partial(table.begin_correction, None))
        if table.turn is Turn.CODE:
            return [take_back], [cancel]
        if table.turn is Turn.MARKS:
            left = [take_back] if table.correcting is None else [take_back, cancel]
            return left, [offer("Submit", controls.hand.submit, lit=True)]
        if table.confessed:
            retell = offer("Tell it again", table.begin_confession)
            return [retell], [offer("Put it right", table.go_on, lit=True)]
        if table.clash:
            return [], [offer("Tell my code", table.begin_confession, lit=True)]
    if table.turn is Turn.GO_ON and table.saved.mode.computer_breaks:
        return [], [offer("Go on", table.go_on, lit=True)]
    if controls.hand.has_a_rival:
        peek = offer("Cover it" if draft.peeking else "Peek", controls.hand.toggle_peek)
        hide = offer("Hide the code", controls.submit, live=bool(draft.code), lit=True)
        return [take_back, peek], [hide]
    if table.turn is Turn.CODE:
        return [take_back], [offer("In my head", keep_in_the_head)]
    if table.saved.mode.computer_breaks:
        return [], []
    if table.hint and not draft.code:
        submit = offer("Play the hint", controls.submit, lit=True)
    else:
        ready = table.turn is Turn.GUESS and bool(draft.code)
        submit = offer("Submit", controls.submit, live=ready, lit=True)
    copy = offer("Copy guess", controls.copy, live=guessing and bool(table.view.clues))
    return [take_back, copy], [offer("Hint", table.ask_for_hint, live=guessing), submit]
