"""House rules as a game master uses them: files and flags, through the commands."""

from pathlib import Path

import pytest

from game.cli.commands import app

SYSTEMS = ("skirmish", "adnd", "hack100", "srd5")
KINDS = "human fighter knight spearman archer mage thief dwarf goblin orc skeleton ogre wolf horse"


def encounter(grid=".....\n.....", top="", ada="", orc='at = "C2"'):
    units = f'[[unit]]\nname = "Ada"\nat = "A1"\n{ada}\n[[unit]]\nname = "Orc"\nside = "red"\n{orc}'
    return f"grid = '''\n{grid}\n'''\n{top}\n{units}"


FIELD = "\n".join(["......"] * 5)


@pytest.mark.parametrize(("system", "steps"), [("skirmish", 2), ("srd5", 1), ("HACK100", 0)])
def test_the_top_row_under_each_system(footwork, system, steps):
    answer = footwork(f"path s.toml Ada E1 --rules {system} --json", s=encounter())
    assert (answer["path"], len(answer["provokes"])) == (["B1", "C1", "D1", "E1"], steps)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_chain_of_files_gives_options_costs_and_kinds(footwork, system):
    files = {
        "club/base": f'extends = "{system}"\n[options]\ndiagonal = "double"\ncorners = "cut"\n'
        '[terrain]\nwoods = 3\nroad = 4\n[kind.Watchman]\nlike = "human"\nhp = 33\nspeed = "60 ft"',
        "club/ours": 'extends = "base.toml"\n[options]\ndiagonal = "approximate"\n'
        '[terrain]\nroad = 0\n[kind.sergeant]\nlike = "watchman"\nspeed = "15 squares"',
        "s": encounter(
            ".#...\n..t=.", 'rules = "club/ours.toml"', 'kind = "Sergeant"', 'at = "E1"'
        ),
    }
    squares = footwork("reach s.toml Ada --json", **files)["squares"]
    assert (squares["B2"], squares["C2"], "D2" in squares) == (1.5, 1.5 + 3, False)
    Path("none.txt").touch()
    assert footwork("run s.toml none.txt --json")["units"][0]["hp"] == 33


@pytest.mark.parametrize("system", SYSTEMS)
def test_set_overrides_the_scenario_which_overrides_the_file(footwork, system):
    house = f'extends = "{system}"\n[options]\ndiagonal = "double"'
    line = "path s.toml Ada C3 --rules house.toml --json"
    plain = encounter(FIELD, orc='at = "F5"')
    own = encounter(FIELD, '[options]\ndiagonal = "alternating"', orc='at = "F5"')
    assert footwork(line, s=plain, house=house)["cost"] == 4
    assert footwork(line, s=own)["cost"] == 3
    assert footwork(f"{line} --set diagonal=equal")["cost"] == 2


def test_every_command_that_takes_a_scenario_takes_rules_and_set():
    from typer.main import get_command

    commands = get_command(app).commands
    takers = [
        n for n, it in commands.items() if any("SCENARIO" in str(p.metavar) for p in it.params)
    ]
    assert {"play", "speeds", "reach", "path", "compare", "run", "render"} <= set(takers)
    for name in takers:
        flags = {flag for it in commands[name].params for flag in it.opts}
        assert {"--rules", "--set"} <= flags, name


@pytest.mark.parametrize(
    ("system", "keys"),
    [
        ("skirmish", "move hustle charge sneak swim climb crawl miles_per_day miles_foraging"),
        ("skirmish", "miles_exploring miles_underground"),
        ("hack100", "move double_move withdraw flee"),
        ("srd5", "move dash crawl climb swim stand"),
    ],
)
def test_the_names_on_a_movement_card(footwork, system, keys):
    card = footwork(f"speeds s.toml Ada --rules {system} --json", s=encounter())
    assert all(card[key] > 0 for key in keys.split())


@pytest.mark.parametrize(
    ("flags", "farthest"),
    [
        ("--action hustle", 9),
        ("--action sneak", 3),
        ("--action step", 1),
        ("--action crawl", 2),
        ("--action crawl --set crawl_cost=4", 1),
        ("--rules hack100", 8),
        ("--rules hack100 --action double-move", 16),
        ("--rules srd5 --action dash", 12),
        ("--rules srd5 --action disengage", 6),
        ("--rules srd5 --action crawl --set crawl_cost=4", 3),
    ],
)
def test_actions_by_their_rulebook_names(footwork, flags, farthest):
    corridor = encounter("." * 20, orc='at = "T1"')
    assert len(footwork(f"reach s.toml Ada {flags} --json", s=corridor)["squares"]) == farthest


