"""The bestiary, pasted stat blocks, and kinds that are made in the editor."""

import subprocess
import sys
import tomllib

import pygame
import pytest
from PIL import Image

import game
from game.ui.bestiary.pasted import Pasted
from game.ui.bestiary.screen import Bestiary
from game.ui.editor.screen import Editor
from tests.ui.player import Player
from tests.ui.test_editor import GameMaster
from tests.ui.test_window import no_faults  # noqa: F401

LURKER = """Bog Lurker
Large Monstrosity, Unaligned
Armor Class 14 (natural armor)
Hit Points 45 (6d10 + 12)
Speed 20 ft., swim 40 ft.
STR DEX CON INT WIS CHA
17 (+3) 12 (+1) 15 (+2) 3 (-4) 12 (+1) 6 (-2)
Senses darkvision 60 ft., passive Perception 11
Challenge 2 (450 XP)
Marsh Gas. Candles burn blue near the lurker, and whoever sees one loses heart.
Actions
Bite. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 12 (2d8 + 3) piercing damage.
"""
HAG = LURKER.replace("Bog Lurker", "Reed Wife").replace("Large Monstrosity", "Medium Fey")
CAVE = """# My cave.
rules = "srd5"
grid = "......\\n......\\n......"

[kind.Elf]  # Quick.
like = "human"
hp = 9  # Frail.

[[unit]]
name = "Ada"
kind = "elf"
at = "A1"
"""


@pytest.fixture(autouse=True)
def a_card_a_frame(monkeypatch):
    monkeypatch.setattr("game.ui.bestiary.screen._READING", 0)


@pytest.fixture
def master(tmp_path):
    (tmp_path / "cave.toml").write_text(CAVE)
    master = GameMaster(tmp_path / "cave.toml")
    master.press("4")
    return master


def paste(master, monkeypatch, text):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: text)
    key = {"key": pygame.K_v, "unicode": "\x16", "mod": pygame.KMOD_LCTRL}
    master.post((pygame.KEYDOWN, key), (pygame.KEYUP, key))


def change(master, label, text):
    master.open_row(label)
    master.answer(text)


def saved(master):
    master.press("s")
    return master.editor.desk.file.read_text()


def test_a_kind_is_found_from_the_menu_and_placed_in_a_new_encounter(written):
    player = Player()
    player.press("y", *"owlb")
    assert isinstance(player.screen, Bestiary)
    assert player.screen.listing.lit == "owlbear"
    assert {"59", "40 ft"} <= set(written)
    player.press("RETURN")
    player.click("C3")
    [unit] = player.screen.reading.scenario.start.units.values()
    assert (unit.kind, unit.hp, unit.span) == ("owlbear", 59, 2)


def test_filters_narrow_the_list_by_mouse_and_by_keys(master):
    master.press("e")
    for name in "hippogriff", "owlbear", "gargoyle":  # Reading every card would take seconds.
        assert master.screen.listing.entries[name].card.name == name
    for label, word in ("Size", "large"), ("Moves", "fly"):
        master.click(label)
        master.answer(word)
    assert "hippogriff" in master.screen.listing.names
    assert not {"owlbear", "gargoyle"} & {*master.screen.listing.names}
    master.press("DELETE")
    master.click("Class")
    master.answer("wizard")
    master.press(*["TAB"] * 8, "RIGHT")
    assert master.screen.listing.names == ["wizard 1"]
    master.press("ESCAPE")
    assert master.screen is master.editor


def test_pasted_blocks_are_shown_added_placed_saved_and_undone(master, monkeypatch, written):
    paste(master, monkeypatch, f"{LURKER}\n{HAG}")
    assert master.screen.listing.names == ["bog lurker", "reed wife"]
    assert any("Marsh Gas" in line for line in written)
    assert not master.editor.desk.unsaved
    master.press("RETURN")
    master.click("D2")
    assert saved(master).startswith(CAVE)
    lurker = game.load(master.editor.desk.file).start.units["Bog lurker 1"]
    assert (lurker.hp, lurker.span, lurker.glyph) == (45, 2, "claws")
    master.press("z", "z")
    assert saved(master) == CAVE


def test_a_dropped_block_brings_its_rules_after_saying_so(tmp_path):
    (tmp_path / "lurker.md").write_text(LURKER)
    player = Player()
    player.post((pygame.DROPFILE, {"file": str(tmp_path / "lurker.md")}))
    assert isinstance(player.screen, Pasted)
    assert "Fifth edition" in player.screen.warnings[0]
    player.press("RETURN")
    assert isinstance(player.screen, Editor)
    assert player.screen.reading.scenario.system.name == "srd5"
    assert player.screen.units.to_place == {"kind": "bog lurker"}


@pytest.mark.parametrize(("text", "said"), [("Eggs\nMilk\n", "line 2: expected"), ("", "no text")])
def test_text_that_is_no_stat_block_changes_nothing(master, monkeypatch, text, said):
    paste(master, monkeypatch, text)
    assert said in master.app.message
    assert master.screen is master.editor
    assert not master.editor.desk.can_undo


def test_changing_a_kind_keeps_its_comments_and_changes_its_units(master, tmp_path):
    Image.new("RGB", (8, 8)).save(tmp_path / "elf.png")
    master.click("A1")
    master.press("u")
    change(master, "HP", "many")
    assert master.app.dialog.error
    master.press("ESCAPE")
    change(master, "HP", "14")
    change(master, "Token", "picture")
    master.answer("elf.png")
    assert saved(master) == CAVE.replace("9  # Frail.\n", '14  # Frail.\ntoken = "elf.png"\n')
    ada = master.scenario.start.units["Ada"]
    assert (ada.hp, ada.picture) == (14, str(tmp_path / "elf.png"))
    master.click("Remove")
    assert "still in use" in master.app.message


def test_a_new_kinds_attack_changes_and_the_one_that_it_is_like_does_not(master, monkeypatch):
    paste(master, monkeypatch, LURKER)
    master.press("RETURN", "a")
    master.answer("Old Lurker")
    change(master, "Bite: attack", "9")
    file = tomllib.loads(saved(master))
    assert file["kind"]["old lurker"] == {"like": "bog lurker", "strikes": ["old lurker/bite"]}
    assert file["ability"]["old lurker/bite"]["steps"][0]["attack"] == 9
    assert file["ability"]["bog lurker/bite"]["steps"][0]["attack"] == 5


def test_the_window_starts_without_the_stat_block_reader():
    check = "import sys, game.ui.app; sys.exit('game.formats.statblocks' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)


def test_a_kind_made_from_one_in_the_bestiary_keeps_its_figures_and_its_token(master):
    master.press("e", *"archmage", "RETURN", "a")
    master.answer("Old Tom")
    change(master, "AC", "19")
    master.press("ESCAPE")
    master.click("C2")
    tom = master.scenario.start.units["Old tom 1"]
    assert (tom.hp, master.scenario.sheets[tom.name].ac, tom.glyph) == (170, 19, "wizard")


@pytest.mark.parametrize("by_key", [True, False])
def test_cancelling_the_change_of_rules_cancels_the_paste(master, monkeypatch, by_key):
    master.press("e", *"aboleth", "RETURN")
    master.click("D2")
    before = master.editor.desk.draft.table
    paste(master, monkeypatch, 'Cave Grub: AC 6; MV 9"; HD 3; hp 14; #AT 1; D 1-4')
    master.press("RETURN")
    assert master.scenario.system.name == "adnd"
    if by_key:
        master.press("ESCAPE")
    else:
        master.click(pygame.Vector2(5, 5))
    assert master.editor.desk.draft.table == before
