"""Changes files so that a crash or a full disk leaves the older one whole."""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from coverdisk.errors import MachineError
from coverdisk.storage.names import printable

TEMPORARY_FILES = ".coverdisk-*.tmp"

_NOT_ALLOWED = "writing there is not allowed. Change the permissions, or use another folder"
_NO_FOLDER = "its folder does not exist. Create the folder, or use another"
_EXPLANATIONS = {
    errno.ENOSPC: "the disk is full. Free some space, or use another disk",
    errno.EDQUOT: "your disk quota is used up. Free some space, or use another disk",
    errno.EFBIG: "the disk has no room for a file of this size. Use another disk",
    errno.EROFS: "the disk is read-only. Use another disk",
    errno.EACCES: _NOT_ALLOWED,
    errno.EPERM: _NOT_ALLOWED,
    errno.ENOENT: _NO_FOLDER,
    errno.ENOTDIR: _NO_FOLDER,
    errno.EEXIST: "a file stands where its folder should be. Move that file away",
    errno.EBUSY: "another program has it open. Close that program, or try again in a moment",
    errno.EISDIR: "that is a folder. Give the name of a file",
    errno.ENAMETOOLONG: "the name is too long. Give a shorter one",
}
# On Windows a file cannot be replaced, renamed or removed while a virus scanner has it open.
_ACCESS_DENIED, _SHARING_VIOLATION = 5, 32
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)


@contextmanager
def explained(action: str, path: Path) -> Iterator[None]:
    """Turn a failure to `action` a file into a `MachineError` that says what to do about it."""
    try:
        yield
    except OSError as error:
        otherwise = f"{error.strerror or error}. Check the drive, or use another folder"
        cause = _EXPLANATIONS.get(error.errno or 0, otherwise)
        raise MachineError(f"Could not {action} {printable(path)}: {cause}.") from error
    except UnicodeEncodeError as error:
        cause = "this system's locale has no such letters. Use a UTF-8 locale, or another name"
        raise MachineError(f"Could not {action} {printable(path)}: {cause}.") from error


def write_atomically(
    path: Path, content: str | bytes, *, make_folder: bool = False, private: bool = False
) -> None:
    """Replace a file with `content`. If that fails, the file is as it was.

    Only its owner can read a `private` file.
    """
    data = content.encode() if isinstance(content, str) else content
    with explained("save", path):
        if "\0" in str(path):
            raise OSError(errno.EINVAL, "no file can have this name")
        if make_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A device or a pipe is written to, and never replaced.
        else:
            _replace(Path(os.path.realpath(path)), data, private=private)


def remove(path: Path) -> None:
    with explained("remove", path):
        _when_free(lambda: path.unlink(missing_ok=True))


def set_aside(path: Path) -> Path:
    """Rename a damaged file to an unused name, and return its new path."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    with explained("set aside", path):
        unused = next(name for name in names if not name.exists())
        _when_free(lambda: path.rename(unused))
    return unused


def _replace(path: Path, data: bytes, *, private: bool) -> None:
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "the file is read-only")
    temporary = path.with_name(TEMPORARY_FILES.replace("*", os.urandom(6).hex()))
    try:
        with temporary.open("xb") as file:
            with suppress(OSError):  # There may be no older file, or no modes on this disk.
                temporary.chmod(0o600 if private else stat.S_IMODE(path.stat().st_mode))
            file.write(data)
            file.flush()
            _sync(file.fileno())
        _when_free(lambda: temporary.replace(path))
    finally:
        with suppress(OSError):
            temporary.unlink()


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # There fsync stops at the drive's own cache.
        import fcntl

        with suppress(OSError):  # A network drive may have no such request.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _when_free(change: Callable[[], object]) -> None:
    for pause in (*_PAUSES, 0):
        try:
            change()
        except PermissionError as error:
            if getattr(error, "winerror", None) not in (_ACCESS_DENIED, _SHARING_VIOLATION):
                raise
            time.sleep(pause)
        else:
            return
    raise OSError(errno.EBUSY, "the file is in use")
