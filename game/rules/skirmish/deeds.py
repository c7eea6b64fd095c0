"""The shape that the rarer actions share: a price, perhaps a check, and what comes of it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Literal

from msgspec import Struct

from game.effects.vocabulary import Faculty
from game.engine.event_log import EventLog
from game.engine.offers import Action, Plan, Scope, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Expected, Note, Preview
from game.errors import Refused
from game.mechanics.unit_turn import FREE, Effect, Price
from game.rules.skirmish import free_attacks, threat
from game.rules.skirmish.checks import Check
from game.rules.skirmish.turn import Turn
from game.tables import read_beside


@dataclass(frozen=True)
class Deed:
    title: str
    price: Price
    gain: str
    """What it is good for, as a sentence."""
    effect: Effect
    check: Check | None = None
    """Shown in the preview. The effect rolls it."""
    provokes: bool = False
    estimate: Callable[[], Mapping[str, Expected]] = dict

    def plan(self, turn: Turn, order: Order, rule: str, needs: Faculty = "act") -> Plan:
        why = f"{self.title} provokes."
        provokes = threat.provoked_on_the_spot(turn, rule, why) if self.provokes else ()

        def effect(log: EventLog) -> Script:
            self.price.pay(log)
            yield from free_attacks.answer_all(turn, log, provokes)
            if log[turn.name].standing and not turn.fight.effects.cannot(log[turn.name], needs):
                yield from self.effect(log) or ()

        odds = [self.check.note()] if self.check else []
        notes = Note(self.gain, turn.book.id(rule), "good"), *odds, *self.price.notes
        chance = self.check.chance if self.check else None
        preview = Preview(
            order, self.title, provokes=provokes, chance=chance, notes=notes, estimate=self.estimate
        )
        return Plan(preview, effect)


def simple(
    name: str,
    rule: str,
    applies: Callable[[Turn], bool],
    otherwise: str,
    deed: Callable[[Turn], Deed],
    needs: Faculty = "act",
    *,
    on_a_hunch: bool = False,
) -> Action[Turn]:
    """An action with no target. `otherwise` follows the unit's name when it does not apply.

    One that may be done `on_a_hunch` is then left off the offers, but not refused.
    """

    def ready(turn: Turn) -> Deed:
        if not (on_a_hunch or applies(turn)):
            raise turn.refuse(rule, otherwise)
        turn.need(needs)
        return deed(turn)

    def scope(turn: Turn) -> Scope:
        found = ready(turn)
        if not found.provokes:
            return Scope(found.price.hint)
        return Scope("provokes" if turn.has_whole_move else "primary, provokes")

    def plan(turn: Turn, order: Order) -> Plan:
        return ready(turn).plan(turn, order, rule, needs)

    return Action.named(name, Shape.NONE, scope, plan, applies, rule=rule)


def aimed(
    name: str,
    rule: str,
    shape: Shape,
    targets: Callable[[Turn], list[str]],
    deed: Callable[[Turn, str], Deed],
) -> Action[Turn]:
    """An action on one of some things or friends. It applies while there are any."""

    def nothing(turn: Turn, what: str) -> Refused:
        return turn.refuse(rule, f"has {what} to {_label(name).lower()}")

    def scope(turn: Turn) -> Scope:
        turn.need("act")
        refusal, prices = nothing(turn, "nothing"), {}
        for target in targets(turn):
            try:
                prices[target] = deed(turn, target).price.hint
            except Refused as refused:
                refusal = refused
        if not prices:
            raise refusal
        return Scope(next(iter(prices.values())), tuple(prices))

    def plan(turn: Turn, order: Order) -> Plan:
        turn.need("act")
        wanted = (order.target or "").casefold()
        for target in targets(turn):
            if target.casefold() == wanted:
                return deed(turn, target).plan(turn, order, rule)
        raise nothing(turn, f"no {order.target}")

    return Action.named(name, shape, scope, plan, lambda turn: bool(targets(turn)), rule=rule)


def has(condition: str) -> Callable[[Turn], bool]:
    return lambda turn: turn.unit.has(condition)


def ends(turn: Turn, condition: str, how: str, rule: str) -> Effect:
    return lambda log: log.lose(turn.name, condition, f"{turn.name} {how}.", turn.book.id(rule))


def _label(name: str) -> str:
    return name.replace("-", " ").capitalize()


class _Written(Struct, frozen=True, forbid_unknown_fields=True):
    """A deed of `deeds.toml`."""

    title: str
    gain: str
    otherwise: str = ""
    rule: str = ""
    when: str = ""
    """The condition that calls for it."""
    unless: str = ""
    """Or else the one that rules it out."""
    enemy_unseen: bool = False
    """Or else whether it needs an enemy that it cannot see."""
    needs: Faculty = "act"
    cost: Literal["move", "both", "free"] = "move"
    hint: str = ""
    provokes: bool = False
    check: tuple[str, str] | None = None
    """The statistic and the aim of a check that must be passed."""
    gains: dict[str, str] = {}
    """Each condition, with what is said of the unit."""
    loses: dict[str, str] = {}

    def applies(self, turn: Turn) -> bool:
        if self.enemy_unseen:
            enemies = turn.state.enemies(turn.unit)
            # One that the side cannot place may be such an enemy.
            suspects = not enemies or bool(turn.state.last_seen)
            return suspects or not all(
                turn.fight.effects.sees(turn.state, turn.unit, enemy) for enemy in enemies
            )
        return turn.unit.has(self.when) if self.when else not turn.unit.has(self.unless)

    def deed(self, turn: Turn, rule: str) -> Deed:
        check, name = self.check and Check(turn, *self.check, rule), turn.name
        price = turn.whole_move() if self.cost == "move" else FREE._replace(hint=self.hint)
        if self.cost == "both":
            turn.need_both(rule)
            price = Price("takes both actions", (), turn.spend_both)

        def effect(log: EventLog) -> None:
            if not check or check.passes(log):
                for change, conditions in (log.gain, self.gains), (log.lose, self.loses):
                    for condition, how in conditions.items():
                        change(name, condition, f"{name} {how}.", turn.book.id(rule))

        gain = self.gain.replace("WEAPON", turn.sheet.weapon)
        return Deed(self.title, price, gain, effect, check, self.provokes)

    def action(self, name: str) -> Action[Turn]:
        rule = self.rule or name
        deed = partial(self.deed, rule=rule)
        about = name, rule, self.applies, self.otherwise, deed, self.needs
        return simple(*about, on_a_hunch=self.enemy_unseen)


_WRITTEN = read_beside(__file__, "deeds.toml", dict[str, _Written])


def written(*names: str) -> list[Action[Turn]]:
    return [_WRITTEN[name].action(name) for name in names]
