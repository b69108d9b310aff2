"""Pencil marks: the colours that a breaker has ruled in or out of each place."""

from collections.abc import Iterable, Mapping

from coverdisk.cracker.code import Colour

Pencil = Mapping[tuple[int, Colour], bool]
"""For a place and a colour: True if it is ruled in, and False if out."""


def marked(pencil: Pencil, places: Iterable[int], colour: Colour, ruled_in: bool | None) -> Pencil:
    """With None, the marks are rubbed out."""
    changed = {**pencil, **{(place, colour): ruled_in for place in places}}
    return {key: mark for key, mark in changed.items() if mark is not None}


def next_mark(pencil: Pencil, place: int, colour: Colour) -> bool | None:
    """A colour is ruled out, then in, and then its mark is rubbed out."""
    return {None: False, False: True, True: None}[pencil.get((place, colour))]


def is_struck_out(pencil: Pencil, places: int, colour: Colour) -> bool:
    return all(pencil.get((place, colour)) is False for place in range(places))


def struck_out(pencil: Pencil, places: int, colour: Colour) -> Pencil:
    """Rule the colour out of every place or, if it is so already, rub those marks out."""
    ruled_in = None if is_struck_out(pencil, places, colour) else False
    return marked(pencil, range(places), colour, ruled_in)
