"""An argument in words: a sentence for each step."""

from itertools import cycle

from coverdisk.cracker.game import View
from coverdisk.engines.cracker.reasons import phrases
from coverdisk.engines.cracker.reasons.arguments import Argument, proved_by
from coverdisk.engines.cracker.reasons.blanks import blanks_of
from coverdisk.engines.cracker.reasons.facts import NOTHING, Facts, implied_by, with_implied
from coverdisk.engines.cracker.reasons.steps import Rule
from coverdisk.engines.cracker.reasons.templates import TEMPLATES

_LINKS = ("then ", "now ")
_MOST_FACTS_RECALLED = 3


def sentences_of(argument: Argument, view: View, earlier: Facts = NOTHING) -> tuple[str, ...]:
    """`earlier` holds what was stated before the argument. A step recalls what it uses of that."""
    size, sentences, stated, links = view.size, [], NOTHING, cycle(_LINKS)
    for step in argument:
        template, fresh = TEMPLATES[step.rule], with_implied(stated, size)
        if step.is_clash:
            conclusion = phrases.necessity(min(proved_by(argument)))
        else:
            conclusion = phrases.statement(
                step.conclusions, size, with_implied(stated | earlier, size)
            )
        text = template.text.format_map(blanks_of(step, view, conclusion))

        older = step.premises - fresh
        recalled = frozenset(fact for fact in earlier if implied_by(fact, size) & older)
        if recalled and len(recalled) <= _MOST_FACTS_RECALLED and not template.names_premises:
            memory = phrases.statement(recalled, size)
            text = f"as {memory}, {text}" if template.follows else f"remember that {memory}: {text}"
        if step.is_clash:
            text = f"but {'then ' if template.follows and not recalled else ''}{text}"
        elif step.premises & fresh and template.follows:
            text = next(links) + text
        sentences.append(f"{text[0].upper()}{text[1:]}.")
        stated |= step.conclusions
        if step.rule is Rule.SUPPOSE:
            links = cycle(_LINKS)
    return tuple(sentences)
