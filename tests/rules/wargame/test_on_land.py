"""The source's movement statements for the games of formed troops."""

import pytest

from tests.positions import offer, play, refusal, unit, where
from tests.rules.wargame.table import LANE, after, choices, ends, faces, overlay, start

ROAD = {"paint": {"road": ["A1:Z1"]}}


def dp(match):
    return [it for it in unit(match, "A").conditions if it.endswith("DP")]


class TestLooseFiles:
    @pytest.mark.parametrize("grade", [1, 2, 3])
    def test_the_first_three_classes_roll_one_or_two_average_dice(self, grade):
        assert choices("loose-files", LANE, "regular", A={"class": grade}) == ["AvD", "2AvD"]

    @pytest.mark.parametrize("grade", [4, 5])
    def test_the_last_two_roll_an_average_die_and_perhaps_a_d6(self, grade):
        assert choices("loose-files", LANE, "militia", A={"class": grade}) == ["AvD", "AvD+d6"]

    def test_hessians_may_add_two_inches(self):
        assert choices("loose-files", LANE, "hessian") == ["AvD", "AvD+2"]
        assert ends("loose-files", LANE, "hessian", [3], "A: move H1") == "F1"

    def test_skirmishers_may_add_a_d6_and_cavalry_two(self):
        light = {"AvD", "2AvD", "AvD+d6", "2AvD+d6"}
        assert set(choices("loose-files", LANE, "skirmisher")) == light
        assert set(choices("loose-files", LANE, "cavalry")) == light | {"AvD+2d6", "2AvD+2d6"}

    def test_a_courier_rolls_up_to_four_dice(self):
        assert ends("loose-files", LANE, "courier", [5, 5, 6, 6], "A: move Z1") == "W1"

    def test_the_player_chooses_the_dice(self):
        assert ends("loose-files", LANE, "regular", [4], "A: dice AvD", "A: move J1") == "E1"
        assert ends("loose-files", LANE, "regular", [4, 3], "A: dice 2AvD", "A: move J1") == "H1"
        assert refusal(start("loose-files", LANE, "regular"), "A: dice 3d6") == "dice.choice"

    def test_a_unit_may_stop_short_of_its_roll(self):
        assert ends("loose-files", LANE, "regular", [5], "A: move B1") == "B1"

    @pytest.mark.parametrize(
        ("dice", "taken"),
        [((3, 3), []), ((2, 3), ["1 DP"]), ((3, 1), ["1 DP"]), ((2, 2), ["2 DP"])],
    )
    def test_each_one_or_two_is_a_disorder_point(self, dice, taken):
        assert dp(after("loose-files", LANE, "militia", dice, "A: move J1")) == taken

    def test_in_woods_so_is_each_three(self):
        assert dp(after("loose-files", "A.t......", "regular", [3, 4], "A: move G1")) == ["1 DP"]

    def test_uphill_a_three_is_not(self):
        hill = {"level": {"5": ["C1:Z1"]}}
        assert dp(after("loose-files", LANE, "regular", [3, 3], "A: move G1", **hill)) == []

    def test_skirmishers_take_none(self):
        assert dp(after("loose-files", "Att.......", "skirmisher", [2, 2, 1], "A: move J1")) == []

    def test_woods_take_an_inch_from_each_die_and_cost_no_more(self):
        assert ends("loose-files", "Atttttttt", "regular", [4, 4], "A: move I1") == "G1"

    def test_so_does_going_uphill_but_not_down(self):
        up, down = {"5": ["C1:Z1"]}, {"5": ["A1:B1"]}
        assert ends("loose-files", LANE, "regular", [4, 4], "A: move I1", level=up) == "G1"
        assert ends("loose-files", LANE, "regular", [4, 4], "A: move I1", level=down) == "I1"

    def test_a_route_round_the_woods_keeps_its_inches(self):
        preview = start("loose-files", "A.t..../.......", "regular").preview("A: move G1")
        assert "C1" not in preview.path

    def test_a_route_that_must_climb_still_keeps_out_of_the_woods(self):
        match = start("loose-files", "A.t..../.......", "regular", level={"5": ["G2"]})
        assert match.preview("A: move G2").mishap == pytest.approx(11 / 36)

    def test_on_a_road_the_average_dice_are_picked(self):
        assert ends("loose-files", LANE, "regular", [], "A: move K1", **ROAD) == "K1"

    def test_but_not_the_d6(self):
        match = after("loose-files", LANE, "militia", [2], "A: move K1", **ROAD)
        assert (where(match, "A"), dp(match)) == ("H1", ["1 DP"])

    def test_nor_if_the_route_leaves_the_road(self):
        short = {"paint": {"road": ["A1:J1"]}}
        assert ends("loose-files", LANE, "regular", [3, 3], "A: move K1", **short) == "G1"

    def test_disorder_points_stop_at_five(self):
        match = after("loose-files", LANE, "regular", [2, 2], "A: move J1", A={"dp": 4})
        assert dp(match) == ["5 DP"]

    @pytest.mark.parametrize(("grade", "left"), [(1, ["1 DP"]), (2, ["2 DP"]), (5, ["2 DP"])])
    def test_standing_still_sheds_them(self, grade, left):
        stats = {"dp": 3, "class": grade}
        assert dp(after("loose-files", LANE, "regular", [], "A: end", A=stats)) == left
        moved = after("loose-files", LANE, "regular", [4], "A: move B1", "A: end", A=stats)
        assert dp(moved) == ["3 DP"]


