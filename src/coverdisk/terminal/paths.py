"""Files that the player names by typing."""

import os
from pathlib import Path

from coverdisk.errors import BadInputError


def typed_path(text: str) -> Path:
    """No shell has seen `text`, so `~` and quotes around the whole are dealt with here."""
    name = text.strip()
    if len(name) > 1 and name[0] == name[-1] and name[0] in "'\"":
        name = name[1:-1]
    if not name:
        raise BadInputError("the name of a file is missing, as in: save my game.json")
    if "\0" in name:
        raise BadInputError("no file can have this name")
    try:
        os.fsencode(name)
    except UnicodeEncodeError:  # The locale lacks a letter, so the name keeps the bytes typed.
        name = os.fsdecode(name.encode(errors="surrogateescape"))
    return Path(os.path.expanduser(name))  # noqa: PTH111 (Path's raises for an unknown user)
