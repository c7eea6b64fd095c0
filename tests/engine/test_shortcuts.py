"""What is kept or skipped for speed gives the same answers as working it out afresh."""

import pytest
from msgspec.structs import replace

import game
from game.ai.computer import Computer, Tactics
from game.engine.offers import Shape
from game.engine.orders import Order
from game.engine.state import Census
from game.grid import search
from game.grid.board import Board
from game.grid.ends import as_arrays, without
from game.grid.geometry import Geometry
from game.grid.squares import Box
from game.grid.steps import Mover


def _played(name, orders):
    match = game.Match(game.load(name), 3)
    computer = Computer(match, Tactics(default="random"))
    for _ in range(orders):
        if match.pending:
            yield match
            match.submit(computer.order())


@pytest.mark.parametrize("name", ["ford", "chapel"])
def test_what_a_state_hands_on_is_what_its_units_say(name):
    for match in _played(name, 60):
        fresh = [replace(unit) for unit in match.state.units.values()]
        kept = vars(match.state.census) | {"enemies": {}}
        assert kept == vars(Census(fresh))
        for unit, copy in zip(match.state.units.values(), fresh, strict=True):
            assert (unit.footprint, unit.make_up) == (copy.footprint, copy.make_up)


@pytest.mark.parametrize("name", ["ford", "chapel"])
def test_an_offered_order_is_checked_as_its_typed_form_is(name):
    for match in _played(name, 12):
        for offer in (offer for offer in match.pending.offers if not offer.refusal):
            for target in [None] if offer.shape is Shape.NONE else offer.targets[:1]:
                order = Order(match.pending.unit, offer.action, target)
                assert match.preview(order) == match.preview(str(order))


def test_a_move_off_the_map_or_misspelt_is_still_read():
    match = game.Match(game.load("ford"), 3)
    name, offers = match.pending.unit, match.pending.offers
    at = next(offer for offer in offers if offer.action == "move").targets[0]
    assert match.preview(Order(name, "move", at.lower())).order.target == at
    with pytest.raises(game.errors.Unreadable, match="off the map"):
        match.preview(Order(name, "move", "ZZ99"))


def test_ends_read_the_same_one_by_one_as_whole():
    ends = search.reach(Board.blank(6, 4), Mover(Geometry()), (1, 1), 2).ends((1, 1), [(2, 1)])
    near = {(x, y): max(abs(x - 1), abs(y - 1)) for y in range(4) for x in range(4)}
    del near[1, 1], near[2, 1]
    assert list(ends.items()) == list(near.items())
    assert [ends.get(at) for at in Box(-1, -1, 8, 6).squares()] == [
        near.get(at) for at in Box(-1, -1, 8, 6).squares()
    ]
    for costs in ends, near:
        xs, ys, paid = as_arrays(without(costs, [(0, 0)]), most=1)
        assert [*zip(xs, ys, strict=True)] == [(1, 0), (2, 0), (0, 1), (0, 2), (1, 2), (2, 2)]
        assert set(paid) == {1}


def test_ends_beyond_a_ring_of_friends_count():
    reach = search.reach(Board.blank(5, 1), Mover(Geometry()), (0, 0), 2)
    assert reach.ends((0, 0), [(1, 0)])
    assert not reach.ends((0, 0), [(1, 0), (2, 0)])
