"""Choosing targets, and what a blow does once it has been rolled."""

from collections.abc import Callable, Iterable
from operator import attrgetter

from game.engine.dice import Dice, signed
from game.engine.event_log import EventLog
from game.engine.events import Modifier
from game.engine.previews import Note
from game.engine.unit import DOWN, Unit
from game.errors import Refused, within
from game.mechanics.arena import Arena

_VALUE: Callable[[Modifier], int] = attrgetter("value")


def legal_targets(units: Iterable[Unit], check: Callable[[Unit], object]) -> tuple[str, ...]:
    """The units for which `check` raises no refusal, so that offers and orders cannot disagree."""
    names = []
    for unit in units:
        try:
            check(unit)
        except Refused:
            continue
        names.append(unit.name)
    return tuple(names)


def count_targets(names: tuple[str, ...]) -> str:
    return names[0] if len(names) == 1 else f"{len(names)} targets"


def total(modifiers: Iterable[Modifier]) -> int:
    return sum(map(_VALUE, modifiers))


def told_sum(face: int, bonus: int) -> str:
    return f"{face} {'+' if bonus > 0 else '−'} {abs(bonus)}" if bonus else str(face)


def explain(modifier: Modifier, *, helps: bool | None = None) -> Note:
    """`helps` says whether it favours the one who acts, where its sign does not."""
    good = modifier.value > 0 if helps is None else helps
    return Note(
        f"{signed(modifier.value)} {modifier.why}", modifier.rule, "good" if good else "risk"
    )


def fell_if_spent(arena: Arena, log: EventLog, name: str) -> None:
    if log[name].hp <= 0:
        log.gain(name, DOWN, f"{name} is down.", arena.book.id("down"))


def own_damage(roll: str | float | None) -> str | None:
    """A unit's `damage` as a file gives it, checked and in its usual spelling."""
    with within("damage"):
        text = f"{roll:g}" if isinstance(roll, float) else roll
        return None if text is None else str(Dice.read(str(text)))
