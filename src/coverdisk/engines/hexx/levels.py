"""The eight opponents."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Level:
    number: int
    name: str


LEVELS = {
    level.number: level
    for level in (
        Level(1, "Pebble"),
        Level(2, "Quartz"),
        Level(3, "Amber"),
        Level(4, "Jade"),
        Level(5, "Topaz"),
        Level(6, "Emerald"),
        Level(7, "Sapphire"),
        Level(8, "Diamond"),
    )
}
DEFAULT_LEVEL = 2
