"""Things that no sensible player does."""

import pytest

import game
from game.ai.computer import Computer, Tactics
from game.lab.games import Terms, finish
from tests.ai.test_abilities import ABILITIES, caught, having, turn
from tests.effects.encounters import act, begin, lost, wait_for
from tests.positions import scenario, start, unit

SYSTEMS = "skirmish", "adnd", "hack100", "srd5"
TAKING_TURNS = "skirmish", "hack100", "srd5"


def gap(match, one, other):
    return unit(match, one).footprint.apart(unit(match, other).footprint)


def play_blue(match, rounds, tactic="tactical", red=None):
    """The computer plays blue. Red gives the order `red` once a turn, or does nothing."""
    computer, orders, acted = Computer(match, Tactics(default=tactic)), [], 0
    while match.pending and match.state.round <= rounds:
        if match.pending.side == "blue":
            orders.append(computer.order())
            match.submit(orders[-1])
        elif red and acted < match.state.round and match.preview(red).allowed:
            acted = match.state.round
            match.submit(red)
        else:
            match.submit(f"{match.pending.unit}: {match.pending.default}")
    return orders


@pytest.mark.parametrize("tactic", ["reckless", "tactical", "cautious"])
def test_a_cleric_gets_a_fallen_hero_back_up(tactic):
    heroes = {"A": {"kind": "cleric 3"}, "F": {"kind": "fighter", "hp": 60}}
    match = begin("srd5", "A.F.E", ABILITIES, E=having("zap"), **heroes)
    act(match, "E: use zap F")
    assert not unit(match, "F").standing
    play_blue(match, 2, tactic)
    assert unit(match, "F").standing


def test_a_fighter_with_no_healing_stabilises_a_dying_friend():
    heroes = {"A": {"kind": "fighter"}, "F": {"kind": "fighter", "hp": 60}}
    match = begin("srd5", "A..F..........E", ABILITIES, E=having("zap"), **heroes)
    act(match, "E: use zap F")
    assert "stabilise" in [one.order.action for one in turn(match)]


@pytest.mark.parametrize("spent", [0, 9])
def test_a_wizard_casts_and_does_not_then_walk_up_to_the_zombie(spent):
    zombie = {"kind": "zombie", "hp": 999}
    match = start(
        "A.......E/........F", rules="srd5", A={"kind": "wizard 3"}, F={"hp": 999}, E=zombie
    )
    # Long enough for her to have run out of slots, or not.
    orders = play_blue(match, 1 + spent)
    assert any(order.action.startswith("cast") for order in orders)
    assert gap(match, "A", "E") >= 6


@pytest.mark.parametrize("rules", ["adnd", "srd5"])
def test_a_wizard_puts_no_lightning_through_her_cleric(rules):
    match = begin(rules, "A.F.E.G.J", ABILITIES, A=having("ray", "sting"))
    assert all("F" not in victims for victims in caught(turn(match), "ray"))
    assert not lost(match, "F")


def test_a_fireball_does_not_follow_a_charging_goblin_into_the_party():
    goblins = {name: {"kind": "goblin"} for name in "EGJ"}
    party = {"A": having("fireball"), "F": {"kind": "fighter"}}
    fireball = """
    [ability.fireball]
    segments = 8
    target = { range = "120 ft", sphere = "20 ft" }
    steps = [{ damage = 30 }]
    """
    match = begin("adnd", "A.......E/F.......G/........J", fireball, **party, **goblins)
    computer = Computer(match)
    while match.pending and match.state.round < 2:
        name = match.pending.unit
        match.submit(computer.order() if name in party else f"{name}: charge F")
    assert not lost(match, "A")


@pytest.mark.parametrize("rules", SYSTEMS)
def test_an_ogre_that_cannot_get_at_an_archer_does_not_stand_there_to_be_shot(rules):
    # The gate is too narrow for it, and the archer is beyond a javelin's throw.
    rows = ["." * 26 + "#" + "." * 8] * 7
    rows[3] = "E" + "." * 28 + "A....."
    ogre, options = {"kind": "ogre", "hp": 500}, {"surprise": False} if rules == "adnd" else {}
    archer = {"kind": "archer", "hp": 500}
    if rules == "skirmish":
        rows = [row[:1] + row[16:] for row in rows]
    match = start("/".join(rows), rules=rules, A=ogre, E=archer, options=options)
    shot = "E: shoot A" if rules == "adnd" else "E: attack A"
    play_blue(match, 14, red=shot)
    assert sum(1 for event in match.events if event.type == "attacked") <= 3
    wait_for(match, "E")
    assert not match.preview(shot).allowed


