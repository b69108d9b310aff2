"""Whether a game can still be saved, so that a step that grows it too far can be refused."""

from dataclasses import replace

from coverdisk.saved import Saved
from coverdisk.saved.hexx import SavedHexx
from coverdisk.storage import files

# For the keys that come with an ending, which cannot be refused: a flag falls by itself.
_SPARE_BYTES = 200
# A history of this many moves or guesses is far from any limit, and is not worth writing out.
_SURELY_FITS = 10_000


def require_room(saved: Saved) -> None:
    """Raises `TooLargeError`."""
    if isinstance(saved, SavedHexx):
        if saved.redo:  # When the game ends, these moves become a variation.
            undone = (*saved.game.moves(), *saved.redo)
            saved = replace(saved, variations=(*saved.variations, undone))
        history = sum(len(line) + 1 for line in (*saved.variations, *saved.study))
    else:
        history = sum(len(each.clues) + 1 for each in (*saved.earlier_boards, *saved.later_boards))
    if history > _SURELY_FITS:
        files.dumps(saved, spare=_SPARE_BYTES)
