"""The window's icon, in the forms that Windows and macOS want. Both are lists of PNG files."""

import struct

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage

from coverdisk import paths

SOURCE = paths.DATA / "icon.png"


def ico() -> bytes:
    pictures = {side: _png(side) for side in (16, 24, 32, 48, 64, 128, 256)}
    header = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(header) + 16 * len(pictures)
    for side, picture in pictures.items():
        # A side is one byte, in which 0 stands for 256.
        header += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return header + b"".join(pictures.values())


def icns() -> bytes:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    sides = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic13": 256}
    return chunk(b"icns", b"".join(chunk(kind, _png(side)) for kind, side in sides.items()))


def _png(side: int) -> bytes:
    scaled = QImage(str(SOURCE)).scaledToWidth(side, Qt.TransformationMode.SmoothTransformation)
    scaled.save(buffer := QBuffer(), "PNG")
    return bytes(buffer.data().data())
