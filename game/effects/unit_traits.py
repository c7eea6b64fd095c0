"""All that one unit's traits come to, sorted so that a roll finds what bears on it at once."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.effects.abilities import Ability
from game.effects.library import Library
from game.effects.modifiers import Modify
from game.effects.predicates import When
from game.effects.steps import all_steps
from game.effects.traits import Aura, Disgorging, Feet, Gait, Trait, TraitKeys
from game.engine.lights import Glow
from game.lazy import cached_property
from game.mechanics.arena import SIZES, Size
from game.tables import squeezed

_LEGENDARY_ACTIONS = 3


class Held(NamedTuple):
    """Where a part of a trait comes from."""

    name: str
    """The trait or status that the unit has, which may include the one that the part is in."""
    rule: str


class Response(NamedTuple):
    """A trigger, a reaction or a legendary action."""

    name: str
    rule: str
    ability: Ability
    optional: bool


def _stacked(trait: Trait, levels: int) -> Trait:
    return replace(trait, modify=trait.modify * levels, grows=trait.grows * levels)


class UnitTraits:
    def __init__(self, library: Library, sheet: TraitKeys, statuses: Sequence[str]) -> None:
        self._library, self._sheet = library, sheet
        self.own: dict[str, Ability] = {}
        """Each of its abilities, as it uses that."""
        self.names: set[str] = set()
        self.abilities: Counter[str] = Counter()
        self.modifiers: dict[str, list[tuple[Held, Modify]]] = defaultdict(list)
        self.lacks: dict[str, list[tuple[Held, When | None]]] = defaultdict(list)
        self.responses: dict[str, list[Response]] = defaultdict(list)
        self.as_bonus: dict[str, Held] = {}
        self.speeds: tuple[tuple[Gait, Feet], ...] = ()
        self.senses = {squeezed(sense): feet for sense, feet in sheet.senses.items()}
        self.glows: tuple[Glow, ...] = ()
        self.worth = 0.0
        self.resistant: set[str] = set()
        self.vulnerable: set[str] = set()
        self.immune: set[str] = set()
        self.legendary = _LEGENDARY_ACTIONS
        self.auras: list[Aura] = []
        self.absorbs: set[str] = set()
        self.saves_anyway, self.evasion, self.carried = 0, False, False
        self.disgorges: Disgorging | None = None
        self._size, self._grows = sheet.size, 0
        self._add_resistances(sheet)
        for status in statuses:
            count, _, word = status.partition(" ")
            if count.isdecimal() and (trait := library.traits.get(word)) and trait.stacks:
                self._add_trait(word, _stacked(trait, int(count)), word)
            if trait := library.traits.get(status):
                self._add_trait(status, trait, status)
        self._grant(sheet.granted, None)
        self.sees_and_shows = "see" not in self.lacks and "be seen" not in self.lacks
        self.minded = self.immune | self.resistant | self.vulnerable
        """The kinds of damage that it does not take as they come."""

    @cached_property
    def size(self) -> Size:
        return SIZES[max(0, min(len(SIZES) - 1, SIZES.index(self._size) + self._grows))]

    @cached_property
    def resized(self) -> bool:
        return self.size != self._sheet.size

    @cached_property
    def has_steady_speed(self) -> bool:
        """Whether its speed is the same whatever its health, its square and the rest."""
        modifiers = [modify for _, modify in self.modifiers.get("speed", ())]
        if any(one.when or one.once or one.takes_a_figure for one in modifiers):
            return False
        return not any(when for _, when in self.lacks.get("move", ()))

    @cached_property
    def charges(self) -> bool:
        """Whether anything that it does asks how far it has run."""
        whens = [step.when for one in self.own.values() for step in all_steps(one.steps)]
        whens += [modify.when for listed in self.modifiers.values() for _, modify in listed]
        return any(part.charged for when in whens if when for part in when.parts())

    def _grant(self, words: Iterable[str], through: str | None) -> None:
        for name, entry in map(self._library.granted, words):
            if isinstance(entry, Trait):
                self._add_trait(name, entry, through or name)
            elif entry and entry.steps:
                self.abilities[name] += 1
                entry = self.own[name] = self._sheet.as_used(name, entry)
                if entry.answers and self.abilities[name] == 1:
                    rule = self._library.rule_of(name, entry)
                    self.responses[entry.answers].append(Response(name, rule, entry, True))
                # A form has what its own ability has, such as a count of uses.
                if self.abilities[name] == 1:
                    for form in entry.forms:
                        self._add_form(form, name, entry)

    def _add_form(self, word: str, parent: str, model: Ability) -> None:
        name, form = self._library.granted(word)
        if not isinstance(form, Ability) or not form.steps:
            return
        pool = (model.pool or parent) if model.limit.times else ""
        form = replace(form, uses=model.uses, upcast=model.upcast, pool=pool)
        if model.spell and not form.on:
            form = replace(form, cost=model.cost, on=model.on, actions=model.actions)
        if form.answers:
            rule = self._library.rule_of(name, form)
            self.responses[form.answers].append(Response(name, rule, form, True))
        # A unit may cast a spell in its turn, and the same as a legendary action.
        if name not in self.own or not form.answers:
            self.abilities[name], self.own[name] = 1, form

    def _add_trait(self, name: str, trait: Trait, through: str) -> None:
        """Each counts once, however many sources it has."""
        if name in self.names:
            return
        self.names.add(name)
        held = Held(through, self._library.rule_of(name, trait))
        for modify in trait.modify:
            self.modifiers[modify.roll].append(
                (held._replace(rule=modify.rule or held.rule), modify)
            )
        for lack in trait.cannot:
            self.lacks[lack.faculty].append((held, lack.when))
            if lack.faculty == "act":
                self.lacks["react"].append((held, lack.when))
        for trigger in trait.triggers:
            response = Response(name, held.rule, trigger.ability, trigger.optional)
            self.responses[trigger.on].append(response)
        for action in trait.as_bonus:
            self.as_bonus.setdefault(action, held)
        for sense, feet in trait.senses.items():
            self.senses[sense] = max(feet, self.senses.get(sense, 0))
        if trait.light:
            self.glows += (trait.light.glow,)
        self.worth += trait.worth
        self._size, self._grows = trait.size or self._size, self._grows + trait.grows
        self.speeds += tuple(trait.speeds.items())
        self.legendary = trait.legendary or self.legendary
        self.auras += [trait.aura] if trait.aura else []
        self.carried = self.carried or trait.carried
        self.absorbs.update(trait.absorbs)
        self.immune.update(trait.absorbs)
        self.saves_anyway += trait.saves_anyway
        self.evasion = self.evasion or trait.evasion
        self.disgorges = trait.disgorges or self.disgorges
        self._add_resistances(trait)
        self._grant(trait.abilities, through)

    def _add_resistances(self, source: Trait | TraitKeys) -> None:
        named = self._library.status_named
        self.resistant.update(word.strip().casefold() for word in source.resistant)
        self.vulnerable.update(word.strip().casefold() for word in source.vulnerable)
        self.immune.update(named(word.strip().casefold()) for word in source.immune)
