"""Bringing a save of format 1 up to date, so that it plays on as it did."""

from typing import Any

from game.engine.scenario import Stats
from game.engine.unit import GRAPPLED

_FIRST_NAMES = {"bite": "wolf bite", "jaws": "crocodile jaws"}
_USES = {"second_wind": "second wind", "action_surge": "action surge"}
_ONCE_A_TURN = {"surged": "action surge", "sneaked": "sneak attack"}


def upgrade_sheet(kind: str, sheet: Stats) -> Stats:
    """An `ac` under 10 counted down, and every bite was a wolf's."""
    stats = dict(sheet)
    if isinstance(ac := stats.get("ac"), int) and ac < 10:
        stats["ac"] = min(99, 20 - ac)
    for key in "weapon", "sidearm":
        if isinstance(name := stats.get(key), str):
            stats[key] = _FIRST_NAMES.get(name, name)
    return stats


def upgrade_save(saved: dict[str, Any]) -> None:
    """Slots and uses were counted in the tally, and a hold was a link beside plain conditions."""
    # Play resumes from the events. The checkpoint is only compared with them, as players see it.
    checkpoint = saved["record"]["checkpoint"]
    checkpoint.pop("links", None)
    for unit in checkpoint["units"].values():
        _move_out_of_tally({"tally": unit.get("tally", {})})
    holder = None
    for event in saved["record"]["events"]:
        if "tally" in event:
            _move_out_of_tally(event)
        elif event["type"] == "linked":
            link = event.pop("link")
            holder = link["unit"]
            event.update(type="gained", unit=link["other"], condition=GRAPPLED, source=holder)
        elif event["type"] == "unlinked":
            link = event.pop("link")
            hold = {"id": GRAPPLED, "source": link["unit"]}
            event.update(type="lost", unit=link["other"], condition=GRAPPLED, only=hold)
        elif event["type"] == "gained" and event["condition"] == GRAPPLED and holder:
            event["source"] = holder
        elif event["type"] == "gained" and event["condition"] == "restrained" and holder:
            event.update(source=holder, until={"held": True})
        else:
            holder = None


def _move_out_of_tally(event: dict[str, Any]) -> None:
    tally = event["tally"]
    for key in list(tally):
        if key.startswith("slot_"):
            del tally[key]
            event["slot"] = int(key.removeprefix("slot_"))
        elif key in _USES:
            event["uses"] = {_USES[key]: int(tally.pop(key))}
        elif key in _ONCE_A_TURN and tally.pop(key):
            event["used"] = _ONCE_A_TURN[key]
