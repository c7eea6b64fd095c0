"""How abilities are played with fifth edition's dice, and paid for out of its turn."""

from collections.abc import Collection
from fractions import Fraction
from functools import partial
from typing import cast

from game.effects import healing
from game.effects.changes import title
from game.effects.feats import Feat
from game.effects.resolver import (
    AbilityResolver,
    AttackRoll,
    Figures,
    PythonSteps,
    Rank,
    Recovery,
    Result,
    SaveTerms,
    Strike,
    Struggle,
)
from game.effects.routines import Routine
from game.effects.steps import Use
from game.effects.strides import STRIDE
from game.effects.striding import Strider
from game.effects.vocabulary import Cost
from game.engine.event_log import EventLog
from game.engine.previews import Note
from game.engine.state import State
from game.engine.statuses import Escape
from game.engine.unit import HIDDEN, Unit
from game.mechanics.strike import total
from game.mechanics.unit_turn import FREE, Price
from game.rules.srd5 import (
    attacks,
    compelled,
    falling,
    heroes,
    stealth,
    striding,
    wounds,
    wrestling,
)
from game.rules.srd5.blows import Blow, trap_attack
from game.rules.srd5.cover import cover
from game.rules.srd5.d20 import D20Test, saving_throw, skill_check
from game.rules.srd5.tables import TABLES
from game.rules.srd5.turn import DYING, Fight, Turn, is_present


def _dash(share: float, log: EventLog, use: Use, name: str) -> None:
    dashes = log[name].count("dashes") + share
    use.effects.arena.record(log, name, "may move farther", use.rule, dashes=dashes)


def _extra_action(log: EventLog, use: Use, name: str) -> None:
    turn = Turn(cast(Fight, use.effects.arena), log.state, log[name])
    turn.spend(log, use.name, use.rule, actions=log[name].count("actions") + 1)


def _fresh_reaction(log: EventLog, use: Use, name: str) -> None:
    if log[name].count("reacted"):
        use.effects.arena.record(log, name, "may react again", use.rule, reacted=0)


def _steady(log: EventLog, use: Use, name: str) -> None:
    if log[name].has(DYING):
        wounds.stabilise(cast(Fight, use.effects.arena), log, name, use.rule)


PYTHON_STEPS: PythonSteps = {
    **healing.STEPS,
    "dash": partial(_dash, 1),
    "half a dash": partial(_dash, 0.5),
    **compelled.STEPS,
    "extra action": _extra_action,
    "fresh reaction": _fresh_reaction,
    "steady": _steady,
    STRIDE: Strider(striding.ways),
}


