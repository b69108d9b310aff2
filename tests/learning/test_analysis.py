from coverdisk.learning.analysis import Analysis
from tests.client.fakes import Waiting


class Queue:
    def __init__(self):
        self.asked = []

    def ask(self, request, on_answer, on_failure, *, background=False):
        assert background, "a game in play must go first"
        self.asked.append(Waiting(request, on_answer, on_failure))
        return self.asked[-1]

    def answer(self, count):
        """Each number is answered with its square."""
        for _ in range(count):
            self.asked = [waiting for waiting in self.asked if not waiting.cancelled]
            waiting = self.asked.pop(0)
            waiting.callback(waiting.on**2)


def test_answers_fill_in_as_they_come_with_only_a_few_asked_ahead():
    engines, seen = Queue(), []
    analysis = Analysis(engines, range(40), lambda: seen.append(analysis.progress))
    analysis.start()
    engines.answer(10)
    assert analysis.answers == [n * n for n in range(10)] + [None] * 30
    assert seen == [n / 40 for n in range(11)]
    assert len(engines.asked) < 10


def test_stopping_cancels_the_rest_and_going_on_repeats_nothing():
    engines = Queue()
    analysis = Analysis(engines, range(20))
    analysis.start()
    engines.answer(5)
    analysis.stop()
    assert not analysis.running and not analysis.complete
    assert all(waiting.cancelled for waiting in engines.asked)

    analysis.start()
    engines.answer(15)
    assert analysis.complete and not analysis.running and not engines.asked
    assert analysis.answers == [n * n for n in range(20)]


def test_a_failure_stops_it_and_can_be_retried():
    engines = Queue()
    analysis = Analysis(engines, range(3))
    analysis.start()
    engines.asked[0].on_failure("no memory")
    assert (analysis.failure, analysis.running) == ("no memory", False)
    analysis.start()
    engines.answer(3)
    assert (analysis.failure, analysis.complete) == ("", True)


def test_a_later_pass_replaces_some_answers_and_progress_never_falls():
    engines, seen = Queue(), []
    passes = [lambda _: {}, lambda answers: {n: 10 for n, one in enumerate(answers) if one > 3}]
    analysis = Analysis(engines, range(4), lambda: seen.append(analysis.progress), passes)
    analysis.start()
    engines.answer(5)
    analysis.stop()
    assert (analysis.answers, analysis.complete) == ([0, 1, 100, 9], False)
    analysis.start()
    engines.answer(1)
    assert (analysis.answers, analysis.complete) == ([0, 1, 100, 100], True)
    assert seen == sorted(seen) and len(set(seen)) == 7
