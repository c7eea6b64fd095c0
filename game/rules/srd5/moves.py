"""Moving at each speed, and the two actions that go with a move: Dash and Disengage."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial

from game.engine.event_log import EventLog
from game.engine.offers import Action, Plan, Scope, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview
from game.grid.squares import Square, square
from game.grid.steps import Route
from game.lazy import Later
from game.mechanics.flight import Flier
from game.mechanics.moving import Leg
from game.rules.srd5 import height, holds, opportunity, ready, wounds
from game.rules.srd5.ground import Footing, Manner, ends_of, setting_out
from game.rules.srd5.sheet import Mode
from game.rules.srd5.turn import Turn

_MANNERS: dict[Manner, tuple[Mode, str, str]] = {
    "walk": ("speed", "moves", "move"),
    "crawl": ("speed", "crawls", "crawl"),
    "fly": ("fly", "flies", "move.fly"),
    "swim": ("swim", "swims", "move.speeds"),
    "climb": ("climb", "climbs", "move.speeds"),
}
"""The speed that each uses, its verb and its rule."""


@dataclass(frozen=True, eq=False)
class Gait:
    """One way of moving, perhaps after an action. Its `scope` and `plan` make an action."""

    wanted: Manner
    first: str = ""
    """The action that it begins with: dash or disengage."""

    def manner(self, turn: Turn) -> Manner:
        speeds, wanted = turn.creature.speeds, self.wanted
        if turn.unit.elevation is not None and turn.fight.flying(turn.unit):
            return "fly"
        if "prone" in turn.unit.conditions:
            return "fly" if wanted == "fly" else "crawl"
        if self.first and speeds["fly"] > speeds["speed"]:
            return "fly"
        # Anyone can swim or climb, as part of a plain move.
        return wanted if wanted == "fly" or speeds[_MANNERS[wanted][0]] else "walk"

    def allowance(self, turn: Turn) -> float:
        manner = self.manner(turn)
        self._need_first(turn)
        turn.need_speed()
        if turn.unit.has("burrowed"):
            message = f"{turn.name} is under the ground, and must surface first."
            raise turn.book.refuse("move.burrow", message, "under the ground")
        if manner == "fly" and self.wanted not in ("fly", "walk"):
            raise turn.refuse("move.fly", "is in the air, and must descend first", "in the air")
        if manner == "fly" and not turn.creature.speeds["fly"]:
            raise turn.refuse("move.fly", "cannot fly")
        if manner == "fly" and turn.unit.has("prone"):
            raise turn.refuse("prone", "must stand before it can fly", "prone")
        left = turn.remaining(_MANNERS[manner][0], dash=self.first == "dash")
        if left < 1:
            raise turn.refuse("move", "has no movement left", "no movement left")
        return left

    def ends(self, turn: Turn) -> Mapping[Square, float]:
        return ends_of(turn, self.manner(turn), self.allowance(turn))

    def scope(self, turn: Turn) -> Scope:
        allowance = _allowance(self, turn)
        ends = turn.somewhere(ends_of(turn, self.manner(turn), allowance), "move")
        distance = turn.fight.measure(allowance)
        hint = f"up to {distance}"
        if self.first:
            hint = f"{distance}, {'bonus action' if turn.hastened(self.first) else 'action'}"
        elif self.wanted == "crawl":
            hint = f"{distance} at double cost"
        return Scope(hint, squares=ends, band=None if self.first == "disengage" else allowance)

    def plan(self, turn: Turn, order: Order) -> Plan:
        if order.target is None:
            self._need_first(turn)
            preview = Preview(order, self.first.capitalize(), notes=tuple(self._price(turn)))
            return Plan(preview, lambda log: self._take_first(turn, log))
        manner, unit = self.manner(turn), turn.unit
        way = setting_out(turn, manner)
        safe = opportunity.exemption(
            turn, flies=manner == "fly", disengages=self.first == "disengage"
        )
        walker, goal = way.walker, square(order.target)

        def find(allowance: float) -> Route:
            need_room(turn, way, goal)
            elevation = walker.lowest(goal) if isinstance(walker, Flier) else None
            return walker.route(order, opportunity.hazards(turn, safe, elevation), allowance)

        leg = Leg.of(walker, partial(_allowance, self, turn), find)
        route, taken, change = leg.route, leg.taken, leg.climb
        drops = manner == "crawl" and not unit.has("prone")
        mover = unit.with_condition("prone") if drops else unit
        course, watchers = opportunity.positions(walker, taken), opportunity.watchers(turn, safe)
        provokes = opportunity.provoked(turn, mover, course, watchers)
        climbing = change and height.straight(turn, order, change, safe)
        _, verb, rule = _MANNERS[manner]
        title = self.first or ("move" if manner == "walk" else manner)
        preview = leg.preview(order, f"{title.capitalize()} to", rule)
        preview.provokes = climbing.preview.provokes if climbing else provokes
        preview.excuses = partial(opportunity.why_safe, turn, route, safe)
        preview.notes = Later(
            lambda: [
                *ready.warnings(turn, course),
                *self._price(turn),
                *way.notes(route),
                *_extra_costs(turn, manner),
            ]
        )

        def effect(log: EventLog) -> Script:
            self._take_first(turn, log)
            if drops:
                wounds.knock_prone(turn.fight, log, turn.name, "drops prone", "prone")
            if climbing:
                yield from climbing.effect(log) or ()
            else:
                yield from opportunity.travel(turn, log, way, taken, (verb, rule), provokes)

        return Plan(leg.cut_short(preview), effect)

    def _need_first(self, turn: Turn) -> None:
        if self.first:
            (turn.need_bonus if turn.hastened(self.first) else turn.need_action)()
        if self.first == "disengage" and turn.unit.has("disengaged"):
            raise turn.refuse("disengage", "has disengaged", "done already")

    def _price(self, turn: Turn) -> list[Note]:
        if not self.first:
            return []
        if feature := turn.hastened(self.first):
            text = f"{feature.name.title()}: takes only the bonus action."
            return [Note(text, turn.book.id(feature.rule), "good")]
        gain = "adds Speed" if self.first == "dash" else "no move provokes this turn"
        return [Note(f"Takes the action; {gain}.", turn.book.id(self.first), "risk")]

    def _take_first(self, turn: Turn, log: EventLog) -> None:
        if not self.first:
            return
        name, feature = turn.name, turn.hastened(self.first)
        dashes = turn.unit.count("dashes") + (1 if self.first == "dash" else 0)
        (turn.spend_bonus if feature else turn.spend_action)(log, dashes=dashes)
        rules = turn.book.ids(self.first, feature.rule if feature else self.first)
        if self.first == "dash":
            log.note(name, f"{name} dashes.", *rules)
        else:
            log.gain(name, "disengaged", f"{name} disengages.", *rules)


# An offer and the previews of each of its squares all need this.
_allowance = lru_cache(maxsize=4)(Gait.allowance)


def need_room(turn: Turn, way: Footing, at: Square) -> None:
    for bar in way.bars:
        if refused := bar(at):
            raise refused
    if at != turn.unit.at and (other := way.taken.get(at)):
        rule = "space.end" if other.side == turn.unit.side else "space.enemy"
        raise turn.refuse(rule, f"cannot end a move in {other.name}'s square")


def _extra_costs(turn: Turn, manner: Manner) -> list[Note]:
    held = holds.burden(turn.fight, turn.state, turn.unit)
    extras = {"Crawling": "crawl"} if manner == "crawl" else {}
    if held:
        extras[f"Dragging {held.name}"] = "grapple.drag"
    return [
        Note(f"{what} costs 1 more a square.", turn.book.id(rule)) for what, rule in extras.items()
    ]


def _action(
    name: str, rule: str, gait: Gait, applies: Callable[[Turn], bool], *, quick: bool = True
) -> Action[Turn]:
    return Action.named(
        name,
        Shape.ROUTE,
        gait.scope,
        gait.plan,
        applies,
        rule=rule,
        quick=quick,
        target_optional=bool(gait.first),
    )


def _special(mode: Mode, manner: Manner) -> Action[Turn]:
    """Offered only where it can do what a plain move cannot."""

    def applies(turn: Turn) -> bool:
        speeds = turn.creature.speeds
        if mode == "fly":
            return bool(speeds[mode])
        return speeds[mode] not in (0, speeds["speed"]) and not turn.fight.flying(turn.unit)

    return _action(mode, _MANNERS[manner][2], Gait(manner), applies)


def _walks(turn: Turn) -> bool:
    return not turn.unit.has("prone") and not turn.fight.flying(turn.unit)


MOVE = _action("move", "move", Gait("walk"), _walks)
CRAWL = _action("crawl", "crawl", Gait("crawl"), lambda turn: turn.unit.has("prone"))
DASH = _action("dash", "dash", Gait("walk", "dash"), lambda turn: True)
DISENGAGE = _action(
    "disengage", "disengage", Gait("walk", "disengage"), lambda turn: True, quick=False
)
FLY, SWIM, CLIMB = _special("fly", "fly"), _special("swim", "swim"), _special("climb", "climb")
