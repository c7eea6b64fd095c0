"""Choosing whom to strike, and with what."""

from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from game.ai.situation import EVEN, Situation
from game.engine.offers import Offer, Shape
from game.engine.orders import Order
from game.engine.previews import Preview
from game.engine.state import Unit
from game.grid.squares import footprint, square_name

_MOST_AIMS = 8
_WORTH = attrgetter("worth")


class Option(NamedTuple):
    worth: float
    order: Order


def worth(now: Situation, target: Unit, damage: float, *, focused: bool) -> float:
    """Of a hit. With focus, it is the share of the enemy's menace that the hit takes away."""
    if not focused:
        return damage
    arms, health = now.arms(target), float(target.hp)
    for name, intent in now.state.intents.items():
        if intent.target == target.name and not intent.path:
            health -= EVEN * now.arms(now.state.units[name]).blow
    menace = max(arms.blow, arms.shot, 1) * (3 if _wins_by_arriving(now, target) else 1)
    helpless = target.has("asleep") or health <= 0
    return menace * min(1, damage / max(health, 1)) * (0.3 if helpless else 1)


def toll(now: Situation, damage: float) -> float:
    """What taking this damage would cost, in the same coin as a focused hit."""
    return max(now.mine.blow, now.mine.shot, 1) * min(1, damage / max(now.unit.hp, 1))


def _wins_by_arriving(now: Situation, unit: Unit) -> bool:
    return any(objective.unit == unit.name for objective in now.scenario.objectives)


def strike(now: Situation, *, focused: bool) -> Order | None:
    """The best attack or spell from where it stands."""
    options = _blows(now) if focused else _nearest_blow(now)
    if now.ground.spells(now.unit):
        options += _spells(now, focused=focused)
    best = max(options, key=_WORTH) if options else None
    return best.order if best and best.worth > 0 else None


def _gaps(now: Situation) -> list[tuple[int, str]]:
    """How far off each enemy in range is."""
    apart, far = now.unit.footprint.apart, max(now.mine.reach, now.mine.range)
    return [(gap, enemy.name) for enemy in now.enemies if (gap := apart(enemy.footprint)) <= far]


def _nearest(now: Situation, gaps: list[tuple[int, str]]) -> str:
    least = min(gaps)[0]
    return now.tie_breaker.choice([name for gap, name in gaps if gap == least])


def _nearest_blow(now: Situation) -> list[Option]:
    gain = EVEN * max(now.mine.blow, now.mine.shot)
    if not now.has_struck:
        if not (gaps := _gaps(now)):
            return []
        # Mostly the first thought will do, which saves listing every target.
        for action in now.purposes.strike[:1]:
            if first := now.try_order(action, _nearest(now, gaps)):
                return [Option(gain, first.order)]
    for offer in now.offers(now.purposes.strike, Shape.UNIT):
        apart, units = now.unit.footprint.apart, now.state.units
        name = _nearest(now, [(apart(units[name].footprint), name) for name in offer.targets])
        return [Option(gain, now.order(offer.action, name))]
    return []


def _blows(now: Situation) -> list[Option]:
    """Targets are previewed from the most promising down, until none could beat the best."""
    here, mine, hopeful = now.space(now.unit), now.mine, now.has_struck or _gaps(now)
    offer = next(now.offers(now.purposes.strike, Shape.UNIT), None) if hopeful else None
    if offer is None:
        return []

    def if_it_hits(target: Unit) -> Option:
        damage = mine.blow if now.ruler.apart(here, now.space(target)) <= mine.reach else mine.shot
        gain = (
            worth(now, target, damage or mine.blow, focused=True) + now.tie_breaker.random() / 1e6
        )
        return Option(gain, now.order(offer.action, target.name))

    best: list[Option] = []
    hits = (if_it_hits(now.state.units[name]) for name in offer.targets)
    for gain, order in sorted(hits, key=_WORTH, reverse=True):
        if best and gain <= best[0].worth:
            break
        likely = Option(gain * (now.preview(order).chance or EVEN), order)
        best = [max([*best, likely], key=_WORTH)]
    return best


def _spells(now: Situation, *, focused: bool) -> Iterator[Option]:
    body = now.unit.footprint
    for offer in now.spells():
        for enemy in sorted(now.enemies, key=lambda enemy: body.apart(enemy.footprint))[
            :_MOST_AIMS
        ]:
            if aim := _aim_at(enemy, offer):
                preview = now.preview(now.order(offer.action, aim))
                if preview.allowed and preview.damage:
                    yield Option(_spell_worth(now, preview, enemy, focused=focused), preview.order)


def _aim_at(enemy: Unit, offer: Offer) -> str | None:
    if offer.shape is Shape.UNIT:
        return enemy.name if enemy.name in offer.targets else None
    return square_name(enemy.at) if enemy.at in offer.squares else None


def _spell_worth(now: Situation, preview: Preview, aim: Unit, *, focused: bool) -> float:
    area, total = set(preview.area), 0.0
    going = [name for name, intent in now.state.intents.items() if not area.isdisjoint(intent.path)]
    struck = (
        other
        for other in now.state.standing()
        if other.name in going or not area.isdisjoint(other.footprint.squares())
    )
    for unit in struck if area else [aim]:
        gain = worth(now, unit, min(preview.damage or 0, unit.hp), focused=focused)
        total += -3 * gain if unit.side == now.unit.side else gain
    return total * (preview.chance or 1)


def charge(now: Situation, *, focused: bool) -> Order | None:
    """With focus, only a charge that gains more than it risks, at a foe beyond a walk."""
    body, mine = now.unit.footprint, now.mine
    gaps = [body.apart(enemy.footprint) - mine.reach for enemy in now.enemies]
    if not any(0 < gap <= mine.charge for gap in gaps):
        return None
    options = []
    for offer in now.offers(now.purposes.charge, Shape.UNIT):
        for name in offer.targets:
            preview, target = now.preview(now.order(offer.action, name)), now.state.units[name]
            if now.runs_into_a_spell(preview):
                continue
            gain = (preview.chance or EVEN) * worth(now, target, mine.blow, focused=focused)
            risk = now.risk(preview) * (2 if any(map(target.has, now.purposes.guarding)) else 1)
            # Whoever else stands where the charge ends will have a blow at it too.
            end = footprint(preview.route.end if preview.route else now.unit.at, now.unit.span)
            risk += now.menace_at(end, but=target) / 2
            net = gain - toll(now, risk) if focused else 1 / (1 + (preview.cost or 0))
            options.append(Option(net + now.tie_breaker.random() / 1e6, preview.order))
    best = max(options, key=_WORTH, default=None)
    return best.order if best and best.worth > 0.001 else None
