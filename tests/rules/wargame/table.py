"""Positions on a wargames table, and odds found the slow way: by listing every roll."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from game.grid.squares import square_name
from tests import positions

AVD, D6, D10 = (2, 3, 3, 4, 4, 5), range(1, 7), range(1, 11)
LANE = "A" + "." * 25


def start(preset, picture, kind="human", dice=(), **settings):
    """`kind` is the mover's."""
    settings["A"] = {"kind": kind, **settings.get("A", {})}
    return positions.start(picture, dice, rules=f"wargame/{preset}", **settings)


def after(preset, picture, kind, dice, *orders, **settings):
    match = start(preset, picture, kind, dice, **settings)
    positions.play(match, *orders)
    return match


def ends(preset, picture, kind, dice, *orders, **settings):
    """Where the orders leave the mover. It must have rolled just the dice given."""
    match = after(preset, picture, kind, dice, *orders, **settings)
    assert faces(match) == sorted(dice)
    return positions.where(match, "A")


def faces(match):
    return sorted(face for event in match.events for roll in event.rolls for face in roll.faces)


def card(preset, picture, kind, **settings):
    scenario = start(preset, picture, kind, **settings).scenario
    return {it.key: it.value for it in scenario.rules.speeds(scenario.start.units["A"])}


def choices(preset, picture, kind, **settings):
    return [it["dice"] for it in card(preset, picture, kind, **settings)["choices"]]


def overlay(match, action="move"):
    return {square_name(at): it for at, it in positions.offer(match, action).odds.items()}


def share(dice, holds):
    rolls = list(product(*dice))
    return pytest.approx(float(Fraction(sum(map(bool, map(holds, rolls))), len(rolls))), abs=1e-12)


def spread(dice, inches=sum):
    counts = Counter(map(inches, product(*dice)))
    return pytest.approx({f"{it:g}": n / counts.total() for it, n in counts.items()}, abs=1e-12)
