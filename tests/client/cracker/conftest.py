from contextlib import closing

import pytest

from tests.client.desk import CrackerDesk


@pytest.fixture
def desk(home):
    with closing(CrackerDesk()) as desk:
        yield desk
