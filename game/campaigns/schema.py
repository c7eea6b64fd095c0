"""A JSON Schema for campaign files. A member's other keys are those of a scenario's unit."""

from collections.abc import Sequence

import msgspec

from game.campaigns.file import Battle, CampaignFile, Improvement, Member
from game.engine.scenario import RuleSystem
from game.formats.schema import Schema, as_files_may_write
from game.formats.schema import schema as scenario_schema


def schema(systems: Sequence[RuleSystem]) -> Schema:
    scenario = scenario_schema(systems)
    _, own = msgspec.json.schema_components(
        [CampaignFile, Battle, Improvement, Member], ref_template="#/$defs/Campaign{name}"
    )
    for table in own.values():
        as_files_may_write(table)
    unit = scenario["$defs"]["Unit"]
    stats = {key: form for key, form in unit["properties"].items() if key not in ("at", "side")}
    own["Step"] = {"anyOf": [stats["kind"], unit | {"properties": stats}]}
    del own["Member"]["properties"]["unit"]
    own["Member"]["properties"] |= stats
    file = own.pop("CampaignFile")
    file["properties"] |= {
        "rules": scenario["properties"]["rules"],
        "member": {"type": "array", "items": {"$ref": "#/$defs/CampaignMember"}},
        "battle": {"type": "array", "items": {"$ref": "#/$defs/CampaignBattle"}},
        "improvement": {
            "type": "object",
            "additionalProperties": {"$ref": "#/$defs/CampaignImprovement"},
        },
    }
    types = scenario["$defs"] | {f"Campaign{name}": table for name, table in own.items()}
    about = {"$schema": scenario["$schema"], "title": "Footwork campaign"}
    return {**file, **about, "required": ["member", "battle"], "$defs": types}
