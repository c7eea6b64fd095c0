"""Swimming, diving and drowning."""

import math
from dataclasses import replace
from functools import partial

from game.engine.dice import Dice
from game.engine.event_log import EventLog
from game.engine.previews import Expected, Note, Preview
from game.engine.unit import Unit
from game.grid.lengths import FOOT
from game.grid.squares import Square, footprint
from game.grid.terrain import Terrain
from game.rules.adnd.declaring import Journey
from game.rules.adnd.fight import Fight, minute
from game.rules.adnd.moves import Going, going_action
from game.rules.adnd.rates import SEGMENTS
from game.rules.adnd.tasks import Effect, Task
from game.rules.adnd.turn import Turn
from game.rules.adnd.ways import Gait

_AN_HOUR = 60
_JUST_UNDER = 5
"""The feet below the surface at which a dive from the bank levels out."""


def settle(fight: Fight, log: EventLog, name: str, *, diving: bool | None = None) -> None:
    """Bring a unit's conditions into line with whether it is in the water, and how."""
    unit, book = log[name], fight.book
    wet = fight.touches(unit.footprint, Terrain.WATER) and fight.altitude(unit) <= 0
    can_hover = fight.flies(unit) and not fight.helpless(unit) and not unit.has("underwater")
    if not wet or (can_hover and diving is None):
        for condition in "swimming", "underwater":
            log.lose(name, condition, f"{name} is out of the water.", book.id("swim"))
        return
    log.lose(name, "prone", f"{name} is afloat.", book.id("swim"))
    if diving is None:
        diving = unit.has("underwater") or not fight.rates(unit).swim
    if diving and not unit.has("underwater"):
        fight.record(log, name, "holds its breath", "underwater.breath", dived=minute(log.state))
        log.lose(name, "swimming", f"{name} leaves the surface.", book.id("underwater"))
        log.gain(name, "underwater", f"{name} is under water.", book.id("underwater"))
    elif not diving and not unit.has("swimming"):
        log.lose(name, "underwater", f"{name} surfaces.", book.id("underwater"))
        log.gain(name, "swimming", f"{name} is swimming.", book.id("swim"))
        if _roll_is_due(log[name], minute(log.state)):
            keep_afloat(fight, log, name)


def diving_level(fight: Fight, unit: Unit, at: Square) -> int | None:
    """Its elevation under water there: on the bed if it is too heavy, else as deep as it is."""
    body = footprint(at, unit.span)
    surface, bed = fight.ground(body), fight.bed(body)
    if fight.rates(unit).walks_the_bottom:
        return fight.off_ground(body, bed)
    wanted = surface - _JUST_UNDER if unit.elevation is None else unit.elevation
    return fight.off_ground(body, max(bed, min(wanted, surface - 1)))


def sink(fight: Fight, log: EventLog, name: str) -> None:
    """One who is under water goes down as far as its weight takes it."""
    unit = log[name]
    if unit.has("underwater") and (level := diving_level(fight, unit, unit.at)) != unit.elevation:
        go_to_depth(fight, log, name, level)


def go_to_depth(fight: Fight, log: EventLog, name: str, level: int | None) -> None:
    depth = 0 if level is None else fight.ground(log[name].footprint) - level
    where = f"is {depth} ft down" if depth else "comes up"
    fight.put(log, name, log[name].at, where, "underwater.depth", level)
    settle(fight, log, name, diving=level is not None)


def keep_afloat(fight: Fight, log: EventLog, name: str) -> None:
    if not (chance := fight.rates(log[name]).drowning):
        return
    face = log.roll(name, "drowning", Dice(1, 100)).total
    told = f"{face} against {chance}%"
    if face <= chance:
        text = f"{name} drowns: {told}."
        fight.hurt(log, name, log[name].hp, text, fight.book.id("swim.drowning"))
    else:
        log.note(name, f"{name} stays afloat: {told}.", fight.book.id("swim.drowning"))
        fight.record(log, name, "is safe for the hour", "swim.drowning", afloat=minute(log.state))


def end_of_round(fight: Fight, log: EventLog, name: str) -> None:
    settle(fight, log, name)
    sink(fight, log, name)
    unit, now = log[name], minute(log.state)
    if unit.standing and unit.has("swimming") and _roll_is_due(unit, now):
        keep_afloat(fight, log, name)
    breathless = now - unit.count("dived") >= _breath(fight, unit)
    at_risk = unit.standing and unit.has("underwater") and breathless and fight.rates(unit).drowning
    if at_risk and not fight.check(log, name, "constitution", 0, "underwater.breath"):
        fight.hurt(log, name, unit.hp, f"{name} drowns.", fight.book.id("underwater.breath"))


