"""What a client can offer when it starts a game."""

from dataclasses import asdict
from functools import cache

import msgspec

from coverdisk.client.cracker.setup import PRESETS
from coverdisk.client.hexx.words import describe_length
from coverdisk.cracker import Colour
from coverdisk.engines.hexx.levels import LEVELS
from coverdisk.server.options import KEEP_DAYS
from coverdisk.storage.boards import presets


@cache
def catalogue() -> bytes:
    boards = [
        {
            "name": board.name,
            "position": str(board.position),
            "rules": board.rules,
            "bonuses": board.bonuses,
            "cells": len(board.position.cells),
            "length": describe_length(board.position),
        }
        for board in presets()
    ]
    levels = [
        {key: getattr(level, key) for key in ("number", "name", "character", "rating")}
        for level in LEVELS.values()
    ]
    return msgspec.json.encode(
        {
            "boards": boards,
            "levels": levels,
            "sizes": [{"name": name} | asdict(size) for name, size in PRESETS.items()],
            "colours": [{"digit": colour.digit, "name": str(colour)} for colour in Colour],
            "keep_days": KEEP_DAYS,
        }
    )
