"""Reads off a table what the board should light up."""

from coverdisk.client.hexx.standing import surrounded
from coverdisk.client.hexx.table import Table
from coverdisk.gui.hexx.highlights import Highlights
from coverdisk.hexx.grid import NO_CELLS


def highlights_of(table: Table) -> Highlights:
    """After a surrounding, the empty cells that could not be reached are lit."""
    beyond_reach = table.game.position.empty if surrounded(table) else NO_CELLS
    few = len(beyond_reach) < len(table.game.position.cells) // 4
    return Highlights(arrow=table.hint, spotlit=beyond_reach if few else NO_CELLS)
