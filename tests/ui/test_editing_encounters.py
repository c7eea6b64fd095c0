"""The editor makes hidden units, light, doors, triggers and things with no text editing."""

import json
import tomllib

import pygame
import pytest

import game
from game.effects.library import library_of
from game.grid.board import Barrier
from game.grid.light import Level
from game.grid.squares import edge, square
from tests.ui.test_editor import GameMaster, folder  # noqa: F401
from tests.ui.test_window import no_faults  # noqa: F401

CRYPT = """# The crypt.
rules = "srd5"
grid = '''
........
........
........
........
'''
walls = ["D1|E1", "D3|E3", "D4|E4"]  # the partition
doors = ["D2|E2"]

[[unit]]
name = "Ada"
kind = "fighter"
at = "A2"

# He sleeps lightly.
[[unit]]
name = "Grub"
kind = "goblin"
side = "red"
at = "G2"
"""


@pytest.fixture
def editing(tmp_path):
    def start(more="", text=CRYPT):
        (tmp_path / "crypt.toml").write_text(text + more)
        return GameMaster(tmp_path / "crypt.toml")

    return start


def give(gm, label, text):
    gm.open_row(label)
    gm.answer(text)


def saved(gm):
    """The file as it is written, once it is known to load and to have kept its comments."""
    before = gm.editor.desk.draft.source.text
    gm.press("s")
    text = gm.editor.desk.file.read_text()
    game.load(gm.editor.desk.file)
    assert [line for line in before.splitlines() if "# " in line] == [
        line for line in text.splitlines() if "# " in line
    ]
    return tomllib.loads(text)


def undoes_to_the_start(gm):
    desk = gm.editor.desk
    while desk.can_undo:
        gm.press("z")
    return desk.draft.table == desk.draft.source.table


def test_a_unit_is_hidden_posted_and_sent_on_patrol(editing):
    gm = editing()
    gm.click("Units")
    gm.click("G2")
    for flag in "Hidden", "Surprised", "Waits", "Surprised":
        gm.open_row(flag)
    gm.open_row("Patrol")
    for stop in "H1", "F1", "H4", "F1":
        gm.click(stop)
    gm.click("Done")
    give(gm, "Carries a light", "torch")
    gm.click("OK")
    give(gm, "Note", "[Bribe] 10 gold")
    assert saved(gm)["unit"][1] == {
        "name": "Grub",
        "kind": "goblin",
        "side": "red",
        "at": "G2",
        "hidden": True,
        "waits": True,
        "patrol": ["H1", "H4"],
        "light": ["torch"],
        "note": "[Bribe] 10 gold",
    }
    gm.open_row("Remove the patrol")
    assert "patrol" not in saved(gm)["unit"][1]
    assert undoes_to_the_start(gm)


def test_a_wall_across_a_patrol_is_that_units_finding(editing):
    gm = editing('patrol = ["H4"]\n')
    gm.click("H4")
    assert gm.findings() == [("unit", "Grub")]
    assert list(gm.scenario.start.units) == ["Ada"]


def test_a_wave_is_called_by_a_trigger_and_is_a_finding_until_then(editing):
    gm = editing('[[unit]]\nname = "Guard"\nside = "red"\nat = "H4"\n')
    gm.click("Units")
    gm.click("G2")
    give(gm, "Wave", "the dead")
    assert gm.mentions("never arrives") == 1
    gm.click("Triggers")
    gm.click("A wave enters")
    gm.drag("B1", "B4")
    assert gm.mentions("never arrives") == 0
    match = game.Match(gm.scenario, seed=1)
    if match.pending.unit == "Guard":
        match.submit("Guard: end")
    assert match.state.units["Grub"].has("absent")
    match.submit("Ada: move B2")
    assert not match.state.units["Grub"].has("absent")


