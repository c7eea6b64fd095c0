"""The rules that an encounter is played by: a system, with the house's changes laid over it."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, ClassVar, NamedTuple

from msgspec import Meta, structs

from game import rules
from game.effects.library import plays_abilities
from game.engine.scenario import Body, RuleSystem, Stats
from game.errors import BadInput, choose, quoted, unknown, within
from game.formats import definitions, names, other_systems, tokens
from game.formats.definitions import Definitions
from game.formats.files import check_chain, read_toml, within_toml
from game.formats.names import beside
from game.formats.other_systems import Gap, having, stand_in
from game.formats.statistics import Typed, as_typed
from game.grid.lengths import FOOT
from game.grid.terrain import SOLID, Terrain
from game.lazy import Joined
from game.tables import by_key, key_of, read_table

NOTHING = "nothing"
"""What a kind is `like` if it takes nothing from the roster's kind of the same name."""
OBJECTIVE_FORM = (
    'Head each with [[objective]], above keys such as side = "blue", goal = "reach" (or "hold" '
    'or "survive"), squares = ["B2:C4"] and rounds = 3.'
)


class Changes(Definitions, frozen=True, kw_only=True):
    """What a house-rules file and a scenario file can both hold."""

    options: dict[str, Any] = {}
    terrain: dict[str, Annotated[float, Meta(ge=0, le=1000)]] = {}

    FORMS: ClassVar = {
        **Definitions.FORMS,
        "terrain": "Under [terrain], give costs as in woods = 3, or 0 to close it. "
        'To lay terrain on squares, write water = ["B2:C4"] under [paint] in the scenario.',
        "objective": OBJECTIVE_FORM,
    }


class _HouseFile(Changes, frozen=True, kw_only=True):
    extends: str


class Kind(NamedTuple):
    """A kind's statistics, perhaps with a unit's own laid over them."""

    name: str
    stats: Stats
    gaps: tuple[Gap, ...] = ()
    token: str | Path = ""
    """The glyph or the picture that a file has given it."""


class _MoreKinds(Mapping[str, Kind]):
    def __init__(self, system: RuleSystem) -> None:
        self._tables = system.more_kinds

    def __getitem__(self, name: str) -> Kind:
        return Kind(name, self._tables[name])

    def __contains__(self, name: object) -> bool:
        return name in self._tables

    def __iter__(self) -> Iterator[str]:
        return iter(self._tables)

    def __len__(self) -> int:
        return len(self._tables)