class TestAncients:
    FAR = "A" + "." * 24 + "E"
    BACKING = "E.......A" + "." * 20

    @pytest.mark.parametrize(
        ("kind", "end", "past"),
        [("infantry", "I1", "J1"), ("cavalry", "M1", "N1"), ("cataphract", "M1", "N1")],
    )
    def test_far_from_the_enemy_a_unit_marches(self, kind, end, past):
        assert ends("ancients", self.FAR, kind, [], f"A: move {end}") == end
        assert ends("ancients", self.FAR, kind, [], f"A: march {end}") == end
        assert refusal(start("ancients", self.FAR, kind), f"A: move {past}") == "ancients.dice"

    def test_eight_inches_is_not_beyond_eight(self):
        assert refusal(start("ancients", self.BACKING, "infantry"), "A: march K1") == "march"
        assert start("ancients", "E........A..", "infantry").preview("A: march K1").allowed

    @pytest.mark.parametrize("kind", ["infantry", "cataphract", "cavalry"])
    def test_near_him_it_rolls_an_average_die_and_perhaps_a_d6(self, kind):
        assert choices("ancients", self.BACKING, kind) == ["AvD", "AvD+d6"]

    @pytest.mark.parametrize(("kind", "may"), [("cavalry", True), ("cataphract", False)])
    def test_cavalry_that_moved_last_turn_may_add_another(self, kind, may):
        picture = "E....A" + "." * 20
        match = after("ancients", picture, kind, [2], "A: move H1", "A: end", "E: end")
        assert ("AvD+2d6" in offer(match, "dice").targets) == may
        play(match, "A: end", "E: end")
        assert "AvD+2d6" not in offer(match, "dice").targets

    def test_the_whole_distance_must_be_moved(self):
        assert ends("ancients", self.BACKING, "infantry", [5], "A: move K1") == "N1"

    def test_unless_something_is_in_the_way(self):
        assert ends("ancients", "E.......A...o...", "infantry", [5], "A: move K1") == "L1"

    def test_it_halts_four_inches_from_a_formed_enemy(self):
        orders = "A: dice AvD+d6", "A: move C1"
        assert ends("ancients", "A.......E", "infantry", [5, 6], *orders) == "E1"
        assert max(overlay(start("ancients", "A.........E", "infantry"))) == "G1"

    def test_but_not_from_a_disordered_one(self):
        shaken = {"conditions": ["disordered"]}
        assert (
            ends("ancients", "A.....E", "infantry", [5], "A: dice AvD", "A: move D1", E=shaken)
            == "F1"
        )

    def test_a_leaders_units_move_on_one_roll(self):
        picture, led = "E....A......./.....F......./.............", {"leader": "Scipio"}
        orders = "A: move I1", "F: move I2"
        match = after("ancients", picture, "infantry", [5, 2], *orders, A=led, F=led)
        assert (where(match, "A"), where(match, "F"), faces(match)) == ("K1", "K2", [5])
        match = after("ancients", picture, "infantry", [5, 2], *orders, A=led)
        assert (where(match, "A"), where(match, "F")) == ("K1", "H2")

    def test_a_charge_crosses_the_last_four_inches(self):
        match = after("ancients", "A....E", "infantry", [2, 2, 3, 3, 1], "A: charge E")
        assert (where(match, "A"), unit(match, "E").hp) == ("E1", 2)
        match = after("ancients", "A....E", "infantry", [2, 1], "A: charge E")
        assert (where(match, "A"), unit(match, "E").hp) == ("D1", 4)


