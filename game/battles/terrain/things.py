"""Painting steps for single things: cover, and details that mean nothing to the rules."""

from dataclasses import dataclass

from game.battles.terrain.field import Field, Look, around, beside, shape_of
from game.battles.terrain.land import Where, how_many, places
from game.grid.squares import Square
from game.grid.terrain import Terrain
from game.render.tileset import FAMILIES, Layer


@dataclass(frozen=True)
class Scatter:
    """Things that stand alone, each in the widest open space that is left."""

    look: Look
    count: tuple[int, int]
    where: Where = "inland"
    beside: Look = ""
    """Something to put next to each."""

    def __call__(self, field: Field) -> None:
        for _ in range(how_many(field, self.count)):
            for at in places(field, self.where):
                squares = list(shape_of(self.look, at))
                if self._fits(field, squares):
                    field.paint(squares, self.look)
                    nearby = [near for near in beside(at) if self._fits(field, [near], squares)]
                    if self.beside and nearby:
                        field.paint([field.dice.choice(nearby)], self.beside)
                    break

    def _fits(
        self, field: Field, squares: list[Square], friend: list[Square] | None = None
    ) -> bool:
        ring = around(squares) - set(friend or ())
        return (
            field.free(squares)
            and all(field.terrain(at) is Terrain.OPEN for at in squares)
            and ring.isdisjoint(map(field.opposite, squares))
            and len({field.levels.get(at) for at in squares}) == 1
            and not any(room.holds(at) for room in field.rooms for at in squares)
            and not any(Layer.PROPS in field.tiles.get(at, ()) for at in ring)
        )


@dataclass(frozen=True)
class Details:
    """Strewn over the whole map with no regard to its halves."""

    family: str
    share: float
    on: str = ""
    """The family that it lies on. Without one, it lies on bare floor."""
    near: str = ""

    def __call__(self, field: Field) -> None:
        layer = FAMILIES[self.family].layer
        for at in field.squares:
            if layer in field.tiles[at] or not self._suits(field, at):
                continue
            if field.dice.random() < self.share:
                field.decorate([at], self.family)

    def _suits(self, field: Field, at: Square) -> bool:
        if self.near and not any(field.has(near, self.near) for near in beside(at)):
            return False
        if self.on:
            return field.tiles[at][max(field.tiles[at])] == self.on
        return len(field.tiles[at]) == 1 and field.has(at, field.floor)