def _breath(fight: Fight, unit: Unit) -> int:
    return math.ceil(fight.sheets[unit.sheet].constitution / 3)


def _roll_is_due(unit: Unit, now: float) -> bool:
    return "afloat" not in unit.tally or now - unit.count("afloat") >= _AN_HOUR


def _by_water(turn: Turn) -> bool:
    ground = turn.fight.scenario.board.ground(turn.unit.footprint.grown(1))
    return bool((ground == Terrain.WATER).any())


def _check(turn: Turn, *, diving: bool) -> None:
    if not _by_water(turn):
        raise turn.refuse("swim", "is not at the water's edge")
    turn.need_free()
    turn.need_upright()
    turn.need_landed()
    if not diving and turn.rates.sinks:
        raise turn.refuse("swim.armour", "would sink", "would sink")
    if not (turn.rates.underwater if diving else turn.rates.swim):
        raise turn.refuse("rate.load", "cannot move at all", "cannot move")
    if (
        not diving
        and _segments_for(turn, depth := -turn.fight.altitude(turn.unit)) >= turn.segments
    ):
        raise turn.refuse(
            "underwater.depth", f"is {depth} ft down, and must rise first", "too deep"
        )


def _segments_for(turn: Turn, feet: int) -> int:
    return math.ceil(round(feet * FOOT * SEGMENTS / turn.rates.underwater, 6)) if feet else 0


def _swimming(turn: Turn) -> Going:
    gait = Gait("swim", "swims", turn.rates.swim, "swim")
    if turn.unit.has("underwater") and turn.rates.underwater:
        return _after_going(turn, gait, -turn.fight.altitude(turn.unit), [])
    return Journey(turn, gait), Task("swim"), ()


def _diving(turn: Turn) -> Going:
    fight, rates, book, notes = turn.fight, turn.rates, turn.book, []
    if rates.walks_the_bottom:
        gait = Gait("underwater", "walks the bottom", rates.underwater, "bottom", under=True)
        notes.append(Note("Too heavy to swim, it walks the bottom.", book.id("underwater.weight")))
    else:
        gait = Gait("underwater", "swims under water", rates.underwater, "swim", under=True)
    if rates.drowning:
        breath = f"Can hold its breath for {_breath(fight, turn.unit)} rounds."
        notes.append(Note(breath, book.id("underwater.breath"), "risk"))
    if not turn.unit.has("swimming"):
        return Journey(turn, gait), Task("dive"), tuple(notes)
    depth = fight.ground(turn.unit.footprint) - fight.bed(turn.unit.footprint)
    return _after_going(turn, gait, -min(depth, int(rates.underwater / 2 / FOOT)), notes)


def _after_going(turn: Turn, gait: Gait, feet: int, notes: list[Note]) -> Going:
    """A swim that begins with so many feet straight up, or down if they are negative."""
    fight, unit = turn.fight, turn.unit
    if not feet:
        return Journey(turn, gait), Task(gait.rule), tuple(notes)
    level = fight.off_ground(unit.footprint, fight.space(unit).base + feet)
    first = f"First goes {abs(feet)} ft {'up' if feet > 0 else 'down'}."
    change: Effect = partial(go_to_depth, fight, name=turn.name, level=level)
    journey = Journey(turn.supposing(elevation=level), gait, _segments_for(turn, abs(feet)))
    note = Note(first, turn.book.id("underwater.depth"))
    return journey, Task(gait.rule, deed=lambda _: change), (*notes, note)


def _risk_of_drowning(turn: Turn, task: Task, preview: Preview) -> tuple[Task, Preview]:
    if not turn.rates.drowning or not _roll_is_due(turn.unit, minute(turn.state)):
        return task, preview
    note = Note(f"{turn.rates.drowning}% to drown.", turn.book.id("swim.drowning"), "risk")
    risk, notes = turn.rates.drowning / 100, (note, *preview.notes)
    outcomes = {turn.name: Expected(risk * turn.unit.hp)}
    return task, replace(preview, notes=notes, chance=1 - risk, estimate=lambda: outcomes)


SWIM = going_action(
    "swim",
    "Swim",
    "swim",
    partial(_check, diving=False),
    _swimming,
    applies=_by_water,
    quick=True,
    amend=_risk_of_drowning,
)
DIVE = going_action(
    "dive", "Dive", "underwater", partial(_check, diving=True), _diving, applies=_by_water
)
