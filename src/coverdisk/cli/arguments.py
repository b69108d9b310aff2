"""What the commands share in reading their arguments."""

import argparse
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NoReturn, TypeAlias

from coverdisk.errors import BadInputError, quoted

if TYPE_CHECKING:
    Commands: TypeAlias = argparse._SubParsersAction[argparse.ArgumentParser]
else:
    Commands = argparse._SubParsersAction


class Parser(argparse.ArgumentParser):
    """Refuses in one line, like everything else. Its commands' parsers are of this class too."""

    def __init__(self, **options: Any) -> None:
        # An abbreviation would stop working on the day that a similar option is added.
        self._list: str | None = None
        super().__init__(allow_abbrev=False, **options)

    def add_argument(self, *flags: str, **options: Any) -> argparse.Action:
        action = super().add_argument(*flags, **options)
        if action.nargs in ("*", "+"):
            self._list = action.dest
        return action

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> tuple[Any, list[str]]:
        """Unlike argparse's, it lets an option interrupt a list, as in `show A --json B`."""
        arguments, rest = super().parse_known_args(args, namespace)
        if unknown := [word for word in rest if word.startswith("-") or not self._list]:
            self.error(f"unrecognised arguments: {' '.join(unknown)}")
        if self._list:
            setattr(arguments, self._list, getattr(arguments, self._list) + rest)
        return arguments, []

    def error(self, message: str) -> NoReturn:
        raise BadInputError(f"{message} (see `{self.prog} --help`)")


def whole_number(lowest: int | None = None, highest: int | None = None) -> Callable[[str], int]:
    """An argument type whose refusal says what would do."""
    wanted = "a whole number"
    if lowest is not None:
        wanted += f", {lowest} or more" if highest is None else f" from {lowest} to {highest}"

    def read(text: str) -> int:
        refusal = argparse.ArgumentTypeError(f"{quoted(text)} is not {wanted}")
        try:
            number = int(text)
        except ValueError:
            raise refusal from None
        if (lowest is not None and number < lowest) or (highest is not None and number > highest):
            raise refusal
        return number

    return read
