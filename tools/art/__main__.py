"""Redraw the bundled art: the tileset, the token glyphs, the buttons' icons and the maps."""

from argparse import ArgumentParser

from game import bundled
from game.formats.tiled.elements import as_bytes
from game.render import bands
from game.render.tileset import SHEET, TILE_PIXELS
from game.render.tmx import describe_map
from tools.art.arms import ARMS
from tools.art.campaigns import CAMPAIGNS
from tools.art.creatures import CREATURES
from tools.art.encounters import ENCOUNTERS
from tools.art.fifth_edition import CHAPEL
from tools.art.glyphs import GLYPHS, paint_glyph
from tools.art.guide import LANE
from tools.art.hack100 import COURIER
from tools.art.icons import ICONS
from tools.art.maps import MAPS
from tools.art.sheet import TSX, describe_sheet, paint_sheet
from tools.art.wargames import WARGAMES


def tiles() -> None:
    SHEET.parent.mkdir(parents=True, exist_ok=True)
    SHEET.write_bytes(bands.write(paint_sheet(), TILE_PIXELS))
    TSX.write_bytes(as_bytes(describe_sheet()))


def glyphs() -> None:
    folder = bundled.ASSETS / "glyphs"
    folder.mkdir(parents=True, exist_ok=True)
    for glyph in *GLYPHS, *ARMS, *CREATURES:
        paint_glyph(glyph).save(folder / f"{glyph.__name__}.png", optimize=True)


def icons() -> None:
    folder = bundled.ASSETS / "icons"
    folder.mkdir(parents=True, exist_ok=True)
    for icon in ICONS:
        paint_glyph(icon).reduce(2).save(folder / f"{icon.__name__}.png", optimize=True)


def maps() -> None:
    bundled.MAPS.mkdir(exist_ok=True)
    tileset = f"../{TSX.relative_to(bundled.ROOT).as_posix()}"
    for layout in *MAPS, *WARGAMES, COURIER, CHAPEL, *ENCOUNTERS:
        (bundled.MAPS / f"{layout.name}.tmx").write_bytes(as_bytes(describe_map(layout, tileset)))
    # It is no scenario of its own, so it is kept apart from those.
    from_guide = f"../{TSX.relative_to(bundled.ASSETS).as_posix()}"
    lane = bundled.ASSETS / "guide" / f"{LANE.name}.tmx"
    lane.write_bytes(as_bytes(describe_map(LANE, from_guide)))


def campaigns() -> None:
    tileset = f"../../../{TSX.relative_to(bundled.ROOT).as_posix()}"
    for name, layouts in CAMPAIGNS.items():
        (folder := bundled.CAMPAIGNS / name).mkdir(parents=True, exist_ok=True)
        for layout in layouts:
            (folder / f"{layout.name}.tmx").write_bytes(as_bytes(describe_map(layout, tileset)))


def main() -> None:
    parts = {part.__name__: part for part in (tiles, glyphs, icons, maps, campaigns)}
    parser = ArgumentParser(prog="python -m tools.art", description=__doc__)
    parser.add_argument("--only", choices=parts, action="append")
    for name in parser.parse_args().only or parts:
        parts[name]()


if __name__ == "__main__":
    main()
