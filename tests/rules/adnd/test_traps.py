"""The source ranks the paces by how well they notice and avoid traps. The figures are ours."""

import pytest

import game
from tests.positions import unit, where
from tests.rules.adnd.rounds import EVEN, TOUGH, play_round, start

TRAP = [{"name": "trap", "at": "E1"}]


def crawl(dice, picture="FA.....#E", **keys):
    return start(picture, dice, options={"explore": "blue"}, item=TRAP, A=TOUGH | keys)


def traps(match):
    return [item.place for item in match.state.items]


@pytest.mark.parametrize(("pace", "most"), [("cautious", 4), ("standard", 2), ("running", 1)])
def test_haste_makes_a_trap_harder_to_notice(pace, most):
    noticed, missed = crawl([most]), crawl([most + 1, 6])
    for match in noticed, missed:
        match.submit(f"A: {pace} G1")
    assert (where(noticed, "A"), traps(noticed)) == ("D1", [""])
    assert (where(missed, "A"), traps(missed), unit(missed, "A").hp) == ("G1", ["hidden"], 99)


@pytest.mark.parametrize(("pace", "most"), [("cautious", 2), ("standard", 2), ("running", 4)])
def test_running_is_likelier_to_spring_it(pace, most):
    sprung, spared = crawl([6, most, 5]), crawl([6, most + 1])
    for match in sprung, spared:
        match.submit(f"A: {pace} G1")
    assert (where(sprung, "A"), unit(sprung, "A").hp, traps(sprung)) == ("E1", 94, [])
    assert (where(spared, "A"), unit(spared, "A").hp) == ("G1", 99)


def test_a_trap_noticed_at_the_first_step_is_then_passed_safely(tmp_path):
    match = crawl([1], "..FA...#E")
    match.submit("A: cautious G1")
    assert where(match, "A") == "D1"
    game.save(match, tmp_path / "game")
    match = game.resume(tmp_path / "game")
    assert not any(event.rolls for event in match.submit("A: running G1"))
    assert (where(match, "A"), unit(match, "A").hp) == ("G1", 99)


def test_the_next_in_line_leads_when_a_trap_fells_the_leader():
    match = crawl([6, 1, 6], hp=2)
    match.submit("A: cautious G1")
    assert (unit(match, "A").standing, match.pending.unit) == (False, "F")


@pytest.mark.parametrize(
    ("order", "hp", "left", "end"),
    [
        ("move G1", 9, 9, "G1"),
        ("run G1", 9, 4, "G1"),
        ("charge E", 5, 0, "E1"),
        ("fly G1", 9, 9, "G1"),
    ],
)
def test_in_a_fight_a_3_springs_it_only_at_a_run(order, hp, left, end):
    match = start("A.........E", [*EVEN, 3, 5], item=TRAP, A={"hp": hp, "fly": 12})
    play_round(match, f"A: {order}")
    assert (unit(match, "A").hp, where(match, "A")) == (left, end)


def test_lurkers_know_their_own_traps():
    match = start("A....E", [*EVEN, 1, 6], item=TRAP, options={"explore": "blue"}, E=TOUGH)
    play_round(match, "E: move D1")
    assert (unit(match, "E").hp, where(match, "E")) == (99, "D1")
