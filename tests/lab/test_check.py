import json
import random

import numpy as np
import pytest

import game
from game.grid.geometry import Geometry
from game.grid.squares import square_name
from game.grid.steps import Mover
from game.lab.check import check
from game.lab.regions import NOWHERE, Regions
from tests.positions import scenario

SYSTEMS = "skirmish", "adnd", "hack100", "srd5"


def found(kind, picture, **settings):
    return [it for it in check(scenario(picture, **settings)) if it.kind == kind]


@pytest.mark.parametrize("rules", SYSTEMS)
def test_an_open_field_has_no_flaws(rules):
    assert {it.severity for it in check(scenario("A......../........E", rules=rules))} == {"note"}


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_unit_walled_in_is_trapped(rules):
    (problem,) = found("trapped", "A#F../##..E", rules=rules)
    assert (problem.severity, problem.unit) == ("error", "A")
    assert "A at A1" in problem.message


@pytest.mark.parametrize("rules", SYSTEMS)
def test_an_ogre_is_trapped_by_a_narrow_passage(rules):
    picture = "A..####..../..........E/...####...."
    (problem,) = found("trapped", picture, rules=rules, A={"size": "large"})
    assert problem.unit == "A"
    assert "2 squares wide" in problem.message
    assert not found("trapped", picture, rules=rules)


def test_an_ogre_that_has_company_is_still_shut_in():
    (problem,) = found("confined", "A.E##....../.........../...##......", A={"size": "large"})
    assert (problem.severity, problem.unit) == ("warning", "A")


def test_a_closed_door_traps_nobody_but_a_wall_does():
    assert not found("trapped", "A...E", doors=["B1|C1"])
    assert len(found("trapped", "A...E", walls=["B1|C1"])) == 2


def test_a_gap_traps_only_under_rules_that_have_no_jumping():
    assert len(found("trapped", "A._.E", rules="hack100")) == 2
    assert not found("trapped", "A._.E", rules="adnd")
    assert "jumping" in found("hard-going", "A._.E", rules="adnd")[0].message


def test_an_archer_who_can_only_shoot_is_no_error():
    problems = found("trapped", "A.ooo.E", A={"kind": "archer"})
    assert {it.unit: it.severity for it in problems} == {"A": "warning", "E": "error"}


@pytest.mark.parametrize(("picture", "top"), [("A.E.", "C1:D1"), (".E.A", "A1:B1")])
def test_a_polearm_does_not_reach_up_a_cliff(picture, top):
    armed = {"A": {"weapon": "polearm"}, "level": {"60": [top]}}
    assert {it.unit for it in found("trapped", picture, **armed)} == {"A", "E"}
    for rules in "adnd", "srd5":
        assert {it.unit for it in found("hard-going", picture, rules=rules, **armed)} == {"A", "E"}


def test_but_it_does_up_a_low_one():
    problems = found("trapped", "A.E.", A={"weapon": "polearm"}, level={"10": ["C1:D1"]})
    assert [it.unit for it in problems] == ["E"]


@pytest.mark.parametrize(
    ("level", "severity"),
    [({"20": ["E1"]}, "warning"), ({"60": ["C1"]}, "error"), ({"2000": ["E1"]}, "error")],
)
def test_an_archer_cannot_shoot_through_a_hill_or_past_its_range(level, severity):
    problems = found("trapped", "A...E", A={"kind": "archer"}, level=level)
    assert {it.unit: it.severity for it in problems}["A"] == severity


def test_a_sealed_room_is_named_by_a_square():
    (problem,) = found("sealed", "A.#../.E#..")
    assert problem.message == "The room of 4 squares at D1 is sealed: nobody can get into it."


@pytest.mark.parametrize(
    "picture",
    [
        "......./.#####./.#A.E#./.#####./.......",
        "......./######./.A.E.#./######./.......",  # A cave that opens on the edge.
        "#####../#A.E#../#...###/#.....#/#######",
        "#######/#A.E..#/####..#/...#..#/...#.##",
        "......./..###../.#A.E#./..###../.......",  # Its corners only look open.
        "......./.####../.#..#../.#..#../.####..",  # Nobody is placed yet.
    ],
)
def test_the_void_round_a_map_is_no_room(picture):
    for drawn in picture, picture[::-1]:
        assert not found("sealed", drawn) + found("diagonal-gap", drawn)


