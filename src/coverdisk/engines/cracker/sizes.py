"""The short name of a size, for data files and benchmarks: `4x6`, or with no repeats `4x6n`."""

from itertools import product

from coverdisk.cracker import Size
from coverdisk.cracker.code import COLOUR_RANGE, PEG_RANGE


def size_name(pegs: int, colours: int, repeats: bool) -> str:
    return f"{pegs}x{colours}{'' if repeats else 'n'}"


def parse_size(name: str) -> Size:
    pegs, colours = name.removesuffix("n").split("x")
    return Size(pegs=int(pegs), colours=int(colours), repeats=not name.endswith("n"))


def names_up_to(codes: int, *, repeats: bool) -> list[str]:
    """Those of the sizes with at most so many codes."""
    return [
        size_name(pegs, colours, repeats)
        for pegs, colours in product(PEG_RANGE, COLOUR_RANGE)
        if (repeats or colours >= pegs)
        and Size(pegs=pegs, colours=colours, repeats=repeats).code_count <= codes
    ]
