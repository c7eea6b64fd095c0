"""What an ability does, in a few words, for choosing a picture of it."""

from collections.abc import Iterator

from game.effects.abilities import Ability
from game.effects.attacks_and_saves import Attack
from game.effects.changes import Python
from game.effects.harm import Damage
from game.effects.steps import Step, all_steps
from game.effects.zones import MakeZone


def nature_of(ability: Ability) -> tuple[str, ...]:
    """The most telling first: its kinds of damage, its shape, its steps, and whom it is for."""
    steps = list(_with_zones(ability))
    kinds = [part.kind for step in steps if isinstance(step, Damage) for part in step.written]
    words = [kind for kind in kinds if kind]
    words += ["heal" for step in steps if isinstance(step, Python) and step.heals]
    words += ["cloud" for step in steps if isinstance(step, MakeZone) and step.obscures]
    keys = [step.key for step in steps if not isinstance(step, Attack | Damage)]
    shape = [ability.aim.shape] if ability.aim.shape else []
    words += [*shape, *keys] if kinds else [*keys, *shape]
    if kinds or any(isinstance(step, Attack) for step in steps):
        words.append("damage")
    words.append("harmful" if ability.harmful or ability.who == "enemy" else "helpful")
    return tuple(dict.fromkeys(words))


def _with_zones(ability: Ability) -> Iterator[Step]:
    for step in all_steps(ability.steps):
        yield step
        if isinstance(step, MakeZone):
            yield from (inner for trigger in step.triggers for inner in all_steps(trigger.steps))
