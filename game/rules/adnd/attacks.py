"""Orders that strike from where the unit stands: attack, shoot, hurl, set and hold."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.event_log import EventLog
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview
from game.engine.state import Item, State
from game.engine.unit import Unit
from game.errors import Refused
from game.lazy import Later
from game.mechanics.strike import count_targets
from game.rules.adnd import gear, stamina
from game.rules.adnd.combat import RANGE_STEPS, Blow, in_hand
from game.rules.adnd.declaring import declare
from game.rules.adnd.fight import Fight
from game.rules.adnd.moves import usual_gait
from game.rules.adnd.tables import Weapon
from game.rules.adnd.tasks import Effect, Task
from game.rules.adnd.turn import Turn


def held(fight: Fight, state: State, unit: Unit, leaver: str) -> bool:
    """Whether someone besides `leaver` keeps it in melee."""
    return any(foe.name != leaver for foe in fight.melee(state, unit))


def blows_at(turn: Turn, first_choice: str | None) -> Callable[[EventLog], list[Effect]]:
    """Strike the chosen enemy, or another with whom the unit began the round in range."""
    begun = [foe.name for foe in turn.fight.within_range(turn.state, turn.unit)]

    def blows(log: EventLog) -> list[Effect]:
        unit = log[turn.name]
        near = [foe for foe in turn.fight.within_range(log.state, unit) if foe.name in begun]
        if not near:
            log.note(
                unit.name, f"{unit.name} has nobody left to strike.", turn.book.id("round.dead")
            )
            return []
        target = min(near, key=lambda foe: (foe.name != first_choice, foe.hp))
        return [Blow(turn.fight, log.state, unit, target).land]

    return blows


def shot(fight: Fight, state: State, unit: Unit, target: Unit, weapon: Weapon, rule: str) -> Blow:
    most = fight.ranged(weapon.step * RANGE_STEPS)
    view = fight.line_of_fire(state, unit, target, "weapon", most, rule)
    if target.has("underwater"):
        raise fight.book.refuse("underwater", f"{target.name} is under water.")
    verb = "shoots" if weapon.length is None else "throws at"
    return Blow(fight, state, unit, target, rule, verb, weapon, view)


def blow_or_shot(turn: Turn, target: Unit) -> Blow:
    """With its weapon, for an ability that may be used at a distance."""
    if turn.fight.in_range(turn.state, turn.unit, target):
        return Blow(turn.fight, turn.state, turn.unit, target)
    if bow := gear.bow(turn.fight, turn.unit):
        return shot(turn.fight, turn.state, turn.unit, target, bow, "shoot")
    raise turn.refuse("shoot", "has no missile weapon in hand")


def with_odds(preview: Preview, blow: Blow) -> Preview:
    notes = Later(lambda: (*blow.notes(), *preview.notes))
    return replace(preview, chance=blow.chance, notes=notes, estimate=blow.outcomes)


def _attack_scope(turn: Turn) -> Scope:
    names = tuple(foe.name for foe in turn.fight.within_range(turn.state, turn.unit))
    if not names:
        raise turn.refuse(
            "attack", "has no enemy within striking range: close or charge", "no enemy in range"
        )
    return Scope(count_targets(names), names)


def _attack(turn: Turn, order: Order) -> Plan:
    fight, target = turn.fight, turn.enemy(order.target, "attack")
    if not fight.in_range(turn.state, turn.unit, target):
        if turn.unit.footprint.apart(target.footprint) <= 1 and fight.apart(turn.unit, target) > 1:
            raise fight.out_of_reach(turn.unit, target, fight.reach)
        ways = "shoot, close or charge" if turn.sheet.bow else "close or charge"
        raise turn.book.refuse("attack", f"{target.name} is not within striking range: {ways}.")
    blow = Blow(fight, turn.state, turn.unit, target)
    task = in_melee_with(turn, target.name, blows_at(turn, target.name))
    return declare(turn, task, with_odds(Preview(order, f"Attack {target.name}"), blow))


def in_melee_with(turn: Turn, foe: str, blows: Callable[[EventLog], list[Effect]]) -> Task:
    """It strikes, and follows if the foe falls back."""
    gait = replace(usual_gait(turn, "fall-back", "follows"), excused=frozenset([foe]))

    def follows(log: EventLog) -> bool:
        retreating = foe in turn.tasks and turn.tasks[foe].kind == "fall-back"
        free = not held(turn.fight, log.state, log[turn.name], foe)
        grounded = any(map(turn.unit.has, ("prone", "climbing")))
        return (
            retreating and free and not (grounded or turn.fight.effects.cannot(turn.unit, "move"))
        )

    return Task("attack", gait, quarry=foe, begin=follows, blows=blows)


Missile = tuple[str, Weapon]


def to_throw(turn: Turn) -> Missile | None:
    name = gear.throwable(turn.sheet)
    if name is None or turn.unit.count("thrown") or turn.unit.has(gear.SHEATHED):
        return None
    return name, turn.sheet.arm(name)


def need_throwable(turn: Turn) -> Missile:
    if missile := to_throw(turn):
        return missile
    raise turn.refuse("throw", "has nothing in hand to throw")


def part_with(fight: Fight, log: EventLog, name: str, weapon: str, target: Unit) -> None:
    """A thrown weapon comes to lie at its target's feet."""
    gear.put_down(fight, log, name, Item(weapon), target.at, "lets fly")


