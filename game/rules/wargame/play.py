"""The order of play: I go, you go, with a side's units in any order."""

from collections.abc import Collection, Mapping
from fractions import Fraction
from functools import cache, partial

from msgspec.structs import replace

from game.effects import moments
from game.effects.turn_loop import TurnLoop
from game.engine.arms import Arms, Way
from game.engine.cards import Card, Markings, Speed
from game.engine.event_log import EventLog
from game.engine.events import Finished, OrderSet
from game.engine.goals import Goal
from game.engine.offers import Script
from game.engine.scenario import Scenario, side_name
from game.engine.state import State
from game.engine.unit import ABSENT, DONE, Tally, Unit
from game.grid.geometry import Geometry
from game.grid.squares import Square
from game.grid.terrain import Terrain
from game.mechanics import turns
from game.rules.wargame import card, combat, crews, joust, minor, moves, ships, ways
from game.rules.wargame.danger import danger
from game.rules.wargame.resolver import Resolver
from game.rules.wargame.sheet import FILES_AND_RANKS, Options
from game.rules.wargame.turn import Fight, Turn, in_inches
from game.tables import read_table

ACTIONS = (
    moves.MOVE,
    combat.ATTACK,
    combat.CHARGE,
    moves.MARCH,
    moves.MOVE_AND_FIRE,
    moves.REPOSITION,
    moves.BACK_WATER,
    minor.DICE,
    minor.ROLL,
    minor.FORMATION,
    minor.BATTER,
    crews.MAN,
    *minor.CHORES,
    minor.END,
)
_OWN_ACTIONS = {"ships": ships.ACTIONS, "joust": joust.ACTIONS}
"""For the presets that do not move by declaring a route."""

_FLAGS = "moved", "ran", "turned", "fought", "fired", "must_fire", "fell", "captain", "dice", DONE
_EACH_ROUND: Tally = dict.fromkeys(_FLAGS, 0)