def test_lights_stand_hang_move_and_go(editing):
    gm = editing()
    gm.click("Lights")
    give(gm, "Lighting", "dark")
    give(gm, "Fog", "off")
    gm.click(gm.point(3.9, 0.5))
    gm.click("Brazier")
    gm.click("B4")
    gm.drag("B4", "C4")
    gm.click("Area")
    gm.drag("G3", "H4")
    give(gm, "Lighting", "sunlight")
    table = saved(gm)
    assert (table["lighting"], table["fog"]) == ("dark", False)
    assert table["light"] == [
        {"at": "D1", "kind": "torch", "wall": "east"},
        {"at": "C4", "kind": "brazier"},
        {"squares": ["G3:H4"], "lighting": "sunlight"},
    ]
    assert gm.scenario.lighting.ambient is Level.DARK
    gm.click("C4")
    give(gm, "Bright", "far")
    assert "not a length" in gm.app.dialog.error
    gm.press("ESCAPE", "DELETE")
    gm.click("Walls")
    gm.click(gm.point(4, 0.5))
    assert gm.editor.desk.draft.rows("light")[0] == {"at": "D1", "kind": "torch"}
    assert len(gm.scenario.start.lights) == 1
    assert undoes_to_the_start(gm)


def test_every_barrier_is_drawn_and_erased(editing):
    gm = editing()
    gm.click("Walls")
    pens = "Secret door", "Locked door", "Stuck door", "Portcullis", "Window"
    for column, pen in enumerate(pens):
        gm.click(pen)
        gm.click(gm.point(column + 0.5, 3))
    table = saved(gm)
    keys = "secret_doors", "locked_doors", "stuck_doors", "portcullises", "windows"
    assert [table[key] for key in keys] == [[f"{letter}3|{letter}4"] for letter in "ABCDE"]
    gm.click("Erase")
    gm.drag(gm.point(0, 3), gm.point(5, 3))
    assert saved(gm) == tomllib.loads(CRYPT)


def test_a_key_is_carried_or_lies_about_and_outlasts_its_bearer(editing):
    gm = editing()
    gm.click("Walls")
    gm.click("Select")
    gm.click(gm.point(4, 1.5))
    give(gm, "Key", "Grub")
    give(gm, "DC", "18")
    door = gm.scenario.start.door(edge("D2|E2"))
    assert (door.locked, door.key_holder, door.dc) == (True, "Grub", 18)
    gm.press("4")
    gm.click("G2")
    gm.press("DELETE", "3")
    assert gm.scenario.start.door(door.at).key_at == square("G2")
    give(gm, "Key", "lies")
    gm.click("B1")
    assert gm.scenario.start.door(door.at).key_at == square("B1")
    gm.open_row("Starts open")
    assert gm.editor.desk.draft.table["door"] == {"D2|E2": {"dc": 18, "open": True}}


@pytest.fixture
def imported(tmp_path):
    """A Universal VTT map of two rooms, with an open portal between them and two lights."""

    def spot(x, y):
        return {"x": x, "y": y}

    lamps = [{"position": spot(x, 1.5), "range": 2, "color": "ffffffff"} for x in (0.5, 4.5)]
    document = {
        "resolution": {"map_origin": spot(0, 0), "map_size": spot(6, 3), "pixels_per_grid": 10},
        "line_of_sight": [[spot(3, 0), spot(3, 1)], [spot(3, 2), spot(3, 3)]],
        "portals": [{"bounds": [spot(3, 1), spot(3, 2)], "closed": False}],
        "lights": lamps,
    }
    (tmp_path / "inn.dd2vtt").write_text(json.dumps(document))
    (tmp_path / "inn.toml").write_text('map = "inn.dd2vtt"\n')
    return GameMaster(tmp_path / "inn.toml")


def test_one_click_turns_an_imported_open_door_into_a_window_and_back(imported):
    gm, portal = imported, edge("C2|D2")
    gm.click("Walls")
    gm.click("Window")
    gm.click(gm.point(3, 1.5))
    assert saved(gm) == {"map": "inn.dd2vtt", "windows": ["C2|D2"]}
    assert not gm.scenario.start.open_doors
    gm.click(gm.point(3, 1.5))
    assert saved(gm) == {"map": "inn.dd2vtt"}
    assert gm.scenario.board.barrier(portal) is Barrier.DOOR
    assert gm.scenario.start.open_doors == (portal,)
    gm.open_row("Starts open")
    assert saved(gm)["door"] == {"C2|D2": {"open": False}}


