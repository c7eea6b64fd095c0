"""What can be recruited under each rule system, and for how many points."""

import math
import os
from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct, structs

from game import rules as rule_systems
from game.engine.scenario import RuleSystem, Scenario
from game.errors import BadInput, choose, quoted
from game.formats import names
from game.formats.drafts.draft import Draft
from game.formats.house import House, house_rules
from game.formats.maps import read_map
from game.formats.scenario import assemble, gather
from game.formats.tiled.reader import TiledMap
from game.grid.squares import square_name
from game.tables import key_of, read_beside

Role = Literal["foot", "spears", "archers", "fast", "casters", "brutes"]

LISTS = Path(__file__).with_name("lists")
USUAL_POINTS = 200
MOST_POINTS = 2000
_FEWEST_POINTS = 20
_SPECIMENS_APART = 4


class Recruit(Struct, frozen=True):
    points: int
    role: Role
    names: str
    """Which list of names.toml its kind are called from."""

    @property
    def stays_back(self) -> bool:
        return self.role in ("archers", "casters")


class Theme(Struct, frozen=True):
    """A ready warband, of no particular size."""

    name: str
    character: str
    kinds: dict[str, int]
    """Each kind's share of the heads. The first leads."""
    outmatches: tuple[str, ...] = ()
    """Those that it beats at equal points, and so meets only when both are asked for."""


class _ListFile(Struct, frozen=True):
    recruit: dict[str, Recruit]
    kind: dict[str, dict[str, Any]]
    warband: tuple[Theme, ...]
    luck: dict[str, float] = {}


@dataclass(frozen=True, eq=False)
class PriceList:
    """The rules that a battle is fought by, and all that can be bought under them."""

    house: House = field(repr=False)
    """With the list's own kinds."""
    file: Path | None
    """The house-rules file, if there is one."""
    options: Mapping[str, object]
    """Those that were asked for on top of the rules."""
    recruits: Mapping[str, Recruit] = field(repr=False)
    """By kind."""
    themes: tuple[Theme, ...] = field(repr=False)
    own_kinds: Mapping[str, Mapping[str, Any]] = field(repr=False)
    """The recruits that the rules do not have, which a battle's file must define."""

    @property
    def system(self) -> RuleSystem:
        return self.house.system

    @cached_property
    def fewest_points(self) -> int:
        """The least for which two warbands can differ."""
        cheapest = {min(theme.kinds, key=self.price) for theme in self.themes}
        return max(_FEWEST_POINTS, sorted(map(self.price, cheapest))[1])

    @property
    def luck(self) -> Mapping[str, float]:
        """What high dice add to a trial game's score, by what they are rolled for."""
        return _read_list(self.system.name).luck

    def price(self, kind: str) -> int:
        return self.recruits[kind].points

    def span(self, kind: str, square: int) -> int:
        """Its width on squares of so many millimetres."""
        if (kind, square) not in self._spans:
            self._spans[kind, square] = self.house.body(kind, {}, square).span
        return self._spans[kind, square]

    @cached_property
    def _spans(self) -> dict[tuple[str, int], int]:
        return {}

    def might(self, kind: str) -> float:
        """A first guess at its worth, on no particular scale: from its health and its damage."""
        unit = self.specimens.start.units[kind]
        arms = self.specimens.rules.arms(unit)
        return math.sqrt(unit.max_hp * max(arms.blow, arms.shot, 0.5))

    def theme(self, name: str) -> Theme:
        """By its name, or by any words of it that no other has."""
        themes = {theme.name: theme for theme in self.themes}
        words = " ".join(name.replace("-", " ").casefold().split())
        matches = [known for known in themes if f" {words} " in f" {known.casefold()} "]
        return themes[matches[0] if len(matches) == 1 else choose("warband", name, themes)]

    def check_budget(self, points: int) -> None:
        if not self.fewest_points <= points <= MOST_POINTS:
            fault = "too few" if points < self.fewest_points else "too many"
            raise BadInput(
                f"{points:,} points are {fault} for a battle. Give each side from "
                f"{self.fewest_points} to {MOST_POINTS:,}: {USUAL_POINTS} buy about seven units."
            )

    def written_into(self, draft: Draft, kinds: Container[str]) -> Draft:
        """With these rules, and the definitions that those kinds need."""
        return draft.set(
            rules=draft.name_for(self.file) if self.file else self.system.name,
            options=dict(self.options),
            kind={name: dict(table) for name, table in self.own_kinds.items() if name in kinds},
        )

    @cached_property
    def specimens(self) -> Scenario:
        """One of each recruit, named as its kind, for stat cards."""
        row = "." * _SPECIMENS_APART * len(self.recruits) + "\n"
        units = [
            {"name": kind, "kind": kind, "at": square_name((_SPECIMENS_APART * number, 0))}
            for number, kind in enumerate(self.recruits)
        ]
        draft = Draft({"grid": row * _SPECIMENS_APART, "unit": units}, LISTS / "specimens.toml")
        return scenario_of(self.written_into(draft, self.recruits))


def systems() -> tuple[str, ...]:
    """The names of those that have a price list, the default first."""
    return tuple(name for name in rule_systems.families() if (LISTS / f"{name}.toml").is_file())


def has_price_list(rules: str) -> bool:
    return house_rules(rules, across=True).system.name in systems()


def price_list(
    rules: str | os.PathLike[str] = rule_systems.DEFAULT,
    options: Mapping[str, object] | None = None,
) -> PriceList:
    """For a system, or for a house-rules file, which uses the list of the system it extends."""
    name = os.fspath(rules)
    house = house_rules(name).with_options(options or {})
    if house.system.name not in systems():
        *others, last = systems()
        raise BadInput(
            f"{quoted(house.system.name)} has no price list, so it has no quick battles. "
            f"Use {', '.join(others)} or {last}, or house rules that extend one of them."
        )
    listed = _read_list(house.system.name)
    own_kinds = {kind: table for kind, table in listed.kind.items() if kind not in house.roster}
    path = names.as_typed(name)
    file = path.absolute() if path.suffix.casefold() == ".toml" else None
    asked = {key: house.options[key] for key in map(key_of, options or {})}
    house = house.with_kinds(own_kinds)
    prices = PriceList(house, file, asked, listed.recruit, listed.warband, own_kinds)
    return _repriced(prices) if file else prices


def _repriced(prices: PriceList) -> PriceList:
    """A kind to which house rules give more health or damage costs more."""
    usual = price_list(prices.system.name)
    recruits = {
        kind: structs.replace(
            recruit, points=max(1, round(recruit.points * prices.might(kind) / usual.might(kind)))
        )
        for kind, recruit in prices.recruits.items()
    }
    return replace(prices, recruits=recruits)


@cache
def _read_list(system: str) -> _ListFile:
    return read_beside(str(LISTS / "_"), f"{system}.toml", _ListFile)


def scenario_of(draft: Draft, tiled: TiledMap | None = None) -> Scenario:
    """`tiled` is its map, if that has been read already."""
    parts = gather(draft.home, draft.table, read_map=lambda *file: tiled or read_map(*file))
    return assemble(parts, list(parts.cast().values()), parts.goals()).scenario
