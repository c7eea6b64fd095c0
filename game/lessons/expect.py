"""What a step says will happen, held against what the engine did."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from game.engine.events import Attacked, Event
from game.engine.previews import Preview, percent
from game.engine.state import State
from game.engine.unit import Unit
from game.errors import BadInput, choose
from game.grid.squares import square, square_name


class Expectation(Struct, frozen=True, kw_only=True):
    allowed: bool | None = None
    distance: str | None = None
    free_attacks: int | None = None
    chance: str | None = None
    attacks: tuple[str, ...] | None = None
    """Who attacks in this step, in order."""
    at: dict[str, str] = {}
    hp: dict[str, int] = {}
    conditions: dict[str, tuple[str, ...]] = {}
    winner: str | None = None

    def check(self, state: State, events: Sequence[Event], preview: Preview | None) -> None:
        for what, wanted, found in self._claims(state, events, preview):
            if wanted is not None and _worded(wanted).casefold() != _worded(found).casefold():
                raise BadInput(
                    f"it expects {what} to be {_worded(wanted)}, and the game makes it "
                    f"{_worded(found)}. Change the step or what it expects."
                )

    def _claims(
        self, state: State, events: Sequence[Event], preview: Preview | None
    ) -> Iterator[tuple[str, object, object]]:
        def unit(name: str) -> Unit:
            return state.units[choose("unit", name, state.units)]

        if preview:
            chance = None if preview.chance is None else percent(preview.chance)
            yield "allowed", self.allowed, preview.allowed
            yield "the distance", self.distance, preview.distance
            yield "the free attacks", self.free_attacks, preview.free_attacks
            yield "the chance", self.chance, chance
        elif {self.allowed, self.distance, self.free_attacks, self.chance} != {None}:
            raise BadInput("it expects something of an order, and shows none. Add show.")
        attackers = tuple(event.unit for event in events if isinstance(event, Attacked))
        yield "the attackers", self.attacks, attackers
        for name, at in self.at.items():
            yield f"{name}'s square", square_name(square(at)), square_name(unit(name).at)
        for name, health in self.hp.items():
            yield f"{name}'s health", health, unit(name).hp
        for name, conditions in self.conditions.items():
            yield f"{name}'s conditions", sorted(conditions), sorted(unit(name).conditions)
        yield "the winner", self.winner, state.outcome and state.outcome.winner


def _worded(value: object) -> str:
    if isinstance(value, tuple | list):
        return ", ".join(value) or "none"
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)
