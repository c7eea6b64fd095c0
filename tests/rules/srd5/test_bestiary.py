"""The bestiary against the reference document, whose figures are found here without the reader."""

import random
import re

import pytest

import game
from game import rules
from game.formats import packed
from game.formats.house import house_rules
from game.formats.kinds import cards
from game.lab.check import check
from tests import positions
from tests.formats.statblocks import pastes
from tests.positions import play, start, unit
from tests.rules.test_conformance import random_order
from tests.sweeps import every
from tools import bestiary

CREATURES = [
    name for name, kind in rules.system("srd5").more_kinds.items() if "cr" in kind and "xp" in kind
]
A_GAME = 8
DAMAGE = r"(\d+)(?: \((\d+)d(\d+)(?: ([+−–-]) (\d+))?\))? \w+ damage"
PLAIN = rf"{DAMAGE}(?: plus {DAMAGE})?(?:\.|, and)"


@pytest.fixture(scope="module")
def by_name():
    house = house_rules("srd5")
    return {card.name: card for card in cards(house, [*house.roster, *CREATURES])}


@pytest.fixture
def printed(outside_data, by_name):
    """Each creature of the document, with its card."""
    texts = ((outside_data / "srd" / name).read_text("utf-8") for name in bestiary.SOURCES.values())
    found = [(one, one.name.lower()) for one in pastes.from_markdown("\n".join(texts))]
    assert len(found) == 330
    return [(one, by_name.get(f"{name} (srd)") or by_name[name]) for one, name in found]


def mean(figures):
    total = 0
    for flat, number, sides, sign, bonus in figures[:5], figures[5:]:
        if number:
            total += int(number) * (int(sides) + 1) / 2 + int(bonus or 0) * (
                1 if sign == "+" else -1
            )
        elif flat:
            total += int(flat)
    return total


def test_every_creature_has_its_printed_figures(printed):
    for creature, card in printed:
        fields = dict(creature.top + creature.bottom)
        size = creature.kind.split()[0].lower()
        expected = size, int(fields["AC"]), int(fields["HP"].split()[0]), fields["CR"].split()[0]
        assert (card.name, card.size, card.ac, card.hp, card.cr) == (card.name, *expected)
        speeds = {"walk": int(fields["Speed"].split()[0])}
        for mode, feet in re.findall(r", (\w+)(?: or Fly)? (\d+) ft\.(?! \(bear)", fields["Speed"]):
            speeds[mode.lower()] = int(feet)
        assert {mode: feet for mode, feet in card.speeds.items() if feet} == speeds, card.name


def test_every_attack_and_save_has_its_printed_figures(printed):
    wrong, count = [], 0
    for creature, card in printed:
        for title, text in creature.sections.get("Actions", ()):
            name = title.partition(" (")[0].lower().replace("’", "'")
            attack = re.match(rf"[\w ]+ Attack Roll: (\+\d+).*?Hit: {PLAIN}", text)
            save = re.match(rf"\w+ Saving Throw: DC (\d+), [^.]*\. Failure: {PLAIN}", text)
            if (found := attack or save) and title.partition(" (")[0] not in card.unplayed:
                count += 1
                had = [
                    (one.attack if attack else one.dc, one.damage)
                    for one in card.actions
                    if one.name == name
                ]
                if (int(found[1]), mean(found.groups()[1:])) not in had:
                    wrong.append((card.name, name, had))
    assert wrong == []
    assert count > 450


def test_the_files_are_what_the_tool_makes(outside_data):
    made = bestiary.files(outside_data / "srd")
    stale = [path.name for path, text in made.items() if path.read_text("utf-8") != text]
    assert stale == [], "Run python -m tools.bestiary."


@pytest.mark.parametrize("first", every(2, range(0, len(CREATURES), A_GAME)))
def test_they_play_a_random_game_from_what_a_save_holds(first):
    units = [
        {"kind": kind, "at": f"{'AEIM'[place // 2]}{(1, 5)[place % 2]}", "side": "ab"[place % 2]}
        for place, kind in enumerate(CREATURES[first : first + A_GAME])
    ]
    units.append({"kind": "fighter", "at": "A9", "side": "b", "hp": 200})
    loaded = positions.load(rules="srd5", grid=("." * 16 + "\n") * 9, unit=units)
    match, dice = (
        game.Match(packed.from_bytes(packed.as_bytes(loaded)), first),
        random.Random(first),
    )
    rule_ids = {rule.id for rule in match.scenario.system.rulebook}
    while match.pending and match.state.round < 2:
        match.submit(random_order(match, dice))
    assert {rule for event in match.events for rule in event.rules} <= rule_ids
    assert [event.text for event in match.events if re.search("[a-z)]/[a-z]", event.text)] == []


