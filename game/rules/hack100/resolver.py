"""How abilities are played with Hack100's dice. A point on a d20 is five on a d100."""

from collections.abc import Collection
from typing import NamedTuple

from game.effects import healing
from game.effects.feats import Feat
from game.effects.modifiers import Changes
from game.effects.resolver import (
    AbilityResolver,
    AttackRoll,
    Doomed,
    Figures,
    Result,
    SaveTerms,
    Strike,
    Test,
)
from game.effects.strides import STRIDE
from game.effects.striding import Strider
from game.effects.vocabulary import Cost, Score
from game.engine.event_log import EventLog
from game.engine.events import Modifier
from game.engine.previews import Note
from game.engine.state import State
from game.engine.unit import Unit
from game.mechanics.strike import total
from game.mechanics.unit_turn import FREE, Price
from game.rules.hack100 import attacks, blows, moves, tasks
from game.rules.hack100.blows import ADVANTAGE, AVERAGE, POINT
from game.rules.hack100.engagement import loosen
from game.rules.hack100.tasks import D100
from game.rules.hack100.turn import Fight, Turn

_EVEN_DC = 11
"""An average human makes this half the time, with either die."""
_ABILITY_FOR: dict[Score, str] = {
    "strength": "toughness",
    "dexterity": "agility",
    "constitution": "toughness",
    "intelligence": "willpower",
    "wisdom": "willpower",
    "charisma": "willpower",
}
_REACTION = "its reaction"


class Task(NamedTuple):
    """An unopposed roll."""

    by: str
    purpose: str
    target: int
    modifiers: tuple[Modifier, ...] = ()

    @property
    def chance(self) -> float:
        return tasks.chance(self.target, None)

    @property
    def terms(self) -> str:
        return f"d100 against {self.target}"

    def attempt(self, log: EventLog) -> Result:
        roll, rules = log.roll(self.by, self.purpose, D100).total, self.modifiers
        passed = tasks.wins(roll, self.target, None)
        return Result(passed, tasks.told(roll, self.target), tuple(one.rule for one in rules))


class Resolver(AbilityResolver):
    fight: Fight
    pauses = True
    python = {**healing.STEPS, STRIDE: Strider(moves.ways)}

    def figures(self, unit: Unit) -> Figures:
        willpower = self.fight.sheets[unit.sheet].willpower
        return Figures(level=1, proficiency=2, casting=(willpower - AVERAGE) // POINT)

    def price(self, turn: Turn, cost: Cost, slot: int | None) -> Price:
        if cost == "move":
            return turn.price(turn.pace, "turn")
        if cost != "action":
            return FREE
        turn.need_action()
        note = Note("Takes the Action.", turn.book.id("turn"))
        return Price("the Action", (note,), lambda log: turn.spend(log, "the Action", action=0))

    def has_reaction(self, unit: Unit) -> bool:
        return _REACTION not in unit.used

    def spend_reaction(self, log: EventLog, name: str) -> None:
        self.fight.effects.mark_used(log, name, _REACTION)

    def attack(self, state: State, by: Unit, target: Unit, strike: Strike) -> AttackRoll:
        turn = Turn(self.fight, state, by)
        if strike.bonus == "weapon":
            return attacks.Exchange(attacks.blow_at(turn, target, strike))
        screens = attacks.screens(turn, self.fight.view(state, by, target)) if strike.ranged else ()
        verb = f"uses {strike.name} on"
        blow = blows.Blow(
            turn.fight, state, by, target, strike.rule, verb, screens, strike.ranged, strike
        )
        return attacks.Exchange(blow)

    def trap_attack(self, state: State, target: Unit, bonus: int) -> Task:
        effects = self.fight.effects
        modifiers = (
            *effects.changes(state, target, "attacked").as_points(ADVANTAGE, POINT),
            *effects.changes(state, target, "defence").as_points(ADVANTAGE, -POINT),
        )
        return Task(target.name, "trap", AVERAGE + POINT * bonus + total(modifiers), modifiers)

    def save(self, state: State, unit: Unit, against: SaveTerms) -> Test:
        score, dc, by, _ = against
        if dc is None:
            dc = _EVEN_DC + (self.figures(by).casting if by else 0)
        changes = self.fight.effects.changes(state, unit, "save", by, (score,))
        return self._task(unit, "save", score, dc, changes)

    def feat(self, state: State, unit: Unit, feat: Feat, dc: int) -> Test:
        return self._task(unit, feat.name, feat.score, dc, Changes())

    def _task(self, unit: Unit, purpose: str, score: Score, dc: int, changes: Changes) -> Test:
        fight, sheet = self.fight, self.fight.sheets[unit.sheet]
        ability: int = getattr(sheet, _ABILITY_FOR[score])
        if score == "dexterity":
            ability += fight.options.burden(sheet.grade)[1]
        if changes.fails:
            return Doomed(changes.fails)
        modifiers = tuple(changes.as_points(ADVANTAGE, POINT))
        target = ability + POINT * (_EVEN_DC - dc) + total(modifiers)
        return Task(unit.name, purpose, target, modifiers)

    def wounded(self, log: EventLog, before: Unit, damage: int, about: Collection[str]) -> None:
        blows.fell_if_spent(self.fight, log, before.name, damage, about)

    def healed(self, log: EventLog, before: Unit, rule: str) -> None:
        log.lapse(before.name, blows.FALLING, rule)

    def displaced(self, log: EventLog, was: Unit) -> None:
        loosen(self.fight, log)
