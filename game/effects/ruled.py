"""What the referee's rulings have in common: no user, and names that a person has typed."""

from game.effects.changes import Apply
from game.effects.in_play import Effects
from game.effects.steps import Use
from game.engine import calls
from game.engine.statuses import REFEREE
from game.engine.unit import ABSENT, DOWN, HIDDEN
from game.errors import BadInput, choose, quoted, unknown

_OTHER_WAYS = {DOWN: "Set its health to 0", HIDDEN: "Hide the unit", ABSENT: "Hide the unit"}


def use_of(effects: Effects, name: str = REFEREE) -> Use:
    return Use(effects, name, calls.RULE, None, rolled={}, stopped=set())


def status_step(effects: Effects, word: str, until: str, *, saved_against: bool) -> Apply:
    status = effects.status_named(word.strip().casefold())
    if status in _OTHER_WAYS:
        raise BadInput(f"{quoted(word)} is not given as a status. {_OTHER_WAYS[status]} instead.")
    if status not in effects.library.traits:
        raise unknown("condition or trait", word, effects.library.traits)
    step = Apply(apply=status, until=(until,) if until.strip() else ())
    step.check(effects.library.known)
    if step.duration.saves and not saved_against:
        raise BadInput("there is no save to make again. Give another duration.")
    return step


def trigger_names(effects: Effects) -> dict[str, int]:
    """Each trigger's number, by its name and as "trigger 2"."""
    triggers = list(enumerate(effects.library.triggers, 1))
    named = {trigger.title: number for number, trigger in reversed(triggers) if trigger.name}
    return {f"trigger {number}": number for number, _ in triggers} | named


def numbered(effects: Effects, word: str) -> int:
    names = trigger_names(effects)
    return names[choose("trigger", word, names)]
