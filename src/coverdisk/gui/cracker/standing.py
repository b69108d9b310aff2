"""What the board shows of a table."""

from dataclasses import replace

from coverdisk.client.cracker.computer import HeadTable
from coverdisk.client.cracker.hand import Hand
from coverdisk.client.cracker.table import Table, Turn
from coverdisk.gui.cracker.scene import Scene


def scene_of(table: Table, picked: int | None = None) -> Scene:
    size, clues, draft = table.view.size, table.view.clues, table.draft
    scene = Scene(size=size, clues=clues, code=table.code, picked=picked)
    if isinstance(table, HeadTable):
        scene = replace(scene, flagged=table.clash)
        if table.correcting is not None:
            return replace(scene, active=table.correcting, pegs=tuple(draft.pegs))
        if table.proposal:
            marbles = table.proposal.guess.marbles
            return replace(scene, active=len(clues), draft=marbles, pegs=tuple(draft.pegs))
    if table.turn is Turn.CODE:
        scene = replace(scene, active=size.guesses, face_down=Hand(table).is_secret)
    elif table.turn is Turn.GUESS or (table.turn is Turn.COMPUTER and draft.code):
        ghost = table.hint.guess if table.hint else None
        scene = replace(scene, active=len(clues), ghost=ghost, kept=frozenset(table.kept))
    else:
        return scene
    return replace(scene, draft=tuple(draft.holes), cursor=draft.next_place)
