"""The rules, as both front ends give them."""

from collections.abc import Iterable
from dataclasses import dataclass

from coverdisk.client.wording import CRACKER_CREDIT, HEXX_CREDIT, INDEPENDENCE


@dataclass(frozen=True, slots=True)
class Rule:
    """A `ruling` settles what the original's manual leaves open. `id` finds the rule's picture."""

    id: str
    title: str
    text: str
    ruling: str = ""
    caption: str = ""
    """Follows the text where the picture is shown."""


def passages_of(rules: Iterable[Rule]) -> list[tuple[str, str]]:
    """Each title with its text, for reading without pictures."""
    passages = [(r.title, f"{r.text} Ruling: {r.ruling}" if r.ruling else r.text) for r in rules]
    return [*passages, ("Credits", f"{HEXX_CREDIT} {CRACKER_CREDIT} {INDEPENDENCE}")]
