"""The order of play: exploring until an enemy is met, then rounds of declared orders."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial

from game.effects import errands
from game.effects.actions import ability_actions
from game.effects.arms import with_abilities
from game.effects.improvising import improvise
from game.engine.arms import Arms, Way
from game.engine.calls import Call
from game.engine.cards import Card, Speed
from game.engine.event_log import EventLog
from game.engine.events import Counted, RoundBegan, Turned
from game.engine.offers import RULING, Decision, Script
from game.engine.rulings import Improvised
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.unit import Unit
from game.errors import Refused, choose
from game.grid.geometry import Geometry
from game.grid.squares import Square, footprint
from game.grid.terrain import Terrain
from game.mechanics import contact, victory
from game.mechanics.usual import UsualRules
from game.mechanics.waking import sides_awake
from game.rules.adnd import (
    abilities,
    attacks,
    charging,
    clock,
    exertion,
    explore,
    falling,
    gear,
    initiative,
    meeting,
    orders,
    traps,
    turning,
    water,
    work,
    wounds,
)
from game.rules.adnd.card import arms, movement_card, panel_card
from game.rules.adnd.combat import RANGE_STEPS, best_facing
from game.rules.adnd.falling import separate_enemies
from game.rules.adnd.fight import Fight, minute
from game.rules.adnd.rates import ROUNDS_A_TURN, in_scale
from game.rules.adnd.resolver import Resolver
from game.rules.adnd.segments import Round
from game.rules.adnd.sheet import Options
from game.rules.adnd.tasks import Task
from game.rules.adnd.turn import Turn
from game.rules.adnd.ways import WALKING
from game.tables import read_table

_MOST_IDLE_ROUNDS = 100


class Rules(UsualRules[Fight]):
    def __init__(self, scenario: Scenario) -> None:
        options = read_table(scenario.options, Options, "option")
        if options.explore:
            choose("side to explore with", options.explore, scenario.start.sides)
        sheets = scenario.sheets
        wording = partial(in_scale, outdoors=scenario.outdoors)
        self._fight = Fight(scenario, Geometry.of(options), wording, Resolver, options, sheets)
        self._book = self._fight.book
        own = ability_actions(self._fight.effects, abilities.commit, leaves_time=True)
        self._orders = (*orders.USUAL, *own, *orders.RARER)

    def play_turn(self, log: EventLog) -> Script:
        fight = self._fight
        if "minute" not in log.state.tally:
            self._set_up(log)
        if fight.options.explore and not log.state.tally.get("fighting"):
            clock.round_starts(fight, log)
        if victory.judge(fight, log):
            return
        meeting.meet(fight, log)
        leader = next(filter(fight.able, meeting.party(fight, log.state)), None)
        alone = len(initiative.sides_in_play(log.state)) < 2
        if leader and alone:
            clock.count(fight, log, "The fight is over.", fighting=0)
        before = log.state
        if leader and alone and not self._apart(log.state):
            plan = yield Turn(fight, before, log[leader.name]).decision(
                explore.ACTIONS, "rest", "leads"
            )
            yield from plan.carry_out(log)
            wounds.take_effect(fight, log, before)
        else:
            yield from self._play_round(log)
        if leader and not log.state.outcome:
            explore.patrol(fight, log, int(minute(log.state)) - int(minute(before)))

    def improvise(self, state: State, ruling: Improvised) -> Call:
        return improvise(self._fight.effects, state, ruling)

    def rehearse(self, state: State, unit: str) -> Decision:
        log = EventLog(state)
        if "minute" not in state.tally:
            self._set_up(log)
        explorer = log[unit] in meeting.party(self._fight, log.state)
        paces = explore.ACTIONS if explorer else explore.WALKS
        actions = (*self._orders, *paces, abilities.ANY_SPELL)
        return Turn(self._fight, log.state, log[unit]).decision(actions, "hold", "leads")

    def after_ruling(self, log: EventLog, was: Unit) -> None:
        wounds.come_to_rest(self._fight, log, was)

    def threatened(self, state: State, unit: Unit) -> Collection[Square]:
        return self._fight.ring(state, unit) if self._fight.able(unit) else ()

    def danger(self, state: State, unit: Unit) -> Mapping[Square, Way]:
        fight, turn = self._fight, Turn(self._fight, state, unit)
        squares: dict[Square, Way] = {}
        if not fight.able(unit):
            return squares
        if (bow := gear.bow(fight, unit)) and not turn.melee:
            most = fight.ranged(bow.step * RANGE_STEPS)
            squares = dict.fromkeys(fight.squares_in_range(state, unit, most), Way.SHOT)
        try:
            charging.need_able_to_charge(turn)
        except Refused:
            pass
        else:
            gait = charging.charging(turn)
            for end in gait.walker(fight, state, unit).ends(turn.allowance(gait.distance)):
                squares |= dict.fromkeys(fight.ring(state, footprint(end, unit.span)), Way.CHARGE)
        return squares | dict.fromkeys(fight.ring(state, unit), Way.MELEE)

    def entry_cost(self, unit: Unit, terrain: Terrain) -> float | None:
        return self._fight.entry_cost(self._fight.priced(WALKING).get(terrain))

    def clock(self, state: State) -> str:
        if not self._fight.options.explore:
            return super().clock(state)
        turn, minutes = divmod(int(minute(state)), ROUNDS_A_TURN)
        time = f"Turn {turn + 1}, minute {minutes + 1}"
        return f"{time}, round {state.round}" if state.tally.get("fighting") else time

    def card(self, state: State, unit: Unit) -> Card:
        return panel_card(self._fight, state, unit)

    def arms(self, unit: Unit) -> Arms:
        return with_abilities(self._fight.effects, unit, arms(self._fight, unit))

    def speeds(self, unit: Unit) -> list[Speed]:
        return movement_card(self._fight, unit)

    def _play_round(self, log: EventLog) -> Script:
        fight, number = self._fight, log.state.round + 1
        text, rules = f"Round {number}", self._book.ids("round.orders")
        log.emit(RoundBegan(number=number, tally={"surprise": 0}, text=text, rules=rules))
        exertion.stop_hurrying(fight, log)
        clock.round_starts(fight, log)
        if victory.judge(fight, log):
            return
        is_due = not log.state.tally.get("fighting") and len(sides_awake(log.state)) > 1
        if is_due and (not fight.scenario.fog or contact.have_met(log.state)):
            clock.count(fight, log, "The fight begins.", fighting=1)
            initiative.roll_surprise(fight, log)
            for unit in log.state.standing():
                if fight.options.explore and fight.able(unit) and not unit.count("surprise"):
                    self._face(log, unit)
        tasks: dict[str, Task] = {}
        waiting = self._to_be_ordered(log.state)
        while waiting := [name for name in waiting if name not in tasks]:
            plan = yield self._declaration(log.state, waiting, tasks)
            yield from plan.carry_out(log)
            if plan.preview.order.action == RULING:
                if victory.judge(fight, log):
                    return
                tasks = {name: task for name, task in tasks.items() if name in log.state.intents}
                waiting = self._to_be_ordered(log.state)
        for unit in log.state.standing():
            if unit.has(turning.TURNED) and fight.able(unit):
                tasks.pop(unit.name, None)
                if away := turning.flight(Turn(fight, log.state, unit, tasks)):
                    yield from away.carry_out(log)
            elif errands.is_led(log.state, unit) and fight.able(unit):
                asked = self._declaration(log.state, [unit.name], tasks)
                yield from errands.order_for(fight.effects, log, asked).carry_out(log)
        for name, task in tasks.items():
            if task.kind not in ("climb", "hold") and not log[name].has("climbing"):
                falling.leave_the_face(fight, log, name)
            if task.kind not in ("work", "hold"):
                work.give_up(fight, log, name)
        Round(fight, log, tasks, initiative.roll_initiative(fight, log)).play()
        self._end_round(log)
        if not victory.judge(fight, log):
            victory.judge_round(fight, log)

    def _end_round(self, log: EventLog) -> None:
        fight = self._fight
        clock.count(fight, log, "The surprise is over.", surprise=0)
        clock.round_ends(fight, log)
        if meeting.party(fight, log.state) and not log.state.tally.get("fighting"):
            clock.count(fight, log, "The party gathers.", scouting=0)
            clock.move_the_clock(fight, log, minute(log.state), 1)
        else:
            clock.count(fight, log, "A minute has passed.", minute=round(minute(log.state) + 1, 6))
        before = log.state
        separate_enemies(fight, log)
        for item in log.state.items:
            if item.holder and not log[item.holder].standing:
                gear.put_down(fight, log, item.holder, item, log[item.holder].at)
        for name in [unit.name for unit in log.state.standing()]:
            unit = log[name]
            if gear.is_unready(unit) and fight.able(unit) and fight.melee(log.state, unit):
                gear.make_ready(fight, log, name)
            water.end_of_round(fight, log, name)
        wounds.take_effect(fight, log, before)
        for unit in filter(fight.able, list(log.state.units.values())):
            self._face(log, unit)

    def _set_up(self, log: EventLog) -> None:
        fight = self._fight
        rules = self._book.ids("explore.clock")
        log.emit(Counted(tally={"minute": 0}, text="The clock starts.", rules=rules))
        traps.hide(fight, log)
        for unit in list(log.state.standing()):
            meeting.set_aside(fight, log, unit.name)
            water.settle(fight, log, unit.name)
        # Only now, so that the party does not turn towards what it has yet to meet.
        for unit in list(log.state.standing()):
            if unit.facing is None:
                self._face(log, unit)

    def _apart(self, state: State) -> bool:
        """Whether the party has asked for a round's orders, or has a member who needs them."""
        members = meeting.party(self._fight, state)
        return bool(state.tally.get("scouting")) or any(
            any(map(unit.has, ("stuck", "climbing", work.WORKING)))
            or self._fight.effects.cannot(unit, "move")
            or unit.elevation is not None
            or self._fight.touches(unit.footprint, Terrain.WATER)
            or self._fight.touches(unit.footprint, Terrain.GAP)
            for unit in members
        )

    def _face(self, log: EventLog, unit: Unit) -> None:
        facing = best_facing(self._fight, log.state, unit)
        if facing != unit.facing:
            text, rules = f"{unit.name} turns.", self._book.ids("facing.turn")
            log.emit(Turned(unit=unit.name, facing=facing, text=text, rules=rules))

    def _declaration(
        self, state: State, waiting: Sequence[str], tasks: dict[str, Task]
    ) -> Decision:
        """For the first unit with no order, though any of them may be given one."""
        fight, unit = self._fight, state.units[waiting[0]]
        others = {name: partial(self._declaration, state, [name], tasks) for name in waiting[1:]}
        actions = self._orders if fight.able(unit) else (attacks.HOLD,)
        return replace(
            Turn(fight, state, unit, tasks).decision(actions, "hold"),
            prompt=f"Give {unit.name} an order for the round.",
            secret=fight.options.declare == "secret" and len(initiative.sides_in_play(state)) > 1,
            others=others,
            supposing=lambda other: self._declaration(other, waiting[:1], tasks),
        )

    def _to_be_ordered(self, state: State) -> list[str]:
        able = filter(self._fight.able, state.units.values())
        units = [
            unit for unit in able if not (unit.has(turning.TURNED) or errands.is_led(state, unit))
        ]
        # Where all are helpless for good, play would otherwise never stop for the referee.
        if not units and not state.round % _MOST_IDLE_ROUNDS:
            units = state.standing()[:1]
        sides = state.sides
        return [unit.name for unit in sorted(units, key=lambda unit: sides.index(unit.side))]
