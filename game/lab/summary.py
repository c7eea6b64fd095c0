"""What a simulation's totals mean, for the terminal, the report and the window alike."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.ai.computer import EXPERT
from game.engine.previews import percent
from game.engine.rulebook import Rule
from game.engine.scenario import Scenario, side_name
from game.grid.squares import Square, square_name
from game.lab import difficulty, intervals, losses
from game.lab.deeds import Means
from game.lab.games import Terms, Totals
from game.lab.intervals import Estimate
from game.lab.simulate import Results

_FAIR = 0.65
_ONE_SIDED = 0.85
_VAGUE = 0.35
_FEWEST = 30
"""Games, before a party's fight is graded."""


class Example(NamedTuple):
    """A game worth watching."""

    name: str
    seed: int
    story: str


class Heat(NamedTuple):
    title: str
    about: str
    counts: Counter[Square]


class Use(NamedTuple):
    """What an action or an ability did, in an average game."""

    means: Means
    times: float
    damage: float
    healing: float
    statuses: float
    felled: float

    @property
    def label(self) -> str:
        """With its side, since both may have the kind."""
        return f"{self.means.side} {self.means}".strip().capitalize()

    @property
    def figures(self) -> list[str]:
        """Under `USE_HEADINGS`."""
        numbers = self.times, self.damage, self.healing, self.statuses, self.felled
        return [f"{number:.{1 if number >= 1 else 2}f}" if number else "" for number in numbers]


USE_HEADINGS = "Uses", "Damage", "Healing", "Statuses", "Felled"


