import random
from functools import partial

import pytest

from game.ai.computer import Computer
from game.engine.orders import Order
from game.errors import BadInput
from game.grid.squares import square
from tests import positions
from tests.positions import offer, play, refusal, told, unit, where
from tests.sweeps import every

start = partial(positions.start, rules="srd5")

# A plain human is +2 against AC 10, so an 8 hits.
PLAIN = 13 / 20
BOW, POLEARM, STOUT = {"weapon": "short bow"}, {"weapon": "polearm"}, {"hp": 99}
WIZARD = {"kind": "wizard 5"}


def aloft(feet, **keys):
    return {"fly": 60, "altitude": feet, **STOUT, **keys}


def burnt(match, order):
    return {event.target for event in told(play(match, order), "attacked")}


@pytest.mark.parametrize(("feet", "reached"), [(10, True), (15, False), (60, False), (-60, False)])
def test_a_polearm_reaches_and_threatens_10_ft_up(feet, reached):
    match = start("A.E.", A=POLEARM, level={str(feet): ["B1:D1"]})
    assert match.preview("A: attack E").allowed == reached
    play(match, "A: end")
    assert match.preview("E: move D1").free_attacks == reached


@pytest.mark.parametrize(("feet", "chance"), [(80, PLAIN), (85, PLAIN**2), (400, None)])
def test_height_counts_in_range(feet, chance):
    shot = start("A.E.", A=BOW, level={str(feet): ["C1:D1"]}).preview("A: attack E")
    assert shot.chance == pytest.approx(chance)


def test_a_hill_hides_one_archer_from_another():
    assert refusal(start("A...E", A=BOW, level={"60": ["C1"]}), "A: attack E") == "cover"


@pytest.mark.parametrize(
    ("picture", "keys", "near", "far"),
    [
        ("GA..E", {"A": BOW}, PLAIN**2, PLAIN),
        ("A.GE", {"A": BOW}, PLAIN - 2 / 20, PLAIN),
        ("AEF", {"options": {"flanking": True}}, 1 - (1 - PLAIN) ** 2, PLAIN),
        ("AEF", {"A": {"abilities": ["pack tactics"]}}, 1 - (1 - PLAIN) ** 2, PLAIN),
    ],
)
def test_a_bystander_far_overhead_neither_helps_nor_hinders(picture, keys, near, far):
    other = "G" if "G" in picture else "F"
    matches = (start(picture, **keys, **{other: aloft(feet)}) for feet in (0, 20))
    assert [it.preview("A: attack E").chance for it in matches] == pytest.approx([near, far])


def test_an_ally_far_overhead_gives_no_sneak_attack():
    match = start("AEF", dice=[10, 1], A={"kind": "rogue 5"}, E=STOUT, F=aloft(20))
    assert told(play(match, "A: attack E"), "attacked")[0].damage == 1 + 4


def test_a_prone_target_far_below_is_harder_to_shoot():
    match = start("AE", A=aloft(30, **BOW), E={"conditions": ["prone"]})
    assert match.preview("A: attack E").chance == pytest.approx(PLAIN**2)


@pytest.mark.parametrize("order", ["attack", "grapple", "shove", "trip"])
def test_nobody_touches_a_flier_10_ft_up(order):
    assert start("AE.", E=aloft(5)).preview(f"A: {order} E").allowed
    assert refusal(start("AE.", E=aloft(10)), f"A: {order} E") == "height"


def test_a_large_creature_is_10_ft_tall():
    assert start("A.E/...", A={"size": "large"}, E=aloft(10)).preview("A: attack E").allowed


@pytest.mark.parametrize("spell", ["burning hands", "lightning bolt"])
def test_a_cone_or_a_line_misses_the_top_of_a_cliff(spell):
    match = start("AGE.", A=WIZARD, G=STOUT, level={"110": ["C1:D1"]})
    assert (2, 0) not in match.preview(f"A: cast {spell} E").area
    assert burnt(match, f"A: cast {spell} E") == {"G"}


