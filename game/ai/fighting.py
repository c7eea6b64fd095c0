"""Choosing whom to strike with a weapon, or to charge."""

from operator import attrgetter

from game.ai.situation import EVEN, Situation
from game.ai.worth import Option, of_damage, of_hit, toll
from game.engine.offers import Shape
from game.engine.orders import Order
from game.engine.state import Unit
from game.grid.squares import footprint

_AFTER_A_WALK = 0.7
"""What a blow is worth that it must first walk into danger for."""
_NEXT_ROUND = 0.3
"""Likewise a round later, where using an ability would keep it from closing."""
_WORTH = attrgetter("worth")


def strike(now: Situation, *, focused: bool) -> Order | None:
    """The best attack from where it stands."""
    options = _blows(now) if focused else _nearest_blow(now)
    best = max(options, key=_WORTH) if options else None
    return best.order if best and best.worth > 0 else None


def _gaps(now: Situation) -> list[tuple[int, str]]:
    """How far off each enemy in range is."""
    apart, far = now.unit.footprint.apart, max(now.weapons.reach, now.weapons.range)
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


def _weapon_damage(now: Situation, target: Unit) -> float:
    weapons = now.weapons
    near = now.ruler.apart(now.space(now.unit), now.space(target)) <= weapons.reach
    return weapons.blow if near else weapons.shot or weapons.blow


def _blows(now: Situation) -> list[Option]:
    """Targets are previewed from the most promising down, until none could beat the best."""
    hopeful = now.has_struck or _gaps(now)
    offer = next(now.offers(now.purposes.strike, Shape.UNIT), None) if hopeful else None
    if offer is None:
        return []

    def if_it_hits(target: Unit) -> Option:
        gain = of_hit(now, target, _weapon_damage(now, target)) + now.tie_breaker.random() / 1e6
        return Option(gain, now.order(offer.action, target.name))

    best: list[Option] = []
    targets = [now.state.units[name] for name in offer.targets]
    if now.weapons.close and now.weapons.blow > now.weapons.shot:
        # A brute does not throw things past the one who is fighting it.
        here = now.space(now.unit)
        targets = [one for one in targets if now.reaches(now.unit, here, now.space(one))] or targets
    hits = map(if_it_hits, targets)
    for gain, order in sorted(hits, key=_WORTH, reverse=True):
        if best and gain <= best[0].worth:
            break
        likely = Option(gain * (now.preview(order).chance or EVEN), order)
        best = [max([*best, likely], key=_WORTH)]
    return best


def best_with_weapons(now: Situation) -> float:
    """What its weapons could do this turn, from here or after a walk, to set against an ability."""
    weapons, body, best = now.weapons, now.unit.footprint, 0.0
    for option in _blows(now):
        preview, target = now.preview(option.order), now.state.units[option.order.target or ""]
        damage = (preview.chance or EVEN) * _weapon_damage(now, target)
        if expected := preview.outcomes.get(target.name):
            damage = expected.damage and max(damage, expected.damage)
        best = of_damage(now, target, damage)
    if not now.has_struck and not now.toe_to_toe:
        far = max(weapons.stride - now.unit.moved, weapons.charge) + weapons.reach
        for enemy in now.enemies:
            near = body.apart(enemy.footprint) <= far
            if near or now.purposes.one_order:
                share = _AFTER_A_WALK if near else _NEXT_ROUND
                best = max(best, share * of_damage(now, enemy, EVEN * weapons.blow))
    return best


def charge(now: Situation, *, focused: bool) -> Order | None:
    """With focus, only a charge that gains more than it risks, at a foe beyond a walk."""
    body, mine = now.unit.footprint, now.weapons
    in_range = (
        there
        for _, _, there in now.threats
        if 0 < body.apart(there.box) - mine.reach <= mine.charge
    )
    if now.has_struck or not any(now.in_view(now.space(now.unit), there) for there in in_range):
        return None
    options = []
    for offer in now.offers(now.purposes.charge, Shape.UNIT):
        for name in offer.targets:
            preview, target = now.preview(now.order(offer.action, name)), now.state.units[name]
            if now.runs_into_a_spell(preview):
                continue
            gain = (preview.chance or EVEN) * of_hit(now, target, mine.blow)
            risk = now.risk(preview) * (2 if any(map(target.has, now.purposes.guarding)) else 1)
            # Whoever else stands where the charge ends will have a blow at it too.
            end = footprint(preview.route.end if preview.route else now.unit.at, now.unit.span)
            risk += now.menace_at(end, but=target) / 2
            net = gain - toll(now, risk) if focused else 1 / (1 + (preview.cost or 0))
            options.append(Option(net + now.tie_breaker.random() / 1e6, preview.order))
    best = max(options, key=_WORTH, default=None)
    return best.order if best and best.worth > 0.001 else None