class TestTeams:
    WATCHED = "A" + "." * 24 + "E"
    WALLED = "A" + "." * 19 + "/" + "#" * 19 + "./E" + "." * 19

    @pytest.mark.parametrize(
        ("kind", "dice", "end"),
        [("infantry", [1, 3], "E1"), ("gun", [4], "E1"), ("vehicle", [1, 2, 1], "E1")],
    )
    def test_a_short_roll_stops_on_the_way(self, kind, dice, end):
        assert ends("teams", self.WATCHED, kind, dice, "A: move G1") == end

    def test_a_long_roll_stops_at_the_destination(self):
        assert ends("teams", self.WATCHED, "infantry", [6, 6], "A: move G1") == "G1"

    @pytest.mark.parametrize(("other", "end"), [("infantry", "E2"), ("gun", "F2")])
    def test_one_roll_serves_each_type_of_team(self, other, end):
        picture, orders = f"{self.WATCHED}/F{'.' * 25}", ("A: move G1", "F: move G2")
        match = after("teams", picture, "infantry", [1, 3, 5], *orders, F={"kind": other})
        assert where(match, "F") == end

    @pytest.mark.parametrize(
        ("kind", "end"), [("infantry", "M1"), ("gun", "G1"), ("vehicle", "S1")]
    )
    def test_out_of_sight_it_takes_the_maximum(self, kind, end):
        assert ends("teams", self.WALLED, kind, [], f"A: move {end}") == end

    def test_one_square_in_sight_spoils_it(self):
        match = start("teams", "A......./###.####/###.####/###E####", "infantry")
        assert offer(match, "move").unrolled == {(1, 0), (2, 0)}
        assert match.preview("A: move H1").chance == pytest.approx(21 / 36)

    def test_a_suppressed_enemy_does_not_count(self):
        pinned = {"conditions": ["suppressed"]}
        assert ends("teams", self.WATCHED, "infantry", [], "A: move M1", E=pinned) == "M1"


class TestSupply:
    def test_out_of_supply_a_base_rolls_two_dice_on_a_road_and_one_off_it(self):
        assert ends("supply", LANE, "base", [3, 4], "A: move M1", **ROAD) == "H1"
        assert ends("supply", LANE, "base", [3], "A: move G1") == "D1"

    def test_one_roll_serves_the_regiment(self):
        match = after("supply", "A......./F.......", "base", [3, 6], "A: move G1", "F: move G2")
        assert (where(match, "F"), faces(match)) == ("D2", [3])

    def test_in_supply_it_needs_no_roll(self):
        depot = {"F": {"kind": "depot"}}
        near, far = "F.......A" + "." * 14, "F........A" + "." * 13
        assert ends("supply", near, "base", [], "A: move O1", **depot) == "O1"
        road = {"paint": {"road": ["A1:W1"]}}
        assert ends("supply", near, "base", [], "A: move U1", **depot, **road) == "U1"
        assert ends("supply", far, "base", [1], "A: move O1", **depot) == "K1"

    def test_an_enemys_depot_is_no_use(self):
        assert ends("supply", "E.A.......", "base", [1], "A: move H1", E={"kind": "depot"}) == "D1"


