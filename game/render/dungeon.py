"""Draws a dungeon that came as a bare plan, in our tileset."""

from game.formats.tiled.art import Art, Plan, Sprite, Tile, TileLayer
from game.render import autotile, tileset
from game.render.tileset import NUMBERS, TILE_PIXELS, Cells

_PILLAR_PIXELS = TILE_PIXELS * 5 // 8


def layers(plan: Plan) -> dict[str, Cells]:
    """Tile numbers by layer name, bottom first. The tiles' own terrain is the plan's."""
    floor, dry = plan.floor, plan.floor & ~plan.pools & ~plan.stairs
    coats = [
        ("dungeon", floor | ~floor),
        *autotile.weathering(floor | ~floor),
        *autotile.litter(dry, outdoors=False),
        ("pool", plan.pools),
        ("stairs", plan.stairs),
        ("shadow", floor),
        ("rock", ~floor),
    ]
    return {layer.name.capitalize(): cells for layer, cells in autotile.lay(coats).items()}


def pillars(plan: Plan) -> list[tuple[int, Sprite]]:
    """Each with its tile's number. They stand where squares meet."""
    number, size = int(NUMBERS["pillar"].flat[0]), _PILLAR_PIXELS
    corners = ((x * TILE_PIXELS - size / 2, y * TILE_PIXELS + size / 2) for x, y in plan.pillars)
    return [(number, Sprite(_tile(number), x, y, (size, size), anchor=(0, 1))) for x, y in corners]


def furnish(plan: Plan) -> Art:
    rows, columns = plan.floor.shape
    tiles = [None, *map(_tile, range(1, tileset.ROWS * tileset.COLUMNS + 1))]
    drawn: list[TileLayer | Sprite] = [*map(TileLayer, layers(plan).values())]
    drawn += [sprite for _, sprite in pillars(plan)]
    return Art(columns, rows, (TILE_PIXELS, TILE_PIXELS), tiles, drawn)


def _tile(number: int) -> Tile:
    return Tile(tileset.SHEET, tileset.tile_rect(number))
