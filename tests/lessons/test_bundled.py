"""Every lesson that comes with the game, played on the engine."""

from functools import cache

import pytest

from game import rules
from game.lessons import library
from game.lessons.expect import Expectation
from game.lessons.practice import Attempt, Practice
from game.lessons.slides import slides
from game.render.tokens import in_view
from game.ui.lessons.stage import as_shown

LESSONS = library.bundled()
PUZZLES = [name for name, lesson in LESSONS.items() if lesson.puzzle]


@cache
def played(name):
    return list(slides(LESSONS[name], strict=False))


def test_the_shelf_lists_every_file_once():
    listed = [it.name for lessons in library.topics().values() for it in lessons]
    assert sorted(listed) == sorted(path.stem for path in library.FOLDER.iterdir())
    assert (len(listed) - len(PUZZLES) >= 30, len(PUZZLES)) == (True, 8)


@pytest.mark.parametrize("name", LESSONS)
def test_the_game_bears_out_every_step(name):
    assert any(step.expect != Expectation() for step in LESSONS[name].steps)
    disputes = {n: it.dispute for n, it in enumerate(played(name), 1) if it.dispute}
    assert disputes == {}, f"see assets/lessons/{name}.toml"


@pytest.mark.parametrize("system", rules.systems(), ids=lambda it: it.name)
def test_events_and_refusals_cite_70_per_cent_of_the_published_rules(system):
    shown = [slide for name in LESSONS.keys() - PUZZLES for slide in played(name)]
    cited = {rule for slide in shown for rule in slide.cited}
    published = {rule.id for rule in system.rulebook if rule.basis == "published"}
    assert len(published & cited) >= 0.7 * len(published), sorted(published - cited)
    assert any(slide.scenario.system is system for slide in shown)


@pytest.mark.parametrize("name", LESSONS)
def test_a_learner_takes_over_the_position_that_is_shown(name):
    step, slide = LESSONS[name].steps[-1], played(name)[-1]
    match, shown = Practice.taking_over(slide), (*slide.told, *slide.events)
    assert match.pending
    assert match.events == (
        shown[: len(match.events)] if step.segment or slide.state.outcome else shown
    )


def test_each_rule_that_a_lesson_teaches_links_to_a_step_that_shows_it():
    taught = {rule for name in LESSONS.keys() - PUZZLES for it in played(name) for rule in it.rules}
    for rule in taught:
        lesson, step = library.teaching(rule.id)
        assert rule in played(lesson.name)[step].rules


def test_a_step_shows_what_its_viewer_knows():
    unaware, referee, aware = played("blundering")
    shown = [
        [unit.name for unit in in_view(as_shown(slide, slide.state))]
        for slide in (unaware, referee, aware)
    ]
    assert shown == [["Ada"], ["Ada", "Goblin"], ["Ada", "Goblin"]]
    assert "Goblin" not in as_shown(unaware, unaware.state).units


def attempt(name, orders):
    match = Attempt.at(LESSONS[name])
    side = match.pending.side
    for order in orders:
        if match.state.units[order.partition(":")[0]].side == side:
            assert match.verdict is None
            match.submit(order)
    return match


@pytest.mark.parametrize("name", PUZZLES)
def test_the_solution_solves_the_puzzle(name):
    orders = [order for step in LESSONS[name].steps for order in step.orders]
    assert attempt(name, orders).verdict.solved


OBVIOUS = {
    "reach-the-door": ["Ada: move H3"],
    "inside-the-spear": ["Ada: move F3"],
    "no-clear-lane": ["Mira: double-move A2", "Mira: end"],
    "against-the-clock": ["Ada: hustle H3", "Ada: move N3", "Ada: end"],
    "out-and-away": ["Cato: dash N2"],
    "take-a-run": ["Ada: end"],
    "back-to-go-forward": ["Ada: flee A2"],
    "orderly-retreat": ["Ada: flee K2"],
}


@pytest.mark.parametrize("name", PUZZLES)
def test_the_obvious_try_fails_and_can_be_taken_back(name):
    match = attempt(name, OBVIOUS[name])
    assert match.verdict.solved is False
    while match.undo():
        pass
    assert (match.verdict, match.state) == (None, Attempt.at(LESSONS[name]).state)


def test_no_bundled_lesson_is_excused_as_old():
    assert not [
        lesson.name for shelf in library.topics().values() for lesson in shelf if lesson.is_old
    ]
