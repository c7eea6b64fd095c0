from xml.etree.ElementTree import parse

import numpy as np
import pytest
from PIL import Image

from game.grid.board import Board
from game.grid.squares import Box
from game.grid.terrain import Terrain
from game.render.autotile import Dressing, dress, neighbours
from game.render.tileset import SHEET, blob_code

TSX = parse(SHEET.with_suffix(".tsx"))
TERRAINS = {
    int(tile.attrib["id"]) + 1: tile.find("properties/property").attrib["value"]
    for tile in TSX.iter("tile")
}


def transitions(text, name):
    """Tiled's own description of the tile of this terrain set that each square is given."""
    wangids = {
        int(tile.attrib["tileid"]) + 1: tile.attrib["wangid"].replace(",", "")
        for tile in TSX.findall(f"wangsets/wangset[@name='{name}']/wangtile")
    }
    return {
        (x, y): wangids[number]
        for layer in dress(Board.from_text(text), outdoors=True).layers
        for (y, x), number in np.ndenumerate(layer.cells)
        if number in wangids
    }


def test_there_are_47_blob_shapes():
    assert len(set(map(blob_code, range(256)))) == 47


def test_neighbours_count_clockwise_from_north():
    middle = np.array([[0, 0, 0], [0, 1, 0], [0, 0, 0]], bool)
    assert neighbours(middle).tolist() == [[8, 16, 32], [4, 0, 64], [2, 1, 128]]


def test_a_road_bends_and_runs_off_the_map():
    assert transitions("...\n==.\n.=.", "Road") == {
        (0, 1): "00100010",
        (1, 1): "00001010",
        (1, 2): "10001000",
    }


def test_a_river_runs_on_under_a_bridge():
    assert transitions(".w.\n===\n.w.", "Deep")[1, 1] == "10001000"


def test_difficult_ground_is_shallows_only_where_it_leads_to_water():
    assert set(transitions("w~~.~", "Shallows")) == {(0, 0), (1, 0), (2, 0)}


@pytest.mark.parametrize("outdoors", [True, False])
def test_the_topmost_tile_names_the_terrain_of_the_board(outdoors):
    board = Board.blank(70, 90)
    board.terrain[:] = np.random.default_rng(1).integers(10, size=(90, 70))
    shown = {}
    for layer in dress(board, outdoors=outdoors).layers:
        for (y, x), number in np.ndenumerate(layer.cells):
            shown[x, y] = TERRAINS.get(number, shown.get((x, y)))
    assert shown == {at: board.terrain_at(at).word for at in board.box.squares()}


def test_the_last_tile_is_the_corner_of_the_sheet():
    x, y, width, height = dress(Board.blank(1, 1), outdoors=True).tiles[-1].rect
    with Image.open(SHEET) as sheet:
        assert (x + width, y + height) == sheet.size


def test_tiles_chosen_a_block_at_a_time_are_those_chosen_at_once():
    board = Board.blank(150, 75)
    board.terrain[:] = np.random.default_rng(2).choice(
        [*range(10), *[Terrain.DIFFICULT] * 9], (75, 150)
    )
    dressing = Dressing(board, outdoors=True)
    whole = sum(layer.cells.astype(int) for layer in dress(board, outdoors=True).layers)
    for box in Box(140, 70, 9, 5), Box(71, 3, 2, 2), Box(-1, -1, 3, 3), board.box.grown(1):
        dressing.cover(box)
        so_far = sum(layer.cells.astype(int) for layer in dressing.art.layers)
        assert np.array_equal(so_far[box.slices(board.box)], whole[box.slices(board.box)])
