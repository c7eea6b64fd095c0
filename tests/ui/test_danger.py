import pytest
from msgspec.structs import replace

import game
from game.ai.harm import Harm
from game.engine.state import Link
from game.grid.squares import square
from game.rules.hack100.turn import ENGAGED
from game.ui.danger import Danger
from game.ui.ground import DANGER
from tests.positions import load
from tests.ui.bounds import as_long_as
from tests.ui.player import Player

OPEN = "\n".join(["." * 30] * 3)


def weighed(scenario, name="A"):
    state = game.Match(scenario, seed=1).state
    danger = Danger(Harm(scenario, state, state.units[name]))
    for _ in as_long_as(lambda: danger.unweighed):
        danger.weigh()
    return danger


def duel(rules, ours, theirs, grid=OPEN):
    units = [{"name": "A", "at": "A1", **ours}, {"name": "E", "side": "red", "at": "T2", **theirs}]
    return weighed(load(rules=rules, grid=grid, unit=units))


def harm(danger, where):
    return sum(attack.damage for attack in danger.attacks_on(square(where)))


def d20(bonus, armour, dice, plus, critical=True):
    """The mean damage, face by face. A 1 misses and a 20 hits, with twice the dice if critical."""
    hits = sum(face + bonus >= armour for face in range(2, 20)) * (dice + plus)
    return (hits + dice * (1 + critical) + plus) / 20


def test_skirmish_harm_is_a_blow_after_a_move_and_a_surer_one_after_a_charge():
    # An orc has +4 for d8+2 and moves six squares, a fighter defence 13, and a charge adds 2.
    danger = duel("skirmish", {"kind": "fighter"}, {"kind": "orc"})
    assert harm(danger, "M2") == pytest.approx(d20(4, 13, 4.5, 2, critical=False))
    assert harm(danger, "K2") == pytest.approx(d20(6, 13, 4.5, 2, critical=False))
    assert harm(danger, "B2") == 0


def test_fifth_edition_harm_counts_every_attack_of_a_turn():
    # In the SRD an owlbear rends twice at +7 for 2d8+5, and an ogre has AC 11.
    danger = duel("srd5", {"kind": "ogre"}, {"kind": "owlbear", "at": "T1"})
    assert harm(danger, "P2") == pytest.approx(2 * d20(7, 11, 9, 5))


def test_a_shot_is_less_dangerous_behind_cover():
    # A goblin has +3 for d6, and cover adds 4 to the fighter's 13.
    grid = "\n".join(["." * 30, "." * 10 + "o" + "." * 19, "." * 30])
    exposed = duel("skirmish", {"kind": "fighter"}, {"kind": "goblin", "weapon": "short bow"})
    covered = duel("skirmish", {"kind": "fighter"}, {"kind": "goblin", "weapon": "short bow"}, grid)
    assert harm(exposed, "J2") == pytest.approx(d20(3, 13, 3.5, 0, critical=False))
    assert harm(covered, "J2") == pytest.approx(d20(3, 17, 3.5, 0, critical=False))


def test_wargame_harm_is_the_dice_that_would_hit():
    # Hessians roll three dice, which need 4 hand to hand.
    scenario = game.load("crossroads")
    x, y = scenario.start.units["Hessians"].at
    attacks = weighed(scenario, "Marylanders").attacks_on((x - 1, y))
    assert {one.by: one.damage for one in attacks}["Hessians"] == pytest.approx(3 * 3 / 6)


def test_a_blow_after_a_rolled_move_counts_only_if_the_dice_get_it_there():
    # It must go 11" on 3d6, which is an even chance, and then rolls dice that each hit on 4.
    danger = duel("wargame/alamo", {"kind": "texian"}, {"kind": "mexican"})
    assert harm(danger, "H2") == pytest.approx(harm(danger, "S2") / 2)
    assert harm(danger, "S2") == pytest.approx(2 * 3 / 6)


@pytest.mark.parametrize("name", ["lances", "courier"])
def test_no_enemy_does_more_on_average_than_twice_what_its_hits_do(name):
    scenario = game.load(name)
    danger = weighed(scenario, next(iter(scenario.start.units)))
    attacks = [one for at in scenario.board.box.squares() for one in danger.attacks_on(at)]
    arms = {name: scenario.rules.arms(unit) for name, unit in scenario.start.units.items()}
    assert all(one.damage <= 2 * max(arms[one.by].blow, arms[one.by].shot) for one in attacks)
    assert any(one.damage for one in attacks)


def test_an_enemy_engaged_with_the_unit_in_hand_is_weighed():
    units = [{"name": "A", "at": "A1"}, {"name": "E", "side": "red", "at": "B1"}]
    scenario = load(rules="hack100", grid=OPEN, unit=units)
    state = replace(game.Match(scenario, seed=1).state, links=(Link(ENGAGED, "A", "E"),))
    assert square("A1") in Harm(scenario, state, state.units["A"]).range_of(state.units["E"])


@pytest.fixture
def ford():
    player = Player(game.Match(game.load("ford", options={"initiative": "listed"}), seed=1))
    player.wait(60)
    return player


def rest(player):
    for _ in range(8):
        player.wait(0)


def test_ford_has_safe_mild_and_deadly_ground_and_the_tooltip_names_who(ford):
    ford.screen.board.toggle(DANGER)
    for _ in range(300):
        ford.wait(0)
    for where, words in ("D4", "Safe"), ("G9", "Mild danger"), ("Q9", "Deadly danger"):
        ford.hover(where)
        assert words in ford.tip()
    assert "Orc 3.9 (melee)" in ford.tip()  # +4 against 13 for d8+2 is 60% of 6.5.


def test_resting_on_an_enemy_shows_its_range_until_the_pointer_leaves(ford, written):
    ford.hover("P8")
    rest(ford)
    ranged = ford.screen.board.ranged
    moves, blows, _ = (patch.over(ford.match.scenario.board.box)[7] for patch in ranged.squares)
    # The orc is on P8, and moves six squares along the road.
    assert (ranged.name, moves.argmax()) == ("Orc", square("J8")[0])
    assert blows[square("I8")[0]]
    assert {"moves", "strikes", "shoots"} <= set(written)
    ford.hover("K9")
    assert ford.screen.board.ranged is None
