"""Whether two states would show the players the same game."""

from collections import Counter

from game.engine.state import State


def look_alike(one: State, other: State) -> bool:
    """Whether players would see the same game in both, whatever the rules have counted."""
    return _as_seen(one) == _as_seen(other)


def _as_seen(state: State) -> object:
    units = {
        name: (unit.at, unit.elevation, unit.facing, unit.hp, set(unit.conditions))
        for name, unit in state.units.items()
    }
    zones = [(zone.name, zone.squares) for zone in state.zones]
    things = set(state.open_doors), dict(state.ground), Counter(state.items), zones, state.lights
    return units, things, state.round, state.active, state.outcome and state.outcome.winner
