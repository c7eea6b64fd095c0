"""A day of a journey: a party travels, forages, explores, hustles or rests."""

from dataclasses import dataclass, replace
from functools import partial
from math import prod
from typing import NoReturn

from game.engine.event_log import EventLog
from game.engine.events import Moved
from game.engine.offers import Action, Plan, Scope, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview, percent
from game.engine.unit import DONE, Unit
from game.grid.lengths import MILE
from game.grid.squares import Box, square_name
from game.grid.steps import Mover, Route
from game.grid.terrain import Going, price_list
from game.mechanics.unit_turn import UnitTurn
from game.mechanics.walk import Walker
from game.rules.skirmish import camp, travel, vigour
from game.rules.skirmish.sheet import ROSTER
from game.rules.skirmish.speed import HUSTLE
from game.rules.skirmish.turn import Fight

CARRIED = "carried"
"""In a unit's tally: the part of a hex that is left over from the day before."""
_FASTEST = max(ROSTER.country.values())
"""The search takes no step under 1, so it counts in hexes of the best country."""


class Day(UnitTurn[Fight]):
    """A unit about to choose for its party. Distances are in hexes of plains."""

    @property
    def party(self) -> list[Unit]:
        """Itself, and the friends in its hex that have not had their day."""
        here = (friend for friend in self.state.friends(self.unit) if friend.at == self.unit.at)
        return [self.unit, *(friend for friend in here if not friend.count(DONE))]

    def allowance(self, share: float = 1) -> float:
        """Its slowest member's day, at this share of full speed."""
        miles = min(travel.miles_a_day(self.fight, unit) for unit in self.party)
        carried = min(unit.count(CARRIED) for unit in self.party)
        return round(miles * share * MILE / self.fight.scenario.square + carried, 9)

    def walker(self) -> Walker:
        factors = travel.factors(self.fight)
        goings = price_list({kind: Going(_FASTEST / factor) for kind, factor in factors.items()})
        blocked = tuple(enemy.footprint for enemy in self.state.enemies(self.unit))
        mover = Mover(self.fight.geometry, goings=goings, blocked=blocked)
        return Walker(self.fight, self.state, self.unit, mover)


@dataclass(frozen=True)
class Pace:
    """One way of spending a day on the move."""

    name: str
    label: str
    verb: str
    share: float = 1

    def action(self) -> Action[Day]:
        return Action(self.name, self.label, "travel", Shape.ROUTE, self.scope, self.plan)

    def scope(self, day: Day) -> Scope:
        allowance, walker = self._allowance(day), day.walker()
        ends = {at: cost / _FASTEST for at, cost in walker.ends(allowance * _FASTEST).items()}
        if not ends:
            # Too slow for a hex a day, it can still set out for one.
            near = (walker.trace([at]) for at in Box(*day.unit.at).grown(1).squares())
            ends = {route.end: route.cost / _FASTEST for route in near if route}
        day.somewhere(ends, "travel")
        return Scope(day.fight.measure(allowance), squares=ends, band=allowance)

    def plan(self, day: Day, order: Order) -> Plan:
        allowance, walker = self._allowance(day), day.walker()
        whole = walker.route(order, (), allowance * _FASTEST)
        whole = replace(whole, costs=tuple(cost / _FASTEST for cost in whole.costs))
        if not whole.squares:
            raise day.refuse("travel", "is there already")
        today = whole
        while round(today.cost, 9) > allowance:
            today = today.part(0, len(today.squares) - 1)
        preview = walker.preview(order, f"{self.label} to", whole, allowance)
        preview.notes = self._notes(day, whole, today)
        left = round(allowance - today.cost, 9)
        if today != whole:
            stop = f"That is more than a day's travel. Night falls at {square_name(today.end)}."
            short, note = day.book.refuse("travel", stop), Note(stop, day.book.id("travel"), "risk")
            notes = note, *preview.notes
            preview = replace(preview, short=short, stops={today.end: 1.0}, notes=notes)
        elif left >= 1:
            left = 0
        return Plan(preview, lambda log: self._carry_out(day, log, today, left))

    def _allowance(self, day: Day) -> float:
        for unit in day.party:
            day.fight.effects.need(unit, "move")
        if self is _HUSTLE:
            if not travel.underground(day.fight):
                raise day.book.refuse("travel", "A day's hustling is for travel underground.")
            for unit in day.party:
                if unit.has("exhausted"):
                    message = f"{unit.name} is too exhausted to hustle."
                    raise day.book.refuse("hustle", message, "exhausted")
        return day.allowance(self.share)

    def _notes(self, day: Day, whole: Route, today: Route) -> list[Note]:
        fight, book, party, notes = day.fight, day.book, day.party, []
        if len(party) > 1:
            slowest = min(party, key=lambda unit: travel.points(fight, unit))
            text = f"The {len(party)} in this hex go together, at {slowest.name}'s pace."
            notes.append(Note(text, book.id("travel.party")))
        if _crosses_country(day, whole):
            distance = fight.measure(len(whole.squares))
            text = f"In this country, {distance} counts as {fight.measure(whole.cost)}."
            notes.append(Note(text, book.id("travel.country")))
        if self is _EXPLORE and today.squares:
            misses = prod(
                1 - travel.discovery(fight, day.state, unit).chance for unit in _characters(day)
            )
            text = f"{percent(1 - misses)} in each hex that somebody discovers something."
            notes.append(Note(text, book.id("travel"), "good"))
        if self is _HUSTLE:
            notes.append(Note("Adds one strain.", book.id("hustle"), "risk"))
        return [*notes, camp.note(fight, party, foraging=self is _FORAGE)]

    def _carry_out(self, day: Day, log: EventLog, route: Route, left: float) -> Script:
        fight, legs = day.fight, [route]
        if self is _EXPLORE:
            legs = [route.part(step, step + 1) for step in range(len(route.squares))]
        for leg in legs:
            if not (yield from fight.travel(log, day.name, leg, partial(self._go, day, log))):
                left = 0
                break
            if self is _EXPLORE:
                for unit in _characters(day):
                    if log[unit.name].standing:
                        camp.search(fight, log, unit.name)
        for unit in day.party:
            if not log[unit.name].standing:
                continue
            if not route.squares:
                text = f"{unit.name} {self.verb} all day, and is not yet out of the hex."
                log.note(unit.name, text, day.book.id("travel"), day.book.id("travel.day"))
            if self is _HUSTLE:
                vigour.strain(fight, log, unit.name, "hustle")
            camp.end_day(fight, log, unit.name, {CARRIED: left}, foraging=self is _FORAGE)

    def _go(self, day: Day, log: EventLog, route: Route) -> None:
        if not route.squares:
            return
        distance, end = day.fight.measure(len(route.squares)), square_name(route.end)
        rules = ["travel", "travel.day"]
        if _crosses_country(day, route):
            rules.append("travel.country")
        for unit in day.party:
            if not day.fight.can_go_on(unit, log[unit.name], route.start):
                continue
            log.emit(
                Moved(
                    unit=unit.name,
                    path=route.squares,
                    cost=route.cost,
                    text=f"{unit.name} {self.verb} {distance} to {end}.",
                    rules=day.book.ids(*rules),
                )
            )


