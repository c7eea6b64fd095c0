"""Decodes a tile layer's data, in any of Tiled's encodings, with no object for each tile."""

import base64
import re
import zlib
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from game.errors import BadInput, quoted
from game.formats.tiled.documents import whole
from game.grid.board import check_size
from game.grid.squares import Box

Numbers = NDArray[np.uint32]


class Patch(NamedTuple):
    """A finite layer's data, or one chunk of an infinite layer's, still encoded."""

    box: Box
    node: Element
    encoding: str
    compression: str

    def numbers(self) -> Numbers:
        """Tiled's global tile ids with their flips, [y, x]."""
        text, count = self.node.text or "", self.box.area
        if self.encoding == "base64":
            data = _unpack(_read_base64(text), self.compression, 4 * count)
            found = np.frombuffer(data, "<u4", len(data) // 4) if len(data) == 4 * count else None
        elif self.encoding in ("csv", ""):
            tiles = ",".join(tile.get("gid", "0") for tile in self.node.findall("tile"))
            found = _read_csv(tiles or text, count)
        else:
            raise _unknown(self.encoding)
        if found is None or found.size != count:
            raise BadInput(
                f"its data is not {self.box.width} by {self.box.height} tiles. "
                "Save the map again in Tiled."
            )
        return found.reshape(self.box.height, self.box.width)


def patches(layer: Element, *, infinite: bool) -> list[Patch]:
    data = layer.find("data")
    if data is None:
        raise BadInput("it has no data. Save the map again in Tiled.")
    encoding, compression = (data.get(key, "").casefold() for key in ("encoding", "compression"))
    found = [Patch(_box(chunk), chunk, encoding, compression) for chunk in data.findall("chunk")]
    if not found and (not infinite or (data.text or "").strip() or len(data)):
        found.append(Patch(_box(layer), data, encoding, compression))
    return found


def _box(node: Element) -> Box:
    width, height = whole(node, "width"), whole(node, "height")
    check_size(width, height)
    return Box(whole(node, "x", 0), whole(node, "y", 0), width, height)


def _read_base64(text: str) -> bytes:
    try:
        return base64.b64decode(text)
    except ValueError:
        raise BadInput("its Base64 data is damaged. Save the map again in Tiled.") from None


def _read_csv(text: str, count: int) -> Numbers | None:
    text = text.strip().removesuffix(",")
    if text.count(",") + 1 != count:
        return None
    if odd := re.search(r"[^0-9, \t\r\n]", text):
        number = text.count(",", 0, odd.start()) + 1
        raise BadInput(
            f"its data is damaged: {quoted(odd[0])} is in tile number {number}. "
            "Save the map again in Tiled."
        )
    if re.search(r",\s*,", text):
        return None
    numbers = np.fromstring(text, np.int64, sep=",")
    if numbers.size and numbers.max() >> 32:
        raise BadInput(f"tile {numbers.max()} is in no tileset. Replace it in Tiled.")
    return numbers.astype(np.uint32)


def _unpack(data: bytes, compression: str, size: int) -> bytes:
    """Stops just past the size that the map declares."""
    if not compression:
        return data
    damaged = BadInput(f"its {compression} data is damaged. Save the map again in Tiled.")
    if compression in ("zlib", "gzip"):
        unpacker = zlib.decompressobj(47)  # 47 reads either.
        try:
            unpacked = unpacker.decompress(data, size + 1)
        except zlib.error:
            raise damaged from None
        if len(unpacked) == size and not unpacker.eof:
            raise damaged
        return unpacked
    if compression == "zstd":
        import zstandard

        try:
            return zstandard.ZstdDecompressor().stream_reader(data).read(size + 1)
        except zstandard.ZstdError:
            raise damaged from None
    raise _unknown(compression)


def _unknown(form: str) -> BadInput:
    return BadInput(
        f"its data is in an unknown format, {quoted(form)}. "
        "In Tiled, set the map's Tile Layer Format to CSV."
    )
