"""Abilities, statuses and reactions, played by mouse and keys."""

import json

import pygame
import pytest
from pygame import Vector2

import game
from game.engine.events import Pushed
from game.grid.squares import square
from game.render import tokens
from game.ui import saves
from game.ui.animation import Playback
from game.ui.referee.prompts import DicePrompt
from game.ui.replay import Replay
from tests.effects.encounters import begin, encounter, every_system, lost, pausing_systems, wait_for
from tests.positions import start, unit, where
from tests.ui.bounds import as_long_as
from tests.ui.player import Player
from tests.ui.test_window import no_faults  # noqa: F401

BOOK = """
[ability]
breath = { uses = "2/day", target = { cone = "15 ft" }, steps = [{ damage = 6 }] }
storm = { target = { emanation = "10 ft" }, steps = [{ damage = 2 }] }
darts = { target = { range = "60 ft", count = 3 }, steps = [{ damage = 4 }] }
mend = { target = { range = "30 ft" }, steps = [{ heal = 5 }] }
blink = { steps = [{ teleport = "30 ft" }] }
hex = { target = { range = "30 ft" }, steps = [{ apply = "jinxed", until = "3 rounds" }] }
flood = { target = { sphere = "5 ft" }, steps = [{ terrain = "water" }, { say = "<b>{Hi}" }] }
claw = { target = { reach = "5 ft" }, steps = [{ attack = 20, hit = [{ damage = 3 }] }] }
ward = { cost = "reaction", steps = [{ apply = "jinxed" }] }
tail = { cost = "legendary", target = { range = "60 ft" }, steps = [{ damage = 7 }] }
[trait]
jinxed = { modify = [{ roll = "attack", add = -2 }] }
spite = { triggers = [{ on = "damaged", optional = true, steps = [{ heal = 1 }] }] }
"""


def seated(picture, *abilities, system="hack100", book=BOOK, dice=(), **settings):
    setting = encounter(system, picture, book, A={"abilities": list(abilities)}, **settings)
    match = game.Match(setting, 1, dice=dice)
    wait_for(match, "A")
    player = Player(match)
    player.wait(60)
    player.app.close_dialog()
    player.hover("A1")
    return player


def spots(player):
    return [spot.name for spot in player.app.canvas.spots]


def seen_on(player, at):
    box = pygame.Rect(0, 0, 8, 8)
    box.center = player.pixel(at)
    return pygame.image.tobytes(player.surface.subsurface(box), "RGB")


@every_system
def test_an_ability_is_on_the_first_page_with_its_cost_uses_and_rule(system, written):
    player = seated("A.E", "breath", system=system)
    player.hover("Breath")
    assert "action, 2 left" in written
    assert "15-ft cone" in player.tip()
    player.press("b")
    assert player.app.dialog.marked == f"{system}.ability.breath"


@every_system
def test_an_area_tells_what_each_unit_would_take_and_warns_of_a_friend(system, written):
    player = seated("AFE...G", "breath", system=system)
    player.click("Breath")
    written.clear()
    player.hover("C1")
    assert "F, a friend: 6 damage" in player.tip()
    assert "E: 6 damage" in player.tip()
    assert "G:" not in player.tip()
    assert written.count("−6") == 2


def test_an_emanation_is_drawn_while_its_button_is_pointed_at():
    player = seated("A.E...", "storm")
    player.hover("More")
    inside = seen_on(player, "B1")
    player.hover("Storm")
    assert seen_on(player, "B1") != inside
    assert "E: 2 damage" in player.tip()


def test_the_last_of_twenty_spells_is_found_by_typing():
    names = [f"spell {letter}" for letter in "abcdefghijklmnopqrst"]
    book = "".join(
        f'[ability."{name}"]\ntarget = {{ range = 60 }}\nsteps = [{{ damage = {number} }}]\n'
        for number, name in enumerate(names, 1)
    )
    player = seated("A...E", *names, book=book)
    player.click("Abilities…")
    assert {name.capitalize() for name in names} <= set(spots(player))
    player.press("t", "RETURN")
    player.click("E1")
    assert lost(player.match, "E") == 20


@pytest.mark.parametrize(
    ("clicks", "hit"),
    [
        (["C1", "D1", "E1"], "EGJ"),
        (["C1", "E1", "Confirm"], "EJ"),
        (["C1", "D1", "C1", "Enter"], "G"),
    ],
)
def test_several_targets_are_clicked_one_by_one(clicks, hit):
    player = seated("A.EGJ", "darts")
    for click in "Darts", *clicks:
        player.press("RETURN") if click == "Enter" else player.click(click)
    assert {name: lost(player.match, name) for name in "EGJ"} == {
        name: 4 if name in hit else 0 for name in "EGJ"
    }


