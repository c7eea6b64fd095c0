"""Slots, reactions, teleports and clouds."""

import pytest

from game.ai.computer import Computer
from tests.ai.test_abilities import having, turn
from tests.ai.test_faults import gap
from tests.effects.encounters import begin, pausing_systems, wait_for
from tests.positions import play, start

ABILITIES = """
[ability.blink]
cost = "bonus"
uses = "1/day"
steps = [{ teleport = "30 ft" }]

[ability.murk]
uses = "1/day"
target = { range = "120 ft", sphere = "15 ft" }
steps = [{ zone = "murk", obscures = true, until = "1 minute" }]

[ability.dart]
uses = "slot 1"
target = { range = "60 ft" }
steps = [{ damage = "d4", upcast = "4d4" }]

[ability.jab]
uses = "slot 1"
target = { range = "60 ft" }
steps = [{ damage = "9d6", upcast = "d6" }]
"""


@pytest.mark.parametrize(("face", "answer"), [(10, "cast-shield"), (19, "pass")])
def test_it_raises_shield_only_when_that_turns_the_blow(face, answer):
    # The orc has +5 against 12, and Shield adds 5.
    wizard = {"kind": "wizard 3", "ac": 12}
    match = start("AE", rules="srd5", dice=[face], A=wizard, E={"kind": "orc"})
    play(match, "A: end", "E: attack A")
    assert Computer(match).order().action == answer


@pytest.mark.parametrize(("spell", "slot"), [("dart", 2), ("jab", 0)])
def test_it_spends_a_higher_slot_only_for_much_more(spell, slot):
    match = begin("srd5", "A.....E", ABILITIES, A=having(spell, slots=[2, 2]))
    assert [one.order.slot for one in turn(match) if spell in one.order.action] == [slot]


@pytest.mark.parametrize("system", ["hack100", "srd5"])
def test_an_archer_blinks_out_of_a_melee(system):
    archer = having("blink", kind="archer")
    match = begin(system, "......AE/........", ABILITIES, seed=2, A=archer, E={"kind": "orc"})
    play(match, "A: end", "E: attack A")
    assert "use-blink" in [one.order.action for one in turn(match)]
    assert gap(match, "A", "E") > 1


@pausing_systems
def test_it_blinks_over_what_it_cannot_cross(system):
    match = begin(system, "A.oo.E", ABILITIES, A=having("blink", kind="orc"))
    assert "use-blink" in [one.order.action for one in turn(match)]
    assert gap(match, "A", "E") == 1


def test_it_blinds_archers_with_a_cloud_and_wastes_none_on_swordsmen():
    def first_order(kind):
        picture = "A" + "." * 18 + "E/" + "." * 19 + "G"
        match = begin(
            "srd5", picture, ABILITIES, A=having("murk"), E={"kind": kind}, G={"kind": kind}
        )
        return Computer(match).order().action

    assert first_order("archer") == "use-murk"
    assert first_order("thief") != "use-murk"


def test_a_quick_spell_spoils_a_slow_one():
    match = begin("adnd", "A..........E/...........G", A={"kind": "mage"}, E={"kind": "mage"})
    wait_for(match, "A")
    assert str(Computer(match).order()) == "A: cast magic missile E"
