"""Opens pictures. A picture's size is checked before any of its pixels are read."""

import io
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from game import limits
from game.errors import BadInput
from game.formats.files import read_bytes

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "PPM", "ICO", "XPM", "TGA")
_SIDE = limits.PICTURE_PIXELS_A_SIDE
if Image.MAX_IMAGE_PIXELS:
    Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS, _SIDE * _SIDE)


class NoPicture(BadInput):
    """A picture that is missing or damaged. A map can be played without it."""


@dataclass(frozen=True, eq=False)
class Bitmap:
    """A picture that has no file of its own."""

    size: tuple[int, int]
    make: Callable[[], Image.Image]

    @classmethod
    def of(cls, data: bytes) -> "Bitmap":
        return cls(size_of(data), lambda: pixels_of(data))


def size_of(source: Path | bytes | Bitmap) -> tuple[int, int]:
    if isinstance(source, Bitmap):
        return source.size
    with opened(source) as image:
        return image.size


def pixels_of(source: Path | bytes | Bitmap) -> Image.Image:
    """The picture in RGBA."""
    if isinstance(source, Bitmap):
        return source.make()
    with opened(source) as image:
        if image.mode == "I;16":
            return image.point(lambda grey: grey / 257).convert("RGBA")
        image.load()
        return image if image.mode == "RGBA" else image.convert("RGBA")


@contextmanager
def opened(source: Path | bytes) -> Iterator[Image.Image]:
    name = f"the image {source}" if isinstance(source, Path) else "the picture"
    too_large = BadInput(f"{name} is over {_SIDE:,} pixels a side. Scale it down or split it.")
    try:
        file = io.BytesIO(_read(source, name) if isinstance(source, Path) else source)
        with warnings.catch_warnings(action="ignore"), Image.open(file, formats=_FORMATS) as image:
            if max(image.size) > _SIDE:
                raise too_large
            yield image
    except Image.DecompressionBombError:
        raise too_large from None
    except BadInput:
        raise
    except (OSError, ValueError, SyntaxError, EOFError):
        raise NoPicture(
            f"{name} is damaged, or of a kind that cannot be read. Save it again as a PNG."
        ) from None


def _read(path: Path, name: str) -> bytes:
    if not path.is_file():
        raise NoPicture(f"{name} is missing. Put it back, or point Tiled at where it is.")
    try:
        return read_bytes(path)
    except BadInput as error:
        raise NoPicture(f"{name}: {error}") from None
