"""What each of Skirmish's and Hack100's kinds has of its own."""

import pytest

import game
from game import rules
from game.ai.computer import Computer
from game.errors import Refused
from game.grid.terrain import Terrain
from tests.effects.encounters import act, begin, wait_for
from tests.positions import scenario, unit

both = pytest.mark.parametrize("system", ["skirmish", "hack100"])
LANDS = {"skirmish": [19, 1, 1, 1], "hack100": [21, 98, 98]}
"""Dice on which a blow hits, and whatever the target rolls fails."""


def struck(system, picture, kind, order, dice=None):
    setting = scenario(picture, rules=system, A={"kind": kind}, E={"hp": 99})
    match = game.Match(setting, seed=1, dice=dice or LANDS[system])
    act(match, order)
    return match


@both
def test_all_but_the_human_have_something(system):
    plain = [name for name, kind in rules.system(system).kinds.items() if not kind.get("abilities")]
    assert plain == ["human"]


@both
@pytest.mark.parametrize(
    ("kind", "picture", "ability", "status", "column"),
    [
        ("fighter", "AE...", "drive-back", "off balance", 2),
        ("ogre", "A.E.../......", "send-flying", "prone", 4),
        ("wolf", "AE...", "trip", "prone", 1),
        ("spearman", "AE...", "leg-thrust", "slowed", 1),
        ("skeleton", "AE...", "clutch", "clutched", 1),
        ("archer", "A...E", "pinning-shot", "slowed", 4),
        ("mage", "A...E", "frost-bolt", "slowed", 4),
    ],
)
def test_a_hit_hinders_or_moves_its_target(system, kind, picture, ability, status, column):
    dice = LANDS[system][:1] if kind == "mage" else None
    target = unit(struck(system, picture, kind, f"A: use {ability} E", dice), "E")
    assert target.hp < 99
    assert target.has(status)
    assert target.at == (column, 0)


@both
@pytest.mark.parametrize(
    ("kind", "order", "status"),
    [("mage", "use patch-of-ice E", "prone"), ("thief", "use caltrops E", "slowed")],
)
def test_ice_and_caltrops_leave_difficult_ground(system, kind, order, status):
    dice = {"skirmish": [1, 1], "hack100": [1, 98] if kind == "mage" else [98]}[system]
    match = struck(system, "A...E" if kind == "mage" else "A.E", kind, f"A: {order}", dice)
    target = unit(match, "E")
    assert target.has(status)
    assert match.scenario.board_in(match.state).terrain_at(target.at) == Terrain.DIFFICULT


@both
@pytest.mark.parametrize(("kind", "ability"), [("orc", "rush"), ("knight", "rally")])
def test_hurrying_adds_two_squares_to_the_next_turns_move(system, kind, ability):
    match = begin(system, "A" + "." * 30 + "E", A={"kind": kind})

    def farthest():
        return next(offer for offer in match.pending.offers if offer.action == "move").band

    before = farthest()
    act(match, f"A: use {ability}")
    match.submit("A: end")
    wait_for(match, "A")
    assert farthest() == before + 2


@both
def test_a_dwarf_that_has_dug_in_is_not_tripped(system):
    setting = scenario("AE", rules=system, A={"kind": "dwarf", "hp": 99}, E={"kind": "wolf"})
    match = game.Match(setting, seed=1, dice=LANDS[system])
    act(match, "A: use dig-in")
    act(match, "E: use trip A")
    assert not unit(match, "A").has("prone")


@both
def test_only_a_hurt_goblin_scampers(system):
    with pytest.raises(Refused):
        act(begin(system, "AE", A={"kind": "goblin"}), "A: use scamper")


@pytest.mark.parametrize(
    ("system", "keys", "order"),
    [("skirmish", {}, "move C2 via B1"), ("hack100", {"engaged": ["E"]}, "flee D1")],
)
def test_a_scampering_goblin_draws_no_free_attack(system, keys, order):
    picture = {"skirmish": "A../.E.", "hack100": "EA.."}[system]
    match = begin(system, picture, A={"kind": "goblin", "wounds": 1, **keys})
    assert match.preview(f"A: {order}").provokes
    act(match, "A: use scamper")
    assert match.preview(f"A: {order}").allowed
    assert not match.preview(f"A: {order}").provokes


@both
@pytest.mark.parametrize(
    "kind", [name for name in rules.system("hack100").kinds if name != "human"]
)
def test_the_computer_uses_it(system, kind):
    foe, taken = {"kind": "human", "weapon": "club", "hp": 40}, set()
    setting = scenario("A.....E/......G", rules=system, A={"kind": kind, "hp": 60}, E=foe, G=foe)
    match = game.Match(setting, seed=1)
    computer = Computer(match)
    while match.pending and match.state.round < 5:
        taken.add((order := computer.order()).action)
        match.submit(order)
    # A scamper is kept for a move that would provoke, and this fight need not have one.
    others = {"warding", "nimble", "steed", "scamper"}
    own = set(rules.system(system).kinds[kind]["abilities"]) - others
    assert {f"use-{name.replace(' ', '-')}" for name in own} <= taken
