"""The trainer, on a course of a few seconds."""

import pytest

from coverdisk import hexx


@pytest.fixture(scope="module")
def course():
    from tools.hexx_training import course

    return course


def test_a_run_that_is_stopped_and_resumed_gives_the_same_weights(course, tmp_path):
    from coverdisk.engines.hexx import weights

    short = [course.Generation({hexx.CLASSIC: 0.5, None: 0.5}, 600, 20, 4096, 0.003)] * 5

    def trained(seed, folder):
        news = list(course.train(short, seed, tmp_path / folder))
        return len(news), bytes(weights.read(course.checkpoint(tmp_path / folder, 5)))

    _, whole = trained(1, "whole")
    stopped = course.train(short, 1, tmp_path / "resumed")
    for _ in range(4):
        next(stopped)
    assert trained(1, "resumed") == (1, whole)
    assert trained(2, "other")[1] != whole
