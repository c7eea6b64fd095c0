"""Checks that abilities and traits name only what there is, and that they come to an end."""

from collections.abc import Collection, Sequence

from game import limits
from game.effects.abilities import Ability
from game.effects.attacks_and_saves import Attack, Save
from game.effects.changes import Apply, UseAbility
from game.effects.durations import SAVES
from game.effects.library import Library
from game.effects.names import plain_name
from game.effects.predicates import When
from game.effects.reading import entry_place
from game.effects.steps import Known, Step, all_steps
from game.effects.traits import Trait
from game.effects.vocabulary import DAMAGE_KINDS
from game.errors import BadInput, choose, spelt


def check_entries(
    library: Library, abilities: Collection[str], traits: Collection[str], known: Known
) -> None:
    """Refuse a name that means nothing in these, and abilities that never end."""
    for typed in abilities:
        name = library.granted(plain_name(typed))[0]
        with entry_place("ability", typed):
            _check_ability(library, library.abilities[name], known, (name,))
    for typed in traits:
        with entry_place("trait", typed):
            _check_trait(library, library.traits[library.status_named(plain_name(typed))], known)


def _check_ability(
    library: Library, ability: Ability, known: Known, chain: tuple[str, ...]
) -> None:
    for word in ability.forms:
        choose("ability", word, known.abilities)
    steps = list(all_steps(ability.steps))
    for step in steps:
        step.check(known)
    edges = (step.advantage for step in steps if isinstance(step, Attack))
    for when in (ability.when, ability.aim.only, *edges, *(step.when for step in steps)):
        check_predicate(when, known)
    count_steps(library, ability.steps, chain)
    if _lacks_a_save(ability.steps) and not _is_used_by_another(library, ability):
        raise BadInput(
            f'until = "{SAVES}" has no save to try again. Put this step in a save\'s fail = [...], '
            "or give another duration."
        ).about(SAVES)


def _lacks_a_save(steps: Sequence[Step]) -> bool:
    """Whether a status lasts until a save, and follows none."""
    return any(
        step.duration.saves if isinstance(step, Apply) else _lacks_a_save(step.inner)
        for step in steps
        if not isinstance(step, Save)
    )


def _is_used_by_another(library: Library, ability: Ability) -> bool:
    """Then the other's save may be the one to try again."""
    callers = [other.steps for other in library.abilities.values()]
    callers += [trigger.steps for trigger in library.triggers]
    callers += [one.steps for trait in library.traits.values() for one in trait.triggers]
    uses = (step for steps in callers for step in all_steps(steps) if isinstance(step, UseAbility))
    return any(
        library.abilities.get(spelt(one.use, library.abilities) or "") is ability for one in uses
    )


def _check_trait(library: Library, trait: Trait, known: Known) -> None:
    for trigger in trait.triggers:
        _check_ability(library, trigger.ability, known, ())
    for when in (*(part.when for part in trait.modify), *(part.when for part in trait.cannot)):
        check_predicate(when, known)
    for word in filter(None, (*trait.brings, trait.leaves, trait.aura.gives if trait.aura else "")):
        choose("condition or trait", word, known.traits)
    for word in trait.immune:
        choose("condition or kind of damage", word, (*DAMAGE_KINDS, *known.traits))
    for word in trait.abilities:
        choose("ability or trait", word, {*known.abilities, *known.traits})


def check_predicate(when: When | None, known: Known) -> None:
    if when:
        for word in when.statuses():
            choose("condition or trait", word, known.traits)


def count_steps(library: Library, steps: Sequence[Step], chain: tuple[str, ...] = ()) -> int:
    """The most that one target can be put through. Refuses too many, and circles."""
    count = 0
    for step in steps:
        inner = count_steps(library, step.inner, chain)
        if isinstance(step, UseAbility):
            name = choose("ability", step.use, library.abilities)
            if name in chain or len(chain) > limits.TRIGGER_DEPTH:
                why = "in a circle" if name in chain else f"over {limits.TRIGGER_DEPTH} deep"
                raise BadInput(f"abilities use each other {why}. Remove a use.").about(step.use)
            inner = count_steps(library, library.abilities[name].steps, (*chain, name))
        count += (1 + inner) * (step.times if isinstance(step, Attack) else 1)
        if count > limits.STEPS:
            raise BadInput(f"it comes to over {limits.STEPS} steps. Shorten it.").about("steps")
    return count