@pytest.mark.parametrize(("feet", "caught"), [(15, {"E", "G"}), (20, {"G"})])
def test_a_fireball_on_the_ground_is_20_ft_high(feet, caught):
    match = start("A........EG", A=WIZARD, E=aloft(feet), G=STOUT)
    assert burnt(match, "A: cast fireball G") == caught


@pytest.mark.parametrize("spell", ["fireball", "lightning bolt"])
def test_a_spell_aimed_at_a_flier_spares_those_below(spell):
    match = start("A.......GE", A=WIZARD, E=aloft(50), G=STOUT)
    assert burnt(match, f"A: cast {spell} J1") == {"E"}


def test_a_sphere_cannot_be_aimed_at_a_flier_out_of_range():
    match = start("A.E", A=WIZARD, E=aloft(65))
    assert offer(match, "cast-shatter").targets == ("A1", "B1")
    assert refusal(match, "A: cast shatter E") == "spell.area"


def test_only_a_flier_starts_at_an_altitude():
    assert unit(start("A", A=aloft("6 m"), level={"10": ["A1"]}), "A").elevation == 30
    with pytest.raises(BadInput, match="only a flier"):
        start("A", A={"altitude": 20})


def test_a_flier_pays_to_rise_passes_over_an_enemy_and_lands():
    match = start("A.E......", A={"fly": 50})
    assert not match.preview("A: fly E1").allowed
    play(match, "A: rise 10 ft")
    assert not match.preview("A: fly E1").provokes
    play(match, "A: move E1", "A: descend")
    assert (where(match, "A"), unit(match, "A").elevation, unit(match, "A").moved) == (
        "E1",
        None,
        8,
    )
    assert refusal(match, "A: rise 15 ft") == "flight"


def test_a_walker_passes_under_a_flier():
    assert start("AE.", E=aloft(10)).preview("A: move C1").cost == 2


@pytest.mark.parametrize(
    ("keys", "feet", "provokes"), [({}, 5, 0), ({}, 10, 1), ({"abilities": ["flyby"]}, 10, 0)]
)
def test_rising_out_of_reach_provokes(keys, feet, provokes):
    match = start("AE", A={"fly": 30, **keys})
    assert match.preview(f"A: rise {feet} ft").free_attacks == provokes


def test_a_flier_that_is_seized_as_it_rises_comes_down():
    match = start("AE", dice=[1], A={"fly": 30})
    play(match, "A: rise 30 ft")
    assert unit(match, "A").elevation == 5
    play(match, "E: grapple")
    assert (unit(match, "A").elevation, unit(match, "A").conditions) == (None, ("grappled",))


@pytest.mark.parametrize("answer", ["trip", "grapple"])
def test_a_flier_that_is_prone_or_held_falls(answer):
    match = start("AE", dice=[1, 2, 3, 4], A=aloft(30), E=aloft(30))
    play(match, f"A: {answer} E")
    fallen = unit(match, "E")
    assert (fallen.elevation, fallen.hp, fallen.conditions) == (None, 90, ("prone",))


def test_one_that_hovers_does_not_fall():
    match = start("AE", dice=[1], A=aloft(30), E=aloft(30, abilities=["hover"]))
    play(match, "A: trip E")
    assert unit(match, "E").elevation == 30


def test_a_flier_that_is_shot_down_falls():
    match = start("A.EG", dice=[15, 6], A=BOW, E={"kind": "bat", "altitude": 40})
    play(match, "A: attack E")
    assert (unit(match, "E").elevation, unit(match, "E").standing) == (None, False)


@pytest.mark.parametrize(("face", "damage"), [(14, 10), (15, 5)])
def test_a_dive_into_water_halves_a_fall(face, damage):
    match = start("AEw", dice=[1, 4, 6, face], level={"20": ["A1:B1"]}, E=STOUT)
    play(match, "A: shove E")
    assert unit(match, "E").hp == 99 - damage


@pytest.mark.parametrize(
    ("picture", "high", "at"), [("AE.../.....", "A1:C2", "D1"), ("..E.A/.....", "C1:E2", "A1")]
)
def test_a_big_unit_is_shoved_off_a_brink_either_way(picture, high, at):
    match = start(picture, dice=[1, 3, 4], level={"20": [high]}, E={"size": "large", **STOUT})
    play(match, "A: shove E")
    assert (where(match, "E"), unit(match, "E").hp) == (at, 92)


