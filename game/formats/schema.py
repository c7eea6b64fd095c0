"""A JSON Schema for scenario files, made from the types that read them, for editors to complete."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

import msgspec

from game.effects.abilities import Ability
from game.effects.glossary import TARGETS
from game.effects.scenario_triggers import ScenarioTrigger
from game.effects.steps import Step
from game.effects.traits import Trait
from game.effects.vocabulary import FACULTIES, PREDICATES
from game.engine.scenario import RuleSystem
from game.formats.doors import Details
from game.formats.lights import LitArea, Placed
from game.formats.remarks import Written
from game.formats.scenario_file import ScenarioFile
from game.formats.units import Goal, Identity, Lying

Schema = dict[str, Any]

_TEXT: Schema = {"type": "string"}
_TABLES = (
    ScenarioFile,
    Details,
    Written,
    Identity,
    Lying,
    Placed,
    LitArea,
    Goal,
    Ability,
    Trait,
    ScenarioTrigger,
)
_AMERICAN = {"armour": "armor", "defence": "defense"}


def schema(systems: Sequence[RuleSystem]) -> Schema:
    """With the keys and words of these systems. It also fits included files and house rules."""
    own = [kind for system in systems for kind in (system.sheet, system.options)]
    references, types = msgspec.json.schema_components([*own, *_TABLES, *Step.KINDS.values()])
    for table in types.values():
        as_files_may_write(table)
    _add_short_forms(types)
    tables = [types[reference["$ref"].rpartition("/")[2]] for reference in references]
    sheets, options = tables[0 : len(own) : 2], tables[1 : len(own) : 2]
    statistics = _statistics(systems, sheets)
    kinds = _suggesting(kind for system in systems for kind in system.all_kinds)
    types["Unit"] = _table(types["Identity"]["properties"] | statistics | {"kind": kinds})
    types["Kind"] = _table(statistics | {"like": kinds})
    keys = types["ScenarioFile"]["properties"] | {
        "rules": _suggesting(system.name for system in systems),
        "extends": _suggesting(system.name for system in systems),
        "options": _table(_merged(table["properties"] for table in options)),
        "unit": {"type": "array", "items": _reference("Unit")},
        "item": {"type": "array", "items": _reference("Lying")},
        "light": {"type": "array", "items": {"anyOf": [*map(_reference, ("Placed", "LitArea"))]}},
        "objective": {"type": "array", "items": _reference("Goal")},
        "trigger": {"type": "array", "items": _reference("ScenarioTrigger")},
        "door": _by_name("Details"),
        "note": {"type": "array", "items": _reference("Written")},
        "change": _by_name("Unit"),
        "kind": _by_name("Kind"),
        "ability": _by_name("Ability"),
        "trait": _by_name("Trait"),
    }
    dialect = "http://json-schema.org/draft-07/schema#"
    return {"$schema": dialect, "title": "Footwork scenario", **_table(keys), "$defs": types}


def as_files_may_write(table: Schema) -> None:
    """TOML has no null, a list of one may lose its brackets, and a misspelt key is refused."""
    if "properties" not in table:
        return
    table["additionalProperties"] = False
    for key, value in table["properties"].items():
        default = value.pop("default", None)
        forms = [form for form in value.get("anyOf", [value]) if form.get("type") != "null"]
        forms += [form["items"] for form in forms if isinstance(form.get("items"), dict)]
        typed = {"anyOf": forms} if len(forms) > 1 else forms[0]
        table["properties"][key] = typed | ({"default": default} if default else {})


def _add_short_forms(types: dict[str, Schema]) -> None:
    """Those of the types that have a `read` of their own."""
    types["Step"] = {"anyOf": [_reference(step.__name__) for step in Step.KINDS.values()]}
    when, target = types["When"], types["Target"]
    predicate = when["properties"]["is"] = {"enum": list(PREDICATES)}
    types["When"] = {"anyOf": [predicate, {"type": "array", "items": _reference("When")}, when]}
    for key, meaning in TARGETS.items():
        target["properties"][key]["description"] = meaning
    types["Target"] = {"anyOf": [target, {"const": "self"}]}
    types["Lack"] = {"anyOf": [{"enum": list(FACULTIES)}, types["Lack"]]}


def _statistics(systems: Sequence[RuleSystem], sheets: Sequence[Schema]) -> Schema:
    found = _merged(
        {key: sheet["properties"][key] for key in system.statistics if key in sheet["properties"]}
        for system, sheet in zip(systems, sheets, strict=True)
    )
    for key in {key for system in systems for key in system.vocabulary} & found.keys():
        word = _suggesting(word for system in systems for word in system.vocabulary.get(key, ()))
        found[key] = {"anyOf": [{"type": "array", "items": word}, word]}
    return found | {other: found[key] for key, other in _AMERICAN.items() if key in found}


def _merged(tables: Iterable[Schema]) -> Schema:
    """Each key may be whatever it may be in any of them."""
    forms: dict[str, list[Schema]] = defaultdict(list)
    for table in tables:
        for key, form in table.items():
            if form not in forms[key]:
                forms[key].append(form)
    return {key: {"anyOf": found} if len(found) > 1 else found[0] for key, found in forms.items()}


def _suggesting(words: Iterable[str]) -> Schema:
    """Any text will do, since a file may define words of its own."""
    return {"anyOf": [{"enum": list(dict.fromkeys(words))}, _TEXT]}


def _table(keys: Schema) -> Schema:
    return {"type": "object", "properties": keys, "additionalProperties": False}


def _by_name(kind: str) -> Schema:
    return {"type": "object", "additionalProperties": _reference(kind)}


def _reference(kind: str) -> Schema:
    return {"$ref": f"#/$defs/{kind}"}
