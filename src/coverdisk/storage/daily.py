"""Tells a launcher whether a daily code is done."""

import datetime
from contextlib import suppress

from coverdisk.errors import MachineError, Notify
from coverdisk.storage.records import Records


def is_daily_done(date: datetime.date, notify: Notify) -> bool:
    """False, too, if the records cannot be read."""
    with suppress(MachineError):
        return Records(notify).of_day(date.isoformat()) is not None
    return False
