"""Takes the seat for `coverdisk join`, so that a bad link is refused before a window opens."""

from coverdisk.cli.console import complain
from coverdisk.client import friends
from coverdisk.client.context import Context
from coverdisk.client.destinations import Resume
from coverdisk.engines.worker import BlockingEngines
from coverdisk.network.threaded import ThreadedNetwork
from coverdisk.storage.settings import Settings
from coverdisk.terminal.lines.pump import Pump
from coverdisk.terminal.lines.scheduler import BlockingScheduler


def joined(link: str, name: str | None) -> Resume:
    settings, pump = Settings.load(), Pump(lambda: None)
    answers: list[Resume | Exception] = []
    with BlockingEngines() as engines:
        later, network = BlockingScheduler(engines).later, ThreadedNetwork(pump.deliver)
        context = Context(settings, engines, later, complain, network)
        taker = friends.SeatTaker(context, answers.append, answers.append)
        taker.join(link, settings[friends.NAME] if name is None else name)
        pump.wait_until(lambda: answers)
    for notice in settings.notices:
        complain(notice)
    if isinstance(answers[0], Exception):
        raise answers[0]
    return answers[0]
