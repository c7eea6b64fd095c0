from functools import partial

import pytest

from tests import positions
from tests.positions import offer, play, provoked, refusal, told, unit, where

start = partial(positions.start, rules="srd5")
move = partial(positions.move, rules="srd5")
ROW = "A" + "." * 19


def speeds(**keys):
    scenario = positions.scenario("A", rules="srd5", A=keys)
    return {it.key: it.value for it in scenario.rules.speeds(scenario.start.units["A"])}


def farthest(match, action="move"):
    return max(offer(match, action).squares.values())


def test_the_card_of_a_plain_human():
    expected = {"move": 30, "dash": 60, "crawl": 15, "climb": 15, "swim": 15, "stand": 15}
    assert expected.items() <= speeds().items()


@pytest.mark.parametrize(
    ("keys", "feet"),
    [
        ({"speed": 40}, 40),
        ({"speed": "12 m"}, 40),
        ({"speed": "5 squares"}, 25),
        ({"size": "small"}, 30),
        ({"exhaustion": 1}, 25),
        ({"exhaustion": 5}, 5),
        ({"conditions": ["exhausted"]}, 25),
        ({"conditions": ["exhaustion 3"]}, 15),
        ({"armour": "chain", "strength": 12}, 20),
        ({"armour": "chain", "strength": 13}, 30),
        ({"armour": "plate", "strength": 14}, 20),
        ({"armour": "plate", "strength": 15}, 30),
        ({"load": 150}, 30),
        ({"load": 151}, 5),
        ({"load": 301}, 0),
        ({"load": 300, "size": "huge", "strength": 5}, 30),
        *(({"conditions": [it]}, 0) for it in ("grappled", "restrained", "paralyzed", "asleep")),
        ({"conditions": ["stunned"]}, 30),
    ],
)
def test_speed(keys, feet):
    scenario = positions.scenario("A../.../...", rules="srd5", A=keys)
    assert scenario.rules.speeds(scenario.start.units["A"])[0].value == feet


def test_movement_splits_round_and_between_attacks():
    match = start("A......./.E..G...", dice=[1, 1], A={"attacks": 2})
    play(match, "A: move B1", "A: attack E", "A: move E1", "E: pass", "A: attack G")
    assert refusal(match, "A: attack G") == "turn"
    assert refusal(match, "A: move H1") == "move"
    play(match, "A: move G1", "G: pass")
    assert where(match, "A") == "G1"


@pytest.mark.parametrize("orders", [["dash M1"], ["dash", "move M1"], ["move G1", "dash M1"]])
def test_a_dash_adds_speed_and_takes_the_action(orders):
    match = start(ROW)
    assert (farthest(match), farthest(match, "dash")) == (6, 12)
    play(match, *(f"A: {it}" for it in orders))
    assert refusal(match, "A: move N1") == "move"
    assert refusal(match, "A: dodge") == "turn"


def test_a_rogue_dashes_with_its_bonus_action_and_then_its_action():
    match = start(ROW, A={"kind": "rogue 3"})
    play(match, "A: dash", "A: dash")
    assert farthest(match) == 18
    assert refusal(match, "A: dash") == "turn"


def test_a_goblin_disengages_and_still_attacks():
    match = start("EA...", dice=[1, 1], A={"kind": "goblin"})
    events = play(match, "A: disengage", "A: move E1", "A: attack E")
    assert [it.unit for it in told(events, "attacked")] == ["A"]


def test_there_is_no_charge():
    assert refusal(start("A...E"), "A: charge E") == "charge"


@pytest.mark.parametrize(
    ("ground", "keys", "walking", "crawling"),
    [
        (".", {}, 1, 2),
        ("=", {}, 1, 2),
        ("~", {}, 2, 3),
        ("t", {}, 2, 3),
        ("w", {}, 2, 3),
        ("^", {}, 2, 3),
        ("w", {"swim": 30}, 1, 2),
        ("^", {"climb": 30}, 1, 2),
    ],
)
def test_each_extra_cost_is_one_more_square(ground, keys, walking, crawling):
    match = start(f"A{ground}", A=keys)
    assert [match.preview(f"A: {it} B1").cost for it in ("move", "crawl")] == [walking, crawling]


@pytest.mark.parametrize(("speed", "cost", "squares"), [(30, 15, 3), (25, 12, 2), (35, 17, 3)])
def test_standing_costs_half_speed_rounded_down(speed, cost, squares):
    assert speeds(speed=speed)["stand"] == cost
    match = start(f"{ROW}/E" + "." * 19, A={"speed": speed, "conditions": ["prone"]})
    assert not match.preview("A: stand").provokes
    play(match, "A: stand")
    assert farthest(match) == squares


