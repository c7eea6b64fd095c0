"""Makers for the shapes of action that several rule systems have."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from game.engine.offers import Action, Plan, Scope, Shape, Turn
from game.engine.orders import Order
from game.engine.previews import Expected, Note, Preview
from game.mechanics.unit_turn import Actor, Effect


class Act(NamedTuple):
    """What an action with no target would do now."""

    hint: str
    """For its button."""
    title: str
    """For its preview."""
    effect: Effect
    notes: Sequence[Note] = ()
    chance: float | None = None
    estimate: Callable[[], Mapping[str, Expected]] = dict

    def plan(self, order: Order) -> Plan:
        _, title, effect, notes, chance, estimate = self
        return Plan(Preview(order, title, chance=chance, notes=notes, estimate=estimate), effect)


def untargeted(
    name: str,
    rule: str,
    act: Callable[[Turn], Act],
    applies: Callable[[Turn], bool] = lambda turn: True,
    *,
    label: str = "",
    aliases: tuple[str, ...] = (),
) -> Action[Turn]:
    """An action with no target. `act` may refuse. The label is the name, unless one is given."""

    def scope(turn: Turn) -> Scope:
        return Scope(act(turn).hint)

    def plan(turn: Turn, order: Order) -> Plan:
        return act(turn).plan(order)

    return Action.named(
        name, Shape.NONE, scope, plan, applies, rule=rule, label=label, aliases=aliases
    )


def rise_and_descend(
    rule: str,
    heights: Callable[..., tuple[str, ...]],
    plan: Callable[..., Plan],
    applies: Callable[..., bool],
    *,
    rule_now: Callable[[Any], str] | None = None,
    leaves_time: bool = False,
) -> tuple[Action[Any], Action[Any]]:
    """The two moves on the spot. Each of the three functions is also given `up`, by keyword.

    `heights` are those to choose from, ending with the greatest. `rule_now` is for a system
    whose rule depends on whether the unit flies or climbs.
    """

    def scope(turn: Actor[Any], *, up: bool) -> Scope:
        if choices := heights(turn, up=up):
            return Scope(f"up to {choices[-1]}", choices)
        way = "higher" if up else "lower"
        raise turn.refuse(rule_now(turn) if rule_now else rule, f"can get no {way}", f"no {way}")

    def action(name: str, *, up: bool) -> Action[Any]:
        return Action(
            name,
            name.capitalize(),
            rule,
            Shape.CHOICE,
            partial(scope, up=up),
            partial(plan, up=up),
            partial(applies, up=up),
            leaves_time=leaves_time,
            target_optional=True,
        )

    return action("rise", up=True), action("descend", up=False)
