"""Climbing: the chance of holding on, and the orders."""

import math
from dataclasses import dataclass

from game.engine.dice import Dice, signed
from game.engine.event_log import EventLog
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Expected, Note, Preview
from game.engine.unit import Unit
from game.errors import Refused
from game.grid.squares import Square, footprint, square, square_name
from game.grid.steps import Route
from game.lazy import cached_property
from game.rules.adnd import faces, falling, water
from game.rules.adnd.declaring import declare
from game.rules.adnd.faces import SLIPS, Pitch
from game.rules.adnd.fight import Fight
from game.rules.adnd.leaving import blows_for_fleeing
from game.rules.adnd.rates import SEGMENTS
from game.rules.adnd.tasks import Effect, Task
from game.rules.adnd.turn import Turn

_BY_WORD = {"handholds": 40, "rope": 55, "sloped": 25, "slightly slippery": -25, "slippery": -40}
_UNSKILLED = 40
_SHORT = 10
"""The most feet of an easy climb."""


def modifiers(fight: Fight, unit: Unit, words: tuple[str, ...]) -> dict[str, int]:
    """Everything that adds up to the percentage chance, the base first."""
    sheet = fight.sheets[unit.sheet]
    skill = {"thief": sheet.by_score("thief_climb", sheet.level)}
    found = {
        **(skill if sheet.calling == "thief" else {"base": _UNSKILLED}),
        **{word: _BY_WORD[word] for word in words if word in _BY_WORD},
        sheet.armour: sheet.worn.climb,
        sheet.race: sheet.rows.race.climb,
        "load": -5 * fight.rates(unit).load_band,
        "wounded": -10 if unit.hp * 2 < unit.max_hp else 0,
    }
    return {why: value for why, value in found.items() if value}


def chance(fight: Fight, unit: Unit, words: tuple[str, ...] = ()) -> int:
    return max(1, min(99, sum(modifiers(fight, unit, words).values())))


def _holds(fight: Fight, log: EventLog, name: str, words: tuple[str, ...]) -> bool:
    needs, face = chance(fight, log[name], words), log.roll(name, "climb", Dice(1, 100)).total
    against = f"{face} against {needs}%"
    if face <= needs:
        log.note(name, f"{name} holds on: {against}.", fight.book.id("climb.chance"))
    else:
        fight.halt(log, name, f"{name} slips: {against}.", "climb.chance")
    return face <= needs


def hold_on(fight: Fight, log: EventLog, name: str) -> None:
    """A climber that is hurt rolls again, and falls from where it is."""
    unit = log[name]
    pitch = faces.current_pitch(fight, log.state, unit)
    if pitch and not _holds(fight, log, name, pitch.words):
        falling.fall(fight, log, name, unit.at, pitch.level(pitch.done))


