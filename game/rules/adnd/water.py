"""Swimming, diving and drowning."""

import math
from dataclasses import replace
from functools import partial

from game.engine.dice import Dice
from game.engine.previews import Note, Preview
from game.engine.state import Unit
from game.engine.table import Table
from game.grid.lengths import FOOT
from game.grid.terrain import Terrain
from game.rules.adnd.declaring import Journey
from game.rules.adnd.fight import Fight, minute
from game.rules.adnd.moves import Going, going_action
from game.rules.adnd.rates import SEGMENTS
from game.rules.adnd.tasks import Task
from game.rules.adnd.turn import Turn
from game.rules.adnd.ways import Gait

_AN_HOUR = 60
_DEPTH = 10
"""In feet, where the map gives the water no level."""


def _wet(fight: Fight, unit: Unit) -> bool:
    return fight.scenario.board.terrain_at(unit.at) == Terrain.WATER


def settle(fight: Fight, table: Table, name: str, *, diving: bool | None = None) -> None:
    """Bring a unit's conditions into line with whether it is in the water, and how."""
    unit, book = table[name], fight.book
    if not _wet(fight, unit) or (fight.sheets[name].fly and diving is None):
        for condition in "swimming", "underwater":
            table.lose(name, condition, f"{name} is out of the water.", book.id("swim"))
        return
    table.lose(name, "prone", f"{name} is afloat.", book.id("swim"))
    if diving is None:
        diving = unit.has("underwater") or not fight.rates(unit).swim
    if diving and not unit.has("underwater"):
        fight.record(
            table, name, "holds its breath", "underwater.breath", dived=minute(table.state)
        )
        table.lose(name, "swimming", f"{name} leaves the surface.", book.id("underwater"))
        table.gain(name, "underwater", f"{name} is under water.", book.id("underwater"))
    elif not diving and not unit.has("swimming"):
        table.lose(name, "underwater", f"{name} surfaces.", book.id("underwater"))
        table.gain(name, "swimming", f"{name} is swimming.", book.id("swim"))
        if _roll_is_due(table[name], minute(table.state)):
            keep_afloat(fight, table, name)


def keep_afloat(fight: Fight, table: Table, name: str) -> None:
    if not (chance := fight.rates(table[name]).drowning):
        return
    face = table.roll(name, "drowning", Dice(1, 100)).total
    told = f"{face} against {chance}%"
    if face <= chance:
        fight.hurt(table, name, table[name].hp, f"{name} drowns: {told}.", "swim.drowning")
    else:
        table.note(name, f"{name} stays afloat: {told}.", fight.book.id("swim.drowning"))
        fight.record(
            table, name, "is safe for the hour", "swim.drowning", afloat=minute(table.state)
        )


def end_of_round(fight: Fight, table: Table, name: str) -> None:
    settle(fight, table, name)
    unit, now = table[name], minute(table.state)
    if unit.standing and unit.has("swimming") and _roll_is_due(unit, now):
        keep_afloat(fight, table, name)
    breathless = now - unit.count("dived") >= _breath(fight, unit)
    at_risk = unit.standing and unit.has("underwater") and breathless and fight.rates(unit).drowning
    if at_risk and not fight.check(table, name, "constitution", 0, "underwater.breath"):
        fight.hurt(table, name, unit.hp, f"{name} drowns.", "underwater.breath")


def _breath(fight: Fight, unit: Unit) -> int:
    return math.ceil(fight.sheets[unit.name].constitution / 3)


def _roll_is_due(unit: Unit, now: float) -> bool:
    return "afloat" not in unit.tally or now - unit.count("afloat") >= _AN_HOUR


def _by_water(turn: Turn) -> bool:
    ground = turn.fight.scenario.board.ground(turn.unit.footprint.grown(1))
    return bool((ground == Terrain.WATER).any())


def _check(turn: Turn, *, diving: bool) -> None:
    if not _by_water(turn):
        raise turn.book.refuse("swim", f"{turn.name} is not at the water's edge.")
    turn.need_free()
    turn.need_upright()
    if not diving and turn.rates.sinks:
        raise turn.book.refuse("swim.armour", f"{turn.name} would sink.", "would sink")
    if not (turn.rates.underwater if diving else turn.rates.swim):
        raise turn.book.refuse("rate.load", f"{turn.name} cannot move at all.", "cannot move")


def _going(turn: Turn, *, diving: bool) -> Going:
    rates, book, board = turn.rates, turn.book, turn.fight.scenario.board
    if diving:
        on_bottom = rates.walks_the_bottom
        verb = "walks the bottom" if on_bottom else "swims under water"
        gait = Gait("underwater", verb, rates.underwater, "bottom" if on_bottom else "swim")
        notes = [
            Note("Too heavy to swim, it walks the bottom.", book.id("underwater.weight"))
        ] * on_bottom
        if rates.drowning:
            breath = f"Can hold its breath for {_breath(turn.fight, turn.unit)} rounds."
            notes.append(Note(breath, book.id("underwater.breath"), "risk"))
    else:
        gait, notes = Gait("swim", "swims", rates.swim, "swim"), []
    delay = 0
    if turn.unit.has("swimming" if diving else "underwater") and rates.underwater:
        depth = -board.level_at(turn.unit.at) if board.level_at(turn.unit.at) < 0 else _DEPTH
        delay = min(SEGMENTS - 1, math.ceil(depth * FOOT * SEGMENTS / rates.underwater))
        notes.append(
            Note(
                f"First goes {depth} ft {'down' if diving else 'up'}.", book.id("underwater.depth")
            )
        )
    stepped = partial(settle, turn.fight, name=turn.name, diving=diving)
    return Journey(turn, gait, delay), Task(gait.rule, stepped=stepped), tuple(notes)


def _risk_of_drowning(turn: Turn, task: Task, preview: Preview) -> tuple[Task, Preview]:
    if not turn.rates.drowning or not _roll_is_due(turn.unit, minute(turn.state)):
        return task, preview
    note = Note(f"{turn.rates.drowning}% to drown.", turn.book.id("swim.drowning"), "risk")
    return task, replace(
        preview, notes=(note, *preview.notes), chance=1 - turn.rates.drowning / 100
    )


SWIM = going_action(
    "swim",
    "Swim",
    "swim",
    partial(_check, diving=False),
    partial(_going, diving=False),
    applies=_by_water,
    quick=True,
    amend=_risk_of_drowning,
)
DIVE = going_action(
    "dive",
    "Dive",
    "underwater",
    partial(_check, diving=True),
    partial(_going, diving=True),
    applies=_by_water,
)
