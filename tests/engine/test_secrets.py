"""Two games that differ only in what Blue cannot know look the same to it, until it finds out."""

from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import game
from game.engine.offers import Shape
from game.engine.orders import Order
from game.engine.statuses import SOMETHING
from game.engine.telling import events_for
from game.engine.view import view
from game.grid.squares import square_name
from tests.positions import load

SYSTEMS = ("skirmish", "srd5", "hack100", "adnd", "wargame")
ROOMS = "......#....\n......#....\n..^...#....\n......#....\n......#...."
OPEN = [square_name((x, y)) for x in range(3, 6) for y in range(1, 5)]
BEYOND = [square_name((x, y)) for x in range(7, 11) for y in range(5)]
FAR_DOORS = [f"I{row}|J{row}" for row in range(1, 6)]
FINDING_OUT = {"noticed", "vanished", "door_changed", "trap_changed", "narrated", "discovered"}
MIST = {"target": {"sphere": "5 ft", "range": "10 ft"}, "steps": [{"zone": "mist"}]}


def lurker(draw, squares, **keys):
    name = draw.choice(["Lurker", "Skulker"])
    return {"name": name, "side": "red", "at": draw.choice(squares), **keys}


def hiding(draw, rules):
    return {"unit": [lurker(draw, OPEN, hidden=True)]}


def in_the_dark(draw, rules):
    return {"lighting": "dark", "unit": [lurker(draw, OPEN)]}


def out_of_sight(draw, rules):
    """With doors to open, a torch to drop, a mist to lay, and a floor that gives way."""
    keys = {} if rules == "wargame" else {"abilities": ["mist"], "light": "torch"}
    fall = {"terrain": "difficult", "at": [draw.choice(BEYOND)]}
    return {
        "fog": True,
        "doors": FAR_DOORS,
        "unit": [lurker(draw, BEYOND[5:15], **keys)],
        "trigger": [{"when": {"round": draw.randint(1, 2)}, "steps": [fall]}],
    } | ({"ability": {"mist": MIST}} if keys else {})


def referees_own(draw, rules):
    """A secret door, a trap, a wave and a note."""
    walls = draw.sample(["B2|C2", "B4|B5"], 2)
    harm = [{"say": "Click."}, {"damage": "1"}]
    return {
        "walls": walls[:1],
        "secret_doors": walls[1:],
        "trigger": [{"when": {"enter": [draw.choice(OPEN)], "side": "blue"}, "steps": harm}],
        "note": [{"at": draw.choice(OPEN), "text": "Gold."}],
        "unit": [lurker(draw, OPEN, arrives=draw.choice([9, "never"]))],
    }


SECRETS = hiding, in_the_dark, out_of_sight, referees_own


def begin(rules, secret, draw, seed):
    keys = secret(draw, rules)
    plain = [{"name": "Ada", "at": "A1"}, {"name": "Orc", "side": "red", "at": "A5"}]
    keys["unit"] = [*plain, *keys["unit"]]
    options = {"adnd": {"surprise": False}, "wargame": {}}.get(rules, {"initiative": "listed"})
    return game.Match(load(rules=rules, grid=ROOMS, options=options, **keys), seed)


def as_it_looks(match):
    """All that Blue is shown: its view, its offers, and a preview of each of them."""
    shown = [view(match.state, "blue")]
    for offer in match.pending.offers:
        shown += [offer.action, offer.hint, dict(offer.squares), offer.targets]
        for target in [None] if offer.shape is Shape.NONE else offer.targets[::12]:
            one = match.preview(Order(match.pending.unit, offer.action, target))
            shown += [one.title, one.path, one.provokes, one.chance, list(one.notes)]
            shown += [dict(one.outcomes), one.safe_from, str(one.refusal)]
    return shown


def any_order(match, draw, liked):
    offers = [offer for offer in match.pending.offers if not offer.refusal]
    offer = draw.choice(offers + 4 * [one for one in offers if one.action in liked])
    target = None if offer.shape is Shape.NONE else draw.choice(offer.targets)
    return Order(match.pending.unit, offer.action, target)


def play_red(match, draw):
    """The lurker does as it likes, and the orc does nothing."""
    while (pending := match.pending) and pending.side == "red":
        if pending.unit == "Orc" or pending.reaction:
            match.submit(Order(pending.unit, pending.decline or pending.default))
        else:
            match.submit(any_order(match, draw, ("open", "use-mist", "drop")))


def finds_out(event):
    """It also feels what is done to it."""
    return event.type in FINDING_OUT or getattr(event, "source", None) == SOMETHING


def compare(rules, secret, seed, orders):
    draw = Random(seed)
    matches = [begin(rules, secret, draw, seed) for _ in range(2)]
    for _ in range(orders):
        for match in matches:
            play_red(match, draw)
        logs = [list(events_for("blue", one.scenario.start, one.events)) for one in matches]
        if any(finds_out(event) for log in logs for event in log):
            return
        assert logs[0] == logs[1]
        assert "rker" not in repr(logs[0]) + repr(view(matches[0].state, "blue"))
        if not matches[0].pending:
            return
        assert as_it_looks(matches[0]) == as_it_looks(matches[1])
        order = any_order(matches[0], draw, ("move", "end"))
        for match in matches:
            match.submit(order)


@pytest.mark.parametrize("secret", SECRETS)
@pytest.mark.parametrize("rules", SYSTEMS)
@settings(max_examples=2, derandomize=True, deadline=None, database=None, phases=[Phase.generate])
@given(seed=st.integers(0, 9999))
def test_games_that_differ_only_in_what_a_side_cannot_know_look_the_same(rules, secret, seed):
    compare(rules, secret, seed, orders=4)
