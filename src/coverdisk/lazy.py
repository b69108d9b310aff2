"""Lets a package offer its public names without importing all of its modules at once."""

from collections.abc import Callable, Sequence
from importlib import import_module


def on_demand(package: str, names: Sequence[str], modules: str) -> Callable[[str], object]:
    """A module's `__getattr__`, which finds each of `names` in the first of `modules` to have it.

    List the modules from the simplest up, so that a name costs little more than it needs.
    """

    def find(name: str) -> object:
        for module in modules.split() if name in names else ():
            if value := getattr(import_module(f"{package}.{module}"), name, None):
                setattr(import_module(package), name, value)
                return value
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return find
