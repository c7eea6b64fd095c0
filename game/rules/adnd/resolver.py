"""How abilities are played with AD&D's tables."""

from collections.abc import Collection
from dataclasses import replace

from game.effects import targets
from game.effects.feats import Feat
from game.effects.resolver import (
    AbilityResolver,
    AtLeast,
    AtMost,
    Doomed,
    Figures,
    Rank,
    Recovery,
    SaveTerms,
    Strike,
    Test,
)
from game.effects.targets import Area, Target
from game.effects.vocabulary import Cost
from game.engine.dice import D20, Dice
from game.engine.event_log import EventLog
from game.engine.events import Modifier
from game.engine.state import State
from game.engine.unit import ABSENT, Unit
from game.grid.ruler import Space
from game.grid.sight import View
from game.mechanics import seeing
from game.mechanics.strike import total
from game.mechanics.unit_turn import FREE, Price
from game.rules.adnd import areas, attacks, feats, meeting, spells, wounds
from game.rules.adnd.combat import Blow, OneBlow, cover, needed, usual_class
from game.rules.adnd.fight import ADVANTAGE, Fight, drained, now
from game.rules.adnd.turn import Turn

_COMMONERS_SAVE = 19
_COLUMNS = {"constitution": "poison", "strength": "petrification"}
"""For a save with no DC. Any other score's is the one against spells."""


def _d20(
    by: str, purpose: str, needs: int, modifiers: list[Modifier], rules: tuple[str, ...]
) -> Test:
    bonus, cited = total(modifiers), (*rules, *(modifier.rule for modifier in modifiers))
    terms = f"needs {needs - bonus} on a d20"
    return AtLeast(by, purpose, D20, needs - bonus, terms, cited, needs, bonus)


class Resolver(AbilityResolver):
    fight: Fight
    python = spells.STEPS

    def figures(self, unit: Unit) -> Figures:
        sheet = self.fight.sheets[unit.sheet]
        level = sheet.level if sheet.spells else int(sheet.dice)
        return Figures(max(1, level - int(drained(unit))), proficiency=2)

    morale_dice = Dice(2, 10)

    def rank(self, unit: Unit) -> Rank:
        sheet = self.fight.sheets[unit.sheet]
        return Rank(hero=sheet.hit_dice is None and sheet.level > 0)

    def recovery(self, unit: Unit) -> Recovery:
        return Recovery(times=1, heals=2)

    def now(self, state: State) -> float:
        return now(state)

    def price(self, turn: Turn, cost: Cost, slot: int | None) -> Price:
        """The cost is the unit's order for the round, which `abilities.commit` takes."""
        if cost == "move":
            turn.need_mobility()
        if slot is not None:
            turn.need_dry("swim.hands")
            turn.need_footing()
        return FREE

    def range(self, unit: Unit, target: Target) -> float:
        fight = self.fight
        squares = targets.usual_range(fight, target, self.figures(unit).level)
        if target.reach is not None:
            return max(fight.reach, squares)
        if target.only_a_direction or not fight.scenario.outdoors:
            return squares
        return max(1, 3 * target.distance_at(self.figures(unit).level) / fight.scenario.square)

    def area(self, state: State, unit: Unit, target: Target, aim: Space) -> Area:
        fight, size = self.fight, target.size / self.fight.scenario.square
        if target.shape == "sphere":
            return areas.sphere(fight, state, aim, size)
        if target.shape == "line" and not target.only_a_direction:
            return areas.bolt(fight, state, fight.space(unit), aim, size)
        return targets.usual_area(fight, state, unit, target, aim)

    def attack(self, state: State, by: Unit, target: Unit, strike: Strike) -> OneBlow:
        fight, verb = self.fight, f"uses {strike.name} on"
        if strike.bonus == "weapon" and strike.ranged:
            blow = attacks.blow_or_shot(Turn(fight, state, by), target)
        else:
            view = fight.view(state, by, target) if strike.ranged else View.CLEAR
            blow = Blow(fight, state, by, target, view=view)
        return OneBlow(replace(blow, rule=strike.rule, verb=verb, strike=strike))

    def trap_attack(self, state: State, target: Unit, bonus: int) -> Test:
        fight = self.fight
        guard = total(fight.effects.changes(state, target, "defence").added)
        exposure = fight.effects.changes(state, target, "attacked").as_points(ADVANTAGE)
        needs = needed(20 - bonus, usual_class(fight, target) - guard)
        return _d20(target.name, "trap", needs, exposure, fight.book.ids("to-hit"))

    def save(self, state: State, unit: Unit, against: SaveTerms) -> Test:
        score, dc, by, origin = against
        fight, sheet = self.fight, self.fight.sheets[unit.sheet]
        changes = fight.effects.changes(state, unit, "save", by, (score,))
        if changes.fails:
            return Doomed(changes.fails)
        column = _COLUMNS.get(score, "spell") if dc is None else "spell"
        modifiers, needs = changes.as_points(ADVANTAGE), sheet.save(column, drained(unit))
        if dc is not None:
            needs += dc - _COMMONERS_SAVE - (sheet.score(score) - 10) // 2
        if origin and score == "dexterity" and cover(fight, fight.view(state, origin, unit), unit):
            modifiers.append(Modifier(2, "cover", fight.book.id("save")))
        rules = fight.book.ids("save" if dc is None else "effects")
        return _d20(unit.name, "save", needs, modifiers, rules)

    def hiding(self, state: State, unit: Unit) -> Test:
        fight = self.fight
        watchers = (one for one in state.enemies(unit) if seeing.sees(fight, state, one, unit))
        if all(fight.view(state, watcher, unit) != View.CLEAR for watcher in watchers):
            return super().hiding(state, unit)
        return AtMost(unit.name, "hide", Dice(1, 100), feats.in_shadows(fight.sheets[unit.sheet]))

    def is_screened(self, state: State, viewer: Unit, unit: Unit) -> bool:
        in_shadow = self.is_stealthy(unit) and seeing.sees_dimly(self.fight, state, viewer, unit)
        return in_shadow or super().is_screened(state, viewer, unit)

    def is_stealthy(self, unit: Unit) -> bool:
        return self.fight.sheets[unit.sheet].calling == "thief"

    def feat(self, state: State, unit: Unit, feat: Feat, dc: int) -> Test | None:
        return feats.roll_for(unit.name, self.fight.sheets[unit.sheet], feat, dc)

    def wounded(self, log: EventLog, before: Unit, damage: int, about: Collection[str]) -> None:
        self.fight.fell_if_spent(log, before.name, damage, about)

    def displaced(self, log: EventLog, was: Unit) -> None:
        if was.has(ABSENT):
            meeting.set_aside(self.fight, log, was.name)
        wounds.come_to_rest(self.fight, log, was)
