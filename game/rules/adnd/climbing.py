"""Climbing: speeds, the chance of holding on, and the order itself."""

import math
from dataclasses import dataclass

from game.engine.dice import Dice, signed
from game.engine.events import Halted, Moved
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview
from game.engine.state import State, Unit
from game.engine.table import Table
from game.errors import Refused
from game.grid.board import LEDGE_FEET, Board
from game.grid.lengths import FOOT
from game.grid.squares import WAYS, Square, footprint, square, square_name
from game.grid.steps import Route, fits
from game.grid.terrain import Terrain
from game.rules.adnd.declaring import declare
from game.rules.adnd.fight import Fight, able
from game.rules.adnd.rates import SEGMENTS, Rates
from game.rules.adnd.tables import TABLES
from game.rules.adnd.tasks import Task
from game.rules.adnd.turn import Turn

SLIPS = ("dry", "slightly slippery", "slippery")
_BY_WORD = {"handholds": 40, "rope": 55, "sloped": 25, "slightly slippery": -25, "slippery": -40}
_UNSKILLED = 40
_GAP_FEET = 20
"""The depth of a gap to which the map gives no level."""


def feet_a_round(rates: Rates, surface: str, slip: int) -> int:
    if rates.sheet.calling == "thief":
        return TABLES.thief_climbs[surface][slip]
    return int(rates.inches * TABLES.others_climb.get(surface, (0, 0, 0))[slip] / 12)


def modifiers(fight: Fight, unit: Unit, words: tuple[str, ...]) -> dict[str, int]:
    """Everything that adds up to the percentage chance, the base first."""
    sheet = fight.sheets[unit.name]
    thief = sheet.calling == "thief"
    found = {
        "thief" if thief else "base": sheet.by_score("thief_climb", sheet.level)
        if thief
        else _UNSKILLED,
        **{word: _BY_WORD[word] for word in words if word in _BY_WORD},
        sheet.armour: sheet.worn.climb,
        sheet.race: TABLES.race[sheet.race].climb,
        "load": -5 * fight.rates(unit).load_band,
        "wounded": -10 * (unit.hp * 2 < unit.max_hp),
    }
    return {why: value for why, value in found.items() if value}


def chance(fight: Fight, unit: Unit, words: tuple[str, ...] = ()) -> int:
    return max(1, min(99, sum(modifiers(fight, unit, words).values())))


def floor_of(board: Board, at: Square) -> int:
    """The height of the ground there. Water is climbed into and out of at its surface."""
    ground = board.terrain_at(at)
    if ground == Terrain.GAP:
        return board.level_at(at) or -_GAP_FEET
    return 0 if ground == Terrain.WATER else board.level_at(at)


@dataclass(frozen=True)
class Pitch:
    """The climb from a unit's square to its neighbour."""

    fight: Fight
    unit: Unit
    way: int

    @property
    def to(self) -> Square:
        return self.unit.at[0] + WAYS[self.way][0], self.unit.at[1] + WAYS[self.way][1]

    @property
    def rise(self) -> int:
        board = self.fight.scenario.board
        return floor_of(board, self.to) - floor_of(board, self.unit.at)

    @property
    def feet(self) -> float:
        """0 where there is nothing to climb."""
        scenario = self.fight.scenario
        if scenario.board.terrain_at(self.to) == Terrain.CLIMB:
            return max(abs(self.rise), scenario.square / FOOT)
        return abs(self.rise) if abs(self.rise) > LEDGE_FEET else 0

    @property
    def words(self) -> tuple[str, ...]:
        scenario = self.fight.scenario
        return scenario.surface_at(self.to) or scenario.surface_at(self.unit.at)

    @property
    def surface(self) -> str:
        return next((word for word in self.words if word in TABLES.thief_climbs), "rough")

    @property
    def slip(self) -> int:
        return max((SLIPS.index(word) for word in self.words if word in SLIPS), default=0)

    @property
    def speed(self) -> int:
        return feet_a_round(self.fight.rates(self.unit), self.surface, self.slip)

    @property
    def done(self) -> float:
        same = self.unit.has("climbing") and self.unit.count("climb way") == self.way
        return self.unit.count("climbed") if same else 0

    def easy(self, state: State) -> bool:
        """Short, dry and with plenty to hold, and no enemy about."""
        calm = not any(map(able, state.enemies(self.unit)))
        return calm and "handholds" in self.words and self.feet <= 10 and not self.slip

    def holds(self, table: Table, so_far: float) -> bool:
        """Roll the chance, and fall from `so_far` feet along on a failure."""
        fight, name = self.fight, self.unit.name
        needs, face = (
            chance(fight, table[name], self.words),
            table.roll(name, "climb", Dice(1, 100)).total,
        )
        text = f"{name} {'holds on' if face <= needs else 'slips'}: {face} against {needs}%."
        if face <= needs:
            table.note(name, text, fight.book.id("climb.chance"))
            return True
        table.emit(Halted(unit=name, text=text, rules=fight.book.ids("climb.chance")))
        let_go(fight, table, name)
        if self.rise < 0:
            land(fight, table, name, self.to, "drops", "fall")
        fight.fall(table, name, self.feet - so_far if self.rise < 0 else so_far)
        return False


def hold_on(fight: Fight, table: Table, name: str) -> None:
    pitch = Pitch(fight, table[name], int(table[name].count("climb way")))
    pitch.holds(table, pitch.done)


def let_go(fight: Fight, table: Table, name: str) -> None:
    table.lose(name, "climbing", f"{name} is off the face.", fight.book.id("climb"))


