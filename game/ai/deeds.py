"""Choosing what to do with weapons and abilities. Only the likeliest deeds are previewed."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from game.ai import aims, approaching, handiwork, hopes, worth
from game.ai.aims import Mark
from game.ai.hopes import Hope
from game.ai.sidling import sidle
from game.ai.situation import Situation
from game.ai.trials import EVEN
from game.ai.worth import Option
from game.engine.arms import Power
from game.engine.offers import Shape
from game.engine.orders import Order

_NEAR_ENOUGH = 0.85
"""A deed that is sure to be worth this share of the next hope is taken without more ado."""
_MOST_TRIES = 6
_A_LEVEL = 0.3
"""How much more a spell has to do for each level that its slot is raised."""
_ALIKE = 2
"""How many aims are tried that are all meant to catch the same units."""


def act(now: Situation) -> Order | None:
    """The best use of its weapons and abilities, or the walk that leads to it."""
    main, extras, usual = all_hopes(now)
    if not (main or extras):
        return None
    best = (best_of(now, extras) if extras else None) or best_of(now, main, usual)
    if best and now.wary and best.order.action in now.purposes.strike:
        return sidle(now) or best.order
    return best.order if best else None


def all_hopes(now: Situation) -> tuple[list[Hope], list[Hope], float]:
    """Those that take the place of an attack, those that do not, and the worth of its attacks."""
    main = list(hopes.with_weapons(now))
    extras: list[Hope] = []
    usual = max([hope.worth for hope in main]) if main else 0
    if not (now.has_struck or now.mine.simple):
        main += *handiwork.wrestling(now), *handiwork.tending(now)
    if not now.mine.powers:
        return main, extras, usual
    for power in _for_its_turn(now):
        if _is_main(now, power):
            # One that is part of a routine leaves the other attacks to be made.
            rest = usual * (1 - power.share)
            main += [_plus(hope, rest) for hope in _with_power(now, power)]
        elif _is_extra(now, power) and (found := _with_power(now, power)):
            # A walk for its sake would leave none for the attack.
            may_walk = power.heals or not (main or (power.hinders and not power.damage))
            extras += (hope for hope in found if may_walk or not hope.first)
    if extras:
        # Some rules allow only one scarce use in a turn, or one order of any kind.
        single = now.purposes.one_order
        rival = max([hope.worth for hope in main if single or _is_scarce(hope)], default=0)
        extras = [hope for hope in extras if hope.worth > rival or not (single or _is_scarce(hope))]
    if now.purposes.one_order and any(hope.power for hope in main):
        least = hopes.of_closing(now)
        main = [hope for hope in main if not hope.power or hope.worth > least]
    return main, extras, usual


def _with_power(now: Situation, power: Power) -> list[Hope]:
    """One that holds out no hope is not thought of again until the unit has moved."""
    if not (found := list(hopes.with_power(now, power))):
        now.turn.passed.add(power.action)
    return found


def use_any(now: Situation) -> Order | None:
    """With nothing else to do, an ability that was passed over is better than none."""
    if not now.mine.powers:
        return None
    powers = [power for power in _for_its_turn(now) if not now.has_struck or power.cost == "move"]
    hoped = [hope for power in powers for hope in _with_power(now, power) if not hope.first]
    best = best_of(now, hoped) if hoped else None
    return best.order if best else None


def best_of(now: Situation, hoped: Iterable[Hope], usual: float = 0) -> Option | None:
    """They are looked into from the most promising down, until none could do much better."""
    best, draw = None, now.tie_breaker.random
    for hope in sorted(hoped, key=lambda hope: -hope.worth - draw() / 1e6):
        if hope.worth <= 0 or (best and best.worth >= _NEAR_ENOUGH * hope.worth):
            break
        option = look_into(now, hope, best.worth if best else 0)
        if option and hope.power and not hope.first:
            option = Option(option.worth + usual * (1 - hope.power.share), option.order)
        if option and option.worth > (best.worth if best else 0):
            best = option
    return best


def look_into(now: Situation, hope: Hope, least: float = 0) -> Option | None:
    """The order that it comes to, with its worth by the preview.

    A walk is not previewed unless it might be worth more than `least`.
    """
    power = hope.power
    if hope.first == "charge":
        return approaching.charge(now, hope)
    if hope.first:
        return approaching.way_to(now, hope, least)
    if power is None:
        return handiwork.look_into(now, hope) if hope.action else _with_weapons(now, hope)
    action = now.decision.by_name.get(power.action)
    if action is None:
        return None
    if action.shape is Shape.UNIT:
        options = _on_units(now, power, hope)
    elif action.shape is Shape.NONE:
        options = iter([_weighed(now, power, now.order(power.action))])
    else:
        options = _on_areas(now, power, hope) if power.spread else iter(())
    best = max(options, key=lambda option: option.worth, default=None)
    if best and best.worth > 0:
        return _with_the_best_slot(now, hope, power, best) if power.grows else best
    now.turn.passed.add(power.action)
    return None


def _with_the_best_slot(now: Situation, hope: Hope, power: Power, lowest: Option) -> Option:
    """A higher slot has to earn its keep, since it could have been a greater spell."""
    slots = now.decision.by_name[power.action].slots(now.decision.turn)
    best, order = lowest, lowest.order
    for levels, slot in enumerate(sorted(slots)[1:], 1):
        names = order.targets
        if slots[slot] > slots[min(slots)] and not (power.spread or power.splits):
            others = (mark.target.name for mark in hope.marks if mark.target.name not in names)
            names = (*names, *others)[: slots[slot]]
        raised = _weighed(now, power, replace(order, slot=slot, also=names[1:]))
        if (gain := raised.worth / (1 + _A_LEVEL * levels)) <= best.worth:
            break
        best = Option(gain, raised.order)
    return best


def _plus(hope: Hope, more: float) -> Hope:
    return replace(hope, worth=hope.worth + more) if more else hope


def _is_scarce(hope: Hope) -> bool:
    return hope.power is not None and hope.power.scarce


def _for_its_turn(now: Situation) -> list[Power]:
    """Those that are worth a look just now."""
    turn, again = now.turn, now.purposes.act_again
    return [
        power
        for power in now.mine.powers
        if power.action not in turn.passed and power.action not in again
        if not (turn.has_struck and power.cost == "action" and power.share == 1)
        if power.cost != "reaction" and power.cost not in turn.spent
        if not (power.concentration and now.concentrates) and not power.travel
    ]


def _is_main(now: Situation, power: Power) -> bool:
    """Whether using it takes the place of an attack."""
    return power.cost == "action" or (now.purposes.one_order and not now.toe_to_toe)


def _is_extra(now: Situation, power: Power) -> bool:
    """Whether using it costs nothing that it still has a use for."""
    if power.cost == "bonus" and power.who != "enemy" and not (power.heals or now.has_struck):
        # The bonus action is kept for a blow, if it has one that it could yet close to strike.
        return not any(_is_a_bonus_blow(now, other) for other in now.mine.powers)
    # Once it has walked, a second move would be paid for with the attack.
    return power.cost != "move" or now.has_struck or (now.toe_to_toe and not now.unit.steps)


def _is_a_bonus_blow(now: Situation, power: Power) -> bool:
    close = power.cost == "bonus" and power.range <= now.mine.reach
    return bool(power.damage) and (close or power.follows_a_hit)


def _with_weapons(now: Situation, hope: Hope) -> Option | None:
    target = hope.marks[0].target
    actions: Iterable[str]
    if now.has_struck:
        # Mostly it has no attack left, which one look at the offers tells for all targets.
        offers = now.offers(now.purposes.strike, Shape.UNIT)
        actions = (offer.action for offer in offers if target.name in offer.targets)
    elif now.sees(target):
        actions = filter(now.knows_how_to, now.purposes.strike)
    else:
        return None
    for action in actions:
        if preview := now.try_order(action, target.name):
            gain = hope.worth * (preview.chance or EVEN) / hope.chance
            if preview.provokes:
                gain = max(gain - worth.toll(now, now.risk(preview)), gain / 10)
            return Option(gain, preview.order)
    return None


def _weighed(now: Situation, power: Power, order: Order) -> Option:
    return Option(worth.of_use(now, now.preview(order), power), order)


def _on_units(now: Situation, power: Power, hope: Hope) -> Iterator[Option]:
    here = now.me.space
    marks = [mark for mark in hope.marks if now.in_view(here, mark.target.space, power.range)]
    if not marks:
        return
    first = marks[0].target
    most = hopes.most_targets(now, power, first)
    if len(marks) < most and first.side == now.unit.side and not (power.heals or power.splits):
        marks += _for_good_measure(now, power, marks)
    if most > 1 and marks[1:] and not (power.splits and first.hp * 2 > power.damage):
        names = tuple(mark.target.name for mark in marks[:most])
        several = _weighed(now, power, replace(now.order(power.action, names[0]), also=names[1:]))
        yield several
        if several.worth > 0 and not power.splits:
            return
    best = 0.0
    for mark in marks[:_MOST_TRIES]:
        if best >= _NEAR_ENOUGH * mark.worth:
            return
        option = _weighed(now, power, now.order(power.action, mark.target.name))
        yield option
        best = max(best, option.worth)
        if not best and not now.preview(option.order).allowed and not now.can(power.action):
            return


def _for_good_measure(now: Situation, power: Power, marks: list[Mark]) -> list[Mark]:
    """A boon for several costs no more if it also falls on friends who have no need of it yet."""
    named = {mark.target.name for mark in marks}
    return [
        Mark(friend, 0)
        for _, friend in now.side
        if friend.standing and friend.name not in named
        if now.try_order(power.action, friend.name)
    ]


def _on_areas(now: Situation, power: Power, hope: Hope) -> Iterator[Option]:
    """Aims are tried until one catches just those that it was meant to.

    One that hurts a friend is a last resort.
    """
    offer = next(now.offers([power.action]), None)
    if offer is None:
        return iter(())
    allowed = offer.squares.__contains__ if power.range else now.board.box.holds
    # Where an order is carried out later, one that names an enemy follows it, even among friends.
    follows = now.purposes.one_order and power.range and power.who == "enemy"
    followed = {enemy.at: enemy.name for _, enemy in now.nearest if follows}
    tried: Counter[tuple[str, ...]] = Counter()
    clean, costly = list[Option](), list[Option]()
    for aim in aims.best_aims(power, now.unit.footprint, hope.marks, allowed):
        if tried[aim.caught] > _ALIKE:
            continue
        tried[aim.caught] += 1
        preview = now.preview(now.order(offer.action, followed.get(aim.at, aim.at)))
        if (gain := worth.of_use(now, preview, power)) > 0:
            hurts = worth.hurts_a_friend(now, preview)
            (costly if hurts else clean).append(Option(gain, preview.order))
        as_meant = gain > 0 and preview.outcomes.keys() == set(aim.caught)
        if as_meant or tried.total() >= _MOST_TRIES:
            break
    return iter(clean or costly)
