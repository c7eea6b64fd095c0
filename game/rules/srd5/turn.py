"""A unit at the moment of deciding: its action, its bonus action and its movement."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from msgspec import structs

from game.effects.arena import EffectsArena
from game.effects.traits import Feet, Gait
from game.effects.unit_traits import Held
from game.engine.event_log import EventLog
from game.engine.events import Spent
from game.engine.state import State
from game.engine.unit import ABSENT, DOWN, GRAPPLED, Tally, Unit
from game.errors import Refused
from game.grid.lengths import FOOT
from game.lazy import cached_property
from game.mechanics import reactions
from game.mechanics.strike import total
from game.mechanics.unit_turn import UnitTurn
from game.rules.srd5.creature import Creature
from game.rules.srd5.sheet import Mode, Options

DYING, STABLE, DEAD = "dying", "stable", "dead"

_GONE = frozenset({DEAD, ABSENT})

SAPPED = "sapped strength"
_NOT_METAL = ("padded", "leather", "studded", "hide")

FRESH_TURN: Tally = {
    **dict.fromkeys(("actions", "bonus", "handling"), 1),
    # "attacks" are those left of an Attack action; "paused" is the count of steps at the last stop.
    **dict.fromkeys(("attacks", "dashes", "paused", "reacted"), 0),
    **dict.fromkeys(("swung", "cast", "slotted"), 0),
}


@dataclass(frozen=True, eq=False)
class Fight(EffectsArena):
    options: Options
    creatures: Mapping[str, Creature]

    def of(self, unit: Unit) -> Creature:
        if (creature := self._by_make_up.get(unit.make_up)) is None:
            creature = self._as_changed(unit)
            # Two sources can sap it by the same amount, which its make-up does not show.
            if not any(status.id == SAPPED for status in unit.statuses):
                self._by_make_up[unit.make_up] = creature
        return creature

    @cached_property
    def _by_make_up(self) -> dict[str, Creature]:
        return {}

    def _as_changed(self, unit: Unit) -> Creature:
        creature, traits = self.creatures[unit.sheet], self.effects.traits(unit)
        for status, form in creature.forms:
            if unit.has(status):
                creature = form
        for had in unit.statuses:
            if had.id == SAPPED:
                creature = _with(creature, strength=max(1, creature.sheet.strength - had.value))
        creature = creature.empty_handed if unit.has("disarmed") else creature
        creature = _with(creature, size=traits.size) if traits.resized else creature
        return _with_speeds(creature, traits.speeds) if traits.speeds else creature

    def fallen_in_the_way(self, state: State) -> list[Unit]:
        return [unit for unit in state.units.values() if not unit.standing and is_present(unit)]

    def plain_armour(self, unit: Unit) -> int:
        return self.of(unit).armour_class

    def vouches(self, state: State, unit: Unit, predicate: str) -> bool:
        sheet = self.of(unit).sheet
        if predicate == "without strength":
            return unit.levels(SAPPED) >= self.creatures[unit.sheet].sheet.strength
        if predicate == "holds a weapon":
            return self.of(unit).empty_handed is not self.of(unit)
        if predicate == "armed":
            arm = self.armed(state, unit).melee
            return arm.weapon.hands > 0 and arm.name != "unarmed" and not sheet.strikes
        if predicate in ("in armour", "in metal"):
            eaten = unit.levels("corroded armour")
            metal = sheet.armour not in _NOT_METAL
            return sheet.worn.base - eaten > 10 and (metal or predicate == "in armour")
        if predicate == "unarmoured":
            return sheet.armour == "none" and not sheet.shield
        if predicate == "out of armour":
            return sheet.armour == "none"
        if predicate == "in heavy armour":
            return sheet.worn.heavy
        fresh = unit.count("actions") and not unit.count("attacks")
        return bool(fresh) and any(self.reaches(state, unit, one) for one in state.enemies(unit))

    def has_bonus(self, state: State, unit: Unit, *, slot: bool) -> bool:
        spent = not unit.count("bonus") or (slot and unit.count("slotted"))
        return state.active == unit.name and not spent and not self.incapacitated(unit)

    def spend_bonus(self, log: EventLog, name: str, *, slot: bool) -> None:
        tally: Tally = {"bonus": 0, "slotted": 1} if slot else {"bonus": 0}
        self.count(log, name, f"{name} spends the bonus action.", "turn.bonus", tally)

    def in_squares(self, feet: float) -> float:
        return feet * FOOT / self.scenario.square

    def speed(self, unit: Unit, mode: Mode = "speed") -> float:
        """In feet."""
        about = ("flying",) if mode == "fly" else ()
        return self.effects.speed(unit, self.of(unit).speeds[mode], about)

    def best_mode(self, unit: Unit) -> Mode:
        """Whether it would now go farther on foot or on the wing."""
        speeds = self.of(unit).speeds
        return "fly" if self.flying(unit) or speeds["fly"] > speeds["speed"] else "speed"

    def armour_class(self, state: State, unit: Unit) -> int:
        """Against nobody in particular."""
        return self.of(unit).armour_class + total(
            self.effects.changes(state, unit, "defence").added
        )

    def incapacitated(self, unit: Unit) -> bool:
        return self.effects.cannot(unit, "act") is not None

    def armed(self, state: State, unit: Unit) -> Creature:
        """The creature with the weapons that it can use just now."""
        creature = self.of(unit)
        if unit.statuses and "5 corroded weapon" in unit.conditions:
            creature = creature.disarmed
        is_holding = GRAPPLED in state.census.statuses and captives(state, unit)
        return creature.while_holding if is_holding else creature

    def flying(self, unit: Unit) -> bool:
        """Anyone else who is off the ground is on a face, or in the middle of a jump."""
        return unit.elevation is not None and bool(self.of(unit).speeds["fly"])

    def reach(self, state: State, unit: Unit) -> int:
        return self.reach_of(self.armed(state, unit))

    def reach_of(self, creature: Creature) -> int:
        """In squares: one, or two with a long weapon unless the squares are wide."""
        feet = creature.melee.weapon.reach
        return 1 if feet <= 5 else max(1, min(feet // 5, int(self.in_squares(feet))))

    def reaches(self, state: State, unit: Unit, target: Unit) -> bool:
        return self.can_strike(state, unit, self.reach(state, unit), target)

    def touches(self, state: State, unit: Unit, target: Unit) -> bool:
        return self.can_strike(state, unit, 1, target)

    def count(self, log: EventLog, name: str, text: str, rule: str, tally: Tally) -> None:
        log.emit(Spent(unit=name, tally=tally, text=text, rules=self.book.ids(rule)))

    def spend_reaction(self, log: EventLog, name: str) -> None:
        self.count(log, name, f"{name} spends its reaction.", reactions.RULE, {"reacted": 1})


@lru_cache(maxsize=256)
def _with_speeds(creature: Creature, gained: tuple[tuple[Gait, Feet], ...]) -> Creature:
    """A speed that it has already is never lowered."""
    sheet = creature.sheet
    for gait, feet in gained:
        mode: Mode = "speed" if gait == "walk" else gait
        more = sheet.feet("speed", creature.square) if feet == "speed" else feet
        sheet = structs.replace(sheet, **{mode: max(more, sheet.feet(mode, creature.square))})
    return replace(creature, sheet=sheet)


@lru_cache(maxsize=256)
def _with(creature: Creature, **keys: object) -> Creature:
    return replace(creature, sheet=structs.replace(creature.sheet, **keys))


def captives(state: State, unit: Unit) -> list[Unit]:
    """Those that it has hold of."""
    if GRAPPLED not in state.census.statuses:
        return []
    return [
        other
        for other in state.units.values()
        if other.statuses and GRAPPLED in other.conditions and unit.name in holders(other)
    ]


def holders(unit: Unit) -> list[str | None]:
    """The source of each hold on it: mostly a unit, but a trap or nobody at all may hold it."""
    return [status.source for status in unit.statuses if status.id == GRAPPLED]


def is_present(unit: Unit) -> bool:
    """The dying still are."""
    return unit.standing or (DOWN in unit.conditions and _GONE.isdisjoint(unit.conditions))


def others(state: State, unit: Unit) -> list[Unit]:
    """Everyone else who takes up room."""
    return [
        other
        for other in state.units.values()
        if other.name != unit.name
        if not other.statuses or (is_present(other) and not other.is_enclosed)
    ]


class Turn(UnitTurn[Fight]):
    def __post_init__(self) -> None:
        super().__post_init__()
        self.creature = self.fight.of(self.unit)
        self.armed = self.fight.armed(self.state, self.unit)
        self.reach = self.fight.reach_of(self.armed)

    def reaches(self, target: Unit) -> bool:
        return self.fight.can_strike(self.state, self.unit, self.reach, target)

    @property
    def left(self) -> float:
        return self.remaining()

    def remaining(self, mode: Mode = "speed", *, dash: bool = False) -> float:
        """Squares that it can still cover at one speed. All its moves count against each."""
        dashes = self.unit.count("dashes") + (1 if dash else 0)
        feet = self.fight.speed(self.unit, mode) * (1 + dashes)
        # Rounded, since sums of √2 drift in the last digit.
        return max(0, round(self.fight.in_squares(feet) - self.unit.moved, 9))

    @property
    def has_bonus(self) -> bool:
        return bool(self.unit.count("bonus")) and not self._denied_its_bonus()

    def _denied_its_bonus(self) -> Held | None:
        effects, unit = self.fight.effects, self.unit
        acted = not unit.count("actions")
        return effects.cannot(unit, "bonus") or (
            effects.cannot(unit, "act twice") if acted else None
        )

    def _refuse(self, held: Held, what: str) -> Refused:
        return self.book.refuse(held.rule, f"{self.name} is {held.name}, and {what}.", held.name)

    def hastened(self, action: str) -> Held | None:
        """The trait that lets it take this action now as its bonus action."""
        held = self.fight.effects.traits(self.unit).as_bonus.get(action)
        return held if held and self.has_bonus else None

    def need_to_act(self) -> None:
        self.fight.effects.need(self.unit, "act")

    def need_action(self) -> None:
        effects, unit = self.fight.effects, self.unit
        effects.need(unit, "act")
        if not unit.tally.get("actions"):
            raise self.refuse("turn", "has no action left", "action spent")
        if not unit.tally.get("bonus") and (held := effects.cannot(unit, "act twice")):
            raise self._refuse(held, "has taken a bonus action")
        if unit.steps and (held := effects.cannot(unit, "act and move")):
            raise self._refuse(held, "has moved")

    def need_bonus(self) -> None:
        self.need_to_act()
        if held := self._denied_its_bonus():
            raise self._refuse(held, "has no bonus action")
        if not self.has_bonus:
            raise self.refuse("turn.bonus", "has taken its bonus action", "bonus action spent")

    def need_attack(self) -> None:
        (self.need_to_act if self.unit.tally.get("attacks") else self.need_action)()

    def need_speed(self) -> None:
        effects, unit = self.fight.effects, self.unit
        effects.need(unit, "move")
        if not unit.count("actions") and (held := effects.cannot(unit, "act and move")):
            raise self._refuse(held, "has taken its action")

    def spend(
        self, log: EventLog, what: str, rule: str = "turn", movement: float = 0, **tally: float
    ) -> None:
        """Whatever it spends, it has stopped running to do so."""
        super().spend(log, what, rule, movement, paused=log[self.name].steps, **tally)

    def spend_action(self, log: EventLog, **tally: float) -> None:
        self.spend(log, "an action", "turn", actions=self.unit.count("actions") - 1, **tally)

    def spend_bonus(self, log: EventLog, **tally: float) -> None:
        self.spend(log, "the bonus action", "turn.bonus", bonus=0, **tally)

    def spend_attack(self, log: EventLog, **tally: float) -> None:
        if left := self.unit.count("attacks"):
            self.spend(log, "another attack", "attack.extra", attacks=left - 1, **tally)
        else:
            once = self.fight.effects.cannot(self.unit, "attack twice")
            self.spend_action(log, attacks=0 if once else self.creature.sheet.attacks - 1, **tally)