@dataclass(frozen=True)
class Climb:
    """The pitches that an order asks for, and this round's part of them."""

    turn: Turn
    pitches: tuple[Pitch, ...]

    @property
    def feet(self) -> float:
        return sum(pitch.left for pitch in self.pitches)

    @property
    def rounds(self) -> float:
        return round(sum(pitch.left / pitch.speed for pitch in self.pitches if pitch.feet), 6)

    @cached_property
    def gain(self) -> float:
        """The feet that it covers this round."""
        feet, time = 0.0, self.turn.segments / SEGMENTS
        for pitch in self.pitches:
            if pitch.feet:
                part = min(pitch.left, time * pitch.speed)
                feet, time = feet + part, time - part / pitch.speed
        return round(feet, 6)

    @cached_property
    def before(self) -> tuple[float, float]:
        """The feet that this same climb has come to, and those for which its last roll holds."""
        unit = self.turn.unit
        turns_back = self.pitches[0].rise * unit.count("climb rise") < 0
        if turns_back and not unit.has("climbing"):
            return 0, 0
        if unit.has("climbing") and not unit.count("climb so far"):
            return unit.count("climbed"), self._rounded_up(unit.count("climbed"))
        return unit.count("climb so far"), unit.count("climb safe")

    @property
    def stretch(self) -> int:
        """The feet for which one roll holds."""
        return 100 if self.turn.sheet.calling == "thief" else 50

    @cached_property
    def words(self) -> tuple[str, ...]:
        """Of its riskiest pitch."""
        surfaces = (pitch.words for pitch in self.pitches if pitch.feet)
        return min(surfaces, key=lambda words: chance(self.turn.fight, self.turn.unit, words))

    @cached_property
    def checked(self) -> bool:
        """No roll is needed if it is short and dry, with plenty to hold and no enemy about."""
        (so_far, safe), turn = self.before, self.turn
        calm = not any(map(turn.fight.able, turn.state.enemies(turn.unit)))
        sure = "handholds" in self.words and not any(word in SLIPS for word in self.words)
        return so_far + self.gain > safe and not (calm and sure and so_far + self.feet <= _SHORT)

    def make(self, log: EventLog) -> None:
        fight, name, (so_far, safe) = self.turn.fight, self.turn.name, self.before
        if self.checked:
            if not _holds(fight, log, name, self.words):
                falling.fall(fight, log, name, *self._slip_point())
                return
            safe = self._rounded_up(so_far + self.gain)
        tally = {"climb so far": so_far + self.gain, "climb safe": safe}
        tally["climb rise"] = sum(pitch.rise for pitch in self.pitches)
        fight.record(log, name, "climbs", "climb", **tally)
        left = self.gain
        for pitch in self.pitches:
            if round(left - pitch.left, 4) < 0:
                self._stop_on(log, pitch, left)
                break
            if not self._reach(log, pitch.to, None):
                break
            left -= pitch.left
            log.lose(name, "climbing", f"{name} is off the face.", fight.book.id("climb"))
            if not pitch.is_face(pitch.to):
                falling.leave_the_face(fight, log, name)
            if fight.melee(log.state, log[name]):
                break
        water.settle(fight, log, name)

    def _stop_on(self, log: EventLog, pitch: Pitch, feet: float) -> None:
        fight, name, along = self.turn.fight, self.turn.name, pitch.done + feet
        if round(feet, 4):
            level = pitch.level(along)
            if pitch.rise < 0 or pitch.to == log[name].at:
                pitch, along = pitch.backward, pitch.feet - along
            body = footprint(pitch.start, self.turn.unit.span)
            elevation = fight.off_ground(body, max(level, fight.ground(body)))
            if not self._reach(log, pitch.start, elevation):
                return
            tally = {"climbed": along, "climb way": pitch.way}
            fight.record(log, name, "keeps climbing", "climb", **tally)
            log.gain(name, "climbing", f"{name} is on the face.", fight.book.id("climb"))
        text = f"{name} has {round(self.feet - self.gain, 1):g} ft left to climb."
        fight.halt(log, name, text, "climb.speed")

    def _reach(self, log: EventLog, at: Square, elevation: int | None) -> bool:
        fight, name = self.turn.fight, self.turn.name
        if at != log[name].at:
            return falling.land(fight, log, name, at, "climbs", "climb", 1, elevation)
        if elevation != log[name].elevation:
            up = 0 if elevation is None else elevation - fight.ground(log[name].footprint)
            where = f"is {up} ft up" if up else "is back on the ground"
            fight.put(log, name, at, where, "climb.height", elevation)
        return True

    def outcomes(self) -> dict[str, Expected]:
        if not self.checked:
            return {}
        fight, unit, (above, level) = self.turn.fight, self.turn.unit, self._slip_point()
        body = footprint(falling.foot(fight, self.turn.state, unit, above), unit.span)
        slips = 1 - chance(fight, unit, self.words) / 100
        return fight.expected_fall(unit, body, max(0, level - fight.ground(body)), slips)

    def _slip_point(self) -> tuple[Square, int]:
        """The one roll stands for the whole stretch, so a slip comes halfway along it."""
        left = min(self.feet, self.stretch) / 2
        for pitch in self.pitches:
            if left <= pitch.left:
                break
            left -= pitch.left
        return pitch.to if pitch.rise < 0 else pitch.start, pitch.level(pitch.done + left)

    def _rounded_up(self, feet: float) -> float:
        return math.ceil(feet / self.stretch) * self.stretch


def _climbs(turn: Turn) -> dict[Square, Climb]:
    fight, unit, book = turn.fight, turn.unit, turn.book
    turn.need_mobility()
    if not unit.has("climbing"):
        turn.need_free()
        turn.need_upright()
        turn.need_landed()
    if not (first := faces.first_pitches(fight, turn.state, unit)):
        raise book.refuse("climb", "There is nothing here to climb.")
    if fight.effects.has(unit, "quadruped") or fight.effects.has(unit, "mounted"):
        raise book.refuse("climb", f"{turn.name} cannot climb.", "cannot climb")
    if unit.has("underwater") and turn.fight.altitude(unit) < -_SHORT:
        raise book.refuse("underwater.depth", f"{turn.name} must rise first.", "too deep")
    enemies = filter(fight.able, turn.state.enemies(unit))
    halts = {at for enemy in enemies for at in fight.ring(turn.state, enemy, unit.span)}
    if not (found := faces.climbs(fight, turn.state, unit, turn.crowded, halts)):
        raise _why_not(turn, first[0].to)
    return {at: Climb(turn, pitches) for at, pitches in found.items()}