def test_a_maps_own_light_is_removed_and_the_other_stays(imported):
    gm = imported
    gm.click("Lights")
    gm.click("A2")
    gm.click("Delete")
    assert saved(gm)["remove"] == {"lights": True}
    assert [light.at for light in game.load("inn.toml").start.lights] == [square("E2")]


@pytest.mark.parametrize("rules", ["srd5", "adnd", "skirmish", "hack100"])
def test_each_starting_point_loads_and_can_fire(editing, rules):
    gm = editing(text=CRYPT.replace("srd5", rules).replace('kind = "', '# kind = "'))
    gm.click("Triggers")
    starters = "Pit trap", "Dart trap", "Alarm", "Collapsing floor", "Narration", "Lever"
    for starter, at in zip(starters, ("B1", "B2", "B3", "C1", "C2", "C3"), strict=True):
        gm.click(starter)
        gm.click(at)
        gm.press("ESCAPE")
    assert saved(gm)["trigger"][-1]["steps"] == [{"toggle": ["D2|E2"]}]
    made = library_of(gm.scenario.system).triggers
    assert [trigger.is_trap for trigger in made] == [True, True, True, True, False, False]
    assert gm.mentions("never fire") == 0


def test_a_trap_is_built_from_its_steps(editing):
    gm = editing()
    gm.click("Triggers")
    gm.click("Narration")
    gm.drag("B1", "B2")
    give(gm, "Add a step", "Save or damage")
    give(gm, "DC", "15")
    give(gm, "Damage", "lots")
    assert gm.app.dialog.error
    gm.press("ESCAPE")
    give(gm, "Damage", "3d6 fire")
    give(gm, "Condition", "prone")
    gm.press("ESCAPE")
    give(gm, "Add a step", "Lock a door")
    gm.click("E2")
    give(gm, "Add a step", "Drop the floor")
    gm.drag("C1", "C2")
    gm.open_row("Earlier")
    gm.press("ESCAPE")
    gm.open_row("Repeats")
    give(gm, "DC to find it", "17")
    give(gm, "Set off by", "anybody")
    burns = [{"damage": "3d6 fire"}, {"apply": "prone"}]
    assert saved(gm)["trigger"] == [
        {
            "name": "the scene",
            "when": {"enter": ["B1:B2"]},
            "repeat": True,
            "dc": 17,
            "steps": [
                {"save": "dexterity", "dc": 15, "fail": burns, "success": "half"},
                {"terrain": "gap", "at": ["C1:C2"]},
                {"lock": ["D2|E2"]},
            ],
        }
    ]
    give(gm, "When", "round")
    gm.answer("4")
    assert saved(gm)["trigger"][0]["when"] == {"round": 4}
    assert undoes_to_the_start(gm)


def test_a_step_that_the_rules_cannot_play_is_refused(editing):
    gm = editing(text=CRYPT.replace("srd5", "wargame").replace('kind = "', '# kind = "'))
    gm.click("Triggers")
    gm.click("Narration")
    gm.click("B1")
    give(gm, "Add a step", "Condition")
    gm.answer("poisoned")
    assert "cannot play it" in gm.app.dialog.error


BY_HAND = """
# Mind the wind.
[[trigger]]
name = "gust"
when = { enter = ["B2"] }  # by the stair
steps = [
    { push = "10 ft", way = "south" },  # into the pit
    { save = "strength", dc = 11, fail = [{ heal = 1 }, { damage = "d4", half = true }] },
]

[[trigger]]
when = { open = "D2|E2" }
steps = [{ trigger = "gust" }]
"""


def test_what_no_form_shows_is_kept_and_a_new_name_is_followed(editing):
    gm = editing(BY_HAND)
    gm.click("Triggers")
    gm.click("B2")
    give(gm, "Name", "gale")
    give(gm, "Add a step", "Narration")
    gm.answer("It howls.")
    gm.open_row(next(name for name in gm.buttons if "strength" in name.casefold()))
    give(gm, "Damage", "d8")
    first, second = saved(gm)["trigger"]
    assert first["steps"] == [
        {"push": "10 ft", "way": "south"},
        {"save": "strength", "dc": 11, "fail": [{"heal": 1}, {"damage": "d8", "half": True}]},
        {"say": "It howls."},
    ]
    assert second["steps"] == [{"trigger": "gale"}]


