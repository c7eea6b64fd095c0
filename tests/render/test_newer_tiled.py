"""What Debian's Tiled is too old to judge, or cannot show in a still."""

import base64
import io

import pygame
import pytest
from PIL import Image

import game
from game.render import still
from game.render.scenery import Scenery
from game.render.tiles import frame_at
from game.render.view import View
from game.ui.app import App

RED, BLUE, CLEAR = (200, 0, 100, 255), (100, 50, 200, 255), (0, 0, 0, 0)
FRAMES = '<frame tileid="0" duration="200"/><frame tileid="1" duration="300"/>'


def layer(cells, extra=""):
    return f'<layer width="2" height="1" {extra}><data encoding="csv">{cells}</data></layer>'


@pytest.fixture
def load(tmp_path):
    """Tile 1 is red and 2 blue, each half of one image. 3 is the whole, and 4 flashes."""
    image = Image.new("RGBA", (40, 20), RED)
    image.paste(BLUE, (20, 0, 40, 20))
    image.save(tmp_path / "a.png")

    def load(*parts, tileset=""):
        source, half = '<image source="a.png"/>', 'y="0" width="20" height="20"'
        (tmp_path / "a.tmx").write_text(
            '<map width="2" height="1" tilewidth="20" tileheight="20">'
            f'<tileset firstgid="1" {tileset}><tile id="0" x="0" {half}>{source}</tile>'
            f'<tile id="1" x="20" {half}>{source}</tile><tile id="2">{source}</tile>'
            f'<tile id="3" x="0" {half}>{source}<animation>{FRAMES}</animation></tile>'
            f"</tileset>{''.join(parts)}</map>"
        )
        return game.load(tmp_path / "a.tmx")

    return load


def colours(scenario, *points):
    picture = still.art_alone(Scenery(scenario))
    return [tuple(picture.get_at(it)) for it in points]


def test_a_tile_may_be_part_of_an_image(load):
    assert colours(load(layer("2,1")), (5, 5), (25, 5)) == [BLUE, RED]


def test_tiles_may_be_scaled_to_the_grid(load):
    points = (5, 2), (5, 10), (15, 10), (25, 10)
    stretched = load(layer("3,0"), tileset='tilerendersize="grid"')
    assert colours(stretched, *points) == [RED, RED, BLUE, CLEAR]
    fitted = load(layer("3,0"), tileset='tilerendersize="grid" fillmode="preserve-aspect-fit"')
    assert colours(fitted, *points) == [CLEAR, RED, BLUE, CLEAR]


@pytest.mark.parametrize(
    ("mode", "mixed"),
    [
        ("multiply", (78, 0, 78)),
        ("add", (255, 50, 255)),
        ("screen", (222, 50, 222)),
        ("darken", (100, 0, 100)),
        ("difference", (100, 50, 100)),
        ("overlay", (188, 0, 157)),
    ],
)
def test_blend_modes(load, mode, mixed):
    scenario = load(layer("1,0"), layer("2,2", f'mode="{mode}"'))
    assert colours(scenario, (5, 5), (25, 5)) == [(*mixed, 255), BLUE]


def test_an_object_has_an_opacity_of_its_own(load):
    ghost = '<objectgroup opacity="0.5"><object gid="1" y="20" opacity="0.4"/></objectgroup>'
    assert colours(load(ghost), (5, 5))[0][3] == pytest.approx(0.2 * 255, abs=1)


def test_an_image_may_be_inside_the_map(load):
    file = io.BytesIO()
    Image.new("RGBA", (9, 9), BLUE).save(file, "PNG")
    data = f'<data encoding="base64">{base64.b64encode(file.getvalue()).decode()}</data>'
    scenario = load(f'<imagelayer><image format="png">{data}</image></imagelayer>')
    assert colours(scenario, (5, 5), (15, 5)) == [BLUE, CLEAR]


def test_words_are_written_in_their_box(load):
    text = '<text halign="right" color="#00ff00">Hi</text>'
    scenario = load(f'<objectgroup><object width="40" height="20">{text}</object></objectgroup>')
    picture = still.art_alone(Scenery(scenario))
    assert picture.get_bounding_rect().left > 20
    *ink, alpha = max((picture.get_at((x, 10)) for x in range(40)), key=lambda it: it.a)
    assert (ink, alpha > 200) == ([0, 255, 0], True)


def test_a_missing_image_leaves_the_terrain_at_the_maps_size(load, tmp_path):
    (tmp_path / "a.png").write_text("not a picture")
    scenery = Scenery(load(layer("1,1")))
    assert "a.png is damaged" in scenery.warning
    assert still.art_alone(scenery).get_bounding_rect().size == (40, 20)


def test_frames():
    assert [frame_at((200, 300), it) for it in (0, 199, 200, 499, 500)] == [0, 0, 1, 1, 0]
    assert frame_at((200, 0, 300), 9000) == 1


def test_only_an_animation_in_view_asks_to_be_redrawn(load):
    scenery, surface = Scenery(load(layer("4,1"))), pygame.Surface((40, 20))
    seen = []
    for _ in range(5):
        changed = scenery.advance(0.125)
        scenery.draw(surface, View((0, 0, 40, 20), (0, 0), 20))
        seen.append((changed, tuple(surface.get_at((10, 10)))))
    assert seen == [(False, RED), (True, BLUE), (False, BLUE), (True, RED), (False, RED)]


@pytest.mark.parametrize(("cells", "redraws"), [("1,2", 0), ("4,2", 4)])
def test_the_window_redraws_for_each_frame_and_otherwise_sleeps(load, cells, redraws):
    pygame.display.init()
    app, surface = App(game.Match(load(layer(cells)), 1)), pygame.Surface((1024, 640))
    for _ in range(4):
        app.draw(surface)
        app.update(1)
    app.draw(surface)
    frames = []
    for _ in range(64):
        app.update(1 / 64)
        frames += [pygame.image.tobytes(surface, "RGB")] if app.draw(surface) else []
    assert (len(frames), len(set(frames))) == (redraws, redraws // 2)
