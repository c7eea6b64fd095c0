"""Ending a status by an action: tearing a web, stanching a wound, waking a sleeper."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.effects import amounts
from game.effects.amounts import Amount
from game.effects.resolver import Struggle, for_abilities
from game.engine.event_log import EventLog
from game.engine.names import short
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Expected, Note, percent
from game.engine.statuses import Escape, Status
from game.engine.unit import Unit
from game.mechanics.actions import Act
from game.mechanics.strike import count_targets, legal_targets
from game.mechanics.unit_turn import Actor

_RULE = "free"


def escape_of(status: Status) -> Escape | None:
    return status.until.escape if status.until else None


class Bond(NamedTuple):
    """A status that an action can end, on this unit."""

    unit: Unit
    status: Status
    escape: Escape

    def struggle(self, turn: Actor[Any]) -> Struggle:
        return for_abilities(turn.fight.effects.resolver).struggle(turn, self.escape)

    def attempt(self, turn: Actor[Any]) -> Act:
        (price, test, damage), (unit, status, _) = self.struggle(turn), self
        name, rule, chance = turn.name, turn.book.id(_RULE), test.chance if test else 1

        def effect(log: EventLog) -> None:
            if test:
                result = test.attempt(log)
                verdict = "succeeds" if result.passed else "fails"
                log.note(name, f"{name} struggles: {result.text} {verdict}.", rule)
                if not result.passed or (damage and not self._breaks(log, name, damage, rule)):
                    return
            log.end(unit.name, status, f"{unit.name} is no longer {short(status.id)}.", rule)

        def estimate() -> dict[str, Expected]:
            worth = turn.fight.effects.worth(turn.state, unit, status)
            return {unit.name: worth.likely(status.id, -chance)}

        takes = Note(f"Takes {price.hint}: {test.terms if test else 'no roll'}.", rule)
        hint, title = f"{percent(chance)}, action", f"Free {unit.name}: {short(status.id)}"
        return Act(hint, title, price.then(effect), (takes, *price.notes), chance, estimate)

    def _breaks(self, log: EventLog, by: str, parts: tuple[Amount, ...], rule: str) -> bool:
        name, status, escape = (
            self.unit.name,
            log.in_truth(self.unit.name, self.status),
            self.escape,
        )
        damage = sum(
            amounts.roll(log, by, "damage", dice) * (2 if kind in escape.vulnerable else 1)
            for dice, kind in parts
            if kind not in escape.immune
        )
        left = max(0, escape.hp - damage)
        log.note(by, f"What holds {name} takes {damage}, and has {left} left.", rule)
        if left and damage and status.until:
            weaker = replace(status, until=replace(status.until, escape=replace(escape, hp=left)))
            log.give(name, weaker, f"{name} is still {short(status.id)}.", rule)
            log.end(name, status, f"What holds {name} is weaker.", rule, quietly=True)
        return not left


def _within_reach(turn: Actor[Any]) -> Iterator[Bond]:
    for unit in turn.state.units.values():
        for status in unit.statuses:
            if (escape := escape_of(status)) and unit.standing and unit.side == turn.unit.side:
                near = escape.helped and turn.fight.can_strike(turn.state, turn.unit, 1, unit)
                if unit.name == turn.name or near:
                    yield Bond(unit, status, escape)


def _bond_on(turn: Actor[Any], name: str | None) -> Bond:
    """One that can be cut comes first."""
    bonds = [bond for bond in _within_reach(turn) if bond.unit.name == name]
    if not bonds:
        raise turn.refuse(_RULE, f"can do nothing to free {name}")
    return max(bonds, key=lambda bond: bool(bond.escape.hp))


def _scope(turn: Actor[Any]) -> Scope:
    bound = {bond.unit.name: bond.unit for bond in _within_reach(turn)}
    if names := legal_targets(bound.values(), lambda one: _bond_on(turn, one.name).struggle(turn)):
        return Scope(count_targets(names), names)
    for name in bound:
        _bond_on(turn, name).struggle(turn)  # It says what the unit has spent.
    raise turn.refuse(_RULE, "has nobody to free", "no target")


def free_action(commit: Callable[[Any, Plan], Plan] = lambda turn, plan: plan) -> Action[Any]:
    """A system in which orders are carried out later gives its own `commit`."""

    def plan(turn: Actor[Any], order: Order) -> Plan:
        return commit(turn, _bond_on(turn, order.target).attempt(turn).plan(order))

    def applies(turn: Actor[Any]) -> bool:
        return any(_within_reach(turn))

    label = "Free or wake"
    return Action.named(_RULE, Shape.UNIT, _scope, plan, applies, label=label, aliases=("wake",))
