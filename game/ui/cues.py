"""What a side has just found out, for which play stops a moment."""

from collections.abc import Mapping
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.engine.events import Event, Fired
from game.engine.fixtures import Trap
from game.engine.learning import DoorChanged, Noticed, TrapChanged, Vanished
from game.engine.state import State
from game.engine.telling import as_told
from game.grid.squares import Box
from game.render import overlays, theme
from game.render.barriers import SECRET
from game.render.view import View


class Cue(NamedTuple):
    place: Box
    text: str
    colour: theme.Colour


def cue_for(event: Event, before: State, side: str, traps: Mapping[int, Trap]) -> Cue | None:
    """`traps` are all of the scenario's, by number."""
    if isinstance(event, Fired):
        return _sprung(traps[event.number], before, side) if event.number in traps else None
    if not isinstance(event, Noticed | Vanished | TrapChanged | DoorChanged):
        return None
    match as_told(event, before, side):
        case Noticed(unit=name) if before.units[name].standing:
            return Cue(before.units[name].footprint, f"{name}!", theme.RISK)
        case Vanished(unit=name, path=path) if not before.units[name].is_known_to(side):
            span = before.units[name].span
            return Cue(Box(*path[-1], span, span), f"{name}?", theme.GOLD)
        case TrapChanged(trap=trap) if trap.armed and (trap.squares or trap.door):
            return Cue(Box.around(*(trap.door or trap.squares)), "Trap found", theme.GOLD)
        case DoorChanged(door=door) if not before.door(door.at).is_known_to(side):
            return Cue(Box.around(*door.at), "Secret door", SECRET)
    return None


def _sprung(trap: Trap, state: State, side: str) -> Cue | None:
    """It is marked on whoever set it off, if the side can place that unit."""
    squares = trap.door or trap.squares
    there = (unit for at in squares for unit in state.standing_on(at) if unit.is_known_to(side))
    victim = next(there, None)
    return Cue(victim.footprint, "A trap!", theme.RISK) if victim else None


def draw(surface: Surface, view: View, cue: Cue, done: float) -> None:
    """Rings that close in on the place, and a word over it."""
    box = view.rect(cue.place)
    for lag in 0, 0.25:
        left = max(0, 1 + lag - 2.2 * done)
        across = max(box.size) * (1.15 + 1.8 * left * left)
        size = max(8, min(400, across))
        pygame.draw.aacircle(surface, cue.colour, box.center, size / 2, max(2, round(size / 18)))
    large = view._replace(cell=max(64, view.cell * 1.2))
    above = Vector2(box.midtop) - Vector2(0, large.cell * 0.32)
    above.y = max(above.y, view.frame[1] + large.cell * 0.2)
    overlays.label(surface, large, cue.text, above, theme.mix(cue.colour, theme.NIGHT, 0.55))
