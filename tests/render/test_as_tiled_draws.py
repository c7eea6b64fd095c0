"""`render --plain` against Tiled's own rasterizer."""

import random

import numpy as np
import pytest
from PIL import Image

import game
from game.render import still
from game.render.scenery import Scenery
from tests.render.oracle import agreement, as_tiled_draws, needs_tiled, pixels, tiled
from tests.sweeps import every

H, V, D = 1 << 31, 1 << 30, 1 << 29
ENOUGH = 0.998
ALIGNMENTS = "topleft top topright left center right bottomleft bottom bottomright".split()  # noqa: SIM905


def drawn(path):
    scenery = Scenery(game.load(path))
    assert scenery.warning is None
    return pixels(still.art_alone(scenery))


def noise(path, size, alpha=(255,), seed=0):
    dice = np.random.default_rng(seed)
    shades = dice.integers(0, 256, (size[1], size[0], 4), np.uint8)
    shades[..., 3] = dice.choice(alpha, shades.shape[:2])
    shades[::3, ::3, :3] = 255, 0, 255
    Image.fromarray(shades).save(path)


def layer(gids, extra=""):
    cells = ",".join(map(str, (list(gids) * 48)[:48]))
    return (
        f'<layer name="a" width="8" height="6" {extra}><data encoding="csv">{cells}</data></layer>'
    )


def things(*objects, extra=""):
    return f"<objectgroup {extra}>{''.join(f'<object {it}/>' for it in objects)}</objectgroup>"


def picture(extra="", image=""):
    return f'<imagelayer {extra}><image source="glass.png" {image}/></imagelayer>'


@pytest.fixture
def write(tmp_path):
    """Tiles from 1 are plain, from 101 half clear, from 201 tall, from 301 a collection."""
    noise(tmp_path / "sheet.png", (75, 57))
    noise(tmp_path / "glass.png", (32, 32), (0, 140, 200, 255), 1)
    noise(tmp_path / "tall.png", (48, 40), (0, 255, 255), 2)
    (tmp_path / "loose.tsx").write_text(
        '<tileset name="l" tilewidth="48" tileheight="40" columns="0">'
        '<tile id="0"><image source="tall.png"/></tile>'
        '<tile id="7"><image source="glass.png"/></tile></tileset>'
    )
    (tmp_path / "crate.tx").write_text(
        '<template><tileset firstgid="1" source="loose.tsx"/>'
        '<object gid="8" width="32" height="32" rotation="90"/></template>'
    )

    def write(*parts, head="", tall="", key=""):
        square = 'tilewidth="16" tileheight="16"'
        (tmp_path / "map.tmx").write_text(
            f'<map orientation="orthogonal" width="8" height="6" {square} {head}>'
            f'<tileset firstgid="1" name="s" {square} margin="3" spacing="2">'
            f'<image source="sheet.png" {key}/><tile id="11"><animation>'
            '<frame tileid="2" duration="100"/><frame tileid="5" duration="300"/>'
            "</animation></tile></tileset>"
            f'<tileset firstgid="101" name="g" {square}><image source="glass.png"/></tileset>'
            f'<tileset firstgid="201" name="t" tilewidth="24" tileheight="40" {tall}>'
            '<tileoffset x="-5" y="3"/><image source="tall.png"/></tileset>'
            f'<tileset firstgid="301" source="loose.tsx"/>{"".join(parts)}</map>'
        )
        return tmp_path / "map.tmx"

    return write


