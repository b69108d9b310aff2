"""Damaged machine code can crash a process, so each file of it has a checksum beside it."""

from hashlib import sha256
from pathlib import Path


def write_checked(file: Path, code: bytes) -> None:
    file.write_bytes(code)
    _checksum_file(file).write_bytes(_checksum(code))


def read_checked(file: Path) -> bytes | None:
    """None if it is missing, unfinished or damaged."""
    try:
        code = file.read_bytes()
        return code if _checksum_file(file).read_bytes() == _checksum(code) else None
    except OSError:
        return None


def _checksum_file(file: Path) -> Path:
    return file.with_name(f"{file.name}.sha256")


def _checksum(code: bytes) -> bytes:
    return sha256(code).hexdigest().encode()
