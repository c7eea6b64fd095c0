import shlex
from pathlib import Path

import pytest

import game

# Ada strikes first, and each zap kills a rat. Each rat that is left then bites for 1.
# So four rats deal her 3 + 2 + 1 = 6, and five would deal 10, which is all that she has.
RATS = """# Keep this comment.
rules = "srd5"
grid = '''
.........
.........
....#....
.........
'''
options = { initiative = "listed" }
ability.zap = { target = { range = "100 ft" }, steps = [{ damage = "50" }] }
ability.bite = { target = { range = "100 ft" }, steps = [{ damage = "1" }] }
kind.rat = { hp = 40, abilities = ["bite"], speed = 0, strength = 1 }

[[unit]]
name = "Ada"
at = "A1"
hp = 10
abilities = ["zap"]

[[unit]]
kind = "rat"
side = "red"
at = "H1"

[[unit]]
kind = "rat"
side = "red"
at = "I2"
"""


@pytest.fixture
def rats(footwork):
    Path("rats.toml").write_text(RATS.replace("....#....", "........."))
    return lambda line, **more: footwork(f"{line} --jobs 1", **more)


def spent(answers):
    return [round(answer["party"]["hp_spent"], 6) for answer in answers]


def test_counts_are_varied_both_ways(rats):
    answers = rats("sim rats.toml -n 2 --vary count.rat=1,2,4,5 --json")
    assert [answer["varied"] for answer in answers] == [{"count.rat": n} for n in "1245"]
    assert spent(answers) == [0, 0.1, 0.6, 1]
    assert answers[2]["uses"].items() >= {"zap": 8, "bite": 12}.items()
    assert answers[3]["differences"]["blue"]["value"] == -1


def test_a_units_keys_and_a_whole_kinds_are_varied(rats):
    assert spent(rats("sim rats.toml -n 2 --vary ada.hp=10,20 --json")) == [0.1, 0.05]
    # With two zaps to a rat, she is bitten 2 + 1 + 1 times.
    assert spent(rats("sim rats.toml -n 2 --vary rat.hp=40,90 --json")) == [0.1, 0.4]
    answers = rats("sim rats.toml -n 1 --vary Ada.at=A1,B4 --vary Ada.kind=human,dwarf --json")
    assert len(answers) == 4


def test_an_added_unit_stands_beside_its_kind_and_no_nearer_the_enemy(footwork):
    Path("rats.toml").write_text(RATS)
    Path("none.txt").write_text("")
    units = footwork("run rats.toml none.txt --set count.rat=6 --json")["units"]
    places = [unit["at"] for unit in units if unit["name"].startswith("Rat")]
    assert len(set(places)) == 6
    assert {place[0] for place in places} == {"H", "I"}


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--vary count.rat=2,many", "whole number"),
        ("--vary count.rta=2,3", "Did you mean 'rat'"),
        ("--vary count.ogre=2,3", "Place one"),
        ("--vary count.rat=2,60", "room for only 35"),
        ("--vary count.rat=2,99999", "2,000"),
        ("--vary count.rat=0,2", "nothing to win"),
        ("--vary Adda.hp=2,3", "Did you mean 'ada'"),
        ("--vary Ada.hpp=2,3", "Did you mean 'hp'"),
        ("--vary Ada.at=A1,Z9", "Z9"),
        ("--vary Ada.at=A1,a1", "identical games"),
        ("--party green", "unknown side"),
        ("--rest short", "Add --day"),
        ("--day --rest long", "unknown rest"),
        ("past.toml --day", "past.toml"),
    ],
)
def test_bad_input(rats, flags, said):
    assert said in rats(f"sim rats.toml {flags} -n 1", status=2)


def test_within_stops_once_the_rate_is_known(rats):
    # With no loss in n games, Wilson's interval is 3.84 / (n + 3.84) wide: 10 points at 35.
    [answer] = rats("sim rats.toml --within 10 --json")
    assert answer["runs"] == 40
    assert rats("sim rats.toml --within 10 -n 20 --json")[0]["runs"] == 20


