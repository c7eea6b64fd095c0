"""The order of play, and what the window shows of a combatant."""

from collections.abc import Collection, Generator, Mapping

from game.effects import dungeon
from game.effects.actions import ability_actions
from game.effects.arms import with_abilities
from game.effects.freeing import free_action
from game.effects.turn_loop import TurnLoop
from game.engine.arms import Arms, Way
from game.engine.cards import Card, Gauge, Speed
from game.engine.dice import Dice
from game.engine.event_log import EventLog
from game.engine.offers import Decision, Plan, Script
from game.engine.profiles import Blow, Profile
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.unit import Tally, Unit
from game.grid.lengths import FOOT
from game.grid.squares import Square
from game.grid.terrain import Terrain
from game.mechanics.chores import paid_at_once
from game.mechanics.danger import shots_and_blows
from game.mechanics.strike import total
from game.mechanics.unit_turn import Price, end_action, no_charge
from game.mechanics.usual import unit_card
from game.rules.hack100 import attacks, moves
from game.rules.hack100.blows import ADVANTAGE, FALLING, fell
from game.rules.hack100.engagement import release
from game.rules.hack100.resolver import Resolver
from game.rules.hack100.sheet import ENGAGED, STRIDE, Options, Sheet
from game.rules.hack100.turn import PRICES, Fight, Turn, in_metres, metres
from game.tables import read_table


def _door_price(turn: Turn) -> Price:
    return turn.price(STRIDE / turn.fight.scenario.square, "door")


ACTIONS = (
    moves.STAND,
    moves.MOVE,
    attacks.ATTACK,
    moves.WITHDRAW,
    moves.FLEE,
    moves.DOUBLE_MOVE,
    moves.RISE,
    moves.DESCEND,
    *dungeon.actions(paid_at_once(_door_price, dungeon.an_action)),
    free_action(),
    no_charge("Hack100 has no charge. Move, then attack."),
    end_action("action"),
)


