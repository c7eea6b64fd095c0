"""A supersampled surface to paint shapes on, measured in squares and lit from the north-west."""

from random import Random

import numpy as np
from PIL import Image, ImageColor

from game.render.tileset import TILE_PIXELS
from tools.art.shapes import Field, Plane, Point, polar, ramp

SUPERSAMPLE = 2
PIXELS = TILE_PIXELS * SUPERSAMPLE
INK = "#1d1a21"
SUN = "#fff6dc"


def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def tone(colour: str, by: float) -> str:
    """Lighter and warmer, or darker and cooler."""
    return mix(colour, SUN if by > 0 else INK, abs(by))


class Canvas(Plane):
    def __init__(self, name: str, index: int = 0, width: int = 1, height: int = 1) -> None:
        y, x = (np.indices((height * PIXELS, width * PIXELS), np.float32) + 0.5) / PIXELS
        super().__init__(x, y)
        self.name, self.index, self.width, self.height = name, index, width, height
        self.grain = name
        """Canvases with the same grain have the same noise."""
        self.random = Random(f"{name} {index}")
        self._premultiplied = np.zeros((4, *x.shape), np.float32)

    def between(self, low: float, high: float) -> float:
        return self.random.uniform(low, high)

    def spots(self, count: int, reach: float, apart: float = 0) -> list[Point]:
        """Up to `count` places around the middle of the square, back ones first."""
        found: list[Point] = []
        for _ in range(count * 20):
            x, y = (0.5 + self.between(-reach, reach) for _ in "xy")
            if all((x - a) ** 2 + (y - b) ** 2 >= apart**2 for a, b in found):
                found.append((x, y))
        return sorted(found[:count], key=lambda spot: spot[1])

    def lump(self, x: float, y: float, radius: float, sides: int = 7) -> list[Point]:
        """The corners of a rough polygon."""
        start = self.between(0, 360)
        turns = (start + (side + self.between(-0.25, 0.25)) * 360 / sides for side in range(sides))
        return [polar(x, y, radius * self.between(0.82, 1.08), turn) for turn in turns]

    def noise(self, size: float, seed: str = "", stretch: float = 1) -> Field:
        """Blotches of about this size and unit spread. They wrap, and a family shares them."""
        random = Random(f"{self.grain} {size} {seed}")
        white = np.frombuffer(random.randbytes(self.x.size), np.uint8).reshape(self.x.shape)
        down = np.fft.fftfreq(self.height * PIXELS, 1 / PIXELS)[:, None]
        across = np.fft.rfftfreq(self.width * PIXELS, 1 / PIXELS) * stretch
        spectrum = np.fft.rfft2(white - white.mean()) * np.exp(-(across**2 + down**2) * size**2)
        field: Field = np.fft.irfft2(spectrum, white.shape)
        return np.asarray(field / field.std(), np.float32)

    def own_noise(self, size: float, stretch: float = 1) -> Field:
        """Noise that is this tile's own in the middle, and its family's at the border."""
        own = ramp(self.margin(), 0, 0.25)
        shared = self.noise(size, "", stretch) * (1 - own) * 0.6
        return shared + self.noise(size, str(self.index), stretch) * own

    def margin(self) -> Field:
        return -self.box(self.width / 2, self.height / 2, self.width / 2, self.height / 2)

    def paint(self, cover: Field, colour: str) -> None:
        rows, columns = np.flatnonzero(cover.any(1)), np.flatnonzero(cover.any(0))
        if rows.size:
            window = slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)
            rgba = np.array(ImageColor.getcolor(colour, "RGBA"), np.float32)[:, None, None]
            part = self._premultiplied[:, *window]
            part += (rgba - part) * np.clip(cover[window], 0, 1)

    def fill(self, shape: Field, colour: str, alpha: float = 1, soft: float = 0) -> None:
        self.paint(inside(shape, soft) * alpha, colour)

    def shade(self, shape: Field, amount: Field) -> None:
        """Lighten the shape where the amount is positive, and darken it elsewhere."""
        amount = amount * inside(shape)
        self.paint(np.maximum(amount, 0), SUN)
        self.paint(np.maximum(-amount, 0), INK)

    def shadow(self, shape: Field, lift: float, alpha: float = 0.38) -> None:
        down, across = round(lift * PIXELS), round(lift * PIXELS * 0.7)
        moved = np.pad(shape, ((down, 0), (across, 0)), mode="edge")
        self.fill(moved[: shape.shape[0], : shape.shape[1]], INK, alpha, lift * 0.7 + 0.008)

    def bevel(self, shape: Field, width: float, strength: float = 0.25) -> None:
        down, across = np.gradient(shape)
        facing = np.clip(-(across * 0.6 + down * 0.8) * PIXELS, -1, 1)
        self.shade(shape, facing * ramp(shape, -width, -width * 0.4) * strength)

    def solid(self, shape: Field, colour: str, lift: float = 0, bevel: float = 0.025) -> None:
        """A thing with a shadow, an outline and a lit edge."""
        if lift:
            self.shadow(shape, lift)
        self.fill(shape - 0.011, tone(colour, -0.62), 0.85)
        self.fill(shape, colour)
        self.bevel(shape, bevel)

    def fade_border(self) -> None:
        """Keep a prop's shadow from ending in a straight line at the edge of its square."""
        self._premultiplied *= ramp(self.margin(), 0, 0.03)

    def image(self) -> Image.Image:
        rows, columns = (side // SUPERSAMPLE for side in self.x.shape)
        blocks = self._premultiplied.reshape(4, rows, SUPERSAMPLE, columns, SUPERSAMPLE)
        rgba = blocks.mean((2, 4))
        rgba[:3] *= 255 / np.maximum(rgba[3], 1e-3)
        # Steps of four cannot be seen, and they make the file far smaller.
        rgba = np.clip(np.round(rgba / 4) * 4, 0, 255)
        rgba[:3] *= rgba[3] > 0
        return Image.fromarray(rgba.transpose(1, 2, 0).astype(np.uint8))


def inside(shape: Field, soft: float = 0) -> Field:
    blur = max(soft, 0.7 / PIXELS)
    return ramp(shape, blur, -blur)


def dabs(noise: Field, level: float = 0.6) -> Field:
    """Noise flattened to -1, 0 and 1, like dabs of a brush."""
    return ramp(noise, level - 0.12, level + 0.12) - ramp(-noise, level - 0.12, level + 0.12)
