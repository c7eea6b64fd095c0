"""What the campaign screen says: a briefing, a debrief, or the ending."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.campaigns.company import Soldier
from game.campaigns.run import Result, progress
from game.engine.goals import goals
from game.engine.scenario import Scenario
from game.engine.view import view
from game.formats.files import printable
from game.lab.problems import listed
from game.render import theme
from game.render.theme import Colour
from game.ui.campaign.ongoing import Ongoing


class Passage(NamedTuple):
    text: str
    colour: Colour = theme.INK
    heading: bool = False


class Medal(NamedTuple):
    name: str
    text: str
    won: bool


class Page(NamedTuple):
    battle: str
    """The one to mark on the road, if any."""
    above: str
    title: str
    colour: Colour
    scenario: Scenario
    """For its picture."""
    passages: list[Passage]
    medals_heading: str
    medals: list[Medal]


def page_of(ongoing: Ongoing) -> Page:
    if result := ongoing.unseen_result:
        return _debrief(ongoing, result)
    return _ending(ongoing) if ongoing.progress.is_over else _briefing(ongoing)


def _briefing(ongoing: Ongoing) -> Page:
    campaign, now, scenario = ongoing.campaign, ongoing.progress, ongoing.scenario
    battle, road = campaign.battles[now.battle], campaign.road
    above = f"Battle {road.index(battle) + 1} of {len(road)}" if battle in road else "A detour"
    if tries := sum(result.battle == battle.name for result in now.results):
        above += f"  ·  try {tries + 1}"
    passages = _paragraphs(battle.story or scenario.summary)
    if battle.teaches or battle.advice:
        heading = f"The rule: {printable(battle.teaches)}" if battle.teaches else "Advice"
        passages += [Passage(heading, heading=True), *_paragraphs(battle.advice, theme.GOLD)]
    passages.append(Passage("To win", heading=True))
    for goal in goals(scenario, view(scenario.start, campaign.side)):
        if goal.side in (campaign.side, None):
            passages.append(Passage(goal.about or goal.text))
    theirs = (objective for objective in scenario.objectives if objective.side != campaign.side)
    passages += [Passage(objective.describe(), theme.RISK) for objective in theirs]
    medals = _medals(ongoing, battle.name, scenario, now.medals.get(battle.name, set()))
    return Page(
        battle.name,
        above,
        scenario.title,
        theme.INK,
        scenario,
        passages,
        "Bonus objectives",
        medals,
    )


def _debrief(ongoing: Ongoing, result: Result) -> Page:
    campaign, log = ongoing.campaign, ongoing.run.log
    battle = campaign.battles[result.battle]
    last = max(number for number, entry in enumerate(log) if entry == result)
    before = progress(campaign, log[:last])
    company = [before.soldiers[member.name] for member in campaign.present(battle.name)]
    scenario = ongoing.opened.scenario(battle.name, company)
    passages = _paragraphs(battle.victory if result.won else battle.defeat)
    if news := list(_news(ongoing, company, result)):
        passages += [Passage("The company", heading=True), *news]
    ended = f"round {result.rounds}" if result.rounds else "given up"
    title, colour = ("Victory", theme.GOLD) if result.won else ("Defeat", theme.RISK)
    medals = _medals(ongoing, battle.name, scenario, set(result.medals))
    heading = "Medals" if result.won else "Medals need a victory"
    return Page(
        battle.name,
        f"{scenario.title}  ·  {ended}",
        title,
        colour,
        scenario,
        passages,
        heading,
        medals,
    )


def _news(ongoing: Ongoing, company: list[Soldier], result: Result) -> Iterator[Passage]:
    campaign, now = ongoing.campaign, ongoing.progress
    if not result.won and not now.is_over:
        again = now.battle == result.battle
        onward = "try again" if again else f"go on to {ongoing.opened.title(now.battle)}"
        yield Passage(f"It regroups as it was, to {onward}.", theme.SOFT)
    choosers = []
    victors = company if result.won else []
    for was in victors:
        soldier = now.soldiers[was.member.name]
        if soldier.deaths > was.deaths:
            yield Passage(f"{was.name} is dead. {soldier.name} takes the place.", theme.RISK)
        elif soldier.wounded and campaign.battles[result.battle].promotions:
            yield Passage(f"{was.name} is wounded, and stays a promotion behind.", theme.RISK)
        elif soldier.wounded:
            yield Passage(f"{was.name} is wounded.", theme.RISK)
        if soldier.choices(campaign):
            choosers.append(soldier.name)
        elif soldier.deaths == was.deaths and (growth := _growth(ongoing, result, was, soldier)):
            yield Passage(f"{soldier.name} is promoted: {growth}.", theme.GOOD)
    if choosers and not now.is_over:
        yield Passage(f"{listed(choosers, 9)} may choose an improvement.", theme.GOOD)
    veterans = {soldier.member.name for soldier in company}
    for soldier in ongoing.company:
        if soldier.member.name not in veterans:
            yield Passage(f"{soldier.name} joins. {printable(soldier.member.about)}", theme.LINK)


def _growth(ongoing: Ongoing, result: Result, was: Soldier, now: Soldier) -> str:
    site = ongoing.opened.sites[result.battle]
    old, new = site.keys_of(was), site.keys_of(now)
    changes = [
        printable(str(value) if key == "kind" else f"{key.replace('_', ' ')} {_plain(value)}")
        for key, value in new.items()
        if old.get(key) != value and key != "hp"
    ]
    if more := site.body(new).hp - site.body(old).hp:
        changes.append(f"{more:+} health")
    return ", ".join(changes)


def _plain(value: object) -> str:
    return " and ".join(map(str, value)) if isinstance(value, list) else str(value)


def _ending(ongoing: Ongoing) -> Page:
    campaign, now = ongoing.campaign, ongoing.progress
    last = campaign.battles[now.results[-1].battle]
    passages = _paragraphs(campaign.ending if now.is_won else last.defeat)
    wins = sum(result.won for result in now.results)
    rounds = sum(result.rounds for result in now.results)
    passages += [
        Passage("The record", heading=True),
        Passage(f"Won {wins}, lost {len(now.results) - wins}. Rounds fought: {rounds}."),
    ]
    if now.dead:
        passages.append(Passage(f"Remember {listed(now.dead, 99)}.", theme.RISK))
    fought, medals = {result.battle for result in now.results}, []
    for name, battle in campaign.battles.items():
        if name in fought and battle.bonus:
            won = ", ".join(map(printable, sorted(now.medals.get(name, ()))))
            medals.append(Medal(ongoing.opened.title(name), won or "No medal", bool(won)))
    above = "The campaign is won" if now.is_won else "It is lost"
    colour = theme.GOLD if now.is_won else theme.RISK
    heading = f"Medals: {now.medal_count} of {now.medals_offered(campaign)}"
    return Page("", above, "The end", colour, ongoing.scenario, passages, heading, medals)


def _medals(ongoing: Ongoing, battle: str, scenario: Scenario, won: set[str]) -> list[Medal]:
    bonuses = ongoing.opened.bonuses(battle, scenario)
    return [Medal(bonus.medal, bonus.text, bonus.written.medal in won) for bonus in bonuses]


def _paragraphs(text: str, colour: Colour = theme.INK) -> list[Passage]:
    parts = map(printable, re.split(r"\n\s*\n", text))
    return [Passage(part, colour) for part in parts if part]