class Rules(TurnLoop[Fight, Turn]):
    def __init__(self, scenario: Scenario) -> None:
        options = read_table(scenario.options, Options, "option")
        geometry, sheets = scenario.geometry, scenario.sheets
        fight = Fight(scenario, geometry, in_metres, Resolver, options, sheets)
        super().__init__(fight, Turn, (*ACTIONS[:3], *ability_actions(fight.effects), *ACTIONS[3:]))

    def next_turn(self, log: EventLog) -> Generator[Decision, Plan, str | None]:
        name = self.waiting(log.state) if _anyone_falling(log.state) else None
        return name or (yield from super().next_turn(log))

    def is_decided(self, log: EventLog) -> bool:
        playing = log[log.state.active or ""].standing
        return playing and not _anyone_falling(log.state) and super().is_decided(log)

    def end_turn(self, log: EventLog, name: str) -> Script:
        if log[name].has(FALLING):
            fell(self._fight, log, name)
        return super().end_turn(log, name)

    def after_ruling(self, log: EventLog, was: Unit) -> None:
        unit = log[was.name]
        if unit.hp or not unit.standing:
            log.lapse(unit.name, FALLING, self._fight.book.id("initiative"))
        if not unit.standing or (unit.at, unit.elevation) != (was.at, was.elevation):
            release(self._fight, log, unit.name, "order.referee")

    def threatened(self, state: State, unit: Unit) -> Collection[Square]:
        """Only its opponents have anything to fear from moving."""
        if self._effects.cannot(unit, "react"):
            return ()
        return [at for foe in state.linked(ENGAGED, unit.name) for at in foe.footprint.squares()]

    def danger(self, state: State, unit: Unit) -> Mapping[Square, Way]:
        fight = self._fight
        if self._effects.cannot(unit, "act"):
            return {}
        turn = Turn(fight, state, unit)
        pace = turn.pace - turn.pace // 2 if unit.has("prone") else turn.pace
        door = STRIDE / fight.scenario.square
        if turn.opponents:
            return shots_and_blows(turn.walker(), 0, 1, 0, door)
        return shots_and_blows(turn.walker(), pace, 1, fight.carries(unit), door)

    def entry_cost(self, unit: Unit, terrain: Terrain) -> float | None:
        return self._fight.entry_cost(self._fight.priced(PRICES).get(terrain))

    def card(self, state: State, unit: Unit) -> Card:
        turn, sheet = Turn(self._fight, state, unit), self._fight.sheets[unit.sheet]
        left = max(0, turn.left) if state.active == unit.name else turn.pace
        kit = [sheet.weapon, sheet.armour] if sheet.grade else [sheet.weapon]
        if sheet.shield:
            kit.append("shield")
        skill = f"Ranged {sheet.ranged}" if sheet.missile else f"Melee {sheet.melee}"
        dodge = sheet.agility + self._fight.options.burden(sheet.grade)[1]
        held = f"Engaged with {', '.join(foe.name for foe in turn.opponents)}"
        status = (*unit.conditions, held if turn.opponents else "free to move")
        facts = skill, f"Dodge {dodge}", f"Armour {sheet.protection}"
        movement = Gauge("Movement", left, max(turn.pace, left), self.measure(left))
        return unit_card(unit, kit, facts, status, movement)

    def arms(self, unit: Unit) -> Arms:
        fight, sheet = self._fight, self._fight.sheets[unit.sheet]
        # A roll that hits has, on average, a tens digit of about a twentieth of the ability.
        blow = sheet.weapon_damage(missile=False).dice.average + sheet.melee / 20
        shot = (
            sheet.weapon_damage(missile=True).dice.average + sheet.ranged / 20
            if sheet.missile
            else 0
        )
        weapons = Arms(1, blow, fight.pace(unit), 0, fight.carries(unit), shot)
        return with_abilities(self._effects, unit, weapons)

    def speeds(self, unit: Unit) -> list[Speed]:
        fight = self._fight
        movement, pace = fight.movement(unit), fight.pace(unit)
        return [
            Speed(key, label, metres(length), f"{in_metres(length)} ({squares} squares)")
            for key, label, length, squares in (
                ("move", "Move", movement, pace),
                ("double_move", "Double move", 2 * movement, 2 * pace),
                ("withdraw", "Withdraw", pace // 2 * fight.scenario.square, pace // 2),
                ("flee", "Flee", 2 * movement, 2 * pace),
            )
        ]

    def fresh_turn(self, unit: Unit) -> Tally:
        return {"action": 1, "allowance": self._fight.pace(unit)}

    def set_up(self, log: EventLog) -> None:
        for name, (score,) in self.roll_initiative(log).items():
            self._fight.record(log, name, f"acts on {score}", "initiative", initiative=score)

    def initiative(self, log: EventLog, unit: Unit) -> tuple[int, ...]:
        changes = self._effects.changes(log.state, unit, "initiative")
        bonus = self._fight.sheets[unit.sheet].agility // 10
        bonus += total(changes.as_points(ADVANTAGE // 2))
        return (log.roll(unit.name, "initiative", Dice(1, 10, bonus)).total,)


def _anyone_falling(state: State) -> bool:
    """Nobody has won while a simultaneous blow is still to be struck."""
    return any(unit.has(FALLING) for unit in state.units.values())


def profile(scenario: Scenario, unit: Unit) -> Profile:
    """For its stat card. Armour stops damage here, so there is no armour class."""
    sheet: Sheet = scenario.sheets[unit.sheet]
    arms = scenario.rules.arms(unit)
    arms = arms.weapons or arms
    blows = [Blow(sheet.sidearm if sheet.missile else sheet.weapon, None, arms.blow)]
    if sheet.missile:
        blows.append(Blow(sheet.weapon, None, arms.shot))
    return Profile(None, {"walk": arms.stride * scenario.square / FOOT}, tuple(blows))
