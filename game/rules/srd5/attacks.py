"""The Attack action, one attack at a time, and the second of two light weapons."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial

from game.engine.event_log import EventLog
from game.engine.offers import Action, Plan, Scope, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Preview
from game.engine.unit import Unit
from game.grid.sight import View
from game.lazy import Later
from game.mechanics.strike import count_targets, legal_targets
from game.rules.srd5.blows import Blow
from game.rules.srd5.turn import Turn, is_present


def need_reach(turn: Turn, target: Unit, reach: int) -> None:
    if not turn.fight.can_strike(turn.state, turn.unit, reach, target):
        raise turn.fight.out_of_reach(turn.unit, target, reach)


def enemies_for(
    turn: Turn, check: Callable[[Unit], object], rule: str, within: float = math.inf
) -> Scope:
    return turn.enemies_for(check, rule, "no target for that", "no target", within)


def _farthest(turn: Turn) -> float:
    """The squares that any weapon of its carries."""
    arm = turn.armed.ranged
    feet = arm.weapon.range[1] if arm and arm.weapon.range else 0
    return max(turn.reach, turn.fight.in_squares(feet))


def shot_at(turn: Turn, target: Unit) -> Blow:
    arm = turn.armed.ranged
    if not arm and (stowed := turn.creature.ranged):
        message = f"{turn.name}'s hold takes a hand that the {stowed.name} needs."
        raise turn.book.refuse("grapple.hands", message, "holding on")
    if not arm or not arm.weapon.range:
        raise turn.refuse("attack.range", "has nothing to shoot or throw")
    fight, unit, feet = turn.fight, turn.unit, arm.weapon.range[1]
    if fight.distance(unit, target) > max(1, fight.in_squares(feet)):
        message = f"{fight.how_far(unit, target)}, and the range is {feet} ft."
        raise turn.book.refuse("attack.range", message)
    if fight.view(turn.state, unit, target) == View.BLOCKED:
        raise turn.book.refuse("cover", f"{target.name} has total cover from {turn.name}.")
    verb = "throws at" if arm.weapon.reach else "shoots"
    return Blow(fight, turn.state, unit, target, arm, True, "attack.range", verb)


def blow_at(turn: Turn, target: Unit) -> Blow:
    """With a hand weapon if it has one that reaches; otherwise with its missile."""
    fight, melee = turn.fight, turn.armed.melee
    # A grappler whose bow is out of use strikes with its fist.
    rather_strikes = melee.name != "unarmed" or not turn.armed.missile
    reaches = turn.reaches(target)
    if turn.creature.missile and not (rather_strikes and reaches):
        return shot_at(turn, target)
    if not reaches:
        raise fight.out_of_reach(turn.unit, target, turn.reach)
    return Blow(fight, turn.state, turn.unit, target, melee)


def _second_blow(turn: Turn, target: Unit) -> Blow:
    arm = turn.armed.off_hand
    assert arm
    need_reach(turn, target, 1)
    return Blow(turn.fight, turn.state, turn.unit, target, arm, rule="attack.light")


def _need_first_blow(turn: Turn) -> None:
    if not _has_second_blow(turn):
        raise turn.refuse("attack.light", "must first attack with one of two light weapons")
    (turn.need_to_act if turn.armed.nicks else turn.need_bonus)()


def _pay_for_the_second(turn: Turn, log: EventLog, blow: Blow) -> None:
    if turn.armed.nicks:
        turn.fight.effects.mark_used(log, turn.name, "nick")
    else:
        turn.spend_bonus(log)


def preview_of(blow: Blow, order: Order) -> Preview:
    fight = blow.fight
    return Preview(
        order,
        f"{blow.arm.name.capitalize()}: {blow.target.name}",
        distance=fight.measure(fight.distance(blow.by, blow.target)) if blow.ranged else None,
        chance=blow.test.chance,
        notes=Later(blow.notes),
        estimate=blow.outcomes,
    )


def _has_second_blow(turn: Turn) -> bool:
    return bool(turn.unit.count("swung") and turn.armed.off_hand) and "nick" not in turn.unit.used


def enemy_or_fallen(turn: Turn, name: str | None, rule: str) -> Unit:
    """An order may also name an enemy that has fallen and still lives."""
    named = turn.state.units.get(name or "")
    if named and not named.standing and named in fallen_enemies(turn):
        return named
    return turn.enemy(name, rule)


def fallen_enemies(turn: Turn) -> list[Unit]:
    units = turn.state.units.values()
    down = (unit for unit in units if not unit.standing and unit.side != turn.unit.side)
    return [unit for unit in down if is_present(unit)]


def _within_its_power(turn: Turn) -> tuple[str, ...]:
    return legal_targets(fallen_enemies(turn), partial(blow_at, turn))


def _finishing_scope(turn: Turn) -> Scope:
    turn.need_attack()
    if not (targets := _within_its_power(turn)):
        raise turn.book.refuse("attack.dying", "No enemy lies dying within reach or range.")
    return Scope(count_targets(targets), targets)


def _plan_finishing(turn: Turn, order: Order) -> Plan:
    if order.target not in _finishing_scope(turn).targets:
        raise turn.refuse("attack.dying", f"cannot do that to {order.target}")
    return _ATTACK.plan(turn, order)


def _pay(turn: Turn, log: EventLog, blow: Blow) -> None:
    turn.spend_attack(log, swung=1 if blow.arm.weapon.light else turn.unit.count("swung"))


@dataclass(frozen=True)
class _Way:
    """One way of attacking. Its `scope` and `plan` make an action."""

    rule: str
    aim: Callable[[Turn, Unit], Blow]
    need: Callable[[Turn], None] = Turn.need_attack
    pay: Callable[[Turn, EventLog, Blow], None] = _pay

    def scope(self, turn: Turn) -> Scope:
        self.need(turn)
        scope = enemies_for(turn, partial(self.aim, turn), self.rule, _farthest(turn))
        left = turn.unit.count("attacks") or turn.creature.sheet.attacks
        several = turn.creature.sheet.attacks > 1 and self.pay is _pay
        return scope._replace(hint=f"{left:g} left, {scope.hint}") if several else scope

    def plan(self, turn: Turn, order: Order) -> Plan:
        target = enemy_or_fallen(turn, order.target, self.rule)
        self.need(turn)
        blow = self.aim(turn, target)

        def effect(log: EventLog) -> Script:
            self.pay(turn, log, blow)
            yield from blow.land(log)

        return Plan(preview_of(blow, order), effect)


@lru_cache(maxsize=1)
def _has_an_attack(turn: Turn) -> bool:
    tally = turn.unit.tally
    return bool(tally.get("attacks") or tally.get("actions"))


def _shooting_differs(turn: Turn) -> bool:
    """Whether `shoot` could do anything that `attack` would not."""
    creature = turn.armed
    if not creature.missile:
        return bool(creature.ranged)
    near = turn.unit.near(turn.state.enemies(turn.unit), turn.reach)
    return creature.melee.name != "unarmed" and any(map(turn.reaches, near))


_ATTACK, _SHOOT = _Way("attack", blow_at), _Way("attack.range", shot_at)
_SECOND = _Way("attack.light", _second_blow, _need_first_blow, _pay_for_the_second)

ATTACK = Action.named(
    "attack", Shape.UNIT, _ATTACK.scope, _ATTACK.plan, quick=True, has_time=_has_an_attack
)
SHOOT = Action.named(
    "shoot",
    Shape.UNIT,
    _SHOOT.scope,
    _SHOOT.plan,
    _shooting_differs,
    rule="attack.range",
    label="Shoot or throw",
    aliases=("throw",),
    has_time=_has_an_attack,
)
FINISH = Action.named(
    "finish-off",
    Shape.CHOICE,
    _finishing_scope,
    _plan_finishing,
    lambda turn: bool(_within_its_power(turn)),
    rule="attack.dying",
    label="Strike the fallen",
)
OFF_HAND = Action.named(
    "off-hand",
    Shape.UNIT,
    _SECOND.scope,
    _SECOND.plan,
    _has_second_blow,
    rule="attack.light",
    quick=True,
)
