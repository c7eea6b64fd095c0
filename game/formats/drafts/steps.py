"""The steps of a trigger that have a form, and their fields.

An edit changes one key. All else that a step says stays, and so does a step that has no form.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.effects.library import library_of
from game.effects.steps import Step
from game.effects.vocabulary import SCORES
from game.effects.waves import waves_in
from game.engine.unit import ABSENT
from game.engine.wording import sentence
from game.errors import BadInput
from game.formats.drafts import features
from game.formats.drafts.draft import Table, revised
from game.formats.drafts.reading import Reading
from game.grid.terrain import Terrain

DOOR_STEPS = "open", "close", "toggle", "lock", "unlock"
_SPANS = "end of its next turn", "it saves", "it takes damage", "3 rounds", "1 minute"
_DICE = "Dice and a kind, as in 2d6 piercing or d4 fire + 2 poison."


class Part(NamedTuple):
    """One field of a step's form."""

    label: str
    key: str
    takes: str
    """A sort of value: "text", "number", "half", "door", "area", or one that has `choices`."""
    inside: tuple[str, str] | None = None
    """The list of steps that holds it, and the leading key of the step there."""
    about: str = ""


def _outcome(key: str) -> tuple[Part, ...]:
    return (
        Part("Damage", "damage", "text", (key, "damage"), _DICE),
        Part("Condition", "apply", "condition", (key, "apply")),
        Part("Until", "until", "span", (key, "apply")),
    )


_FORMS: dict[str, tuple[Part, ...]] = {
    "say": (Part("Words", "say", "text", about="What the players read in the log."),),
    "damage": (Part("Damage", "damage", "text", about=_DICE),),
    "save": (
        Part("Saves with", "save", "score"),
        Part("DC", "dc", "number", about="What the save must reach, on a d20."),
        *_outcome("fail"),
        Part("Falls", "fall", "text", ("fail", "fall"), "How far, as in 10 ft."),
        Part("Half on a success", "success", "half"),
    ),
    "attack": (
        Part("Bonus", "attack", "number", about="What is added to the d20."),
        *_outcome("hit"),
    ),
    "apply": (Part("Condition", "apply", "condition"), Part("Until", "until", "span")),
    "fall": (Part("Falls", "fall", "text", about="How far, as in 10 ft."),),
    "enter": (
        Part("Who arrives", "enter", "arrivals"),
        Part("Rounds later", "after", "number", about="Blank: at once."),
    ),
    "wake": (Part("Who wakes", "wake", "sleepers"),),
    "reveal": (Part("Who is revealed", "reveal", "unit"),),
    "terrain": (Part("Becomes", "terrain", "terrain"), Part("Ground", "at", "area")),
    "trigger": (Part("Sets off", "trigger", "trigger"),),
    "disarm": (Part("Disarms", "disarm", "trigger"),),
    **{key: (Part("Door", key, "door"),) for key in DOOR_STEPS},
}
SEVERAL = "arrivals", "sleepers"
"""The sorts of value that are lists of their choices."""

MENU: dict[str, tuple[str, Table]] = {
    "Narration": ("A line in the log", {"say": None}),
    "Damage": ("With no roll to avoid it", {"damage": "d6"}),
    "Save or damage": (
        "Half on a success",
        {"save": "dexterity", "dc": 13, "fail": [{"damage": "2d6"}], "success": "half"},
    ),
    "Save or condition": (
        "Such as prone or poisoned",
        {"save": "dexterity", "dc": 13, "fail": [{"apply": "prone"}]},
    ),
    "Attack": ("A dart or a blade", {"attack": 5, "hit": [{"damage": "d6 piercing"}]}),
    "Condition": ("With no roll to avoid it", {"apply": None}),
    "Fall": ("A d6 for each 10 ft, and prone", {"fall": "10 ft"}),
    "A wave enters": ("Or one unit that arrives later", {"enter": None}),
    "Wake": ("Those who wait or patrol join in", {"wake": None}),
    "Reveal": ("A hidden or invisible unit", {"reveal": None}),
    "Open a door": ("Or raise a portcullis, locked or not", {"open": None}),
    "Close a door": ("Or drop a portcullis", {"close": None}),
    "Open or close a door": ("Whichever it is not", {"toggle": None}),
    "Lock a door": ("It closes first", {"lock": None}),
    "Unlock a door": ("It stays shut", {"unlock": None}),
    "Change terrain": ("Rubble, water or a wall", {"terrain": "difficult", "at": None}),
    "Drop the floor": ("It leaves a gap", {"terrain": "gap", "at": None}),
    "Set off a trigger": ("Another one, by its name", {"trigger": None}),
    "Disarm a trigger": ("It never fires again", {"disarm": None}),
}
"""What each new step is for, and how it starts. The author is asked for a key that is None."""


