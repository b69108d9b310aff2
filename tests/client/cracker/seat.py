"""A front end whose engine is the real one, without its compiled code, answering on demand."""

from coverdisk.client.context import Context
from coverdisk.client.cracker import seating
from coverdisk.client.cracker.hand import Hand
from coverdisk.client.cracker.setup import Setup
from coverdisk.cracker import ORIGINAL, Code, Game
from coverdisk.engines.cracker import service
from coverdisk.engines.jobs import StopFlag
from coverdisk.storage import files
from coverdisk.storage.cracker_games import Match, SavedCracker
from coverdisk.storage.settings import Settings
from tests.client.fakes import Waiting


class Seat:
    compiling = False

    def __init__(self):
        self.notices, self.events, self._queue, self.table = [], [], [], None
        self.context = Context(Settings.load(), self, self._later, self.notices.append)

    def prepare(self, engine):
        pass

    def ask(self, request, on_answer, on_failure, *, background=False):
        def answer():
            on_answer(service.answer(request, StopFlag(), compiled=False))

        self._queue.append(Waiting(request, answer, on_failure))
        return self._queue[-1]

    def _later(self, seconds, callback):
        self._queue.append(Waiting(seconds, callback))
        return self._queue[-1]

    def settle(self):
        while self._queue:
            if not (waiting := self._queue.pop(0)).cancelled:
                waiting.callback()

    def fail(self, reason):
        *_, waiting = self._queue
        self._queue.clear()
        waiting.on_failure(reason)

    def take(self, table):
        self.close()
        self.table, self.hand, table.listener = table, Hand(table), self.events.extend
        table.start()
        self.settle()
        return table

    def new(self, mode, size=ORIGINAL, seed=None, **match):
        self.close()
        return self.take(seating.new_table(self.context, Setup(mode, size, Match(**match)), seed))

    def against(self, code, size=ORIGINAL):
        saved = SavedCracker(game=Game.from_code(Code.parse(code), size=size))
        return self.take(seating.saved_table(self.context, saved))

    def enter(self, codes):
        for code in codes.split():
            self.table.enter(Code.parse(code))
            self.settle()

    def place(self, marbles):
        for marble in Code.parse(marbles):
            self.hand.place(marble)

    def resume(self):
        """As after a crash: from the autosave alone."""
        self.close()
        table = seating.resumed_table(self.context)
        return table and self.take(table)

    def reopen(self):
        saved = files.loads(files.dumps(self.table.saved))
        return self.take(seating.saved_table(self.context, saved))

    def close(self):
        if self.table:
            self.table.close()
        self.table = None
