"""The referee interferes at random with random games, under every system."""

import random

import pytest

import game
from game import rules
from game.engine import calls
from game.engine.applying import apply, fold
from game.engine.events import Attacked, Moved, Ruled
from game.engine.match import record_of, rewind, rule
from game.engine.offers import Shape
from game.engine.orders import Order
from game.engine.real_dice import next_roll
from game.engine.rulings import Assisted, Condition, Health, Place
from game.grid.squares import Box, square_name
from tests.rules.test_conformance import random_order, random_scenario, snapshot
from tests.sweeps import every

STEPS = 50


def any_square(match, dice):
    return square_name(dice.choice(list(match.scenario.board.box.squares())))


def any_order(match, dice):
    """Most likely one that is refused."""
    decision = match.pending
    action = dice.choice([it for it in decision.actions if it.quick] * 3 + list(decision.actions))
    target = {
        Shape.NONE: None,
        Shape.UNIT: dice.choice(list(match.state.units)),
        Shape.DOOR: "E4|F4",
        Shape.CHOICE: "1",
    }.get(action.shape, any_square(match, dice))
    return Order(decision.unit, action.name, target)


def with_real_dice(match, order, dice):
    ruling, after = Assisted(order), -1
    while len(ruling.dice) < 3 and (wanted := next_roll(match, ruling, after)):
        roll, after = wanted.roll, wanted.position
        faces = [dice.randint(*(2, 5) if roll.average else (1, roll.sides)) for _ in roll.faces]
        typed = wanted.typed(" ".join(map(str, faces)))
        ruling = Assisted(order, dice=(*ruling.dice, (after, typed)))
    return ruling


def any_ruling(match, dice):
    state = match.state
    involved = [match.pending.unit, state.active or match.pending.unit, *state.intents]
    unit = state.units[dice.choice([*involved, *state.units])]
    match dice.randrange(6):
        case 0:
            return Place(unit.name, any_square(match, dice))
        case 1:
            return Health(unit.name, dice.choice([0, *[dice.randint(1, unit.max_hp)] * 3]))
        case 2:
            words = calls.conditions_for(match.scenario, unit)
            word = dice.choice(words + [it for it in unit.conditions if it in words] * 4)
            return Condition(unit.name, word, not unit.has(word))
        case 3:
            return with_real_dice(match, random_order(match, dice), dice)
    return Assisted(any_order(match, dice), waived=True)


def check_sense(match):
    """Nothing was done from a position that the referee had since changed."""
    state, ids = match.scenario.start, {it.id for it in match.scenario.system.rulebook}
    for event in match.events:
        assert event.text
        assert {*event.rules} <= ids
        if isinstance(event, Attacked):
            assert event.hp == max(0, state.units[event.target].hp - event.damage), event
        if isinstance(event, Moved) and len(event.path) > 1:
            assert Box(*event.path[0]).apart(Box(*state.units[event.unit].at)) <= 1, event
        state = apply(state, event)
    assert state == match.state == fold(match.scenario.start, match.events)


def meddle(system, seed, path):
    """Returns how many rulings were made in the middle of a reaction."""
    dice, in_reactions = random.Random(seed), 0
    match = game.Match(random_scenario(system, dice), seed)
    for _ in range(STEPS // 2 if "/" in system else STEPS):
        if match.pending is None or dice.random() < 0.03:
            if rewind(match):
                assert isinstance(match.events[-1], Ruled)
            continue
        reaction = match.pending.reaction
        if dice.random() > (0.6 if reaction else 0.35):
            match.submit(random_order(match, dice))
            continue
        before, ruling = snapshot(match), any_ruling(match, dice)
        try:
            events = rule(match, ruling)
        except game.Refused:
            assert snapshot(match) == before
            continue
        in_reactions += reaction
        if isinstance(ruling, Assisted):
            faces = [roll.faces for event in events for roll in event.rolls]
            assert faces[: len(ruling.dice)] == [roll.faces for _, roll in ruling.dice]
        else:
            # A side that loses sight of a unit as it is moved is told so first.
            first = next(event for event in events if event.type != "vanished")
            assert first.text.startswith("Referee:")
        game.save(match, path)
        copy, after = game.resume(path), snapshot(match)
        assert (snapshot(copy), copy.notice) == (after, None), ruling
        assert copy.undo(referee=True)
        assert snapshot(copy) == before
        assert (copy.redo(), snapshot(copy)) == (events, after)
    check_sense(match)
    assert not record_of(match).set_aside
    return in_reactions


@pytest.mark.parametrize(("number", "system"), list(enumerate(rules.systems())))
def test_no_ruling_breaks_a_game_or_is_lost(number, system, tmp_path):
    seeds = [number] if "/" in system.name else every(2, range(3))
    in_reactions = sum(meddle(system.name, seed, tmp_path / "save") for seed in seeds)
    assert in_reactions or not system.reactions
