"""Sends each question to the cheapest source that can answer it well. Loads nothing heavy."""

from coverdisk.cracker import Code
from coverdisk.engines.cracker import openings, plain_search
from coverdisk.engines.cracker.codesets import member
from coverdisk.engines.cracker.costs import GaveUpError, Verdict, least_cost
from coverdisk.engines.cracker.question import Question
from coverdisk.engines.cracker.requests import Appraisal
from coverdisk.engines.jobs import StopFlag

_REMEMBERED = 32
# A review asks for the best guess and then appraises another, often the same, at each turn.
_searched: dict[Question, Verdict] = {}


def known_best(question: Question) -> Verdict | None:
    """The best guess, where that takes no search."""
    if question.left <= 2 or question.guesses_left == 1:
        cost = least_cost(question.left, question.guesses_left, replies=1)
        return Verdict(member(question.codes, 0), cost, exact=True)
    return openings.best(question) or _searched.get(question)


def best_guess(question: Question, stop: StopFlag, *, compiled: bool) -> Appraisal:
    search = _search if compiled else plain_search.best_guess
    return question.appraisal(known_best(question) or search(question, stop))


def appraise(question: Question, guess: Code, stop: StopFlag) -> Appraisal:
    """Needs the compiled code."""
    from coverdisk.engines.cracker.advice import Adviser

    number = question.space.number(guess)
    verdict = openings.look_up(question, guess) or known_best(question) or _search(question, stop)
    if verdict.guess != number:
        verdict = Adviser(question, stop).appraise(number)
    return question.appraisal(verdict)


def _search(question: Question, stop: StopFlag) -> Verdict:
    from coverdisk.engines.cracker.advice import Adviser

    try:
        verdict = Adviser(question, stop).best_guess()
    except GaveUpError:
        return question.likeliest([member(question.codes, 0)])
    if not stop:
        if len(_searched) == _REMEMBERED:
            del _searched[next(iter(_searched))]
        _searched[question] = verdict
    return verdict