def land(
    fight: Fight, table: Table, name: str, at: Square, verb: str, rule: str, cost: float = 0
) -> bool:
    """Put a climber or jumper on a square, unless an enemy has got there first."""
    if taken_by(table.state, table[name], at):
        text = f"{name} finds {square_name(at)} taken."
        table.emit(Halted(unit=name, text=text, rules=fight.book.ids("round.blocked")))
        return False
    text = f"{name} {verb} to {square_name(at)}."
    table.emit(Moved(unit=name, path=(at,), cost=cost, text=text, rules=fight.book.ids(rule)))
    return True


def taken_by(state: State, unit: Unit, at: Square) -> Unit | None:
    body = footprint(at, unit.span)
    return next(
        (it for it in state.standing() if it.side != unit.side and not body.apart(it.footprint)),
        None,
    )


def _pitches(turn: Turn) -> dict[Square, Pitch]:
    board, unit = turn.fight.scenario.board_in(turn.state), turn.unit
    found = {}
    for pitch in (Pitch(turn.fight, unit, way) for way in range(4)):
        if board.box.holds(pitch.to) and pitch.feet and fits(board, pitch.to, unit.span):
            (x, y), (_, other_y) = sorted((unit.at, pitch.to))
            if not board.screened(footprint((x, y), 1))[other_y - y, 0, 0]:
                found[pitch.to] = pitch
    return found


def _pitch_to(turn: Turn, at: Square) -> Pitch:
    turn.need_free()
    turn.need_upright()
    pitch, book = _pitches(turn).get(at), turn.book
    if pitch is None:
        raise book.refuse("climb", f"There is no face between {turn.name} and {square_name(at)}.")
    if turn.sheet.can("quadruped") or turn.sheet.can("mounted"):
        raise book.refuse("climb", f"{turn.name} cannot climb.", "cannot climb")
    if not pitch.speed:
        raise book.refuse(
            "climb.speed",
            f"{turn.name} cannot climb a face that is {', '.join(pitch.words) or 'rough'}.",
            "too hard",
        )
    if taken_by(turn.state, turn.unit, at) or at in turn.crowded:
        raise book.refuse("melee.sharing", f"There is no room on {square_name(at)}.", "no room")
    return pitch


def _scope(turn: Turn) -> Scope:
    refusal, found = turn.book.refuse("climb", "There is nothing here to climb."), {}
    for at in _pitches(turn):
        try:
            found[at] = _pitch_to(turn, at)
        except Refused as refused:
            refusal = refused
    if not found:
        raise refusal
    return Scope(
        f"{max(it.speed for it in found.values())} ft a round", squares=dict.fromkeys(found, 1)
    )


def _climb(turn: Turn, order: Order) -> Plan:
    fight, name, book = turn.fight, turn.name, turn.book
    pitch = _pitch_to(turn, square(order.target or ""))
    gain = pitch.speed * turn.segments / SEGMENTS
    after = min(pitch.feet, pitch.done + gain)
    stretch = 100 if turn.sheet.calling == "thief" else 50
    checked = not pitch.easy(turn.state) and (
        not pitch.done or math.ceil(after / stretch) > math.ceil(pitch.done / stretch)
    )
    odds = chance(fight, turn.unit, pitch.words)

    def climb(table: Table) -> None:
        # The one roll stands for the whole stretch, so a slip comes halfway along it.
        if checked and not pitch.holds(
            table, (pitch.done + min(pitch.feet, pitch.done + stretch)) / 2
        ):
            return
        if after >= pitch.feet and land(fight, table, name, pitch.to, "climbs", "climb", 1):
            let_go(fight, table, name)
            return
        fight.record(
            table, name, "keeps climbing", "climb", climbed=after, **{"climb way": pitch.way}
        )
        table.gain(name, "climbing", f"{name} is on the face.", book.id("climb"))
        text = f"{name} has climbed {after:g} of {pitch.feet:g} ft."
        table.emit(Halted(unit=name, text=text, rules=book.ids("climb.speed")))

    def still_on(table: Table) -> bool:
        return (
            table[name].has("climbing") == turn.unit.has("climbing")
            and table[name].at == turn.unit.at
        )

    rounds = math.ceil((pitch.feet - pitch.done) / pitch.speed)
    takes = "1 round" if rounds == 1 else f"{rounds} rounds"
    pace = f"{pitch.feet - pitch.done:g} ft at {pitch.speed} ft a round: {takes}."
    notes = [Note(pace, book.id("climb.speed"))]
    if checked:
        sums = ", ".join(
            f"{why} {signed(it)}" for why, it in modifiers(fight, turn.unit, pitch.words).items()
        )
        notes.append(Note(f"{odds}% to hold on: {sums}.", book.id("climb.chance"), "risk"))
    route = Route(turn.unit.at, (pitch.to,), (1,), (False,))
    preview = Preview(
        order,
        f"Climb to {order.target}",
        route,
        f"{pitch.feet:g} ft",
        marks=(str(turn.lost + turn.segments) if rounds == 1 else "…",),
        chance=odds / 100 if checked else 1,
        notes=tuple(notes),
    )
    task = Task("climb", delay=turn.segments, deed=lambda table: climb if still_on(table) else None)
    return declare(turn, task, preview)


CLIMB = Action(
    "climb",
    "Climb",
    "climb",
    Shape.ROUTE,
    _scope,
    _climb,
    lambda turn: bool(_pitches(turn)),
    quick=True,
)