class Rules(TurnLoop[Fight, Turn]):
    def __init__(self, preset: str, scenario: Scenario) -> None:
        options = read_table(scenario.options, Options, "option")
        sheets = scenario.sheets
        inch = scenario.square * options.squares_per_inch
        fight = Fight(
            scenario,
            Geometry.of(options),
            lambda length: in_inches(length / inch),
            Resolver,
            options,
            sheets,
            preset,
        )
        super().__init__(fight, Turn, _OWN_ACTIONS.get(preset, ACTIONS))

    def play_turn(self, log: EventLog) -> Script:
        """One order. All that a side has done so far this round is in its units' tallies."""
        fight, effects = self._fight, self._fight.effects
        if not (yield from self.next_turn(log)):
            return
        waiting, active = _waiting(log.state), log.state.active
        if active is None or log[active].side != log[waiting[0]].side:
            for name in waiting:
                yield from moments.turn_starts(effects, log, name, None)
        if active not in waiting:
            turns.begin_turn(fight, log, waiting[0], {})
        state = log.state
        others = {name: cache(partial(self.decision, state, name)) for name in waiting}
        del others[name := state.active or ""]
        decision = self.decision(state, name)
        decision.others = others
        plan = yield decision
        order = plan.preview.order
        if order.unit != name:
            turns.begin_turn(fight, log, order.unit, {})
        yield from self.play_order(log, plan)
        if self.ends_turn(log, plan):
            yield from self.end_turn(log, order.unit)

    def waiting(self, state: State) -> str | None:
        return next(iter(_waiting(state)), None)

    def begin_round(self, log: EventLog) -> None:
        turns.begin_round(self._fight, log, _EACH_ROUND)

    def threatened(self, state: State, unit: Unit) -> Collection[Square]:
        """Where it stops an enemy's move."""
        fight, gap = self._fight, self._fight.options.halt_gap
        if gap and ways.formed([unit]):
            near = unit.footprint.grown(int(fight.in_squares(gap))).clipped(
                fight.scenario.board.box
            )
            return {at for at in near.squares() if fight.inches_apart(at, unit.at) < gap}
        return fight.reached_from(state, unit, 1) if fight.options.melee_locks else ()

    def danger(self, state: State, unit: Unit) -> Mapping[Square, Way]:
        return danger(Turn(self._fight, state, unit), self.rehearse(state, unit.name))

    def entry_cost(self, unit: Unit, terrain: Terrain) -> float | None:
        return self._fight.entry_cost(self._fight.prices(unit).get(terrain))

    def clock(self, state: State) -> str:
        options, throws = self._fight.options, self._fight.throws.values()
        last = f" of {options.nightfall}" if options.nightfall else ""
        windy = any("downwind" in throw.needs for own in throws for throw in own)
        wind = f"  ·  Wind from the {options.wind}" if windy else ""
        return f"Round {state.round}{last}{wind}"

    def card(self, state: State, unit: Unit) -> Card:
        return card.card(Turn(self._fight, state, unit))

    def markings(self, unit: Unit) -> Markings:
        shape = next(filter(unit.has, FILES_AND_RANKS), "")
        number = self._fight.roll_numbers.get(unit.name, 0)
        return Markings(number, shape, FILES_AND_RANKS.get(shape))

    def arms(self, unit: Unit) -> Arms:
        start = self._fight.scenario.start
        # The ground underfoot changes the dice, and this must not hang on where it has got to.
        at_the_start = replace(self._fight.scenario.model_of(unit), statuses=unit.statuses)
        return card.arms(Turn(self._fight, start, at_the_start))

    def speeds(self, unit: Unit) -> list[Speed]:
        return card.movement_card(Turn(self._fight, self._fight.scenario.start, unit))

    def as_if_starting(self, state: State, name: str) -> State:
        log = EventLog(state)
        self.begin_round(log)
        return log.state

    def set_up(self, log: EventLog) -> None:
        fight, state = self._fight, log.state
        # Guns come first, while their crews still have a move and an attack to give them.
        order = sorted(state.units, key=lambda name: not fight.sheets[name].crew)
        order.sort(key=lambda name: state.sides.index(state.units[name].side))
        text = f"The sides take turns: {', then '.join(map(side_name, state.sides))}."
        log.emit(OrderSet(order=tuple(order), text=text, rules=self._fight.book.ids("turn")))

    def judge_round(self, log: EventLog) -> bool:
        return super().judge_round(log) or self._night_falls(log)

    def goals(self, state: State) -> list[Goal]:
        last, sides = self._fight.options.nightfall, self._fight.scenario.start.sides
        if not last or len(sides) < 2:
            return []
        left = (f"{side_name(side, 12)} {float(_share_left(state, side)):.0%}" for side in sides)
        about = (
            f"Night falls after round {last}. If nobody has won by then, the side with the "
            "greatest share of its strength left wins."
        )
        return [Goal(f"Lose least by round {last}", ", ".join(left), about=about)]

    def _night_falls(self, log: EventLog) -> bool:
        state, last = log.state, self._fight.options.nightfall
        if not last or state.round < last or len(state.sides) < 2:
            return False
        left = {side: _share_left(state, side) for side in state.sides}
        first, second, *_ = sorted(left, key=left.__getitem__, reverse=True)
        level = left[first] == left[second]
        won = f"{side_name(first)} wins: night falls, and it has suffered least."
        text = "A draw: night falls with nothing between them." if level else won
        rules = self._fight.book.ids("victory.nightfall")
        log.emit(Finished(winner=None if level else first, text=text, rules=rules))
        return True


def _share_left(state: State, side: str) -> Fraction:
    """Of the strength that it has brought onto the table."""
    units = [unit for unit in state.units.values() if unit.side == side and not unit.has(ABSENT)]
    return Fraction(sum(unit.hp for unit in units), sum(unit.max_hp for unit in units) or 1)


def _waiting(state: State) -> list[str]:
    """Those of the side to play that have yet to end their turns."""
    left = [unit for unit in map(state.units.__getitem__, state.order) if unit.standing]
    left = [unit for unit in left if not unit.count(DONE)]
    return [unit.name for unit in left if unit.side == left[0].side]
