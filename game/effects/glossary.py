"""Every word that abilities and traits can be written in, with its meaning."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from game.effects import vocabulary
from game.effects.durations import PHRASES
from game.effects.library import Library
from game.effects.modifiers import OPERATIONS
from game.effects.steps import Step
from game.tables import keys

_OF_ANY_STEP = keys(Step)
_PREDICATE_KEYS = {
    "has": "it has this condition or trait",
    "target_has": "the target has this condition or trait",
    "target_size": "the target is this size or smaller",
    "type": "it is a creature of one of these types",
    "target_type": "the target is a creature of one of these types",
    "target_immune": "the target is immune to this condition",
    "target_hp": "the target has this many hit points or fewer",
    "hp": "it has this many hit points or fewer",
    "target_level": "the target's level or challenge rating is this or more",
    "count": "the fewest levels, for has and target_has; the fewest units, for keeps",
    "slot": "the spell is cast at this level or higher",
    "apart": "the target is this far away or more",
    "beside": "it is in or beside its own zone of this name",
    "charged": "it has just moved this far straight at the target",
    "gave": "the target has this status from it",
    "keeps": "somebody has this status from it",
    "level": "its level is this or more",
    "used": "it has used this free or bonus ability, or this once-a-turn trait, in this turn",
    "blow": "in AD&D, the blow has this name in its routine",
    "all": "all of a list hold",
    "any": "one of a list holds",
    "not": "none of a list holds",
}
TARGETS = {
    "self": "the user",
    "reach": "a unit that it can strike within this length",
    "range": "a unit, or the centre of an area, in sight within this length",
    "long": "how far an attack carries, with disadvantage past its range",
    "only": "a predicate that must hold of each target",
    "sphere": "an area of this radius; the range is 60 ft unless given",
    "cone": "an area of this length, from the user",
    "line": "an area of this length, from the user",
    "cube": "an area of this side, beside the user or within range",
    "emanation": "all within this length of the user",
    "wall": "a straight area of this length, across the way to a square or between two",
    "width": "of a line",
    "ring": "it is a wall round its sphere",
    "tall": "its sphere is a cylinder of this height",
    "points": "how many squares an order may name: it is at each, or a wall bends at each",
    "joined": "each of its areas must touch an earlier one",
    "ground": "the terrain that it must be aimed at",
    "beside": "a terrain that must be beside both the user and the square",
    "doubles": "the range doubles at levels 5, 11 and 17",
    "count": "the most units",
    "upcast": "more units for each higher slot",
    "per": "a figure that the count is multiplied by",
    "split": "the attacks or the dice are shared among the units named",
    "within": "how near the other units must be to the first",
    "wider": "a larger area for each higher slot",
    "from": "the user's zone that the range is measured from",
    "close": "its attacks are melee ones, whatever the range",
    "dead": "it is for the dead",
    "who": "enemy, ally or any",
    "a_level": "more range for each level",
}


class Word(NamedTuple):
    group: str
    word: str
    text: str


def words(library: Library) -> Iterator[Word]:
    for key, step in Step.KINDS.items():
        more = ", ".join(word for word in keys(step) if word not in (key, *_OF_ANY_STEP))
        does = " ".join((step.__doc__ or "").split())
        yield Word("step", key, f"{does} Keys: {more}." if more else does)
    lists: dict[str, Mapping[Any, str]] = {
        "cost": vocabulary.COSTS,
        "target": TARGETS,
        "moment": vocabulary.MOMENTS,
        "zone moment": vocabulary.ZONE_MOMENTS,
        "roll": vocabulary.ROLLS,
        "operation": {key: f"for {', '.join(rolls)}" for key, rolls in OPERATIONS.items()},
        "predicate": vocabulary.PREDICATES | _PREDICATE_KEYS,
        "does": {deed: text.replace("ROLL", "it") for deed, (text, _) in vocabulary.DEEDS.items()},
        "figure": vocabulary.FIGURES,
        "cannot": vocabulary.FACULTIES,
        "until": dict.fromkeys(PHRASES, ""),
        "score": dict.fromkeys(vocabulary.SCORES, ""),
        "damage": dict.fromkeys(vocabulary.DAMAGE_KINDS, ""),
        "python": dict.fromkeys(library.python, ""),
    }
    for group, meanings in lists.items():
        yield from (Word(group, word, text) for word, text in meanings.items())
    library = library.whole()
    for name, trait in library.traits.items():
        if not trait.unlisted:
            yield Word("condition" if trait.condition else "trait", name, trait.describe())
    for name, ability in library.abilities.items():
        yield Word("ability", name, ability.describe(library.traits))
