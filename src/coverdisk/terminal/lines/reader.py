"""Reads lines from standard input, whatever their encoding, ending or length."""

import io
import sys
from collections.abc import Iterator

from charset_normalizer.utils import identify_sig_or_bom

from coverdisk.errors import BadInputError

LONGEST_LINE = 8192
_PIECES_BEFORE_GIVING_UP = 8192


def read_lines() -> Iterator[str | None]:
    """Each line without its ending, or None for one that is too long to mean anything."""
    _choose_encoding()
    while line := sys.stdin.readline(LONGEST_LINE):
        if _is_whole(line):
            yield line.removeprefix("\N{BYTE ORDER MARK}").strip()
        else:
            _skip_rest_of_line()
            yield None


def _choose_encoding() -> None:
    """A pipe is obeyed before it ends, so only a byte-order mark can tell its encoding."""
    stream = sys.stdin
    if isinstance(stream, io.TextIOWrapper) and isinstance(stream.buffer, io.BufferedReader):
        encoding = stream.encoding
        if not stream.isatty():
            encoding = identify_sig_or_bom(stream.buffer.peek(4))[0] or "utf_8"
        # Bytes that do not decode are kept, since they may be the name of a file.
        errors = "replace" if encoding in ("utf_16", "utf_32") else "surrogateescape"
        stream.reconfigure(encoding=encoding, errors=errors, newline=None)


def _is_whole(piece: str) -> bool:
    return len(piece) < LONGEST_LINE or piece.endswith("\n")


def _skip_rest_of_line() -> None:
    for _ in range(_PIECES_BEFORE_GIVING_UP):
        if _is_whole(sys.stdin.readline(LONGEST_LINE)):
            return
    raise BadInputError("standard input: this line seems to have no end, so reading stops here")
