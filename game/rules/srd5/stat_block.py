"""The unit keys that only a monster's stat block needs."""

from typing import Annotated

from msgspec import Meta, Struct, structs

from game.effects.abilities import Ability, Uses
from game.effects.attacks_and_saves import Attack
from game.effects.harm import Damage
from game.effects.vocabulary import Cost
from game.tables import read_table


class Innate(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A spell that takes no slot. A file may give its name alone."""

    spell: str
    uses: str = ""
    level: Annotated[int, Meta(ge=0, le=9)] = 0
    """The level that it is cast at, if above its own."""
    cost: Cost | None = None

    @classmethod
    def read(cls, value: object) -> "Innate":
        return read_table(value if isinstance(value, dict) else {"spell": value}, cls)

    def __post_init__(self) -> None:
        Uses.read(self.uses)

    def cast(self, spell: Ability) -> Ability:
        upcast = max(0, self.level - spell.limit.slot) if spell.limit.slot else 0
        cost = spell.cost if spell.answers else self.cost or spell.cost
        return structs.replace(spell, uses=self.uses, upcast=upcast, cost=cost)


def with_figures(strike: Ability, attack: int | None, damage: str | float | None) -> Ability:
    """A named attack with the bonus and the damage that were typed for its unit."""
    first, *rest = strike.steps
    if not isinstance(first, Attack) or (attack is None and not damage):
        return strike
    hit = first.hit
    if damage:
        own = hit[0] if hit and isinstance(hit[0], Damage) else None
        typed = Damage(damage=str(damage))
        if own and not typed.written[0].kind:
            typed = Damage(damage=f"{damage} {own.written[0].kind}")
        hit = (structs.replace(typed, when=own.when), *hit[1:]) if own else (typed, *hit)
    first = structs.replace(first, attack=first.attack if attack is None else attack, hit=hit)
    return structs.replace(strike, steps=(first, *rest))