def test_a_ghoul_bites_by_that_name():
    match = start("AE", [15, 3, 2], rules="srd5", A={"kind": "ghoul"}, E={"hp": 30})
    play(match, "A: use bite E")
    assert unit(match, "E").hp == 30 - (3 + 2) - 2


def test_a_files_own_troll_takes_nothing_from_the_bestiary_unless_it_is_like_it():
    kinds = {"troll": {"hp": 30}, "ghoul": {"like": "ghoul", "hp": 30}}
    sheets = positions.scenario(
        "AE", rules="srd5", kind=kinds, A={"kind": "troll"}, E={"kind": "ghoul"}
    ).sheets
    assert (sheets["A"].size, sheets["A"].granted) == ("medium", ())
    assert (sheets["E"].type, sheets["E"].hp) == ("undead", 30)


def test_check_points_out_the_documents_own_mage():
    scenario = positions.scenario("A.E", rules="srd5", A={"kind": "mage"}, E={"kind": "mage (srd)"})
    assert [problem.unit for problem in check(scenario) if problem.kind == "namesake"] == ["A"]
    assert (scenario.sheets["A"].hp, scenario.sheets["E"].hp) == (17, 81)


def test_another_system_refuses_a_creature_that_it_lacks():
    with pytest.raises(game.BadInput, match="skirmish does not play the kind 'aboleth'; srd5 does"):
        positions.scenario("A", rules="skirmish", A={"kind": "aboleth"})


def test_a_bugbear_keeps_its_hold_and_hammers_with_advantage():
    match = start(
        "A.E", [15, 1, 1, 2, 18, 1, 1, 1], rules="srd5", A={"kind": "bugbear"}, E={"hp": 30}
    )
    play(match, "A: attack E", "A: end", "E: end", "A: use light hammer E")
    assert unit(match, "E").has("grappled")
    assert unit(match, "E").hp == 30 - (2 + 2) - (3 + 2)


def test_a_giant_bat_needs_no_eyes():
    blind = {"kind": "giant bat", "conditions": ["blinded"], "ac": 13}
    match = start("A.E/...", rules="srd5", A=blind, E={"ac": 10})
    assert match.preview("A: attack E").chance == pytest.approx(16 / 20)


def after(creature, order, dice, **other):
    """The other unit, once the creature has given this order beside it."""
    match = start(
        "AE", dice, rules="srd5", A={"kind": creature, "size": "medium"}, E={"ac": 10, **other}
    )
    play(match, order)
    return unit(match, "E")


def test_a_ghasts_claw_paralyses_only_the_living():
    assert after("ghast", "A: use claw E", [15, 1, 1, 2], hp=30).has("paralysed")
    assert not after("ghast", "A: use claw E", [15, 1, 1, 2], hp=30, type="undead").has("paralysed")


def test_a_homunculus_puts_to_sleep_only_one_that_fails_by_five():
    assert after("homunculus", "A: use bite E", [15, 8]).conditions == ("poisoned",)
    assert after("homunculus", "A: use bite E", [15, 7]).has("unconscious")


def test_a_phase_spider_leaves_its_victim_stable_and_a_mouther_leaves_it_dead():
    hero = {"kind": "fighter", "hp": 20, "wounds": 19}
    bitten = after("phase spider", "A: use bite E", [15, 1, 1, 1], **hero)
    assert bitten.has("paralysed")
    assert not bitten.has("dying")
    assert after("gibbering mouther", "A: use bite E", [15, 1, 1], **hero).has("dead")


def test_a_stench_falls_on_one_that_starts_its_turn_beside_it():
    match = start("AE", [9], rules="srd5", A={"kind": "ghast"})
    play(match, "A: end")
    assert unit(match, "E").has("poisoned")


def test_a_pudding_burns_the_one_that_strikes_it_and_no_other():
    match = start(
        "AE/F.",
        [15, 4, 4],
        rules="srd5",
        A={"weapon": "club", "hp": 9},
        E={"kind": "black pudding", "size": "medium"},
    )
    play(match, "A: attack E")
    assert (unit(match, "A").hp, unit(match, "F").hp) == (9 - 4, 8)


def test_a_magmin_bursts_as_it_dies():
    match = start(
        "AE",
        [15, 4, 3, 3, 1],
        rules="srd5",
        A={"weapon": "club", "hp": 9},
        E={"kind": "magmin", "hp": 1},
    )
    play(match, "A: attack E")
    assert unit(match, "A").hp == 9 - 6
