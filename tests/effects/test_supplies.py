"""Temporary hit points, shared pools of uses, and units that start hurt."""

import pytest

import game
from tests.effects.encounters import act, begin, every_system, lost, until_round
from tests.positions import unit

TEXT = """
[ability.ward]
cost = "free"
steps = [{ temp_hp = 5 }]

[ability.scald]
steps = [{ temp_hp = 5 }, { temp_hp = 3 }, { damage = 4, to_self = true }]

[ability.burn]
steps = [{ temp_hp = 5 }, { damage = 7, to_self = true }]

[ability.spark]
uses = "3/day"
pool = "embers"
steps = [{ say = "A spark." }]

[ability.blaze]
uses = "3/day"
pool = "embers"
points = 2
steps = [{ say = "A blaze." }]
"""


@every_system
@pytest.mark.parametrize(("ability", "left", "hurt"), [("scald", 1, 0), ("burn", 0, 2)])
def test_damage_takes_the_larger_lot_of_temporary_hit_points_first(system, ability, left, hurt):
    match = begin(system, "A......E", TEXT, A={"abilities": [ability]})
    act(match, f"A: use {ability}")
    assert (unit(match, "A").temp_hp, lost(match, "A")) == (left, hurt)


@every_system
def test_abilities_share_a_pool(system):
    match = begin(system, "A......E", TEXT, A={"abilities": ["spark", "blaze"]})
    act(match, "A: use blaze")
    until_round(match, 2)
    with pytest.raises(game.Refused, match="no use"):
        act(match, "A: use blaze")
    act(match, "A: use spark")
    assert unit(match, "A").uses_spent == {"embers": 3}


@every_system
def test_a_unit_may_start_hurt(system):
    assert lost(begin(system, "A......E", A={"wounds": 12}), "A") == 12
    with pytest.raises(game.BadInput, match="up to 99"):
        begin(system, "A......E", A={"wounds": 100})
