"""Whether each predicate holds of a unit and its target."""

from collections.abc import Collection
from typing import NamedTuple, Protocol

from game.effects import runs
from game.effects.foiling import dropped
from game.effects.predicates import When
from game.effects.saving import FACING_A_SPELL
from game.effects.steps import InPlay
from game.effects.traits import TraitKeys
from game.engine.events import Moved
from game.engine.state import State, Zone
from game.engine.unit import Unit
from game.grid.light import Level
from game.grid.sight import View
from game.grid.squares import footprint
from game.grid.terrain import Terrain
from game.mechanics import seeing
from game.mechanics.arena import Size

FELL = "fell"
"""In a unit's tally: the round in which it last fell or died."""
_A_MINUTE = 10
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
        "in sunlight",
        "in bright light",
        "in darkness",
        "ally can act",
        "target holds it",
        "target hurt",
        "target sees it",
        "target senses it",
        "in line of sight",
        "shares space",
        "bolstered",
        "beside its weapon",
        "target newly dead",
    }
)


class Witness(InPlay, Protocol):
    """What these predicates ask of the effects in play."""

    def sheet(self, unit: Unit) -> TraitKeys: ...

    def size(self, unit: Unit) -> Size: ...

    def has(self, unit: Unit, trait: str) -> bool: ...

    def sees(self, state: State, unit: Unit, other: Unit) -> bool: ...


def bears_out(effects: Witness, state: State, unit: Unit, target: Unit | None, when: When) -> bool:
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
    if when.has and 1 < when.count > unit.levels(effects.status_named(when.has)):
        return False
    if when.beside and not _is_beside(state.zone_of(unit.name, when.beside), unit):
        return False
    if target is None:
        asks = when.target_type or when.target_immune or when.gave or when.run
        return not (asks or when.gap or when.target_level) and when.target_hp is None
    if when.target_has and 1 < when.count > target.levels(effects.status_named(when.target_has)):
        return False
    if when.gap and effects.arena.distance(unit, target) < effects.arena.paces(when.gap):
        return False
    if when.target_level and _rank(effects, target) < when.target_level:
        return False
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


def _is_beside(zone: Zone | None, unit: Unit) -> bool:
    return zone is not None and not zone.filled.isdisjoint(unit.footprint.grown(1).squares())


def _rank(effects: Witness, unit: Unit) -> int:
    challenge = str(getattr(effects.sheet(unit), "cr", "")).partition(".")[0]
    return int(challenge) if challenge.isdecimal() else effects.figure(unit, "level")


def has_from(unit: Unit, source: str | None, status: str) -> bool:
    return any((one.id, one.source) == (status, source) for one in unit.statuses)


def given_by(state: State, source: str, status: str) -> list[Unit]:
    """Those that have this status from this source."""
    return [unit for unit in state.units.values() if has_from(unit, source, status)]


def squares_in_water(effects: Witness, state: State, move: Moved) -> int:
    board, span = effects.arena.scenario.board_in(state), state.units[move.unit].span
    grounds = (board.ground(footprint(at, span)) for at in move.path if move.elevation is None)
    return sum(1 for ground in grounds if (ground == Terrain.WATER).any())


def holds(effects: Witness, state: State, unit: Unit, target: Unit | None, word: str) -> bool:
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
        case "bolstered":
            return unit.temp_hp > 0
        case "beside its weapon":
            lying = (item.at for item in state.items if item.name == dropped(unit.name))
            return any(at and unit.footprint.grown(1).holds(at) for at in lying)
        case "target newly dead" if target:
            return state.round - target.count(FELL) <= _A_MINUTE
        case "first round":
            return state.round <= 1
        case "ally can act":
            return any(not effects.cannot(friend, "act") for friend in state.friends(unit))
        case "target holds it" if target:
            return has_from(unit, target.name, "grappled")
        case "in water":
            under = arena.scenario.board_in(state).ground(unit.footprint)
            return arena.altitude(unit) <= 0 and bool((under == Terrain.WATER).any())
        case "in sunlight":
            return seeing.light_at(arena, state, unit) == Level.SUNLIGHT
        case "in bright light":
            return seeing.light_at(arena, state, unit) >= Level.BRIGHT
        case "in darkness":
            return seeing.light_at(arena, state, unit) <= Level.DARK
        case "target hurt" if target:
            return target.hp < target.max_hp
        case "target sees it" if target:
            return (
                effects.sees(state, target, unit)
                and arena.view(state, target, unit) != View.BLOCKED
            )
        case "target senses it" if target:
            return seeing.has_within(arena, target, unit, "blindsight", "truesight")
        case "in line of sight" if target:
            clear = arena.view(state, unit, target) != View.BLOCKED
            return clear and not any(seeing.veils(state, unit, target))
        case "shares space" if target:
            return not arena.apart(unit, target)
    return False


class UnitFacts(NamedTuple):
    """Answers the predicates of a `When`, for one unit and its target."""

    effects: Witness
    state: State
    unit: Unit
    target: Unit | None
    about: Collection[str]
    status: str = ""
    """The one whose trait is asking."""

    def size(self, unit: Unit) -> Size:
        return self.effects.size(unit)

    def bears_out(self, when: When) -> bool:
        return bears_out(self.effects, self.state, self.unit, self.target, when)

    def has(self, unit: Unit, word: str) -> bool:
        name = self.effects.status_named(word)
        return unit.has(name) or self.effects.has(unit, name)

    def holds(self, predicate: str) -> bool:
        effects, unit = self.effects, self.unit
        match predicate:
            case "hurt":
                return unit.hp < unit.max_hp
            case "bloodied":
                return unit.hp * 2 <= unit.max_hp
            case "spell" if unit.has(FACING_A_SPELL):
                return True
            case "can act":
                return not effects.cannot(unit, "act")
            case "can move":
                return not effects.cannot(unit, "move")
            case "own turn":
                return self.state.active in (unit.name, None)
            case "flying" if effects.arena.altitude(unit) > 0:
                return True
        if predicate in WORDS:
            return holds(effects, self.state, unit, self.target, predicate)
        return predicate in self.about or bool(
            self.target and self._of_both(predicate, self.target)
        )

    def _of_both(self, predicate: str, target: Unit) -> bool:
        effects, state, unit = self.effects, self.state, self.unit
        match predicate:
            case "beside target":
                return effects.arena.apart(unit, target) <= 1
            case "sees target":
                return effects.sees(state, unit, target)
            case "ally beside target":
                return any(
                    friend.footprint.apart(target.footprint) <= 1
                    and effects.arena.can_strike(state, friend, 1, target)
                    and not effects.cannot(friend, "act")
                    for friend in state.friends(unit)
                )
            case "target is enemy":
                return target.side != unit.side
            case "target is source":
                return any(
                    (one.id, one.source) == (self.status, target.name) for one in unit.statuses
                )
            case "target bloodied":
                return target.hp * 2 <= target.max_hp
        return False
