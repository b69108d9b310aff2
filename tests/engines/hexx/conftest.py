import pytest

from coverdisk.engines.hexx import service


@pytest.fixture(scope="session")
def searcher():
    return service.searcher()
