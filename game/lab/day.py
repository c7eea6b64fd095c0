"""One party's day: several encounters in order, with wounds and spent spells carried along."""

import dataclasses
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game import limits
from game.effects import resting
from game.effects.arena import effects_of
from game.engine.match import Match
from game.engine.scenario import Scenario, Unplayed, side_name
from game.engine.unit import DOWN, Unit
from game.errors import BadInput, quoted
from game.lab.games import Terms, finish
from game.lab.losses import members

_APART = limits.RUNS**2
"""Between the seeds of one day's games, since a unit would roll the same dice in each."""


def later_in_the_day(first: Scenario, later: Scenario, side: str) -> Scenario:
    """`later`, with any wounds and slots of its own for the party listed as unplayed."""
    _need_one_party(first, later, side)
    unplayed = list(later.unplayed)
    for unit in members(first.start, side):
        morning, typed = _losses(unit), _losses(later.start.units[unit.name])
        unplayed += [
            Unplayed(unit.name, key, "in a day, it comes as the last fight left it")
            for key in typed
            if typed[key] and typed[key] != morning[key]
        ]
    return dataclasses.replace(later, unplayed=tuple(unplayed))


def _losses(unit: Unit) -> dict[str, object]:
    return {"wounds": unit.max_hp - unit.hp, "slots": unit.slots_spent}


def _need_one_party(first: Scenario, later: Scenario, side: str) -> None:
    if later.system.name != first.system.name:
        raise BadInput(
            f"it is played by {later.system.name}, and the day by {first.system.name}. "
            "Give --rules, or encounters of one system."
        )
    present = {unit.name for unit in members(later.start, side)}
    for unit in members(first.start, side):
        if unit.name not in present:
            raise BadInput(
                f"{side_name(side)} has no {quoted(unit.name)} here, and a day has one party. "
                "Give its members the same names and side in each encounter."
            )


def matches(scenarios: Sequence[Scenario], terms: Terms, seed: int) -> Iterator[Match]:
    """The caller plays each out before it asks for the next."""
    match = None
    for number, scenario in enumerate(scenarios):
        if match:
            scenario = _after(match, scenario, terms.party_in(scenarios[0]), terms.day == "short")
        match = Match(scenario, seed + number * _APART)
        yield match


def last_game(scenarios: Sequence[Scenario], terms: Terms, seed: int) -> tuple[Match, str | None]:
    """The very one that a simulation plays with this seed, and any fault that stopped it."""
    for match in matches(scenarios, terms, seed):
        if fault := finish(match, terms):
            break
    return match, fault


def _after(last: Match, scenario: Scenario, side: str, rest: bool) -> Scenario:
    effects, party = effects_of(last.scenario), members(last.state, side)
    units, wiped = dict(scenario.start.units), all(unit.has(DOWN) for unit in party)
    for was in party:
        if fresh := units.get(was.name):
            units[was.name] = resting.carried_over(effects, was, fresh, rest=rest, lost=wiped)
    return dataclasses.replace(scenario, start=replace(scenario.start, units=units))