@pytest.mark.parametrize("rules", SYSTEMS)
def test_an_ogre_across_a_chasm_takes_cover_before_it_is_hit(rules):
    bank = "......____......"
    rows = [bank, "....A.____......", "......____...E..", *["..##..____......"] * 2, *[bank] * 3]
    options = {"surprise": False} if rules == "adnd" else {}
    match = start(
        "/".join(rows), rules=rules, A={"kind": "ogre"}, E={"kind": "archer"}, options=options
    )
    play_blue(match, 1)
    wait_for(match, "E")
    assert match.preview("E: shoot A").refusal.rule.endswith(("sight", "cover"))


def test_an_ogre_hides_where_a_step_aside_will_not_show_it_again():
    wall = "......#......."
    rows = [wall, "..A...#.......", "............E.", wall, "..##..#.......", wall, wall]
    match = start("/".join(rows), A={"kind": "ogre"}, E={"kind": "archer"})
    finish(match, Terms(cap=4))
    assert not any(event.type == "attacked" for event in match.events)


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_wolf_does_not_run_on_ahead_alone(rules):
    far = "." * 90
    fight = scenario(f"A{far}E/F{far}G", rules=rules, A={"kind": "wolf"}, F={"kind": "dwarf"})
    match = game.Match(fight, 1)
    for rounds in 1, 2:
        play_blue(match, rounds)
        assert unit(match, "F").at[0] > 0
        assert gap(match, "A", "F") <= 9


@pytest.mark.parametrize("rules", TAKING_TURNS)
def test_it_does_not_queue_at_one_door_while_another_stands_open(rules):
    picture = "....#..../..AFE..../....#..../....#..../....#..../....#..../....#..../........."
    sturdy = {"kind": "dwarf", "hp": 500}
    match = start(picture, rules=rules, A=sturdy, F=sturdy, E=sturdy)
    orders = play_blue(match, 4)
    assert any(order.unit == "A" and order.target == "E" for order in orders)


def test_a_beast_bites_the_nearest_where_a_soldier_goes_for_the_kill():
    def prey(kind):
        match = start(
            "A.E../...../....G", rules="srd5", A={"kind": kind}, E={"hp": 90}, G={"hp": 2}
        )
        return next(one.order.target for one in turn(match) if one.outcomes)

    assert (prey("wolf"), prey("thief")) == ("E", "G")


def test_a_wounded_fighter_strikes_and_gives_way_to_a_fresh_one():
    fighters = {"A": {"kind": "fighter", "hp": 4}, "F": {"kind": "fighter", "hp": 60}}
    match = start(".....AE/.....F.", E={"kind": "orc", "hp": 99}, **fighters)
    assert "E" in [one.order.target for one in turn(match)]
    assert gap(match, "A", "E") > 1


def test_it_frees_a_friend_who_can_do_more_than_it():
    text = """
    [ability.lull]
    target = { range = "120 ft" }
    steps = [{ apply = "unconscious", escape = 0, helped = true }]
    """
    match = begin("srd5", "AF" + "." * 18 + "E", text, F={"kind": "orc"}, E=having("lull"))
    act(match, "E: use lull F")
    assert "free" in [one.order.action for one in turn(match)]


def test_it_mounts_for_a_long_ride():
    match = start("AF" + "." * 30 + "E/" + "." * 33 + "/" + "." * 33, F={"kind": "horse"})
    wait_for(match, "A")
    assert str(Computer(match).order()) == "A: mount F"


def test_it_grapples_a_runner_that_it_could_not_hope_to_cut_down():
    goal = [{"side": "red", "goal": "reach", "squares": ["J1"], "unit": "E"}]
    match = start("AE........", rules="srd5", A={"kind": "orc"}, E={"hp": 200}, objective=goal)
    assert Computer(match).order().action == "grapple"


def test_a_frail_runner_disengages_from_three_and_does_not_dash():
    goal = [{"side": "blue", "goal": "reach", "squares": ["Z2"], "unit": "A"}]
    picture = "/".join(row.ljust(26, ".") for row in ("E", "GA", "J"))
    orcs = {name: {"kind": "orc"} for name in "EGJ"}
    match = start(picture, rules="srd5", A={"hp": 8}, objective=goal, **orcs)
    move = turn(match)[0]
    assert (move.order.action, move.free_attacks, move.route.end[0]) == ("disengage", 0, 7)