def test_several_targets_are_picked_by_keyboard():
    player = seated("A.EGJ", "darts")
    player.click("Darts")
    player.press("n", "RETURN", "n", "RETURN", "RETURN")
    assert [lost(player.match, name) for name in "EGJ"] == [4, 4, 0]


def test_a_friend_is_clicked_to_heal_it():
    player = seated("AF..E", "mend")
    player.press("e", "n", "9", "RETURN", "ESCAPE")
    player.click("Mend")
    player.hover("B1")
    assert "F: heals 5" in player.tip()
    player.click("B1")
    assert unit(player.match, "F").hp == 14


def test_a_teleport_picks_a_square_and_passes_over_none():
    player = seated("A.....E", "blink")
    before = player.match.state
    player.click("Blink")
    player.click("E1")
    assert where(player.match, "A") == "E1"
    playback, shifts = Playback(before, ()), set()
    playback.add([event for event in player.match.events if isinstance(event, Pushed)])
    for _ in as_long_as(lambda: playback.busy):
        shifts.add(playback.shifted().get("A", Vector2()).x)
        playback.tick(0.03)
    assert shifts == {0, 4}


def test_a_status_tells_its_source_its_end_and_its_rule(written):
    player = seated("A..E", "hex")
    player.click("Hex")
    player.click("D1")
    player.hover("D1")
    assert "Jinxed until A's turn starts, 3 rounds from now, from A." in player.tip()
    assert player.match.scenario.system.content.traits["jinxed"].describe() in player.tip()
    assert sum(line.startswith("Jinxed until") for line in set(written)) >= 2


def test_laid_terrain_and_narration_show_in_play_and_in_the_replay(written):
    player = seated("A.....E", "flood")
    player.click("Flood")
    player.click("D1")
    assert "<b>{Hi}" in written
    player.press("p")
    dry = seen_on(player, "D1")
    player.press("SPACE", pause=0)
    for _ in range(40):
        player.wait(0.1)
    red, _, blue = seen_on(player, "D1")[:3]
    assert seen_on(player, "D1") != dry
    assert blue > red


def clawed(system, *, real_dice=False):
    """A claws at E, and play goes on until something more than a defence is asked."""
    hit_and_failed_dodge = [15, 98] if system == "hack100" else [15]
    player = seated(
        "AE", "claw", system=system, dice=hit_and_failed_dodge, E={"abilities": ["ward"]}
    )
    player.screen.live.real_dice = real_dice
    player.click("Claw")
    player.click("B1")
    if player.match.pending.default == player.match.pending.decline:
        player.press("1")
    return player


@pausing_systems
@pytest.mark.parametrize(("answer", "warded"), [("Ward", True), ("Always", True), ("Never", False)])
def test_a_hit_waits_for_the_reaction(system, answer, warded, written):
    player = clawed(system)
    assert lost(player.match, "E") == 0
    assert "Ward (reaction)" in written
    player.click(answer)
    assert unit(player.match, "E").has("jinxed") == warded
    assert lost(player.match, "E") > 0


@pausing_systems
def test_a_real_die_is_asked_for_once_around_a_reaction(system):
    player = clawed(system, real_dice=True)
    assert isinstance(player.app.dialog, DicePrompt)
    player.press("1", "2", "TAB")
    assert "12" in player.match.pending.prompt
    player.click("Ward")
    assert player.app.dialog is None
    assert lost(player.match, "E") > 0


def test_an_optional_trigger_is_asked_about():
    player = seated("A.E", "storm", E={"abilities": ["spite"]})
    player.click("Storm")
    player.click("Spite")
    assert lost(player.match, "E") == 1


@pausing_systems
def test_a_legendary_action_is_aimed_during_the_computers_turn(system):
    player = seated("A" + "." * 9 + "EG", "tail", system=system)
    player.screen.live.computer_sides = {"red"}
    player.press("SPACE")
    for _ in as_long_as(lambda: not player.screen.aim):
        player.wait(60)
    player.wait(60)
    player.click("Tail")
    player.click(where(player.match, "G"))
    assert (lost(player.match, "E"), lost(player.match, "G")) == (0, 7)


