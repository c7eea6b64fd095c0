"""The verdict for a party. The fights here use plain damage, so that their results are certain."""

from collections import Counter

import pytest

import game
from game.lab import difficulty, pools
from game.lab.deeds import Means
from game.lab.games import Terms, Totals
from game.lab.simulate import Results, seeds_for, simulate
from game.lab.summary import Summary, summarise

ROLE_PLAYING = "skirmish", "adnd", "hack100", "srd5"
GRID = "........\n" * 3
ZAP = """
[ability.zap]
target = { range = "60 ft" }
steps = [{ damage = "%s" }]
"""


def encounter(tmp_path, *units, rules="srd5", more="", name="fight"):
    rows = "".join(f"[[unit]]\n{unit.replace('; ', chr(10))}\n" for unit in units)
    path = tmp_path / f"{name}.toml"
    path.write_text(f'rules = "{rules}"\ngrid = """\n{GRID}"""\n{more}\n{rows}')
    return game.load(path)


def summaries(*scenarios, runs=4, **terms):
    results = Results.empty(len(scenarios))
    with pools.here() as pool:
        for batch in simulate(scenarios, Terms(**terms), seeds_for(0, runs), pool):
            results.add(batch)
    return summarise([("", scenario) for scenario in scenarios], Terms(**terms), results)


def trap(damage, side="blue"):
    """It strikes those on A1 as the first round starts."""
    when = f'when = {{ round = 1 }}\narea = ["{"A1" if side == "blue" else "H1"}"]'
    return f'[[trigger]]\n{when}\nsteps = [{{ damage = "{damage}" }}]\n'


ADA = 'name = "Ada"; at = "A1"; hp = 20'
BRIN = 'name = "Brin"; at = "A3"; hp = 20'
FOE = 'name = "Foe"; side = "red"; at = "H1"; hp = 1'
OVER_AT_ONCE = trap(1, "red")


@pytest.mark.parametrize("rules", ROLE_PLAYING)
def test_a_party_that_cannot_win_is_wiped_out(tmp_path, rules):
    zapper = 'name = "Foe"; side = "red"; at = "H1"; hp = 999; abilities = ["zap"]'
    [summary] = summaries(encounter(tmp_path, ADA, BRIN, zapper, rules=rules, more=ZAP % 500))
    assert summary.losses == ("blue", 1, 1, 1, 1, 0)
    zap = Means("zap", "red", "human")
    assert summary.felled_by("Ada") == summary.felled_by("Brin") == [(zap, 1)]
    [use] = (use for use in summary.uses if use.means == zap)
    assert (use.times, use.damage, use.felled) == (2, 1000, 2)


@pytest.mark.parametrize("rules", ROLE_PLAYING)
def test_health_spent_is_a_share_of_the_whole_partys(tmp_path, rules):
    fight = encounter(tmp_path, ADA, BRIN, FOE, rules=rules, more=trap(10) + OVER_AT_ONCE)
    assert summaries(fight)[0].losses == ("blue", 0, 0, 0, 10 / 40, 0)
    assert summaries(fight, party="red")[0].losses == ("red", 1, 1, 1, 1, 0)


@pytest.mark.parametrize(("damage", "death"), [(20, 0), (40, 1)])
def test_a_character_who_is_dying_when_the_party_wins_lives(tmp_path, damage, death):
    fight = encounter(tmp_path, f"{ADA}; level = 1", BRIN, FOE, more=trap(damage) + OVER_AT_ONCE)
    assert summaries(fight)[0].losses == ("blue", 0, death, 1, 0.5, 0)


def test_slots_spent_is_a_share_of_those_that_the_party_began_with(tmp_path):
    spell = ZAP.replace("steps", 'uses = "slot 1"\nspell = true\nsteps') % 50
    caster = f'{ADA}; level = 3; slots = [3, 1]; abilities = ["zap"]'
    fight = encounter(tmp_path, caster, FOE.replace("hp = 1", "hp = 45; speed = 0"), more=spell)
    assert summaries(fight)[0].losses.slots_spent == 1 / 4


