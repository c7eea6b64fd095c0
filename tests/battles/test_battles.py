import math
from collections import Counter
from functools import cache
from random import Random

import numpy as np
import pytest

import game
from game.battles.battle import kinds_that_fit, new_battle
from game.battles.evening import likeliest_edge
from game.battles.fields import generated_field, named_field
from game.battles.pairing import fair_battle
from game.battles.prices import MOST_POINTS, price_list, systems
from game.battles.trials import as_scenario
from game.battles.warbands import Warband, ready_warbands
from game.battles.writing import write_battle
from game.grid.squares import square
from game.lab.check import check
from tools.fit_points import fit

prices_of, field_of = cache(price_list), cache(generated_field)
LINE = Warband("Line", kinds=("archer", "fighter", "mage", "spearman"))
BRUTES = Warband("Brutes", kinds=("orc", "ogre"))


@pytest.fixture
def field_from(tmp_path):
    def made(rows, more=""):
        (path := tmp_path / "ground.toml").write_text(f"grid = '''\n{rows}'''\n{more}")
        return named_field(path)

    return made


@pytest.fixture
def plain(field_from):
    return new_battle(prices_of("skirmish"), field_from(("." * 20 + "\n") * 9), [LINE, BRUTES])


@pytest.mark.parametrize("system", systems())
def test_a_list_has_every_role_and_nothing_unplayed(system):
    prices = prices_of(system)
    assert len({recruit.role for recruit in prices.recruits.values()}) == 6
    assert not prices.specimens.unplayed
    assert {kind for theme in prices.themes for kind in theme.kinds} <= set(prices.recruits)


@pytest.mark.parametrize("system", systems())
@pytest.mark.parametrize("points", [100, 200, 730])
def test_warbands_spend_nearly_all_of_a_budget(system, points):
    prices = prices_of(system)
    ready = ready_warbands(prices, points)
    assert len({warband.kinds for warband in ready}) >= 6
    for warband in ready:
        assert points - 25 <= sum(prices.recruits[kind].points for kind in warband.kinds) <= points


@pytest.mark.parametrize("system", systems())
def test_a_fair_battle_is_even_on_points_and_no_mirror(system):
    prices = prices_of(system)
    for seed in range(4):
        battle = fair_battle(prices, field_of(1), 200, seed)
        blue, red = (warband.points(prices) for warband in battle.warbands)
        assert 180 <= min(blue, red) <= max(blue, red) <= min(200, min(blue, red) + 10)
        first, second = (Counter(warband.kinds) for warband in battle.warbands)
        assert min((first - second).total(), (second - first).total()) >= 2
    assert {problem.severity for problem in check(as_scenario(battle))} <= {"note"}


@pytest.mark.parametrize("system", systems())
def test_the_least_and_the_greatest_budget_both_give_a_battle(system):
    prices = prices_of(system)
    assert len(fair_battle(prices, field_of(1), prices.fewest_points).units) >= 2
    if system == "skirmish":
        units = fair_battle(prices, generated_field(1, None, MOST_POINTS), MOST_POINTS).units
        assert len({unit.name for unit in units}) == len(units) > 80


def test_archers_and_casters_stand_behind_the_line(plain):
    columns = {unit.kind: unit.at[0] for unit in plain.units}
    assert max(columns["archer"], columns["mage"]) < min(columns["fighter"], columns["spearman"])
    assert len({unit.name[0] for unit in plain.units}) == 6


def test_a_placement_is_checked(plain):
    archer, fighter, *_, ogre = plain.units
    assert "zone" in plain.refusal(archer.name, square("K5"))
    assert plain.refusal(archer.name, fighter.at) == f"{fighter.name} is already there."
    assert "zone" in plain.refusal(ogre.name, square("T5"))  # Half of it would be off the map.
    moved = plain.moved(archer.name, square("A2"))
    assert moved.unit_at(square("A2")).name == archer.name
    assert moved.deployed("blue").units == plain.units


def test_a_rematch_hands_each_warband_to_the_other_player(plain):
    rematch = plain.swapped()
    assert rematch.warbands == (BRUTES, LINE)
    assert rematch.zone("blue") == plain.zone("red")
    assert {(unit.kind, unit.at) for unit in rematch.units if unit.side == "blue"} == {
        (unit.kind, unit.at) for unit in plain.units if unit.side == "red"
    }


def test_big_units_are_not_sent_where_the_prize_is_behind_narrow_doors():
    inn = generated_field(10, "village")
    assert inn.generated.layout.plan["rug"].any()
    assert "ogre" not in kinds_that_fit(prices_of("skirmish"), inn)


def test_a_narrow_way_keeps_big_units_out(field_from):
    field = field_from("......#......\n" * 3 + "." * 13 + "\n" + "......#......\n" * 3)
    prices = prices_of("skirmish")
    assert set(prices.recruits) - set(kinds_that_fit(prices, field)) == {"ogre", "lancer"}
    with pytest.raises(game.BadInput, match="no ogre could get across"):
        new_battle(prices, field, [LINE, BRUTES])


def test_zones_lie_where_a_scenarios_sides_start(field_from):
    units = "".join(
        f'[[unit]]\nside = "{side}"\nat = "{at}"\n' for side, at in [("a", "P2"), ("b", "P16")]
    )
    field = field_from(("." * 30 + "\n") * 17, units)
    assert field.ends.centres == (square("P2"), square("P16"))
    assert field.middle.holds(square("P9"))


def test_sides_start_within_a_few_rounds_of_each_other_on_a_long_map(field_from):
    west, east = field_from(("." * 150 + "\n") * 7).ends.centres
    assert 25 <= east[0] - west[0] <= 31


def test_a_map_that_has_been_edited_is_kept(tmp_path):
    battle = fair_battle(prices_of("skirmish"), field_of(1))
    first = write_battle(battle, tmp_path / "a.toml")
    assert write_battle(battle, tmp_path / "a.toml") == first
    first.write_bytes(edited := first.read_bytes() + b"<!-- mine -->")
    second = write_battle(battle, tmp_path / "a.toml")
    assert first.read_bytes() == edited
    assert game.load(tmp_path / "a.toml").picture.path == second.resolve() != first.resolve()


def test_house_rules_that_toughen_a_kind_raise_its_price(tmp_path):
    (house := tmp_path / "house.toml").write_text('extends = "skirmish"\n[kind.orc]\nhp = 56')
    usual, changed = prices_of("skirmish"), price_list(house)
    # Four times the health is worth twice the points, by the square law.
    assert changed.price("orc") == 2 * usual.price("orc")
    assert changed.price("ogre") == usual.price("ogre")


def test_an_edge_is_found_from_games_that_show_it():
    games = [(lead, math.tanh(2.5 * (lead + 0.2))) for lead in (0, -0.1, -0.2) * 100]
    assert likeliest_edge(games) == pytest.approx(0.2, abs=0.011)
    assert likeliest_edge([]) == 0


def test_the_fit_recovers_known_prices():
    luck, known = Random(1), np.array([10, 20, 40])
    blue, red = (
        np.array([[luck.randint(1, 4) for _ in known] for _ in range(600)], float) for _ in "br"
    )
    scores = np.tanh(2 * np.log(blue @ known / (red @ known))) + [luck.gauss(0, 0.2) for _ in blue]
    points = np.exp(fit(blue, red, scores, np.zeros(3))[0])
    assert points / points[1] == pytest.approx([0.5, 1, 2], rel=0.1)
