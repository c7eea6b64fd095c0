"""Random legal orders on ground with cliffs, pits, deep water and treasure."""

import random

import pytest

import game
from game.grid.squares import Box, square_name
from tests.positions import load
from tests.rules.test_conformance import order_for, random_order
from tests.sweeps import every

KINDS = "bat", "bat", "thief", "mage", "dwarf", "crocodile", "ogre", "halfling", "fighter"
POSTS = {"A1": "blue", "A4": "blue", "C1": "blue", "H1": "red", "H4": "red"}


def rugged(dice):
    rows, level = [["."] * 9 for _ in range(5)], {}
    for x, y in Box(2, 2, 5, 3).squares():
        rows[y][x] = ground = dice.choice("...^^^www_")
        feet = dice.choice([0, -10, -40] if ground in "w_" else [0, 5, 10, 30])
        level.setdefault(str(feet), []).append(square_name((x, y)))
    units = []
    for at, side in POSTS.items():
        kind = dice.choice(KINDS)
        altitude = dice.choice([0, 10, 40]) if kind == "bat" else 0
        units.append({"side": side, "at": at, "kind": kind, "hp": 30, "altitude": altitude})
    return load(
        rules="adnd",
        grid="\n".join(map("".join, rows)),
        square=dice.choice(["5 ft", "10 ft"]),
        level=level,
        unit=units,
        item=[{"name": "gem", "at": "E1"}, {"name": "chest", "at": "B3"}],
    )


@pytest.mark.parametrize("seed", every(2, range(4)))
def test_offers_are_accepted_and_everybody_is_somewhere_possible(seed):
    dice = random.Random(seed)
    match = game.Match(rugged(dice), seed)
    for _ in range(70):
        if not match.pending:
            break
        for offer in match.pending.offers:
            if not offer.refusal:
                preview = match.preview(order_for(match.pending, offer, dice))
                assert (preview.refusal, preview.short) == (None, None), preview.order
        match.submit(str(random_order(match, dice)))
        for unit in match.state.standing():
            altitude = match.scenario.altitude(unit)
            assert altitude <= 0 or unit.kind == "bat" or unit.has("climbing")
            assert altitude >= 0 or unit.has("underwater")
            assert all(unit.footprint.apart(foe.footprint) for foe in match.state.enemies(unit))
