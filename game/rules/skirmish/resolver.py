"""How abilities are played with Skirmish's dice."""

from collections.abc import Collection

from game.effects import healing
from game.effects.feats import HIDE, Feat
from game.effects.modifiers import Changes
from game.effects.resolver import AbilityResolver, AtLeast, Doomed, Figures, SaveTerms, Strike, Test
from game.effects.strides import STRIDE
from game.effects.striding import Strider
from game.effects.vocabulary import Cost, Score
from game.engine.dice import D20, signed
from game.engine.event_log import EventLog
from game.engine.events import Modifier
from game.engine.state import State
from game.engine.unit import Unit
from game.mechanics.strike import total
from game.mechanics.unit_turn import FREE, Price
from game.rules.skirmish import attacks, moves, troubles
from game.rules.skirmish.checks import ADVANTAGE, TARGET, Check, lowest_face
from game.rules.skirmish.combat import Blow
from game.rules.skirmish.turn import Fight, Turn

_STATISTIC_FOR: dict[Score, str] = {
    "strength": "strength_bonus",
    "dexterity": "agl",
    "constitution": "sdf",
    "intelligence": "perception",
    "wisdom": "perception",
    "charisma": "sdf",
}


def _d20(by: str, purpose: str, bonus: int, target: int, modifiers: list[Modifier]) -> Test:
    """The modifiers are in the two figures already, and are only cited."""
    terms, rules = f"d20{signed(bonus)} against {target}", tuple(one.rule for one in modifiers)
    return AtLeast(by, purpose, D20, lowest_face(bonus, target), terms, rules, target, bonus)


class Resolver(AbilityResolver):
    fight: Fight
    pauses = True
    python = {**troubles.STEPS, **healing.STEPS, STRIDE: Strider(moves.ways)}

    def figures(self, unit: Unit) -> Figures:
        sheet = self.fight.sheets[unit.sheet]
        return Figures(level=sheet.hit_dice, proficiency=2, casting=sheet.attack // 2)

    def price(self, turn: Turn, cost: Cost, slot: int | None) -> Price:
        if cost == "move":
            return turn.whole_move()
        return turn.primary() if cost == "action" else FREE

    def has_reaction(self, unit: Unit) -> bool:
        return self.fight.has_reaction(unit)

    def spend_reaction(self, log: EventLog, name: str) -> None:
        Turn(self.fight, log.state, log[name]).spend(log, "its reaction", reaction=0)

    def attack(self, state: State, by: Unit, target: Unit, strike: Strike) -> Blow:
        if strike.bonus == "weapon":
            return attacks.blow_at(Turn(self.fight, state, by), target, strike)
        view = self.fight.view(state, by, target) if strike.ranged else None
        verb = f"uses {strike.name} on"
        return Blow(self.fight, state, by, target, strike.rule, verb, view, strike=strike)

    def trap_attack(self, state: State, target: Unit, bonus: int) -> Test:
        effects = self.fight.effects
        to_hit = effects.changes(state, target, "attacked").as_points(ADVANTAGE)
        to_defence = effects.changes(state, target, "defence").as_points(ADVANTAGE)
        defence = self.fight.sheets[target.sheet].guard + total(to_defence)
        return _d20(target.name, "trap", bonus + total(to_hit), defence, to_hit + to_defence)

    def save(self, state: State, unit: Unit, against: SaveTerms) -> Test:
        score, dc, by, _ = against
        if dc is None:
            dc = TARGET + (self.figures(by).casting if by else 0)
        changes = self.fight.effects.changes(state, unit, "save", by, (score,))
        return self._roll(unit, "save", score, dc, changes)

    def hiding(self, state: State, unit: Unit) -> Test:
        noise = self.fight.sheets[unit.sheet].kit.armour.stealth
        return self.feat(state, unit, HIDE, TARGET - noise)

    def searching(self, state: State, unit: Unit) -> Test:
        check = Check(Turn(self.fight, state, unit), "perception", "search", "search")
        return _d20(unit.name, "check", check.bonus, TARGET, [])

    def feat(self, state: State, unit: Unit, feat: Feat, dc: int) -> Test:
        changes = self.fight.effects.changes(state, unit, "check", None, (feat.score, feat.skill))
        return self._roll(unit, "check", feat.score, dc, changes)

    def _roll(self, unit: Unit, purpose: str, score: Score, dc: int, changes: Changes) -> Test:
        if changes.fails:
            return Doomed(changes.fails)
        modifiers = changes.as_points(ADVANTAGE)
        bonus = getattr(self.fight.sheets[unit.sheet], _STATISTIC_FOR[score]) + total(modifiers)
        return _d20(unit.name, purpose, bonus, dc, modifiers)

    def wounded(self, log: EventLog, before: Unit, damage: int, about: Collection[str]) -> None:
        self.fight.fell_if_spent(log, before.name, damage, about)