def test_it_strikes_and_does_not_wrestle_an_equal():
    match = start("AE..", rules="srd5", A={"kind": "orc"}, E={"kind": "orc"})
    assert Computer(match).order().action == "attack"


def test_it_shoves_an_enemy_off_a_cliff():
    sturdy = {"kind": "orc", "hp": 40}
    match = start("AE..", rules="srd5", level={"60": ["A1:B1"]}, A={"kind": "thief"}, E=sturdy)
    assert "shove" in [one.order.action for one in turn(match)]


@pytest.mark.parametrize(("kind", "simple"), [("zombie", True), ("wolf", True), ("vampire", False)])
def test_only_beasts_and_the_mindless_are_simple(kind, simple):
    fight = scenario("A.E", rules="srd5", A={"kind": kind})
    assert fight.rules.arms(fight.start.units["A"]).simple == simple


@pytest.mark.parametrize("rules", ["skirmish", "hack100"])
def test_one_that_has_walked_up_attacks_and_does_not_dig_in_instead(rules):
    match = game.Match(scenario("A..E", rules=rules, A={"kind": "dwarf"}, E={"hp": 99}), 1)
    wait_for(match, "A")
    match.submit("A: move C1")
    assert "attack" in [one.order.action for one in turn(match)]


def pit_at(square):
    steps = [{"damage": 5}]
    return [{"name": "the pit", "when": {"enter": [square]}, "known_to": "blue", "steps": steps}]


@pytest.mark.parametrize(
    ("rules", "options"), [*((rules, {}) for rules in SYSTEMS), ("adnd", {"explore": "blue"})]
)
@pytest.mark.parametrize("pit", ["G2", "I2"])
def test_explorers_keep_out_of_a_pit_that_they_have_found(rules, options, pit):
    picture = "#...........##/A............E/#...........##"
    hero = {"kind": "dwarf", "hp": 99, "light": ["candle"], "senses": {}}
    dark = {"lighting": "dark", "options": options, "trigger": pit_at(pit)}
    match = start(picture, rules=rules, A=hero, E={"hp": 99}, **dark)
    play_blue(match, 4)
    assert unit(match, "A").at[0] > 6
    assert unit(match, "A").hp == 99


@pytest.mark.parametrize("options", [{}, {"explore": "blue"}])
def test_they_take_the_long_way_round_a_pit_that_fills_the_passage(options):
    picture = "A.......E/.#######./.#######./.#######./.#######./........."
    hero = {"kind": "dwarf", "hp": 99, "light": ["candle"], "senses": {}}
    dark = {"lighting": "dark", "options": options, "trigger": pit_at("C1")}
    match = start(picture, rules="adnd", A=hero, E={"hp": 99}, **dark)
    play_blue(match, 20)
    assert unit(match, "A").hp == 99
    assert gap(match, "A", "E") <= 2


@pytest.mark.parametrize("rules", SYSTEMS)
def test_it_listens_at_a_strange_door_and_searches_it_once_it_has_met_a_trap(rules):
    def at_the_door(**more):
        rooms = {"doors": ["B1|C1"], "walls": ["B2|C2"], "fog": True, "rules": rules}
        match = start(".A.......E/..........", A={"kind": "fighter"}, **rooms, **more)
        done = [order.action for order in play_blue(match, 4)]
        return [action for action in done[: done.index("open")] if action in ("listen", "search")]

    assert at_the_door() == ["listen"]
    assert at_the_door(trigger=pit_at("A2")) == ["listen", "search"]


@pytest.mark.parametrize("picture", ["..../.A#./..E./....", "..../.A#./.#E./...."])
def test_two_on_either_side_of_a_corner_come_to_blows(picture):
    match = start(picture, rules="adnd", A={"hp": 99}, E={"hp": 99}, options={"surprise": False})
    finish(match, Terms(cap=3))
    assert any(event.type == "attacked" for event in match.events)


@pytest.mark.parametrize("rules", ["skirmish", "hack100"])
def test_a_dwarf_digs_in_only_with_an_enemy_at_hand(rules):
    def digs_in(picture):
        match = start(picture, rules=rules, A={"kind": "dwarf"}, E={"kind": "dwarf", "hp": 99})
        return any("dig" in one.order.action for one in turn(match))

    assert digs_in("AE..........")
    assert not digs_in("A..........E")


