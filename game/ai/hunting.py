"""Looking for enemies that the side cannot place, and hiding from those that it can."""

from itertools import islice
from statistics import median_high

from msgspec.structs import replace

from game.ai import front, moving, trails
from game.ai.advancing import staying_put
from game.ai.fields import Field
from game.ai.memory import Quest
from game.ai.situation import PATIENCE, Situation
from game.effects.arena import effects_of
from game.effects.hiding import watcher_of
from game.engine.habits import LED
from game.engine.offers import Shape
from game.engine.orders import Order
from game.engine.unit import HIDDEN
from game.grid.squares import Box

_NEAR = 3
"""Squares from the end of a trail, within which it stops to search."""
_CORNERS = 40
"""How many squares it looks over for one to hide on."""


def hide(now: Situation) -> Order | None:
    """Once it has attacked, hiding is on offer only if it costs nothing more."""
    if not now.has_struck or _is_in_the_open(now):
        return None
    return next((now.order(offer.action) for offer in now.offers(now.purposes.hide)), None)


def _is_in_the_open(now: Situation) -> bool:
    """With nothing on the map or on anybody that could keep an enemy from seeing it."""
    state, scenario = now.state, now.scenario
    if now.ground.has_cover or now.ground.has_doors or not scenario.lighting.is_bright:
        return False
    changed = state.zones or state.ground or state.census.affected or state.ambient is not None
    return not changed and bool(now.enemies)


def slip_from_sight(now: Situation) -> Order | None:
    """One that has attacked, and can hide as a bonus action, goes where it could and does so."""
    if not (now.scenario.fog and now.has_struck and now.enemies) or now.turn.has_skulked:
        return None
    effects, unit = effects_of(now.scenario), now.unit
    if unit.has(HIDDEN) or effects.traits(unit).as_bonus.keys().isdisjoint(now.purposes.hide):
        return None
    if now.beset_by or now.dragging or "bonus" in now.turn.spent:
        return None
    if order := hide(now):
        now.turn.has_skulked = now.turn.settled = True
        return order
    for offer in islice(now.offers(now.purposes.walk, Shape.ROUTE), 1):
        places = now.places(offer, within_band=True).squares
        for at in sorted(places, key=offer.squares.__getitem__)[:_CORNERS]:
            if watcher_of(effects, now.state, replace(unit, at=at)):
                continue
            preview = now.try_order(offer.action, at)
            if preview and not preview.provokes and not now.turn.settled:
                now.turn.settled = True
                return preview.order
    now.turn.has_skulked = True
    return None


def hunt(now: Situation) -> Order | None:
    if now.enemies or (quest := trails.quest_of(now)) is None:
        return None
    for offer in now.offers(now.purposes.split_up):
        return now.order(offer.action)  # Led as one, the party has found nowhere new to go.
    if now.wary and staying_put(now):
        return None
    goal, mark = Box(*quest.at), trails.warm_trail(now)
    if mark and now.unit.footprint.apart(goal) <= _NEAR and _looks_at(now, goal):
        # Nobody shows there. One search more, and the trail is cold.
        if order := _search(now):
            now.progress.hunt.cold.add(mark)
            return order
        if not now.unit.footprint.apart(goal):
            now.progress.hunt.cold.add(mark)
    elif _is_worth_a_search(now, quest) and (order := _search(now)):
        return order
    if (way := moving.slope_to(now, goal, beside=False)) is None:
        return moving.head_for(now, goal, beside=False)
    if quest.why != "trail" and (order := _try_a_lever(now, quest)):
        return order
    slope, rough = way
    if quest.why == "ground" and now.wary and _is_far_ahead(now, slope):
        return None
    # Near what may be an enemy it walks, so that it stops at first sight with its action in hand.
    is_near = quest.why != "anywhere" and slope[now.unit.at] <= front.pace(now.mine)
    return moving.go_down(now, slope, goal, rough=rough, walking=is_near and now.wary)


def _looks_at(now: Situation, place: Box) -> bool:
    return now.in_view(now.me.space, now.ruler.on_ground(place))


def _is_worth_a_search(now: Situation, quest: Quest) -> bool:
    if quest.why == "wall":
        return now.unit.footprint.apart(Box(*quest.at)) <= 1
    # With no new ground left, it searches every other round, and covers ground between.
    return quest.why == "anywhere" and now.lull >= PATIENCE and now.state.round % 2 == 1


def _search(now: Situation) -> Order | None:
    if now.has_struck:
        return None
    for offer in now.offers(now.purposes.search, Shape.NONE):
        now.turn.has_struck = True
        now.progress.hunt.searches.update(now.unit.footprint.grown(1).squares())
        return now.order(offer.action)
    return None


def _try_a_lever(now: Situation, quest: Quest) -> Order | None:
    """Once there is no new ground that it can get to."""
    return None if quest.why == "ground" else moving.work_a_lever(now)


def _is_far_ahead(now: Situation, slope: Field) -> bool:
    """Of most of its side. It waits only in every other round, lest they be stuck."""
    band = (one for one in now.friends if not any(map(one.has, LED)) and front.pace(now.arms(one)))
    to_go = [far for friend in band if (far := slope.get(friend.at)) is not None]
    if not to_go or now.state.round % 2:
        return False
    lead: float = median_high(to_go) - slope[now.unit.at]
    return lead > max(now.mine.stride, _NEAR) + _NEAR
