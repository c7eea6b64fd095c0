"""The company as it has grown, and the scenario of a battle with the company in it."""

import dataclasses
import math
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from game.campaigns.campaign import Campaign
from game.campaigns.file import Battle, Improvement, Member
from game.engine.scenario import Body, Scenario, side_name
from game.errors import BadInput, choose, quoted, within
from game.formats import amendments, tokens
from game.formats.files import printable, read_toml, within_toml
from game.formats.house import House, house_rules
from game.formats.locating import bundled_scenarios, is_map, locate
from game.formats.names import beside
from game.formats.scenario import Assembled, Parts, assemble, gather
from game.formats.units import Entry, Identity
from game.grid.squares import footprint, square_name
from game.grid.steps import fits
from game.tables import by_key, keys

_OF_THE_PLACE = "at facing hidden surprised arrives wave light conditions altitude".split()  # noqa: SIM905
"""The keys that a member takes from the scenario's unit in whose place it stands."""


class Soldier(NamedTuple):
    """A member of the company at some point of a campaign."""

    member: Member
    rank: int = 0
    """The promotions that it has now."""
    picks: tuple[str, ...] = ()
    """The improvements that it has chosen, of which the first `rank` count."""
    deaths: int = 0
    """How many have died in this place."""
    wounded: bool = False

    @property
    def name(self) -> str:
        return (self.member.name, *self.member.replacements)[self.deaths]

    @property
    def is_mortal(self) -> bool:
        return self.deaths < len(self.member.replacements)

    @property
    def improvements(self) -> tuple[str, ...]:
        return self.picks[: self.rank]

    def choices(self, campaign: Campaign) -> list[str]:
        """The improvements from which it is due to choose one."""
        if len(self.picks) >= self.rank:
            return []
        return [
            name
            for name, improvement in campaign.improvements.items()
            if self.member.name in improvement.members
            and self.picks.count(name) < improvement.times
        ]


