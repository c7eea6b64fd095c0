import pygame
import pytest

from game.grid.squares import Box
from game.render import theme
from game.render.dice import Die, Tray
from game.render.odds import draw_odds
from game.render.view import View


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_at_rest_shows_as_many_pips_as_its_face(face):
    tray = Tray((Die(6, face),), 60)
    surface = pygame.Surface(tray.box.size)
    tray.draw(surface, tray.box, 1)
    dark = pygame.mask.from_threshold(surface, theme.NIGHT, (12, 12, 12))
    pips = [it for it in dark.get_bounding_rects() if 6 < it.width < 15 and 6 < it.height < 15]
    assert len(pips) == face


def test_an_average_die_never_tumbles_to_a_one_or_a_six():
    assert {Die(6, 3, average=True).tumbled(frame).face for frame in range(30)} <= {2, 3, 4, 5}


def test_likelier_squares_are_paler_and_those_that_need_no_roll_are_green():
    surface = pygame.Surface((240, 60))
    view = View(frame=(0, 0, 240, 60), origin=(0, 0), cell=60)
    draw_odds(surface, view, {(0, 0): 1, (1, 0): 0.9, (2, 0): 0.1}, {(0, 0)}, ())
    corners = (view.rect(Box(x, 0)).move(12, 12).topleft for x in range(4))
    sure, likely, unlikely, never = map(surface.get_at, corners)
    assert likely.b > unlikely.b > never.b == 0
    assert sure.g > sure.b
