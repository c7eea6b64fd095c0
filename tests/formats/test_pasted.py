"""Pasted stat blocks become kinds that play as they are printed."""

import json
import random
import re
import tomllib
from pathlib import Path

import pytest

from game import BadInput, limits
from game.formats.house import house_rules
from game.formats.kinds import cards, included
from game.formats.pasted import import_kinds
from tests import positions
from tests.formats.statblocks import pastes
from tests.positions import play, unit
from tests.sweeps import WHOLE

HEAD = """{name}
Large monstrosity, unaligned
Armor Class 14 (natural armor)
Hit Points 45 (6d10 + 12)
Speed 40 ft., swim 20 ft.
STR DEX CON INT WIS CHA
18 (+4) 12 (+1) 14 (+2) 3 (-4) 12 (+1) 6 (-2)
Damage Immunities cold
Senses blindsight 10 ft., passive Perception 11
Challenge 3 (700 XP)
"""
TUSK = (
    "Tusk. Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 7 (1d6 + 4) piercing"
    " damage."
)
SLEET = (
    "Sleet (Recharge 5-6). The hog exhales sleet in a 15-foot cone. Each creature in that area must"
    " make a DC 12 Constitution saving throw, taking 7 (2d6) cold damage on a failed save, or half"
    " as much damage on a successful one."
)


def block(*traits, actions=(TUSK,), name="Fen Hog"):
    return "\n".join((HEAD.format(name=name), *traits, "Actions", *actions)) + "\n"


def fight(text, picture="A.E/...", dice=(), **keys):
    imported = import_kinds(text)
    own = {"kind": imported.names[0], "size": "medium", **keys}
    file = tomllib.loads(imported.toml)
    return positions.start(picture, dice, rules="srd5", A=own, E={"hp": 50, "ac": 10}, **file)


def cards_of(text, folder):
    path = folder / "kinds.toml"
    path.write_text(import_kinds(text).toml, "utf-8")
    return cards(*included(house_rules("srd5"), path))


def test_a_card_has_the_printed_figures(tmp_path):
    [card] = cards_of(block(actions=(TUSK, SLEET)), tmp_path)
    assert (card.name, card.size, card.ac, card.hp, card.cr) == ("fen hog", "large", 14, 45, "3")
    assert card.speeds == {"walk": 40, "fly": None, "swim": 20, "climb": None, "burrow": None}
    assert [action[:4] for action in card.actions] == [
        ("tusk", 6, None, 7.5),
        ("sleet", None, 12, 7),
    ]
    assert card.unplayed == []


def test_it_takes_nothing_from_the_rosters_kind_of_its_name(tmp_path):
    [card] = cards_of(block(name="Wolf"), tmp_path)
    assert (card.traits, [action.name for action in card.actions]) == ([], ["tusk"])


def test_a_multiattack_allows_its_attacks_and_no_more():
    text = block(actions=("Multiattack. The hog makes two tusk attacks.", TUSK))
    match = fight(text, "AE", [10, 1, 10, 2])
    play(match, "A: use tusk E", "A: use tusk E")
    assert unit(match, "E").hp == 50 - 5 - 6
    assert not match.preview("A: use tusk E").allowed


def test_a_rider_that_is_not_understood_is_listed_and_the_rest_is_played():
    text = block(actions=(f"{TUSK} The target hiccups until dawn.",))
    assert import_kinds(text).unplayed == {"fen hog": ["Tusk (in part)"]}
    match = fight(text, "AE", [10, 3])
    play(match, "A: attack E")
    assert unit(match, "E").hp == 50 - 7


def test_a_trait_is_known_by_its_wording_and_not_by_its_name():
    knits = "Knitting Hide. The hog regains 4 hit points at the start of its turn."
    assert import_kinds(block("Regeneration. The hog sulks.")).unplayed == {
        "fen hog": ["Regeneration"]
    }
    assert unit(fight(block(knits), wounds=10), "A").hp == 45 - 10 + 4


def test_a_charge_adds_to_the_attack_only_after_its_run():
    charge = (
        "Rush. If the hog moves at least 15 feet straight toward a target and then hits it with a"
        " tusk attack on the same turn, the target takes an extra 9 (2d8) piercing damage."
    )
    for picture, orders, lost in ("A...E", ["A: move D1"], 5 + 16), ("AE", [], 5):
        match = fight(block(charge), picture, [10, 1, 8, 8])
        play(match, *orders, "A: attack E")
        assert unit(match, "E").hp == 50 - lost


def test_only_the_spells_that_matter_are_unplayed():
    spells = (
        "Innate Spellcasting. The hog's innate spellcasting ability is Wisdom (spell save DC 13)."
        "\nAt will: detect magic, ninefold mudslide\n1/day: fireball"
    )
    imported = import_kinds(block(spells))
    assert imported.unplayed == {"fen hog": ["Ninefold Mudslide"]}
    kind = tomllib.loads(imported.toml)["kind"]["fen hog"]
    assert (kind["innate"], kind["spell_dc"]) == ([{"spell": "fireball", "uses": "1/day"}], 13)


