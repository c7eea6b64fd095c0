"""Saves of format 1 counted a unit's spells, and the end of its sleep, in its tally."""

from typing import Any

_SPELLS = ("magic missile", "sleep", "web", "lightning bolt", "fireball")
_STARTING_SLEEP = 10


def upgrade_save(saved: dict[str, Any]) -> None:
    record = saved["record"]
    for state in saved["encounter"]["start"], record["checkpoint"]:
        for unit in state["units"].values():
            tally = unit.get("tally", {})
            unit["uses_spent"], wakes = _spells_cast(tally), tally.pop("wakes", _STARTING_SLEEP)
            for status in unit["statuses"]:
                if status["id"] == "asleep":
                    status["until"] = _sleep_until(wakes)
    waking: dict[str, float] = {}
    for event in record["events"]:
        if event["type"] == "spent":
            tally = event.get("tally", {})
            event["uses"] = _spells_cast(tally)
            if "wakes" in tally:
                waking[event["unit"]] = tally.pop("wakes")
        elif event["type"] == "mapped":
            event["side"] = saved["encounter"]["options"].get("explore", "").casefold()
        elif event["type"] == "gained" and event["condition"] == "asleep":
            event["until"] = _sleep_until(waking.get(event["unit"], _STARTING_SLEEP))


def _spells_cast(tally: dict[str, float]) -> dict[str, int]:
    return {spell: int(tally.pop(spell)) for spell in _SPELLS if spell in tally}


def _sleep_until(minute: float) -> dict[str, object]:
    return {"moment": "round end", "round": int(minute), "damage": True}
