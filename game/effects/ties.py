"""Statuses that tie one unit to another: auras, being carried or swallowed, and clinging on."""

from collections.abc import Iterator, Sequence

from game.effects import saving
from game.effects.facts import given_by, has_from
from game.effects.in_play import Effects
from game.effects.places import has_room, nearest_room
from game.effects.resolver import SaveTerms
from game.engine.event_log import EventLog
from game.engine.events import Attacked, Event, Lost, Moved, Pushed, Spent
from game.engine.names import short
from game.engine.state import State
from game.engine.statuses import Status, Until
from game.engine.unit import AWAY, SWALLOWED, Unit
from game.grid.squares import square_name

_FROM_INSIDE = "hurt from inside"


def keep(effects: Effects, log: EventLog, events: Sequence[Event]) -> None:
    """Bring them all up to date with what has just happened."""
    for event in events:
        _follow(effects, log, event)
    wanted = set(_under_auras(effects, log.state))
    for unit in list(log.state.units.values()):
        for status in unit.statuses:
            if status.until and status.until.near and (unit.name, status) not in wanted:
                text = f"{unit.name} is no longer {short(status.id)}."
                log.end(unit.name, status, text, effects.cited(status))
            elif status.source in log.state.units:
                _keep_together(effects, log, log[unit.name], status)
    for name, status in sorted(wanted, key=lambda pair: (pair[0], pair[1].id, pair[1].source)):
        text = f"{name} is {short(status.id)}, near {status.source}."
        effects.afflict(log, name, status, text, effects.cited(status))


def _under_auras(effects: Effects, state: State) -> Iterator[tuple[str, Status]]:
    arena, standing = effects.arena, state.standing()
    for owner in standing:
        for aura in effects.traits(owner).auras:
            status = Status(effects.status_named(aura.gives), owner.name, until=Until(near=True))
            for unit in standing:
                suits = aura.who == "any" or (unit.side == owner.side) == (aura.who == "ally")
                near = unit is owner or arena.can_strike(state, owner, arena.paces(aura.size), unit)
                facts = effects.facts(state, owner, unit)
                if suits and near and (not aura.when or aura.when.holds(facts)):
                    yield unit.name, status


def _follow(effects: Effects, log: EventLog, event: Event) -> None:
    traits = effects.library.traits
    if (
        isinstance(event, Lost)
        and (trait := traits.get(event.condition))
        and (trait.carried or event.condition in AWAY)
    ):
        _put_out(effects, log, log[event.unit], event.condition)
    elif isinstance(event, Attacked) and has_from(log[event.unit], event.target, SWALLOWED):
        _count(effects, log, event.target, log[event.target].count(_FROM_INSIDE) + event.damage)
    elif isinstance(event, Moved):
        for word in (word for word, trait in traits.items() if trait.clings):
            for host in given_by(log.state, event.unit, word):
                _end(effects, log, host, word, event.unit, f"{event.unit} lets go of {host.name}.")


def _keep_together(effects: Effects, log: EventLog, unit: Unit, status: Status) -> None:
    trait, source = effects.library.traits.get(status.id), log[status.source or ""]
    if not trait or not (trait.carried or trait.clings):
        return
    rules = (effects.cited(status),)
    if not source.standing or (trait.clings and not effects.resolver.is_present(unit)):
        log.end(unit.name, status, f"{unit.name} is no longer {short(status.id)}.", *rules)
    elif trait.carried and (unit.at, unit.elevation) != (source.at, source.elevation):
        text, path = f"{unit.name} is inside {source.name}'s space.", (source.at,)
        log.emit(
            Pushed(unit=unit.name, path=path, elevation=source.elevation, text=text, rules=rules)
        )
    elif trait.clings and effects.arena.apart(unit, source) > 1:
        at = nearest_room(effects.arena, log.state, source, unit.at)
        if at and at != source.at:
            text = f"{source.name} is carried along to {square_name(at)}."
            log.emit(Pushed(unit=source.name, path=(at,), text=text, rules=rules))


def _put_out(effects: Effects, log: EventLog, unit: Unit, word: str) -> None:
    arena, rule = effects.arena, effects.cited(Status(word))
    if not has_room(arena, log.state, unit, unit.at):
        at = nearest_room(arena, log.state, unit, unit.at) or unit.at
        text = f"{unit.name} comes out at {square_name(at)}."
        log.emit(Pushed(unit=unit.name, path=(at,), text=text, rules=(rule,)))
    if word == SWALLOWED and unit.standing and not unit.has("prone"):
        effects.afflict(log, unit.name, Status("prone"), f"{unit.name} is prone.", rule)


def _end(effects: Effects, log: EventLog, unit: Unit, word: str, source: str, text: str) -> None:
    for status in unit.statuses:
        if (status.id, status.source) == (word, source):
            log.end(unit.name, status, text, effects.cited(status))


def _count(effects: Effects, log: EventLog, name: str, damage: float) -> None:
    text, rules = f"{name} has taken {damage:g} from inside.", (effects.cited(Status(SWALLOWED)),)
    log.emit(Spent(unit=name, tally={_FROM_INSIDE: damage}, text=text, rules=rules))


def disgorge(effects: Effects, log: EventLog) -> None:
    """As a turn ends: whoever has been hurt enough from inside may lose all that it swallowed."""
    for unit in log.state.standing():
        if not (damage := unit.count(_FROM_INSIDE)):
            continue
        _count(effects, log, unit.name, 0)
        if not (limit := effects.traits(unit).disgorges) or damage < limit.damage:
            continue
        test = effects.resolver.save(log.state, unit, SaveTerms("constitution", limit.dc))
        result = saving.attempt(effects, log, unit.name, test)
        text = f"{unit.name} {'keeps its meal down' if result.passed else 'heaves'}: {result.text}."
        log.note(unit.name, text, effects.cited(Status(SWALLOWED)), *result.rules)
        for meal in [] if result.passed else given_by(log.state, unit.name, SWALLOWED):
            _end(effects, log, meal, SWALLOWED, unit.name, f"{meal.name} is thrown up.")
