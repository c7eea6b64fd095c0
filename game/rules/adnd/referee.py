"""The order of play: exploring until an enemy is met, then rounds of declared orders."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from game.engine.events import Concealed, Counted, RoundBegan, Turned
from game.engine.offers import RULING, Action, Decision, Script
from game.engine.scenario import Arms, Card, Fog, Scenario, Speed
from game.engine.state import HIDDEN, State, Unit
from game.engine.table import Table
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


class Referee:
    def __init__(self, scenario: Scenario) -> None:
        options = read_table(scenario.options, Options, "option")
        if options.explore:
            choose("side to explore with", options.explore, scenario.start.sides)
        sheets = scenario.sheets
        wording = partial(in_scale, outdoors=scenario.outdoors)
        self._fight = Fight(scenario, Geometry.of(options), wording, options, sheets)
        self._book = self._fight.book

    def play_turn(self, table: Table) -> Script:
        fight = self._fight
        if "minute" not in table.state.tally:
            self._set_up(table)
        if victory.judge(fight, table):
            return
        if fight.options.explore:
            fog.reveal(fight, table)
        leader = next(filter(able, fog.party(fight, table.state)), None)
        alone = len(initiative.sides_in_play(table.state)) < 2
        if leader and alone:
            self._count(table, "The fight is over.", fighting=0)
        if leader and alone and not self._apart(table.state):
            plan = yield self._decision(table.state, leader.name, explore.ACTIONS, "rest")
            yield from plan.carry_out(table)
            self._wake(table)
        else:
            yield from self._play_round(table)

    def rehearse(self, state: State, unit: str) -> Decision:
        table = Table(state)
        if "minute" not in state.tally:
            self._set_up(table)
        explorer = table[unit] in fog.party(self._fight, table.state)
        paces = explore.ACTIONS if explorer else explore.WALKS
        return self._decision(table.state, unit, (*ORDERS, *paces, spells.ANY_SPELL), "hold")

    def mend(self, table: Table, was: Unit) -> None:
        fight, name, unit = self._fight, was.name, table[was.name]
        if unit.at != was.at:
            falling.leave_the_face(fight, table, name)
            work.give_up(fight, table, name)
        falling.fall_if_helpless(fight, table, name)
        if table[name].standing:
            water.settle(fight, table, name)
            water.sink(fight, table, name)
        if fight.options.explore:
            fog.reveal(fight, table)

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

    def _play_round(self, table: Table) -> Script:
        fight, number = self._fight, table.state.round + 1
        table.emit(
            RoundBegan(
                number=number,
                tally={"surprise": 0},
                text=f"Round {number}",
                rules=self._book.ids("round.orders"),
            )
        )
        exertion.stop_hurrying(fight, table)
        if not table.state.tally.get("fighting") and len(initiative.sides_in_play(table.state)) > 1:
            self._count(table, "The fight begins.", fighting=1)
            initiative.roll_surprise(fight, table)
            for unit in list(table.state.units.values()) if fight.options.explore else ():
                if able(unit) and not unit.count("surprise"):
                    self._face(table, unit)
        tasks: dict[str, Task] = {}
        waiting = _to_be_ordered(table.state)
        while waiting := [name for name in waiting if name not in tasks]:
            plan = yield self._declaration(table.state, waiting, tasks)
            yield from plan.carry_out(table)
            if plan.preview.order.action == RULING:
                if victory.judge(fight, table):
                    return
                tasks = {name: task for name, task in tasks.items() if name in table.state.intents}
                waiting = _to_be_ordered(table.state)
        for name, task in tasks.items():
            if task.kind not in ("climb", "hold") and not table[name].has("climbing"):
                falling.leave_the_face(fight, table, name)
            if task.kind not in ("work", "hold"):
                work.give_up(fight, table, name)
        Round(fight, table, tasks, initiative.roll_initiative(fight, table)).play()
        self._end_round(table)
        if not victory.judge(fight, table):
            victory.judge_round(fight, table)

    def _end_round(self, table: Table) -> None:
        fight = self._fight
        self._count(table, "The surprise is over.", surprise=0)
        if fog.party(fight, table.state) and not table.state.tally.get("fighting"):
            self._count(table, "The party gathers.", scouting=0)
            wandering.pass_time(fight, table, 1)
        else:
            self._count(table, "A minute has passed.", minute=round(minute(table.state) + 1, 6))
        for unit in list(table.state.units.values()):
            for condition in filter(unit.has, _FOR_ONE_ROUND):
                table.lapse(unit.name, condition, self._book.id(_FOR_ONE_ROUND[condition]))
        separate_enemies(fight, table)
        for item in table.state.items:
            if item.holder and not table[item.holder].standing:
                gear.put_down(fight, table, item.holder, item, table[item.holder].at)
        for name in [unit.name for unit in table.state.standing()]:
            unit = table[name]
            if gear.is_unready(unit) and able(unit) and fight.melee(table.state, unit):
                gear.make_ready(fight, table, name)
            water.end_of_round(fight, table, name)
            if (
                table[name].has("stuck")
                and table[name].standing
                and fight.check(table, name, "strength", 0, "spell.web")
            ):
                table.lose(name, "stuck", f"{name} tears free.", self._book.id("spell.web"))
        self._wake(table)
        for unit in filter(able, list(table.state.units.values())):
            self._face(table, unit)

    def _wake(self, table: Table) -> None:
        for unit in list(table.state.standing()):
            if minute(table.state) >= unit.tally.get("wakes", ROUNDS_A_TURN):
                table.lose(unit.name, "asleep", f"{unit.name} wakes.", self._book.id("spell.sleep"))

    def _set_up(self, table: Table) -> None:
        fight, explorers = self._fight, self._fight.options.explore.casefold()
        rules = self._book.ids("explore.clock")
        table.emit(Counted(tally={"minute": 0}, text="The clock starts.", rules=rules))
        traps.hide(fight, table)
        for unit in list(table.state.standing()):
            if explorers and unit.side != explorers:
                rules = self._book.ids("explore.meeting")
                table.emit(
                    Concealed(
                        unit=unit.name, condition=HIDDEN, text="Something lurks.", rules=rules
                    )
                )
            water.settle(fight, table, unit.name)
        # Only now, so that the party does not turn towards what it has yet to meet.
        for unit in list(table.state.standing()):
            if unit.facing is None:
                self._face(table, unit)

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

    def _face(self, table: Table, unit: Unit) -> None:
        facing = best_facing(self._fight, table.state, unit)
        if facing != unit.facing:
            text, rules = f"{unit.name} turns.", self._book.ids("facing.turn")
            table.emit(Turned(unit=unit.name, facing=facing, text=text, rules=rules))

    def _count(self, table: Table, text: str, **tally: float) -> None:
        if any(table.state.tally.get(key, 0) != value for key, value in tally.items()):
            table.emit(Counted(tally=tally, text=text, rules=self._book.ids("explore.clock")))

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
