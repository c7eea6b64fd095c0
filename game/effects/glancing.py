"""Secret doors and traps that a keen unit notices without searching, where a system has that."""

from collections.abc import Callable
from functools import partial

from game.effects import feats
from game.effects.arena import EffectsArena
from game.effects.feats import Feat
from game.effects.places import has_room
from game.effects.searching import RULE, SEARCHED, Finding, searched, secrets
from game.engine.event_log import EventLog
from game.engine.events import Halted
from game.engine.offers import Asking
from game.engine.state import State
from game.engine.unit import Unit
from game.grid.squares import Square, footprint, square_name
from game.grid.steps import Route
from game.mechanics import zones
from game.mechanics.bumping import placed

Keenness = Callable[[State, Unit], int]
"""The highest DC that a unit meets with no roll."""


def glance(fight: EffectsArena, log: EventLog, name: str, keenness: Keenness) -> None:
    """It finds what it would have found by a search of that total."""
    if _has_secrets(fight, log.state):
        for finding in _noticed(fight, log.state, log[name], keenness):
            finding(log)


def travel(
    fight: EffectsArena,
    log: EventLog,
    name: str,
    route: Route,
    go: Callable[[Route], Asking],
    keenness: Keenness,
) -> Asking:
    """Cover a route by `go`, and stop short of a trap that is noticed on it."""
    done = 0
    for step, at in enumerate(route.squares if _has_secrets(fight, log.state) else (), 1):
        then = placed(log.state, log[name], at, log[name].elevation)
        if not _noticed(fight, then, then.units[name], keenness):
            continue
        if not has_room(fight, log.state, log[name], at):
            continue
        if not (yield from go(route.part(done, step))):
            return False
        done, known = step, list(zones.known_traps(log.state, log[name], log[name].elevation))
        glance(fight, log, name, keenness)
        span, traps = log[name].span, zones.known_traps(log.state, log[name], log[name].elevation)
        ahead = {one for later in route.squares[step:] for one in footprint(later, span).squares()}
        if any(trap not in known and not ahead.isdisjoint(trap.squares) for trap in traps):
            text = f"{name} stops at {square_name(at)}, short of the trap."
            log.emit(Halted(unit=name, text=text, rules=fight.book.ids(RULE)))
            return False
    return (yield from go(route.part(done, len(route.squares))))


def _has_secrets(fight: EffectsArena, state: State) -> bool:
    return bool(state.doors or fight.effects.library.triggers)


def _noticed(fight: EffectsArena, state: State, unit: Unit, keenness: Keenness) -> list[Finding]:
    def within_its_powers(ground: set[Square]) -> list[Finding]:
        found = secrets(fight, state, unit, ground)
        return [
            finding
            for feat, dc, finding in found
            if _is_met(feat, dc, partial(keenness, state, unit))
        ]

    # What it sees is dear to work out, so first ask whether anything is near.
    near = unit.footprint.grown(fight.paces(SEARCHED))
    if not unit.standing or not within_its_powers(set(near.squares())):
        return []
    return (
        [] if fight.effects.cannot(unit, "act") else within_its_powers(searched(fight, state, unit))
    )


def _is_met(feat: Feat, dc: int | None, keenness: Callable[[], int]) -> bool:
    """A trap with no DC of its own takes a search."""
    return (dc is not None or feat is feats.FIND_DOOR) and keenness() >= (dc or feat.dc)