def test_a_day_and_its_replays(rats, footwork):
    line = "sim rats.toml rats.toml --day --set count.rat=3 -n 2"
    assert spent(rats(f"{line} --json")) == [0.3, 0.6]
    typical = [row for row in rats(line).splitlines() if row.startswith("Typical")]
    replayed = footwork(" ".join(shlex.split(typical[1])[2:]) + " --json")
    assert replayed["units"][0]["hp"] == 4


def test_skill_is_tried_on_request(rats):
    assert rats("sim rats.toml -n 2 --json")[0]["skill"] == {}
    assert "With reckless play" in rats("sim rats.toml -n 2 --party blue")


@pytest.mark.parametrize(("wins", "count", "share"), [(80, 4, 1), (20, 5, 0), (100, 4, 1)])
def test_balance_finds_the_count_and_writes_it(rats, monkeypatch, wins, count, share):
    monkeypatch.setattr("game.lab.balance._SEARCH", 10)
    answer = rats(f"balance rats.toml --count rat --wins {wins} -n 10 -o out.toml --json")
    assert (answer["count"], answer["wins"], answer["runs"]) == (count, share, 10)
    assert answer["interval"][0] <= share <= answer["interval"][1]
    assert len(game.load("out.toml").start.units) == 1 + count
    assert "# Keep this comment." in Path("out.toml").read_text()


def test_balance_never_writes_over_its_scenario(rats):
    assert "one of the inputs" in rats("balance rats.toml --count rat -o rats.toml", status=2)


def test_no_part_of_a_value_is_dropped_as_a_comment(rats):
    assert "5#6" in rats("sim rats.toml -n 1 --set Ada.hp=5#6", status=2)


def test_a_replay_refuses_a_rest_that_follows_no_fight(rats, footwork):
    assert "--after" in footwork("replay rats.toml --seed 1 --rest short --json", status=2)


def test_wounds_typed_for_a_later_fight_are_listed_as_unplayed(rats):
    Path("hurt.toml").write_text(RATS.replace("hp = 10", "hp = 10\nwounds = 3"))
    first, later = rats("sim rats.toml hurt.toml --day -n 1 --json")
    assert first["unplayed"] == []
    assert [(gap["unit"], gap["what"]) for gap in later["unplayed"]] == [("Ada", "wounds")]
    # A party that every fight includes has the same wounds in each.
    assert rats("sim hurt.toml hurt.toml --day -n 1 --json")[1]["unplayed"] == []


def test_only_those_who_can_cast_have_slots_to_spend(rats):
    # Ada kills each of the two rats with one of her two slots. Her friend has no spell.
    text = RATS.replace("ability.zap = {", 'ability.zap = { uses = "slot 1",')
    Path("slots.toml").write_text(text + '[[unit]]\nat = "A4"\nspeed = 0\nhp = 10\n')
    assert rats("sim slots.toml -n 1 --json")[0]["party"]["slots_spent"] == 1
    assert "of health spent" in rats("sim rats.toml -n 30 --party blue --json")[0]["verdict"]


@pytest.mark.parametrize("kind", ["goblin", "orc", "skeleton", "ogre", "wolf", "horse"])
def test_every_common_monster_counts_toward_the_budget(footwork, kind):
    units = f'unit = [{{ at = "A1" }}, {{ at = "C1", side = "red", kind = "{kind}" }}]'
    Path("one.toml").write_text(f'rules = "srd5"\ngrid = "....\\n...."\n{units}')
    assert footwork("sim one.toml -n 1 --round-cap 1 --jobs 1 --json")[0]["xp"]["total"] >= 50


def test_a_unit_of_a_bigger_kind_stands_where_it_fits_unless_its_square_is_given(footwork):
    Path("rats.toml").write_text(RATS)
    Path("none.txt").write_text("")
    # The rat on the last column has no room to grow, and the other is in its way.
    units = footwork("run rats.toml none.txt --set rat.kind=ogre --json")["units"]
    # Only two places of 2 by 2 lie no nearer to Ada than the rats stood.
    assert {unit["at"] for unit in units} == {"A1", "H1", "H3"}
    flags = "--set Ada.kind=ogre --set Ada.at=A4"
    assert "2 by 2" in footwork(f"run rats.toml none.txt {flags}", status=2)
