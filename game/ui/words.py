"""Phrases about a game that several screens show."""

import re

from game.engine.lighting import light_in, lighting_in
from game.engine.lights import Lighting
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.unit import PRONE, Unit
from game.grid.light import Level
from game.grid.ruler import Space
from game.grid.squares import Box, Square
from game.render.tokens import is_under_water

_LIGHT = {
    Level.MAGICAL_DARKNESS: "magical darkness",
    Level.DARK: "darkness",
    Level.DIM: "dim light",
    Level.BRIGHT: "bright light",
    Level.SUNLIGHT: "sunlight",
}


def clock(scenario: Scenario, state: State) -> str:
    """The rules' own, with the last round if a side has only to survive until then."""
    text = scenario.rules.clock(state)
    ends = [goal.rounds for goal in scenario.objectives if goal.goal == "survive"]
    ends = [last for last in ends if last >= state.round]
    if not ends:
        return text

    def with_last(found: re.Match[str]) -> str:
        return f"{found[1]} of {min(*ends, int(found[2] or ends[0]))}"

    return re.sub(r"(?i)((?:round|day) \d+)(?: of (\d+))?", with_last, text)


def when(scenario: Scenario, state: State) -> str:
    """Such as "in round 3", or "on day 3" where the rules' clock counts days."""
    by_days = scenario.rules.clock(state) == f"Day {state.round}"
    return f"{'on day' if by_days else 'in round'} {state.round}"


def light(scenario: Scenario, state: State, at: Square) -> str:
    """Such as "dim light". Empty where the scenario makes nothing of light."""
    has_lit_zones = any(zone.darkens or zone.glow for zone in state.zones)
    if lighting_in(scenario, state) == Lighting() and not has_lit_zones:
        return ""
    return _LIGHT[light_in(scenario, state).on(Space(Box(*at)))]


def level(feet: int) -> str:
    return f"{abs(feet)} ft {'up' if feet > 0 else 'down'}" if feet else "level ground"


def height(scenario: Scenario, unit: Unit) -> str:
    """Nothing, for a unit that stands at level 0."""
    base, altitude = scenario.space(unit).base, scenario.altitude(unit)
    if is_under_water(scenario, unit):
        return f"{-altitude} ft below the surface"
    if altitude < 0:
        below = f"{-altitude} ft below the top"
        return f"{level(base)}, {below}" if base else below
    if altitude and base != altitude:
        return f"{altitude} ft off the ground, {level(base)}"
    if altitude:
        return f"{altitude} ft off the ground"
    posture = "standing" if unit.standing and not unit.has(PRONE) else "lying"
    return f"{posture} {level(base)}" if base else ""
