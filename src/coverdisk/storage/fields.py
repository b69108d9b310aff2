"""Reads JSON whose every value is checked, so that a refusal names the key and the cause."""

from __future__ import annotations

import json
from collections.abc import Callable
from contextlib import AbstractContextManager
from enum import Enum
from typing import Any, TypeVar

from coverdisk.errors import BadInputError, quoted
from coverdisk.storage.errors import at
from coverdisk.storage.names import plain_name

T = TypeVar("T")
E = TypeVar("E", bound=Enum)

_KINDS = {
    str: "text",
    int: "a whole number",
    float: "a decimal number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
    type(None): "null",
}


class Fields:
    """A JSON object. A key is required unless its reader is given a default."""

    def __init__(self, values: object) -> None:
        self.values: dict[str, Any] = of_kind(dict, values)

    @staticmethod
    def parse(text: str) -> Fields:
        try:
            return Fields(json.loads(text, object_pairs_hook=_without_repeats, strict=False))
        except json.JSONDecodeError as error:
            raise BadInputError(_describe(error)) from None
        except RecursionError:
            raise BadInputError("the JSON is nested too deeply") from None
        except BadInputError:
            raise
        except ValueError:
            raise BadInputError("the JSON has a number with too many digits") from None

    def __contains__(self, key: str) -> bool:
        """A null counts as left out."""
        return self.values.get(key) is not None

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        if default is not None and key not in self:
            return default
        if key not in self.values:
            raise BadInputError(f'the key "{key}" is missing')
        with at_key(key):
            return of_kind(kind, self.values[key])

    def parsed(self, key: str, parse: Callable[[str], T]) -> T:
        text = self.get(key, str)
        with at_key(key):
            return parse(text)

    def choice(self, key: str, choices: type[E]) -> E:
        return self.parsed(key, lambda text: one_of(choices, text))

    def name(self, key: str) -> str:
        """Optional text that will be shown to somebody."""
        return plain_name(self.get(key, str, ""))

    def section(self, key: str) -> Fields:
        """An optional object."""
        return Fields(self.get(key, dict, {}))


def at_key(key: str) -> AbstractContextManager[None]:
    return at(f'"{key}"')


def of_kind(kind: type[T], value: object) -> T:
    # Not isinstance, to which true is a whole number.
    if type(value) is not kind:
        raise BadInputError(f"expected {_KINDS[kind]}, and found {_KINDS[type(value)]}")
    return value


def one_of(choices: type[E], text: str) -> E:
    """The member of an enumeration that `text` spells, in any letter case."""
    try:
        return choices(text.strip().lower())
    except ValueError:
        *others, last = (choice.value for choice in choices)
        raise BadInputError(f"{quoted(text)} is not {', '.join(others)} or {last}") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values = {}
    for key, value in pairs:
        if key in values:
            raise BadInputError(f"the key {quoted(key)} appears twice")
        values[key] = value
    return values


def _describe(error: json.JSONDecodeError) -> str:
    place, rest = f"line {error.lineno}, column {error.colno}", error.doc[error.pos :].strip()
    if error.msg == "Extra data":
        return f"{place}: there is more text after the end of the JSON"
    if not rest or not error.doc.rstrip().endswith("}") or error.msg.startswith("Unterminated"):
        return f"{place}: the file is cut short, and its JSON never ends"
    cause = error.msg.removesuffix(" at")
    return f"{place}: this is not valid JSON ({cause[0].lower()}{cause[1:]})"
