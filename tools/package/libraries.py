"""Which Python libraries belong in a download: the game's dependencies, and theirs."""

import tomllib
from importlib import metadata

from packaging.requirements import Requirement

from tools.package.places import ROOT

_COMPILER = "llvmlite", "numba", "numpy"  # A download's engines come compiled.


def dependencies() -> dict[str, metadata.Distribution]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = [(Requirement(line), {""}) for line in project["dependencies"]]
    found = {}
    while wanted:
        requirement, extras = wanted.pop()
        marker = requirement.marker
        if requirement.name in _COMPILER:
            continue
        if not marker or any(marker.evaluate({"extra": extra}) for extra in extras):
            library = metadata.distribution(requirement.name)
            found[library.name] = library
            extras = {"", *requirement.extras}
            wanted += [(Requirement(line), extras) for line in library.requires or ()]
    return found


def other_modules() -> list[str]:
    """Whatever else is installed, such as the test tools, which a library may import if it can."""
    ours = {"coverdisk", *dependencies()}
    owners = metadata.packages_distributions()
    return [module for module, names in owners.items() if ours.isdisjoint(names)]
