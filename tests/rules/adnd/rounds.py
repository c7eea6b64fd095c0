"""AD&D positions: 10-ft squares and no surprise, unless a test says otherwise."""

import re

from tests import positions

EVEN = [3, 3]
"""Initiative dice, Blue's and then Red's, on which both sides strike in segment 3."""
BLUE_FIRST, RED_FIRST = [6, 1], [1, 6]
TOUGH = {"hp": 99}


def start(picture, dice=(), square="10 ft", options=None, **settings):
    options = {"surprise": False, **(options or {})}
    return positions.start(picture, dice, rules="adnd", square=square, options=options, **settings)


def line(squares):
    """A and E, this many squares apart."""
    return "A" + "." * (squares - 1) + "E"


def play_round(match, *orders):
    """Give these orders. Everyone else holds."""
    events = positions.play(match, *orders)
    while match.state.intents or not events:
        events += match.submit(f"{match.pending.unit}: hold")
    return events


def card(options=None, setting="indoors", **keys):
    scenario = start("A..", A=keys, options=options, setting=setting).scenario
    return {speed.key: speed.value for speed in scenario.rules.speeds(scenario.start.units["A"])}


def blows(events):
    """Who struck whom, in order."""
    return [blow.unit + blow.target for blow in positions.told(events, "attacked")]


def segment_of(events, wanted):
    """The segment of the first event whose text matches."""
    segment = 0
    for event in events:
        segment = event.number if event.type == "segment_began" else segment
        if re.search(wanted, event.text):
            return segment
    raise AssertionError(f"nothing matches {wanted!r}")


def steps_by(events, name, segment):
    """How many steps a unit has taken by the end of a segment."""
    steps = 0
    for event in events:
        if event.type == "segment_began" and event.number > segment:
            break
        steps += event.type == "stepped" and event.unit == name
    return steps


def needs(match, order):
    """The least face of the d20 that hits."""
    return 21 - round(match.preview(order).chance * 20)


def rolls(events, purpose):
    return [roll for event in events for roll in event.rolls if roll.purpose == purpose]


def has(match, name, condition):
    return match.state.units[name].has(condition)