def test_a_late_unit_is_nowhere_until_it_arrives():
    player = seated("A..E.G", G={"arrives": 2})
    assert "G" not in spots(player)
    assert "G" not in [one.name for one in tokens.in_view(player.match.state)]
    assert player.screen.aim.target_at(square("F1")) is None
    player.press("SPACE", "SPACE")
    assert "G" in spots(player)


def test_a_unit_that_never_came_is_not_among_the_fallen(written):
    match = begin(
        "hack100", "AE.G", BOOK, A={"abilities": ["storm"]}, E={"hp": 1}, G={"arrives": "never"}
    )
    player = Player(match)
    player.click("Storm")
    assert match.outcome
    written.clear()
    player.hover("Replay")
    assert written.count("down") == 1


def test_a_save_that_cannot_be_resumed_is_watched_and_left_alone(home):
    match, path = begin("hack100", "A..E"), home / "autosaves" / "old.footwork"
    match.submit("A: move B1")
    path.parent.mkdir(parents=True)
    game.save(match, path)
    document = json.loads(path.read_text())
    document["encounter"]["rules"] = "forgotten"
    path.write_text(text := json.dumps(document))
    player = Player()
    player.post((pygame.DROPFILE, {"file": str(path)}))
    assert isinstance(player.screen, Replay)
    assert "viewing" in player.app.message
    player.press("RIGHT", "RETURN", "b", "ESCAPE")
    assert isinstance(player.screen, Replay)
    assert player.screen.playback.state.units["A"].at == square("B1")
    assert [file.read_text() for file in path.parent.iterdir()] == [text]
    assert "cannot be resumed" in saves.summary(saves.SavedGame.at(path)).progress


def test_a_dying_friend_is_clicked_to_heal_it():
    cleric = {"kind": "cleric 1", "spells": ["healing word"]}
    match = start("A.FE", dice=[15, 8], rules="srd5", A=cleric, E={"weapon": "great axe"})
    for order in "A: end", "F: end", "E: attack F", "E: end":
        match.submit(order)
    assert unit(match, "F").hp == 0
    player = Player(match)
    player.app.close_dialog()
    player.hover("A1")
    player.click(next(name for name in spots(player) if "healing word" in name.lower()))
    player.click("C1")
    assert unit(match, "F").hp > 0


def test_an_ability_that_cites_a_general_rule_still_tells_its_own():
    book = '[ability.zap]\nrule = "turn"\ntarget = { range = 30 }\nsteps = [{ damage = "3d4" }]'
    player = seated("A.E", "zap", book=book)
    player.hover("Zap")
    assert "3d4" in player.tip()


@every_system
def test_the_referee_can_give_a_files_own_status(system):
    player = seated("A.E", system=system)
    player.press("e")
    player.click("jinxed")
    player.press("ESCAPE")
    assert unit(player.match, "A").has("jinxed")


def caster(tmp_path, spell):
    foes = "".join(f'[[unit]]\nside = "red"\nhp = 99\nat = "H{row}"\n' for row in (1, 2, 3))
    (tmp_path / "spell.toml").write_text(
        'rules = "srd5"\noptions = { initiative = "listed" }\n'
        'grid = "........\\n........\\n........"\n'
        f'[[unit]]\nname = "Ada"\nlevel = 7\nat = "A1"\nspells = ["{spell}"]\n{foes}'
    )
    player = Player(game.Match(game.load(tmp_path / "spell.toml"), 1))
    player.wait(60)
    player.app.close_dialog()
    player.hover("A1")
    player.click(spell.capitalize())
    return player


def test_tab_spends_a_higher_slot_which_holds_one_more_person(tmp_path):
    player = caster(tmp_path, "hold person")
    player.press("TAB")
    player.click("H1")
    assert not player.match.state.units["Ada"].slots_spent
    player.click("H2")
    assert player.match.state.units["Ada"].slots_spent == (3,)


def test_a_spell_on_its_caster_waits_for_the_choice_of_slot(tmp_path):
    player = caster(tmp_path, "false life")
    player.click("Level 1 slot")
    player.click("Level 2 slot")
    player.click("Cast")
    ada = player.match.state.units["Ada"]
    assert ada.slots_spent == (3,)
    assert 2 + 4 + 10 <= ada.temp_hp <= 8 + 4 + 10


def test_a_wall_runs_from_a_shift_click_to_a_click(tmp_path):
    player = caster(tmp_path, "wall of fire")
    player.click("C2", shift=True)
    player.click("F2")
    [wall] = player.match.state.zones
    assert set(wall.squares) == {(column, 1) for column in range(2, 6)}
