"""The rules that an encounter is played by: a system, with the house's changes laid over it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Annotated, Any, ClassVar

from msgspec import Meta, Struct, structs

from game import rules
from game.engine.scenario import RuleSystem, Stats
from game.errors import BadInput, choose, quoted, unknown, within
from game.formats.files import check_chain, read_toml, within_toml
from game.formats.names import as_typed, beside
from game.grid.lengths import FOOT
from game.grid.terrain import SOLID, Terrain
from game.tables import by_key, key_of, keys, read_table, read_words, squeezed

OBJECTIVE_FORM = (
    'Head each with [[objective]], above keys such as side = "blue", goal = "reach" (or "hold" '
    'or "survive"), squares = ["B2:C4"] and rounds = 3.'
)
_MEASURES = {"load": "lbs?|pounds?", "height": "ft|feet|['’]"}


class Changes(Struct, frozen=True, kw_only=True):
    """What a house-rules file and a scenario file can both hold."""

    options: dict[str, Any] = {}
    kind: dict[str, dict[str, Any]] = {}
    terrain: dict[str, Annotated[float, Meta(ge=0, le=1000)]] = {}

    FORMS: ClassVar = {
        "kind": 'Head each kind as in [kind.elf], with keys such as like = "human" below.',
        "terrain": "Under [terrain], give costs as in woods = 3, or 0 to close it. "
        'To lay terrain on squares, write water = ["B2:C4"] under [paint] in the scenario.',
        "objective": OBJECTIVE_FORM,
    }


class _HouseFile(Changes, frozen=True, kw_only=True):
    extends: str


@dataclass(frozen=True)
class House:
    system: RuleSystem
    kinds: Mapping[str, Stats]
    options: Stats = field(default_factory=dict)
    terrain_costs: Mapping[str, float] = field(default_factory=dict)

    def changed(self, changes: Changes) -> "House":
        house = self.with_options(changes.options).with_kinds(changes.kind)
        with within("terrain"):
            costs = dict(_terrain_cost(word, cost) for word, cost in changes.terrain.items())
        return replace(house, terrain_costs={**self.terrain_costs, **costs})

    def with_options(self, options: Mapping[str, object]) -> "House":
        elsewhere = {key for system in rules.systems() for key in keys(system.options)}
        ours = _ours("option", options, keys(self.system.options), elsewhere)
        checked = read_table({**self.options, **ours}, self.system.options, "option")
        return replace(self, options=structs.asdict(checked))

    def with_kinds(self, tables: Mapping[str, Mapping[str, object]]) -> "House":
        """A new kind starts from the one that it is `like`; a known one, from itself."""
        house = self
        for name, table in tables.items():
            name = " ".join(name.split()).casefold()
            with within(f"kind {quoted(name)}"):
                stats = by_key(table)
                like = str(stats.pop("like", name if name in house.kinds else ""))
                house = replace(
                    house, kinds={**house.kinds, name: house.stats(like, stats, "like")}
                )
        return house

    def stats(self, kind: str, own: Mapping[str, object], *also: str) -> Stats:
        """A kind's statistics with `own` laid over them. `also` are keys to suggest."""
        kind = kind and choose("kind", kind, self.kinds)
        elsewhere = {key for system in rules.systems() for key in system.statistics}
        ours = _ours("key", own, self.system.statistics, {*elsewhere, *_ANY_SYSTEM, *also})
        for key, known in self.system.vocabulary.items():
            if key in ours:
                with within(key):
                    ours[key] = _our_words(key, ours[key], known)
        gear = {key: self._stand_in(key, _bare(key, word)) for key, word in ours.items()}
        return self.system.overlay(self.kinds[kind] if kind else self._new_kind, gear)

    @property
    def _new_kind(self) -> Stats:
        return self.system.new_kind or self.kinds["human"]

    def check(self, stats: Stats, kind: str = "human") -> None:
        self.system.muster(kind, stats, 5 * FOOT)

    def _stand_in(self, key: str, word: object) -> object:
        """The common weapon or armour for one that only another system has."""
        common = _stand_ins(key).get(squeezed(word), word) if isinstance(word, str) else word
        if common != word:
            try:
                self.check({**self.system.kinds["human"], key: word})
            except BadInput:
                return common
        return word


# A scenario may give these whatever its system, which passes over those that it has no use for.
_ANY_SYSTEM = ("engaged",)


def house_rules(name: str, named_in: Path | None = None, chain: tuple[Path, ...] = ()) -> House:
    """A system by name, or a house-rules file."""
    path = beside(named_in, name) if named_in else as_typed(name)
    if path.suffix.casefold() != ".toml":
        system = rules.system(name.strip())
        return House(system, _kinds_of(system)).with_options({})
    with within_toml(path):
        check_chain(path, chain)
        file = read_table(read_toml(path), _HouseFile)
        house = house_rules(file.extends, path, (*chain, path.resolve())).changed(file)
        # Here, so that a mistake is laid at this file's door and not a scenario's.
        for name in file.kind:
            with within(f"kind {quoted(name)}"):
                kind = choose("kind", name, house.kinds)
                house.check(house.kinds[kind], kind)
        return house


def _kinds_of(system: RuleSystem) -> dict[str, Stats]:
    """Its own, and then other systems' kinds as played by the nearest of its own."""
    own = system.kinds
    likes = (it for other in rules.systems() for it in other.stand_ins.get("kind", {}).items())
    return {**own, **{name: own[like] for name, like in likes if like in own and name not in own}}


@cache
def _stand_ins(key: str) -> dict[str, str]:
    tables = (system.stand_ins.get(key, {}) for system in rules.systems())
    return {squeezed(word): common for table in tables for word, common in table.items()}


def _ours(
    what: str, table: Mapping[str, object], own: tuple[str, ...], elsewhere: set[str]
) -> dict[str, object]:
    """The entries that this system reads. One that no system knows is a mistake."""
    for word in table:
        if key_of(word) not in elsewhere:
            if what == "key" and (form := _as_listed(key_of(word).replace("_", " "))):
                raise BadInput(f"unknown key {quoted(word)}. Write {form}.").about(word)
            raise unknown(what, word, (*own, *sorted(elsewhere)))
    return {key: value for key, value in by_key(table).items() if key in own}


def _as_listed(word: str) -> str | None:
    """How to write what is no key, but a word in some key's list."""
    word = word.replace("can ", "cannot ")
    lists = (it for system in rules.systems() for it in system.vocabulary.items())
    return next((f'{key} = ["{word}"]' for key, words in lists if word in words), None)


def _bare(key: str, value: object) -> object:
    """A figure without the only unit that it could be in."""
    if key in _MEASURES and isinstance(value, str):
        return re.sub(rf"(?i)(?:{_MEASURES[key]})\.?$", "", value.strip())
    return value


def _our_words(key: str, value: object, known: tuple[str, ...]) -> list[str]:
    """Likewise for the words in a list, such as conditions."""
    anywhere = [word for system in rules.systems() for word in system.vocabulary.get(key, ())]
    words = (choose("word", word, (*known, *anywhere)) for word in read_words(value))
    return [word for word in dict.fromkeys(words) if word in known]


def _terrain_cost(word: str, cost: float) -> tuple[str, float]:
    kind = Terrain.named(word)
    if kind in SOLID:
        raise BadInput(f"{kind.word} is always solid. Paint other terrain there instead.")
    if 0 < cost < 1:
        raise BadInput(f"{kind.word} costs {cost:g}. Give 1 or more, or 0 to close it.")
    return kind.word, cost
