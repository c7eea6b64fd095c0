"""The order of play on a map whose squares are miles: a round is a day."""

from collections.abc import Collection, Iterator, Mapping

from game.effects.library import library_of
from game.effects.turn_loop import TurnLoop
from game.effects.unheeded import unheeded
from game.effects.unit_traits import UnitTraits
from game.engine.arms import Arms, Way
from game.engine.cards import Card, Gauge, Speed
from game.engine.event_log import EventLog
from game.engine.events import OrderSet, RoundBegan
from game.engine.offers import Decision, Plan, Script
from game.engine.previews import percent
from game.engine.scenario import Scenario, Unplayed
from game.engine.state import State
from game.engine.unit import DONE, Unit
from game.grid.lengths import MILE
from game.grid.squares import Square
from game.grid.terrain import Terrain
from game.mechanics import turns
from game.mechanics.usual import unit_card
from game.rules.skirmish import camp, cards, journey, travel
from game.rules.skirmish.journey import Day
from game.rules.skirmish.resolver import Resolver
from game.rules.skirmish.turn import Fight, is_journey


def unplayed(scenario: Scenario) -> Iterator[Unplayed]:
    yield from unheeded(scenario, pauses=True)
    library = library_of(scenario.system)
    if not library or not is_journey(scenario):
        return
    for name, sheet in scenario.sheets.items():
        traits = UnitTraits(library, sheet, ())
        timed = (*traits.responses.get("turn start", ()), *traits.responses.get("turn end", ()))
        for word in (*traits.abilities, *(response.name for response in timed)):
            if word in library.users:
                yield Unplayed(name, word, "A journey has days, and no turns to use it in.")
    if len(scenario.start.sides) > 1:
        why = "On a journey, enemies only bar each other's way. Fight on a map of 5-ft squares."
        yield Unplayed(None, "fighting", why)


class JourneyRules(TurnLoop[Fight, Day]):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__(Fight.of(scenario, travel.in_miles, Resolver), Day, journey.ACTIONS)

    def waiting(self, state: State) -> str | None:
        return next((unit.name for unit in state.standing() if not unit.count(DONE)), None)

    def start_turn(self, log: EventLog, name: str) -> Script:
        """Nothing that waits on a turn's start or end happens on a journey."""
        turns.begin_turn(self._fight, log, name, {})
        yield from ()

    def ends_turn(self, log: EventLog, plan: Plan) -> bool:
        return bool(log[plan.preview.order.unit].count(DONE))

    def end_turn(self, log: EventLog, name: str) -> Script:
        yield from ()

    def as_if_starting(self, state: State, name: str) -> State:
        return state

    def threatened(self, state: State, unit: Unit) -> Collection[Square]:
        return ()

    def danger(self, state: State, unit: Unit) -> Mapping[Square, Way]:
        return {}

    def entry_cost(self, unit: Unit, terrain: Terrain) -> float | None:
        factor = travel.factors(self._fight).get(terrain)
        return 1 / factor if factor else None

    def clock(self, state: State) -> str:
        return f"Day {state.round}"

    def card(self, state: State, unit: Unit) -> Card:
        fight, rations = self._fight, camp.rations(self._fight, unit)
        miles = travel.in_miles(travel.miles_a_day(fight, unit) * MILE)
        things = (f"{item.name} {item.place}" for item in state.items if item.holder == unit.name)
        status = [*unit.conditions, f"finds {unit.count(camp.FINDS):g}", *things]
        if unit.count("strain"):
            status.append(f"strain {unit.count('strain'):g}")
        finds = percent(travel.discovery(fight, state, unit).chance)
        facts = f"{miles} a day", f"{finds} to discover"
        food = Gauge("Rations", rations, max(1, fight.options.rations), str(rations))
        return unit_card(unit, [fight.options.country], facts, status, food)

    def arms(self, unit: Unit) -> Arms:
        return Arms(
            1, 0, travel.miles_a_day(self._fight, unit) * MILE / self._fight.scenario.square
        )

    def speeds(self, unit: Unit) -> list[Speed]:
        return cards.travel_card(self._fight, unit)

    def decision(self, state: State, name: str) -> Decision:
        return self.turn_of(state, name).decision(
            self._actions, prompt="chooses how to spend the day"
        )

    def set_up(self, log: EventLog) -> None:
        names, rules = tuple(log.state.units), self._fight.book.ids("travel.day")
        log.emit(OrderSet(order=names, text=f"Setting out: {', '.join(names)}.", rules=rules))
        camp.hide_things(self._fight, log)

    def begin_round(self, log: EventLog) -> None:
        number, rules = log.state.round + 1, self._fight.book.ids("travel.day")
        log.emit(RoundBegan(number=number, tally={DONE: 0}, text=f"Day {number}", rules=rules))
