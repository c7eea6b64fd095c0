"""The ready heroes against the SRD's own tables, which these tests read for themselves."""

import re
from pathlib import Path

import pytest

import game
from game.ai.computer import Computer, Tactics
from game.rules.srd5.creature import Creature
from game.rules.srd5.heroes import CLASSES
from tests import positions
from tests.sweeps import WHOLE

LEVELS = range(1, 21)
every_class = pytest.mark.parametrize("calling", CLASSES)

# In the tables, but no feature of their own: they are figures, or have no bearing on a fight.
FIGURES = """Ability Score Improvement, Epic Boon, Subclass feature, Spellcasting, Pact Magic,
Extra Attack, Two Extra Attacks, Three Extra Attacks, Unarmored Defense, Fast Movement, Roving,
Unarmored Movement, Weapon Mastery, Fighting Style, Additional Fighting Style, Primal Champion,
Body and Mind, Empowered Strikes, Slippery Mind, Feral Senses, Draconic Resilience, Divine Order,
Magical Secrets, Magical Discoveries, Life Domain Spells, Circle of the Land Spells, Fiend Spells,
Oath of Devotion Spells, Draconic Spells"""
PEACEFUL = """Primal Knowledge, Expertise, Bonus Proficiencies, Superior Inspiration, Druidic,
Primal Order, Perfect Focus, Deft Explorer, Hunter's Lore, Thieves' Cant, Use Magic Device, Scholar,
Sorcerous Restoration, Magical Cunning, Contact Patron, Eldritch Master, Ritual Adept,
Arcane Recovery, Memorize Spell, Evocation Savant"""
# Those that offer a choice, or go by another name.
PLAYED_AS = {
    "Channel Divinity": "turn undead|sacred weapon",
    "Blessed Strikes": "potent spellcasting",
    "Elemental Fury": "potent spellcasting",
    "Wild Shape": "wolf shape",
    "Favored Enemy": "favoured enemy",
    "Hunter's Prey": "colossus slayer",
    "Defensive Tactics": "escape the horde",
    "Superior Defense": "superior defence",
    "Metamagic": "quickened spell",
    "Eldritch Invocations": "",
    "Mystic Arcanum": "arcanum",
}


def chapter(outside_data, calling):
    text = (outside_data / "srd" / "classes.md").read_text("utf-8").replace("’", "'")
    return text.split(f"\n## {calling.title()}\n")[1].split("\n## ")[0]


def rows(text):
    """The cells of the class's table, by level."""
    table = text.split(" Features**")[1].split("</table>")[0]
    found = (re.findall(r"<td>(.*?)</td>", row) for row in table.split("<tr>"))
    return {int(row[0]): row for row in found if row}


def made(kind, **keys):
    return positions.scenario("A.E", rules="srd5", A={"kind": kind, **keys})


def creature(kind, **keys):
    scenario = made(kind, **keys)
    return Creature(scenario.sheets["A"], scenario.square)


@pytest.fixture(scope="module")
def heroes():
    """All 240, in one game."""
    kinds = [f"{calling} {level}" for calling in CLASSES for level in LEVELS]
    squares = (f"{column}{row}" for column in "ABCDEFGHIJKL" for row in LEVELS)
    units = [
        {"name": kind, "kind": kind, "at": at} for kind, at in zip(kinds, squares, strict=True)
    ]
    units.append({"side": "red", "at": "M1"})
    return positions.load(rules="srd5", grid="\n".join(["." * 13] * 20), unit=units)


