"""Stealth against Perception."""

from msgspec.structs import replace

from game.effects.modifiers import Changes
from game.effects.resolver import STEALTH
from game.engine.events import Modifier
from game.engine.state import State
from game.engine.unit import Unit
from game.grid.sight import View
from game.grid.terrain import Terrain
from game.mechanics import seeing
from game.rules.srd5.cover import cover
from game.rules.srd5.d20 import D20Test, skill_check
from game.rules.srd5.tables import FIGURES
from game.rules.srd5.turn import Fight

DC = 15
_EDGE = {"advantage": 5, "disadvantage": -5}
_NOISY = ("padded", "scale", "half plate", "ring", "chain", "banded", "splint", "plate")


def hiding(fight: Fight, state: State, unit: Unit) -> D20Test:
    test = skill_check(fight, state, unit, "stealth", DC)
    if (armour := fight.of(unit).sheet.armour) in _NOISY:
        return _hindered(test, Modifier(0, f"{armour} armour", fight.book.id("hide")))
    return test


def dc_to_find(fight: Fight, state: State, hider: Unit) -> int:
    """One that begins the game hidden has its passive Stealth, and has made the DC at least."""
    return int(hider.count(STEALTH)) or max(DC, _passive(hiding(fight, state, hider)))


def spots(fight: Fight, state: State, viewer: Unit, hider: Unit) -> bool:
    test = skill_check(fight, state, viewer, "perception", DC)
    if seeing.sees_dimly(fight, state, viewer, hider):
        test = _hindered(test, Modifier(0, "dim light", fight.book.id("search")))
    return _passive(test) >= dc_to_find(fight, state, hider)


def passive_perception(fight: Fight, state: State, unit: Unit) -> int:
    return _passive(skill_check(fight, state, unit, "perception", DC))


def is_screened(fight: Fight, state: State, viewer: Unit, unit: Unit) -> bool:
    if fight.view(state, viewer, unit) == View.CLEAR:
        return False
    if fight.scenario.board_in(state).terrain_at(unit.at) is Terrain.WOODS:
        return True
    best = cover(fight, state, fight.space(viewer), unit)
    return best is not None and best.value >= FIGURES.three_quarters_cover


def _passive(test: D20Test) -> int:
    return 10 + test.bonus + sum(_EDGE[word] for word in test.changes.edge)


def _hindered(test: D20Test, reason: Modifier) -> D20Test:
    return replace(test, changes=test.changes.joined(Changes(hinders=(reason,))))
