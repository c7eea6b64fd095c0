"""Writes a GIF a frame at a time, so that a long one takes little memory and can be broken off."""

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

COLOURS = 255
"""The one that is left over stands for a pixel that has not changed."""
_LEAVE_IN_PLACE = 1


class Gif:
    def __init__(self, palette: Image.Image) -> None:
        """All frames share the palette, so each need hold only what has changed."""
        self._palette = palette
        self._parts: list[bytes] = []
        self._last: NDArray[np.uint8] | None = None

    def add(self, picture: Image.Image, seconds: float) -> None:
        frame = picture.quantize(palette=self._palette, dither=Image.Dither.NONE)
        pixels, last, left, top = np.asarray(frame), self._last, 0, 0
        if last is None:
            colours = (self._palette.getpalette() or [])[: 3 * COLOURS]
            frame.putpalette(colours + [0] * (3 * (COLOURS + 1) - len(colours)))
            self._parts += GifImagePlugin.getheader(frame, info={"loop": 0, "optimize": False})[0]
        else:
            changed = pixels != last
            left, top, right, bottom = Image.fromarray(changed).getbbox() or (0, 0, 1, 1)
            part = np.s_[top:bottom, left:right]
            frame = Image.fromarray(np.where(changed[part], pixels[part], np.uint8(COLOURS)))
        self._last = pixels
        self._parts += GifImagePlugin.getdata(
            frame,
            (left, top),
            duration=round(seconds * 100) * 10,
            transparency=COLOURS,
            disposal=_LEAVE_IN_PLACE,
        )

    def as_bytes(self) -> bytes:
        return b"".join((*self._parts, b";"))
