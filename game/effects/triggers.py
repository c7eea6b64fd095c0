"""What the events of play set off: units' triggers and reactions, and a scenario's triggers."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from msgspec import structs

from game.effects import shapes, ties, waves, zone_play
from game.effects.concentration import concentrates, keep_concentrating, unable_to_concentrate
from game.effects.facts import FELL, has_from, squares_in_water
from game.effects.firing import Occasion, fire
from game.effects.foiling import FOILED
from game.effects.in_play import Effects
from game.effects.magic import COUNTERED
from game.effects.predicates import blow_named
from game.effects.scenario_triggers import ScenarioTrigger, spring, touches
from game.effects.vocabulary import Moment
from game.engine.event_log import EventLog
from game.engine.events import (
    BOOKKEEPING,
    Attacked,
    DoorMoved,
    Event,
    Gained,
    Healed,
    Hurt,
    Lost,
    Moved,
    Spent,
)
from game.engine.names import short
from game.engine.offers import Asking, Decision, Script
from game.engine.state import State
from game.engine.statuses import Status
from game.engine.unit import ABSENT, DOWN, GRAPPLED, Unit
from game.grid.squares import edge
from game.mechanics import doors, torches

_STIRRING = Attacked, Hurt, Healed, Gained, Lost, Moved
"""The events that a unit's traits may answer."""
_BLOWS = Attacked, Hurt
_OF_A_BLOW = frozenset({"hits", "attacks", "missed", "struck", "hurts", "damaged", "down", "fells"})
"""The moments that `_occasions` gives."""


def answer(effects: Effects, log: EventLog) -> Iterable[Decision]:
    """Fire all that the events since the last call set off, and all that those set off.

    Play what it gives at once. Mostly that is nothing.
    """
    if due := _due(effects, log):
        return _fire_all(effects, log, due)
    if not log.chain.depth:
        log.chain.fired = 0
    return ()


def _due(effects: Effects, log: EventLog) -> Sequence[Script]:
    before, events = log.unanswered()
    if not events:
        return ()
    # Most turns begin and end with nothing but bookkeeping.
    is_idle = not (log.state.zones or effects.library.triggers)
    if is_idle and BOOKKEEPING.issuperset(map(type, events)):
        return ()
    return list(_set_off(effects, log, before, events))


def _fire_all(effects: Effects, log: EventLog, due: Sequence[Script]) -> Script:
    depth = log.chain.depth
    try:
        while due:
            for script in due:
                yield from script
            log.chain.depth += 1
            due = _due(effects, log)
    finally:
        log.chain.depth = depth
    if not depth:
        log.chain.fired = 0


def without_asking(script: Iterable[Decision]) -> None:
    """For where play cannot stop, and so nothing optional is offered."""
    for _ in script:
        raise AssertionError("a decision where play cannot pause")


def interrupt(
    effects: Effects, log: EventLog, by: str, target: str, figures: str, about: Collection[str]
) -> Script:
    """An attack roll has hit, and its damage is not yet rolled. The system then judges it again."""
    story = f"{by} is about to hit {target}: {figures}."
    log.note(by, story, effects.arena.book.id("trigger"))
    yield from fire(effects, log, Occasion("hit", target, by, about=tuple(about), story=story))
    yield from tell_others(effects, log, "other hit", target, tuple(about))


def casting(effects: Effects, log: EventLog, name: str, *, attacks: bool) -> Asking:
    """A unit begins a spell. Says whether another has countered it."""
    if not attacks and "casts" in effects.traits(log[name]).responses:
        yield from fire(effects, log, Occasion("casts", name))
    if "other casts" in effects.library.moments:
        for other in log.state.enemies(log[name]):
            story = f"{name} begins a spell."
            yield from fire(effects, log, Occasion("other casts", other.name, name, story=story))
            if log[name].has(COUNTERED):
                log.lapse(name, COUNTERED, effects.arena.book.id("trigger"))
                return True
    return False


def still_stands(log: EventLog, by: Unit, target: Unit) -> bool:
    """Whether an interrupted attack goes on: it is not foiled, and neither has fallen or moved."""
    if log[by.name].has(FOILED):
        log.lapse(by.name, FOILED, *log.events[-1].rules[:1])
        return False
    pairs = ((was, log[was.name]) for was in (by, target))
    return all((now.at, now.standing) == (was.at, was.standing) for was, now in pairs)


def may_interrupt(effects: Effects, target: Unit) -> bool:
    return "hit" in effects.traits(target).responses or "other hit" in effects.library.moments


def tell_others(
    effects: Effects, log: EventLog, moment: Moment, name: str, about: tuple[str, ...] = ()
) -> Script:
    """A moment of this unit's, for everyone else who may answer it."""
    if moment in effects.library.moments:
        for other in log.state.standing():
            if other.name != name and moment in effects.traits(other).responses:
                yield from fire(effects, log, Occasion(moment, other.name, name, about=about))


