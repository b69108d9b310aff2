"""Reads JSON into typed objects, and writes it. A refusal names the place and the cause."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from coverdisk.errors import BadInputError, quoted
from coverdisk.storage.errors import TooLargeError, at, check_version
from coverdisk.storage.names import printable
from coverdisk.storage.reading import MAX_BYTES

T = TypeVar("T")


@dataclass(eq=False, repr=False)
class _Version:
    version: int


def parse_object(text: str) -> dict[str, Any]:
    """Parse a JSON object. Unlike msgspec's, this parser gives a line and sees repeated keys."""
    try:
        values = json.loads(text, object_pairs_hook=_without_repeats, strict=False)
    except json.JSONDecodeError as error:
        raise BadInputError(_describe(error)) from None
    except RecursionError:
        raise BadInputError("the JSON is nested too deeply") from None
    except BadInputError:
        raise
    except ValueError:
        raise BadInputError("the JSON has a number with too many digits") from None
    if not isinstance(values, dict):
        raise BadInputError("the JSON is not an object")
    return values


def readable_json(values: dict[str, Any], path: Path, **style: Any) -> str:
    """The text for the file `path`. Raises `TooLargeError` if it could not be read again."""
    if len(text := json.dumps(values, **style) + "\n") > MAX_BYTES:
        raise TooLargeError(f"Could not save {printable(path)}: it would be larger than 1 MiB.")
    return text


def convert(values: dict[str, Any], kind: type[T]) -> T:
    """Check `values` against the dataclass `kind`. Nulls and unknown keys count as left out."""
    import msgspec  # Slow to import, and settings do without it.

    try:
        return msgspec.convert({k: v for k, v in values.items() if v is not None}, kind)
    except msgspec.ValidationError as error:
        raise BadInputError(_uncapitalised(str(error))) from None
    except UnicodeEncodeError as error:  # Half of a surrogate pair, where text does not belong.
        raise BadInputError(f"{quoted(error.object)} is not a value that its key takes") from None


def checked_version(values: dict[str, Any], known: int) -> int:
    """The key `version`, which may be no higher than `known`."""
    version = convert(values, _Version).version
    with at('"version"'):
        check_version(version, known)
    return version


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values = {}
    for key, value in pairs:
        if key in values:
            raise BadInputError(f"the key {quoted(key)} appears twice")
        values[key.encode(errors="backslashreplace").decode()] = value  # msgspec needs UTF-8.
    return values


def _describe(error: json.JSONDecodeError) -> str:
    place, rest = f"line {error.lineno}, column {error.colno}", error.doc[error.pos :].strip()
    if error.msg == "Extra data":
        return f"{place}: there is more text after the end of the JSON"
    if not rest or not error.doc.rstrip().endswith("}") or error.msg.startswith("Unterminated"):
        return f"{place}: the file is cut short, and its JSON never ends"
    return f"{place}: this is not valid JSON ({_uncapitalised(error.msg.removesuffix(' at'))})"


def _uncapitalised(message: str) -> str:
    return message[0].lower() + message[1:]
