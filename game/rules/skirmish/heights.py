"""Going straight up or down: on the wing, or on a face."""

from dataclasses import dataclass

from game.engine.event_log import EventLog
from game.engine.offers import Plan, Script
from game.engine.orders import Order
from game.engine.previews import Note, Preview, Provocation
from game.grid.lengths import FOOT, plain
from game.lazy import cached_property
from game.mechanics import climb, flight
from game.mechanics.actions import rise_and_descend
from game.mechanics.climb import Climber
from game.mechanics.flight import Change, Flier
from game.rules.skirmish import climbing, free_attacks, threat
from game.rules.skirmish.turn import Turn


@dataclass
class OnTheSpot:
    """One such move, with the free attacks and the climbing roll that it calls for."""

    turn: Turn
    walker: Flier | Climber
    change: Change

    @property
    def cost(self) -> float:
        return self.change.cost

    @property
    def provokes(self) -> tuple[Provocation, ...]:
        return tuple(provocation for _, provocation in self._provoked)

    @cached_property
    def pitch(self) -> climbing.Pitch | None:
        return climbing.pitch_here(self.turn, self._levels[-1])

    def carry_out(self, log: EventLog) -> Script:
        turn = self.turn
        turn.spend(log, "movement on height", "height", rose=1)
        log.lapse(turn.name, "unnoticed", turn.book.id("sneak"))
        if self.pitch:
            yield from climbing.attempt(turn, log, self.pitch, self._go)
        else:
            yield from self._go(log)

    @cached_property
    def _levels(self) -> list[int]:
        return self.change.levels(self.turn.fight, self.turn.unit)

    @cached_property
    def _provoked(self) -> list[tuple[int, Provocation]]:
        return threat.provoked_up_or_down(self.turn, self._levels)

    def _go(self, log: EventLog) -> Script:
        name, was = self.turn.name, self.turn.unit
        for level, provocation in self._provoked:
            if reaction := free_attacks.answer(self.turn, log, provocation):
                self._reach(log, level)
                yield from reaction
                if not self.turn.fight.can_go_on(was, log[name], was.at):
                    return
        self._reach(log, self._levels[-1])

    def _reach(self, log: EventLog, level: int) -> None:
        fight, levels, name = self.turn.fight, self._levels, self.turn.name
        now = fight.space(log[name]).base
        if level == now:
            return
        cost = self.cost * (levels.index(level) - levels.index(now)) / (len(levels) - 1)
        elevation = self.change.elevation if level == levels[-1] else level
        self.walker.go(log, Change(level - now, elevation, plain(cost)))


def _rule(turn: Turn) -> str:
    return flight.RULE if turn.flies else climb.RULE


def _headroom(turn: Turn) -> int:
    if turn.unit.has("exhausted"):
        raise turn.refuse("fly.ceiling", "is too exhausted to rise", "exhausted")
    return max(0, turn.fight.options.ceiling - turn.fight.altitude(turn.unit))


def _choices(turn: Turn, *, up: bool) -> tuple[str, ...]:
    allowance = turn.allowance_afoot()
    if up and turn.flies:
        allowance = min(allowance, turn.fight.squares(_headroom(turn) * FOOT))
    return turn.walker().choices(allowance, up=up)


def _applies(turn: Turn, *, up: bool) -> bool:
    if turn.flies:
        return up or turn.fight.altitude(turn.unit) > 0
    walker = turn.walker() if turn.unit.has("climbing") else None
    return isinstance(walker, Climber) and walker.room(up=up) > 0


def _need_airspace(turn: Turn, change: Change) -> None:
    fight = turn.fight
    lands = change.feet == -fight.altitude(turn.unit)
    if not lands and change.feet % (fight.scenario.square // FOOT):
        message = f"Give a height in whole squares of {fight.measure(1)}."
        raise turn.book.refuse(flight.RULE, message)
    if change.feet > 0 and change.feet > _headroom(turn):
        message = f"Fliers rise to {fight.options.ceiling} ft above the ground at most."
        raise turn.book.refuse("fly.ceiling", message)


def _plan(turn: Turn, order: Order, *, up: bool) -> Plan:
    fight, allowance, walker = turn.fight, turn.allowance_afoot(), turn.walker()
    change = walker.change(order.target, allowance, up=up)
    if turn.flies:
        _need_airspace(turn, change)
    turn.need_movement(change.cost, allowance, _rule(turn))
    move = OnTheSpot(turn, walker, change)

    def effect(log: EventLog) -> Script:
        turn.afford(log, change.cost)
        yield from move.carry_out(log)

    notes = [Note(f"Costs {fight.measure(change.cost)} of movement.", turn.book.id(_rule(turn)))]
    if move.pitch:
        notes.append(move.pitch.check.note()._replace(tone="risk"))
    preview = Preview(
        order,
        change.title,
        distance=fight.measure(change.cost),
        provokes=move.provokes,
        chance=move.pitch.check.chance if move.pitch else None,
        notes=(*notes, *turn.second_move(change.cost)),
    )
    return Plan(preview, effect)


RISE, DESCEND = rise_and_descend("height", _choices, _plan, _applies, rule_now=_rule)
