"""What the picture shows of light, read from the middles of squares on a white floor."""

import pygame
import pytest

from game.engine.scenario import Fog
from game.grid.squares import square
from game.render.shading import Shading
from game.render.view import View
from tests.positions import scenario


def shown(setting, cell, fog=None, floor="white"):
    surface = pygame.Surface((setting.board.width * cell, setting.board.height * cell))
    surface.fill(floor)
    view, shading = View((0, 0, *surface.size), (0, 0), cell), Shading(setting, setting.start, fog)
    shading.shade(surface, view)
    shading.cover(surface, view)
    return lambda name: surface.get_at(view.centre(square(name)))


def row(*names):
    return frozenset(map(square, names))


@pytest.mark.parametrize("cell", [6, 37])
def test_light_fades_from_bright_to_dim_to_dark_and_stops_at_a_wall(cell):
    setting = scenario("E.A.........", A={"light": "torch"}, lighting="dark", walls=["B1|C1"])
    at = shown(setting, cell)
    assert at("F1").r > at("I1").r > at("L1").r >= at("B1").r


@pytest.mark.parametrize("cell", [6, 37])
def test_remembered_ground_is_dimmed_and_unknown_ground_is_black(cell):
    fog = Fog(row("A1", "B1", "C1"), row("D1", "E1", "F1"))
    at = shown(scenario("A.......E"), cell, fog)
    assert at("B1").r > 250 > 150 > at("E1").r > 80 > 20 > at("H1").r


def test_what_is_seen_without_light_is_grey():
    setting = scenario("A.......E", A={"light": "candle"}, lighting="dark")
    at = shown(setting, 37, Fog(frozenset(setting.board.box.squares()), row()), floor="red")
    assert at("B1").g < 10
    assert at("G1").g == pytest.approx(at("G1").r, abs=3)


def test_remembered_ground_does_not_show_an_enemys_torch():
    fog = Fog(row("A1"), row("E1", "F1", "G1"))
    lit, unlit = (scenario("A#.....E", E={"light": one}, lighting="dark") for one in ("torch", []))
    assert shown(lit, 37, fog)("F1") == shown(unlit, 37, fog)("F1")
