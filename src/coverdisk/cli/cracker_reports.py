"""What `coverdisk cracker hint` and `solve` print. A plan comes in pieces, as it can be huge."""

import json
from collections.abc import Iterator

from coverdisk.engines.cracker.codesets import CodeSpace
from coverdisk.engines.cracker.plan import Plan
from coverdisk.engines.cracker.requests import Appraisal


def hint_json(hint: Appraisal) -> str:
    return json.dumps(
        {
            "left": hint.left,
            "best": str(hint.guess),
            "expected": hint.expected,
            "exact": hint.exact,
            "chance": hint.chance,
            "split": {f"{red},{white}": codes for (red, white), codes in hint.split.items()},
        }
    )


def hint_text(hint: Appraisal) -> str:
    if not hint.expected:
        return f"The code is found: {hint.guess}."
    if hint.left == 1:
        return f"Only one code fits: {hint.guess}."
    lines = [f"{hint.left:,} codes fit."]
    if hint.exact:
        lines += [f"The best guess is {hint.guess}, with {hint.expected:.4f} guesses expected."]
    else:
        lines += [
            f"A strong guess is {hint.guess}, with about {hint.expected:.2f} guesses expected. "
            "It is not proven the best."
        ]
    if (len(hint.guess), 0) not in hint.split:
        reason = "every guess that can does worse" if hint.exact else "it splits the codes well"
        lines += [f"It cannot be the code, but {reason}."]
    if hint.chance < 1:
        found = f"{'' if hint.exact else 'about '}{round(hint.chance * hint.left):,}"
        lines += [f"The guesses left are enough to find {found} of those codes."]
    lines += ["", "Red  White  Codes left"]
    lines += [f"{red:3}  {white:5}  {codes:10,}" for (red, white), codes in hint.split.items()]
    return "\n".join(lines)


def plan_json(plan: Plan, space: CodeSpace, *, exact: bool, tree: bool) -> Iterator[str]:
    def branch(plan: Plan) -> Iterator[str]:
        yield f'{{"guess": "{space.code(plan.guess)}", "replies": {{'
        for index, ((red, white), reply) in enumerate(plan.by_marks()):
            yield f'{", " if index else ""}"{red},{white}": '
            yield from branch(reply)
        yield "}}"

    opening = str(space.code(plan.guess))
    summary = {"total": plan.total, "worst": plan.worst, "opening": opening, "exact": exact}
    yield json.dumps(summary).removesuffix("}")
    if tree:
        yield ', "tree": '
        yield from branch(plan)
    yield "}\n"


def plan_text(plan: Plan, space: CodeSpace, *, exact: bool, tree: bool) -> Iterator[str]:
    def branch(plan: Plan, indent: str) -> Iterator[str]:
        yield f"{space.code(plan.guess)}\n"
        for (red, white), reply in plan.by_marks():
            yield f"{indent}{red},{white}: "
            yield from branch(reply, indent + "  ")

    yield (
        f"Open with {space.code(plan.guess)}. All {space.count:,} codes take {plan.total:,} "
        f"guesses: {plan.total / space.count:.4f} on average, and {plan.worst} at worst.\n"
    )
    if exact:
        yield "No strategy has a smaller total.\n"
    else:
        yield "This is a fast strategy: it is not proven the best.\n"
    if tree:
        yield "\n"
        yield from branch(plan, "  ")