@dataclass(frozen=True)
class Summary:
    label: str
    scenario: Scenario
    terms: Terms
    totals: Totals
    changes: Mapping[str, Estimate] = field(default_factory=dict)
    """In each side's win rate, from the first encounter's."""
    morning: Scenario | None = None
    """The first encounter of its day, if it is a later one."""
    skills: Mapping[str, "Summary"] = field(default_factory=dict)
    """The same encounter, with the party playing by other tactics."""

    @property
    def games(self) -> int:
        """Those that were played to an end."""
        return self.totals.wins.total()

    @property
    def wins(self) -> dict[str, Estimate]:
        sides = self.scenario.start.sides
        return {side: intervals.rate(self.totals.wins[side], self.games) for side in sides}

    @property
    def draws(self) -> Estimate:
        return intervals.rate(self.totals.wins[None], self.games)

    @property
    def mean_rounds(self) -> float:
        return intervals.mean(self.totals.rounds)

    @property
    def length(self) -> str:
        short, long = (intervals.quantile(self.totals.rounds, share) for share in (0.1, 0.9))
        spread = f"{short} to {long}" if short < long else str(short)
        return f"{self.mean_rounds:.1f} rounds on average; four in five last {spread}"

    @property
    def downs(self) -> dict[str, float]:
        """Each unit's chance of going down."""
        return {name: self.a_game(self.totals.downs[name]) for name in self.scenario.start.units}

    def broken(self, how: str) -> dict[str, float]:
        """Each unit's chance of having fled, or of having yielded."""
        units = self.scenario.start.units
        return {name: self.a_game(self.totals.broken[name, how]) for name in units}

    def a_game(self, count: int) -> float:
        return count / (self.games or 1)

    @property
    def party(self) -> str:
        return self.terms.party_in(self.morning or self.scenario)

    @property
    def is_for_a_party(self) -> bool:
        """Whether it is judged by what it costs one side, and not as an even match."""
        asked = self.terms.party or self.terms.day
        return bool(asked) or difficulty.is_a_party(self.scenario, self.party)

    @property
    def losses(self) -> losses.Losses:
        first = self.morning or self.scenario
        return losses.as_shares(first, self.party, self.totals.losses, self.games)

    @property
    def has_spells(self) -> bool:
        return losses.has_spells(self.morning or self.scenario, self.party)

    @property
    def cost(self) -> str:
        """Such as "8% wipe, 25% a death, 60% of slots spent"."""
        lost = self.losses
        share, what = (lost.slots_spent, "slots") if self.has_spells else (lost.hp_spent, "health")
        spent = f"{percent(share)} of {what} spent"
        return f"{percent(lost.wipe)} wipe, {percent(lost.death)} a death, {spent}"

    @property
    def budget(self) -> str:
        """The experience budget's opinion beside ours, where there is one."""
        if not self.games or not self.is_for_a_party or self.morning:
            return ""
        deeds = self.totals.deeds
        return difficulty.against_the_budget(self.scenario, self.losses, deeds, self.games)

    @property
    def costs(self) -> list[tuple[str, str, str]]:
        """Each of the party's losses: its name, its figure, and any interval."""
        chances = {"All fall": "wipe", "One or more die": "death", "One or more go down": "down"}
        rates = {
            name: intervals.rate(self.totals.losses[key], self.games)
            for name, key in chances.items()
        }
        rows = [(name, percent(rate.value), span(rate)) for name, rate in rates.items()]
        rows.append(("Health spent", percent(self.losses.hp_spent), ""))
        if self.has_spells:
            rows.append(("Slots spent", percent(self.losses.slots_spent), ""))
        return rows

    @property
    def skill(self) -> list[str]:
        """How far the answer moves with the party's play, in sentences."""
        return [
            f"With {tactic} play, {side_name(self.party)} wins "
            f"{percent(other.wins[self.party].value)} of {other.games:,} games: {other.cost}."
            for tactic, other in self.skills.items()
            if other.games
        ]

    def undoing(self, name: str) -> str:
        """The two things that most often fell a unit."""
        return ", ".join(f"{means} ({percent(share)})" for means, share in self.felled_by(name)[:2])

    def felled_by(self, name: str) -> list[tuple[Means, float]]:
        """The commonest first, each with its share of the unit's falls."""
        falls = {means: n for (unit, means), n in self.totals.deeds.felled.items() if unit == name}
        ranked = sorted(falls, key=lambda means: (-falls[means], means))
        return [(means, falls[means] / sum(falls.values())) for means in ranked]

    @property
    def uses(self) -> list[Use]:
        """Those that harmed, healed or gave a status: by side, and then the most telling first."""
        deeds, felled = self.totals.deeds, Counter[Means]()
        for (_, means), count in deeds.felled.items():
            felled[means] += count
        columns = deeds.used, deeds.damage, deeds.healing, deeds.statuses, felled
        uses = [
            Use(means, *(self.a_game(column[means]) for column in columns))
            for means in {*deeds.damage, *deeds.healing, *deeds.statuses}
        ]
        sides = *self.scenario.start.sides, ""
        return sorted(
            uses,
            key=lambda use: (sides.index(use.means.side), -use.damage - use.healing, use.means),
        )

    @property
    def verdict(self) -> str:
        if not self.games:
            return "No game was finished."
        if self.is_for_a_party and self.draws.value <= 0.5:
            return self._for_the_party
        return self._as_an_even_match

    @property
    def _for_the_party(self) -> str:
        won = percent(self.wins[self.party].value)
        wins = f"{side_name(self.party)} wins {won} of {self.games:,} games"
        if self.games < _FEWEST:
            return f"Too few games to tell: {wins}."
        grade = difficulty.GRADES[difficulty.grade(self.losses)]
        what = "day so far" if self.morning else "fight"
        return f"{grade.capitalize()} {what}: {self.cost}. {wins}."

    @property
    def _as_an_even_match(self) -> str:
        side, best = max(self.wins.items(), key=lambda pair: pair[1].value)
        wins = f"{side_name(side)} wins {percent(best.value)} of {self.games:,} games"
        if self.draws.value > 0.5:
            return f"A stalemate: {percent(self.draws.value)} of {self.games:,} games are drawn."
        if len(self.wins) == 1:
            return f"{wins}."
        # Against several sides, what counts is how it fares against the best of them.
        rival = max(self.totals.wins[other] for other in self.wins if other != side)
        edge = intervals.rate(self.totals.wins[side], self.totals.wins[side] + rival)
        if edge.high - edge.low > _VAGUE:
            return f"Too few games to tell: {wins}."
        kind, sure = (
            _kind_of_fight(edge.value),
            _kind_of_fight(edge.low) == _kind_of_fight(edge.high),
        )
        return f"{kind.capitalize()}: {wins}." if sure else f"Probably {kind}: {wins}."

    @property
    def examples(self) -> list[Example]:
        """The middling game, and the best and worst for the party."""
        endings = self.totals.endings
        if not endings:
            return []
        ranked, side = sorted(endings), side_name(self.party)
        by_rank = Counter({rank: endings[ending] for rank, ending in enumerate(ranked)})
        picks = {
            "Typical": ranked[intervals.quantile(by_rank, 0.5)],
            f"Best for {side}": ranked[-1],
            f"Worst for {side}": ranked[0],
        }
        return [
            Example(name, self.totals.examples[ending], ending.story(side))
            for name, ending in picks.items()
        ]

    @property
    def heat(self) -> tuple[Heat, ...]:
        totals = self.totals
        return (
            Heat("Movement", "Steps taken onto each square", totals.trodden),
            Heat("Falls", "Where units go down", totals.fallen),
            Heat("Free attacks", "Where units draw a free attack", totals.provoked),
        )

    def peak(self, heat: Heat) -> str:
        at = max(sorted(heat.counts), key=heat.counts.__getitem__)
        return f"{self.a_game(heat.counts[at]):.2g} a game, at {square_name(at)}"

    @property
    def tactics(self) -> dict[str, list[str]]:
        """Who played by each: whole sides, where they can be named as one."""
        units, players = self.scenario.start.units.values(), dict[str, list[str]]()
        for side in self.scenario.start.sides:
            own = {
                unit.name: self.terms.tactics.of(self.scenario, unit)
                for unit in units
                if unit.side == side
            }
            if len(set(own.values())) == 1:
                own = {side_name(side): own.popitem()[1]}
            for name, tactic in own.items():
                players.setdefault(tactic, []).append(name)
        return players

    @property
    def unused(self) -> list[str]:
        """The actions that were on offer, and that the computer took in no game."""
        return sorted(self.totals.offered - self.totals.orders.keys())

    @property
    def computer_limits(self) -> list[str]:
        """What people might do and the computer did not, in sentences."""
        sentences = []
        if self.tactics.keys() - {EXPERT}:
            but = "Except as an expert, the" if EXPERT in self.tactics else "The"
            sentences.append(f"{but} computer looks no further than the turn in hand.")
        if EXPERT in self.tactics:
            sentences.append("An expert looks about a round ahead, and expects tactical replies.")
        if self.unused:
            sentences.append(f"It was offered these and never used them: {', '.join(self.unused)}.")
        return sentences

    @property
    def added_rules(self) -> list[tuple[Rule, float]]:
        """The rules that no source gives, with the share of games in which each came up."""
        cited = self.totals.cited
        used = [
            rule
            for rule in self.scenario.system.rulebook
            if rule.basis == "added" and cited[rule.id]
        ]
        return [
            (rule, self.a_game(cited[rule.id]))
            for rule in sorted(used, key=lambda rule: -cited[rule.id])
        ]