def last_chance(
    effects: Effects, log: EventLog, name: str, damage: int, about: Collection[str]
) -> None:
    """A unit has reached 0 hit points. If it has none after this, the system fells it."""
    if "drops" in effects.traits(log[name]).responses:
        without_asking(fire(effects, log, Occasion("drops", name, None, damage, tuple(about))))


def _set_off(
    effects: Effects, log: EventLog, before: State, events: Sequence[Event]
) -> Iterator[Script]:
    """Each is worked out when its turn comes, from the state as the earlier ones have left it."""
    moments = effects.library.moments
    if log.state.lights:
        torches.let_fall(effects.arena, log)
    if len(before.units) < len(log.state.units):
        before = structs.replace(before, units=log.state.units | before.units)
    for event in events:
        if type(event) in BOOKKEEPING or not isinstance(event, _STIRRING):
            continue
        if isinstance(event, Moved):
            if "enters space" in moments:
                yield _enter_spaces(effects, log, event)
            wet = squares_in_water(effects, log.state, event) if "wades" in moments else 0
            for _ in range(wet):
                yield fire(effects, log, Occasion("wades", event.unit))
        elif isinstance(event, _BLOWS):
            yield from _after_a_blow(effects, log, before, event)
        elif not isinstance(event, Healed):
            yield from _after_a_status(effects, log, event)
        elif "healed" in moments:
            yield fire(effects, log, Occasion("healed", event.unit))
    if effects.library.changes_units:
        yield _keep_shapes(effects, log, events)
    if effects.library.has_ties:
        yield _keep_ties(effects, log, events)
    if log.state.zones:
        yield zone_play.after(effects, log, before, events)
    if effects.library.concentrates and (log.state.zones or log.state.census.concentrating):
        yield from unable_to_concentrate(effects, log)
    if log.state.doors:
        doors.show_those_open(effects.arena, log)
    for number, trigger in enumerate(effects.library.triggers, 1):
        for name in _culprits(effects, before, log.state, events, trigger):
            yield spring(effects, log, number, name)


def _after_a_status(effects: Effects, log: EventLog, event: Gained | Lost) -> Iterator[Script]:
    fell = isinstance(event, Gained) and event.condition in (DOWN, "dead")
    if fell and effects.library.minds_the_dead:
        tally, text = {FELL: log.state.round}, f"{event.unit} fell in this round."
        log.emit(Spent(unit=event.unit, tally=dict(tally), text=text, rules=event.rules))
    unit = log[event.unit]
    if unit.statuses:
        yield from _outlived(effects, log, event.unit)
    if isinstance(event, Lost) and event.condition == GRAPPLED:
        yield _released(effects, log, event.unit)
    elif isinstance(event, Lost):
        trait = effects.library.traits.get(event.condition)
        if trait and trait.leaves:
            yield _left_with(effects, log, event.unit, effects.status_named(trait.leaves))
    if unit.statuses and _orphans(unit):
        yield _end_orphans(effects, log, event.unit)


def _outlived(effects: Effects, log: EventLog, name: str) -> Iterator[Script]:
    def end(word: str, rule: str) -> Script:
        log.lose(name, word, f"{name} is no longer {short(word)}.", rule)
        yield from ()

    for status in log[name].statuses:
        trait = effects.library.traits.get(status.id)
        if trait and trait.ends_if and trait.ends_if.holds(effects.facts(log.state, log[name])):
            yield end(status.id, effects.cited(status))


def _after_a_blow(
    effects: Effects, log: EventLog, before: State, event: Attacked | Hurt
) -> Iterator[Script]:
    by, name = (event.unit, event.target) if isinstance(event, Attacked) else (None, event.unit)
    was, units = before.units[name], log.state.units
    if event.damage:
        if "other damaged" in effects.library.moments:
            yield tell_others(effects, log, "other damaged", name, _about(event, was))
        if was.statuses and any(effects.until(name, status).damage for status in was.statuses):
            yield _wake(effects, log, was)
        if effects.library.concentrates and concentrates(log.state, name):
            yield keep_concentrating(effects, log, name, event.damage)
    heeded = *effects.traits(units[name]).responses, *effects.traits(units[by or name]).responses
    if _OF_A_BLOW.isdisjoint(heeded):
        return
    for occasion in _occasions(event, by, was, units[name]):
        if occasion.moment in effects.traits(units[occasion.unit]).responses:
            yield fire(effects, log, occasion)


def _about(event: Attacked | Hurt, was: Unit) -> tuple[str, ...]:
    """The predicates that hold of the damage."""
    if not (isinstance(event, Attacked) and event.hit and not event.unerring):
        return event.kinds
    about = *event.kinds, "ranged" if event.missile else "melee", blow_named(event.blow)
    return (*about, "was bloodied") if event.damage and was.hp * 2 <= was.max_hp else about