def of(holder: Table, key: str = "steps") -> list[Any]:
    listed = holder.get(key, [])
    return list(listed) if isinstance(listed, list | tuple) else [listed]


def form(step: object) -> tuple[Part, ...]:
    """It is empty for a step that is only ever written by hand."""
    leading = next((key for key in features.table_of(step) if key in Step.KINDS), "")
    return _FORMS.get(leading, ())


def described(step: object) -> str:
    try:
        clause = Step.read(step).describe()
    except BadInput as error:
        return f"Wrong: {error}"
    return clause if clause.endswith("”") else sentence(clause)


def value(step: object, part: Part) -> Any:
    table = features.table_of(step)
    if not part.inside:
        return table.get(part.key)
    inner = map(features.table_of, of(table, part.inside[0]))
    return next((one.get(part.key) for one in inner if part.inside[1] in one), None)


def applies(step: object, part: Part) -> bool:
    """Not how long a missing condition lasts, nor `half` where a success has its own steps."""
    if part.takes == "half":
        return value(step, part) in (None, "half")
    return not part.inside or part.key == part.inside[1] or bool(_leader(step, part))


def with_value(step: object, part: Part, new: object) -> Table:
    """None takes the key out, and with it an inner step that it leads."""
    table = features.table_of(step)
    if not part.inside:
        if new is None and part.key in Step.KINDS:
            raise BadInput("this cannot be left blank. Give something, or remove the step.")
        return dict(revised(table, {part.key: new}))
    holder, leading = part.inside
    inner = of(table, holder)
    number = next((n for n, one in enumerate(inner) if leading in features.table_of(one)), None)
    if number is None and new is not None:
        # An attack's own damage comes first, where a critical hit doubles it.
        inner.insert(0 if leading == "damage" else len(inner), {leading: new})
    elif number is not None and new is None and part.key == leading:
        del inner[number]
    elif number is not None:
        inner[number] = dict(revised(features.table_of(inner[number]), {part.key: new}))
    if holder == "fail" and leading == "damage" and new is None and table.get("success") == "half":
        del table["success"]
    return dict(revised(table, {holder: inner}))


def choices(reading: Reading, takes: str) -> tuple[str, ...]:
    state, system = reading.state, reading.scenario.system
    waves, library = waves_in(state), library_of(system)
    triggers = features.rows(reading.draft, reading.parts, "trigger")
    lists: Mapping[str, tuple[str, ...]] = {
        "score": SCORES,
        "span": _SPANS,
        "terrain": tuple(kind.word for kind in Terrain),
        "condition": (*system.vocabulary.get("conditions", ()), *sorted(_own_traits(reading))),
        "unit": tuple(state.units),
        "fallers": (*waves, *state.units),
        "arrivals": (*waves, *(name for name, unit in state.units.items() if unit.has(ABSENT))),
        "sleepers": (*state.sides, *waves, *state.units),
        "trigger": tuple(str(row["name"]) for row in triggers if row.get("name")),
    }
    found = tuple(dict.fromkeys(lists.get(takes, ())))
    if takes == "condition" and library:
        return tuple(word for word in found if word in library.known.traits)
    return found


def _own_traits(reading: Reading) -> list[str]:
    library = library_of(reading.scenario.system)
    return [name for name in library.users if name in library.traits] if library else []


def _leader(step: object, part: Part) -> object:
    assert part.inside
    return value(step, part._replace(key=part.inside[1]))
