from contextlib import closing

import pytest

from tests.app.cracker.seat import Seat


@pytest.fixture
def seat(home):
    with closing(Seat()) as seat:
        yield seat