class TestAlamo:
    TWO = f"{LANE}/F{'.' * 25}"

    def test_the_garrison_makes_one_roll_of_up_to_four_dice(self):
        assert choices("alamo", LANE, "texian") == ["d6", "2d6", "3d6", "4d6"]
        match = after("alamo", self.TWO, "texian", [1, 2, 3, 4], "A: move Y1", "F: move Y2")
        assert (where(match, "A"), where(match, "F"), len(faces(match))) == ("K1", "K2", 4)

    @pytest.mark.parametrize(("column", "end"), [("north", "G2"), ("west", "P2")])
    def test_each_column_rolls_three(self, column, end):
        groups = {"A": {"group": "north"}, "F": {"kind": "mexican", "group": column}}
        orders = "A: move S1", "F: move S2"
        match = after("alamo", self.TWO, "mexican", [1, 2, 3, 5, 5, 5], *orders, **groups)
        assert (where(match, "A"), where(match, "F")) == ("G1", end)

    def test_the_roll_is_made_afresh_each_round(self):
        orders = "A: move S1", "A: end", "A: move Z1"
        assert ends("alamo", LANE, "mexican", [1, 1, 1, 2, 2, 2], *orders) == "J1"

    def test_cannon_go_at_half_speed(self):
        assert ends("alamo", LANE, "cannon", [3, 3, 3, 4], "A: move M1") == "G1"

    def test_a_ladder_costs_two_inches(self):
        assert start("alamo", "A.H..", "mexican").preview("A: move E1").cost == 5

    def test_nobody_moves_out_of_melee(self):
        assert refusal(start("alamo", "..AE", "texian"), "A: move A1") == "move.halt"


class TestTyre:
    SEA = "A" + "." * 15 + "#"

    @pytest.mark.parametrize("kind", ["king", "carthaginian"])
    def test_the_king_and_the_carthaginians_add_a_d10(self, kind):
        assert ends("tyre", LANE, kind, [9], "A: move Z1", A={"speed": 5}) == "O1"

    def test_others_have_only_their_allowance(self):
        assert ends("tyre", LANE, "infantry", [], "A: move F1", A={"speed": 5}) == "F1"
        assert not start("tyre", LANE, "infantry", A={"speed": 5}).preview("A: move G1").allowed

    def test_routers_add_a_d6(self):
        routing = {"speed": 5, "conditions": ["routing"]}
        assert ends("tyre", "E.A" + "." * 12, "infantry", [3], "A: move D1", A=routing) == "K1"

    @pytest.mark.parametrize("kind", ["vessel", "flagship"])
    def test_a_vessel_that_charges_a_wall_adds_a_d6(self, kind):
        assert ends("tyre", self.SEA, kind, [3], "A: move P1", A={"speed": 10}) == "N1"
        assert not start("tyre", self.SEA, kind, A={"speed": 10}).preview("A: move O1").allowed

    @pytest.mark.parametrize(("kind", "chance"), [("flagship", 4 / 10), ("vessel", 0)])
    def test_the_flagship_adds_a_d10_when_bound_for_a_breach(self, kind, chance):
        picture = f"{'.' * 14}#/A{'.' * 13}~/{'.' * 14}#"
        match = start("tyre", picture, kind, A={"speed": 6})
        assert match.preview("A: move N2").chance == pytest.approx(chance)

    @pytest.mark.parametrize("kind", ["ram", "tower"])
    def test_siege_engines_have_a_bare_d6(self, kind):
        assert ends("tyre", LANE, kind, [2], "A: move G1") == "C1"

    def test_a_ram_makes_a_breach_that_can_be_walked_through(self):
        match = after("tyre", "A#.", "ram", [4, 3], "A: batter B1", "A: move C1")
        assert where(match, "A") == "C1"
