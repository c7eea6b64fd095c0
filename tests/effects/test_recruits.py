"""One that the referee adds takes part as the others do."""

import pytest

import game
from game.formats.improvising import give_ruling
from game.formats.ruling_lines import read_line
from tests.positions import play, start, unit

ROLLED = {"initiative": "rolled"}


def rule(match, line):
    return give_ruling(match, read_line(match.scenario, f"referee: {line}"))


@pytest.mark.parametrize(
    ("rules", "dice", "order"),
    [
        ("srd5", [12, 1, 6], "A Grub E"),
        ("srd5", [12, 1, 20], "Grub A E"),
        ("skirmish", [20, 12, 1], "A E Grub"),
        ("hack100", [10, 1, 5], "A Grub E"),
    ],
)
def test_it_rolls_for_its_place_in_the_order(rules, dice, order, tmp_path):
    match = start("A......E", rules=rules, options=ROLLED, dice=dice)
    rule(match, "add orc D1 red named Grub")
    assert (match.state.order, match.pending.unit) == (tuple(order.split()), "A")
    game.save(match, tmp_path / "save")
    assert game.resume(tmp_path / "save").state == match.state


def test_it_tests_its_morale():
    match = start("A......E", rules="srd5", options={"morale": True}, dice=[1])
    rule(match, "add goblin D1 red named Grub")
    rule(match, "health E 0")
    play(match, "A: end")
    assert unit(match, "Grub").has("fleeing") or unit(match, "Grub").has("fled")


@pytest.mark.parametrize(("kind", "breaks"), [("kobold", True), ("hobgoblin", False)])
def test_an_adnd_monster_has_its_own_morale(kind, breaks):
    options = {"morale": True, "surprise": False}
    match = start("A.....EG", rules="adnd", options=options, E={"kind": kind}, dice=[1, 1, 5, 5])
    rule(match, "health G 0")
    events = play(match, "A: hold", "E: hold")
    assert any("morale" in roll.purpose for event in events for roll in event.rolls)
    assert any("loses heart" in event.text for event in events) == breaks