def _why_not(turn: Turn, at: Square) -> Refused:
    book, where = turn.book, square_name(at)
    for pitch in faces.first_pitches(turn.fight, turn.state, turn.unit):
        if pitch.to == at and not pitch.speed:
            surface = ", ".join(pitch.words) or "rough"
            message = f"{turn.name} cannot climb a face that is {surface}."
            return book.refuse("climb.speed", message, "too hard")
    if at in turn.crowded:
        return book.refuse("melee.sharing", f"There is no room on {where}.", "no room")
    return book.refuse("climb", f"No climb that {turn.name} can make leads to {where}.")


def _scope(turn: Turn) -> Scope:
    found = {at: climb for at, climb in _climbs(turn).items() if at != turn.unit.at}
    if not found:
        raise turn.refuse("climb", "can only climb down", "no way on")
    speed = max(climb.pitches[0].speed for climb in found.values())
    squares = {at: _route(climb).cost for at, climb in found.items()}
    return Scope(f"{speed} ft a round", squares=squares)


def _route(climb: Climb) -> Route:
    start = climb.turn.unit.at
    squares = tuple(pitch.to for pitch in climb.pitches if pitch.to != start)
    return Route(start, squares, (1,) * len(squares), (False,) * len(squares))


def _climb_to(turn: Turn, order: Order) -> Plan:
    at = square(order.target or "")
    if (climb := _climbs(turn).get(at)) is None:
        raise _why_not(turn, at)
    return _plan(climb, order, f"Climb to {order.target}")


def _way_down(turn: Turn) -> Climb:
    if not turn.unit.has("climbing"):
        raise turn.refuse("climb.height", "is not on a face")
    if (climb := _climbs(turn).get(turn.unit.at)) is None:
        raise _why_not(turn, turn.unit.at)
    return climb


def _plan(climb: Climb, order: Order, title: str) -> Plan:
    turn, route = climb.turn, _route(climb)
    fight, book, unit = turn.fight, turn.book, turn.unit

    def unless_fallen(log: EventLog) -> Effect | None:
        now = log[turn.name]
        same = (now.at, now.has("climbing")) == (unit.at, unit.has("climbing"))
        return climb.make if same else None

    rounds, feet = math.ceil(climb.rounds), f"{round(climb.feet, 1):g} ft"
    takes = "1 round" if rounds == 1 else f"{rounds} rounds"
    pace = f"{feet} at {climb.pitches[0].speed} ft a round: {takes}."
    notes, odds = [Note(pace, book.id("climb.speed"))], chance(fight, unit, climb.words)
    if climb.checked:
        parts = modifiers(fight, unit, climb.words).items()
        sums = ", ".join(f"{why} {signed(value)}" for why, value in parts)
        notes.append(Note(f"{odds}% to hold on: {sums}.", book.id("climb.chance"), "risk"))
    provokes = blows_for_fleeing(turn, turn.melee)
    last = str(turn.lost + turn.segments) if rounds == 1 else "…"
    preview = Preview(
        order,
        title,
        route if route.squares else None,
        feet,
        marks=tuple(last if at == route.end else "…" for at in route.squares),
        provokes=provokes,
        chance=odds / 100 if climb.checked else 1,
        notes=tuple(notes),
        estimate=climb.outcomes,
    )
    task = Task("climb", delay=turn.segments, provokes=provokes, deed=unless_fallen)
    return declare(turn, task, preview)


CLIMB = Action.named(
    "climb",
    Shape.ROUTE,
    _scope,
    _climb_to,
    lambda turn: bool(faces.first_pitches(turn.fight, turn.state, turn.unit)),
    quick=True,
)
CLIMB_DOWN: Action[Turn] = Action.named(
    "climb-down",
    Shape.NONE,
    lambda turn: Scope(f"{round(_way_down(turn).feet, 1):g} ft"),
    lambda turn, order: _plan(_way_down(turn), order, "Climb down"),
    lambda turn: turn.unit.has("climbing"),
    rule="climb.height",
)
