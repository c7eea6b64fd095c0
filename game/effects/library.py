"""All the abilities and traits of one game: a system's own, with a user's laid over them."""

import tomllib
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from game import limits

# Their steps register themselves, and are listed in this order.
from game.effects import (  # noqa: F401
    alarms,
    attacks_and_saves,
    choices,
    foiling,
    lifting,
    likeness,
    magic,
    quenching,
    retries,
    shifting,
    summons,
)
from game.effects.abilities import Ability
from game.effects.changes import title
from game.effects.names import is_owned, slug
from game.effects.reading import Tables, check_depth, read_entries, trigger_place
from game.effects.scenario_triggers import ScenarioTrigger
from game.effects.shelf import Section, Shelf, words_in
from game.effects.steps import Known, Step, all_steps
from game.effects.traits import Trait
from game.effects.vocabulary import DAMAGE_KINDS
from game.effects.zones import MakeZone
from game.engine.fixtures import Device
from game.engine.names import short
from game.engine.rulebook import Rulebook
from game.engine.scenario import RuleSystem, Scenario
from game.engine.statuses import Status, Until
from game.engine.unit import AWAY, DOWN
from game.errors import BadInput, quoted
from game.grid.board import Board
from game.lazy import cached_property
from game.tables import read_table

EFFECTS_RULES = Path(__file__).with_name("rules.toml")
_HABIT_RULES = Path(__file__).with_name("habits.toml")
_CONDITIONS = Path(__file__).with_name("conditions.toml")


