"""Every build of the engines plays the same moves, and proves the same totals."""

from tests.engines.fingerprints import EXPECTED, fingerprints


def test_a_checkout():
    assert fingerprints() == EXPECTED