def test_a_flier_that_is_shoved_off_a_brink_takes_wing():
    match = start("AE.", dice=[1], level={"20": ["A1:B1"]}, E={"fly": 30})
    play(match, "A: shove E")
    assert (where(match, "E"), unit(match, "E").elevation) == ("C1", 20)


def test_a_jump_gains_no_height_and_falls_a_drop():
    assert not start("A^.", level={"60": ["B1:C1"]}).preview("A: jump C1").allowed
    match = start("A..", dice=[2, 3], level={"20": ["A1"]})
    play(match, "A: jump C1")
    assert (unit(match, "A").hp, unit(match, "A").conditions) == (3, ("prone",))


@pytest.mark.parametrize(("keys", "feet"), [({}, 20), ({"climb": 30}, 10)])
@pytest.mark.parametrize(
    ("picture", "face", "size"),
    [("A^./...", "B1", "medium"), ("A.^./..^.", "C1:C2", "large")],
)
def test_a_climb_costs_its_height(picture, face, size, keys, feet):
    match = start(picture, level={"10": [face]}, A={"size": size, **keys})
    assert match.preview("A: move B1").cost * 5 == feet


def test_a_climber_hangs_part_way_and_provokes_as_it_leaves_reach():
    match = start("EA^.", dice=[1], level={"60": ["C1:D1"]})
    play(match, "A: move C1", "E: strike")
    assert unit(match, "A").elevation == 15
    play(match, "A: end", "E: move B1")
    assert refusal(match, "E: attack A") == "height"
    play(match, "E: end", *["A: rise", "A: end", "E: end"] * 2)
    assert unit(match, "A").elevation == 45
    play(match, "A: rise 15 ft")
    assert (where(match, "A"), unit(match, "A").elevation) == ("C1", None)


def test_a_climber_that_is_tripped_falls_to_the_foot():
    match = start("A^E/.^.", dice=[1, 4], level={"20": ["B1:C2"]}, A=STOUT)
    play(match, "A: move B1", "A: end", "E: trip A")
    fallen = unit(match, "A")
    assert (where(match, "A"), fallen.elevation, fallen.hp) == ("A1", None, 95)


@pytest.mark.parametrize("kind", ["gargoyle", "giant bat"])
def test_the_computer_brings_a_flier_down_to_fight(kind):
    flier = {"kind": kind, "altitude": 100}
    match = start("A.....E./........", A={"kind": "fighter 3", "missile": "none"}, E=flier)
    computer = Computer(match)
    while match.pending:
        match.submit(computer.order())
    assert match.outcome.winner


@pytest.mark.parametrize("seed", every(2, range(6)))
def test_among_cliffs_every_offer_is_accepted_and_nobody_is_left_in_the_air(seed):
    match = start(
        "A..^...G/F..^..../..._..w./...H..../.E......",
        level={"25": ["D1:H2", "D4", "E3:H5"], "-20": ["D3"]},
        A={"kind": "wizard 5", "fly": 30, "altitude": 10},
        F={"kind": "fighter 5", "weapon": "polearm"},
        E={"kind": "bugbear"},
        G={"kind": "gargoyle"},
        options={"diagonal": ("equal", "alternating", "exact")[seed % 3]},
    )
    dice = random.Random(seed)
    for _ in range(120):
        if not (decision := match.pending):
            break
        chosen = dice.choice([it for it in decision.offers if not it.refusal])
        target = dice.choice(chosen.targets) if chosen.targets else None
        order = Order(decision.unit, chosen.action, target, cheapest=chosen.shape == "route")
        preview = match.preview(order)
        assert preview.allowed, order
        assert not preview.short, order
        if order.cheapest:
            assert preview.cost == pytest.approx(chosen.squares[square(target)], abs=1e-4), order
        match.submit(order)
        for it in match.state.units.values():
            if match.pending and not match.pending.reaction and it.has("prone"):
                assert match.scenario.altitude(it) <= 0, order