@pytest.mark.parametrize("system", ["hack100", "srd5"])
def test_a_system_with_no_charge_says_so(footwork, system):
    answer = footwork(f"path s.toml Ada C2 --action charge --rules {system} --json", s=encounter())
    assert (answer["allowed"], answer["refusal"]["rule"]) == (False, f"{system}.charge")


@pytest.mark.parametrize("system", SYSTEMS)
def test_one_file_with_every_common_kind_and_every_systems_keys(footwork, system):
    foreign = (
        'agl = 2\nlevel = 3\nmelee = 70\nwisdom = 14\nload = 20\nfacing = "north"\n'
        'engaged = ["Orc"]\nconditions = ["sickened", "poisoned"]\nabilities = ["nimble"]\n'
        'weapon = "rapier"\narmour = "chain mail"\nhp = 21'
    )
    options = "[options]\nflanking = true\ncrawl_cost = 4\nplate_move = 4\nshift = 10"
    text = encounter("\n".join(["." * 30] * 5), options, foreign, 'at = "B1"')
    for number, kind in enumerate(KINDS.split()):
        column = "ACEGIKMOQSUWY"[number % 13]
        text += f'\n[[unit]]\nkind = "{kind}"\nat = "{column}{4 - number // 13 * 2}"'
    Path("none.txt").touch()
    units = footwork(f"run s.toml none.txt --rules {system} --json", s=text)["units"]
    assert (len(units), units[0]["hp"], units[-1]["name"]) == (16, 21, "Horse 1")


@pytest.mark.parametrize("name", ["ford", "tavern", "courier", "chapel", "warrens", "chasm"])
@pytest.mark.parametrize("system", SYSTEMS)
def test_bundled_encounters_start_under_each_system(footwork, name, system):
    Path("none.txt").touch()
    events = footwork(f"run {name} none.txt --seed 1 --rules {system} --json")["events"]
    assert {rule.split(".")[0] for it in events for rule in it["rules"]} == {system}


def test_another_systems_kind_and_gear_play_as_the_nearest_common_ones(footwork):
    line = "speeds s.toml Ada --rules hack100 --json"
    assert footwork(line, s=encounter(ada='kind = "fighter 5"'))["move"] == 7.5
    assert footwork(line, s=encounter(ada='armour = "Half-plate"'))["move"] == 9


def test_rules_lists_the_options_with_the_houses_values(footwork):
    house = 'extends = "srd5"\n[options]\nflanking = true\n[terrain]\nwater = 0'
    rows = [" ".join(it.split()) for it in footwork("rules h.toml", h=house).splitlines()]
    assert {"flanking true true or false", "ally_squares free one of difficult, free"} < set(rows)
    assert rows[-1] == "water closed"
    listed = footwork("rules h.toml --options --json")
    assert {"name": "flanking", "value": True, "allowed": "true or false"} in listed


@pytest.mark.parametrize(
    ("house", "flags", "words"),
    [
        ("", "--set diagnal=equal", ["'diagnal'", "Did you mean 'diagonal'?"]),
        ("", "--set diagonal=alternate", ["Did you mean 'alternating'?"]),
        ("", "--set flanking=maybe", ["flanking", "true, false"]),
        ("", "--set flanking", ["OPTION=VALUE"]),
        ("[options]\nflankng = true", "", ["h.toml", "line 3", "Did you mean 'flanking'?"]),
        ("[option]\nflanking = true", "", ["h.toml", "Did you mean 'options'?"]),
        ("[terrain]\nwood = 2", "", ["h.toml", "Did you mean 'woods'?"]),
        ("[terrain]\nwall = 2", "", ["h.toml", "always solid"]),
        ('[kind.imp]\nlike = "gobin"', "", ["h.toml", "'imp'", "Did you mean 'goblin'?"]),
        ('[kind.imp]\nlikes = "goblin"', "", ["h.toml", "Did you mean 'like'?"]),
        ('[kind.imp]\nweapon = "dager"', "", ["h.toml", "'imp'", "Did you mean 'dagger'?"]),
    ],
)
def test_a_mistake_gets_its_place_and_a_remedy(footwork, house, flags, words):
    files = {"s": encounter(), "h": f'extends = "srd5"\n{house}'}
    message = footwork(f"speeds s.toml Ada --rules h.toml {flags}", 2, **files)
    assert [it for it in words if it not in message] == []


@pytest.mark.parametrize(
    ("extends", "words"),
    [("srd", "Did you mean 'srd5'?"), ("other.toml", "circle"), ("gone.toml", "gone.toml")],
)
def test_a_broken_chain(footwork, extends, words):
    files = {"h": f'extends = "{extends}"', "other": 'extends = "h.toml"'}
    assert words in footwork("rules h.toml", 2, **files)
