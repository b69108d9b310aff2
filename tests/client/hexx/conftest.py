from contextlib import closing

import pytest

from tests.client.desk import HexxDesk


@pytest.fixture
def desk(home):
    with closing(HexxDesk()) as desk:
        yield desk
