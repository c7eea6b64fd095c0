"""Light, senses and who sees whom. The figures are those of the fifth edition's reference."""

import re
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import game
from game.engine.state import Zone
from game.formats import packed
from game.grid.light import Level
from game.grid.squares import square
from game.grid.terrain import Terrain
from game.mechanics import seeing
from tests.effects.encounters import act, begin, encounter, every_system, wait_for
from tests.positions import load, offer, provoked, refusal, scenario, start, unit

DARK = {"rules": "srd5", "lighting": "dark"}
LETTERS = {Level.MAGICAL_DARKNESS: "x", Level.DARK: ".", Level.DIM: "d", Level.BRIGHT: "B"}


def light(setting, state=None):
    """The whole board, a letter a square."""
    arena, board, state = setting.rules.arena, setting.board, state or setting.start
    rows = (((x, y) for x in range(board.width)) for y in range(board.height))
    return "/".join(
        "".join(LETTERS[seeing.light_at(arena, state, at)] for at in row) for row in rows
    )


def sees(setting, viewer="A", target="E", state=None):
    state = state or setting.start
    return seeing.sees(setting.rules.arena, state, state.units[viewer], state.units[target])


def lit(match):
    return light(match.scenario, match.state)


def test_a_torch_is_bright_for_20_feet_and_dim_for_20_more():
    assert light(scenario("A.........E", A={"light": "torch"}, **DARK)) == "BBBBBdddd.."


def test_a_pool_is_round():
    setting = scenario("A..../...../....E", light=[{"at": "A1", "kind": "candle"}], **DARK)
    assert light(setting) == "BBd../BBd../dd..."


def test_walls_and_shut_doors_cast_shadows_and_windows_do_not():
    torch = {"A": {"light": "torch"}, **DARK}
    assert light(scenario("A.#.E", **torch)) == "BB..."
    assert light(scenario("A...E", windows=["B1|C1"], **torch)) == "BBBBB"
    match = start("A...E", doors=["A1|B1"], **torch)
    assert lit(match) == "B...."
    match.submit("A: open A1|B1")
    assert lit(match) == "BBBBB"


def test_an_area_has_its_own_lighting():
    areas = [{"squares": ["A1:C1"], "lighting": "dark"}, {"squares": ["B1"], "lighting": "dim"}]
    assert light(scenario("A...E", light=areas)) == ".d.BB"


def test_a_light_on_a_solid_wall_hangs_on_its_open_side():
    (torch,) = scenario("###/A.E", light=[{"at": "B1"}], **DARK).start.lights
    assert (torch.at, torch.wall) == (square("B2"), 0)


def test_a_torch_does_not_light_one_who_flies_far_above_it():
    for feet, seen in (20, True), (60, False):
        bat = {"kind": "bat", "altitude": feet}
        assert sees(scenario("AE", A={"light": "torch"}, E=bat, **DARK)) == seen


def test_a_torchbearer_is_seen_from_the_dark_and_sees_nobody_there():
    setting = scenario("A..........E", A={"light": "torch"}, **DARK)
    assert (sees(setting, "A", "E"), sees(setting, "E", "A")) == (False, True)


@pytest.mark.parametrize("sense", ["darkvision", "infravision", "blindsight", "truesight"])
def test_a_sense_sees_in_the_dark_as_far_as_its_range(sense):
    setting = scenario("A..EG", A={"senses": {sense: 15}}, **DARK)
    assert (sees(setting), sees(setting, target="G")) == (True, False)


def test_bright_light_spoils_infravision_and_not_darkvision():
    for sense, seen in ("infravision", False), ("darkvision", True):
        assert sees(scenario("A...E", A={"senses": {sense: 60}, "light": "candle"}, **DARK)) == seen


def test_tremorsense_feels_through_walls_but_not_fliers_and_is_not_sight():
    bat = {"kind": "bat", "altitude": 10}
    setting = scenario("A#EG", A={"senses": {"tremorsense": 30}}, G=bat, **DARK)
    worm, walker, flier = setting.start.units.values()
    felt = [seeing.feels(setting.rules.arena, worm, other) for other in (walker, flier)]
    assert felt == [True, False]
    assert not sees(scenario("A.E", A={"senses": {"tremorsense": 30}}, **DARK))


@pytest.mark.parametrize(
    ("sense", "seen"), [("darkvision", False), ("truesight", True), ("devilsight", True)]
)
def test_magical_darkness_beats_torches_and_darkvision(sense, seen):
    looker = {"senses": {sense: 120}, "light": "torch"}
    match = start(
        "F.......A...E", F={"kind": "wizard 5", "spells": ["darkness"]}, A=looker, rules="srd5"
    )
    act(match, "F: cast darkness M1")
    assert lit(match).endswith("xxx")
    assert sees(match.scenario, state=match.state) == seen


