"""The bestiary's figures, and what its monsters can do."""

import pytest

import game
from game import rules
from game.ai.computer import Computer, Tactics
from game.formats.house import house_rules
from game.formats.kinds import cards
from tests.positions import told, unit
from tests.rules.adnd.rounds import EVEN, TOUGH, has, needs, play_round, segment_of, start
from tests.sweeps import WHOLE

# Armour class, rates in inches, hit dice and damage, as the first edition's tables print them.
PRINTED = """
kobold                 7  6      1/2   1-4
hobgoblin              5  9      1+1   1-8
gnoll                  5  9      2     2-8
bugbear                5  9      3+1   2-8
troll                  4  12     6+6   5-8/5-8/2-12
ettin                  3  12     10    2-16/3-18
hill giant             4  12     8+1   2-16
stone giant            0  12     9+2   3-18
frost giant            4  12     10+2  4-24
fire giant             3  12     11+3  5-30
wererat                6  12     3+1   1-8
werewolf               5  15     4+3   2-8
zombie                 8  6      2     1-8
ghoul                  6  9      2     1-3/1-3/1-6
ghast                  4  15     4     1-4/1-4/1-8
shadow                 7  12     3+3   2-5
wight                  5  12     4+3   1-4
wraith                 4  12/24  5+3   1-6
mummy                  3  6      6+3   1-12
spectre                2  15/30  7+3   1-8
vampire                1  12/18  8+3   5-10
giant rat              7  12/6   1/2   1-3
giant ant              3  18     2     1-6
fire beetle            4  12     1+2   2-8
giant spider           4  3      4+4   2-8
giant scorpion         3  15     5+5   1-10/1-10/1-4
giant poisonous snake  5  15     4+2   1-3
wild boar              7  15     3+3   3-12
worg                   6  18     4+4   2-8
stirge                 8  3/18   1+1   1-3
ankheg                 2  12/6   5     3-18
owlbear                5  12     5+2   1-6/1-6/2-12
gargoyle               5  9/15   4+4   1-3/1-3/1-6/1-4
basilisk               4  6      6+1   1-10
cockatrice             6  6/18   5     1-3
medusa                 5  9      6     1-4
manticore              4  12/18  6+3   1-3/1-3/1-8
hydra                  5  9      5     1-6/1-6/1-6/1-6/1-6
chimera                5  9/18   9     1-3/1-3/1-4/1-4/2-8/3-12
hell hound             4  12     5     1-10
ochre jelly            8  3      6     3-12
wyvern                 3  6/24   7+7   2-16/1-6
"""
ROWS = {name: rest for name, *rest in (row.rsplit(None, 4) for row in PRINTED.strip().splitlines())}
SHELVED = list(rules.system("adnd").more_kinds)


def test_every_published_monster_has_its_printed_figures():
    house = house_rules("adnd")
    published = {card.name: card for card in cards(house) if card.basis == "published"}
    assert published.keys() == ROWS.keys()
    for name, (ac, rates, hit_dice, damage) in ROWS.items():
        card = published[name]
        means = [sum(map(int, blow.split("-"))) / 2 for blow in damage.split("/")]
        speeds = [feet for feet in card.speeds.values() if feet]
        assert (card.ac, speeds) == (int(ac), [10 * int(rate) for rate in rates.split("/")]), name
        assert [action.damage for action in card.actions if not action.text] == means, name
        assert house.body(name, {}).sheet.hit_dice == hit_dice


def test_a_changed_figure_is_no_longer_published():
    assert house_rules("adnd").body("troll", {"ac": 2}).sheet.basis is None


@pytest.mark.parametrize(("save", "held"), [(13, True), (14, False)])
def test_a_ghoul_paralyses_a_fighter_who_fails_to_roll_14(save, held):
    fighter = {"level": 1, "class": "fighter", **TOUGH}
    match = start("AE", [*EVEN, 20, 1, 1, 1, save], A={"kind": "ghoul"}, E=fighter)
    # Three blows that need 6, and a save that fails on 13 faces.
    odds = match.preview("A: attack E").outcomes["E"].statuses["paralysed"]
    assert odds == pytest.approx(1 - (1 - 0.75 * 0.65) ** 3)
    play_round(match, "A: attack E")
    assert has(match, "E", "paralysed") == held


@pytest.mark.parametrize(("kind", "held"), [("ghoul", False), ("ghast", True)])
def test_an_elf_is_proof_against_a_ghoul_only(kind, held):
    match = start("AE", [20], A={"kind": kind}, E={"race": "elf"})
    assert bool(match.preview("A: attack E").outcomes["E"].statuses) == held


