"""The order of play: initiative, rounds and turns."""

from collections.abc import Collection, Mapping

from game.engine.dice import D20, signed
from game.engine.offers import Decision, Script
from game.engine.scenario import Card, Gauge, Scenario, Speed
from game.engine.state import DOWN, State, Tally, Unit
from game.engine.table import Table
from game.grid.geometry import Geometry
from game.grid.lengths import in_feet
from game.grid.squares import Square
from game.grid.terrain import Terrain
from game.mechanics import turns, victory
from game.rules.skirmish import attacks, charge, force, minor, moves, step
from game.rules.skirmish.danger import danger
from game.rules.skirmish.sheet import Options, Sheet
from game.rules.skirmish.speed import PRICES, movement_card
from game.rules.skirmish.turn import Fight, Turn
from game.tables import read_table

ACTIONS = (
    minor.STAND,
    minor.STAND_SAFELY,
    moves.MOVE,
    step.STEP,
    attacks.ATTACK,
    charge.CHARGING,
    minor.OPEN,
    minor.CLOSE,
    charge.BRACE,
    force.OVERRUN,
    force.SHOVE,
    moves.DOUBLE_MOVE,
    moves.HUSTLING,
    moves.CRAWL,
    minor.LET_BY,
    minor.END,
)

_EACH_ROUND: Tally = {"reaction": 1}
_UNTIL_NEXT_TURN = {"charging": "charge", "braced": "brace", "yielding": "space.let-by"}


class Referee:
    def __init__(self, scenario: Scenario) -> None:
        options = read_table(scenario.options, Options, "option")
        sheets = {name: read_table(stats, Sheet) for name, stats in scenario.sheets.items()}
        self._fight = Fight(scenario, Geometry.of(options), in_feet, options, sheets)
        self._book = self._fight.book

    def play_turn(self, table: Table) -> Script:
        name = turns.next_turn(self._fight, table, self._set_up, _EACH_ROUND)
        if name is None:
            return
        self._begin_turn(table, name)
        while table[name].standing:
            before = table.state
            plan = yield self._decision(before, name)
            yield from plan.carry_out(table)
            self._settle(table, before)
            if victory.judge(self._fight, table) or plan.preview.order.action == minor.END.name:
                return

    def rehearse(self, state: State, unit: str) -> Decision:
        return self._decision(self._as_if_starting(state, unit), unit)

    def threatened(self, state: State, unit: Unit) -> Collection[Square]:
        return self._fight.reached_from(state, unit.footprint, self._fight.reach(unit))

    def danger(self, state: State, unit: Unit) -> Mapping[Square, str]:
        state = self._as_if_starting(state, unit.name)
        return danger(Turn(self._fight, state, state.units[unit.name]))

    def entry_cost(self, unit: Unit, terrain: Terrain) -> float | None:
        return self._fight.entry_cost(self._fight.priced(PRICES).get(terrain))

    def clock(self, state: State) -> str:
        return f"Round {state.round}"

    def fog(self, state: State) -> None:
        return None

    def measure(self, squares: float) -> str:
        return self._fight.measure(squares)

    def card(self, state: State, unit: Unit) -> Card:
        turn = Turn(self._fight, state, unit)
        sheet, pace = turn.sheet, turn.pace
        left = max(0, turn.left) if state.active == unit.name else pace
        if state.active == unit.name and unit.count("stepped"):
            left = 0
        kit = sheet.weapon if sheet.armour == "none" else f"{sheet.weapon}, {sheet.armour}"
        damage = (sheet.missile or sheet.melee).damage
        reaction = "reaction ready" if unit.count("reaction") else "reaction spent"
        return Card(
            f"{unit.kind.capitalize()}  ·  {kit}",
            f"Attack {signed(sheet.attack)} for {damage}  ·  Defence {sheet.guard}",
            ", ".join((*unit.conditions, *sheet.abilities, reaction)) if unit.standing else DOWN,
            (
                Gauge("Health", unit.hp, unit.max_hp, f"{unit.hp} / {unit.max_hp}"),
                Gauge("Movement", left, max(pace, left), self.measure(left)),
            ),
        )

    def speeds(self, unit: Unit) -> list[Speed]:
        fight = self._fight
        return movement_card(fight.speed(unit), fight.scenario.square, fight.options.crawl_cost)

    def _decision(self, state: State, name: str) -> Decision:
        unit = state.units[name]
        turn = Turn(self._fight, state, unit)
        return Decision(unit.side, name, f"{name} is to play.", ACTIONS, turn, self._book, "end")

    def _as_if_starting(self, state: State, name: str) -> State:
        table = Table(state)
        if not state.round:
            self._settle(table, None)
            turns.begin_round(self._fight, table, _EACH_ROUND)
        self._begin_turn(table, name)
        return table.state

    def _set_up(self, table: Table) -> None:
        scores = {}
        for name in table.state.units if self._fight.options.initiative == "rolled" else ():
            agility = self._fight.sheets[name].agl
            scores[name] = (
                table.roll(name, "initiative", D20._replace(bonus=agility)).total,
                agility,
            )
        turns.set_order(self._fight, table, scores)
        self._settle(table, None)

    def _begin_turn(self, table: Table, name: str) -> None:
        turns.begin_turn(self._fight, table, name, self._fight.fresh_turn(table[name]))
        for condition, rule in _UNTIL_NEXT_TURN.items():
            table.lapse(name, condition, self._book.id(rule))

    def _settle(self, table: Table, before: State | None) -> None:
        """Bring conditions into line with where everyone now stands."""
        was, now = _crowded(before) if before else set(), _crowded(table.state)
        shared, brace = self._book.id("space.shared"), self._book.id("brace")
        for unit in list(table.state.standing()):
            name = unit.name
            if name in now:
                table.gain(name, "distracted", f"{name} shares a square and is distracted.", shared)
            elif name in was:
                table.lose(name, "distracted", f"{name} has room again.", shared)
            if before and (unit.at != before.units[name].at or unit.has("prone")):
                table.lose(name, "braced", f"{name} is no longer braced.", brace)


def _crowded(state: State) -> set[str]:
    """The units that share a square."""
    holders: dict[Square, str] = {}
    crowded: set[str] = set()
    for unit in state.standing():
        for at in unit.footprint.squares():
            if holders.setdefault(at, unit.name) != unit.name:
                crowded.update((unit.name, holders[at]))
    return crowded
