"""A move that an ability gives, on top of the unit's Speed."""

from game.effects.strides import Approach, Stride
from game.effects.striding import Trip, Ways
from game.engine.orders import Order
from game.engine.state import State
from game.engine.unit import Unit
from game.rules.srd5 import opportunity
from game.rules.srd5.ground import Manner, footing
from game.rules.srd5.turn import Fight, Turn

_VERBS = {"walk": "moves", "crawl": "crawls", "fly": "flies", "swim": "swims", "jump": "leaps"}


def ways(fight: Fight, state: State, unit: Unit, step: Stride, rule: str) -> Ways | None:
    mode, turn, speeds = fight.best_mode(unit), Turn(fight, state, unit), fight.of(unit).speeds
    manner: Manner = "crawl" if unit.has("prone") else "fly" if mode == "fly" else "walk"
    if speeds["swim"] > speeds[mode] and fight.effects.facts(state, unit).holds("in water"):
        mode, manner = "swim", "swim"
    if step.jump and manner != "crawl":
        manner = "jump"
    full = speeds[mode]
    if not (allowance := full and fight.squares(step.distance * fight.speed(unit, mode) / full)):
        return None
    enters = isinstance(step, Approach) and step.into
    way = footing(fight, state, unit.with_condition("formless") if enters else unit, manner)

    def trip(order: Order) -> Trip:
        safe = opportunity.exemption(turn, flies=manner == "fly", disengages=not step.provoke)
        route = way.walker.route(order, opportunity.hazards(turn, safe, unit.elevation), allowance)
        course, wording = opportunity.positions(way.walker, route), (_VERBS[manner], rule)
        provokes = opportunity.provoked(turn, unit, course, opportunity.watchers(turn, safe))
        return Trip(
            route.end,
            provokes,
            lambda log: opportunity.travel(turn, log, way, route, wording, provokes),
        )

    ends = way.ends(allowance).items()
    return Ways({at: cost for at, cost in ends if manner != "jump" or way.can_land(at)}, trip)
