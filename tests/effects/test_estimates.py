"""The harm and healing that a bundled ability's preview expects is the mean of playing it."""

import statistics

import pytest

import game
from game import rules
from game.engine.dice import Luck
from game.engine.match import position_of
from game.engine.offers import Shape
from game.engine.orders import Order
from tests import positions
from tests.effects.encounters import encounter, wait_for
from tests.sweeps import every

SAMPLES = 40
CLASSES = (
    *("barbarian", "bard", "cleric", "druid", "fighter", "monk"),
    *("paladin", "ranger", "rogue", "sorcerer", "warlock", "wizard"),
)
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


def misses(match, preview):
    """Each unit whose mean is not as expected. None if no harm or healing is expected."""
    net = {name: hoped.healing - hoped.damage for name, hoped in preview.outcomes.items()}
    if not any(net.values()):
        return None
    ends = []
    # A few games that look wrong are followed by many, so that chance alone fails nothing.
    for count in SAMPLES, 10 * SAMPLES:
        seeds = range(len(ends), count)
        ends += [played(position_of(match, Luck(seed)), preview.order) for seed in seeds]
        gaps = []
        for name, expected in net.items():
            changes = [end.units[name].hp - match.state.units[name].hp for end in ends]
            slack = 4 * statistics.stdev(changes) / count**0.5 + 0.01
            if abs(statistics.mean(changes) - expected) > slack:
                gaps.append((name, expected, statistics.mean(changes)))
        if not gaps:
            break
    return gaps


def casting(system, spells):
    hurt = {"hp": 900, "wounds": 300}
    units = {"A": {**CASTERS[system], **hurt, "spells": spells}, "E": hurt, "F": hurt}
    # Under AD&D, neighbours would trade blows in the same round.
    picture = "FAE....../........." if system == "srd5" else "FA.......E/.........."
    match = game.Match(encounter(system, picture, **units), 1)
    wait_for(match, "A")
    return match


def cases(system):
    """An order for each spell, at an enemy or else at a friend.

    A caster of every spell is slow to play, so each has a few.
    """
    spells = list(rules.system(system).vocabulary["spells"])
    for first in range(0, len(spells), 8):
        match = casting(system, spells[first : first + 8])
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
        gaps = misses(match, preview)
        assert not gaps, preview.order
        compared += gaps is not None
    assert compared >= at_least


KINDS = [
    *(name for name, kind in rules.system("srd5").more_kinds.items() if "xp" in kind),
    *(f"{calling} {level}" for calling in CLASSES for level in (3, 11, 20)),
]


def deeds(kind):
    """An order for each ability that it can use at once, on a neighbour or from farther off."""
    dummy = {"hp": 9000, "wounds": 3000, "type": "humanoid"}
    units = [
        {"name": "A", "kind": kind, "at": "B1", "hp": 900, "wounds": 300},
        {"name": "E", "side": "red", "at": "A1", **dummy},
        {"name": "F", "at": "A2", **dummy},
    ]
    options = {"initiative": "listed"}
    field = positions.load(rules="srd5", grid="......\n" * 5, unit=units, options=options)
    match = game.Match(field, 1)
    wait_for(match, "A")
    for offer in match.pending.offers:
        if offer.ability and not offer.refusal and not offer.action.startswith("cast"):
            targets = [None] if offer.shape is Shape.NONE else "EF"
            previews = (match.preview(Order("A", offer.action, target)) for target in targets)
            if preview := next((preview for preview in previews if preview.allowed), None):
                yield match, preview


def test_a_creatures_or_a_heros_estimate_is_the_mean_of_play():
    compared, wrong, kinds = 0, [], every(23, KINDS)
    for kind in kinds:
        for match, preview in deeds(kind):
            gaps = misses(match, preview)
            compared += gaps is not None
            wrong += [(kind, str(preview.order), *gap) for gap in gaps or ()]
    assert wrong == []
    assert compared >= len(kinds)