def test_a_troll_regains_three_a_round_from_the_third_round_after():
    match = start("AE", [*EVEN, 20], A={"damage": 10}, E={"kind": "troll"})
    play_round(match, "A: attack E")
    healths = [unit(match, "E").hp]
    for _ in range(4):
        play_round(match)
        healths.append(unit(match, "E").hp)
    assert healths == [23, 23, 26, 29, 32]


@pytest.mark.parametrize(
    ("attacker", "gargoyle", "wight"),
    [
        ({"kind": "fighter"}, False, False),
        ({"kind": "fighter", "abilities": ["silver weapon"]}, False, True),
        ({"kind": "fighter", "abilities": ["magic weapon"]}, True, True),
        ({"kind": "ogre"}, True, True),
        ({"hit_dice": 4}, False, False),
    ],
)
def test_what_can_harm_a_gargoyle_and_a_wight(attacker, gargoyle, wight):
    for kind, harmed in ("gargoyle", gargoyle), ("wight", wight):
        match = start("AE", [*EVEN, 20], A=attacker, E={"kind": kind})
        assert bool(match.preview("A: attack E").chance) == harmed
        play_round(match, "A: attack E")
        assert (unit(match, "E").hp < unit(match, "E").max_hp) == harmed


def test_a_wight_drains_a_level():
    fighter = {"level": 3, "hp": 30, "abilities": ["silver weapon"]}
    match = start("AE", [*EVEN, 20, 1], A={"kind": "wight"}, E=fighter)
    play_round(match, "A: attack E")
    assert unit(match, "E").hp == 30 - 1 - 10
    # A second-level fighter's 20, against armour class 5 and with a silver weapon.
    assert needs(match, "E: attack A") == 20 - 5


def test_a_spectre_fells_one_of_two_levels():
    match = start("AE", [*EVEN, 20, 1], A={"kind": "spectre"}, E={"level": 2, **TOUGH})
    play_round(match, "A: attack E")
    assert not unit(match, "E").standing


@pytest.mark.parametrize(("dice", "lives"), [([20, 1, 1, 1, 1], True), ([1, 20, 1, 15], False)])
def test_only_a_wyverns_sting_is_poisonous(dice, lives):
    match = start("AE", [*EVEN, *dice], A={"kind": "wyvern"}, E=TOUGH)
    play_round(match, "A: attack E")
    assert unit(match, "E").standing == lives


@pytest.mark.parametrize(("save", "damage"), [(18, 50), (19, 25)])
def test_a_red_dragon_breathes_its_hit_points(save, damage):
    match = start("A......E/......../........", [*EVEN, save], A={"kind": "red dragon"}, E=TOUGH)
    play_round(match, "A: use breath E")
    assert unit(match, "E").hp == 99 - damage


def test_poison_spares_one_who_cannot_be_poisoned():
    proof = TOUGH | {"immune": ["poisoned"]}
    match = start("AE", [*EVEN, 20, 1, 1, 1], A={"kind": "giant spider"}, E=proof)
    play_round(match, "A: attack E")
    assert unit(match, "E").standing


@pytest.mark.parametrize(("save", "roll"), [(15, 19), (16, 17)])
def test_a_ghasts_stench_takes_two_from_attacks(save, roll):
    assert needs(start("AE", [save], E={"kind": "ghast"}), "A: attack E") == roll


def test_a_zombie_strikes_last():
    match = start("AE", [6, 1], A={"kind": "zombie"}, E=TOUGH)
    assert segment_of(play_round(match, "A: attack E"), "A attacks") == 10


def test_a_basilisk_gazes_and_bites():
    match = start("AE/G.", [*EVEN, 16], A={"kind": "basilisk"}, E=TOUGH, G=TOUGH)
    assert len(told(play_round(match, "A: use stony gaze E"), "attacked")) == 1
    assert has(match, "E", "petrified")
    assert not unit(match, "E").standing


def test_hold_person_takes_only_persons():
    match = start(
        "A.EGJ", A={"kind": "cleric"}, E={"kind": "orc"}, G={"kind": "wolf"}, J={"kind": "ghoul"}
    )
    assert [match.preview(f"A: cast hold person {name}").allowed for name in "EGJ"] == [
        True,
        False,
        False,
    ]


@pytest.mark.parametrize("kind", SHELVED)
def test_each_plays_and_survives_a_save(kind, tmp_path):
    mage = {"kind": "mage", "spells": ["haste", "slow", "fly", "entangle"]}
    match = start(
        "A...E../F.....G/.......",
        A={"kind": "cleric 5"},
        F=mage,
        E={"kind": kind},
        G={"kind": "skeleton"},
    )
    computer = Computer(match, Tactics(default="random"))
    while match.pending and match.state.round < (4 if WHOLE else 3):
        match.submit(computer.order())
    game.save(match, tmp_path / "game.footwork")
    assert game.resume(tmp_path / "game.footwork").state == match.state
