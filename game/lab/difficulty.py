"""How hard a fight is for a party: by the games played, and by the experience budget."""

from collections import Counter
from typing import NamedTuple

from game.effects.arena import effects_of
from game.engine.previews import percent
from game.engine.scenario import Scenario
from game.engine.unit import Unit
from game.lab.deeds import Deeds, Means
from game.lab.losses import Losses, members

GRADES = "a trivial", "an easy", "a moderate", "a hard", "a deadly", "a hopeless"
_BUDGETS = "well under low", "low", "moderate", "high", "over high"
"""The budget's words for the first five of those."""
_TELLING = 1 / 3
"""A share of the harm, or of the enemies, that is enough to explain a result."""


class Experience(NamedTuple):
    total: int
    """The enemies'."""
    low: int
    moderate: int
    high: int

    @property
    def grade(self) -> int:
        return sum(self.total > most for most in (self.low / 2, self.low, self.moderate, self.high))

    def __str__(self) -> str:
        budgets = f"{self.low:,}, {self.moderate:,} and {self.high:,}"
        return f"{_BUDGETS[self.grade]}: {self.total:,} XP, against budgets of {budgets}"


def is_a_party(scenario: Scenario, side: str) -> bool:
    """Whether characters are fighting monsters, and so are meant to win."""
    rank = effects_of(scenario).resolver.rank
    ours, theirs = members(scenario.start, side), _enemies(scenario, side)
    monsters = [unit for unit in theirs if not rank(unit).hero]
    return any(rank(unit).hero for unit in ours) and 2 * len(monsters) > len(theirs)


def experience(scenario: Scenario, side: str) -> Experience | None:
    """None under rules that have no budget, or for a party with no levels."""
    rank = effects_of(scenario).resolver.rank
    budgets = [budget for unit in members(scenario.start, side) if (budget := rank(unit).budget)]
    if not budgets:
        return None
    total = sum(rank(unit).xp for unit in _enemies(scenario, side))
    return Experience(total, *map(sum, zip(*budgets, strict=True)))


def grade(losses: Losses) -> int:
    """An index into `GRADES`."""
    if losses.wipe >= 0.75:
        return 5
    if losses.wipe >= 0.15 or losses.death >= 0.4:
        return 4
    if losses.wipe >= 0.03 or losses.death >= 0.1:
        return 3
    if losses.down >= 0.25 or losses.hp_spent >= 0.35:
        return 2
    return 1 if losses.down >= 0.02 or losses.hp_spent >= 0.1 else 0


def against_the_budget(scenario: Scenario, losses: Losses, deeds: Deeds, games: int) -> str:
    """The budget's opinion, and why the games differ from it."""
    if not (xp := experience(scenario, losses.side)):
        return ""
    opinion, played = f"By the XP budget it is {xp}.", min(grade(losses), len(_BUDGETS) - 1)
    if played == xp.grade:
        return f"{opinion} The games agree."
    harder = played > xp.grade
    reasons = (_why_harder if harder else _why_easier)(scenario, losses.side, deeds, games)
    why = "; ".join(reasons) or "the budget knows nothing of this party or this ground"
    return f"{opinion} It plays {'harder' if harder else 'easier'}: {why}."


def _why_harder(scenario: Scenario, side: str, deeds: Deeds, games: int) -> list[str]:
    party, enemies = members(scenario.start, side), _enemies(scenario, side)
    rank, reasons = effects_of(scenario).resolver.rank, []
    if unrated := [unit.name for unit in enemies if not rank(unit).xp]:
        reasons.append(f"it counts nothing for {len(unrated)} of the enemies, who have no cr or xp")
    reasons += _chief_means(deeds, {unit.side for unit in enemies}, "the harm to the party")
    if len(enemies) > 1.5 * len(party):
        reasons.append(f"the party is outnumbered by {len(enemies)} to {len(party)}")
    if any(unit.hp < unit.max_hp or unit.slots_spent for unit in party):
        reasons.append("the party starts hurt or spent")
    if any(unit.has("hidden") and unit.standing for unit in enemies):
        reasons.append("enemies start hidden")
    return reasons + _idle(party, deeds, games, "the party")


def _why_easier(scenario: Scenario, side: str, deeds: Deeds, games: int) -> list[str]:
    party, enemies = members(scenario.start, side), _enemies(scenario, side)
    reasons = _chief_means(deeds, {side}, "the party's damage")
    if len(party) >= 2 * len(enemies):
        reasons.append(f"the party has {len(party)} turns a round to its enemies' {len(enemies)}")
    if late := [unit for unit in enemies if not unit.standing]:
        reasons.append(f"{len(late)} of the enemies come late or not at all")
    healed = sum(amount for means, amount in deeds.healing.items() if means.side == side)
    dealt = sum(amount for means, amount in deeds.damage.items() if means.side not in (side, ""))
    if dealt and healed >= _TELLING * dealt:
        reasons.append(
            f"the party heals {percent(min(1, healed / dealt))} of the harm that it takes"
        )
    return reasons + _idle(enemies, deeds, games, "the enemies")


def _chief_means(deeds: Deeds, sides: set[str], whole: str) -> list[str]:
    damage = Counter[Means]({means: n for means, n in deeds.damage.items() if means.side in sides})
    for means, amount in sorted(damage.items(), key=lambda pair: (-pair[1], pair[0])):
        if means.name != "attack" and _TELLING * damage.total() <= amount < damage.total():
            return [f"the {means} does {percent(amount / damage.total())} of {whole}"]
    return []


def _idle(units: list[Unit], deeds: Deeds, games: int, whom: str) -> list[str]:
    share = 1 - sum(deeds.struck[unit.name] for unit in units) / (games * len(units) or 1)
    return [f"{percent(share)} of {whom} never get to attack"] if share >= _TELLING else []


def _enemies(scenario: Scenario, side: str) -> list[Unit]:
    return [unit for unit in scenario.start.units.values() if unit.side != side]
