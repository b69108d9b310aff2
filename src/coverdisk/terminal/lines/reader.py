"""Reads lines from standard input, whatever their encoding, ending or length."""

import codecs
import io
import sys
from collections.abc import Iterator

from coverdisk.errors import BadInputError

LONGEST_LINE = 8192
_PIECES_BEFORE_GIVING_UP = 8192


def read_lines() -> Iterator[str | None]:
    """Each line without its ending, or None for one that is too long to mean anything."""
    if not _choose_encoding():
        return
    while line := sys.stdin.readline(LONGEST_LINE):
        if _is_whole(line):
            yield line.removeprefix("\N{BYTE ORDER MARK}").strip()
        else:
            _skip_rest_of_line()
            yield None


def _choose_encoding() -> bool:
    """Returns whether there is anything to read."""
    stream = sys.stdin
    if isinstance(stream, io.TextIOWrapper) and isinstance(stream.buffer, io.BufferedReader):
        if not (start := stream.buffer.peek(2)):
            return False
        if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            stream.reconfigure(encoding="utf-16", errors="replace", newline=None)
        else:
            # Bytes that do not decode are kept, since they may be the name of a file.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="surrogateescape", newline=None)
    return True


def _is_whole(piece: str) -> bool:
    return len(piece) < LONGEST_LINE or piece.endswith("\n")


def _skip_rest_of_line() -> None:
    for _ in range(_PIECES_BEFORE_GIVING_UP):
        if _is_whole(sys.stdin.readline(LONGEST_LINE)):
            return
    raise BadInputError("standard input: this line seems to have no end, so reading stops here")