def test_the_budget_is_the_reference_documents(tmp_path):
    # By its table, 500 XP each is a low challenge at level 5, 750 moderate and 1,100 high.
    heroes = (f'kind = "fighter 5"; at = "A{row}"' for row in (1, 2, 3))
    foes = 'kind = "ogre"; side = "red"; at = "F1"', 'side = "red"; at = "H3"; cr = 0.5; level = 0'
    fight = encounter(tmp_path, *heroes, *foes)
    assert difficulty.experience(fight, "blue") == (450 + 100, 1500, 2250, 3300)
    assert difficulty.is_a_party(fight, "blue")
    assert not difficulty.is_a_party(fight, "red")
    assert difficulty.experience(encounter(tmp_path, ADA, FOE, rules="adnd"), "blue") is None


def test_the_verdict_says_what_the_fight_costs(tmp_path):
    fight = encounter(
        tmp_path, 'kind = "wizard 3"; at = "A1"', 'kind = "goblin"; side = "red"; at = "H1"'
    )
    # A level 3 wizard has six slots.
    losses = Counter(wipe=80, death=250, down=400, spells=3600)
    totals = Totals(wins=Counter(blue=920, red=80), losses=losses)
    totals.deeds.damage.update(
        {Means("zap", "red", "goblin"): 3, Means("attack", "red", "goblin"): 1}
    )
    totals.deeds.struck.update(dict.fromkeys(fight.start.units, 1000))
    summary = Summary("", fight, Terms(), totals)
    assert summary.verdict == (
        "A hard fight: 8% wipe, 25% a death, 60% of slots spent. Blue wins 92% of 1,000 games."
    )
    assert summary.budget == (
        "By the XP budget it is well under low: 50 XP, against budgets of 150, 225 and 400. "
        "It plays harder: the goblin's zap does 75% of the harm to the party."
    )


@pytest.mark.parametrize("rules", ROLE_PLAYING)
def test_a_day_carries_wounds_along(tmp_path, rules):
    fight = encounter(tmp_path, ADA, FOE, rules=rules, more=trap(8) + OVER_AT_ONCE)
    day = summaries(*[fight] * 4, day="none")
    assert [summary.losses.hp_spent for summary in day] == [0.4, 0.8, 1, 1]
    assert [summary.losses.wipe for summary in day] == [0, 0, 1, 1]
    assert day[3].totals.wins == {"red": 4}


def test_a_short_rest_spends_hit_point_dice_while_they_last(tmp_path):
    # Two d10s, at 6 each, and +2 for Constitution.
    fighter = 'kind = "fighter 2"; at = "A1"; constitution = 14; hp = 40'
    fight = encounter(tmp_path, fighter, FOE, more=trap(8) + OVER_AT_ONCE)
    day = summaries(*[fight] * 4, day="short")
    assert [summary.losses.hp_spent for summary in day] == [0.2, 0.2, 0.2, 0.4]


@pytest.mark.parametrize(
    ("uses", "rest", "again"),
    [("1/rest", "short", 4), ("1/rest", "none", 0), ("1/day", "short", 0), ("slot 1", "short", 0)],
)
def test_a_rest_brings_back_only_what_it_should(tmp_path, uses, rest, again):
    once = ZAP.replace("steps", f'uses = "{uses}"\nsteps') % 50
    caster = 'at = "A1"; hp = 99; level = 1; slots = [1]; abilities = ["zap"]'
    fight = encounter(tmp_path, caster, FOE.replace("hp = 1", "hp = 45; speed = 0"), more=once)
    first, second = summaries(fight, fight, day=rest, cap=2)
    zap = Means("zap", "blue", "human")
    assert (first.totals.deeds.used[zap], second.totals.deeds.used[zap]) == (4, again)


def test_the_fights_of_a_day_have_dice_of_their_own(tmp_path):
    fight = encounter(tmp_path, ADA.replace("20", "9999"), FOE, more=trap("d100") + OVER_AT_ONCE)
    first, second = summaries(fight, fight, day="none", runs=1)
    assert second.totals.losses["hp"] != 2 * first.totals.losses["hp"]


def test_a_trap_that_fells_a_unit_is_called_by_its_name(tmp_path):
    pit = '[[trigger]]\nname = "the pit"\nwhen = { round = 1 }\nsteps = [{ damage = "500" }]\n'
    [summary] = summaries(encounter(tmp_path, ADA, BRIN, FOE, rules="srd5", more=pit))
    assert summary.felled_by("Ada") == [(Means("the pit"), 1)]