class Site:
    """A battle's scenario, read once, on which any company can be drawn up."""

    def __init__(self, campaign: Campaign, battle: Battle) -> None:
        self.campaign, self.battle = campaign, battle
        self.parts = _gather(campaign, battle)
        with within_toml(self.parts.path, self._place):
            cast = list(self.parts.cast().values())
            self._goals = self.parts.goals()
        ours = {amendments.name_of(unit): unit for unit in cast if _side(unit) == campaign.side}
        with within("allies"):
            allies = {choose(f"{campaign.side} unit", name, ours) for name in battle.allies}
        self._stand_ins = {name: unit for name, unit in ours.items() if name not in allies}
        self._others = [unit for unit in cast if amendments.name_of(unit) not in self._stand_ins]
        if all(_side(unit) == campaign.side for unit in cast) and not self._goals:
            raise BadInput(
                f"{self._place} has no enemy and no objective, so it cannot be won. Add one."
            ).about(battle.scenario)
        # Though a scenario may be played across systems, the company is written for this one.
        self._house = dataclasses.replace(self.parts.house, across=False, file=campaign.path)

    @property
    def _place(self) -> str:
        return f"scenario {quoted(self.battle.scenario)}"

    def keys_of(self, soldier: Soldier) -> dict[str, Any]:
        """Its unit's keys, as it has grown."""
        unit = dict(soldier.member.unit)
        for step in soldier.member.grows[: soldier.rank]:
            unit |= by_key(step.keys)
        for name in soldier.improvements:
            unit = self._improved(unit, self.campaign.improvements[name])
        return unit

    def body(self, unit: Mapping[str, Any]) -> Body:
        """Raises `BadInput` for keys that these rules do not allow."""
        house = self._house
        own = {key: value for key, value in unit.items() if key not in keys(Identity)}
        whole = house.laid_over(house.kind(str(unit.get("kind", "human"))), own, *keys(Member))
        for key, value in own.items():
            if readings := house.system.readings(key, value, self.parts.square):
                ways = " or ".join(f'{key} = "{reading}"' for reading in readings)
                raise BadInput(f"{quoted(value)} could mean two things. Write {ways}.").about(key)
        return house.system.muster(whole.name, whole.stats, self.parts.square)

    def _improved(self, unit: dict[str, Any], improvement: Improvement) -> dict[str, Any]:
        unit = unit | improvement.set
        if not improvement.add:
            return unit
        body = self.body(unit)
        for key, more in improvement.add.items():
            was = body.hp if key == "hp" else getattr(body.sheet, key, None)
            if isinstance(was, tuple) and isinstance(more, list | str):
                unit[key] = [*was, *([more] if isinstance(more, str) else more)]
            elif type(was) in (int, float) and type(more) in (int, float):
                unit[key] = was + more
            else:
                choose("key", key, self._house.system.statistics)
                now = "is not given outright" if was is None else f"is {quoted(was)}"
                raise BadInput(
                    f"{quoted(more)} cannot be added to {key}, which {now}. Add a number to a "
                    "number or a list to a list, or give the whole value under 'set'."
                ).about(key)
        return unit

    def drawn_up(self, company: Sequence[Soldier], health: float = 1) -> Assembled:
        """The scenario, with the company in place of its side's own units."""
        campaign, entries = self.campaign, []
        for soldier, place in zip(company, self._places(company), strict=True):
            own = self.keys_of(soldier)
            if health != 1:
                own["hp"] = math.ceil(self.body(own).hp * health)
            unit = tokens.rebased(own, campaign.path, self.parts.path)
            table = {**unit, **place, "name": soldier.name, "side": campaign.side}
            entries.append(Entry(f"member {quoted(soldier.name)}", table))
        with within_toml(self.parts.path, self._place):
            whole = assemble(self.parts, [*entries, *self._others], self._goals)
            if whole.unclear:
                with within(f"unit {quoted(whole.unclear[0].unit)}"):
                    raise whole.unclear[0].refusal()
        return whole._replace(scenario=self._for_one_player(whole.scenario))

    def _for_one_player(self, scenario: Scenario) -> Scenario:
        enemies = tuple(side for side in scenario.start.sides if side != self.campaign.side)
        title = printable(self.battle.title) or scenario.title
        return dataclasses.replace(scenario, title=title, computer=enemies)

    def _places(self, company: Sequence[Soldier]) -> list[Mapping[str, object]]:
        if self.battle.stand:
            squares = list(self._free_squares(company))
            if len(squares) < len(company):
                raise BadInput(
                    f"stand: it has room for {len(squares)} of a company of {len(company)}. "
                    "Add squares that are neither solid nor taken."
                ).about("stand")
            return [{"at": at} for at in squares]
        if len(self._stand_ins) < len(company):
            raise BadInput(
                f"{side_name(self.campaign.side)} has {len(self._stand_ins)} places in "
                f"{self._place}, for a company of {len(company)}. Say where it stands, as in "
                'stand = ["B2:C4"].'
            ).about(self.battle.scenario)
        names = [soldier.member.name for soldier in company]
        spare = (unit for name, unit in self._stand_ins.items() if name not in names)
        tables = (by_key((self._stand_ins.get(name) or next(spare)).table) for name in names)
        return [{key: table[key] for key in _OF_THE_PLACE if key in table} for table in tables]

    def _free_squares(self, company: Sequence[Soldier]) -> Iterator[str]:
        """For each in turn, the first at which it fits."""
        board = self.parts.drawn.board
        taken = {str(unit.table.get("at")).strip().upper() for unit in self._others}
        with within("stand"):
            areas = list(map(board.area, self.battle.stand))
        for soldier in company:
            span = self.body(self.keys_of(soldier)).span
            for at in (at for area in areas for at in area.squares()):
                under = set(map(square_name, footprint(at, span).squares()))
                if taken.isdisjoint(under) and fits(board, at, span):
                    taken |= under
                    yield square_name(at)
                    break


def _gather(campaign: Campaign, battle: Battle) -> Parts:
    house: House | None = None
    if campaign.rules:
        house = house_rules(campaign.rules, campaign.path, across=True)
    try:
        path = _scenario_file(campaign.path, battle.scenario)
        with within_toml(path, f"scenario {quoted(battle.scenario)}"):
            return gather(path, None if is_map(path) else read_toml(path), house)
    except BadInput as error:
        raise error.about(battle.scenario) from None


def _scenario_file(campaign: Path, name: str) -> Path:
    if Path(name.strip()).suffix or "/" in name.replace("\\", "/"):
        return beside(campaign, name)
    return bundled_scenarios().get(name.strip().casefold()) or locate(name)


def _side(unit: Entry) -> str:
    return " ".join(str(unit.table.get("side", "blue")).split()).casefold()
