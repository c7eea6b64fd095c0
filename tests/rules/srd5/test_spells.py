from functools import partial

import pytest

from tests import positions
from tests.positions import play, refusal, told, unit

start = partial(positions.start, rules="srd5")
STOUT = {"hp": 99}
WIZARD = {"kind": "wizard 5"}


@pytest.mark.parametrize(
    ("caster", "spell", "dice", "dealt"),
    [
        ("wizard 1", "fire bolt", [5, 10], 10),
        ("wizard 1", "fire bolt", [4], 0),
        ("wizard 5", "fire bolt", [3, 10, 10], 20),
        ("cleric 1", "sacred flame", [12, 8], 8),
        ("cleric 1", "sacred flame", [13], 0),
        ("wizard 1", "magic missile", [4, 4, 4], 15),
        ("wizard 3", "scorching ray", [5, 6, 6, 4, 5, 6, 6], 24),
        ("wizard 1", "burning hands", [6, 6, 5, 12], 17),
        ("wizard 1", "burning hands", [6, 6, 5, 13], 8),
        ("wizard 3", "shatter", [8, 8, 8, 12], 24),
        ("wizard 5", "fireball", [6] * 8 + [14], 48),
        ("wizard 5", "lightning bolt", [6] * 8 + [15], 24),
    ],
)
def test_each_spells_dice(caster, spell, dice, dealt):
    picture = "A..E" if spell == "burning hands" else "A.....E"
    match = start(picture, dice=dice, A={"kind": caster}, E=STOUT)
    play(match, f"A: cast {spell} E")
    assert unit(match, "E").hp == 99 - dealt


@pytest.mark.parametrize(
    ("spell", "feet"),
    [("fire bolt", 120), ("magic missile", 120), ("shatter", 60), ("fireball", 150)],
)
def test_ranges(spell, feet):
    match = start("A" + "." * (feet // 5 - 1) + "EG", A=WIZARD)
    assert [match.preview(f"A: cast {spell} {it}").allowed for it in "EG"] == [True, False]


@pytest.mark.parametrize(
    ("spell", "columns"),
    [
        ("burning hands", (1, 3)),
        ("shatter", (1, 4)),
        ("fireball", (0, 6)),
        ("lightning bolt", (1, 20)),
    ],
)
def test_how_far_an_area_runs_along_a_corridor(spell, columns):
    area = start("A" + "." * 25, A=WIZARD).preview(f"A: cast {spell} D1").area
    assert (min(area)[0], max(area)[0]) == columns


def test_a_fireball_is_8_squares_across_round_the_top_left_corner():
    match = start("/".join(["A" + "." * 19] + ["." * 20] * 19), A=WIZARD)
    xs, ys = zip(*match.preview("A: cast fireball K11").area, strict=True)
    assert (min(xs), max(xs), min(ys), max(ys)) == (6, 13, 6, 13)


def test_the_preview_shows_the_squares_that_burn():
    match = start("...../A..E./..G..", A=WIZARD, E=STOUT, G=STOUT)
    shown = match.preview("A: cast burning hands E").area
    events = play(match, "A: cast burning hands E")
    assert {*shown} == {(1, 1), (2, 1), (2, 2), (3, 0), (3, 1), (3, 2)}
    assert told(events, "burst")[0].area == shown
    assert {it.target for it in told(events, "attacked")} == {"E", "G"}


def test_a_fireball_catches_friends_and_stops_at_a_wall():
    match = start("A....FE#G", A=WIZARD, F=STOUT, E=STOUT)
    assert {it.target for it in told(play(match, "A: cast fireball G1"), "attacked")} == {"F", "E"}


def test_cover_helps_against_an_area_but_not_against_sacred_flame():
    match = start("A.oE", dice=[1, 1, 2, 11], A={"kind": "wizard 1"}, E=STOUT)
    play(match, "A: cast burning hands E")
    assert unit(match, "E").hp == 97
    flame = start("A.oE", A={"kind": "cleric 1"}).preview("A: cast sacred flame E")
    assert flame.chance == pytest.approx(12 / 20)


def test_slots_run_out_and_a_higher_one_adds_a_dart():
    match = start("A.E", dice=[1] * 20, A={"kind": "wizard 3"}, E=STOUT)
    events = play(match, *["A: cast magic missile E", "A: end", "E: end"] * 6)
    assert [it.damage for it in told(events, "attacked")] == [6, 6, 6, 6, 8, 8]
    assert refusal(match, "A: cast magic missile E") == "spell.slot"
    assert match.preview("A: cast fire bolt E").allowed


def test_healing_word_is_a_bonus_action_that_raises_the_dying_and_uses_the_turns_slot():
    cleric = {"kind": "cleric 1", "spells": ["healing word", "sacred flame", "magic missile"]}
    match = start("A.FE", dice=[15, 8, 1, 2], A=cleric, E={"weapon": "great axe"})
    play(match, "A: end", "F: end", "E: attack F", "E: end", "A: cast healing word F")
    assert (unit(match, "F").hp, unit(match, "F").conditions) == (1 + 2 + 3, ("prone",))
    assert refusal(match, "A: cast magic missile E") == "spell.slot"
    assert match.preview("A: cast sacred flame E").allowed


def test_a_sorcerer_casts_with_charisma():
    sorcerer = {"spells": ["fire bolt"], "charisma": 18, "saves": ["constitution", "charisma"]}
    assert start("A.E", A=sorcerer).preview("A: cast fire bolt E").chance == 17 / 20
