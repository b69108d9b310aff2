"""Tells Numba where a function's machine code is kept."""

from pathlib import Path
from typing import Self

from numba.core.caching import UserProvidedCacheLocator


class Locator(UserProvidedCacheLocator):  # type: ignore[misc]
    """Numba's own goes by the source's path and date, which change when an installation is moved.

    Neither is needed, since `compiling` names the cache folder by a digest of the sources.
    """

    @classmethod
    def from_function(cls, py_func: object, py_file: str) -> Self:
        return cls(py_func, py_file)  # In a download, `py_file` is no real path.

    @classmethod
    def get_suitable_cache_subpath(cls, py_file: str) -> str:
        return Path(py_file).parent.name

    def get_source_stamp(self) -> None:
        return None
