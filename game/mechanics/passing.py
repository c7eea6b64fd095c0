"""Why a route that comes near an enemy draws no attack from it."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from game.engine.previews import Reprieve
from game.engine.state import State
from game.engine.unit import Unit
from game.grid.steps import Route
from game.mechanics.arena import Arena


class Post(NamedTuple):
    """One square of a route, as an enemy sees it."""

    distance: int
    exposed: bool
    """Whether the enemy could strike the mover there."""


class Passing(NamedTuple):
    enemy: Unit
    reach: int
    posts: tuple[Post, ...]
    """From the square that the mover starts on."""

    @property
    def steps(self) -> list[tuple[Post, Post]]:
        return list(pairwise(self.posts))


Excuse = tuple[str, str]
"""A sentence, and the key of its rule."""


def round_a_corner(mover: Unit, enemy: Unit) -> Excuse:
    return f"A corner or wall shields {mover.name} from {enemy.name}.", "grid.wall"


def reprieves(
    arena: Arena,
    state: State,
    mover: Unit,
    route: Route,
    reach_of: Callable[[Unit], int],
    excuse: Callable[[Passing], Excuse | None],
) -> tuple[Reprieve, ...]:
    """One for each enemy that the route comes within reach of, or would but for a wall.

    `excuse` is the rule system's word on those that could have reached the mover somewhere.
    It is asked about those that are provoked too, whom the preview then leaves out.
    """
    if not route.squares:
        return ()
    spaces = [arena.space(mover), *(arena.space_at(mover, at) for at in route.squares)]
    found = []
    for enemy in state.enemies(mover):
        reach = reach_of(enemy)
        if min(enemy.footprint.apart(space.box) for space in spaces) > reach:
            continue
        posts = tuple(
            Post(arena.apart(enemy, space), arena.can_strike(state, enemy, reach, space))
            for space in spaces
        )
        if any(post.exposed for post in posts):
            why = excuse(Passing(enemy, reach, posts))
        elif min(post.distance for post in posts) > reach:
            why = f"{mover.name} is too far above or below {enemy.name}.", "height"
        else:
            why = round_a_corner(mover, enemy)
        if why:
            found.append(Reprieve(enemy.name, arena.book.id(why[1]), why[0]))
    return tuple(found)
