"""A file's own abilities, traits and triggers, and the checks that need the whole encounter."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from msgspec import Struct
from msgspec.structs import replace

from game import limits
from game.effects import vetting
from game.effects.library import Library, library_of
from game.effects.names import is_owned
from game.effects.reading import trigger_place
from game.effects.steps import all_steps
from game.effects.unit_traits import UnitTraits
from game.effects.waves import waves_in
from game.engine.fixtures import Trap
from game.engine.scenario import RuleSystem, Scenario
from game.errors import BadInput, choose, quoted, within


class Definitions(Struct, frozen=True, kw_only=True):
    """What a scenario, an included file and house rules can all define."""

    kind: dict[str, dict[str, Any]] = {}
    ability: dict[str, dict[str, Any]] = {}
    trait: dict[str, dict[str, Any]] = {}

    FORMS: ClassVar = {
        "kind": 'Head each kind as in [kind.elf], with keys such as like = "human" below.',
        "ability": "Head each as in [ability.frost-breath], with its cost, target and steps below.",
        "trait": "Head each as in [trait.mending], with its triggers or modify below.",
    }


def defining(system: RuleSystem, file: Definitions) -> RuleSystem:
    library = library_of(system)
    if not library or not (file.ability or file.trait):
        return system
    return library.plus(file.ability, file.trait).installed(system)


def check_names(system: RuleSystem, file: Definitions) -> None:
    """Once all the files are read, since each may name what another defines."""
    library = library_of(system)
    if library and library.for_units:
        vetting.check_entries(library, file.ability, file.trait, library.known)


def foreign_triggers(system: RuleSystem, tables: Sequence[Mapping[str, Any]]) -> dict[int, str]:
    """By number, those that name what a system without abilities lacks, each with the reason."""
    library, found = library_of(system), dict[int, str]()
    if not library or library.for_units:
        return found
    for number, trigger in enumerate(library.with_triggers(tables).triggers, 1):
        try:
            for step in all_steps(trigger.steps):
                step.check(library.known)
                vetting.check_predicate(step.when, library.known)
        except BadInput as error:
            found[number] = f"{system.name} cannot play it: {error}"
    return found


def with_triggers(system: RuleSystem, tables: Sequence[Mapping[str, Any]]) -> RuleSystem:
    library = library_of(system)
    return library.with_triggers(tables).installed(system) if library and tables else system


def known_traps(scenario: Scenario) -> tuple[Trap, ...]:
    """Those that some side knows of from the start."""
    library, sides = library_of(scenario.system), scenario.start.sides
    return tuple(
        replace(
            trigger.as_trap(number, scenario.board),
            known_to=tuple(choose("side", side, sides) for side in trigger.known_to),
        )
        for number, trigger in enumerate(library.triggers if library else (), 1)
        if trigger.known_to
    )


def _check_namesakes(library: Library, abilities: Iterable[str]) -> None:
    first: dict[str, str] = {}
    for name in abilities:
        if (other := first.setdefault(library.words_for(name)[0], name)) != name:
            raise BadInput(
                f"it has both {quoted(other)} and {quoted(name)}, which no order could tell "
                "apart. Remove or rename one."
            ).about(name)


def check_on_the_board(scenario: Scenario) -> None:
    """The squares and the units that its triggers and its units' abilities name."""
    library, start = library_of(scenario.system), scenario.start
    if not library:
        return
    known = library.known._replace(board=scenario.board, units=start.units)
    named = [trigger.title for trigger in library.triggers if trigger.name]
    known = known._replace(waves=waves_in(start), sides=start.sides, triggers=named)
    abilities, traits = library.in_play(scenario)
    vetting.check_entries(library, abilities & library.users, traits & library.users, known)
    if any(map(is_owned, abilities)):
        for name, sheet in scenario.sheets.items():
            with within(f"unit {quoted(name)}"):
                _check_namesakes(library, UnitTraits(library, sheet, ()).abilities)
    for number, trigger in enumerate(library.triggers, 1):
        with trigger_place(number):
            trigger.check(known, start.sides)
            vetting.count_steps(library, trigger.steps)
            for step in all_steps(trigger.steps):
                vetting.check_predicate(step.when, known)
    aims = [(name, library.abilities[name].aim) for name in abilities]
    aims += [(name, one.ability.aim) for name in traits for one in library.traits[name].triggers]
    for name, aim in aims:
        if aim.shape != "line" and aim.size > limits.AREA_SQUARES * scenario.square:
            with within(quoted(name)):
                raise BadInput(
                    f"its {aim.shape} is over {limits.AREA_SQUARES} squares on this map. "
                    "Make it smaller, or the squares larger."
                ).about(aim.shape)
