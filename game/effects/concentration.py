"""Whether a unit keeps concentrating, and what it loses if it stops."""

from collections.abc import Iterator

from game.effects import saving
from game.effects.endings import end_concentration
from game.effects.in_play import Effects
from game.effects.resolver import SaveTerms
from game.effects.steps import Forecast
from game.effects.zones import at_work
from game.engine.event_log import EventLog
from game.engine.offers import Script
from game.engine.previews import Expected, Note
from game.engine.state import State
from game.engine.unit import ABSENT

_LEAST_CONCENTRATION_DC = 10


def concentrates(state: State, name: str) -> bool:
    return name in _concentrating(state)


def _concentrating(state: State) -> set[str | None]:
    """The sources of all that lasts by concentration."""
    names = state.census.concentrating
    if not state.zones:
        return names
    return names | {zone.source for zone in state.zones if zone.until.concentration}


def keep_concentrating(effects: Effects, log: EventLog, name: str, damage: int) -> Script:
    rule, unit = effects.arena.book.id("concentration"), log[name]
    if unit.standing and concentrates(log.state, name):
        dc = max(_LEAST_CONCENTRATION_DC, damage // 2)
        unit = unit.with_condition(saving.CONCENTRATING)
        test = effects.resolver.save(log.state, unit, SaveTerms("constitution", dc))
        result = test.attempt(log)
        verdict = "keeps" if result.passed else "loses"
        log.note(name, f"{name} {verdict} concentration: {result.text}.", rule, *result.rules)
        if not result.passed:
            end_concentration(effects, log, name)
    yield from ()


def unable_to_concentrate(effects: Effects, log: EventLog) -> Iterator[Script]:
    def stop(name: str) -> Script:
        end_concentration(effects, log, name)
        yield from ()

    names = _concentrating(log.state)
    for name, unit in log.state.units.items():
        if name in names and (not unit.standing or effects.cannot(unit, "act")):
            yield stop(name)


def foresee_giving_up(effects: Effects, state: State, name: str, forecast: Forecast) -> None:
    """Count the loss of what it is holding. Where it would renew that, it gains nothing."""
    for zone in state.zones:
        if zone.source == name and zone.until.concentration:
            step, use = at_work(effects, zone)
            step.foresee_staying(forecast, use, zone, -1)
            forecast.notes.append(Note(f"Ends {zone.title}.", use.cited, "risk"))
    for unit in state.units.values():
        if unit.standing or unit.has(ABSENT):
            for status in unit.statuses:
                if status.source == name and status.until and status.until.concentration:
                    lost = effects.worth(state, unit, status).likely(status.id, -1)
                    renewed = status.id in forecast.outcomes.get(unit.name, Expected()).statuses
                    forecast.add(unit, lost._replace(statuses={}) if renewed else lost)
