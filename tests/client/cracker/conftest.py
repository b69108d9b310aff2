from contextlib import closing

import pytest

from tests.client.cracker.seat import Seat


@pytest.fixture
def seat(home):
    with closing(Seat()) as seat:
        yield seat
