"""Opens a campaign whole, so that a mistake in its last battle is found before the first."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from game.campaigns.bonuses import BonusGoal, rule_id
from game.campaigns.campaign import Campaign, find_campaign, read_campaign, within_improvement
from game.campaigns.company import Site, Soldier
from game.campaigns.file import Battle, Member
from game.engine.scenario import Scenario
from game.errors import BadInput, quoted, within
from game.formats.files import within_toml
from game.formats.house import house_rules
from game.formats.scenario import Assembled
from game.lab.check import check
from game.lab.problems import Problem


@dataclass(frozen=True, eq=False)
class Opened:
    """A campaign with all of its scenarios, after which no file is read."""

    campaign: Campaign
    sites: dict[str, Site]
    openings: dict[str, Assembled]
    """Each battle with the company as it was raised."""
    grown: dict[str, Scenario]
    """And with all the growth that it could have."""

    @property
    def first(self) -> Scenario:
        return next(iter(self.openings.values())).scenario

    def title(self, battle: str) -> str:
        return self.openings[battle].scenario.title

    def scenario(self, battle: str, company: Sequence[Soldier], health: float = 1) -> Scenario:
        """The company's health is multiplied by `health`."""
        return _drawn_up(self.sites[battle], tuple(company), health)

    def bonuses(self, battle: str, scenario: Scenario) -> list[BonusGoal]:
        """Less any that has been written since this game began, and does not fit it."""
        campaign, bonuses = self.campaign, []
        names = _names(campaign, battle, scenario)
        for bonus in campaign.battles[battle].bonus:
            with suppress(BadInput):
                bonuses.append(BonusGoal(bonus, scenario, campaign.side, names))
        return bonuses


@lru_cache(maxsize=32)
def _drawn_up(site: Site, company: tuple[Soldier, ...], health: float) -> Scenario:
    with within_toml(site.campaign.path), site.campaign.within_battle(site.battle):
        return site.drawn_up(company, health).scenario


def open_campaign(name: str | os.PathLike[str]) -> Opened:
    """A file, or a bundled campaign by name. Raises `BadInput`."""
    path = find_campaign(name) or Path(name)
    campaign = read_campaign(path)
    opened = Opened(campaign, {}, {}, {})
    with within_toml(path):
        if campaign.rules:
            with within("rules"):
                house_rules(campaign.rules, path, across=True)
        for battle in campaign.battles.values():
            _open_battle(opened, battle)
    return opened


def _open_battle(opened: Opened, battle: Battle) -> None:
    campaign = opened.campaign
    with campaign.within_battle(battle):
        site = opened.sites[battle.name] = Site(campaign, battle)
        ours = site.parts.house.system
        first = next(iter(opened.sites.values())).parts.house.system
        if ours.name != first.name:
            raise BadInput(
                f"it is played by {ours.name}, and the first battle by {first.name}. "
                f'Write rules = "{first.name}" at the top of the campaign.'
            ).about(battle.scenario)
    members = campaign.present(battle.name)
    veterans = [_grown_in_every_way(site, member) for member in members]
    with campaign.within_battle(battle):
        opening = opened.openings[battle.name] = site.drawn_up(list(map(Soldier, members)))
        names = _names(campaign, battle.name, opening.scenario)
        for bonus in battle.bonus:
            BonusGoal(bonus, opening.scenario, campaign.side, names)
        _check_names(opening.scenario, members)
        if battle.rule:
            rule_id(opening.scenario, battle.rule)
        opened.grown[battle.name] = site.drawn_up(veterans).scenario


def _grown_in_every_way(site: Site, member: Member) -> Soldier:
    """Tries each promotion, and each improvement alone and on top of the others."""
    campaign = site.campaign
    with campaign.within_member(member):
        for rank in range(len(member.grows) + 1):
            site.body(site.keys_of(Soldier(member, rank)))
    picks: tuple[str, ...] = ()
    for name, improvement in campaign.improvements.items():
        if member.name in improvement.members:
            picks += (name,) * improvement.times
            with within_improvement(name), within(f"for {member.name}"):
                for taken in (name,), picks:
                    site.body(site.keys_of(Soldier(member, len(taken), taken)))
    return Soldier(member, len(picks or member.grows), picks, len(member.replacements))


def _check_names(scenario: Scenario, members: Sequence[Member]) -> None:
    taken = {name.casefold() for name in scenario.start.units}
    for member in members:
        for name in member.replacements:
            if name.casefold() in taken:
                raise BadInput(f"a unit and a replacement are both {quoted(name)}. Rename one.")
            if any(objective.unit == member.name for objective in scenario.objectives):
                raise BadInput(
                    f"its objective names {member.name}, who may have died by then. "
                    "Take 'replacements' off that member."
                )


def _names(campaign: Campaign, battle: str, scenario: Scenario) -> dict[str, str]:
    """Of the unit that stands in each member's place."""
    return {
        member.name: name
        for member in campaign.present(battle)
        for name in (member.name, *member.replacements)
        if name in scenario.start.units
    }


def problems(opened: Opened) -> Iterator[tuple[str, Problem]]:
    """What `check` finds in each battle."""
    for name, (scenario, _, assumed) in opened.openings.items():
        for problem in check(scenario, assumed):
            yield name, problem