@dataclass(frozen=True)
class House:
    system: RuleSystem
    roster: Mapping[str, Kind]
    """The system's basic kinds, and those that files have defined."""
    options: Stats = field(default_factory=dict)
    terrain_costs: Mapping[str, float] = field(default_factory=dict)
    across: bool = False
    """Whether another system's words are done without, and not refused."""
    gaps: tuple[Gap, ...] = ()
    file: Path = Path("_")
    """The one that is being read, beside which the pictures that it names are found."""

    @property
    def kinds(self) -> Mapping[str, Kind]:
        """Its roster, and then the system's bestiary."""
        return Joined(self.roster, _MoreKinds(self.system))

    def changed(self, changes: Changes, written_for: Sequence[RuleSystem] = ()) -> "House":
        house = self.with_options(changes.options).with_kinds(changes.kind, written_for)
        with within("terrain"):
            costs = dict(_terrain_cost(word, cost) for word, cost in changes.terrain.items())
        return replace(house, terrain_costs={**self.terrain_costs, **costs})

    def defining(self, file: Definitions) -> "House":
        """With a file's abilities and traits."""
        if plays_abilities(self.system):
            return replace(self, system=definitions.defining(self.system, file))
        gaps = [self.effects_gap("ability", name) for name in file.ability]
        gaps += [self.effects_gap("trait", name) for name in file.trait]
        return replace(self, gaps=(*self.gaps, *gaps))

    def effects_gap(self, what: str, word: str) -> Gap:
        """For a system that plays no abilities, traits or triggers."""
        return self.gap(what, word, lambda system: (word,) if plays_abilities(system) else ())

    def with_options(self, options: Mapping[str, object]) -> "House":
        ours, gaps = dict(self.options), list(self.gaps)
        for word, (key, value) in zip(options, by_key(options).items(), strict=True):
            if key in self.system.played_options:
                ours[key] = value
            else:
                gaps.append(self._option_gap(word, value))
        checked = read_table(ours, self.system.options, "option")
        return replace(self, options=structs.asdict(checked), gaps=tuple(gaps))

    def _option_gap(self, word: str, value: object) -> Gap:
        key = key_of(word)
        players = having(lambda system: key in system.played_options)
        if not players and "." in word:
            raise BadInput(
                f"{quoted(word)} is no rule option, and only those can be set here. "
                "Change the unit in its scenario."
            ).about(word)
        if not players:
            raise unknown("option", word, self.system.played_options)
        if not self.across:
            raise other_systems.refusal(self.system, "option", word, players)
        read_table({key: value}, players[0].options, "option")
        return other_systems.passed_over(self.system, f"option {as_typed(key, value)}", players)

    def gap(self, what: str, word: str, known: Callable[[RuleSystem], Container[str]]) -> Gap:
        """For a word that is `known` only to other systems. Refuses it, unless `across`."""
        players = having(lambda system: word in known(system))
        if not self.across:
            raise other_systems.refusal(self.system, what, word, players)
        return other_systems.passed_over(self.system, f"{what} {word}", players)

    def with_kinds(
        self, tables: Mapping[str, Mapping[str, object]], written_for: Sequence[RuleSystem] = ()
    ) -> "House":
        """A new kind starts from the one that it is `like`; one of the roster, from itself.

        So does one of the roster of a system that the file is `written_for`. The bestiary's names
        count as new, so that a creature added there never changes a file's own kind.
        """
        kinds = dict(self.roster)
        house = replace(self, roster=kinds)
        for name, table in tables.items():
            name = " ".join(name.split()).casefold()
            known = name in kinds or any(name in system.kinds for system in written_for)
            with within(f"kind {quoted(name)}"):
                stats = by_key(table)
                like = stats.pop("like", name if known else None)
                afresh = like is None or (like == NOTHING and NOTHING not in kinds)
                base = self._new_kind if afresh else house.kind(str(like))
                kinds[name] = house.laid_over(base, stats, "like")._replace(name=name)
        return house

    @property
    def _new_kind(self) -> Kind:
        if self.system.new_kind is None:
            return self.kinds["human"]
        return Kind("", self.system.new_kind)

    def kind(self, word: str) -> Kind:
        """One of its own, or the stand-in for another system's."""
        if word in self.kinds:
            return self.kinds[word]
        elsewhere = [name for system in rules.systems() for name in system.all_kinds]
        try:
            name = choose("kind", word, (*self.kinds, *elsewhere))
        except BadInput:
            raise unknown("kind", word, self.kinds) from None
        if name in self.kinds:
            return self.kinds[name]
        players, like = having(lambda system: name in system.all_kinds), stand_in("kind", name)
        if like not in self.kinds:
            raise other_systems.no_such_kind(self.system, word, players, self.roster)
        if not self.across:
            raise other_systems.refusal(self.system, "kind", word, players, remedy="Change")
        nearest = self.kinds[str(like)]
        gap = other_systems.stood_in(self.system, f"kind = {name}", quoted(like))
        return Kind(name, nearest.stats, (gap, *nearest.gaps))

    def laid_over(self, kind: Kind, own: Mapping[str, object], *suggest: str) -> Kind:
        """`suggest` are more keys that a misspelt one may have meant."""
        chosen = by_key(own).get(tokens.KEY)
        token = kind.token if chosen is None else tokens.read_token(chosen, self.file)
        own = {word: value for word, value in own.items() if key_of(word) != tokens.KEY}
        typed = Typed(self.system, own, across=self.across, suggest=(*suggest, tokens.KEY))
        stats = self.system.overlay(kind.stats, typed.stats)
        return Kind(kind.name, stats, (*kind.gaps, *typed.gaps), token)

    def body(self, kind: str, own: Mapping[str, object], square: int = 5 * FOOT) -> Body:
        whole = self.laid_over(self.kind(kind), own)
        return self.system.muster(whole.name, whole.stats, square)


def house_rules(
    name: str, named_in: Path | None = None, *, across: bool = False, chain: tuple[Path, ...] = ()
) -> House:
    """A system by name, or a house-rules file."""
    path = beside(named_in, name) if named_in else names.as_typed(name)
    if path.suffix.casefold() != ".toml":
        system = rules.system(name.strip())
        kinds = {kind: Kind(kind, stats) for kind, stats in system.kinds.items()}
        return House(system, kinds, across=across).with_options({})
    with within_toml(path):
        check_chain(path, chain)
        file = read_table(read_toml(path), _HouseFile)
        below = house_rules(file.extends, path, across=across, chain=(*chain, path.resolve()))
        house = replace(below, file=path).defining(file)
        definitions.check_names(house.system, file)
        house = house.changed(file)
        # Here, so that a mistake is laid at this file's door and not a scenario's.
        for name in file.kind:
            with within(f"kind {quoted(name)}"):
                house.body(name, {})
        return house


def _terrain_cost(word: str, cost: float) -> tuple[str, float]:
    kind = Terrain.named(word)
    if kind in SOLID:
        raise BadInput(f"{kind.word} is always solid. Paint other terrain there instead.")
    if 0 < cost < 1:
        raise BadInput(f"{kind.word} costs {cost:g}. Give 1 or more, or 0 to close it.")
    return kind.word, cost
