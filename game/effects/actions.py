"""Abilities as actions, so that each is an offer with a preview like any other."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any, NamedTuple, Protocol

from msgspec import structs

from game import limits
from game.effects import routines
from game.effects.abilities import Ability
from game.effects.aiming import Aiming
from game.effects.carrying_out import carry_out
from game.effects.changes import title
from game.effects.in_play import Effects
from game.effects.nature import nature_of
from game.effects.order_shapes import shape_of
from game.effects.resolver import for_abilities
from game.effects.steps import Use
from game.effects.strides import Move
from game.engine.event_log import EventLog
from game.engine.offers import Action, Plan, Scope, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview
from game.engine.state import State
from game.engine.unit import Unit
from game.errors import Refused
from game.lazy import Later, cached_property
from game.mechanics.strike import count_targets
from game.mechanics.unit_turn import Price, UnitTurn

_BONUS = "a bonus action"
_BRIEF = {"bonus": "bonus action", "move": "the move", "legendary": "legendary"}


class Deciding(Hashable, Protocol):
    @property
    def state(self) -> State: ...

    @property
    def unit(self) -> Unit: ...


class Ready(NamedTuple):
    """An order to use an ability, checked and previewed."""

    aiming: Aiming
    use: Use
    preview: Preview
    pay: Callable[[EventLog], None]
    """Its cost and its use."""
    waste: Callable[[EventLog], None]
    """The same, but for a slot, which a spell that is countered does not spend."""


def at_once(turn: Any, ready: Ready) -> Plan:
    def effect(log: EventLog) -> Script:
        ability, arena = ready.aiming.ability, ready.use.effects.arena
        name = ready.aiming.unit.name
        if ability.spell and (yield from arena.countered(log, name, attacks=ability.attacks)):
            ready.waste(log)
            return
        ready.pay(log)
        yield from carry_out(log, ready.aiming.ability, ready.use)

    return Plan(ready.preview, effect)


def _price(effects: Effects, turn: Any, name: str, ability: Ability) -> Price:
    """An ability that the routine in hand has room for costs no other action."""
    resolver, slot = for_abilities(effects.resolver), slot_of(effects, turn.unit, ability)
    if isinstance(turn, UnitTurn):
        for step in ability.steps:
            if isinstance(step, Move) and turn.left < turn.fight.paces(step.toll):
                why = f"has too little movement left for {title(name)}"
                raise turn.refuse("move", why, "too little movement")
    resolver.need_in_hand(turn, name)
    known = resolver.routines(turn.unit) if ability.cost == "action" else ()
    if not known or effects.cannot(turn.unit, "attack twice"):
        return resolver.price(turn, ability.cost, slot)
    key, rests = routines.key(name), routines.left(turn.unit, known)
    goes_on = routines.after(rests, key)
    try:
        usual = resolver.price(turn, "free" if goes_on else "action", slot)
    except Refused:
        if goes_on or not rests:
            raise
        names = sorted({title(one) for rest in rests for part in rest for one in part})
        why = f"can go on with its Multiattack only by {' or '.join(names)}"
        raise turn.refuse(routines.RULE, why, "action spent") from None
    more = max(map(len, goes_on or routines.after(known, key)), default=0)
    note = Note(f"Multiattack: {more} more to follow.", turn.book.id(routines.RULE))

    def pay(log: EventLog) -> None:
        usual.pay(log)
        if not goes_on:
            effects.mark_used(log, turn.name, routines.BEGUN)
        effects.mark_used(log, turn.name, routines.mark(name))

    return Price(usual.hint, (*usual.notes, note) if more else usual.notes, pay)


def ability_actions(
    effects: Effects,
    commit: Callable[[Any, Ready], Plan] = at_once,
    *,
    leaves_time: bool = False,
) -> tuple[Action[Any], ...]:
    """One for each ability that is used in its user's turn.

    A system in which orders are carried out later gives its own `commit`.
    """
    offered = (
        _Offered(effects, name, ability, commit)
        for name, ability in effects.abilities.items()
        if not ability.unlisted
    )
    return tuple(one.action(leaves_time) for one in offered if not one.ability.answers)


def most_targets(ability: Ability) -> int:
    """That an order may name, with any slot."""
    aim = ability.aim
    if shape_of(ability) is not Shape.UNIT:
        return max(aim.points, 2 if aim.shape == "wall" else 1)
    return limits.TARGETS if aim.upcast or aim.per else aim.count or 1


def with_slot(aiming: Aiming, slot: int) -> Aiming:
    """As it is cast with a slot that its order has chosen, if any."""
    ability, unit, effects = aiming.ability, aiming.unit, aiming.effects
    if not slot:
        return aiming
    refuse, least = partial(effects.arena.book.refuse, "uses"), ability.limit.slot
    if not least:
        raise refuse(f"{unit.name} spends no slot on {title(aiming.name)}.")
    if slot < least:
        raise refuse(f"{title(aiming.name).capitalize()} takes a slot of level {least} or higher.")
    if not any(effects.slots_left(unit)[slot - 1 : slot]):
        raise refuse(f"{unit.name} has no slot of level {slot} left.")
    raised = structs.replace(ability, uses=f"slot {slot}", upcast=ability.upcast + slot - least)
    return replace(aiming, ability=raised)


@dataclass(frozen=True, eq=False)
class _Offered:
    effects: Effects
    name: str
    ability: Ability
    commit: Callable[[Any, Ready], Plan]

    @cached_property
    def rule(self) -> str:
        return self.effects.library.rule_of(self.name, self.ability)

    def action(self, leaves_time: bool) -> Action[Any]:
        ability, shape = self.ability, shape_of(self.ability)
        word, *aliases = self.effects.library.words_for(self.name)
        at_will = ability.harmful and ability.cost == "action" and not ability.uses
        return Action(
            word,
            title(self.name).capitalize(),
            self.rule,
            shape,
            self.scope,
            self.plan,
            self.applies,
            tuple(aliases),
            quick=at_will and shape is Shape.UNIT,
            target_optional=not ability.steps,
            leaves_time=leaves_time,
            most_targets=most_targets(ability),
            ability=self.name,
            describe=partial(ability.describe, self.effects.library.traits),
            terms=lambda turn: terms_of(self.effects, turn.unit, self.name, self._own(turn)),
            slots=self.slots,
            uses=lambda turn: self.effects.uses_left(turn.unit, self.name, self._own(turn)),
            nature=partial(nature_of, ability),
        )

    def slots(self, turn: Deciding) -> dict[int, int]:
        aiming, _ = _ready(self, turn)
        least = aiming.ability.limit.slot
        # Every step that grows says so in its own description, however deep it lies.
        if not least or "higher slot" not in aiming.ability.describe():
            return {}
        left = enumerate(self.effects.slots_left(turn.unit), 1)
        levels = (level for level, count in left if count and level >= least)
        return {level: with_slot(aiming, level).aim.count or 1 for level in levels}

    def _own(self, turn: Deciding) -> Ability:
        return self.effects.own(turn.unit, self.name)

    def applies(self, turn: Deciding) -> bool:
        return self.name in self.effects.traits(turn.unit).abilities

    def scope(self, turn: Deciding) -> Scope:
        aiming, _ = _ready(self, turn)
        return scope_of(aiming)

    def plan(self, turn: Deciding, order: Order) -> Plan:
        aiming, price = _ready(self, turn)
        aiming = with_slot(aiming, order.slot)
        use = aiming.at(order.targets)

        def pay(log: EventLog, *, slot: bool = True) -> None:
            price.pay(log)
            if aiming.ability.cost in ("free", "bonus"):
                self.effects.mark_used(log, turn.unit.name, self._once_a_turn(aiming.ability))
            if aiming.ability.cost == "bonus":
                self.effects.mark_used(log, turn.unit.name, self.name)
            if slot or not aiming.ability.limit.slot:
                self.effects.spend_use(log, turn.unit.name, self.name, aiming.ability)

        preview = preview_of(aiming, use, order, price.notes)
        return self.commit(turn, Ready(aiming, use, preview, pay, partial(pay, slot=False)))

    def _once_a_turn(self, ability: Ability) -> str:
        return _BONUS if ability.cost == "bonus" else self.name

    def ready(self, turn: Deciding) -> tuple[Aiming, Price]:
        """Refuses a unit that cannot use it now, whatever the target."""
        effects, unit, ability, named = self.effects, turn.unit, self._own(turn), title(self.name)
        refuse = partial(effects.arena.book.refuse, self.rule)
        if not self.applies(turn):
            why = f"{unit.name} does not have {named}."
            raise refuse(why if ability.steps else f"{named.capitalize()} is not played here.")
        effects.need(unit, "act")
        for faculty in ability.needs:
            effects.need(unit, faculty)
        price = _price(effects, turn, self.name, ability)
        if not effects.uses_left(unit, self.name):
            raise _spent(effects, unit, self.name, ability)
        if ability.cost in ("free", "bonus") and self._once_a_turn(ability) in unit.used:
            raise refuse(
                f"{unit.name} has used {title(self._once_a_turn(ability))} this turn.",
                "once a turn",
            )
        if ability.when and not ability.when.holds(effects.facts(turn.state, unit)):
            facts = effects.facts(turn.state, unit)
            bars = (str(part) for part in ability.when.none if part.holds(facts))
            brief = next(bars, f"only if {ability.when}").replace("it is ", "", 1)
            raise refuse(f"{unit.name} can use {named} only if {ability.when}.", brief)
        if ability.only_heals and ability.aim.itself and unit.hp == unit.max_hp:
            raise refuse(f"{unit.name} is unhurt.", "unhurt")
        return Aiming(effects, turn.state, unit, self.name, ability, self.rule), price


# An offer and the previews for each of its targets all begin with this.
_ready = lru_cache(maxsize=32)(_Offered.ready)


def slot_of(effects: Effects, unit: Unit, ability: Ability) -> int | None:
    """The level of the slot that it would spend: 0 for a cantrip, and None for no spell."""
    if ability.limit.slot:
        return effects.slot_for(unit, ability) or ability.limit.slot
    return 0 if ability.spell else None


def _spent(effects: Effects, unit: Unit, name: str, ability: Ability) -> Refused:
    refuse = partial(effects.arena.book.refuse, ability.rule or "uses")
    if ability.limit.recharge:
        return refuse(f"{unit.name}'s {title(name)} has not recharged.", "recharging")
    if ability.limit.slot and effects.resolver.figures(unit).slots:
        return refuse(f"{unit.name} has no slot left for {title(name)}.", "no slot")
    return refuse(f"{unit.name} has no use of {title(name)} left.", "none left")


def terms_of(effects: Effects, unit: Unit, name: str, ability: Ability) -> str:
    """Its cost and the uses that are left, in few enough words for a button."""
    left, limit = effects.uses_left(unit, name, ability), ability.limit
    if left == math.inf:
        return ability.cost
    if limit.recharge:
        return f"{ability.cost}, recharge {limit.recharge}{'+' if limit.recharge < 6 else ''}"
    slot = effects.slot_for(unit, ability) if limit.slot else None
    return f"{ability.cost}, {f'slot {slot}, ' if slot else ''}{left:g} left"


def scope_of(aiming: Aiming) -> Scope:
    refuse = partial(aiming.effects.arena.book.refuse, aiming.rule)
    terms = [word for word in (_BRIEF.get(aiming.ability.cost), _supply(aiming)) if word]
    if aiming.shape is Shape.UNIT:
        if not (names := aiming.units()):
            raise refuse(f"{aiming.unit.name} has no target for {title(aiming.name)}.", "no target")
        return Scope(
            ", ".join((*terms, count_targets(names))), names, most_targets=aiming.aim.count or 1
        )
    if aiming.shape is Shape.NONE:
        return Scope(", ".join(terms) or aiming.ability.cost)
    if not (squares := aiming.squares()):
        raise refuse(f"{aiming.unit.name} has nowhere to aim {title(aiming.name)}.", "no room")
    shape = aiming.ability.aim.shape or aiming.effects.arena.measure(aiming.range)
    return Scope(", ".join((*terms, shape)), squares=squares)


def _supply(aiming: Aiming) -> str:
    effects, unit, ability = aiming.effects, aiming.unit, aiming.ability
    if ability.limit.slot and (slot := effects.slot_for(unit, ability)):
        return f"slot {slot}"
    left = effects.uses_left(unit, aiming.name, ability)
    return "" if left == math.inf or ability.limit.recharge else f"{left:g} left"


def preview_of(aiming: Aiming, use: Use, order: Order, paying: Sequence[Note] = ()) -> Preview:
    def notes() -> Iterator[Note]:
        yield Note(aiming.ability.describe(aiming.effects.library.traits), use.cited)
        yield from aiming.forecast(use).notes
        yield from paying
        if supply := _supply(aiming):
            yield Note(f"Spends a use: {supply}.", aiming.effects.arena.book.id("uses"))

    forecast, named = aiming.forecast(use, explains=False), title(aiming.name).capitalize()
    return Preview(
        order,
        f"{named}: {', '.join(order.targets)}" if order.targets else named,
        chance=forecast.chance,
        notes=Later(notes),
        area=Later(lambda: use.squares) if use.area else (),
        estimate=lambda: forecast.outcomes,
    )