FLOOR, GLASS = layer(range(1, 12)), (101, 102, 0, 103, 104)
FAINT = layer([0, 4], 'opacity="0.5"')
FLIPS = [h | v | d for h in (0, H) for v in (0, V) for d in (0, D)]
FEATURES = {
    "flips": ([layer([3 | it for it in FLIPS])], {}),
    "flipped tall tiles": ([layer([n for it in FLIPS for n in (201 | it, 0, 0)])], {}),
    "a collection": ([layer([301, 0, 0, 308 | H, 0, 0, 301 | D])], {}),
    "a colour key": ([layer([2, 3])], {"key": 'trans="ff00ff"'}),
    "a background": ([layer([2, 0])], {"head": 'backgroundcolor="#336699"'}),
    "an animation's first frame": ([layer([12, 12 | H, 1])], {}),
    "glass on glass": ([layer(GLASS), layer(GLASS[::-1])], {}),
    "opacity": ([FLOOR, layer(GLASS, 'opacity="0.6"'), layer([0, 5], 'opacity="0.3"')], {}),
    "tint": ([FLOOR, layer(GLASS, 'tintcolor="#c040a0ff"')], {}),
    "a faint layer on nothing": ([layer([3], 'opacity="0.25"')], {}),
    "colours by name": ([layer([2], 'tintcolor="red"'), layer([0, 3], 'tintcolor="#f80"')], {}),
    "another game's item": ([things('gid="301" y="50" type="item" name="Blue potion"')], {}),
    "a lost tileset that is not used": (['<tileset firstgid="401" source="x.tsx"/>', FLOOR], {}),
    "offsets": ([FLOOR, layer([0, 2], 'offsetx="-5" offsety="7"')], {}),
    "fractional offsets": ([FLOOR, layer([0, 2], 'offsetx="2.7" offsety="3.25"')], {}),
    "groups": (
        [
            FLOOR,
            '<group offsetx="4" opacity="0.8" tintcolor="#ffc080">'
            f'<group offsety="3" tintcolor="#80ffff">{FAINT}</group>'
            f'<group visible="0">{FLOOR}</group></group>',
        ],
        {},
    ),
    "layers in their order": ([picture(), things('gid="301" x="9" y="50"'), layer(GLASS)], {}),
    "image layers": ([FLOOR, picture('offsetx="9"'), picture('visible="0"'), "<imagelayer/>"], {}),
    "repeats": ([FLOOR, picture('repeatx="1" offsetx="9"'), picture('repeaty="1"')], {}),
    "a template": ([things('template="crate.tx" x="30" y="20"')], {}),
    "objects from the top down": ([things('gid="301" x="9" y="70"', 'gid="301" y="50"')], {}),
    "objects by index": (
        [things('gid="301" x="9" y="70"', 'gid="301" y="50"', extra='draworder="index"')],
        {},
    ),
    "scaled objects": ([things(f'gid="{201 | H}" x="10" y="90" width="72" height="80"')], {}),
    "a turned object": ([things('gid="301" x="30" y="50" rotation="33"')], {}),
    **{
        f"drawn {order}": ([layer([201, 202])], {"head": f'renderorder="{order}"'})
        for order in ("right-up", "left-down", "left-up")
    },
    **{
        f"aligned {word}": (
            [things('gid="202" x="60" y="45" rotation="270"')],
            {"tall": f'objectalignment="{word}"'},
        )
        for word in ALIGNMENTS[::2]
    },
}


@needs_tiled
@pytest.mark.parametrize("feature", FEATURES)
def test_each_feature(feature, write, tmp_path):
    parts, settings = FEATURES[feature]
    path = write(*parts, **settings)
    ours = drawn(path)
    assert ours.any()
    assert agreement(ours, as_tiled_draws(path, tmp_path)) >= ENOUGH


def jumble(dice):
    def look():
        choices = 'opacity="0.7"', 'tintcolor="#80c0ff"', f'offsetx="{dice.randint(-20, 20)}"'
        return " ".join(it for it in choices if dice.random() < 0.3)

    def gid(flips):
        return dice.choice((1, 5, 9, 101, 104, 201, 202, 301, 308)) | dice.choice(flips)

    def thing():
        x, y, turn = dice.uniform(0, 128), dice.uniform(0, 96), dice.choice((0, 0, 90, 180, 17.5))
        size = dice.choice(("", f'width="{dice.uniform(9, 70)}" height="{dice.uniform(9, 70)}"'))
        return f'gid="{gid((0, H, V))}" x="{x}" y="{y}" rotation="{turn}" {size}'

    tiles = layer([gid(FLIPS) * (dice.random() < 0.3) for _ in range(48)], look())
    parts = [tiles, things(thing(), thing(), extra=look()), picture(look())]
    return [FLOOR, f"<group {look()}>", *dice.sample(parts, 3), "</group>"]


@needs_tiled
@pytest.mark.parametrize("seed", range(6))
def test_features_at_random_in_xml_and_in_json(seed, write, tmp_path):
    path = write(*jumble(random.Random(seed)))
    assert agreement(drawn(path), as_tiled_draws(path, tmp_path)) >= ENOUGH
    tiled("tiled", "--export-map", "json", path, tmp_path / "map.tmj", folder=tmp_path)
    assert agreement(drawn(tmp_path / "map.tmj"), drawn(path)) >= ENOUGH


OUTSIDE_MAPS = 28


@needs_tiled
@pytest.mark.parametrize("number", every(2, range(OUTSIDE_MAPS)))
def test_the_outside_maps(number, outside_data, tmp_path):
    folder = outside_data / "tiled"
    paths = [*folder.rglob("*.tm[xj]"), *folder.rglob("map_*.json")]
    paths = sorted(it for it in paths if it.parent.name != "unsupported")
    assert len(paths) == OUTSIDE_MAPS
    ours = drawn(path := paths[number])
    # Before 1.9, Tiled does not know of tiles that are part of an image.
    if path.name != "forest.tmx":
        assert agreement(ours, as_tiled_draws(path, tmp_path)) >= ENOUGH, path
