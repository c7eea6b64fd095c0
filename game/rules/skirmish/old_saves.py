"""Bringing the JSON of a save in format 1 into today's form."""

from typing import Any

from game.grid.squares import footprint
from game.rules.skirmish.falls import HANGS
from game.rules.skirmish.sheet import CARRIED_WEAPONS, DRAWN

_WIELDS = "wields "


def upgrade_save(saved: dict[str, Any]) -> None:
    _number_drawn_weapons(saved["record"])
    _lower_those_hanging(saved["encounter"], saved["record"])


def _number_drawn_weapons(record: dict[str, Any]) -> None:
    """Format 1 named a drawn weapon in a tally's key."""
    for holder in (*record["checkpoint"]["units"].values(), *record["events"]):
        tally = holder.get("tally", {})
        for key in [key for key in tally if key.startswith(_WIELDS)]:
            if tally.pop(key):
                tally[DRAWN] = CARRIED_WEAPONS.index(key.removeprefix(_WIELDS)) + 1


def _lower_those_hanging(encounter: dict[str, Any], record: dict[str, Any]) -> None:
    """Format 1 left a hanging unit level with its ledge."""
    for name, unit in encounter["start"]["units"].items():
        at, conditions = unit["at"], {status["id"] for status in unit["statuses"]}
        for event in record["events"]:
            if event["type"] == "finished":
                return
            if event.get("unit") != name:
                continue
            at = (event.get("path") or [at])[-1]
            if event["type"] == "gained":
                conditions.add(event["condition"])
            elif event["type"] == "lost":
                conditions.discard(event["condition"])
        if "hanging" in conditions and "down" not in conditions:
            span, levels = unit.get("span", 1), encounter["level"]
            under = footprint(tuple(at), span).squares()
            ledge = max(levels[y][x] for x, y in under) if levels else 0
            record["events"].append(
                {
                    "type": "changed_height",
                    "text": f"{name} hangs below the ledge.",
                    "rules": ["skirmish.ledge.hanging"],
                    "unit": name,
                    "elevation": ledge - HANGS * span,
                }
            )
