"""What the board sounds like, in time with how it looks."""

from collections.abc import Sequence

from coverdisk.client.actions import Change
from coverdisk.client.cracker.pegs import Peg
from coverdisk.cracker import Colour
from coverdisk.gui.cracker.timeline import Cue
from coverdisk.gui.kit.theme import look
from coverdisk.gui.sound.effects import Effect
from coverdisk.gui.sound.speaker import Speaker

_PEG_EFFECTS = {Peg.RED: Effect.RED_PEG, Peg.WHITE: Effect.WHITE_PEG, Peg.CROSS: Effect.CROSS}
_EFFECTS = {
    Change.REFUSAL: Effect.REFUSE,
    Change.TAKE_BACK: Effect.TAKE_BACK,
    Change.SELECT: Effect.SELECT,
    Change.HIDDEN_MARBLE: Effect.MARBLE,
}


def sound_change(speaker: Speaker, change: Change, cues: Sequence[Cue], won: bool | None) -> None:
    """`won` is None until the game has ended."""
    if change in _EFFECTS:
        speaker.play(_EFFECTS[change])
    for cue in cues:
        match cue.thing:
            case (_, _, Colour()):
                speaker.play(Effect.MARBLE, (cue.start + cue.length / 2) * look.tempo)
            case (_, _, Peg() as peg):
                # Never hurried, so that the marks can be counted by ear.
                speaker.play(_PEG_EFFECTS[peg], cue.start)
    if change is Change.MOVE and won is not None:
        speaker.play(
            Effect.WIN if won else Effect.LOSE, max((cue.start for cue in cues), default=0) + 0.15
        )
