"""One position and one move, put to each role-playing system."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from msgspec import structs

from game import rules
from game.engine.checking import check
from game.engine.events import Attacked, Event
from game.engine.orders import Order
from game.engine.previews import Preview
from game.engine.scenario import RuleSystem, Scenario
from game.engine.state import State
from game.engine.unit import Unit
from game.engine.unseen import rehearsal
from game.errors import BadInput, Refused
from game.formats import units
from game.formats.house import House, house_rules
from game.formats.spares import with_spares
from game.grid.squares import square_name
from game.grid.terrain import Terrain
from game.tables import as_table

_PORTABLE = ("size", "weapon", "sidearm", "armour", "load")
"""The statistics that mean the same under every system."""


class Answer(NamedTuple):
    """What one system makes of the move."""

    scenario: Scenario
    preview: Preview
    stand_in: str | None = None
    """The kind that plays the unit, where this system lacks its own."""

    @property
    def reason(self) -> tuple[str, str]:
        """What decides it: a sentence, and the rule's id."""
        text, rule = self._cause()
        return f"Played as {self.stand_in}. {text}" if self.stand_in else text, rule

    def _cause(self) -> tuple[str, str]:
        preview = self.preview
        if preview.refusal:
            return preview.refusal.message, preview.refusal.rule
        if preview.provokes:
            first = preview.provokes[0]
            return f"Provokes {first.by}: {first.why}", first.rule
        if preview.safe_from:
            return preview.safe_from[0].why, preview.safe_from[0].rule
        for note in sorted(preview.notes, key=lambda note: note.tone == "plain"):
            if note.rule:
                return note.text, note.rule
        return "Nothing hinders it.", self.scenario.system.rulebook.id("move")


@cache
def systems() -> tuple[RuleSystem, ...]:
    """The role-playing systems, which share their kinds so that a scenario plays under each."""
    return tuple(
        system for system in rules.systems() if {"fighter", "mage", "orc"} <= system.kinds.keys()
    )


def answer(scenario: Scenario, order: Order, origin: Scenario | None = None) -> Answer:
    """As if the unit were starting its turn. `origin` is the scenario under its own rules."""
    origin, kind = origin or scenario, scenario.start.units[order.unit].kind
    own = origin.spares.get(order.unit) or origin.start.units[order.unit]
    foreign = origin.system.name != scenario.system.name
    walks = origin.rules.entry_cost(own, Terrain.OPEN) is not None
    if foreign and not walks and (kind != own.kind or origin.system not in systems()):
        why = f"{own.name} does not walk, and these rules have nothing like it."
        refusal = Refused(scenario.system.rulebook.id("move"), why)
        return Answer(scenario, Preview(order, "Move", refusal=refusal))
    stand_in = kind if kind != own.kind else None
    decision = rehearsal(scenario, scenario.start, order.unit)
    return Answer(scenario, check(scenario, scenario.start, decision, order).preview, stand_in)


def translated(
    scenario: Scenario, state: State, system: RuleSystem, events: Sequence[Event] = ()
) -> Scenario:
    """The position as a scenario of another system, with as much of each unit as carries over.

    `state` is as the moving side knows it. Neighbours that have fought hand to hand in `events`
    are engaged, where the system cares.
    """
    plain = house_rules(scenario.system.name).options
    house = house_rules(system.name, across=True)
    for key, value in scenario.options.items():
        if key in house.options and value != plain.get(key):
            house = house.with_options({key: value})
    present = {unit.name: unit for unit in state.standing()}
    engaged = _engaged(
        present, [*((link.unit, link.other) for link in state.links), *_melees(events)]
    )
    entries = [
        units.Entry(f"unit {name!r}", _sheet(scenario, unit, house, engaged.get(name, [])))
        for name, unit in present.items()
    ]
    board = scenario.board_in(structs.replace(state, open_doors=()))
    start, sheets, unplayed, _ = units.muster(entries, house, board, scenario.square)
    start = structs.replace(start, open_doors=state.open_doors)
    other = replace(scenario, system=system, board=board, options=house.options)
    other = replace(other, start=start, sheets=sheets, spares={}, objectives=(), tactics={})
    return with_spares(replace(other, unplayed=tuple(unplayed)), house)


def _melees(events: Iterable[Event]) -> list[tuple[str, str]]:
    return [
        (event.unit, event.target)
        for event in events
        if isinstance(event, Attacked) and not event.missile
    ]


def _engaged(present: dict[str, Unit], pairs: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for name, other in dict.fromkeys(pairs):
        one, two = present.get(name), present.get(other)
        if one and two and one.side != two.side and one.footprint.apart(two.footprint) == 1:
            found.setdefault(name, []).append(other)
    return found


def _sheet(scenario: Scenario, unit: Unit, house: House, engaged: list[str]) -> dict[str, object]:
    kind = unit.kind if unit.kind in house.kinds else "human"
    given, origin = as_table(scenario.sheets[unit.name]), scenario.system
    # Each system has its own idea of a fighter, so only what differs from that is carried.
    usual = as_table(origin.muster(kind, origin.all_kinds.get(kind, {}), scenario.square).sheet)
    own = {key: given[key] for key in _PORTABLE if key in given and given[key] != usual.get(key)}
    if given.get("speed") != usual.get("speed") and _has_a_unit(given.get("speed")):
        own["speed"] = given["speed"]
    known = house.system.vocabulary.get("conditions", ())
    own["conditions"] = [condition for condition in unit.conditions if condition in known]
    kept: dict[str, object] = {"engaged": engaged}
    for key, value in own.items():
        try:
            house.body(kind, {key: value}, scenario.square)
        except BadInput:
            continue  # Such as a weapon that this system has never heard of.
        kept[key] = value
    return kept | {"name": unit.name, "side": unit.side, "kind": kind, "at": square_name(unit.at)}


def _has_a_unit(speed: object) -> bool:
    """A bare number is in one system's own unit, and would mean something else in another."""
    return isinstance(speed, str) and not speed.strip()[-1:].isdigit()