def _occasions(event: Attacked | Hurt, by: str | None, was: Unit, now: Unit) -> Iterator[Occasion]:
    name, damage, about = was.name, event.damage, _about(event, was)
    if by and isinstance(event, Attacked):
        if not event.unerring:
            told = *about, *event.about
            if event.hit:
                yield Occasion("hits", by, name, damage, told, event.text)
            yield Occasion("attacks", by, name, damage, told if event.hit else (*told, "missed"))
        if not event.hit:
            yield Occasion("missed", name, by, 0, ("ranged" if event.missile else "melee",))
    if damage or event.kinds:
        facts = {"bloodies": 2 * event.hp <= now.max_hp < 2 * (event.hp + damage)}
        facts["unharmed"] = not damage
        told = *about, *(word for word, holds in facts.items() if holds)
        yield Occasion("struck", name, by, damage, told, event.text)
    if not damage:
        return
    if by:
        yield Occasion("hurts", by, name, damage, about)
    yield Occasion("damaged", name, by, damage, about, event.text)
    if not event.hp and was.standing and not now.standing:
        yield Occasion("down", name, by, damage, about)
        if by:
            yield Occasion("fells", by, name, damage, about)


def _wake(effects: Effects, log: EventLog, was: Unit) -> Script:
    wake(effects, log, was)
    yield from ()


def wake(effects: Effects, log: EventLog, was: Unit) -> None:
    """Only what it had before the blow ends, so that one blow can both hurt and lull."""
    for status in was.statuses:
        if effects.until(was.name, status).damage and log[was.name].standing:
            text = f"{was.name} is hurt, and no longer {short(status.id)}."
            log.end(was.name, status, text, effects.cited(status))


def _left_with(effects: Effects, log: EventLog, name: str, word: str) -> Script:
    if log[name].standing:
        now = effects.resolver.now(log.state)
        status = Status(
            word, until=effects.usual_duration(word).from_now(log.state, now, name, None)
        )
        effects.afflict(log, name, status, f"{name} is {short(word)}.", effects.cited(status))
    yield from ()


def _released(effects: Effects, log: EventLog, name: str) -> Script:
    holders = {status.source for status in log[name].statuses if status.id == GRAPPLED}
    for status in log[name].statuses:
        if status.until and status.until.held and status.source not in holders:
            log.end(name, status, f"{name} is no longer {short(status.id)}.", effects.cited(status))
    yield from ()


def _orphans(unit: Unit) -> list[Status]:
    """The statuses that last only during another, which has ended."""
    return [
        status
        for status in unit.statuses
        if status.until and status.until.during
        if not has_from(unit, status.source, status.until.during)
    ]


def _end_orphans(effects: Effects, log: EventLog, name: str) -> Script:
    for status in _orphans(log[name]):
        log.end(name, status, f"{name} is no longer {short(status.id)}.", effects.cited(status))
    yield from ()


def _keep_shapes(effects: Effects, log: EventLog, events: Sequence[Event]) -> Script:
    shapes.keep(effects, log, events)
    yield from ()


def _keep_ties(effects: Effects, log: EventLog, events: Sequence[Event]) -> Script:
    ties.keep(effects, log, events)
    yield from ()


def _enter_spaces(effects: Effects, log: EventLog, event: Moved) -> Script:
    unit = log[event.unit]
    if "enters space" in effects.traits(unit).responses:
        for other in log.state.standing():
            word, crossed = (
                f"the space of {other.name}",
                other.footprint.touched_by(unit.span).holds,
            )
            if other is not unit and word not in unit.used and any(map(crossed, event.path)):
                effects.mark_used(log, unit.name, word)
                yield from fire(effects, log, Occasion("enters space", unit.name, other.name))


def _culprits(
    effects: Effects, before: State, state: State, events: Sequence[Event], trigger: ScenarioTrigger
) -> Iterator[str | None]:
    """None stands for a door that has opened by itself."""
    cue = trigger.when
    if cue.open:
        for event in events:
            if not (isinstance(event, DoorMoved) and event.open and event.door == edge(cue.open)):
                continue
            if trigger.counts(state.units[event.unit]) if event.unit else not cue.side:
                yield event.unit
    for unit in state.units.values():
        was = before.units[unit.name]
        if unit is was or was.has(ABSENT) or not trigger.counts(unit):
            continue
        fell = cue.down and was.standing and not unit.standing
        if fell and _has_fallen(effects, state, cue.down, unit):
            yield unit.name
            return
        if is_on(effects, trigger, unit) and not is_on(effects, trigger, was):
            yield unit.name


def _has_fallen(effects: Effects, state: State, word: str, unit: Unit) -> bool:
    """Whether this one, which is out, is the unit that is named, or the last of the wave."""
    names = waves.members(effects.arena.scenario.start, word)
    return unit.name in names and all(state.units[name].fate for name in names)


def is_on(effects: Effects, trigger: ScenarioTrigger, unit: Unit) -> bool:
    """A flier passes over a trap, and over nothing else."""
    if trigger.is_trap and unit.elevation is not None:
        return False
    return touches(effects.arena.scenario.board, trigger.when.enter, unit.footprint)
