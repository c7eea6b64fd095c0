"""What each action and ability did in a game, and what felled whom, read from the events."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import lru_cache
from typing import NamedTuple

from game.effects.abilities import Ability
from game.effects.library import library_of
from game.effects.traits import Trait
from game.engine.events import Attacked, Event, Gained, Healed, Hurt
from game.engine.names import short
from game.engine.scenario import Scenario
from game.engine.unit import DOWN, Unit

_DEEDS = Attacked, Hurt, Healed, Gained


class Means(NamedTuple):
    """An action or an ability, and the kind of unit that used it."""

    name: str
    side: str = ""
    kind: str = ""
    """Blank, like the side, for what no unit did, such as a fall or a trap."""

    def __str__(self) -> str:
        return f"{self.kind}'s {self.name}" if self.kind else self.name


@lru_cache(maxsize=4096)
def _means(name: str, side: str, kind: str) -> Means:
    return Means(short(name), side, kind)


@dataclass
class Deeds:
    used: Counter[Means] = field(default_factory=Counter)
    damage: Counter[Means] = field(default_factory=Counter)
    healing: Counter[Means] = field(default_factory=Counter)
    statuses: Counter[Means] = field(default_factory=Counter)
    """Those that it gave."""
    felled: Counter[tuple[str, Means]] = field(default_factory=Counter)
    """By the name of the unit that went down."""
    struck: Counter[str] = field(default_factory=Counter)
    """The number of games in which each unit attacked at all."""

    def update(self, other: "Deeds") -> None:
        for counter in fields(self):
            getattr(self, counter.name).update(getattr(other, counter.name))


class Chronicle:
    """Follows one game, order by order."""

    def __init__(self, scenario: Scenario) -> None:
        self._abilities = _abilities_by_rule(scenario)
        self._deeds = Deeds()
        self._unordered: Counter[Means] = Counter()
        self._last_blow: dict[str, Means] = {}
        self._users: dict[str, Means] = {}
        """Who last used each ability, the latest last, for the events that do not say."""

    def note_order(self, user: Unit, name: str) -> None:
        """`name` is that of its action or its ability."""
        means = _means(name, user.side, user.kind)
        self._users.pop(means.name, None)
        self._users[means.name] = means
        self._deeds.used[means] += 1

    def note_events(self, events: Sequence[Event], units: Mapping[str, Unit]) -> None:
        """Those that followed one order."""
        came_up = set()
        for event in events:
            if isinstance(event, Gained) and event.condition == DOWN:
                cause = self._last_blow.get(event.unit) or Means(_last_word(event))
                self._deeds.felled[event.unit, cause] += 1
            elif isinstance(event, _DEEDS) and (means := self._credit(event, units[event.unit])):
                came_up.add(means)
        for means in came_up:
            self._unordered[means] += 1

    def deeds(self) -> Deeds:
        """What came up with no order of its own, as a claw does in an attack, counts as used."""
        used = self._deeds.used
        used.update({means: n for means, n in self._unordered.items() if means not in used})
        return self._deeds

    def _credit(self, event: Attacked | Hurt | Healed | Gained, unit: Unit) -> Means | None:
        citing = self._abilities.get(event.rules[0], ())
        # Where several cite one rule, it was the last of them to be used.
        users = [name for name in self._users if name in citing] if citing else ()
        means = self._users[users[-1]] if users else None
        ability = means.name if means else citing[0] if len(citing) == 1 else ""
        if isinstance(event, Attacked):
            means = _means(ability or "attack", unit.side, unit.kind)
            self._deeds.struck[unit.name] = 1
            self._harm(event.target, means, event.damage)
        elif isinstance(event, Hurt):
            self._harm(unit.name, means or Means(ability or _last_word(event)), event.damage)
        elif isinstance(event, Healed) and ability:
            means = means or Means(ability, unit.side, unit.kind)
            self._deeds.healing[means] += event.amount
        elif isinstance(event, Gained) and means and event.source not in (None, unit.name):
            self._deeds.statuses[means] += 1
        return means

    def _harm(self, name: str, means: Means, damage: int) -> None:
        if damage:
            self._deeds.damage[means] += damage
            self._last_blow[name] = means


def _last_word(event: Event) -> str:
    """Of the rule that it cites, such as "fall"."""
    return event.rules[0].rpartition(".")[2].replace("-", " ")


@lru_cache(maxsize=8)
def _abilities_by_rule(scenario: Scenario) -> dict[str, list[str]]:
    if not (library := library_of(scenario.system)):
        return {}
    abilities, traits = library.in_play(scenario)
    entries: list[tuple[str, Ability | Trait]] = [
        *((name, library.abilities[name]) for name in abilities),
        *((name, library.traits[name]) for name in traits if library.traits[name].triggers),
    ]
    triggers, book = enumerate(library.triggers, 1), scenario.system.rulebook
    citing = {book.id(f"trigger.{number}"): [trigger.title] for number, trigger in triggers}
    for name, entry in entries:
        rule = book.id(library.rule_of(name, entry))
        citing.setdefault(rule, []).append(short(name))
    return citing
