"""What a pan keeps and patches must look like the same view drawn afresh."""

import random

import pygame
import pytest

import game
from game.ui import pondering
from game.ui.backdrop import Backdrop
from game.ui.ground import DANGER
from tests.positions import load
from tests.ui.bounds import as_long_as
from tests.ui.player import Player


@pytest.fixture
def player():
    dice = random.Random(1)
    rows = ["".join(dice.choices("." * 16 + "~~#to", k=110)) for _ in range(90)]
    rows[7:9] = ["." * 110] * 2
    units = [{"at": "H8"}, *({"side": "red", "at": at} for at in ("C8", "K9", "Q8"))]
    grid, options = "\n".join(rows), {"initiative": "listed"}
    player = Player(game.Match(load(grid=grid, unit=units, options=options, doors=["J8|K8"])))
    player.screen.camera.zoom(9, player.pixel("A1"))
    player.wait(60)
    return player


def ground(player):
    view = player.screen.camera.view
    return pygame.surfarray.array3d(player.surface.subsurface(view.frame)).astype(int)


def pan(player, right, down):
    player.screen.camera.pan(right, down)
    player.hover("More")


def afresh(player):
    player.screen.board._backdrop = Backdrop()
    player.hover("More")
    return ground(player)


def test_a_panned_board_looks_like_one_drawn_afresh(player):
    player.press("g", "v", "d")
    for _ in as_long_as(lambda: player.wait(0)):
        pass
    for step in (-37, -11), (0, -90), (-150, 0), (13, 29), (1, -1), (120, 60):
        pan(player, *step)
    panned = ground(player)
    assert (panned == afresh(player)).all()


def test_art_that_a_quick_pan_outruns_is_filled_in(player, monkeypatch):
    player.paced = True
    monkeypatch.setattr(pondering, "_BUDGET", -1)
    pan(player, -700, -700)
    hurried = ground(player)
    monkeypatch.setattr(pondering, "_BUDGET", 60)
    monkeypatch.setattr(pondering, "_AFTER_DRAWING", 60)
    assert player.wait(0)
    filled = ground(player)
    assert (hurried != filled).any()
    assert (filled == afresh(player)).all()
    assert not player.wait(0)


def test_danger_begins_with_the_nearest_enemy_and_waits_for_the_pointer_to_rest(player):
    player.screen.board.toggle(DANGER)
    for square in ["H9", "I9"] * 5:
        player.hover(square)
    danger = player.screen.board.outlook.danger
    assert [unit.at for unit in danger.unweighed][:2] == [(16, 7), (2, 7)]
    for _ in range(200):
        player.wait(0)
    assert not danger.unweighed
