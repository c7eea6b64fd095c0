"""The predicates that need more than a glance at one unit: types, holds, charges and the ground."""

from typing import TYPE_CHECKING

from game.effects import runs
from game.effects.predicates import When
from game.engine.events import Moved
from game.engine.state import State, Unit
from game.grid.sight import View
from game.grid.squares import footprint
from game.grid.terrain import Terrain
from game.mechanics.zones import veil

if TYPE_CHECKING:
    from game.effects.in_play import Effects

_OF_ITS_GEAR = ("unarmoured", "out of armour", "in heavy armour", "about to strike")
_OF_THE_TARGETS_GEAR = (
    "target armed",
    "target in armour",
    "target in metal",
    "target without strength",
)
WORDS = frozenset(
    {
        *_OF_THE_TARGETS_GEAR,
        "target is other",
        "target has moved",
        *_OF_ITS_GEAR,
        "unmoved",
        "first round",
        "in water",
        "ally can act",
        "target holds it",
        "target hurt",
        "target sees it",
        "target senses it",
        "in line of sight",
        "shares space",
    }
)


def bears_out(
    effects: "Effects", state: State, unit: Unit, target: Unit | None, when: When
) -> bool:
    """Whether the keys of `When.asks_more` hold."""
    if when.type and not effects.sheet(unit).is_of(when.type):
        return False
    if when.level and effects.figure(unit, "level") < when.level:
        return False
    if when.used and when.used not in unit.used:
        return False
    kept = given_by(state, unit.name, effects.status_named(when.keeps)) if when.keeps else ()
    if when.keeps and len(kept) < when.count:
        return False
    if target is None:
        asks = when.target_type or when.target_immune or when.gave or when.run
        return not asks and when.target_hp is None
    if when.target_type and not effects.sheet(target).is_of(when.target_type):
        return False
    if when.target_immune and not effects.is_immune(
        target, effects.status_named(when.target_immune)
    ):
        return False
    if when.target_hp is not None and target.hp > when.target_hp:
        return False
    if when.gave and not has_from(target, unit.name, effects.status_named(when.gave)):
        return False
    return not when.run or runs.toward(state, unit, target) >= effects.arena.paces(when.run)


def has_from(unit: Unit, source: str | None, status: str) -> bool:
    return any((one.id, one.source) == (status, source) for one in unit.statuses)


def given_by(state: State, source: str, status: str) -> list[Unit]:
    """Those that have this status from this source."""
    return [unit for unit in state.units.values() if has_from(unit, source, status)]


def squares_in_water(effects: "Effects", state: State, move: Moved) -> int:
    board, span = effects.arena.scenario.board_in(state), state.units[move.unit].span
    grounds = (board.ground(footprint(at, span)) for at in move.path if move.elevation is None)
    return sum(1 for ground in grounds if (ground == Terrain.WATER).any())


def holds(effects: "Effects", state: State, unit: Unit, target: Unit | None, word: str) -> bool:
    arena = effects.arena
    if word in _OF_ITS_GEAR:
        return arena.vouches(state, unit, word)
    if word in _OF_THE_TARGETS_GEAR:
        return target is not None and arena.vouches(state, target, word.removeprefix("target "))
    match word:
        case "target is other" if target:
            return target.name != unit.name
        case "target has moved" if target:
            return target.steps > 0 and state.active == target.name
        case "unmoved":
            return not unit.steps and not unit.moved
        case "first round":
            return state.round <= 1
        case "ally can act":
            return any(not effects.cannot(friend, "act") for friend in state.friends(unit))
        case "target holds it" if target:
            return has_from(unit, target.name, "grappled")
        case "in water":
            under = arena.scenario.board_in(state).ground(unit.footprint)
            return arena.altitude(unit) <= 0 and bool((under == Terrain.WATER).any())
        case "target hurt" if target:
            return target.hp < target.max_hp
        case "target sees it" if target:
            return (
                effects.sees(state, target, unit)
                and arena.view(state, target, unit) != View.BLOCKED
            )
        case "target senses it" if target:
            return effects.senses(target, unit, ("blindsight", "truesight"))
        case "in line of sight" if target:
            return arena.view(state, unit, target) != View.BLOCKED and not veil(state, unit, target)
        case "shares space" if target:
            return not arena.apart(unit, target)
    return False
