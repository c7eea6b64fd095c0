"""Our tileset is an ordinary PNG whose rows of tiles can also be decoded one at a time.

A map uses few of them, and decoding them all would take longer than all else in a start. Each band
is one IDAT chunk that leans on nothing before it. A private chunk, which any editor drops, says so.
"""

import math
import struct
import zlib
from collections.abc import Iterator
from functools import cache

from PIL import Image

_SIGNATURE, _MARK = b"\x89PNG\r\n\x1a\n", b"baND"


class Banded:
    def __init__(self, size: tuple[int, int], height: int, bands: list[memoryview]) -> None:
        self.size, self._height, self._bands = size, height, bands
        self._band = cache(self._decode)

    def _decode(self, number: int) -> Image.Image:
        rows = zlib.decompressobj(-zlib.MAX_WBITS).decompress(self._bands[number])
        size, pitch = (self.size[0], self._height), 4 * self.size[0] + 1
        return Image.frombuffer("RGBA", size, rows[1:] + b"\0", "raw", "RGBA", pitch, 1)

    def crop(self, box: tuple[int, int, int, int]) -> Image.Image:
        left, top, right, bottom = box
        number, down = divmod(top, self._height)
        if bottom <= min(self.size[1], top - down + self._height):
            return self._band(number).crop((left, down, right, down + bottom - top))
        part = Image.new("RGBA", (right - left, bottom - top))
        for number in range(
            top // self._height, math.ceil(min(bottom, self.size[1]) / self._height)
        ):
            part.paste(self._band(number), (-left, number * self._height - top))
        return part


def read(data: bytes) -> Banded | None:
    """None for any other file, or one that is damaged."""
    chunks = list(_chunks(data))
    kinds = [kind for kind, _ in chunks]
    if kinds[:2] != [b"IHDR", _MARK] or kinds[-1] != b"IEND":
        return None
    size, (height,) = struct.unpack(">II", chunks[0][1][:8]), struct.unpack(">I", chunks[1][1])
    # The first IDAT opens the stream, and the last closes it.
    return Banded(size, height, [body for _, body in chunks[3:-2]])


def write(picture: Image.Image, height: int) -> bytes:
    """`picture` is RGBA, and a whole number of bands high."""
    packer = zlib.compressobj(9)
    packed = [packer.flush(zlib.Z_FULL_FLUSH)]
    for top in range(0, picture.height, height):
        # Each row begins with its filter. With none, this art packs smaller and unpacks faster.
        lines = (picture.crop((0, y, picture.width, y + 1)) for y in range(top, top + height))
        rows = b"".join(b"\0" + line.tobytes() for line in lines)
        packed.append(packer.compress(rows) + packer.flush(zlib.Z_FULL_FLUSH))
    chunks = (
        (b"IHDR", struct.pack(">IIBBBBB", *picture.size, 8, 6, 0, 0, 0)),
        (_MARK, struct.pack(">I", height)),
        *((b"IDAT", body) for body in (*packed, packer.flush())),
        (b"IEND", b""),
    )
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        for kind, body in chunks
    )


def _chunks(data: bytes) -> Iterator[tuple[bytes, memoryview]]:
    """As far as they are sound."""
    view, at = memoryview(data), len(_SIGNATURE)
    while at + 12 <= len(data):
        end = at + 8 + int.from_bytes(view[at : at + 4])
        if zlib.crc32(view[at + 4 : end]) != int.from_bytes(view[end : end + 4]):
            return
        yield data[at + 4 : at + 8], view[at + 8 : end]
        at = end + 4