def _crosses_country(day: Day, route: Route) -> bool:
    factors, board = travel.factors(day.fight), day.fight.scenario.board
    return any(factors[board.terrain_at(at)] != 1 for at in route.squares)


def _characters(day: Day) -> list[Unit]:
    return [unit for unit in day.party if not day.fight.effects.has(unit, "steed")]


def _plan_rest(day: Day, order: Order) -> Plan:
    alone = order.action == END.name
    resting = [day.unit] if alone else day.party

    def effect(log: EventLog) -> None:
        for unit in resting:
            camp.rest(day.fight, log, unit.name)

    gain = Note("With food, a day's rest lifts a level of fatigue.", day.book.id("travel.food"))
    notes = gain, camp.note(day.fight, resting, foraging=False)
    return Plan(Preview(order, "Stay behind" if alone else "Rest", notes=notes), effect)


def _refuse(turn: UnitTurn[Fight], order: Order | None = None) -> NoReturn:
    message = 'A journey is played on a map whose squares are miles. Write square = "6 miles".'
    raise turn.book.refuse("travel.day", message)


_TRAVEL = Pace("move", "Travel", "travels")
_FORAGE = Pace("forage", "Forage", "forages", travel.SEARCHING)
_EXPLORE = Pace("explore", "Explore", "explores", travel.SEARCHING)
_HUSTLE = Pace("hustle", "Hustle", "hustles", HUSTLE)
END = Action("end", "Stay", "travel.party", Shape.NONE, lambda day: Scope("alone"), _plan_rest)
ACTIONS: tuple[Action[Day], ...] = (
    replace(_TRAVEL.action(), aliases=("travel",), quick=True),
    _FORAGE.action(),
    _EXPLORE.action(),
    replace(_HUSTLE.action(), applies=lambda day: travel.underground(day.fight)),
    Action.named("rest", Shape.NONE, lambda day: Scope("a day"), _plan_rest, rule="travel.food"),
    END,
)
NOT_IN_A_FIGHT: Action[UnitTurn[Fight]] = Action.named(
    "travel",
    Shape.ROUTE,
    _refuse,
    _refuse,
    lambda turn: False,
    rule="travel.day",
    aliases=("forage", "explore", "rest"),
    target_optional=True,
)
"""Never offered: it tells one who gives these orders in a fight where they belong."""