class Resolver(AbilityResolver):
    fight: Fight
    pauses = True
    python = PYTHON_STEPS

    def figures(self, unit: Unit) -> Figures:
        return self.fight.of(unit).figures

    def price(self, turn: Turn, cost: Cost, slot: int | None) -> Price:
        if not slot:
            return self._price(turn, cost, slot)
        self._need_slot(turn, slot)
        price = self._price(turn, cost, slot)
        note = Note("A turn may spend one slot.", turn.book.id("spell.slot"))
        return price._replace(notes=(*price.notes, note))

    def _price(self, turn: Turn, cost: Cost, slot: int | None) -> Price:
        tally: dict[str, float] = {"slotted": 1} if slot else {}
        if cost == "action" and slot is not None and turn.hastened("spell"):
            # A quickened spell counts as the turn's one slot, even if it is a cantrip.
            self._need_slot(turn, slot)
            cost, tally = "bonus", {"slotted": 1}
        if cost == "action":
            turn.need_action()
            if slot is not None:
                if turn.unit.count("cast"):
                    message = "A surge cannot cast a spell."
                    raise turn.book.refuse("feature.action-surge", message, "one a turn")
                tally["cast"] = 1
            note = Note("Takes the action.", turn.book.id("turn"))
            return Price("action", (note,), lambda log: turn.spend_action(log, **tally))
        if cost == "bonus":
            turn.need_bonus()
            note = Note("Takes the bonus action.", turn.book.id("turn.bonus"))
            return Price("bonus action", (note,), lambda log: turn.spend_bonus(log, **tally))
        if cost == "move":
            return self._price_of_the_move(turn, tally)
        if slot:
            return Price("free", (), lambda log: turn.spend(log, "a slot", "spell.slot", **tally))
        return FREE

    def _need_slot(self, turn: Turn, slot: int) -> None:
        left = self.fight.effects.slots_left(turn.unit)
        if slot and left and not any(left[slot - 1 :]):
            raise turn.refuse(
                "spell.slot", f"has no slot left of level {slot} or higher", "no slot"
            )
        if turn.unit.count("slotted"):
            raise turn.refuse("spell.slot", "has spent a slot this turn", "one a turn")

    def _price_of_the_move(self, turn: Turn, tally: dict[str, float]) -> Price:
        turn.need_speed()
        mode = self.fight.best_mode(turn.unit)
        squares = self.fight.in_squares(self.fight.speed(turn.unit, mode))
        if turn.remaining(mode) < round(squares, 9):
            message = f"That takes all its Speed, and {turn.name} has moved."
            raise turn.book.refuse("move", message, "too little movement")
        note = Note(f"Takes {self.fight.measure(squares)} of movement.", turn.book.id("move"))
        return Price(
            "the move", (note,), lambda log: turn.spend(log, "its Speed", "move", squares, **tally)
        )

    def struggle(self, turn: Turn, escape: Escape) -> Struggle:
        return wrestling.struggle(turn, escape)

    def need_in_hand(self, turn: Turn, ability: str) -> None:
        usual = self.fight.creatures[turn.unit.sheet].strikes
        if ability in usual and ability not in turn.creature.strikes:
            raise turn.refuse("attack", f"has dropped its {title(ability)}", "disarmed")

    def routines(self, unit: Unit) -> tuple[Routine, ...]:
        return self.fight.of(unit).routines

    def has_reaction(self, unit: Unit) -> bool:
        return not unit.count("reacted")

    def spend_reaction(self, log: EventLog, name: str) -> None:
        self.fight.spend_reaction(log, name)

    def rank(self, unit: Unit) -> Rank:
        sheet = self.fight.of(unit).sheet
        rating = sheet.cr if isinstance(sheet.cr, str) else str(Fraction(sheet.cr))
        xp = sheet.xp or TABLES.xp.get(rating, 0)
        if not sheet.level:
            return Rank(xp=xp)
        return Rank(True, xp, TABLES.budget[min(sheet.level, len(TABLES.budget)) - 1])

    def recovery(self, unit: Unit) -> Recovery:
        """Its Hit Point Dice, each at its mean, rounded up."""
        creature = self.fight.of(unit)
        sheet, dice = creature.sheet, creature.sheet.level or max(1, unit.max_hp // 6)
        heals = unit.max_hp // dice
        if sheet.hero:
            heals = (
                heroes.classes()[sheet.hero].hit_die // 2 + 1 + creature.modifier("constitution")
            )
        return Recovery(dice, max(1, heals), slots=sheet.caster == "pact")

    def is_present(self, unit: Unit) -> bool:
        return is_present(unit)

    def attack(self, state: State, by: Unit, target: Unit, strike: Strike) -> AttackRoll:
        if strike.unarmed:
            return Blow(self.fight, state, by, target, self.fight.of(by).fist).with_more(strike)
        if strike.bonus == "weapon":
            return attacks.blow_at(Turn(self.fight, state, by), target).with_more(strike)
        return Blow.of_an_ability(self.fight, state, by, target, strike)

    def trap_attack(self, state: State, target: Unit, bonus: int) -> D20Test:
        return trap_attack(self.fight, state, target, bonus)

    def save(self, state: State, unit: Unit, against: SaveTerms) -> D20Test:
        score, dc, by, origin = against
        if dc is None:
            more = self.fight.effects.changes(state, by or unit, "dc").added
            dc = self.fight.of(by or unit).spell_dc + total(more)
        shelter = cover(self.fight, state, origin, unit) if origin else None
        return saving_throw(self.fight, state, unit, score, dc, by, shelter)

    def hiding(self, state: State, unit: Unit) -> D20Test:
        return stealth.hiding(self.fight, state, unit)

    def searching(self, state: State, unit: Unit) -> D20Test:
        return skill_check(self.fight, state, unit, "perception", stealth.DC)

    def finds(self, state: State, search: Result, hider: Unit) -> bool:
        dc = stealth.dc_to_find(self.fight, state, hider) if hider.has(HIDDEN) else stealth.DC
        return search.total >= dc

    def spots(self, state: State, viewer: Unit, hider: Unit) -> bool:
        return stealth.spots(self.fight, state, viewer, hider)

    def is_screened(self, state: State, viewer: Unit, unit: Unit) -> bool:
        return stealth.is_screened(self.fight, state, viewer, unit)

    def is_stealthy(self, unit: Unit) -> bool:
        return "hide" in self.fight.effects.traits(unit).as_bonus

    def feat(self, state: State, unit: Unit, feat: Feat, dc: int) -> D20Test | None:
        sheet = self.fight.of(unit).sheet
        has_tools = sheet.hero == "rogue" or feat.skill in sheet.skills
        if feat.skill == "sleight of hand" and not has_tools:
            return None
        return skill_check(self.fight, state, unit, feat.skill, dc)

    def wounded(self, log: EventLog, before: Unit, damage: int, about: Collection[str]) -> None:
        wounds.aftermath(self.fight, log, before, damage, about)

    def healed(self, log: EventLog, before: Unit, rule: str) -> None:
        wounds.come_round(self.fight, log, before.name, rule)

    def displaced(self, log: EventLog, was: Unit) -> None:
        falling.settle(self.fight, log)
