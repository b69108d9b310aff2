"""Reads what a server sends. Anybody can run one, so none of its text is shown as it came."""

from typing import Any, TypeVar

import msgspec

from coverdisk.client.online import words
from coverdisk.errors import BadInputError
from coverdisk.storage.names import printable

T = TypeVar("T")

_LONGEST_TEXT, _MOST_BITS = 600, 64


def read_object(text: str | bytes) -> dict[str, Any]:
    """Raises `BadInputError`."""
    try:
        return {k: _harmless(v) for k, v in msgspec.json.decode(text, type=dict).items()}
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        raise BadInputError(words.UNREADABLE) from None


def read_as(values: dict[str, Any], kind: type[T]) -> T:
    """Raises `BadInputError`."""
    try:
        return msgspec.convert(values, kind)
    except msgspec.ValidationError:
        raise BadInputError(words.UNREADABLE) from None


def _harmless(value: Any) -> Any:
    match value:
        case str():
            text = value[:_LONGEST_TEXT]
            return text if text.isprintable() else printable(text)
        case int() if value.bit_length() > _MOST_BITS:
            raise BadInputError(words.UNREADABLE)
        case list():
            return list(map(_harmless, value))
        case dict():
            return {key: _harmless(each) for key, each in value.items()}
    return value