def test_a_trigger_that_has_lost_its_door_is_a_finding_that_leads_to_it(editing):
    gm = editing(BY_HAND)
    gm.click("Walls")
    gm.click("Erase")
    gm.click(gm.point(4, 1.5))
    assert gm.findings() == [("trigger", None)]
    assert gm.scenario.system.devices(gm.scenario.board)[0].is_trap
    gm.press("n")
    assert gm.editor.triggers.selected["when"] == {"open": "D2|E2"}
    gm.press("DELETE")
    assert gm.findings() == []


def test_smaller_squares_keep_triggers_and_patrols_where_they_were(editing):
    gm = editing('patrol = ["H4"]\n' + BY_HAND)
    gm.click("Map")
    give(gm, "Subdivide", "2")
    table = gm.editor.desk.draft.table
    assert [row["when"] for row in table["trigger"]] == [{"enter": ["C3:D4"]}, {"open": "H3|I3"}]
    assert table["unit"][1]["patrol"] == ["O7"]


def test_notes_items_surfaces_exits_and_costs(editing):
    gm = editing(text=CRYPT.replace("srd5", "skirmish").replace("goblin", "orc"))
    gm.click("Things")
    gm.click("B1")
    gm.answer("40 gold")
    gm.click("Item")
    gm.click("C1")
    gm.answer("potion")
    gm.drag("C1", "C2")
    gm.click("Surface")
    gm.drag("F3", "F4")
    gm.answer("ledges")
    gm.click("OK")
    gm.click("F3")
    give(gm, "Words", "rope")
    gm.click("OK")
    gm.press("ESCAPE")
    gm.click("Exit")
    gm.drag("H1", "H4")
    gm.click("Terrain")
    gm.click("Woods")
    give(gm, "Cost of woods", "3")
    table = saved(gm)
    assert table["note"] == [{"at": "B1", "text": "40 gold"}]
    assert table["item"] == [{"name": "potion", "at": "C2"}]
    assert table["surface"] == {"ledges, rope": ["F3:F4"]}
    assert (table["exits"], table["terrain"]) == (["H1:H4"], {"woods": 3})
    gm.click("Things")
    for at in "B1", "C2", "F3", "H1":
        gm.click(at)
        gm.click("Delete")
    assert saved(gm).keys() == {*tomllib.loads(CRYPT), "terrain"}


def test_the_keyboard_alone_lays_a_trap_a_light_and_a_window(editing):
    gm = editing()
    gm.press("8", "TAB", "RETURN", "LEFT", "SPACE", "UP", "SPACE")  # The cursor begins at E3.
    gm.press("a")
    gm.answer("fall")
    gm.press("7", "RETURN")
    gm.press("3", "[", "[", "[", "RETURN", "DOWN", "RETURN")
    table = saved(gm)
    assert table["trigger"][0]["when"]["enter"] == ["E2:E3"]
    assert table["trigger"][0]["steps"][-1] == {"fall": "10 ft"}
    assert (table["light"], table["windows"]) == ([{"at": "E2", "kind": "torch"}], ["D2|E2"])


def test_the_players_switch_shows_no_secret(editing):
    def board(gm):
        gm.press("w")
        shown = gm.editor.camera.view.shown(gm.scenario.board.box)
        return pygame.image.tobytes(gm.surface.subsurface(shown), "RGB")

    plain = board(editing("hidden = true\n"))
    lair = CRYPT.replace('"G2"', '"F4"').replace('"D4|E4"]', ']\nsecret_doors = ["D4|E4"]')
    secrets = 'hidden = true\npatrol = ["H1"]\n[[note]]\nat = "B1"\ntext = "Gold"\n' + BY_HAND
    assert board(editing(secrets, "fog = false\n" + lair)) == plain
    assert board(editing()) != plain
