"""Every spell is cast, and what a preview expects of it is what it does."""

import random
from statistics import fmean, stdev

import pytest

import game
from game.ai.computer import Computer
from game.engine.offers import Shape
from game.formats.house import house_rules
from game.formats.spells import spell_cards
from tests.effects.encounters import let_pass
from tests.positions import scenario
from tests.sweeps import WHOLE

CARDS = spell_cards(house_rules("srd5"))
NAMES = [name for card in CARDS for name in (card.name, *card.forms)]
ORDERS_AFTER = 10 if WHOLE else 4
PICTURE = "........../.AE.G...../.F......../.........."
CASTER = {"level": 20, "hp": 300, "wounds": 50, "intelligence": 30, "weapon": "mace"}
FOE = {"hp": 300, "type": "humanoid", "armour": "chain", "speed": 30}
SETTINGS = {
    "animal friendship": {"E": {"type": "beast"}},
    "divine word": {"E": {"hp": 40}},
    "dominate beast": {"E": {"type": "beast"}},
    "greater restoration exhaustion": None,
    "greater restoration maximum": None,
    "dispel magic": None,
    "revivify": None,
    "spare the dying": None,
    "remove curse": None,
    "lesser restoration": {"F": {"conditions": ["poisoned"]}},
    "greater restoration": {"F": {"conditions": ["petrified"]}},
}
"""What some need beyond the usual. Those with None, and reactions, have tests of their own."""


def setting(name, **more):
    units = {"A": {**CASTER, "spells": [name]}, "F": {"hp": 90, "wounds": 40}, "E": FOE, "G": FOE}
    changes = (SETTINGS.get(name) or {}) | more
    units = {key: keys | changes.get(key, {}) for key, keys in units.items()}
    return scenario(PICTURE, rules="srd5", **units)


def order_for(match, name):
    offer = next((offer for offer in match.pending.offers if offer.ability == name), None)
    if offer is None or offer.shape is Shape.NONE:
        return offer and f"A: {offer.action}"
    # A caster who is entranced stops concentrating.
    first = {"hypnotic pattern": "F3", "greater restoration": "F"}.get(name, "E")
    words = first, "F", "A", "H3"
    tries = (match.preview(f"A: {offer.action} {word}") for word in words)
    return next(preview.order for preview in tries if preview.allowed)


def looks(state):
    units = [(unit.at, unit.hp, unit.temp_hp, unit.conditions) for unit in state.units.values()]
    return units, state.zones


def answer_all(match):
    while match.pending and match.pending.reaction:
        let_pass(match)


@pytest.mark.parametrize("name", [name for name in NAMES if SETTINGS.get(name, {}) is not None])
def test_it_does_something_and_play_goes_on(name):
    encounter = setting(name)
    for seed in range(10):
        match = game.Match(encounter, seed)
        before = looks(match.state)
        if not (order := order_for(match, name)):
            assert encounter.system.content.abilities[name].answers
            return
        match.submit(order)
        answer_all(match)
        if looks(match.state) != before:
            break
    assert looks(match.state) != before
    chooser = random.Random(seed)
    for _ in range(ORDERS_AFTER if match.pending else 0):
        offers = [offer for offer in match.pending.offers if not offer.refusal]
        offer = chooser.choice([offer for offer in offers if offer.ability] or offers)
        target = "" if offer.shape is Shape.NONE else chooser.choice(offer.targets)
        if match.preview(order := f"{match.pending.unit}: {offer.action} {target}").allowed:
            match.submit(order)
        if match.pending and not match.pending.reaction:
            let_pass(match)
        if not match.pending:
            break


@pytest.mark.parametrize(
    "order",
    [
        "acid arrow E",
        "eldritch blast E, G, E",
        "ice knife E",
        "magic missile E, G at 3",
        "moonbeam E at 4",
        "prismatic spray E",
        "wall of fire E",
    ],
)
def test_the_estimate_is_the_mean(order):
    name = next(name for name in NAMES if order.startswith(name))
    encounter = setting(name, A={"intelligence": 10})
    expected = game.Match(encounter, 0).preview(f"A: cast {order}").outcomes["E"].damage
    dealt = []
    for seed in range(150):
        match = game.Match(encounter, seed)
        match.submit(f"A: cast {order}")
        dealt.append(FOE["hp"] - match.state.units["E"].hp)
    assert fmean(dealt) == pytest.approx(expected, abs=3.5 * stdev(dealt) / len(dealt) ** 0.5)


def played(picture, rounds=1, **units):
    """The orders that the computer gives."""
    match = game.Match(scenario(picture, rules="srd5", **units), 1)
    computer, orders = Computer(match), []
    while match.pending and match.state.round <= rounds:
        orders.append(computer.order())
        match.submit(orders[-1])
    return match, orders


def casts(orders):
    return [order for order in orders if order.action.startswith("cast")]


OGRES = {"E": {"kind": "orc", "hp": 200}, "G": {"kind": "orc", "hp": 200}}


def test_the_computer_webs_its_enemies_once_and_spares_its_friend():
    caster = {"level": 5, "hp": 90, "intelligence": 20, "spells": ["web"]}
    picture = "A..........E./F..........G./............./............."
    match, orders = played(picture, A=caster, F={"kind": "fighter"}, **OGRES)
    assert len(casts(orders)) == 1
    assert match.state.zones[0].filled >= {(11, 0), (11, 1)}


def test_the_computer_blesses_its_side_and_keeps_that_up():
    caster = {"level": 3, "hp": 500, "constitution": 30, "wisdom": 16, "spells": ["bless"]}
    friend = {"kind": "fighter 5", "hp": 500}
    _, orders = played("A......E/F......G", 3, A=caster, F=friend, **OGRES)
    assert [set(order.targets) for order in casts(orders)] == [{"A", "F"}]


def test_the_computer_walks_round_spikes():
    caster = {"level": 3, "hp": 90, "spells": ["spike growth"]}
    picture = "/".join(["." * 18] * 5 + ["A" + "." * 16 + "E"] + ["." * 18] * 5)
    match = game.Match(scenario(picture, rules="srd5", A=caster, E=OGRES["E"]), 1)
    match.submit("A: cast spike growth J6")
    computer = Computer(match)
    while match.state.round < 5:
        match.submit(computer.order() if match.pending.unit == "E" else "A: end")
        answer_all(match)
    orc = match.state.units["E"]
    assert (orc.hp, orc.footprint.apart(match.state.units["A"].footprint)) == (200, 1)
