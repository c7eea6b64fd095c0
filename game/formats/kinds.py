"""A system's kinds as stat cards, to list and to search."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game import limits
from game.effects.abilities import Ability
from game.effects.attacks_and_saves import Attack, Save
from game.effects.harm import Damage
from game.effects.library import Library, equipped, library_of
from game.effects.predicates import When
from game.effects.steps import Step, all_steps
from game.effects.unit_traits import UnitTraits
from game.engine.arms import Power
from game.engine.names import short
from game.engine.profiles import Profile
from game.engine.scenario import Scenario
from game.engine.unit import Unit
from game.errors import quoted, within
from game.formats import definitions, units
from game.formats.files import within_toml
from game.formats.house import House
from game.formats.scenario_file import included_files
from game.grid.board import Board
from game.grid.lengths import FOOT

MODES = ("walk", "fly", "swim", "climb", "burrow")
_SQUARE = 5 * FOOT
_ROOM = Board.from_text(("." * limits.UNIT_SPAN + "\n") * limits.UNIT_SPAN)


class ActionCard(NamedTuple):
    name: str
    attack: int | None
    dc: int | None
    damage: float | None
    """The mean on a hit or a failed save, without what needs a charge or the like."""
    cost: str = "action"
    uses: str = ""
    text: str = ""


class KindCard(NamedTuple):
    """What does not apply to it is None."""

    name: str
    size: str | None
    type: str | None
    hp: int
    ac: int | None
    cr: str | None
    speeds: dict[str, float | None]
    """In feet, for each of `MODES`."""
    actions: list[ActionCard]
    traits: list[str]
    spells: list[str]
    unplayed: list[str]
    basis: str | None = None

    def matches(self, words: str) -> bool:
        """Whether each word is in its name, its size, its type or the name of something it has."""
        own = (self.name, self.size, self.type, *self.traits, *self.spells)
        text = " ".join(filter(None, (*own, *(action.name for action in self.actions))))
        return all(word in text for word in words.casefold().split())


def card(house: House, name: str) -> KindCard:
    return cards(house, [name])[0]


def cards(house: House, names: Iterable[str] | None = None, find: str = "") -> list[KindCard]:
    """Of these kinds, or of all. With `find`, those so named, or failing that all that match it."""
    wanted = list(house.kinds if names is None else names)
    words = find.casefold().split()
    wanted = [name for name in wanted if all(word in name for word in words)] or wanted
    found: list[KindCard] = []
    for first in range(0, len(wanted), limits.UNITS):
        found += _cards(house, wanted[first : first + limits.UNITS])
    return [one for one in found if one.matches(find)]


def included(house: House, path: Path) -> tuple[House, list[str]]:
    """The house with the kinds of a file that a scenario could include, and their names."""
    files = included_files(path)
    for source, file in files:
        with within_toml(source):
            house = house.defining(file)
    for source, file in files:
        with within_toml(source):
            definitions.check_names(house.system, file)
            house = house.with_kinds(file.kind)
            for name in file.kind:
                with within(f"kind {quoted(name)}"):
                    house.body(name, {})
    return house, list(
        dict.fromkeys(" ".join(name.split()).casefold() for name in files[-1][1].kind)
    )


def _cards(house: House, names: Sequence[str]) -> Iterator[KindCard]:
    """One of each stands on a bare board, so that the figures are those that play would use."""
    entries = [
        units.Entry(f"kind {quoted(name)}", {"name": str(number), "kind": name, "at": "A1"})
        for number, name in enumerate(names)
    ]
    start, sheets, unplayed, _ = units.muster(entries, house, _ROOM, _SQUARE)
    system = equipped(house.system, sheets.values())
    scenario = Scenario("", system, _ROOM, _SQUARE, start, sheets, house.options)
    lacks: dict[str | None, list[str]] = {name: [] for name in start.units}
    for gap in (*unplayed, *system.unplayed(scenario)):
        lacks.setdefault(gap.unit, []).append(gap.what)
    return (_card(scenario, unit, lacks[unit.name]) for unit in start.units.values())


def _card(scenario: Scenario, unit: Unit, unplayed: list[str]) -> KindCard:
    sheet, library = scenario.sheets[unit.name], library_of(scenario.system)
    profile = scenario.system.profile(scenario, unit)
    speeds = {mode: _plain(profile.speeds.get(mode) or None) for mode in MODES}
    speeds["walk"] = _plain(profile.speeds.get("walk"))
    actions = [ActionCard(name, bonus, None, _plain(mean)) for name, bonus, mean in profile.blows]
    traits, spells = [], []
    if library and library.for_units:
        had = UnitTraits(library, sheet, ())
        traits = sorted(_shown(name) for name in had.names if not library.traits[name].unlisted)
        powers = cache(lambda: scenario.rules.arms(unit).powers)
        for name in had.abilities:
            ability = had.own[name]
            spells += [_shown(name)] if ability.spell else []
            actions.append(_action(library, name, ability, profile, powers))
    return KindCard(
        name=unit.kind,
        size=getattr(sheet, "size", None),
        type=getattr(sheet, "type", None) or None,
        hp=unit.max_hp,
        ac=profile.ac,
        cr=profile.cr,
        speeds=speeds,
        actions=actions,
        traits=traits,
        spells=spells,
        unplayed=list(dict.fromkeys(unplayed)),
        basis=profile.basis,
    )


def _action(
    library: Library,
    name: str,
    ability: Ability,
    profile: Profile,
    powers: Callable[[], Iterable[Power]],
) -> ActionCard:
    steps = [*ability.steps]
    steps += [
        step for call in all_steps(steps) if call.key == "use" for step in _called(library, call)
    ]
    rolls = list(all_steps(steps))
    attack = next((step.attack for step in rolls if isinstance(step, Attack)), None)
    dc = next((step.dc for step in rolls if isinstance(step, Save)), None)
    damage = _damage(steps)
    if (
        any(isinstance(step, Damage) and (step.per or step.plus) for step in rolls)
        or ability.upcast
    ):
        action = library.words_for(name)[0]
        damage = next((power.damage for power in powers() if power.action == action), damage)
    return ActionCard(
        _shown(name),
        profile.spell_attack if attack == "spell" else attack if isinstance(attack, int) else None,
        profile.spell_dc if isinstance(dc, str) else dc,
        _plain(damage or None),
        ability.cost,
        ability.uses,
        ability.describe(library.traits),
    )


def _called(library: Library, step: Step) -> tuple[Step, ...]:
    ability = library.granted(step.names[0])[1]
    return ability.steps if isinstance(ability, Ability) else ()


def _damage(steps: Sequence[Step]) -> float:
    """Of one hit or one failed save. A save that follows a hit counts only if the hit does none."""
    usual = [step for step in steps if not step.to_self and _is_usual(step.when)]
    parts = (part for step in usual if isinstance(step, Damage) for part in step.written)
    inner = [step.hit for step in usual if isinstance(step, Attack)]
    inner += [step.fail for step in usual or steps if isinstance(step, Save)]
    return sum(part.dice.average for part in parts) or next(filter(None, map(_damage, inner)), 0)


def _is_usual(when: When | None) -> bool:
    """Whether it holds when nothing is out of the ordinary, hand to hand."""
    return when is None or when == When(none=when.none) or when == When(fact="melee")


def _shown(name: str) -> str:
    return short(name).replace("-or-", " or ")


def _plain(number: float | None) -> float | None:
    if number is None:
        return None
    return int(number) if number == int(number) else round(number, 2)
