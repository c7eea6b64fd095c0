"""The harm and healing that each bundled spell's preview expects is the mean of playing it."""

import statistics

import pytest

import game
from game import rules
from game.engine.dice import Luck
from game.engine.match import position_of
from game.engine.offers import Shape
from game.engine.orders import Order
from tests.effects.encounters import encounter, wait_for

SAMPLES = 40
CASTERS = {
    "srd5": {"kind": "human", "level": 17, "intelligence": 18},
    "adnd": {"kind": "mage", "level": 9},
}


def played(position, order):
    """Nobody else does anything."""
    position.play(order)
    while position.pending and (position.pending.reaction or position.state.intents):
        decision = position.pending
        position.play(Order(decision.unit, decision.decline or decision.default))
    return position.state


def cases(system):
    """An order for each spell, at an enemy or else at a friend."""
    hurt, spells = {"hp": 900, "wounds": 300}, list(rules.system(system).vocabulary["spells"])
    units = {"A": {**CASTERS[system], **hurt, "spells": spells}, "E": hurt, "F": hurt}
    # Under AD&D, neighbours would trade blows in the same round.
    picture = "FAE....../........." if system == "srd5" else "FA.......E/.........."
    match = game.Match(encounter(system, picture, **units), 1)
    wait_for(match, "A")
    for offer in match.pending.offers:
        if offer.action.startswith("cast") and not offer.refusal:
            targets = [None] if offer.shape is Shape.NONE else "EF"
            previews = (match.preview(Order("A", offer.action, target)) for target in targets)
            if preview := next((preview for preview in previews if preview.allowed), None):
                yield match, preview


@pytest.mark.parametrize(("system", "at_least"), [("srd5", 60), ("adnd", 6)])
def test_an_estimate_is_the_mean_of_play(system, at_least):
    compared = 0
    for match, preview in cases(system):
        net = {name: hoped.healing - hoped.damage for name, hoped in preview.outcomes.items()}
        if not any(net.values()):
            continue
        ends = [played(position_of(match, Luck(seed)), preview.order) for seed in range(SAMPLES)]
        for name, expected in net.items():
            changes = [end.units[name].hp - match.state.units[name].hp for end in ends]
            slack = 4 * statistics.stdev(changes) / SAMPLES**0.5 + 0.01
            assert statistics.mean(changes) == pytest.approx(expected, abs=slack), preview.order
        compared += 1
    assert compared >= at_least