@dataclass(frozen=True, eq=False)
class Library:
    abilities: Mapping[str, Ability] = field(default_factory=dict)
    traits: Mapping[str, Trait] = field(default_factory=dict)
    triggers: tuple[ScenarioTrigger, ...] = ()
    written: Mapping[str, Any] = field(default_factory=lambda: {"ability": {}, "trait": {}})
    """The same, as the tables that they were read from. A save holds these."""
    python: Collection[str] = ()
    """The names of the steps that the rule system does in code."""
    users: frozenset[str] = frozenset()
    """The names that a user's file has defined."""
    for_units: bool = True
    """Whether units can have abilities and traits. If not, it serves a scenario's triggers."""
    shelves: tuple[Shelf, ...] = ()
    """More of the system's own, each of which joins the library when something names it."""

    @classmethod
    def bundled(
        cls, file: Path, python: Collection[str] = (), shelves: Sequence[Shelf] = ()
    ) -> "Library":
        """A system's own. Its keys for a common condition are laid over the common ones."""
        common, own = (tomllib.loads(path.read_text("utf-8")) for path in (_CONDITIONS, file))
        traits = common["trait"]
        for name, table in own.get("trait", {}).items():
            traits[name] = traits.get(name, {}) | table
        library = cls(python=python, shelves=tuple(shelves))
        return replace(library.plus(own.get("ability", {}), traits), users=frozenset())

    def fetching(self, words: Iterable[str], coming: Collection[str] = ()) -> "Library":
        """With whatever these words name on its shelves, and whatever that names in turn.

        A user's trait, even one that is only `coming`, keeps an ability of its name on the shelf.
        """
        taken = {*self.abilities, *self.users, *(slug(name).replace("-", " ") for name in coming)}
        abilities: dict[str, Mapping[str, Any]] = {}
        traits: dict[str, Mapping[str, Any]] = {}
        sections: list[tuple[Section, Collection[str], dict[str, Mapping[str, Any]]]]
        sections = [(shelf.abilities, taken, abilities) for shelf in self.shelves]
        sections += [(shelf.traits, self.traits, traits) for shelf in self.shelves]
        wanted = list(dict.fromkeys(words))
        for word in wanted:
            for section, present, found in sections:
                if (name := section.named(word)) and name not in present and name not in found:
                    found[name] = section[name]
                    wanted.extend(words_in(found[name]))
        return (
            replace(self._with(abilities, traits), users=self.users)
            if abilities or traits
            else self
        )

    def whole(self) -> "Library":
        """With all that is on its shelves, except what belongs to one kind."""
        return self.fetching(name for name, _ in self._shelved())

    def _shelved(self) -> Iterator[tuple[str, Section]]:
        for shelf in self.shelves:
            for section in shelf.abilities, shelf.traits:
                yield from ((name, section) for name in section if not is_owned(name))

    def plus(self, abilities: Tables, traits: Tables) -> "Library":
        """With these added. One that has a known name takes that one's place."""
        if not abilities and not traits:
            return self
        if len(abilities) + len(traits) > limits.DEFINITIONS:
            raise BadInput(f"it defines over {limits.DEFINITIONS:,} abilities and traits.")
        tables = [*abilities.values(), *traits.values()]
        # Its own names too, so that each takes the place of the bundled one in that one's spelling.
        library = self.fetching((*abilities, *traits), traits)._with(abilities, traits)
        return library.fetching(words_in(tables))

    def _with(self, abilities: Tables, traits: Tables) -> "Library":
        abilities = likeness.filled_in(abilities, self._table_of)
        new_abilities, ability_tables = read_entries("ability", abilities, Ability, self.abilities)
        new_traits, trait_tables = read_entries("trait", traits, Trait, self.traits)
        written = {
            **self.written,
            "ability": {**self.written["ability"], **ability_tables},
            "trait": {**self.written["trait"], **trait_tables},
        }
        return replace(
            self,
            abilities={**self.abilities, **new_abilities},
            traits={**self.traits, **new_traits},
            written=written,
            users=self.users | new_abilities.keys() | new_traits.keys(),
        )

    def _table_of(self, word: str) -> Mapping[str, Any] | None:
        if name := self._abilities_by_slug.get(slug(word)):
            return dict(self.written["ability"][name])
        sections = (shelf.abilities for shelf in self.shelves)
        return next((one[name] for one in sections if (name := one.named(word))), None)

    def with_triggers(self, tables: Sequence[Mapping[str, Any]]) -> "Library":
        if len(tables) > limits.DEFINITIONS:
            raise BadInput(f"it has over {limits.DEFINITIONS:,} triggers. Use fewer.")
        triggers = []
        for number, table in enumerate(tables, 1):
            with trigger_place(number):
                check_depth(table)
                triggers.append(read_table(table, ScenarioTrigger))
        written = {**self.written, "trigger": list(tables)}
        if not tables:
            return self
        return replace(self, triggers=tuple(triggers), written=written).fetching(words_in(tables))

    @cached_property
    def known(self) -> Known:
        return Known(self.abilities, (*self._spellings, DOWN), self.python)

    @cached_property
    def _spellings(self) -> dict[str, str]:
        traits = self.traits.items()
        return {word: name for name, trait in traits for word in (*trait.also, name)}

    @cached_property
    def _usable(self) -> list[str]:
        return [name for name, ability in self.abilities.items() if not ability.unlisted]

    @cached_property
    def moments(self) -> set[str]:
        """Those at which anything could fire."""
        triggered = {trigger.on for trait in self.traits.values() for trigger in trait.triggers}
        return triggered | {one.answers for one in self.abilities.values() if one.answers}

    @cached_property
    def passing(self) -> dict[str | None, set[str]]:
        """By moment, the statuses that end by themselves then, unless they are given for longer."""
        found: dict[str | None, set[str]] = {}
        for name, trait in self.traits.items():
            found.setdefault(trait.duration.whenever(name).moment, set()).add(name)
        return found

    @cached_property
    def has_ties(self) -> bool:
        if not AWAY.isdisjoint(self.traits.keys() - {"burrowed"}):
            return True
        return any(trait.aura or trait.carried or trait.clings for trait in self.traits.values())

    @cached_property
    def all_steps(self) -> list[Step]:
        triggers = (trigger for trait in self.traits.values() for trigger in trait.triggers)
        lists = [ability.steps for ability in self.abilities.values()]
        return [
            step
            for steps in (*lists, *(one.steps for one in triggers))
            for step in all_steps(steps)
        ]

    @cached_property
    def changes_units(self) -> bool:
        """Whether any could change its form, size or side, or be added."""
        traits = self.traits.values()
        changes = any(
            one.form or one.size or one.grows or one.serves or one.inhabited for one in traits
        )
        return changes or any(step.key in ("summon", "split") for step in self.all_steps)

    @cached_property
    def minds_the_dead(self) -> bool:
        return any(ability.target and ability.target.dead for ability in self.abilities.values())

    @cached_property
    def concentrates(self) -> bool:
        return any(ability.concentration for ability in self.abilities.values())

    def status_named(self, word: str) -> str:
        """The trait that a word means. One that is no trait stands for itself."""
        return self._spellings.get(word) or self._by_slug.get(slug(word), word)

    @cached_property
    def _by_slug(self) -> dict[str, str]:
        return {slug(word): name for word, name in self._spellings.items()}

    def granted(self, word: str) -> tuple[str, Ability | Trait | None]:
        """What a unit gets by listing this. Where both have the name, it is the ability."""
        if name := self._abilities_by_slug.get(slug(word)):
            return name, self.abilities[name]
        name = self.status_named(word)
        return name, self.traits.get(name)

    @cached_property
    def _abilities_by_slug(self) -> dict[str, str]:
        return {slug(name): name for name in self.abilities}

    def starting(self, conditions: Sequence[str]) -> tuple[Status, ...]:
        """A unit's typed conditions in their usual spelling, with those that they bring."""
        names = [self.status_named(word) for word in conditions]
        brought = [
            more for name in names if name in self.traits for more in self.traits[name].brings
        ]
        words = dict.fromkeys((*names, *map(self.status_named, brought)))
        return tuple(map(self._from_the_start, words))

    def _from_the_start(self, word: str) -> Status:
        """One that lasts so many rounds counts them from the first."""
        if word in self.traits and (lasts := self.traits[word].duration).rounds:
            return Status(word, until=Until("round end", None, lasts.rounds, lasts.damage))
        return Status(word)

    def in_play(self, scenario: Scenario) -> tuple[set[str], set[str]]:
        """The abilities and the traits that a game could come to use."""
        steps = (step for trigger in self.triggers for step in all_steps(trigger.steps))
        words = {word for sheet in scenario.sheets.values() for word in sheet.granted}
        words |= {word for unit in scenario.start.units.values() for word in unit.conditions}
        words |= {word for step in steps for word in step.names}
        words |= {name for name, trait in self.traits.items() if trait.condition or trait.unlisted}
        words |= {name for name, ability in self.abilities.items() if ability.unlisted}
        # The referee may give any of the user's traits, and add any of the user's kinds.
        words |= {name for name in self.traits if name in self.users and not is_owned(name)}
        words.update(words_in([kind.stats for kind in scenario.kinds.values()]))
        abilities, traits, seen = set(), set(), set()
        while words:
            seen.add(word := words.pop())
            called: list[Ability] = []
            if name := self._abilities_by_slug.get(slug(word)):
                abilities.add(name)
                called.append(self.abilities[name])
                words.update(self.abilities[name].forms)
            if trait := self.traits.get(name := self.status_named(word)):
                traits.add(name)
                called += [trigger.ability for trigger in trait.triggers]
                words.update(trait.abilities, trait.brings, [trait.leaves])
                words.update([trait.aura.gives] if trait.aura else ())
            words.update(
                more for one in called for step in all_steps(one.steps) for more in step.names
            )
            words -= seen
        return abilities, traits

    def rule_of(self, name: str, entry: Ability | Trait) -> str:
        """The key of the rule that it cites."""
        sort = "trait" if isinstance(entry, Trait) else "ability"
        return entry.rule or f"{sort}.{slug(name).replace('/', '.')}"

    def words_for(self, name: str) -> tuple[str, ...]:
        """Those that name it in an order, the usual one first."""
        ability = self.abilities.get(name)
        words = ability.order if ability else ()
        if ability and ability.school and not words:
            words = (f"cast-{slug(short(name))}",)
        return (*words, f"use-{slug(short(name))}")

    @cached_property
    def zones(self) -> dict[tuple[str, str], MakeZone]:
        """The steps that make them: by the ability and the zone, and by "" and the zone."""
        lists = [(name, ability.steps) for name, ability in self.abilities.items()]
        lists += [
            (name, one.steps) for name, trait in self.traits.items() for one in trait.triggers
        ]
        lists += [(trigger.title, trigger.steps) for trigger in self.triggers]
        return {
            (maker, step.zone): step
            for name, steps in lists
            for step in all_steps(steps)
            if isinstance(step, MakeZone)
            for maker in (title(name), "")
        }

    def installed(self, system: RuleSystem) -> RuleSystem:
        """The system with these in its rulebook, its orders and its vocabulary."""
        asked = (name for name, trait in self.traits.items() if trait.asks)
        words = (word for name in (*self._usable, *asked) for word in self.words_for(name))
        vocabulary = dict(system.vocabulary)
        for key, names in self._vocabulary(spells="spells" in system.statistics).items():
            if self.for_units or key == "conditions":
                vocabulary[key] = tuple(dict.fromkeys((*vocabulary.get(key, ()), *names)))
        return replace(
            system,
            content=self,
            devices=self._devices,
            usual_spelling=self.status_named,
            explain=self._explain,
            rulebook=self._rules(system.rulebook),
            actions=tuple(dict.fromkeys((*system.actions, *words))),
            vocabulary=vocabulary,
        )

    def _devices(self, board: Board) -> tuple[Device, ...]:
        return tuple(trigger.as_device(n, board) for n, trigger in enumerate(self.triggers, 1))

    def _explain(self, status: str, holder: str) -> tuple[str, Until | None]:
        trait = self.traits.get(status)
        return (trait.describe(), trait.duration.whenever(holder)) if trait else ("", None)

    def _vocabulary(self, *, spells: bool) -> dict[str, list[str]]:
        listed = {name: trait for name, trait in self.traits.items() if not trait.unlisted}
        own = [name for name in listed if name in self.users]
        conditions = [word for word, name in self._spellings.items() if name in listed]
        conditions = [word for word in conditions if self.traits[self._spellings[word]].condition]
        features = [name for name, trait in listed.items() if not trait.condition]
        cast = [name for name, ability in self.abilities.items() if ability.spell and spells]
        used = [name for name in self._usable if name in self.users or name not in cast]
        for name, section in self._shelved():
            if not section.says(name, "unlisted"):
                (cast if spells and section.says(name, "spell") else used).append(name)
        return {
            "conditions": [*conditions, *own],
            "abilities": [*used, *features, *own],
            "resistant": [*DAMAGE_KINDS],
            "vulnerable": [*DAMAGE_KINDS],
            "immune": [*DAMAGE_KINDS, *conditions, *own],
            **({"spells": cast} if spells else {}),
        }

    def _rules(self, book: Rulebook) -> Rulebook:
        book = book.including(_HABIT_RULES) if self.for_units else book
        entries: list[tuple[str, Ability | Trait]] = [*self.abilities.items(), *self.traits.items()]
        texts = {}
        for name, entry in entries:
            if not entry.rule:
                text = (
                    entry.describe(self.traits) if isinstance(entry, Ability) else entry.describe()
                )
                texts[self.rule_of(name, entry)] = f"{short(name).capitalize()}. {text}"
            elif entry.rule not in book:
                raise BadInput(f"{name}: there is no rule {quoted(entry.rule)}. Remove the key.")
        for name, ability in self.abilities.items():
            if ability.area_rule and ability.area_rule not in book:
                raise BadInput(
                    f"{name}: there is no rule {quoted(ability.area_rule)}. Remove the key."
                )
        for number, trigger in enumerate(self.triggers, 1):
            texts[f"trigger.{number}"] = trigger.describe()
        return book.plus(texts)


def library_of(system: RuleSystem) -> Library | None:
    return system.content if isinstance(system.content, Library) else None


def equipped(system: RuleSystem, sheets: Iterable[Any]) -> RuleSystem:
    """The system with all that units with these statistics need from its shelves."""
    library = library_of(system)
    if not library or not library.shelves:
        return system
    fuller = library.fetching(word for one in sheets for word in (*one.granted, *one.conditions))
    return system if fuller is library else fuller.installed(system)


def plays_abilities(system: RuleSystem) -> bool:
    library = library_of(system)
    return library is not None and library.for_units
