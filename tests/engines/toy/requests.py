from dataclasses import dataclass

from coverdisk.engines.jobs import Request


@dataclass(frozen=True)
class Echo(Request):
    engine = "toy"
    value: object = None


class WhoIsThere(Echo):
    """Answers with the worker's process id."""


class Ponder(Echo):
    """Notes each start in the file `value`, and works until it is stopped or has started twice."""


class PonderInParallel(Ponder):
    parallel = True


class Raise(Echo):
    pass


class Crash(Echo):
    pass


class NeedsCompiling(Echo):
    """Answers with whether the compiled code was loaded."""


class RoughAtFirst(Echo):
    """Answers with whether the compiled code was loaded."""

    rough_at_first = True