def test_standing_needs_the_movement():
    match = start(ROW)
    play(match, "A: move E1", "A: drop-prone")
    assert refusal(match, "A: stand") == "stand"
    assert refusal(start(ROW, A={"conditions": ["prone", "grappled"]}), "A: stand") == "grapple"


@pytest.mark.parametrize(("squares", "cost"), [("free", 2), ("difficult", 3)])
def test_passing_an_ally(squares, cost):
    assert move("AF*", options={"ally_squares": squares}).cost == cost


def test_difficult_terrain_does_not_stack():
    rubble = {"paint": {"difficult": ["B1"]}, "options": {"ally_squares": "difficult"}}
    assert move("AF*", **rubble).cost == 3
    assert move("AF*", action="crawl", **rubble).cost == 5


@pytest.mark.parametrize(
    ("ours", "theirs", "cost"),
    [
        ({}, {}, None),
        ({}, {"conditions": ["prone"]}, None),
        ({}, {"conditions": ["incapacitated"]}, 3),
        ({}, {"conditions": ["unconscious"]}, 3),
        ({}, {"size": "large"}, None),
        ({"size": "small"}, {"size": "large"}, 3),
        ({"size": "large"}, {"size": "small"}, 3),
    ],
)
def test_an_enemy_is_passed_if_incapacitated_or_two_sizes_apart(ours, theirs, cost):
    assert move("AE*", A=ours, E=theirs, square="10 ft").cost == cost


def test_nobody_ends_a_move_in_anothers_square():
    match = start("AFE.", E={"conditions": ["asleep"]})
    assert offer(match, "move").targets == ("D1",)
    assert refusal(match, "A: move B1") == "space.end"
    assert refusal(match, "A: move C1") == "space.enemy"


def test_speed_30_and_fly_40_is_fly_10_walk_10_fly_20():
    match = start(ROW, A={"fly": 40})
    play(match, "A: fly C1", "A: move E1")
    assert (farthest(match), farthest(match, "fly")) == (2, 4)
    play(match, "A: fly I1")
    assert refusal(match, "A: fly J1") == "move"


def test_a_flier_crosses_anything_but_a_wall():
    match = start("A_~w.#.", A={"fly": 30})
    assert match.preview("A: fly E1").cost == 4
    assert match.preview("A: fly B1").allowed
    assert not match.preview("A: fly G1").allowed
    assert refusal(start("A."), "A: fly B1") == "move.fly"


def test_a_slow_swimmer_takes_what_it_has_walked_from_its_swimming_speed():
    match = start("A.wwwwww", A={"swim": 20})
    play(match, "A: move B1")
    assert offer(match, "swim").targets == ("C1", "D1", "E1")


@pytest.mark.parametrize(
    ("strength", "run", "feet"), [(10, 2, 10), (10, 1, 5), (15, 2, 15), (19, 0, 5), (20, 0, 10)]
)
def test_a_long_jump_is_strength_after_a_run_of_10_ft_and_half_without(strength, run, feet):
    match = start("A" + "." * run + "w" * 6, A={"strength": strength})
    play(match, *[f"A: move {'ABC'[run]}1"] * bool(run))
    landing = 1
    assert (farthest(match, "jump") - landing) * 5 == feet


@pytest.mark.parametrize("depth", [0, -50])
@pytest.mark.parametrize("size", ["medium", "large"])
@pytest.mark.parametrize(
    ("run", "gap", "clears"), [(2, 2, True), (2, 3, False), (0, 1, True), (0, 2, False)]
)
def test_a_jump_is_the_width_of_the_gap(run, gap, clears, size, depth):
    brink, columns = run + (2 if size == "large" else 1), "ABCDEFGHIJK"
    row = "." * brink + "_" * gap + ".."
    level = {str(depth): [f"{columns[brink]}1:{columns[brink + gap - 1]}2"]}
    match = start(f"A{row[1:]}/{row}", A={"size": size}, level=level)
    if run:
        play(match, "A: move C1")
    assert match.preview(f"A: jump {columns[brink + gap]}1").allowed == clears


def test_a_jump_clears_a_gap_and_costs_its_length():
    match = start("A.._.....")
    assert match.preview("A: move E1").cost is None
    play(match, "A: move C1", "A: jump E1")
    assert farthest(match) == 2


