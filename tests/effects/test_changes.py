"""Units that change their form, size or side, and units that join, under every system."""

import pytest

import game
from game.ai.computer import Computer
from tests.effects.encounters import act, begin, encounter, every_system, lost, until_round
from tests.positions import unit

CONTENT = """
[kind.brute]
like = "orc"
hp = 37
size = "large"
immune = ["fire"]

[ability.transform]
steps = [{ apply = "brutish", until = "3 rounds" }]

[trait.brutish]
form = { kind = "brute", health = "temporary" }

[ability.singe]
target = { range = "100 ft" }
steps = [{ damage = "5 fire" }]

[ability.swell]
steps = [{ apply = "swollen" }]

[trait.swollen]
grows = 3

[ability.enthral]
target = { range = "100 ft", who = "enemy" }
steps = [{ apply = "thrall", until = "3 rounds" }]

[trait.thrall]
serves = "for now"

[ability.call]
uses = "1/day"
steps = [{ summon = "orc" }]

[ability.divide]
steps = [{ split = "halved" }]

[trait.halved]
stacks = 2

[ability.depart]
steps = [{ leave = true }]
"""
FIELD = "A......E/......../......../.......G"


def start(system, *abilities, picture=FIELD):
    return begin(
        system, picture, CONTENT, A={"abilities": list(abilities)}, E={"abilities": ["singe"]}
    )


@every_system
def test_a_form_has_its_kinds_statistics_until_it_ends(system):
    match = start(system, "transform")
    act(match, "A: use transform")
    assert unit(match, "A").temp_hp == 37
    act(match, "E: use singe A")
    assert (lost(match, "A"), unit(match, "A").temp_hp) == (0, 37)
    until_round(match, 5)
    act(match, "E: use singe A")
    assert (lost(match, "A"), unit(match, "A").temp_hp, unit(match, "A").span) == (5, 0, 1)


@every_system
def test_it_grows_only_where_there_is_room(system):
    spans = []
    for picture in FIELD, "A......E":
        match = start(system, "swell", picture=picture)
        act(match, "A: use swell")
        spans.append(unit(match, "A").span)
    assert spans == [20 * 300 // match.scenario.square, 1]


@every_system
def test_a_thrall_is_played_by_its_master_and_then_goes_back(system):
    match = start(system, "enthral")
    act(match, "A: use enthral E")
    act(match, "E: use singe G")
    assert (unit(match, "E").side, lost(match, "G")) == ("blue", 5)
    until_round(match, 5)
    assert unit(match, "E").side == "red"


@every_system
def test_a_side_with_only_thralls_has_lost(system):
    match = start(system, "enthral", picture="A......E")
    act(match, "A: use enthral E")
    assert match.state.outcome.winner == "blue"


@every_system
def test_what_is_summoned_takes_turns_and_is_saved(system, tmp_path):
    match = start(system, "call")
    act(match, "A: use call")
    assert (unit(match, "Orc 1").side, unit(match, "Orc 1").kind) == ("blue", "orc")
    game.save(match, tmp_path / "game.footwork")
    again = game.resume(tmp_path / "game.footwork")
    computer, deciders = Computer(again), set()
    while again.pending and again.state.round < 5:
        order = computer.order()
        deciders.add(order.unit)
        again.submit(str(order).replace("Orc 1:", "orc 1:"))
    assert "Orc 1" in deciders


def test_nobody_gives_orders_to_one_that_has_not_joined():
    with pytest.raises(game.BadInput, match="unknown unit"):
        start("skirmish", "call").submit("Orc 1: end")


@every_system
def test_halves_share_the_hit_points(system):
    match = start(system, "divide")
    act(match, "A: use divide")
    assert [one.hp for one in match.state.units.values() if one.side == "blue"] == [50, 50]


@every_system
def test_the_last_to_leave_gives_up_the_field(system):
    match = start(system, "depart")
    act(match, "A: use depart")
    assert (match.state.outcome.winner, lost(match, "A")) == ("red", 0)


def test_a_form_of_no_kind_is_refused():
    with pytest.raises(game.BadInput, match="gryphon"):
        encounter("skirmish", FIELD, '[trait.odd]\nform = { kind = "gryphon" }')
