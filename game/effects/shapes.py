"""Keeps each unit's statistics, size and side as its statuses say that they are."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.effects.places import has_room
from game.effects.steps import InPlay
from game.effects.traits import Trait
from game.effects.waves import arrive
from game.engine.event_log import EventLog
from game.engine.events import Bolstered, Changed, Drained, Event, Gained, Lost, Pushed
from game.engine.names import short
from game.engine.scenario import side_name
from game.engine.statuses import Status
from game.engine.unit import ABSENT, Unit
from game.grid.squares import Box, square_name
from game.mechanics.arena import span_of

INHABITING = "inhabiting"
"""The status of a unit that is inside its source, and so off the board."""


def spare(kind: str) -> str:
    """The key of the statistics of a kind that play may call for. No unit's name has a colon."""
    return f":{kind.casefold()}"


def blend(own: str, status: str) -> str:
    """The key of a form's statistics, with those that one unit keeps of its own."""
    return f"{own}:{status}"


def keep(effects: InPlay, log: EventLog, events: Sequence[Event]) -> None:
    """Bring them all up to date with what has just happened."""
    for unit in list(log.state.units.values()):
        for status, trait in _traits(effects, unit):
            if _has_run_out(log, unit, status, trait):
                text = f"{unit.name} is no longer {short(status.id)}."
                log.end(unit.name, status, text, effects.arena.book.id("change"))
        _inhabit(effects, log, log[unit.name])
    touched = (event for event in events if isinstance(event, Gained | Lost))
    for name in dict.fromkeys(event.unit for event in touched):
        fit(effects, log, name)


def _traits(effects: InPlay, unit: Unit) -> list[tuple[Status, Trait]]:
    pairs = ((status, effects.trait_named(status.id)) for status in unit.statuses)
    return [(status, trait) for status, trait in pairs if trait]


def _has_run_out(log: EventLog, unit: Unit, status: Status, trait: Trait) -> bool:
    if trait.inhabited:
        return not unit.standing
    source = log.state.units.get(status.source or "")
    return trait.serves == "for now" and source is not None and not source.standing


def _inhabit(effects: InPlay, log: EventLog, unit: Unit) -> None:
    """Whoever has come to inhabit this unit vanishes, and the unit comes out of its own host."""
    rule = effects.arena.book.id("change")
    for status, trait in _traits(effects, unit):
        guest = log.state.units.get(status.source or "")
        if trait.inhabited and guest and guest.standing:
            log.give(guest.name, Status(INHABITING, unit.name), f"{guest.name} goes in.", rule)
            log.gain(guest.name, ABSENT, f"{guest.name} vanishes.", rule)
    for host in [log[one.source or ""] for one in unit.statuses if one.id == INHABITING]:
        if not any(
            trait.inhabited and one.source == unit.name for one, trait in _traits(effects, host)
        ):
            text = f"{unit.name} comes out of {host.name}."
            log.emit(Pushed(unit=unit.name, path=(host.at,), text=text, rules=(rule,)))
            log.lapse(unit.name, INHABITING, rule)
            arrive(effects.arena, log, log[unit.name], rule)


def fit(effects: InPlay, log: EventLog, name: str) -> None:
    _take_sides(effects, log, log[name])
    _take_form(effects, log, log[name])
    _take_room(effects, log, log[name])


def _change(effects: InPlay, log: EventLog, unit: Unit, text: str) -> None:
    """`unit` is as it is to be."""
    keys = {key: getattr(unit, key) for key in Changed.KEYS}
    log.emit(Changed(unit=unit.name, text=text, rules=effects.arena.book.ids("change"), **keys))


def _take_sides(effects: InPlay, log: EventLog, unit: Unit) -> None:
    own = unit.home or unit.side
    sources = (status.source for status, trait in _traits(effects, unit) if trait.serves)
    masters = [log[name] for name in sources if name in log.state.units]
    side = masters[-1].home or masters[-1].side if masters else own
    if side != unit.side:
        turned = replace(unit, side=side, home="" if side == own else own)
        _change(effects, log, turned, f"{unit.name} now fights for {side_name(side)}.")


def _take_form(effects: InPlay, log: EventLog, unit: Unit) -> None:
    scenario, rules = effects.arena.scenario, effects.arena.book.ids("change")
    forms = [(status.id, trait.form) for status, trait in _traits(effects, unit) if trait.form]
    status, form = forms[-1] if forms else ("", None)
    key = blend(unit.origin or unit.name, status) if form else ""
    if key == unit.form:
        return
    model = scenario.spares[spare(form.kind)] if form else scenario.model_of(unit)
    text = f"{unit.name} takes {f'the form: {model.kind}' if form else 'its own form'}."
    _change(effects, log, replace(unit, form=key, glyph=model.glyph), text)
    if form and form.health == "maximum":
        text = f"{unit.name}'s hit point maximum is {model.max_hp}."
        log.emit(Drained(unit=unit.name, max_hp=model.max_hp, text=text, rules=rules))
    elif form and form.health == "temporary" and not unit.form and model.max_hp > unit.temp_hp:
        text = f"{unit.name} has {model.max_hp} temporary hit points."
        log.emit(Bolstered(unit=unit.name, temp_hp=model.max_hp, text=text, rules=rules))
    elif not form and unit.temp_hp and _gave_health(effects, unit.form):
        text = f"{unit.name}'s temporary hit points go with the form."
        log.emit(Bolstered(unit=unit.name, temp_hp=0, text=text, rules=rules))


def _gave_health(effects: InPlay, key: str) -> bool:
    trait = effects.trait_named(key.rpartition(":")[2])
    return bool(trait and trait.form and trait.form.health == "temporary")


def _take_room(effects: InPlay, log: EventLog, unit: Unit) -> None:
    """It grows over the squares that it has. With no room for that, it keeps to them."""
    arena, size = effects.arena, effects.size(unit)
    model = arena.scenario.model_of(unit)
    usual = size == arena.scenario.sheets[unit.origin or unit.name].size
    span = model.span if usual else span_of(size, arena.scenario.square)
    sized = replace(unit, span=span, tiny=size == "tiny")
    if span == unit.span and sized.tiny == unit.tiny:
        return
    more = max(0, span - unit.span)
    corners = reversed(
        list(Box(unit.at[0] - more, unit.at[1] - more, more + 1, more + 1).squares())
    )
    at = next((at for at in corners if not more or has_room(arena, log.state, sized, at)), None)
    if at is None:
        return
    if at != unit.at:
        text, rules = f"{unit.name} spreads to {square_name(at)}.", arena.book.ids("change")
        log.emit(
            Pushed(unit=unit.name, path=(at,), elevation=unit.elevation, text=text, rules=rules)
        )
    _change(effects, log, sized, f"{unit.name} is {size}.")
