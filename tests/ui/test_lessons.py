"""Lessons, puzzles and the comparison, from the player's seat."""

import pygame
import pytest
from pygame import Surface

from game import Match
from game.lessons import library
from game.lessons.slides import Slide
from game.render.view import View
from game.ui.canvas import Canvas
from game.ui.lessons import stage
from game.ui.lessons.player import LessonPlayer
from game.ui.lessons.shelf import LessonShelf
from tests.positions import load, start, where
from tests.ui.player import Player


def at_the_shelf(topic, title):
    player = Player(start("A.E"))
    player.app.show_screen(LessonShelf(player.app))
    player.wait(0)
    player.click(topic)
    player.click(title)
    return player


def row_of_five(slide):
    surface = Surface((200, 40))
    stage.draw_board(surface, View((0, 0, 200, 40), (0, 0), 40), slide)
    return surface


def test_stepping_through_a_lesson_and_back():
    player = at_the_shelf("Threat", "Why did that provoke?")
    player.press("RIGHT", "RIGHT")
    assert player.screen.slide.caption.startswith("She risks it")
    player.click("Back")
    assert player.screen.index == 1
    player.click("Reset")
    assert player.screen.index == 0
    player.press("ESCAPE")
    assert isinstance(player.screen, LessonShelf)


def test_trying_it_yourself_undoes_rolls_and_leaves_no_autosave(home):
    player = at_the_shelf("Threat", "Why did that provoke?")
    player.press("RIGHT", "RIGHT", "t")
    assert where(player.match, "Ada") == "G3"
    player.press("z", "z")
    assert where(player.match, "Ada") == "C3"
    player.click("C1")
    assert where(player.match, "Ada") == "C1"
    player.click("Back to the lesson")
    assert (player.screen.index, list(home.rglob("*.footwork"))) == (2, [])


def test_a_learner_who_plays_both_sides_gets_no_curtain():
    player = at_the_shelf("AD&D", "The race against the bolt")
    player.press("t")
    assert (player.match.pending.unit, player.app.dialog) == ("Orc", None)


def test_a_puzzle_is_failed_begun_again_and_solved():
    player = at_the_shelf("Puzzles", "Inside the spear")
    player.click("F3")
    assert not player.screen.verdict.solved
    player.click("Start again")
    player.click("E3")
    player.press("SPACE")
    player.click("5-ft step")
    player.click("F3")
    assert player.screen.verdict.solved


def test_the_rulebook_leads_to_the_step_that_teaches_a_rule_and_back():
    player = Player(start("A.E"))
    game = player.screen
    player.press("b", *"threat.step")
    player.click("Lesson on skirmish.threat.step")
    assert "skirmish.threat.step" in [it.id for it in player.screen.slide.rules]
    player.press("ESCAPE")
    assert player.screen is game


def test_a_lesson_dropped_on_the_window_opens():
    player = Player(start("A.E"))
    player.post((pygame.DROPFILE, {"file": str(library.FOLDER / "corners.toml")}))
    assert isinstance(player.screen, LessonPlayer)


def test_the_comparison_follows_the_route_as_it_is_drawn():
    player = Player(start("A....../...E.../#######"))
    player.press("x")
    player.hover("B1")
    assert {it.preview.cost for it in player.screen.comparison.answers.values()} == {1}
    player.hover("F1")
    answers = player.screen.comparison.answers
    assert {name: it.reason[1] for name, it in answers.items()} == {
        "skirmish": "skirmish.threat.across",
        "adnd": "adnd.move.halt",
        "hack100": "hack100.engage",
        "srd5": "srd5.threat.leave",
    }


def test_a_hidden_unit_can_compare_its_move():
    units = [{"name": "A", "at": "A1", "hidden": True}, {"name": "E", "side": "red", "at": "F1"}]
    player = Player(Match(load(grid="......", unit=units, options={"initiative": "listed"})))
    player.press("RETURN", "x")
    player.hover("B1")
    assert [answer.preview.cost for answer in player.screen.comparison.answers.values()] == [1] * 4


def test_a_sides_view_in_a_lesson_shows_no_item_on_ground_that_it_has_not_seen():
    def picture(items):
        units = [{"name": "A", "at": "A1"}, {"name": "E", "side": "red", "at": "E1"}]
        match = Match(load(grid="..#..", fog=True, unit=units, item=items), 0)
        slide = Slide("", match.scenario, match.state, (), (), viewer="blue")
        return pygame.image.tobytes(row_of_five(slide), "RGB")

    assert picture([{"name": "dagger", "at": "D1"}]) == picture([])
    assert picture([{"name": "dagger", "at": "B1"}]) != picture([])


def test_the_tooltip_says_why_nothing_is_provoked():
    player = Player(start("..AE"))
    player.hover("A1")
    assert "Moving away from E does not provoke" in player.tip()


@pytest.mark.parametrize("topic", library.topics())
def test_captions_and_summaries_fit_the_smallest_window_at_full_size(topic):
    canvas = Canvas(pygame.Surface((1024, 640)), None)
    for lesson in library.topics()[topic]:
        assert len(canvas.font(12.5).wrap(lesson.summary, 200)) <= 3, lesson.name
        for step in lesson.steps:
            assert len(canvas.font(22).wrap(step.caption, 640)) <= 3, step.caption


def test_a_slide_with_the_threat_overlay_marks_the_squares_beside_an_enemy():
    scenario = start("A...E").scenario

    def picture_of(x, *, threat):
        surface = row_of_five(Slide("", scenario, scenario.start, (), (), threat=threat))
        return pygame.image.tobytes(surface.subsurface(40 * x + 8, 8, 24, 24), "RGB")

    marked = [x for x in (1, 2, 3) if picture_of(x, threat=True) != picture_of(x, threat=False)]
    assert marked == [3]
