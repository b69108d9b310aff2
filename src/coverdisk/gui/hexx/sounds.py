"""A move's sound effects, timed to match its animation."""

from collections.abc import Collection

from coverdisk.gui.hexx.move_animation import BONUS_EFFECT, BONUS_STARTS, FLIGHT, OUTLINING, TURNING
from coverdisk.gui.kit.theme import look
from coverdisk.gui.sound.effects import Effect
from coverdisk.gui.sound.speaker import Speaker
from coverdisk.hexx import BonusFound, Converted, Ended, Event, Landed, Side


def sound_move(speaker: Speaker, events: tuple[Event, ...], people: Collection[Side]) -> None:
    """The losing sound is played only if the computer has beaten one of `people`."""
    settled = FLIGHT + TURNING
    for event in events:
        match event:
            case Landed(_, move):
                speaker.play(Effect.JUMP if move.is_jump else Effect.DUPLICATE)
            case Converted():
                speaker.play(Effect.CONVERT, FLIGHT * look.tempo)
            case BonusFound(_, bonus):
                speaker.play(Effect[bonus.name], (BONUS_STARTS + OUTLINING) * look.tempo)
                settled = BONUS_STARTS + OUTLINING + BONUS_EFFECT
            case Ended(outcome):
                lost = people and outcome.winner not in people
                effect = Effect.LOSE if lost else Effect.WIN
                speaker.play(effect if outcome.winner else Effect.STALEMATE, settled * look.tempo)
