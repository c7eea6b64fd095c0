"""Using abilities, whatever they are: each is judged by the outcomes in its preview."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice

from msgspec.structs import replace

from game.ai import aims, fighting
from game.ai.aims import Mark
from game.ai.situation import Situation
from game.ai.worth import Option, hurts_a_friend, in_the_fight, needs_healing, of_use, toll
from game.engine.arms import Power
from game.engine.checking import check
from game.engine.offers import Offer, Shape
from game.engine.orders import Order
from game.engine.previews import Preview
from game.grid.squares import Square, footprint, square_name

_TRIES, _MOST_TRIES = 2, 8
"""How many aims are previewed: the few if one of them is sound, and otherwise the many."""
_PLACES = 10
"""How many squares are weighed as a place to use an area from."""
_WORTH_A_WALK = 1.25


def use_best(now: Situation) -> Order | None:
    """Use an ability, or walk to where it can, unless a weapon would do more."""
    powers = now.mine.powers and _for_its_turn(now)
    if not powers:
        return None
    here = {power: _best(_uses(now, power)) for power in powers}
    best = _best(option for power, option in here.items() if option and _is_main(now, power))
    usual = fighting.best_with_weapons(now) if best else None
    if usual:
        # One that is part of a routine leaves the other attacks to be made.
        best = _best(
            option._replace(worth=option.worth + usual * (1 - power.share))
            for power, option in here.items()
            if option and _is_main(now, power)
        )
    bar = max(best.worth if best else 0, usual or 0)
    extras = [(option, power) for power, option in here.items() if option and _is_extra(now, power)]
    for option, power in sorted(extras, key=lambda pair: -pair[0].worth):
        # Some rules allow only one such use in a turn.
        either = power.scarce or now.purposes.one_order
        if not (either and best and best.worth > option.worth):
            return option.order
    if not now.unit.steps and now.mine.stride:
        for walk in sorted(_walks(now, here, bar), key=lambda option: -option.worth):
            usual = fighting.best_with_weapons(now) if usual is None else usual
            if walk.worth > usual:
                return walk.order
    return best.order if best and best.worth > (usual or 0) else None


def use_any(now: Situation) -> Order | None:
    """With nothing else to do, an ability that was passed over is better than none."""
    if not now.mine.powers:
        return None
    best = _best(option for power in _for_its_turn(now) for option in _uses(now, power))
    return best.order if best else None


def react(now: Situation) -> Order:
    """Take the best reaction that helps. One whose effect no preview tells is taken on trust."""
    decision, options, untold = now.decision, list[Option](), []
    powers = {power.action: power for power in now.mine.powers}
    for action in (action for action in decision.actions if action.ability):
        power = powers.get(action.name)
        if power and action.shape is not Shape.NONE:
            options += _uses(now, power)
        preview = now.preview(now.order(action.name))
        options.append(Option(of_use(now, preview, power), preview.order))
        if preview.allowed and not preview.outcomes and not preview.area:
            untold.append(preview.order)
    if best := _best(options):
        return best.order
    return untold[0] if untold else now.order(decision.decline or decision.default)


def _for_its_turn(now: Situation) -> list[Power]:
    """Those that are worth a look just now."""
    spent = ("reaction", "action") if now.has_struck else ("reaction",)
    return [
        power
        for power in now.mine.powers
        if power.cost not in spent or power.share < 1
        if power.action not in now.purposes.act_again
        if not _too_soon_to_heal(now, power)
    ]


def _too_soon_to_heal(now: Situation, power: Power) -> bool:
    if not (power.heals and power.scarce) or power.damage:
        return False
    return not any(map(needs_healing, now.side if power.range or power.spread else [now.unit]))


def _is_main(now: Situation, power: Power) -> bool:
    """Whether using it takes the place of an attack."""
    return power.cost == "action" or (now.purposes.one_order and not now.toe_to_toe)


def _is_extra(now: Situation, power: Power) -> bool:
    """Whether using it costs nothing that it still has a use for."""
    if _is_main(now, power):
        return False
    if power.cost == "bonus" and power.who != "enemy" and not (power.heals or now.has_struck):
        # The bonus action is kept for a blow, if it has one that it could yet close to strike.
        return not any(_is_a_bonus_blow(now, other) for other in now.mine.powers)
    return power.cost != "move" or now.has_struck or now.toe_to_toe


def _is_a_bonus_blow(now: Situation, power: Power) -> bool:
    close = power.cost == "bonus" and power.range <= now.mine.reach
    return bool(power.damage) and (close or power.follows_a_hit)


def _best(options: Iterable[Option]) -> Option | None:
    best = max(options, key=lambda option: option.worth, default=None)
    return best if best and best.worth > 0 else None


def _uses(now: Situation, power: Power) -> Iterator[Option]:
    """The likeliest ways to use it from where it stands."""
    aimed = power.range or power.spread
    among = aims.marks(now, power, power.range + power.size + 1) if aimed else []
    if aimed and not any(mark.worth > 0 for mark in among):
        return
    if not (aimed or power.heals or in_the_fight(now, now.unit)):
        return
    for offer in now.offers([power.action]):
        if offer.shape is Shape.UNIT:
            yield from _on_units(now, power, offer, among)
        elif offer.shape is Shape.NONE:
            yield _weighed(now, power, now.order(offer.action))
        elif power.spread:
            yield from _on_areas(now, power, offer, among)


def _weighed(now: Situation, power: Power, order: Order) -> Option:
    return Option(of_use(now, now.preview(order), power), order)


def _on_units(now: Situation, power: Power, offer: Offer, among: list[Mark]) -> Iterator[Option]:
    names = [mark.unit.name for mark in among if mark.worth > 0 and mark.unit.name in offer.targets]
    good: list[Option] = []
    for name in names[: offer.most_targets + _MOST_TRIES]:
        if (option := _weighed(now, power, now.order(offer.action, name))).worth > 0:
            good.append(option)
        if len(good) >= offer.most_targets - 1 + _TRIES:
            break
    yield from good
    good.sort(key=lambda option: -option.worth)
    chosen = [name for option in good[: offer.most_targets] for name in option.order.targets]
    if len(chosen) > 1:
        yield _weighed(now, power, replace(good[0].order, also=tuple(chosen[1:])))


def _on_areas(now: Situation, power: Power, offer: Offer, among: list[Mark]) -> Iterator[Option]:
    """Aims are tried until one catches just those that it was meant to.

    One that hurts a friend is a last resort.
    """
    allowed = offer.squares.__contains__ if power.range else now.board.box.holds
    # Where an order is carried out later, one that names an enemy can follow it.
    followed = {
        enemy.at: enemy.name for enemy in now.enemies if now.purposes.one_order and power.range
    }
    tried: Counter[tuple[str, ...]] = Counter()
    clean, costly = list[Option](), list[Option]()
    for aim in aims.best_aims(power, now.unit.footprint, among, allowed):
        if tried[aim.caught] > _TRIES:
            continue
        tried[aim.caught] += 1
        preview = now.preview(now.order(offer.action, followed.get(aim.at, aim.at)))
        if (worth := of_use(now, preview, power)) > 0:
            (costly if hurts_a_friend(now, preview) else clean).append(Option(worth, preview.order))
        as_meant = worth > 0 and preview.outcomes.keys() == set(aim.caught)
        if as_meant or tried.total() >= _MOST_TRIES:
            break
    return iter(clean or costly)


def _walks(now: Situation, here: dict[Power, Option | None], bar: float) -> Iterator[Option]:
    """Each is a move after which an ability would do clearly more than anything does from here."""
    for power, option in here.items():
        from_itself = power.spread and not power.range
        if power.cost == "move" or not (
            from_itself or (power.range and not (option and power.damage))
        ):
            continue
        # A ranged attack needs no help: whoever has one looks for a shot anyway.
        if power.damage and power.range > now.mine.reach and power.range >= now.mine.range > 0:
            continue
        least = _WORTH_A_WALK * (bar if power.cost == "action" else 0)
        among = aims.marks(now, power, now.mine.stride + power.range + power.size)
        hoped = [mark for mark in among if mark.worth > 0]
        if not hoped or (power.damage and sum(mark.worth for mark in hoped) <= least):
            continue
        if not from_itself and all(_gets_at(now, power, mark, now.unit.at) for mark in hoped):
            continue
        for walk in islice(now.offers(now.purposes.walk, Shape.ROUTE), 1):
            places = sorted(now.places(walk, within_band=True), key=walk.squares.__getitem__)
            find = _area_from if from_itself else _target_from
            for at, order in islice(find(now, power, places, among), _TRIES):
                gain = of_use(now, _preview_from(now, at, order), power)
                if gain > least and (move := now.try_order(walk.action, at)):
                    gain -= toll(now, now.risk(move))
                    if gain > least:
                        yield Option(gain, move.order)
                        break


def _target_from(
    now: Situation, power: Power, places: list[Square], among: list[Mark]
) -> Iterator[tuple[Square, Order]]:
    """For each unit worth it that is now out of range or sight, the nearest place to reach it."""
    for mark in (mark for mark in among if mark.worth > 0):
        gets_at: Callable[[Square], bool] = partial(_gets_at, now, power, mark)
        if not gets_at(now.unit.at) and (at := next(filter(gets_at, places), None)):
            yield at, now.order(power.action, mark.unit.name)


def _gets_at(now: Situation, power: Power, mark: Mark, at: Square) -> bool:
    if footprint(at, now.unit.span).apart(mark.unit.footprint) > power.range:
        return False
    return now.in_view(now.space_at(at), now.space(mark.unit), power.range)


def _area_from(
    now: Situation, power: Power, places: list[Square], among: list[Mark]
) -> Iterator[tuple[Square, Order]]:
    """The best places for an area that spreads from its user, each with its aim."""
    span, found = now.unit.span, []
    wanted = [mark.unit.footprint for mark in among if mark.worth > 0]

    def in_range(at: Square) -> int:
        body = footprint(at, span)
        return sum(1 for other in wanted if body.apart(other) <= power.size)

    counts = {at: in_range(at) for at in places}
    most = max(counts.values(), default=0)
    near = [at for at in places if counts[at] >= max(1, most - 1)]
    for at in near[:: 1 + len(near) // _PLACES]:
        best = aims.best_aims(power, footprint(at, span), among, now.board.box.holds, hasty=True)
        if aim := next(best, None):
            target = None if power.spread == "emanation" else square_name(aim.at)
            found.append((aim.worth, at, now.order(power.action, target)))
    found.sort(key=lambda entry: -entry[0])
    return ((at, order) for _, at, order in found)


def _preview_from(now: Situation, at: Square, order: Order) -> Preview:
    """As if its turn began on that square."""
    moved = replace(now.unit, at=at)
    state = replace(now.state, units={**now.state.units, moved.name: moved})
    return check(now.scenario, state, now.scenario.rules.rehearse(state, moved.name), order).preview
