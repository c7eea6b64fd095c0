"""How abilities are played with Skirmish's dice."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from game.effects import targets
from game.effects.resolver import Figures, Result, Strike
from game.effects.targets import Area, Target
from game.effects.vocabulary import Cost, Score
from game.engine.dice import D20, signed
from game.engine.event_log import EventLog
from game.engine.events import Modifier
from game.engine.state import State, Unit
from game.grid.ruler import Space
from game.mechanics.strike import told_sum, total
from game.mechanics.unit_turn import FREE, Price
from game.rules.skirmish import attacks, troubles
from game.rules.skirmish.checks import ADVANTAGE, TARGET, chance_to_reach, lowest_face
from game.rules.skirmish.combat import Blow, after_damage
from game.rules.skirmish.turn import Fight, Turn

_STATISTIC_FOR: dict[Score, str] = {
    "strength": "strength_bonus",
    "dexterity": "agl",
    "constitution": "sdf",
    "intelligence": "perception",
    "wisdom": "perception",
    "charisma": "sdf",
}


class D20Test(NamedTuple):
    by: str
    purpose: str
    bonus: int
    target: int
    modifiers: list[Modifier]
    """Those that are in the two figures, to be cited."""
    doom: Modifier | None = None

    @property
    def chance(self) -> float:
        return 0 if self.doom else chance_to_reach(self.bonus, self.target)

    @property
    def terms(self) -> str:
        if self.doom:
            return f"no roll: {self.doom.why}"
        return f"d20{signed(self.bonus)} against {self.target}"

    def attempt(self, log: EventLog) -> Result:
        if self.doom:
            return Result(False, self.terms, (self.doom.rule,))
        face = log.roll(self.by, self.purpose, D20).total
        text = f"{told_sum(face, self.bonus)} against {self.target}"
        rules = tuple(modifier.rule for modifier in self.modifiers)
        return Result(face >= lowest_face(self.bonus, self.target), text, rules)


@dataclass(frozen=True)
class Resolver:
    fight: Fight
    pauses = True
    python = troubles.STEPS

    def figures(self, unit: Unit) -> Figures:
        sheet = self.fight.sheets[unit.name]
        return Figures(level=sheet.hit_dice, proficiency=2, casting=sheet.attack // 2)

    def now(self, state: State) -> float:
        return state.round

    def price(self, turn: Turn, cost: Cost, slot: int | None) -> Price:
        if cost == "move":
            return turn.whole_move()
        return turn.primary() if cost == "action" else FREE

    def has_reaction(self, unit: Unit) -> bool:
        return self.fight.has_reaction(unit)

    def spend_reaction(self, log: EventLog, name: str) -> None:
        Turn(self.fight, log.state, log[name]).spend(log, "its reaction", reaction=0)

    def range(self, unit: Unit, target: Target) -> float:
        return targets.usual_range(self.fight, target, self.fight.sheets[unit.name].hit_dice)

    def area(self, state: State, unit: Unit, target: Target, aim: Space) -> Area:
        return targets.usual_area(self.fight, state, unit, target, aim)

    def is_present(self, unit: Unit) -> bool:
        return unit.standing

    def attack(self, state: State, by: Unit, target: Unit, strike: Strike) -> Blow:
        if strike.bonus == "weapon":
            return attacks.blow_at(Turn(self.fight, state, by), target, strike)
        view = self.fight.view(state, by, target) if strike.ranged else None
        verb = f"uses {strike.name} on"
        return Blow(self.fight, state, by, target, strike.rule, verb, view, strike=strike)

    def trap_attack(self, state: State, target: Unit, bonus: int) -> D20Test:
        effects = self.fight.effects
        to_hit = effects.changes(state, target, "attacked").as_points(ADVANTAGE)
        to_defence = effects.changes(state, target, "defence").as_points(ADVANTAGE)
        defence = self.fight.sheets[target.name].guard + total(to_defence)
        return D20Test(target.name, "trap", bonus + total(to_hit), defence, to_hit + to_defence)

    def save(
        self,
        state: State,
        unit: Unit,
        score: Score,
        dc: int | None,
        *,
        by: Unit | None,
        origin: Space | None,
    ) -> D20Test:
        if dc is None:
            dc = TARGET + (self.figures(by).casting if by else 0)
        changes = self.fight.effects.changes(state, unit, "save", by, (score,))
        modifiers = changes.as_points(ADVANTAGE)
        bonus = getattr(self.fight.sheets[unit.name], _STATISTIC_FOR[score]) + total(modifiers)
        return D20Test(unit.name, "save", bonus, dc, modifiers, changes.fails)

    def wounded(self, log: EventLog, before: Unit, damage: int, about: Collection[str]) -> None:
        after_damage(self.fight, log, before.name, damage, about)

    def healed(self, log: EventLog, before: Unit, rule: str) -> None:
        """Nothing follows: only those who are standing can be healed."""

    def displaced(self, log: EventLog, was: Unit) -> None:
        """`upkeep` deals with every change of place, once the order is over."""
