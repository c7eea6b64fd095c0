"""What the board and the panel show: turns, odds, colours, art and height."""

from dataclasses import replace

import pygame
from msgspec import structs

import game
from game.engine.orders import Order
from game.engine.scenario import Unplayed
from game.lessons import compare
from game.render import still, theme
from game.render.scenery import Scenery
from game.ui.unplayed import UnplayedDialog
from tests.positions import scenario, start
from tests.ui.player import Player


def alamo():
    return Player(game.Match(game.load("alamo"), 1), (1280, 800))


def colours(player, square, inset=0):
    view = player.screen.camera.view
    box = pygame.Rect(player.pixel(square), (0, 0)).inflate(view.cell - inset, view.cell - inset)
    pixels = pygame.surfarray.array3d(player.surface.subsurface(box))
    return set(map(tuple, pixels.reshape(-1, 3).tolist()))


def test_a_siege_shows_its_last_round_and_every_unit(written):
    player = alamo()
    assert any(line.startswith("Round 1 of 6") for line in written)
    assert set(player.match.state.units) <= {spot.name for spot in player.app.canvas.spots}


def test_a_unit_that_has_ended_its_turn_is_marked_and_says_so():
    player = alamo()
    unit = player.screen.aim.unit
    player.press("SPACE")
    player.hover(unit.at)
    assert f"{unit.name} has had its turn" in player.tip()


def test_odds_are_contours_with_a_number_under_the_pointer(written):
    player = alamo()
    assert len([line for line in written if line.rstrip("%").isdigit() and "%" in line]) <= 5
    assert len([line for line in written if line.lstrip("<>").isdigit()]) < 60
    odds = player.screen.aim.plain_move.odds
    at = next(at for at, chance in odds.items() if 0.2 < chance < 0.45)
    player.hover(at)
    assert f"{odds[at]:.0%}" in written


def test_a_threat_does_not_cross_out_the_chance_on_a_contour():
    field = "/".join([*["." * 16] * 4, "..A........E....", *["." * 16] * 6])
    player = Player(start(field, rules="wargame/alamo", A={"kind": "texian"}))
    tag = theme.mix(theme.livery("blue", ()).colour, theme.NIGHT, 0.35)

    def tag_pixels():
        return (pygame.surfarray.array3d(player.surface) == tag).all(axis=2).sum()

    under_threat = tag_pixels()
    player.press("t")
    assert under_threat == tag_pixels() > 0


def test_the_result_scrolls_to_its_last_unit(written):
    crowd = scenario("A" + "." * 5)
    names = [f"Unit {number}" for number in range(20)]
    units = {name: structs.replace(crowd.start.units["A"], name=name) for name in names}
    sheets = dict.fromkeys(names, crowd.sheets["A"])
    crowd = replace(crowd, start=structs.replace(crowd.start, units=units), sheets=sheets)
    player = Player(game.Match(crowd, 1))
    player.screen.show_result()
    player.wait(0)
    player.press("END")
    assert set(names) <= set(written)


def test_reach_and_threat_wear_their_own_sides_colours():
    player = Player(start(".A..............E."))
    player.press("SPACE")
    blue, red = (theme.livery(side, ()).colour for side in ("blue", "red"))
    assert blue in colours(player, "C1")
    assert red not in colours(player, "C1", 10)
    assert red in colours(player, "K1")
    assert blue not in colours(player, "K1")


def test_a_large_map_opens_with_its_art():
    player = Player(start("/".join(["A" + "." * 79, *["." * 80] * 59])))
    assert len(colours(player, "BA40", -20)) > 20


def test_a_dungeons_picture_shows_nothing_beyond_the_partys_sight():
    warrens = game.load("warrens")
    state = game.Match(warrens, 0).state
    picture = pygame.surfarray.array3d(still.thumbnail(Scenery(warrens), state, (300, 200)))
    assert (picture.max(axis=2) < 20).mean() > 0.3


def test_no_role_playing_system_prices_a_ship_as_a_swimmer():
    ships = game.load("broadsides")
    order = Order(next(iter(ships.start.units)), "move", "F6")
    for system in compare.systems():
        answer = compare.answer(compare.translated(ships, ships.start, system), order, ships)
        assert (answer.preview.distance, answer.preview.allowed) == (None, False)
        assert "nothing like it" in answer.reason[0]


def test_high_ground_is_paler_and_gives_its_height(written):
    flat = Player(start("A.......E"))
    hill = Player(start("A.......E", level={"20": ["E1:I1"]}))
    flat.press("r")
    hill.press("r")
    assert sum(hill.surface.get_at(hill.pixel("F1"))) > sum(flat.surface.get_at(flat.pixel("F1")))
    assert "+20 ft" in written
    assert "+20" in written
    hill.hover("I1")
    assert "E is standing 20 ft up" in hill.tip()


def test_a_prone_unit_on_high_ground_is_not_said_to_stand():
    player = Player(start("A...E", level={"20": ["E1"]}, E={"conditions": ["prone"]}))
    player.hover("E1")
    assert "E is lying 20 ft up" in player.tip()


def test_a_flier_shows_its_height(written):
    player = Player(start("A...E", E={"kind": "bat", "altitude": "30 ft"}))
    player.hover("E1")
    assert "↑30" in written
    assert "E is 30 ft off the ground" in player.tip()


def test_a_height_is_shown_whole_at_the_edge_of_the_board():
    def width_of_badge(picture):
        player = Player(start(picture, E={"kind": "bat", "altitude": "30 ft"}))
        pixels = pygame.surfarray.array3d(player.surface)
        return (pixels == (16, 104, 150)).all(axis=2).any(axis=1).sum()

    assert width_of_badge("E" + "." * 18 + "A") == width_of_badge(".E" + "." * 17 + "A") > 0


def test_a_height_does_not_hide_what_is_left_of_a_units_health():
    def red_pixels(**ground):
        field = scenario("A" + "." * 16 + "E.", **ground)
        units = field.start.units | {"E": structs.replace(field.start.units["E"], hp=2, max_hp=8)}
        start = structs.replace(field.start, units=units)
        player = Player(game.Match(replace(field, start=start), 1))
        return (pygame.surfarray.array3d(player.surface) == theme.RISK).all(axis=2).sum()

    assert red_pixels(level={"20": ["R1:S1"]}) == red_pixels() > 0


def test_a_climber_on_a_face_is_not_taken_for_a_diver(written):
    cliff = scenario("A...^E", level={"60": ["E1:F1"]})
    climber = structs.replace(cliff.start.units["E"], at=(4, 0), elevation=15)
    units = cliff.start.units | {"E": climber}
    player = Player(game.Match(replace(cliff, start=structs.replace(cliff.start, units=units)), 1))
    player.hover("E1")
    assert "+15" in written
    assert "E is 15 ft up, 45 ft below the top" in player.tip()


def test_a_hill_hides_what_is_behind_it_from_the_sight_overlay():
    player = Player(start("A.....", level={"60": ["C1"]}))
    player.press("v")
    player.hover("E1")
    assert "Out of sight" in player.tip()


def test_what_is_not_played_is_shown_as_a_game_opens_and_again_on_asking(written):
    left_out = (Unplayed("E", "burrow", "these rules have no digging"),)
    player = Player(game.Match(replace(scenario("A...E"), unplayed=left_out), 1))
    assert {"E: burrow", "These rules have no digging"} <= set(written)
    player.press("ESCAPE")
    assert player.app.dialog is None
    player.click("More")
    player.click("Not played")
    assert isinstance(player.app.dialog, UnplayedDialog)
