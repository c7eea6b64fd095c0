"""What a combatant has to spend in a round: its Movement and one Action."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.effects.arena import EffectsArena
from game.engine.unit import Unit
from game.grid.lengths import FOOT, METRE, plain
from game.grid.steps import Mover
from game.grid.terrain import ON_FOOT, Going, Terrain, price_list
from game.mechanics.climb import Climber
from game.mechanics.rough import doubly
from game.mechanics.unit_turn import Price, TwoMoveTurn
from game.rules.hack100.sheet import ENGAGED, STRIDE, Options, Sheet

PRICES = {**ON_FOOT, **dict.fromkeys((Terrain.WATER, Terrain.CLIMB, Terrain.LADDER), Going(2))}


def metres(millimetres: float) -> float:
    return plain(round(millimetres / METRE, 1))


def in_metres(millimetres: float) -> str:
    return f"{metres(millimetres)} m"


@dataclass(frozen=True, eq=False)
class Fight(EffectsArena):
    options: Options
    sheets: Mapping[str, Sheet]

    def movement(self, unit: Unit) -> int:
        sheet = self.sheets[unit.sheet]
        base = sheet.unarmoured_movement(self.scenario.square)
        armoured = max(base - self.options.burden(sheet.grade)[0], min(base, STRIDE))
        return round(self.effects.speed(unit, armoured / FOOT) * FOOT)

    def pace(self, unit: Unit) -> int:
        return self.paces(self.movement(unit))

    def carries(self, unit: Unit) -> float:
        """Its missiles' range in squares."""
        weapon = self.sheets[unit.sheet].missile
        return weapon.range * METRE / self.scenario.square if weapon else 0


class Turn(TwoMoveTurn[Fight]):
    ACTION, ACTION_NAME, NO_ATTACK = "action", "the Action", "Gives up the Action, so no attack."

    @property
    def pace(self) -> int:
        return self.fight.pace(self.unit)

    @property
    def has_action(self) -> bool:
        return bool(self.unit.count("action")) and not self.fight.effects.cannot(self.unit, "act")

    @property
    def opponents(self) -> list[Unit]:
        return self.state.linked(ENGAGED, self.name)

    def walker(self) -> Climber:
        mover = Mover(
            self.fight.geometry,
            self.unit.span,
            price_list(self.fight.priced(PRICES)),
            blocked=tuple(enemy.footprint for enemy in self.state.enemies(self.unit)),
            diagonals=self.unit.diagonals,
        )
        rough = doubly(self.fight.rough, mover.goings)
        return Climber(self.fight, self.state, self.unit, mover, shares=False, rough=rough)

    def need_action(self) -> None:
        self.fight.effects.need(self.unit, "act")
        if not self.has_action:
            raise self.refuse("turn", "has taken an Action", "Action taken")

    def need_footing(self) -> None:
        self.fight.effects.need(self.unit, "move")
        if self.unit.has("prone"):
            raise self.refuse("stand", "must stand up first", "knocked over")

    def price(self, cost: float, rule: str) -> Price:
        """Of something that uses up Movement."""
        self.fight.effects.need(self.unit, "move")
        distance = self.fight.measure(cost)
        if cost > self.most:
            raise self.book.refuse(
                rule, f"That takes {distance} of Movement, and {self.name} lacks it.", "no Movement"
            )
        what = f"{distance} of Movement"
        return self.movement_price(cost, what, rule, f"costs {distance}", f"Takes {what}.")
