"""Carries the states and events of a first-format save into today's form."""

import re
from typing import Any

from game.rules.wargame.sheet import CAPTAIN_POINTS, DP, PRONE

_Json = dict[str, Any]
_POINTS = re.compile(r"([0-9]) DP")
"""Disorder was a condition for each number of points."""


def upgrade_save(saved: _Json) -> None:
    """No event is added or dropped, since orders and turns refer to them by number."""
    record = saved["record"]
    for state in saved["encounter"]["start"], record["checkpoint"]:
        _drop_faces(state.get("tally", {}))
        for unit in state["units"].values():
            _move_captain_points(unit, "uses_spent")
            for status in unit["statuses"]:
                _split_points(status, "id")
    number, previous = 0, _Json()
    for event in record["events"]:
        tally = event.get("tally", {})
        match event["type"]:
            case "round_began":
                number = event["number"]
            case "gained":
                _split_points(event, "condition")
            case "lost" | "lapsed" if _POINTS.fullmatch(event["condition"]):
                event["condition"] = DP
            case "spent" if tally.get("fell") and previous.get("condition") == PRONE:
                until = {"moment": "turn end", "unit": event["unit"], "round": number + 1}
                previous["until"] = until
            case "spent":
                _move_captain_points(event, "uses")
            case "counted" if any(_drop_faces(tally)):
                previous["kept"] = True
        previous = event


def _drop_faces(tally: _Json) -> list[float]:
    """A shared roll's faces were counted just after it, and set to 0 as the round ended."""
    return [tally.pop(key) for key in list(tally) if key.startswith("rolled ")]


def _move_captain_points(holder: _Json, key: str) -> None:
    if spent := holder.get("tally", {}).pop("captain spent", 0):
        holder[key] = {CAPTAIN_POINTS: int(spent)}


def _split_points(holder: _Json, key: str) -> None:
    if found := _POINTS.fullmatch(holder[key]):
        holder[key], holder["value"] = DP, int(found[1])