@every_system
def test_dwarves_and_goblins_see_in_the_dark_and_humans_do_not(system):
    kinds = {"A": {"kind": "dwarf"}, "E": {"kind": "goblin"}}
    setting = encounter(system, "AF.E", lighting="dark", **kinds)
    assert [sees(setting, *pair) for pair in ("AE", "EA", "FE")] == [True, True, False]


def odds(system, **settings):
    match = begin(system, "AE", A={"weapon": "long sword", **settings.pop("A", {})}, **settings)
    wait_for(match, "A")
    return match.preview("A: attack E")


def test_fifth_edition_gives_disadvantage_and_advantage_and_they_cancel():
    plain, night = odds("srd5").chance, {"senses": {"darkvision": 60}}
    blind = odds("srd5", lighting="dark", E=night)
    assert blind.chance == pytest.approx(plain**2)
    assert any("darkness" in note.text for note in blind.notes)
    assert odds("srd5", lighting="dark", A=night).chance == pytest.approx(1 - (1 - plain) ** 2)
    assert odds("srd5", lighting="dark").chance == pytest.approx(plain)
    assert odds("srd5", lighting="dim").chance == pytest.approx(plain)


def test_adnd_attacks_the_unseen_at_minus_four():
    assert odds("adnd", lighting="dark").chance == pytest.approx(odds("adnd").chance - 4 / 20)


def test_hack100_attacks_the_unseen_at_minus_twenty():
    weaker = odds("hack100", A={"melee": 30}).chance
    assert odds("hack100", A={"melee": 50}, lighting="dark").chance == pytest.approx(weaker)


def test_skirmish_pinpoints_one_in_the_dark_as_if_it_were_invisible():
    invisible = odds("skirmish", E={"conditions": ["invisible"]}).chance
    assert odds("skirmish", lighting="dark").chance == invisible < odds("skirmish").chance


def test_a_spell_needs_a_target_that_its_caster_can_see():
    match = start("AE", A={"spells": ["sacred flame", "light"]}, **DARK)
    assert refusal(match, "A: cast sacred flame E") == "grid.sight"
    match.submit("A: cast light A")
    assert lit(match) == "BB"


def test_an_opportunity_attack_needs_light_on_the_square_that_is_left():
    def leaves(lit_squares):
        areas = [{"squares": lit_squares, "lighting": "dim"}]
        match = start("A...../##E###", light=areas, fog=False, **DARK)
        return [by for by, *_ in provoked(match.preview("A: move F1"))]

    assert leaves(["C1"]) == ["E"]
    assert leaves(["A1"]) == []


def test_sunlight_sensitivity_is_played_in_sunlight_alone():
    kobold = {"kind": "kobold warrior", "weapon": "dagger"}
    plain = odds("srd5", A=kobold).chance
    assert odds("srd5", A=kobold, lighting="sunlight").chance == pytest.approx(plain**2)


def test_a_vampire_takes_20_radiant_damage_as_it_starts_a_turn_in_daylight():
    match = start(
        "A.....E",
        A={"kind": "cleric 5", "spells": ["daylight"]},
        E={"kind": "vampire spawn"},
        rules="srd5",
    )
    match.submit("A: cast daylight B1")
    wait_for(match, "E")
    assert unit(match, "E").max_hp - unit(match, "E").hp == 20


def test_a_fire_beetle_sheds_light_for_10_feet_and_10_more():
    assert light(scenario("E.....A", E={"kind": "giant fire beetle"}, **DARK)) == "BBBdd.."


@every_system
def test_a_light_is_lit_dropped_picked_up_and_doused(system):
    match = begin(system, "A...#E", A={"light": "unlit candle"}, lighting="dark")
    assert lit(match) == "......"
    act(match, "A: light candle")
    assert lit(match) == "BBd..."
    act(match, "A: drop candle")
    act(match, "A: move B1")
    assert lit(match) == "BBd..."
    act(match, "A: pick up candle")
    assert lit(match) == "BBBd.."
    act(match, "A: douse candle")
    assert lit(match) == "......"


def test_a_torch_is_thrown_30_feet_and_goes_out_in_water():
    for square_name, burning in ("G1", True), ("C1", False):
        match = start("A.w.....E", A={"light": "torch"}, **DARK)
        assert refusal(match, "A: throw torch H1") == "light.carried"
        match.submit(f"A: throw torch {square_name}")
        assert [(one.at, one.lit) for one in match.state.lights] == [(square(square_name), burning)]


def test_lighting_a_torch_is_a_bonus_action_in_fifth_edition():
    match = start("AE", A={"light": ["unlit torch", "unlit candle"]}, **DARK)
    match.submit("A: light torch")
    assert offer(match, "light-candle").refusal
    assert not offer(match, "attack").refusal


