"""Turning the undead, and the flight of those that are turned."""

from collections.abc import Iterator
from contextlib import suppress
from typing import cast

from game.effects import harm
from game.effects.changes import Apply
from game.effects.steps import Forecast, Use
from game.engine.dice import D20, Dice
from game.engine.event_log import EventLog
from game.engine.offers import Plan
from game.engine.orders import Order
from game.engine.previews import Expected, Note, percent
from game.engine.state import State
from game.engine.unit import Unit
from game.errors import Refused
from game.grid.squares import square_name
from game.rules.adnd import leaving, moves, timed, water
from game.rules.adnd.fight import Fight, chance_of
from game.rules.adnd.tables import TABLES, rung
from game.rules.adnd.turn import Turn

TURNED = "turned"
_NUMBER, _ROUNDS, _LEAST_FOR_D_PLUS = Dice(1, 12), Dice(3, 4), 7
_GIVE_UP = Apply(apply="unheeded by the undead")
_TURNS_LOST = 3


def _undead(state: State, use: Use) -> Iterator[tuple[Unit, int | str]]:
    """Those that it could affect, the weakest first, each with its entry in the table."""
    fight, rows = cast(Fight, use.effects.arena), list(TABLES.turning)

    def row(unit: Unit) -> int:
        sheet = fight.sheets[unit.sheet]
        by_dice = min(len(rows), max(1, int(sheet.dice))) - 1
        return rows.index(sheet.turned_as) if sheet.turned_as else by_dice

    column = rung(TABLES.ladder["turning_column"], use.figure(state, "level"))
    for unit in sorted((state.units[name] for name in use.targets), key=row):
        entry = TABLES.turning[rows[row(unit)]][column]
        if fight.effects.has(unit, "undead") and not unit.has(TURNED) and entry != "-":
            yield unit, entry


def _affected(place: int, entry: int | str, number: int) -> bool:
    """Whether the d12 stretches to the one that is so far down the list."""
    return place <= (_LEAST_FOR_D_PLUS + (number - 1) // 2 if entry == "D+" else number)


class TurnUndead:
    def __call__(self, log: EventLog, use: Use, name: str) -> None:
        cleric, undead = use.user or name, list(_undead(log.state, use))
        if not undead:
            log.note(cleric, f"There is nothing here that {cleric} can turn.", use.cited)
            return
        face = log.roll(cleric, "turning", D20).total
        undead = [
            (unit, entry) for unit, entry in undead if isinstance(entry, str) or face >= entry
        ]
        if not undead:
            log.note(cleric, f"{cleric} rolls {face}, and turns none.", use.cited)
            _GIVE_UP.run(log, use, cleric)
            return
        number = log.roll(cleric, "number turned", _NUMBER).total
        rounds = log.roll(cleric, "rounds turned", _ROUNDS).total
        log.note(cleric, f"{cleric} rolls {face}, and {number} for their number.", use.cited)
        for place, (unit, entry) in enumerate(undead, 1):
            if not _affected(place, entry, number):
                continue
            if entry in ("D", "D+"):
                harm.deal(log, use, unit.name, [(unit.hp, "")])
            else:
                Apply(apply=TURNED, until=(f"{rounds} rounds",)).run(log, use, unit.name)

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        known = _undead(forecast.state, use)
        for place, (unit, entry) in enumerate(known, 1):
            numbers = [number for number in range(1, 13) if _affected(place, entry, number)]
            odds = chance * len(numbers) / 12
            odds *= 1 if isinstance(entry, str) else chance_of(21 - entry)
            destroyed = entry in ("D", "D+")
            fled = Expected(turns=-_TURNS_LOST).likely(TURNED, odds)
            forecast.add(unit, Expected(odds * unit.hp) if destroyed else fled)
            fate = "destroyed" if destroyed else TURNED
            text = f"{unit.name} is {fate} {percent(odds)} of the time."
            forecast.notes.append(Note(text, use.cited, "good"))


def flight(turn: Turn) -> Plan | None:
    """The order of one that is turned: as far from the cleric as it can get. None if cornered."""
    fight, unit = turn.fight, turn.unit
    sources = [status.source for status in unit.statuses if status.id == TURNED]
    clerics = [other for other in turn.state.standing() if other.name in sources]
    feared = clerics or turn.state.enemies(unit)
    if not feared:
        return None
    if unit.has("prone"):
        with suppress(Refused):
            return timed.STAND.plan(turn, Order(unit.name, "stand"))

    def distance(at: tuple[int, int]) -> float:
        return min(fight.distance(fight.space_at(unit, at), other) for other in feared)

    for action in leaving.FLEE, moves.FLY, moves.MOVE, water.SWIM:
        with suppress(Refused):
            ends = action.scope(turn).squares
            goal = max(ends, key=lambda at: (distance(at), -ends[at]), default=unit.at)
            if distance(goal) > distance(unit.at):
                plan = action.plan(turn, Order(unit.name, action.name, square_name(goal)))
                if plan.preview.allowed:
                    return plan
    return None
