"""Gives a ruling to a game, first fetching any statistics and traits that it calls for."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from msgspec import structs

from game.effects.library import equipped, library_of
from game.effects.names import is_owned
from game.effects.vocabulary import SCORES
from game.engine import match as matches
from game.engine.events import Event
from game.engine.match import Match
from game.engine.rulings import Add, Blast, Give, Ruling
from game.engine.scenario import Scenario
from game.engine.unit import ABSENT, DOWN, HIDDEN
from game.errors import BadInput, quoted, spelt
from game.formats import units
from game.formats.house import House, Kind
from game.formats.spares import muster_alone, with_spares
from game.formats.unit_names import names_for

SAVES: tuple[str, ...] = SCORES
DURATIONS = (
    *("1 round", "2 rounds", "3 rounds", "5 rounds", "1 minute", "10 minutes", "1 hour"),
    *("start of its next turn", "end of its next turn", "end of the round", "it takes damage"),
)
"""The usual ones."""


def give_ruling(match: Match, ruling: Ruling) -> list[Event]:
    """Afterwards `match.scenario` may be another, which holds more. A refusal changes nothing."""
    was = match.scenario
    wider, ruling = prepared(was, ruling, match.state.units)
    if wider is was or not match.pending:
        return matches.rule(match, ruling)
    matches.widen(match, wider)
    try:
        return matches.rule(match, ruling)
    except BaseException:
        matches.widen(match, was)
        raise


def prepared(scenario: Scenario, ruling: Ruling, taken: Collection[str]) -> tuple[Scenario, Ruling]:
    """The scenario with all that a ruling needs, and the ruling as it is to be recorded."""
    if isinstance(ruling, Add):
        return _with_recruit(scenario, ruling, taken)
    if isinstance(ruling, Give | Blast) and ruling.status:
        return _with_status(scenario, ruling.status), ruling
    return scenario, ruling


def house_of(scenario: Scenario) -> House:
    """The system's kinds, with the scenario's own over them."""
    system = scenario.system
    roster = {name: Kind(name, stats) for name, stats in system.kinds.items()}
    for name, (stats, token) in scenario.kinds.items():
        picture = Path(token)
        if picture.suffix:
            roster[name] = Kind(name, stats, token=picture if picture.is_file() else "")
        else:
            roster[name] = Kind(name, stats, token=token)
    return House(system, roster, scenario.options)


def statuses(scenario: Scenario) -> dict[str, str]:
    """All that the referee can give, with what each does: conditions first, and then the rest."""
    if not (library := library_of(scenario.system)):
        return {}
    traits = library.whole().traits
    names = (name for name in traits if not is_owned(name) and name not in (DOWN, HIDDEN, ABSENT))
    listed = [name for name in names if not traits[name].unlisted]
    listed.sort(key=lambda name: (not traits[name].condition, name not in library.users, name))
    return {name: traits[name].describe() for name in listed}


def _with_recruit(scenario: Scenario, add: Add, taken: Collection[str]) -> tuple[Scenario, Add]:
    house = house_of(scenario)
    kind = house.kind(add.kind).name
    name = add.name or next(name for name in names_for(kind) if not spelt(name, taken))
    if spelt(name, taken):
        raise BadInput(f"there is already a unit named {quoted(name)}. Give another name.")
    entry = units.Entry(f"kind {quoted(kind)}", {"kind": kind, "name": name, "side": add.side})
    unit, sheet = muster_alone(entry, house, scenario.square)
    at = scenario.board.square(add.square)
    unit = structs.replace(unit, at=at, elevation=None, origin=unit.name)
    wider = replace(
        scenario,
        system=equipped(scenario.system, [sheet]),
        sheets={**scenario.sheets, unit.name: sheet},
        spares={**scenario.spares, unit.name: unit},
    )
    add = structs.replace(add, kind=kind, name=unit.name, side=unit.side)
    return with_spares(wider, house_of(wider)), add


def _with_status(scenario: Scenario, word: str) -> Scenario:
    """It is counted among the user's own, since a save keeps those though no unit has them."""
    if not (library := library_of(scenario.system)):
        return scenario
    fuller = library.fetching([word])
    name = fuller.status_named(word)
    if name not in fuller.traits or name in library.in_play(scenario)[1]:
        return scenario
    system = replace(fuller, users=fuller.users | {name}).installed(scenario.system)
    wider = replace(scenario, system=system)
    return with_spares(wider, house_of(wider))
