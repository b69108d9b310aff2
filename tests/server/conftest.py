import pytest

from tests.server.talking import Server


@pytest.fixture
def server(caplog):
    """A test fails if the server meets a fault, even one that no client sees."""
    server = Server().start()
    yield server
    server.close()
    assert not [record for record in caplog.get_records("call") if record.exc_info]
