import math
import random
from functools import cache
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game
from game.grid import search
from game.grid.squares import Box, edge_name, square, square_name
from tests.grid.plain_search import DIAGONALS, Plain
from tests.positions import load

under_each_kernel = pytest.mark.usefixtures("each_kernel")


@st.composite
def worlds(draw, letters="." * 14 + "~~~t=#ow", sizes=(1, 1, 2, 3), sides=(3, 9)):
    dice = random.Random(draw(st.integers(0, 10**9)))
    width, height = dice.randint(*sides), dice.randint(*sides)
    rows = ["".join(dice.choices(letters, k=width)) for _ in range(height)]
    squares = [(x, y) for y in range(height) for x in range(width)]
    pairs = [(a, b) for a in squares for b in [(a[0] + 1, a[1]), (a[0], a[1] + 1)] if b in squares]
    walls = dice.sample(pairs, dice.randint(0, len(pairs) // 8))
    rules = {
        "diagonal": dice.choice(DIAGONALS),
        "corners": dice.choice(["block", "cut"]),
        "difficult": dice.choice(["double", "plus-one", "d20"]),
    }
    plain = Plain(rows, set(map(frozenset, walls)), **rules, size=dice.choice(sizes))
    places = [at for at in squares if plain.fits(at)] or squares
    return plain, rules, list(map(edge_name, walls)), places, dice


def new_board(plain, walls):
    """Searches are remembered by board, so each kernel must be asked about its own."""
    return game.Board.from_text("\n".join(plain.rows), walls=walls)


@settings(max_examples=200)
@given(worlds(), st.sampled_from([None, 0, 2, 3.5, 6]))
def test_reach_agrees_with_a_plain_dijkstra(ask_each_kernel, world, budget):
    plain, rules, walls, places, dice = world
    start = dice.choice(places)
    least = {at: cost for (at, _), cost in plain.search(start).items()}
    expected = {at: cost for at, cost in least.items() if budget is None or cost <= budget}

    def reach():
        return game.reach(new_board(plain, walls), start, budget, **rules, size=plain.size).costs()

    for costs in ask_each_kernel(reach):
        assert costs == pytest.approx(expected)


@settings(max_examples=150)
@given(worlds(), st.integers(0, 2))
def test_routes_through_waypoints_are_legal_and_least(ask_each_kernel, world, waypoints):
    plain, rules, walls, places, dice = world
    start, *stops = dice.choices(places, k=waypoints + 2)

    def passed(done, _, at):
        while done < len(stops) and stops[done] == at:
            done += 1
        return done

    expected = plain.search(start, passed(0, None, start), passed).get((stops[-1], len(stops)))
    how = {**rules, "via": stops[:-1], "size": plain.size}
    routes = ask_each_kernel(lambda: game.route(new_board(plain, walls), start, stops[-1], **how))
    for route in routes:
        if expected is None:
            assert route is None
        else:
            assert route.cost == pytest.approx(expected)
            assert plain.price(start, route.squares) == pytest.approx(expected)
            assert route.end == stops[-1]


@settings(max_examples=100)
@given(worlds("." * 14 + "~~#", sizes=(1,), sides=(4, 7)), st.booleans())
def test_the_safest_route_draws_the_fewest_attacks_that_the_allowance_permits(
    ask_each_kernel, world, cheapest
):
    plain, rules, walls, places, dice = world
    start, goal, *enemies = dice.sample(places, dice.randint(4, 8))
    spears, speed = {at for at in enemies if dice.random() < 0.5}, dice.randint(3, 12)
    reach = Plain(plain.rows, plain.walls, corners=plain.corners)

    def apart(a, b):
        return max(abs(a[0] - b[0]), abs(a[1] - b[1]))

    @cache
    def inside(enemy, at):
        return apart(enemy, at) == 1 and reach.step(enemy, at, 0)

    def strikers(so_far, a, b):
        across = {it for it in enemies if inside(it, a) and inside(it, b)}
        toward = {it for it in spears if inside(it, b) and apart(it, a) > 1}
        return b not in enemies and so_far | across | toward

    ways = plain.search(start, frozenset(), strikers).items()
    ways = [(len(struck), round(cost, 6)) for (at, struck), cost in ways if at == goal]
    fitting = [way for way in ways if way[1] <= speed]
    by_cost = min(ways, key=lambda way: way[::-1], default=None)
    expected = min(fitting) if fitting and not cheapest else by_cost

    units = [{"name": "A", "at": square_name(start), "speed": speed}] + [
        {"side": "red", "at": square_name(at), "weapon": "spear" if at in spears else "mace"}
        for at in enemies
    ]
    options = {**rules, "initiative": "listed"}

    def move():
        scenario = load(grid="\n".join(plain.rows), walls=walls, options=options, unit=units)
        return game.Match(scenario).preview(f"A: move {square_name(goal)} {'cheapest' * cheapest}")

    for preview in ask_each_kernel(move):
        assert (preview.route and (preview.free_attacks, round(preview.cost, 6))) == expected
        assert preview.allowed == bool(fitting)


@under_each_kernel
def test_past_eight_enemies_the_route_takes_the_fewest_provoking_steps():
    # A gauntlet of ten, with a longer way round below it that provokes nobody.
    grid = "............\n............\n............\n.##########.\n............"
    ranks = [square_name((x, y)) for x in range(3, 8) for y in (0, 2)]
    units = [{"name": "A", "at": "A2", "speed": "20 squares"}]
    units += [{"side": "red", "at": at} for at in ranks]
    match = game.Match(load(grid=grid, unit=units, options={"initiative": "listed"}))
    direct, safe = match.preview("A: move L2 cheapest"), match.preview("A: move L2")
    assert (direct.cost, direct.free_attacks) == (11, 10)
    assert (safe.cost, safe.free_attacks) == (3 + 11 + 3, 0)


@under_each_kernel
def test_a_far_detour_is_found_on_a_big_map():
    rows = ["." * 300 for _ in range(300)]
    rows[150] = "#" * 299 + "."
    route = game.route(game.Board.from_text("\n".join(rows)), (0, 149), (0, 151))
    assert route.cost == 299 + 2 + 299


@under_each_kernel
def test_a_locked_room_is_found_locked_without_a_look_at_the_far_map():
    rows = [["."] * 600 for _ in range(600)]
    for x, y in Box(300, 300, 5, 5).squares():
        rows[y][x] = "." if Box(301, 301, 3, 3).holds((x, y)) else "#"
    board = game.Board.from_text("\n".join(map("".join, rows)))
    with patch.object(search, "survey", wraps=search.survey) as survey:
        assert game.route(board, (290, 302), (302, 302)) is None
        assert game.route(board, (302, 302), (290, 302)) is None
    assert max(call.args[2].area for call in survey.call_args_list) < 60 * 60


@under_each_kernel
def test_squares_are_names_or_pairs():
    board = game.Board.from_text("..#\n...")
    costs = game.reach(board, "a1", 6)
    assert costs["C2"] == costs[2, 1] == 2
    assert costs["C1"] == math.inf
    assert sorted(costs) == ["A1", "A2", "B1", "B2", "C2"]
    assert game.route(board, (0, 0), (2, 1), diagonal="exact").cost == 1 + math.sqrt(2)
    assert [square(square_name((x, 0)))[0] for x in range(2048)] == list(range(2048))
    assert [square_name((x, 9)) for x in (25, 26, 701, 702)] == ["Z10", "AA10", "ZZ10", "AAA10"]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda board: game.reach(board, "Z9"), "Z9 is off the map"),
        (lambda board: game.reach(board, "9Z"), "not a square"),
        (lambda board: game.reach(board, "A1", -1), "budget"),
        (lambda board: game.route(board, "A1", "B1", diagonal="equall"), "Did you mean 'equal'"),
        (lambda board: game.route(board, "A1", "B1", size=0), "size"),
    ],
)
def test_bad_arguments_are_explained(call, message):
    with pytest.raises(game.BadInput, match=message):
        call(game.Board.from_text(".."))


@pytest.mark.parametrize("name", ["arena", "den520d", "AR0011SR", "16room_000", "maze512-8-0"])
@under_each_kernel
def test_published_shortest_paths(outside_data, name):
    rows = (outside_data / "movingai" / f"{name}.map").read_text().split("map\n")[1]
    board = game.Board.from_text(rows.translate(str.maketrans("G@OT", ".###")))
    lines = (outside_data / "movingai" / f"{name}.map.scen").read_text().strip().splitlines()[1:]
    for line in lines[:: len(lines) // 6]:
        *ends, length = line.split()[4:]
        x, y, to_x, to_y = map(int, ends)
        route = game.route(board, (x, y), (to_x, to_y), diagonal="exact")
        assert route.cost == pytest.approx(float(length), abs=0.01)