def test_a_broken_block_loses_no_other():
    broken = block(name="Mud Hog").replace("1d6", "5000d6")
    imported = import_kinds(block() + broken + block() + block(name='Hog "[x]" #1: a/b'))
    assert imported.names == ["fen hog", "fen hog 2", 'hog "[x]" 1 a/b']
    assert ["too many dice" in problem for problem in imported.skipped] == [True]


def test_whatever_is_written_of_damaged_text_loads(tmp_path):
    luck, loaded = random.Random(1), 0
    whole = block(actions=("Multiattack. The hog makes two tusk attacks.", TUSK, SLEET))
    scraps = [*'\n()"\\/+-.,:0²İ\x7f', "9999", " or ", "Tusk. ", "d0", "(0/Day)", ""]
    trials = 150 if WHOLE else 50
    for _ in range(trials):
        text = whole
        for _ in range(3):
            at = luck.randrange(len(text))
            text = text[:at] + luck.choice(scraps) + text[at + luck.randrange(3) :]
        try:
            import_kinds(text)
        except BadInput:
            continue
        loaded += len(cards_of(text, tmp_path))
    assert loaded > trials / 2


def test_the_2014_creatures_keep_their_figures(outside_data, tmp_path):
    listed = json.loads((outside_data / "srd/monsters-2014.json").read_text("utf-8"))
    monsters = [monster["fields"] for monster in listed][::3]
    found = cards_of("\n".join(pastes.pdf(pastes.from_open5e(one)) for one in monsters), tmp_path)
    attacks = []
    for card, fields in zip(found, monsters, strict=True):
        assert (card.ac, card.hp) == (fields["armor_class"], fields["hit_points"])
        speeds = json.loads(fields["speed_json"])
        assert all((feet or 0) == speeds.get(mode, 0) for mode, feet in card.speeds.items())
        bonuses = {action.name: action.attack for action in card.actions}
        for action in json.loads(fields["actions_json"] or "null") or []:
            if "Attack: +" in action["desc"]:
                bonus = int(action["desc"].partition("Attack: +")[2].split()[0])
                attacks.append(bonuses.get(action["name"].lower().partition(" (")[0]) == bonus)
    assert attacks.count(True) > 0.97 * len(attacks) > 100


def test_the_commands_import_and_list(footwork):
    Path("hog.txt").write_text(block())
    footwork("import hog.txt -o hog.toml")
    [hog] = footwork("kinds srd5 --include hog.toml --json")
    assert (hog["name"], hog["ac"], hog["actions"][0]["damage"]) == ("fen hog", 14, 7.5)
    found = footwork("kinds --find green --json")
    assert "young green dragon" in [kind["name"] for kind in found]


def test_import_keeps_a_file_that_is_there(footwork):
    Path("hog.txt").write_text(block())
    Path("hog.toml").write_text("# Mine.")
    assert "--force" in footwork("import hog.txt -o hog.toml", status=2)
    assert Path("hog.toml").read_text() == "# Mine."
    footwork("import hog.txt -o hog.toml --force")
    assert "fen hog" in tomllib.loads(Path("hog.toml").read_text())["kind"]


@pytest.mark.parametrize("system", ["skirmish", "adnd", "hack100", "wargame", "wargame/ships"])
def test_every_system_lists_its_kinds(footwork, system):
    listed = footwork(f"kinds {system} --json")
    assert [kind["name"] for kind in listed] == list(house_rules(system).kinds)
    assert all(kind["hp"] > 0 for kind in listed)


def test_the_manual_shows_what_is_written():
    page = (Path(__file__).parents[2] / "docs" / "creatures.md").read_text("utf-8")
    text, written = re.search(r"```text\n(.*?)```.*?```toml\n(.*?)```", page, re.DOTALL).groups()
    assert import_kinds(text).toml.endswith(written)


def test_attacks_are_found_where_their_heading_was_lost(tmp_path):
    [card] = cards_of(block().replace("Actions\n", ""), tmp_path)
    assert ([action.name for action in card.actions], card.unplayed) == (["tusk"], [])


def test_no_more_is_written_than_a_file_can_hold(monkeypatch):
    monkeypatch.setattr(limits, "DEFINITIONS", 2)
    imported = import_kinds(block() * 3)
    assert (len(imported.names), len(imported.skipped)) == (2, 1)


@pytest.mark.parametrize(
    ("text", "routines"),
    [
        ("makes two attacks, either with its tusk or its hoof", ["2 tusk or hind hoof"]),
        (
            "makes three attacks, only one of which can be a tusk attack",
            ["2 hind hoof + tusk or hind hoof"],
        ),
        ("makes one tusk attack and, if it can, uses its Sleet", ["tusk + sleet"]),
        (
            "makes two tusk attacks. It can use Sleet in place of any melee attack",
            ["2 tusk or sleet"],
        ),
    ],
)
def test_the_older_wordings_of_multiattack(text, routines):
    actions = f"Multiattack. The hog {text}.", TUSK, TUSK.replace("Tusk", "Hind Hoof"), SLEET
    kind = tomllib.loads(import_kinds(block(actions=actions)).toml)["kind"]["fen hog"]
    assert (kind["multiattack"], kind.get("unplayed")) == (routines, None)
