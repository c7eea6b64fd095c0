import io

import numpy as np
from PIL import Image

from game.render import bands
from game.render.tileset import SHEET


def test_any_part_of_a_banded_picture_is_as_pillow_reads_it():
    picture = Image.fromarray(np.random.default_rng(1).integers(0, 256, (12, 5, 4), np.uint8))
    data = bands.write(picture, 4)
    assert Image.open(io.BytesIO(data)).tobytes() == picture.tobytes()
    for box in (0, 0, 5, 12), (1, 4, 3, 8), (2, 3, 7, 14):
        assert bands.read(data).crop(box).tobytes() == picture.crop(box).tobytes()


def test_a_picture_that_is_damaged_or_saved_again_is_left_to_pillow():
    picture, file = Image.new("RGBA", (4, 8), "red"), io.BytesIO()
    data = bands.write(picture, 4)
    Image.open(io.BytesIO(data)).save(file, "png")
    for other in file.getvalue(), data[:-30], data[:70] + b"?" + data[71:], b"":
        assert bands.read(other) is None


def test_our_tileset_is_banded():
    assert bands.read(SHEET.read_bytes())
