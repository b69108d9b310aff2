import pytest

from coverdisk.client.online.presence import Tone
from tests.server.background import BackgroundServer


@pytest.fixture
def seated(friend):
    """Seats Ada and Bo, at a game that Ada hosts or else on that server."""

    def seat(game, server=""):
        ada, bo = friend("Ada"), friend("Bo")
        bo.join(ada.invite(game, server))
        ada.until(lambda: ada.client.online.presence.tone is Tone.TOGETHER)
        return ada, bo

    return seat


@pytest.fixture
def server():
    server = BackgroundServer(port=0, games_per_hour=1000)
    server.start()
    yield server
    server.stop()