@every_system
def test_one_that_falls_drops_its_torch(system):
    zap = "[ability.zap]\ntarget = { range = 30 }\nsteps = [{ damage = 500 }]"
    match = begin(system, "A.EG", zap, A={"abilities": ["zap"]}, E={"light": "torch"})
    act(match, "A: use zap E")
    assert [(one.at, one.holder, one.lit) for one in match.state.lights] == [((2, 0), None, True)]


def test_a_packed_encounter_keeps_its_light():
    lights = [{"at": "E1", "kind": "candle"}, {"squares": ["A1"], "lighting": "dim"}]
    setting = scenario("A...E", light=lights, **DARK)
    assert light(packed.from_bytes(packed.as_bytes(setting))) == "d.dBB"


@pytest.mark.parametrize(
    ("mistake", "complaint"),
    [
        ({"lighting": "drak"}, "dark"),
        ({"light": [{"at": "A1", "kind": "troch"}]}, "torch"),
        ({"light": [{"at": "B1", "wall": "east"}]}, "no wall"),
        ({"light": [{"at": "A1", "bright": "9000 ft"}]}, "too far"),
        ({"light": [{"at": "A1", "colour": "plaid"}]}, "#ffb060"),
        ({"light": [{"squares": ["A1"]}]}, "'lighting' is missing"),
        ({"A": {"light": "campfire"}}, "campfire"),
        ({"A": {"senses": {"darkvison": 60}}}, "darkvision"),
    ],
)
def test_a_mistake_is_explained(mistake, complaint):
    with pytest.raises(game.BadInput, match=complaint):
        scenario("A..E", **mistake)


@settings(max_examples=10)
@given(
    st.randoms(use_true_random=False), st.sampled_from(["darkvision", "blindsight", "truesight"])
)
def test_a_unit_is_seen_just_where_its_square_is(dice, sense):
    rows = [[dice.choice("......#") for _ in range(16)] for _ in range(5)]
    rows[2][0], rows[2][1] = "A", "E"
    viewer = {"senses": {sense: 30}, "light": dice.choice(["candle", "torch"])}
    extras = {"options": {"diagonal": dice.choice(["equal", "alternating"])}, **DARK}
    setting = scenario("/".join(map("".join, rows)), A=viewer, level={"10": ["D1:E2"]}, **extras)
    cloud = tuple((dice.randrange(16), dice.randrange(5)) for _ in range(3))
    zone = Zone(id=1, name="fog", ability="", rule="", squares=cloud, obscures=True)
    state = replace(setting.start, zones=(replace(zone, darkens=dice.random() < 0.5),))
    squares = seeing.seen_squares(setting.rules.arena, state, state.units["A"])
    for at in setting.board.box.squares():
        if rows[at[1]][at[0]] in ".E":
            moved = replace(state, units=state.units | {"E": replace(state.units["E"], at=at)})
            assert sees(setting, state=moved) == (at in squares), at


def test_an_item_named_torch_lies_there_to_be_lit():
    match = start("A.E", item=[{"name": "Torch", "at": "B1"}], **DARK)
    assert lit(match) == "..."
    match.submit("A: light torch")
    assert lit(match) == "BBB"


def test_the_manuals_example_is_lit_as_it_says():
    page = (Path(__file__).parents[2] / "docs" / "light.md").read_text("utf-8")
    tables = [tomllib.loads(block) for block in re.findall(r"```toml\n(.*?)```", page, re.DOTALL)]
    setting = load(**tables[0], **tables[1])
    assert light(setting).split("/")[1] == ".BBBB.ddd."


def test_several_see_just_what_each_sees_even_far_apart():
    row = "A..#." + "." * 190 + "G...o..#.F..#..E"
    torch = {"light": "torch"}
    setting = scenario(row, A=torch, G={"senses": {"darkvision": 60}}, F=torch, **DARK)
    arena, state = setting.rules.arena, setting.start
    viewers = [state.units[name] for name in "AGF"]
    each = [seeing.seen_squares(arena, state, viewer) for viewer in viewers]
    assert each[0] == {(x, 0) for x in range(4)}
    assert seeing.seen_squares(arena, state, *viewers) == each[0] | each[1] | each[2]


@pytest.mark.parametrize(
    ("laid", "squares"),
    [
        ([((1, 0), Terrain.DIFFICULT)], 4),
        ([((1, 0), Terrain.WALL)], 2),
        ([((3, 0), Terrain.DIFFICULT)], 6),
        ([((1, 0), Terrain.WALL), ((1, 0), Terrain.DIFFICULT)], 4),
    ],
)
def test_sight_follows_the_ground_as_it_is_laid(laid, squares):
    setting = scenario("A..#.E", A={"light": "torch"}, **DARK)
    state = replace(setting.start, ground=tuple(laid))
    seen = seeing.seen_squares(setting.rules.arena, state, state.units["A"])
    assert seen == {(x, 0) for x in range(squares)}