@every_class
def test_proficiency_hit_points_saves_and_slots(outside_data, heroes, calling):
    text = chapter(outside_data, calling)
    die = int(re.search(r"D(\d+) per", text)[1])
    saves = re.search(r"Saving Throw Proficiencies</td>\s*<td>(\w+) and (\w+)", text).groups()
    columns = 5 if calling in ("paladin", "ranger") else 9 * ("Spell Slots per" in text)
    for level, row in rows(text).items():
        hero = Creature(heroes.sheets[f"{calling} {level}"], heroes.square)
        assert hero.proficiency == int(row[1])
        draconic = level if calling == "sorcerer" and level >= 3 else 0
        rolled = die + (level - 1) * (die // 2 + 1)
        assert hero.sheet.hp == rolled + level * hero.modifier("constitution") + draconic
        assert hero.sheet.saves[:2] == tuple(map(str.lower, saves))
        slots = [int(cell) for cell in row[len(row) - columns :] if cell.isdigit()]
        if calling == "warlock":
            slots = [0] * (int(row[-1]) - 1) + [int(row[-2])]
        assert list(hero.figures.slots) == slots, level


@every_class
def test_scores_and_attacks_rise_when_the_table_says(outside_data, heroes, calling):
    scores = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
    rises = {"Ability Score": 2, "Epic Boon": 2, "Primal Champion": 8, "Body and Mind": 8}
    totals, attacks = [], 1
    for level, row in rows(chapter(outside_data, calling)).items():
        sheet = heroes.sheets[f"{calling} {level}"]
        totals.append(sum(getattr(sheet, score) for score in scores))
        rise = sum(more for name, more in rises.items() if name in row[2])
        attacks += row[2].count("Extra Attack")
        assert (totals[-1] - totals[-2:][0], sheet.attacks) == (rise, attacks), level


@every_class
def test_each_feature_is_played_or_listed_from_its_level(outside_data, heroes, calling):
    others = " ".join(f"{FIGURES}, {PEACEFUL}".split()).split(", ")
    seen = set()
    for number, name in re.findall(r"#### Level (\d+): (.*)", chapter(outside_data, calling)):
        if name in others or name.endswith("Subclass") or name in seen:
            continue
        seen.add(name)
        wanted = re.compile(f"^(?:{PLAYED_AS.get(name, name.lower())})", re.MULTILINE)
        for level in range(max(1, int(number) - 1), int(number) + 1):
            sheet = heroes.sheets[f"{calling} {level}"]
            names = "\n".join((*sheet.features, *sheet.unplayed)).lower()
            assert bool(wanted.search(names)) == (level == int(number)), (name, level)


@pytest.mark.parametrize(
    ("calling", "ability", "column"),
    [
        ("barbarian", "rage", 3),
        ("cleric", "turn undead", 3),
        ("druid", "wolf shape", 3),
        ("fighter", "second wind", 3),
        ("monk", "flurry of blows", 4),
        ("paladin", "sacred weapon", 3),
        ("ranger", "favoured enemy", 3),
        ("sorcerer", "careful spell", 3),
    ],
)
def test_uses_by_level(outside_data, heroes, calling, ability, column):
    effects = heroes.rules._effects
    for level, row in rows(chapter(outside_data, calling)).items():
        hero = heroes.start.units[f"{calling} {level}"]
        has = ability in effects.traits(hero).abilities
        left = effects.uses_left(hero, ability) if has else 0
        assert left == int(row[column].replace("—", "0")), level


def test_a_monks_fists_and_speed_by_level(outside_data, heroes):
    for level, row in rows(chapter(outside_data, "monk")).items():
        monk = Creature(heroes.sheets[f"monk {level}"], heroes.square)
        assert f"1d{monk.fist.dice.sides}" == row[3]
        assert monk.speeds["speed"] == 30 + int(re.sub(r"\D", "", row[5]) or 0)


def test_all_that_a_hero_has_can_be_used(heroes):
    library = heroes.system.content
    for name, sheet in heroes.sheets.items():
        assert all(library.granted(word)[1] for word in sheet.granted), name
    assert not [gap for gap in heroes.unplayed if "no slot" in gap.why]


def test_a_real_character_takes_five_lines():
    own = {"str": 18, "con": 16, "weapon": "greatsword", "armour": "plate", "shield": False}
    paladin = creature("paladin 5", **own)
    assert (paladin.sheet.hp, paladin.armour_class, paladin.main.to_hit) == (49, 19, 7)
    assert (str(paladin.main.dice), paladin.main.weapon.mastered) == ("2d6+4", "graze")


def test_a_typed_level_makes_the_hero_of_that_level():
    raised, ready = creature("monk 1", level=11).sheet, creature("monk 11").sheet
    assert (raised.hp, raised.features, raised.speed) == (ready.hp, ready.features, ready.speed)


def test_typed_figures_are_final():
    barbarian = creature("barbarian 5", ac=17, speed=35, hp=60, attack=9)
    figures = barbarian.armour_class, barbarian.speeds["speed"], barbarian.sheet.hp
    assert (*figures, barbarian.main.to_hit) == (17, 35, 60, 9)


def test_armour_takes_away_what_a_class_has_without_it():
    monk = creature("monk 5", armour="leather")
    assert (monk.armour_class, monk.speeds["speed"], monk.fist.dice.number) == (15, 30, 0)
    assert creature("barbarian 1", shield=True, weapon="battleaxe").armour_class == 16


def test_abilities_add_to_a_class_and_without_takes_away():
    granted = creature("fighter 3", abilities=["alert"], without=["Second Wind"]).sheet.granted
    assert {"alert", "action surge"} <= set(granted)
    assert "second wind" not in granted
    with pytest.raises(game.BadInput, match="feature of its class"):
        made("fighter 3", without=["rage"])


@every_class
def test_random_games_play_and_survive_a_save(calling, tmp_path):
    level = 20 - CLASSES.index(calling) % 3 * 7
    hero, foe = {"kind": f"{calling} {level}"}, {"kind": "ogre", "hp": 200}
    scenario = positions.scenario("A.E../F.G..", rules="srd5", A=hero, F=hero, E=foe, G=hero)
    match = game.Match(scenario, seed=level)
    player = Computer(match, Tactics(default="random"))
    for _ in range(60 if WHOLE else 30):
        if match.pending:
            match.submit(player.order())
    game.save(match, tmp_path / "game.footwork")
    assert game.resume(tmp_path / "game.footwork").state == match.state


def test_the_manuals_example_plays(tmp_path):
    page = (Path(__file__).parents[3] / "docs" / "heroes.md").read_text("utf-8")
    scenario, orders = re.findall(r"```(?:toml|text)\n(.*?)```", page, re.DOTALL)
    (tmp_path / "s.toml").write_text(scenario)
    match = game.Match(game.load(tmp_path / "s.toml"), seed=1, dice=[2, 15, 1, 1, 1, 1, 20])
    positions.play(match, *orders.splitlines())
    assert match.state.units["Grub"].hp == 22 - (2 + 5 + 2 + 2)


@pytest.mark.parametrize(
    ("kind", "order"),
    [
        ("barbarian 5", "use-rage"),
        ("paladin 5", "smite"),
        ("monk 5", "use-flurry-of-blows"),
        ("bard 5", "use-bardic-inspiration"),
    ],
)
def test_the_computer_uses_what_a_class_is_known_for(kind, order):
    ogre = {"kind": "ogre", "hp": 200}
    match = positions.start("A..E./F....", rules="srd5", A={"kind": kind}, F={"hp": 99}, E=ogre)
    computer, given = Computer(match), []
    while match.pending and match.state.round < 4:
        given.append(computer.order())
        match.submit(given[-1])
    assert any(order in one.action for one in given)