def _kind_of_fight(edge: float) -> str:
    if edge <= _FAIR:
        return "a fair fight"
    return "an uneven fight" if edge <= _ONE_SIDED else "a rout"


def summarise(
    encounters: Sequence[tuple[str, Scenario]], terms: Terms, results: Results
) -> list[Summary]:
    """Each encounter comes with its label."""
    common, summaries = encounters[0][1].start.sides, list[Summary]()
    for number, (label, scenario) in enumerate(encounters):
        summary = Summary(label, scenario, terms, results.totals[number])
        if number and terms.day:
            summary = replace(summary, morning=encounters[0][1])
        elif number:
            sides = [side for side in scenario.start.sides if side in common]
            summary = replace(summary, changes=_changes(results, number, sides))
        summaries.append(summary)
    return summaries


def _changes(results: Results, number: int, sides: Sequence[str]) -> dict[str, Estimate]:
    def change(side: str) -> Estimate:
        pairs = [(row[0], row[number], seeds) for row, seeds in results.together.items()]
        gained = sum(seeds for was, now, seeds in pairs if was != side and now == side)
        lost = sum(seeds for was, now, seeds in pairs if was == side and now != side)
        return intervals.change(gained, lost, results.together.total())

    return {side: change(side) for side in sides}


def span(estimate: Estimate) -> str:
    return f"{100 * estimate.low:.0f}–{percent(estimate.high)}"


def points(change: Estimate) -> str:
    """A change in words, which say whether it could be chance."""
    value, low, high = (f"{round(100 * share):+}".replace("-", "−") for share in change)
    chance = ", which could be chance" if change.low <= 0 <= change.high else ""
    return f"{value} points (95% interval {low} to {high}){chance}"