def test_a_sealed_room_is_still_found_amid_the_void():
    picture = "........../.########./.#A.#...#./.#.E#...#./.########./.........."
    (problem,) = found("sealed", picture)
    assert "6 squares at F3" in problem.message


def test_nor_is_the_rock_beside_a_traced_tunnel(tmp_path):
    walls = [[{"x": 0, "y": y}, {"x": 6, "y": y}] for y in (2, 4)]
    export = {"resolution": {"map_size": {"x": 6, "y": 6}}, "line_of_sight": walls}
    (tmp_path / "m.uvtt").write_text(json.dumps(export))
    (tmp_path / "m.toml").write_text('map = "m.uvtt"\nunit = [{name = "A", at = "C3"}]')
    assert "sealed" not in {it.kind for it in check(game.load(tmp_path / "m.toml"))}


def test_an_objective_out_of_reach_is_an_error():
    goal = [{"side": "blue", "goal": "reach", "squares": ["E1"]}]
    (problem,) = found("objective", "AE.#.", objective=goal)
    assert (problem.severity, problem.squares) == ("error", ((4, 0),))
    assert not found("objective", "AE...", objective=goal)


def test_a_diagonal_gap():
    (problem,) = found("diagonal-gap", "A.#../..#../...#E")
    assert set(map(square_name, problem.squares)) == {"C3", "D2"}
    assert problem.severity == "warning"


def test_who_can_be_charged_or_shot():
    # A charge covers 60 ft and reaches 5 more: M1 is within that of A1, and Q3 of nobody.
    picture = "A...........E..../................./................G"
    (problem,) = found("exposed", picture, G={"kind": "archer"})
    assert problem.message == "In round 1, A and E can be charged; A can be shot."
    assert list(map(square_name, problem.squares)) == ["A1", "M1"]


@pytest.mark.parametrize(("between", "number"), [(1, 1), (12, 1), (13, 2), (24, 2), (25, 3)])
def test_two_walkers_close_twelve_squares_a_round(between, number):
    (problem,) = found("contact", f"A{'.' * between}E")
    assert f"round {number}," in problem.message


def test_a_choke_point():
    (problem,) = found("choke-point", "...#.../A.....E/...#...")
    assert "D2" in map(square_name, problem.squares)
    assert "no way round" in problem.message
    assert not found("choke-point", "......./A.....E/.......")


def test_what_was_assumed_is_passed_on():
    problems = check(scenario("A.E"), ["Layer 'Rocks' was taken for walls."])
    assert problems[0][:2] == ("warning", "assumed")


@pytest.mark.parametrize("seed", range(12))
def test_regions_agree_with_the_search(seed):
    dice, size = random.Random(seed), 1 + seed % 2
    rows = ("".join(dice.choices(".#", (3 * size, 2 / size), k=14)) for _ in range(9))
    board, corners = game.Board.from_text("\n".join(rows)), dice.choice(("block", "cut"))
    numbers = Regions(board, Mover(Geometry(corners=corners), size)).numbers
    for number in set(numbers.ravel()) - {NOWHERE}:
        ys, xs = np.nonzero(numbers == number)
        flood = game.reach(board, (xs[0], ys[0]), None, corners=corners, size=size)
        assert set(flood.costs()) == set(zip(xs, ys, strict=True))


def test_ships_are_not_said_to_walk():
    (problem,) = found("contact", "A........E", rules="wargame/ships")
    assert "make for each other" in problem.message


def test_a_guns_long_way_round_is_no_choke_point_if_its_enemy_has_a_ladder():
    picture = "A.H.E/.###./.###./.###./....."
    gun, climber = {"kind": "cannon"}, {"kind": "mexican"}
    (problem,) = found("choke-point", picture, rules="wargame/alamo", A=gun, E=climber)
    assert (2, 0) in problem.squares
    assert "no way round" not in problem.message


def test_the_crypt_has_no_sealed_square():
    assert "sealed" not in {problem.kind for problem in check(game.load("crypt"))}