def test_one_that_has_struck_takes_no_blow_for_the_sake_of_walking_on():
    goal = [{"side": "blue", "goal": "hold", "squares": ["J1"]}]
    enemies = {"E": {"hp": 1}, "G": {"kind": "orc", "hp": 99}}
    picture = "AE......../###G######"
    match = start(picture, [20], rules="srd5", A={"kind": "orc"}, objective=goal, **enemies)
    assert not any(one.provokes for one in turn(match))
    assert not unit(match, "E").standing


def test_it_shoves_an_enemy_over_a_ledge_in_skirmish_too():
    sturdy = {"kind": "orc", "hp": 200}
    match = start("AE..", level={"60": ["A1:B1"]}, A={"kind": "orc"}, E=sturdy)
    assert "shove" in [one.order.action for one in turn(match)]


def test_an_archer_counts_armour_in_choosing_a_target():
    # Plate and a shield stop 4 of an arrow's 6, so 16 hit points in it outlast 20 without.
    enemies = {"E": {"kind": "knight", "hp": 16}, "G": {"kind": "thief", "hp": 20}}
    far = "." * 20
    match = start(f"A{far}E/.{far}G", rules="hack100", A={"kind": "archer"}, **enemies)
    assert next(one.order.target for one in turn(match) if one.outcomes) == "G"


def test_an_archer_in_a_duel_shoots_and_gets_out_of_sight():
    archers = {name: {"kind": "archer"} for name in "AE"}
    far = "." * 12
    match = start(f"A..{far}E/.#.{far}./.#.{far}./.#.{far}.", rules="hack100", **archers)
    assert "E" in [one.order.target for one in turn(match)]
    assert not match.preview("E: attack A").allowed


def test_on_open_ground_an_archer_drops_prone_and_a_waiting_fighter_dodges():
    archers = {name: {"kind": "archer"} for name in "AE"}
    far = "." * 14
    match = start(
        f"A{far}E/...F.......G....",
        [1],
        rules="srd5",
        F={"kind": "orc"},
        G={"kind": "orc"},
        **archers,
    )
    assert "stand" not in [order.action for order in play_blue(match, 1)]
    assert unit(match, "A").has("prone")
    assert unit(match, "F").has("dodging")


def test_it_charges_an_enemy_that_it_can_reach_though_better_ones_are_walled_in():
    mages = {name: {"kind": "mage"} for name in "GJ"}
    picture = "A.....E.#G/........#J"
    fighters = {name: {"kind": "dwarf"} for name in "AE"}
    match = start(picture.replace("#", "_" * 4), rules="adnd", **fighters, **mages)
    assert str(Computer(match).order()) == "A: charge E"


def test_it_leaves_a_face_that_it_cannot_climb_for_one_that_it_can():
    goal = [{"side": "blue", "goal": "reach", "squares": ["E1"]}]
    cliff = {"level": {"20": ["C1:G5"]}, "surface": {"smooth": ["C1:C4"], "ledges": ["C5"]}}
    picture = "A.^..#E/..^..##/..^..../..^..../..^...."
    match = start(picture, rules="adnd", objective=goal, A={"kind": "fighter"}, **cliff)
    play_blue(match, 20)
    assert match.state.outcome.winner == "blue"


def test_an_explorer_that_holds_its_objective_does_not_leave_it_to_hunt():
    goal = [{"side": "blue", "goal": "hold", "squares": ["C1"], "rounds": 3}]
    dark = {"lighting": "dark", "options": {"explore": "blue"}, "objective": goal}
    match = start("A.........#E", rules="adnd", A={"kind": "dwarf"}, **dark)
    finish(match, Terms(cap=8))
    assert match.state.outcome.winner == "blue"


def test_nobody_goes_on_to_the_hoard_while_a_friend_fights():
    goal = [{"side": "blue", "goal": "reach", "squares": ["A1"]}]
    picture = "." * 20 + "A.####/" + "#" * 21 + ".#FE./" + "#" * 21 + "....."
    sturdy = {name: {"kind": "knight", "hp": 99} for name in "FE"}
    match = start(picture, rules="adnd", objective=goal, A={"kind": "archer"}, **sturdy)
    play_blue(match, 1)
    assert unit(match, "A").at[0] >= 20
