"""The short name of a size, for data files and benchmarks: `4x6`, or with no repeats `4x6n`."""

from coverdisk.cracker import Size


def size_name(pegs: int, colours: int, repeats: bool) -> str:
    return f"{pegs}x{colours}{'' if repeats else 'n'}"


def parse_size(name: str) -> Size:
    pegs, colours = name.removesuffix("n").split("x")
    return Size(pegs=int(pegs), colours=int(colours), repeats=not name.endswith("n"))