def _missile(turn: Turn) -> Missile:
    """Its bow or, if it has none, what it can throw."""
    if bow := gear.bow(turn.fight, turn.unit):
        return turn.sheet.weapon, bow
    if thrown := to_throw(turn):
        return thrown
    raise turn.refuse("shoot", "has no missile weapon in hand")


def _need_free_hands(turn: Turn) -> None:
    if turn.melee:
        raise turn.refuse("shoot", "is in melee, and cannot shoot", "in melee")
    turn.need_dry("swim.hands")
    turn.need_footing()


def _shoot_scope(choose: Callable[[Turn], Missile], turn: Turn) -> Scope:
    _, weapon = choose(turn)
    _need_free_hands(turn)
    aim = partial(shot, turn.fight, turn.state, turn.unit, weapon=weapon, rule="shoot")
    return turn.enemies_for(aim, "shoot", "no enemy in range and sight", "no clear shot")


def _shoot(choose: Callable[[Turn], Missile], turn: Turn, order: Order) -> Plan:
    fight, name, (what, weapon) = turn.fight, turn.name, choose(turn)
    _need_free_hands(turn)
    target = turn.enemy(order.target, "shoot")
    blow, thrown = shot(fight, turn.state, turn.unit, target, weapon, "shoot"), bool(weapon.length)

    def loose(log: EventLog) -> list[Effect]:
        try:
            _need_free_hands(Turn(fight, log.state, log[name]))
            mark = fight.enemy(log.state, log[name], target.name, "round.dead")
            flight = shot(fight, log.state, log[name], mark, weapon, "shoot")
        except Refused as refusal:
            log.note(name, f"{name}'s shot is lost. {refusal.message}", refusal.rule)
            return []
        if thrown:
            part_with(fight, log, name, what, mark)
        return [flight.land]

    preview = Preview(
        order,
        f"Throw the {what} at {target.name}" if thrown else f"Shoot {target.name}",
        distance=fight.measure(fight.distance(turn.unit, target)),
    )
    return declare(turn, Task("shoot", blows=loose), with_odds(preview, blow))


def _can_set(turn: Turn) -> bool:
    return in_hand(turn.fight, turn.unit)[1].sets


def _set_scope(turn: Turn) -> Scope:
    if not _can_set(turn):
        raise turn.book.refuse("set", "Only a spear, pike or polearm can be set.")
    turn.need_free()
    turn.need_upright()
    turn.need_landed()
    return Scope("against a charge")


def _set(turn: Turn, order: Order) -> Plan:
    _set_scope(turn)
    (name, weapon), rule = in_hand(turn.fight, turn.unit), turn.book.id("set")
    needs_longer = turn.fight.options.set_needs_longer
    shorter = f" with a weapon under {weapon.length:g} ft" if needs_longer else ""
    note = Note(f"Strikes a charger{shorter} first, for double damage.", rule, "good")

    def plant(log: EventLog) -> None:
        log.gain(turn.name, "set", f"{turn.name} sets the {name}.", rule)

    return declare(
        turn,
        Task("set", begin=plant, guards=True),
        Preview(order, f"Set the {name}", notes=(note,)),
    )


def _hold(turn: Turn, order: Order) -> Plan:
    def breathe(log: EventLog) -> None:
        if not turn.melee:
            stamina.rest(turn.fight, log, turn.name, 1)

    note = Note("Stands its ground, and strikes only a charger.", turn.book.id("hold"))
    return declare(
        turn, Task("hold", begin=breathe, guards=True), Preview(order, "Hold", notes=(note,))
    )


def _missile_action(
    name: str, choose: Callable[[Turn], Missile], applies: Callable[[Turn], bool]
) -> Action[Turn]:
    scope, plan = partial(_shoot_scope, choose), partial(_shoot, choose)
    return Action.named(name, Shape.UNIT, scope, plan, applies, rule="shoot")


ATTACK = Action.named("attack", Shape.UNIT, _attack_scope, _attack, quick=True)
SHOOT = replace(
    _missile_action("shoot", _missile, lambda turn: bool(gear.bow(turn.fight, turn.unit))),
    quick=True,
)
HURL = _missile_action("hurl", need_throwable, lambda turn: turn.is_free() and bool(to_throw(turn)))
SET = Action.named("set", Shape.NONE, _set_scope, _set, _can_set)
HOLD = Action.named("hold", Shape.NONE, lambda turn: Scope(""), _hold, aliases=("end",))
