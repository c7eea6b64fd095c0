"""What a line of a recording says of its orders. Wording and bookkeeping are left out."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from game.engine.events import Event
from game.engine.previews import Preview
from game.engine.state import State
from game.engine.unit import Unit
from game.grid.squares import square_name

Facts = dict[str, str]
"""By the word that heads each in a line. What is empty is not written."""

KINDS = {
    "odds": "odds",
    "dice": "dice",
    "units": "units",
    "ground": "ground",
    "outcome": "outcome",
    "cites": "citations",
    "refused": "refused order",
}


def facts(preview: Preview | None, events: Sequence[Event], before: State, after: State) -> Facts:
    cited = {rule for event in events if not event.quiet for rule in event.rules}
    outcome = after.outcome
    return {
        "odds": " ".join(_odds(preview)) if preview else "",
        "dice": ", ".join(_dice(events)),
        "units": ", ".join(_units(before, after)),
        "ground": ", ".join(_signed(_ground(before), _ground(after))),
        "outcome": (outcome.winner or "draw") if outcome else "",
        # Every id begins with the name of the system, which is that of the folder.
        "cites": " ".join(sorted(rule.partition(".")[2] for rule in cited)),
    }


def _odds(preview: Preview) -> Iterator[str]:
    if preview.chance is not None:
        yield f"{round(100 * preview.chance, 3):g}%"
    if preview.cost is not None:
        yield f"cost {round(preview.cost, 3):g}"
    if preview.allowance:
        # A move that was legal stays so when its unit gets faster, so nothing else would show that.
        yield f"of {preview.allowance}"
    if preview.free_attacks:
        yield f"free {preview.free_attacks}"


def _dice(events: Sequence[Event]) -> Iterator[str]:
    """Three rolls of a d4 read as one of 3d4 does."""
    rolls = (roll for event in events for roll in event.rolls)
    for (by, purpose, sides), run in groupby(
        rolls, lambda roll: (roll.by, roll.purpose, roll.sides)
    ):
        faces = " ".join(str(face) for roll in run for face in roll.faces)
        yield f"{by} {purpose} d{sides}={faces}"


def _units(before: State, after: State) -> Iterator[str]:
    for name in sorted({*before.units, *after.units}):
        if name not in after.units:
            yield f"{name} gone"
        elif changes := list(_changes(before.units.get(name), after.units[name])):
            yield " ".join([name, *changes])


def _changes(was: Unit | None, now: Unit) -> Iterator[str]:
    if was is None or was.at != now.at:
        yield square_name(now.at)
    if now.elevation != (was.elevation if was else None):
        yield "on ground" if now.elevation is None else f"at {now.elevation}ft"
    if was is None or was.hp != now.hp:
        yield f"hp{now.hp}"
    yield from _signed(was.conditions if was else (), now.conditions)


def _ground(state: State) -> Iterator[str]:
    for at, terrain in dict(state.ground).items():
        yield f"{terrain.name.lower()} {square_name(at)}"
    for door in state.open_doors:
        yield f"open {'/'.join(map(square_name, door))}"
    for item in state.items:
        if item.at:
            yield f"{item.name} {square_name(item.at)}"


def _signed(before: Iterable[str], after: Iterable[str]) -> list[str]:
    old, new = set(before), set(after)
    return [f"+{name}" for name in sorted(new - old)] + [f"-{name}" for name in sorted(old - new)]
