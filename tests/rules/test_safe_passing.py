"""A route that comes near an enemy and draws nothing says why."""

import pytest

from tests.positions import move, play, start

SPEAR, NIMBLE = {"weapon": "spear"}, {"abilities": ["nimble"]}


def reasons(preview):
    return [(it.by, it.rule.partition(".")[2]) for it in preview.safe_from]


@pytest.mark.parametrize(
    ("rules", "picture", "action", "settings", "rule", "words"),
    [
        ("skirmish", "*.AE", "move", {}, "threat.away", "Moving away"),
        ("skirmish", "A.*E", "move", {}, "threat.toward", "no spear"),
        ("skirmish", "A.*E", "move", {"A": NIMBLE, "E": SPEAR}, "threat.nimble", "nimble"),
        ("skirmish", "A...*/..E..", "move", {"A": NIMBLE}, "threat.nimble", "nimble"),
        ("skirmish", "A*/E.", "step", {}, "threat.step", "5-ft step"),
        ("skirmish", "A.*/#E#", "move", {}, "grid.wall", "corner"),
        ("skirmish", "A*/E.", "move", {"walls": ["A1|A2"]}, "grid.wall", "wall"),
        ("srd5", "A*/E.", "move", {}, "threat.leave", "within"),
        ("srd5", "A.*E", "move", {}, "threat.leave", "into"),
        ("srd5", "*.AE", "disengage", {}, "disengage", "disengages"),
        ("srd5", "*.AE", "move", {"E": {"conditions": ["stunned"]}}, "condition", "stunned"),
        ("srd5", "*.AE", "move", {"E": {"conditions": ["blinded"]}}, "threat.leave", "cannot see"),
        ("hack100", "A...*/..E..", "move", {}, "engage", "Not Engaged"),
        ("hack100", "*.AE", "withdraw", {"A": {"engaged": ["E"]}}, "disengage.withdraw", "Withdr"),
        ("adnd", "A.*.E", "move", {"options": {"surprise": False}}, "move.halt", "neither strikes"),
        ("adnd", "*..AE", "fall-back", {}, "fall-back", "Falling back"),
        ("adnd", "A*/E.", "shift", {}, "shift", "short a shift"),
    ],
)
def test_the_reason(rules, picture, action, settings, rule, words):
    preview = move(picture, action=action, rules=rules, **settings)
    assert (preview.allowed, preview.provokes, reasons(preview)) == (True, (), [("E", rule)])
    assert words in preview.safe_from[0].why


@pytest.mark.parametrize("rules", ["skirmish", "srd5"])
def test_a_spent_reaction(rules):
    match = start("A....../F..E.../#######", rules=rules, dice=[1])
    play(match, "A: move F1 along B1 C1 D1 E1", "E: strike", "A: end")
    preview = match.preview("F: move F2 along B2 C1 D1 E1")
    assert (preview.provokes, reasons(preview)) == ((), [("E", "threat.free-attack")])


def test_each_enemy_is_provoked_or_explained_or_far_away():
    preview = move("GA...*../...E...J", "along C1 D1 E1")
    assert {it.by for it in preview.provokes} == {"E"}
    assert reasons(preview) == [("G", "threat.away")]


def test_a_refused_move_is_safe_from_nobody():
    assert move("*........AE").safe_from == ()
