"""The source's movement statements for galleys and sailing ships."""

import pytest

from game.grid.squares import facing_named
from tests.positions import offer, play, refusal, unit, where
from tests.rules.wargame.table import LANE, after, card, ends, faces, overlay, start

EAST = {"facing": "east"}


class TestGalleys:
    def test_epi_mias_goes_up_to_an_average_die(self):
        assert ends("galleys", LANE, "squadron", [3], "A: move F1") == "D1"
        assert ends("galleys", LANE, "squadron", [5], "A: move B1") == "B1"

    def test_it_can_back_water_two_inches(self):
        match = start("galleys", "...A../......", "squadron", A=EAST)
        assert set(overlay(match, "back-water")) == {"B1", "C1"}
        play(match, "A: back water B1")
        assert (where(match, "A"), unit(match, "A").facing) == ("B1", facing_named("east"))

    @pytest.mark.parametrize("formation", ["epi pollon", "epi keras"])
    def test_the_other_formations_go_eight_inches(self, formation):
        stats = {"formation": formation, **EAST}
        assert ends("galleys", LANE, "squadron", [], "A: move I1", A=stats) == "I1"
        match = start("galleys", ".A" + "." * 12, "squadron", A=stats)
        assert not match.preview("A: move K1").allowed
        assert refusal(match, "A: back-water A1") == "back-water"

    def test_changing_formation_takes_the_move(self):
        match = after("galleys", LANE, "squadron", [], "A: formation epi keras")
        assert refusal(match, "A: move B1") == "turn"
        play(match, "A: end", "A: move I1")
        assert where(match, "A") == "I1"

    def test_disorder_takes_off_an_inch(self):
        shaken = {"conditions": ["disordered"]}
        assert ends("galleys", LANE, "squadron", [3], "A: move E1", A=shaken) == "C1"
        column = start("galleys", LANE, "squadron", A=shaken | {"formation": "epi keras"})
        assert max(overlay(column)) == "H1"

    def test_routers_go_two_average_dice(self):
        routing = {"conditions": ["routing"]}
        assert ends("galleys", "E.A..........", "squadron", [3, 4], "A: move D1", A=routing) == "J1"

    def test_a_freighter_rolls_two_downwind_and_one_across(self):
        assert ends("galleys", LANE, "freighter", [3, 4], "A: move K1") == "H1"
        north = {"options": {"wind": "north"}}
        assert ends("galleys", LANE, "freighter", [3], "A: move F1", **north) == "D1"

    def test_it_cannot_sail_into_the_wind(self):
        match = start("galleys", LANE, "freighter", options={"wind": "east"})
        assert refusal(match, "A: move C1") == "wind"

    def test_vessels_keep_to_the_water(self):
        match = start("galleys", "Aww.w", "squadron", paint={"water": ["A1"]})
        assert set(overlay(match)) == {"B1", "C1"}


class TestShips:
    def ship(self, dice=()):
        return start("ships", ".../.A./...", "ship", dice, A={"speed": 7, **EAST})

    def test_it_goes_one_square_forward_or_diagonally_forward(self):
        assert set(overlay(self.ship())) == {"C1", "C2", "C3"}
        assert refusal(self.ship(), "A: move B1") == "ships.dice"

    @pytest.mark.parametrize(("dice", "end"), [((3, 4), "C1"), ((6, 6), "C1"), ((3, 3), "B2")])
    def test_if_the_roll_is_at_least_its_speed(self, dice, end):
        match = self.ship(dice)
        play(match, "A: move C1")
        assert (where(match, "A"), unit(match, "A").facing) == (end, facing_named("east"))

    @pytest.mark.parametrize(
        ("word", "heading"), [("port", "ne"), ("right", "se"), ("northeast", "ne"), ("SE", "se")]
    )
    def test_under_it_the_ship_may_still_turn(self, word, heading):
        match = self.ship([3, 3])
        play(match, "A: move C2", f"A: turn {word}")
        assert unit(match, "A").facing == facing_named(heading)

    def test_a_turn_is_45_degrees(self):
        assert refusal(self.ship(), "A: turn north") == "ships.dice"

    @pytest.mark.parametrize("orders", [("move C2", "turn port"), ("turn port", "move C2")])
    def test_it_moves_or_turns_unless_three_captain_points_buy_both(self, orders):
        first, second = (f"A: {it}" for it in orders)
        match = self.ship([6, 6])
        play(match, first)
        assert refusal(match, second) == "ships.dice"
        play(match, "A: captain", second, "A: end")
        assert (where(match, "A"), unit(match, "A").facing) == ("C2", facing_named("ne"))
        assert refusal(match, "A: captain") == "ships.captain"

    def test_one_roll_serves_the_side(self):
        ships = {"A": {"speed": 7, **EAST}, "F": {"speed": 6, **EAST}}
        match = after("ships", "A./F.", "ship", [3, 3], "A: move B1", "F: move B2", **ships)
        assert (where(match, "A"), where(match, "F"), faces(match)) == ("A1", "B2", [3, 3])

    @pytest.mark.parametrize(
        ("damage", "speed"),
        [
            ({"hull_damage": 6}, 5),
            ({"hull_damage": 7}, 6),
            ({"hull_damage": 14, "damage_cards": 2}, 9),
        ],
    )
    def test_damage_worsens_its_speed(self, damage, speed):
        assert card("ships", "A", "ship", A={"speed": 5, **damage})["speed"] == speed

    @pytest.mark.parametrize(("drawn", "ways"), [(10, 21), (11, 15), (12, 15), (13, 21)])
    def test_so_does_damage_in_play(self, drawn, ways):
        """Four hits are 8 hull, which makes Speed 6 into 7. A Jack or a Queen makes it 8."""
        broadside = [6, 6, 6, 6, 1, 1, drawn]
        orders = "A: fire E", "A: end"
        match = after("ships", "A../.../E..", "ship", broadside, *orders, A=EAST, E=EAST)
        assert overlay(match)["B3"] == pytest.approx(ways / 36)

    def test_no_gun_bears_dead_ahead(self):
        assert refusal(start("ships", "A.E", "ship", A=EAST), "A: fire E") == "ships.broadside"


def test_a_squadron_that_routs_after_choosing_its_dice_shows_its_rout_dice():
    column = {"formation": "column", "hp": 2}
    # A hit on 6 and a miss, and then a 1 for its nerve.
    orders = "A: dice 8", "A: end", "E: attack A"
    match = after("galleys", "AE..", "squadron", [6, 1, 1, 1], *orders, A=column)
    routing = match.state.units["A"]
    assert routing.has("routing")
    assert match.scenario.rules.card(match.state, routing).facts.startswith("Move 2AvD")


def test_the_captains_button_shows_its_price():
    assert offer(start("ships", "A..", "ship"), "captain").hint == "costs 3 points"