@pytest.mark.parametrize(("face", "after"), [(9, ("prone",)), (10, ())])
def test_landing_in_difficult_terrain_is_dc_10(face, after):
    match = start("A_~", dice=[face], A={"strength": 20})
    play(match, "A: jump C1")
    assert unit(match, "A").conditions == after


def test_one_door_a_turn_is_free():
    match = start("A..", doors=["A1|B1", "B1|C1"])
    play(match, "A: open A1|B1", "A: move B1")
    assert match.preview("A: dodge").allowed
    play(match, "A: open B1|C1")
    assert refusal(match, "A: dodge") == "turn"


def test_along_the_top_row_provokes_once_from_d1():
    preview = move("A...*/..E..")
    assert provoked(preview) == [("E", "D1", "E1", "threat.leave")]
    assert (preview.cost, preview.free_attacks) == (4, 1)


@pytest.mark.parametrize(
    ("picture", "keys"),
    [
        ("A.*/.E.", {}),
        ("A.*E", {"E": {"weapon": "polearm"}}),
        ("EA*", {"E": {"weapon": "polearm"}}),
        ("EA*", {"E": {"conditions": ["blinded"]}}),
        ("EA*", {"E": {"conditions": ["stunned"]}}),
        ("EA*", {"A": {"conditions": ["invisible"]}}),
        ("EA*", {"walls": ["A1|B1"]}),
        ("EA*", {"action": "disengage"}),
        ("EA*", {"action": "fly", "A": {"kind": "gargoyle"}}),
    ],
)
def test_moves_that_do_not_provoke(picture, keys):
    preview = move(picture, **keys)
    assert (preview.allowed, provoked(preview)) == (True, [])


def test_a_polearm_is_provoked_at_10_ft():
    assert provoked(move("EA.*", E={"weapon": "polearm"})) == [("E", "C1", "D1", "threat.leave")]


def test_the_blow_falls_just_before_the_step():
    match = start("A..../..E..", dice=[15], A={"hp": 1})
    play(match, "A: move E1", "E: strike")
    assert (where(match, "A"), unit(match, "A").hp) == ("D1", 0)


def test_a_wolfs_opportunity_attack_stops_the_mover():
    match = start("EA...", dice=[15, 1], E={"kind": "wolf"})
    play(match, "A: move E1", "E: strike")
    assert (where(match, "A"), unit(match, "A").conditions) == ("B1", ("prone",))


@pytest.mark.parametrize(
    ("answer", "face", "at", "conditions"),
    [
        ("grapple", 9, "C1", ("grappled",)),
        ("trip A", 9, "C1", ("prone",)),
        ("shove", 9, "D1", ()),
        *((answer, 10, "F1", ()) for answer in ("grapple", "trip", "shove")),
    ],
)
def test_an_opportunity_attack_may_grapple_shove_or_trip(answer, face, at, conditions):
    match = start(".EA...", dice=[face])
    play(match, "A: move F1", f"E: {answer}")
    assert (where(match, "A"), unit(match, "A").conditions) == (at, conditions)
    assert unit(match, "E").count("reacted")


def test_a_polearm_cannot_grapple_from_10_ft():
    match = start("E.A.", E={"weapon": "polearm"})
    play(match, "A: move D1")
    assert [it.action for it in match.pending.offers if not it.refusal] == ["strike", "pass"]


def test_the_one_reaction_comes_back_on_its_owners_turn():
    match = start(".AEF.", dice=[1])
    play(match, "A: move A1", "E: strike", "A: end")
    assert not match.preview("F: move E1").provokes
    play(match, "F: end", "E: end", "A: end")
    assert match.preview("F: move E1").free_attacks == 1


def test_disengaging_lasts_for_the_turn():
    match = start(".AE")
    play(match, "A: disengage", "A: move A1", "A: move B1", "A: end", "E: end")
    assert match.preview("A: move A1").free_attacks == 1


def test_forced_movement_provokes_nothing_and_costs_the_pushed_nothing():
    match = start("AE" + "." * 8, dice=[1])
    assert not told(play(match, "A: shove E", "A: end"), "attacked")
    assert (where(match, "E"), farthest(match)) == ("C1", 6)


@pytest.mark.parametrize(("keys", "cost"), [({}, 3), ({"swim": 30}, 2)])
def test_swimming_in_difficult_terrain(keys, cost):
    assert start("Aw", surface={"difficult": ["B1"]}, A=keys).preview("A: move B1").cost == cost


def test_an_ally_is_difficult_on_a_map_with_every_kind_of_terrain():
    assert move("AF*#o~wt=_^Hx", options={"ally_squares": "difficult"}).cost == 3
