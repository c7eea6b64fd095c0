"""The order of play: exploring until an enemy is met, then rounds of declared orders."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from game.engine.event_log import EventLog
from game.engine.events import Concealed, Counted, RoundBegan, Turned
from game.engine.offers import RULING, Action, Decision, Script
from game.engine.scenario import Arms, Card, Fog, Scenario, Speed
from game.engine.state import HIDDEN, State, Unit
from game.errors import Refused, choose
from game.grid.geometry import Geometry
from game.grid.squares import Square, footprint
from game.grid.terrain import Terrain
from game.mechanics import victory
from game.rules.adnd import (
    charging,
    exertion,
    explore,
    falling,
    fog,
    gear,
    initiative,
    spells,
    traps,
    wandering,
    water,
    work,
)
from game.rules.adnd.card import arms, movement_card, panel_card
from game.rules.adnd.combat import RANGE_STEPS, best_facing
from game.rules.adnd.falling import separate_enemies
from game.rules.adnd.fight import Fight, able, minute
from game.rules.adnd.orders import ORDERS
from game.rules.adnd.rates import ROUNDS_A_TURN, in_scale
from game.rules.adnd.segments import Round
from game.rules.adnd.sheet import Options
from game.rules.adnd.tasks import Task
from game.rules.adnd.turn import Turn
from game.rules.adnd.ways import WALKING
from game.tables import read_table

_FOR_ONE_ROUND = {
    "charging": "charge",
    "running": "run",
    "set": "set",
    "casting": "cast",
    "stunned": "facing",
}


class Rules:
    def __init__(self, scenario: Scenario) -> None:
        options = read_table(scenario.options, Options, "option")
        if options.explore:
            choose("side to explore with", options.explore, scenario.start.sides)
        sheets = scenario.sheets
        wording = partial(in_scale, outdoors=scenario.outdoors)
        self._fight = Fight(scenario, Geometry.of(options), wording, options, sheets)
        self._book = self._fight.book

    def play_turn(self, log: EventLog) -> Script:
        fight = self._fight
        if "minute" not in log.state.tally:
            self._set_up(log)
        if victory.judge(fight, log):
            return
        if fight.options.explore:
            fog.reveal(fight, log)
        leader = next(filter(able, fog.party(fight, log.state)), None)
        alone = len(initiative.sides_in_play(log.state)) < 2
        if leader and alone:
            self._count(log, "The fight is over.", fighting=0)
        if leader and alone and not self._apart(log.state):
            plan = yield self._decision(log.state, leader.name, explore.ACTIONS, "rest")
            yield from plan.carry_out(log)
            self._wake(log)
        else:
            yield from self._play_round(log)

    def rehearse(self, state: State, unit: str) -> Decision:
        log = EventLog(state)
        if "minute" not in state.tally:
            self._set_up(log)
        explorer = log[unit] in fog.party(self._fight, log.state)
        paces = explore.ACTIONS if explorer else explore.WALKS
        return self._decision(log.state, unit, (*ORDERS, *paces, spells.ANY_SPELL), "hold")

    def after_ruling(self, log: EventLog, was: Unit) -> None:
        fight, name, unit = self._fight, was.name, log[was.name]
        if unit.at != was.at:
            falling.leave_the_face(fight, log, name)
            work.give_up(fight, log, name)
        falling.fall_if_helpless(fight, log, name)
        if log[name].standing:
            water.settle(fight, log, name)
            water.sink(fight, log, name)
        if fight.options.explore:
            fog.reveal(fight, log)

    def threatened(self, state: State, unit: Unit) -> Collection[Square]:
        return self._fight.ring(state, unit) if able(unit) else ()

    def danger(self, state: State, unit: Unit) -> Mapping[Square, str]:
        fight, turn = self._fight, Turn(self._fight, state, unit)
        squares: dict[Square, str] = {}
        if not able(unit):
            return squares
        if (bow := gear.bow(fight, unit)) and not turn.melee:
            most = fight.ranged(bow.step * RANGE_STEPS)
            squares = dict.fromkeys(fight.squares_in_range(state, unit, most), "shot")
        try:
            charging.need_able_to_charge(turn)
        except Refused:
            pass
        else:
            gait = charging.charging(turn)
            for end in gait.walker(fight, state, unit).ends(turn.allowance(gait.distance)):
                squares |= dict.fromkeys(fight.ring(state, footprint(end, unit.span)), "charge")
        return squares | dict.fromkeys(fight.ring(state, unit), "melee")

    def entry_cost(self, unit: Unit, terrain: Terrain) -> float | None:
        return self._fight.entry_cost(self._fight.priced(WALKING).get(terrain))

    def measure(self, squares: float) -> str:
        return self._fight.measure(squares)

    def clock(self, state: State) -> str:
        if not self._fight.options.explore:
            return f"Round {state.round}"
        turn, minutes = divmod(int(minute(state)), ROUNDS_A_TURN)
        time = f"Turn {turn + 1}, minute {minutes + 1}"
        return f"{time}, round {state.round}" if state.tally.get("fighting") else time

    def fog(self, state: State) -> Fog | None:
        return (
            Fog(fog.visible(self._fight, state), state.mapped)
            if self._fight.options.explore
            else None
        )

    def card(self, state: State, unit: Unit) -> Card:
        return panel_card(self._fight, state, unit)

    def arms(self, unit: Unit) -> Arms:
        return arms(self._fight, unit)

    def speeds(self, unit: Unit) -> list[Speed]:
        return movement_card(self._fight, unit)

    def _play_round(self, log: EventLog) -> Script:
        fight, number = self._fight, log.state.round + 1
        log.emit(
            RoundBegan(
                number=number,
                tally={"surprise": 0},
                text=f"Round {number}",
                rules=self._book.ids("round.orders"),
            )
        )
        exertion.stop_hurrying(fight, log)
        if not log.state.tally.get("fighting") and len(initiative.sides_in_play(log.state)) > 1:
            self._count(log, "The fight begins.", fighting=1)
            initiative.roll_surprise(fight, log)
            for unit in list(log.state.units.values()) if fight.options.explore else ():
                if able(unit) and not unit.count("surprise"):
                    self._face(log, unit)
        tasks: dict[str, Task] = {}
        waiting = _to_be_ordered(log.state)
        while waiting := [name for name in waiting if name not in tasks]:
            plan = yield self._declaration(log.state, waiting, tasks)
            yield from plan.carry_out(log)
            if plan.preview.order.action == RULING:
                if victory.judge(fight, log):
                    return
                tasks = {name: task for name, task in tasks.items() if name in log.state.intents}
                waiting = _to_be_ordered(log.state)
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
        self._count(log, "The surprise is over.", surprise=0)
        if fog.party(fight, log.state) and not log.state.tally.get("fighting"):
            self._count(log, "The party gathers.", scouting=0)
            wandering.pass_time(fight, log, 1)
        else:
            self._count(log, "A minute has passed.", minute=round(minute(log.state) + 1, 6))
        for unit in list(log.state.units.values()):
            for condition in filter(unit.has, _FOR_ONE_ROUND):
                log.lapse(unit.name, condition, self._book.id(_FOR_ONE_ROUND[condition]))
        separate_enemies(fight, log)
        for item in log.state.items:
            if item.holder and not log[item.holder].standing:
                gear.put_down(fight, log, item.holder, item, log[item.holder].at)
        for name in [unit.name for unit in log.state.standing()]:
            unit = log[name]
            if gear.is_unready(unit) and able(unit) and fight.melee(log.state, unit):
                gear.make_ready(fight, log, name)
            water.end_of_round(fight, log, name)
            if (
                log[name].has("stuck")
                and log[name].standing
                and fight.check(log, name, "strength", 0, "spell.web")
            ):
                log.lose(name, "stuck", f"{name} tears free.", self._book.id("spell.web"))
        self._wake(log)
        for unit in filter(able, list(log.state.units.values())):
            self._face(log, unit)

    def _wake(self, log: EventLog) -> None:
        for unit in list(log.state.standing()):
            if minute(log.state) >= unit.tally.get("wakes", ROUNDS_A_TURN):
                log.lose(unit.name, "asleep", f"{unit.name} wakes.", self._book.id("spell.sleep"))

    def _set_up(self, log: EventLog) -> None:
        fight, explorers = self._fight, self._fight.options.explore.casefold()
        rules = self._book.ids("explore.clock")
        log.emit(Counted(tally={"minute": 0}, text="The clock starts.", rules=rules))
        traps.hide(fight, log)
        for unit in list(log.state.standing()):
            if explorers and unit.side != explorers:
                rules = self._book.ids("explore.meeting")
                log.emit(
                    Concealed(
                        unit=unit.name, condition=HIDDEN, text="Something lurks.", rules=rules
                    )
                )
            water.settle(fight, log, unit.name)
        # Only now, so that the party does not turn towards what it has yet to meet.
        for unit in list(log.state.standing()):
            if unit.facing is None:
                self._face(log, unit)

    def _apart(self, state: State) -> bool:
        """Whether the party has asked for a round's orders, or has a member who needs them."""
        members = fog.party(self._fight, state)
        return bool(state.tally.get("scouting")) or any(
            any(map(unit.has, ("stuck", "climbing", work.WORKING)))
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

    def _count(self, log: EventLog, text: str, **tally: float) -> None:
        if any(log.state.tally.get(key, 0) != value for key, value in tally.items()):
            log.emit(Counted(tally=tally, text=text, rules=self._book.ids("explore.clock")))

    def _declaration(
        self, state: State, waiting: Sequence[str], tasks: dict[str, Task]
    ) -> Decision:
        """For the first unit with no order, though any of them may be given one."""
        unit = state.units[waiting[0]]
        others = {name: partial(self._declaration, state, [name], tasks) for name in waiting[1:]}
        secret = (
            self._fight.options.declare == "secret" and len(initiative.sides_in_play(state)) > 1
        )
        turn, prompt = (
            Turn(self._fight, state, unit, tasks),
            f"Give {unit.name} an order for the round.",
        )
        return Decision(
            unit.side,
            unit.name,
            prompt,
            ORDERS,
            turn,
            self._book,
            "hold",
            secret=secret,
            others=others,
        )

    def _decision(
        self, state: State, name: str, actions: Sequence[Action[Turn]], default: str
    ) -> Decision:
        unit = state.units[name]
        turn = Turn(self._fight, state, unit)
        return Decision(unit.side, name, f"{name} leads.", actions, turn, self._book, default)


def _to_be_ordered(state: State) -> list[str]:
    sides = state.sides
    units = sorted(filter(able, state.units.values()), key=lambda unit: sides.index(unit.side))
    return [unit.name for unit in units]
