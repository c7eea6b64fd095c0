"""The parts of units' abilities and traits that a rule system has no way to play."""

from collections.abc import Collection, Iterator

from game.effects import routines
from game.effects.abilities import Ability
from game.effects.library import library_of
from game.effects.steps import all_steps
from game.effects.strides import STRIDE, Stride
from game.effects.unit_traits import UnitTraits
from game.engine.names import short
from game.engine.scenario import Scenario, Unplayed

_CANNOT_PAUSE = "A round cannot stop to ask, so only triggers that are not optional are played."


def unheeded(
    scenario: Scenario,
    rolls: Collection[str] = (),
    bonus: Collection[str] = (),
    *,
    pauses: bool,
    gaits: Collection[str] = (),
    d20: bool = False,
) -> Iterator[Unplayed]:
    """`rolls` are those that the system never makes; `bonus`, the actions that it can hasten.

    `gaits` are the speeds that a trait can give under it. Only with `d20` does it have a spell's
    DC, second chances at a roll, and a bonus action that can follow a hit.
    """
    library, system = library_of(scenario.system), scenario.system.name
    assert library
    for name, sheet in scenario.sheets.items():
        if sheet.multiattack and not pauses:
            yield Unplayed(name, "multiattack", "A unit gives one order a round.")
        elif named := {word for routine in sheet.routines for slot in routine for word in slot}:
            for word in sorted(named.difference(map(routines.key, sheet.granted))):
                yield Unplayed(name, f"multiattack: {word}", "it has no ability of that name")
        if not sheet.granted:
            continue
        traits = UnitTraits(library, sheet, ())
        for word in sheet.granted:
            title, entry = library.granted(word)
            if isinstance(entry, Ability) and entry.unplayed and not entry.steps:
                yield Unplayed(name, short(title), "these rules leave it out")
            elif isinstance(entry, Ability) and entry.unplayed:
                parts = "; ".join(part[:1].lower() + part[1:] for part in entry.unplayed)
                yield Unplayed(name, f"part of {short(title)}", f"these rules leave out {parts}")
        after_a_hit = (
            one for one in traits.responses.get("hits", ()) if one.ability.cost == "bonus"
        )
        if not d20:
            for response in *traits.responses.get("fails", ()), *after_a_hit:
                yield Unplayed(name, response.name, f"{system} has no place for it.")
        for roll in rolls if d20 else (*rolls, "dc"):
            for held, _ in traits.modifiers.get(roll, ()):
                yield Unplayed(name, f"{short(held.name)}: {roll}", f"{system} has no such roll.")
        for action, held in traits.as_bonus.items():
            if action not in bonus:
                yield Unplayed(
                    name, f"{short(held.name)}: {action}", f"It is no bonus action in {system}."
                )
        for gait, _ in traits.speeds:
            if gait not in gaits:
                yield Unplayed(name, f"a {gait} speed", f"No trait gives one in {system}.")
        if STRIDE not in library.python:
            for word, ability in traits.own.items():
                if any(isinstance(step, Stride) for step in all_steps(ability.steps)):
                    yield Unplayed(
                        name, f"{word}: its move", f"No ability moves its user in {system}."
                    )
        if not pauses:
            responses = (one for listed in traits.responses.values() for one in listed)
            yield from (
                Unplayed(name, one.name, _CANNOT_PAUSE) for one in responses if one.optional
            )
