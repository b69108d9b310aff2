"""Which buttons stand on either side of the icons, for each thing that a game can wait for."""

from collections.abc import Callable
from functools import partial

from coverdisk.app.cracker.computer import HeadTable
from coverdisk.app.cracker.table import Table, Turn
from coverdisk.gui.cracker.controls import Controls
from coverdisk.gui.menus import Command
from coverdisk.storage.cracker_games import Mode

Sides = tuple[list[Command], list[Command]]


def offers_at(table: Table, controls: Controls, keep_in_the_head: Callable[[], None]) -> Sides:
    def offer(text: str, action: Callable[[], object], *, lit: bool = False) -> Command:
        return Command(text, controls.doing(action), available=lambda: lit)

    draft, take_back = table.draft, offer("Take back", controls.take_back)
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
    if table.turn is Turn.CODE:
        in_the_head = [offer("In my head", keep_in_the_head)]
        return [take_back], in_the_head if table.saved.mode is Mode.WATCH else []
    if table.saved.mode.computer_breaks:
        return [], []
    if table.hint and not draft.code:
        submit = offer("Play the hint", controls.submit, lit=True)
    else:
        submit = offer("Submit", controls.submit, lit=table.turn is Turn.GUESS and bool(draft.code))
    return [take_back, offer("Copy guess", controls.copy)], [
        offer("Hint", table.ask_for_hint),
        submit,
    ]
