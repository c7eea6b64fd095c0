"""The attack Action, and the defender's choice between a parry and a dodge."""

from dataclasses import dataclass
from functools import partial

from game.effects.resolver import Strike
from game.engine.event_log import EventLog
from game.engine.events import Modifier
from game.engine.offers import Action, Asking, Decision, Plan, Scope, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Expected, Note, Preview, percent
from game.engine.unit import Unit
from game.grid.sight import View
from game.lazy import Later, cached_property
from game.mechanics.actions import Act, untargeted
from game.rules.hack100.blows import Blow, Defence, defences
from game.rules.hack100.engagement import engage
from game.rules.hack100.sheet import ENGAGED
from game.rules.hack100.turn import Turn

_SCREENS = {View.COVER: (-20, "for cover"), View.CONCEALED: (-10, "through woods")}


def screens(turn: Turn, view: View) -> tuple[Modifier, ...]:
    rule = turn.book.id("attack.missile.range")
    return (Modifier(*_SCREENS[view], rule),) if view in _SCREENS else ()


def blow_at(turn: Turn, target: Unit, strike: Strike | None = None) -> Blow:
    """With its weapon."""
    fight, state, unit, sheet = (
        turn.fight,
        turn.state,
        turn.unit,
        turn.fight.sheets[turn.unit.sheet],
    )
    if fight.can_strike(state, unit, 1, target):
        return Blow(fight, state, unit, target, "attack", "attacks", strike=strike)
    if not sheet.missile:
        raise fight.out_of_reach(unit, target, 1)
    if turn.opponents:
        raise turn.refuse("attack.missile.range", "cannot shoot while Engaged")
    view = fight.line_of_fire(state, unit, target, sheet.weapon, fight.carries(unit))
    cover = screens(turn, view)
    return Blow(fight, state, unit, target, "attack.missile", "shoots", cover, True, strike)


@dataclass
class Exchange:
    """A blow, and the defence that its target may make against it."""

    blow: Blow
    hit: bool = False

    @cached_property
    def best(self) -> Defence | None:
        blow = self.blow
        ways = [] if blow.missile else defences(blow.fight, blow.target)
        return min(ways, key=blow.chance, default=None)

    @property
    def chance(self) -> float:
        return self.blow.chance(self.best)

    @property
    def expected(self) -> float:
        return self.blow.expected(self.best)

    def notes(self) -> tuple[Note, ...]:
        blow, notes = self.blow, self.blow.notes(self.best)
        if self._engages and blow.target not in blow.state.linked(ENGAGED, blow.by.name):
            text = f"Engages {blow.target.name}, hit or miss."
            notes += (Note(text, blow.fight.book.id("engage"), "risk"),)
        return notes

    def land(self, log: EventLog) -> Asking:
        fight, by, target = self.blow.fight, self.blow.by.name, self.blow.target
        if self._engages:
            engage(fight, log, by, target.name)
        if not self.best:
            return (yield from self.blow.land(log))
        prompt, usual = f"{by} attacks {target.name}, who must parry or dodge.", self.best.name
        plan = yield Decision(
            target.side, target.name, prompt, DEFENCES, self, fight.book, usual, usual
        )
        yield from plan.carry_out(log)
        return self.hit

    def defend(self, way: Defence, log: EventLog) -> Script:
        self.hit = yield from self.blow.land(log, way)

    @property
    def _engages(self) -> bool:
        blow = self.blow
        enemies = blow.by.side != blow.target.side
        return enemies and not blow.missile and blow.fight.apart(blow.by, blow.target) <= 1


def _scope(turn: Turn) -> Scope:
    turn.need_action()
    lack = "no enemy to strike or shoot"
    return turn.enemies_for(partial(blow_at, turn), "attack", lack, "no target")


def _plan(turn: Turn, order: Order) -> Plan:
    target = turn.enemy(order.target, "attack")
    turn.need_action()
    exchange = Exchange(blow_at(turn, target))

    def effect(log: EventLog) -> Script:
        turn.spend(log, "the Action", action=0)
        yield from exchange.land(log)

    preview = Preview(
        order,
        f"{'Shoot' if exchange.blow.missile else 'Attack'} {target.name}",
        chance=exchange.chance,
        notes=Later(exchange.notes),
        estimate=lambda: {target.name: Expected(exchange.expected)},
    )
    return Plan(preview, effect)


def _defend(name: str, exchange: Exchange) -> Act:
    blow = exchange.blow
    for way in defences(blow.fight, blow.target):
        if way.name == name:
            chance, notes = 1 - blow.chance(way), Later(partial(blow.notes, way))
            hint = f"{percent(chance)} to stop it"
            return Act(hint, name.capitalize(), partial(exchange.defend, way), notes, chance)
    message = f"{blow.target.name} has no weapon or shield to parry with."
    raise blow.fight.book.refuse("attack", message, "needs a weapon")


ATTACK = Action.named(
    "attack",
    Shape.UNIT,
    _scope,
    _plan,
    aliases=("shoot",),
    quick=True,
    has_time=lambda turn: turn.has_action,
)
DEFENCES = tuple(untargeted(name, "attack", partial(_defend, name)) for name in ("parry", "dodge"))
