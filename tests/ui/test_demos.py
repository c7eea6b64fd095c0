import random
import tomllib

import pygame
import pytest
from PIL import Image

import game
from game.ai.computer import Computer
from game.engine import rulings
from game.engine.history import History
from game.engine.match import record_of
from game.engine.orders import Order
from game.errors import BadInput
from game.formats.improvising import give_ruling
from game.grid.squares import square
from game.lessons.demo import Demo
from game.lessons.file import read_lesson
from game.lessons.practice import Practice
from game.lessons.slides import slides
from game.ui import folders
from game.ui.demos.screen import DemoEditor
from game.ui.editor.screen import Editor
from game.ui.lessons.export import Film
from game.ui.lessons.gif import Gif
from game.ui.lessons.shelf import LessonShelf
from game.ui.play import Play
from game.ui.replay import Replay
from tests.positions import scenario
from tests.ui.bounds import as_long_as
from tests.ui.player import Player

YARD = """
title = "The Yard"
grid = '''
........
........
........
........
'''
options.initiative = "listed"
[[unit]]
name = "O'Hara ''' Jr"
at = "A1"
kind = "fighter"
[[unit]]
name = "Orc"
side = "red"
at = "H4"
kind = "orc"
"""
HERO = "O'Hara ''' Jr"


def yard(tmp_path, more=""):
    path = tmp_path / "yard.toml"
    path.write_text(YARD + more)
    match = game.Match(game.load(path), seed=1)
    path.unlink()
    return match


def history_of(match):
    return History(match.scenario, record_of(match))


def reopened(demo, tmp_path):
    path = tmp_path / "demo.toml"
    path.write_text(demo.as_toml(), "utf-8")
    return list(slides(read_lesson(path)))


def record_key(player):
    key = {"key": pygame.K_r, "unicode": "\x12", "mod": pygame.KMOD_LCTRL}
    player.post((pygame.KEYDOWN, key), (pygame.KEYUP, key))


def write(player, text):
    player.post((pygame.TEXTINPUT, {"text": text}))
    player.press("RETURN")


def drag(player, start, end, button=pygame.BUTTON_LEFT):
    view = player.screen.pen.view
    start, end = (player.pixel(view.centre(square(name))) for name in (start, end))
    player.post(
        (pygame.MOUSEBUTTONDOWN, {"pos": start, "button": button}),
        (pygame.MOUSEMOTION, {"pos": end}),
        (pygame.MOUSEBUTTONUP, {"pos": end, "button": button}),
    )


def recorded(tmp_path):
    player = Player(yard(tmp_path))
    record_key(player)
    for order in f"{HERO}: move B2", f"{HERO}: end", "Orc: move G4", "Orc: end":
        player.screen.live.give(Order.read(order))
        player.wait(60)
    player.click("Stop")
    return player


def saved():
    return sorted((folders.home() / "lessons").glob("*"))


@pytest.mark.parametrize("name", ["ford", "lances", "courier", "chapel", "corral"])
def test_a_stretch_from_the_middle_of_a_fight_plays_back_event_for_event(name, tmp_path):
    match = game.Match(game.load(name), seed=3)
    computer, start = Computer(match), 0
    for number in range(22):
        start = len(match.events) if number == 5 else start
        if number == 9 and not match.pending.reaction:
            give_ruling(match, rulings.Health(match.pending.unit, 1))
        match.submit(computer.order())
    demo = Demo.of(history_of(match), start, len(match.events), "")
    shown = reopened(demo, tmp_path)
    events = [event for slide in shown for event in slide.events]
    assert events == list(match.events[start : start + len(events)])
    assert not any(event.rolls for event in match.events[start + len(events) :])
    assert shown[-1].state.units.keys() == match.state.units.keys()
    taken = Practice.taking_over(shown[0])
    assert (taken.state.units, taken.notice) == (shown[0].state.units, None)


def test_a_recording_is_captioned_drawn_on_trimmed_saved_and_edited_again(tmp_path):
    player = recorded(tmp_path)
    assert isinstance(player.screen, DemoEditor)
    player.press("RIGHT", "[", "RETURN")
    write(player, 'She steps "out" [[step]].')
    player.press("n")
    write(player, "First steps")
    for start, end in ("A1", "C3"), ("D1", "D1"), ("E1", "H1"), ("A4", "A4"):
        drag(player, start, end)
    drag(player, "G1", "G1", pygame.BUTTON_RIGHT)
    drag(player, "A4", "A4")
    drag(player, "A4", "A4")
    player.press("l", "a", "l", "a", "m", "z", "s")
    [file] = saved()
    written = tomllib.loads(file.read_text("utf-8"))
    first, second = written["step"]
    assert (file.name, written["title"]) == ("first-steps.toml", "First steps")
    assert first["say"] == 'She steps "out" [[step]].'
    assert (first["arrows"], first["marks"]) == (["A1 to C3", "B4 to C4"], ["D1", "A4"])
    assert "Orc" in second["say"]

    player.press("ESCAPE")
    assert isinstance(player.screen, Play)
    player.app.show_screen(LessonShelf(player.app))
    player.wait(0)
    player.click("Mine")
    player.click("First steps")
    assert player.screen.slide.state.units[HERO].at == square("B2")
    player.press("e", "]", "s", "ESCAPE")
    assert saved() == [file]
    assert len(read_lesson(file).steps) == 1


def test_nothing_is_lost_or_replaced_without_asking(tmp_path):
    player = Player(yard(tmp_path))
    player.click("More")
    player.click("Record a demo")
    player.click("B2")
    player.post((pygame.QUIT, {}))
    assert player.app.running
    player.press("e")
    player.post((pygame.QUIT, {}))
    player.press("ESCAPE", "s")
    [file] = saved()
    file.write_text(by_hand := "# Mine.\n" + file.read_text("utf-8"), "utf-8")
    player.press("t")
    player.post((pygame.QUIT, {}))
    player.press("s")
    assert player.app.running
    player.press("c")
    assert (len(saved()), file.read_text("utf-8"), player.app.running) == (2, by_hand, False)


def test_a_marked_stretch_of_a_replay_exports_and_can_be_cancelled(tmp_path):
    match = yard(tmp_path)
    for order in f"{HERO}: move B2", f"{HERO}: end", "Orc: move G4", "Orc: end":
        match.submit(order)
    player = Player(match)
    player.app.show_screen(Replay(player.app, match))
    player.press("RIGHT", "[", "RIGHT", "RIGHT", "]", "d")
    start, moved = player.screen.demo.slides()
    assert (start.state.units[HERO].at, moved.state.units["Orc"].at) == ((1, 1), (6, 3))
    player.screen._export()
    player.press("ESCAPE")
    assert not list(folders.home().glob("pictures/*"))
    for _ in range(2):
        player.press("g")
        for _ in as_long_as(lambda: player.app.dialog.tick()):
            pass
        player.press("ESCAPE")
    names = sorted(path.name for path in folders.home().glob("pictures/*"))
    assert names == ["the-yard-demo-2.gif", "the-yard-demo.gif"]


def test_a_demo_looks_the_same_wherever_a_hidden_enemy_is_and_whatever_it_does(tmp_path):
    def frames(at, to):
        lurker = f'[[unit]]\nname = "Lurker"\nside = "red"\nat = "{at}"\nhidden = true\n'
        match = yard(tmp_path, lurker + 'conditions = ["invisible"]\n')
        start = len(match.events)
        for order in f"{HERO}: end", "Orc: move G4", "Orc: end", f"Lurker: sneak {to}":
            match.submit(order)
        assert not match.state.units["Lurker"].is_known_to("blue")
        shown = reopened(Demo.of(history_of(match), start, len(match.events), "blue"), tmp_path)
        assert not any(slide.record for slide in shown)
        film = Film("", shown)
        return [pygame.image.tobytes(film.frame(index), "RGB") for index in range(len(shown))]

    assert frames("H1", "G1") == frames("E4", "F4")


def test_orders_that_are_still_secret_stay_out_of_an_onlookers_demo(tmp_path):
    match = game.Match(scenario("A....E", rules="adnd"), seed=1)
    match.submit("A: move C1")
    player = Player(match)
    player.app.show_screen(Replay(player.app, match))
    player.press("d")
    assert [slide.state.intents for slide in player.screen.demo.slides()] == [{}]
    assert "C1" not in player.screen.demo.as_toml()


def test_saving_a_demo_of_a_game_with_secrets_says_that_its_file_holds_them():
    match = game.Match(scenario("A....E", E={"hidden": True}), seed=1)
    match.submit("A: move B1")
    player = Player(match)
    player.app.show_screen(Replay(player.app, match, side="blue"))
    player.press("d")
    player.screen.desk.save()
    assert "holds every side's secrets" in player.app.message


def test_a_demo_from_the_editor_keeps_its_own_ability_and_leads_back_to_the_editor(tmp_path):
    path = tmp_path / "yard.toml"
    spark = '[ability.spark]\ntarget = { range = "60 ft" }\nsteps = [{ damage = "1d4 fire" }]\n'
    path.write_text(YARD.replace('"fighter"', '"fighter"\nabilities = ["spark"]') + spark)
    player = Player(game.Match(game.load(path)))
    player.app.show_screen(editor := Editor(player.app, path))
    player.press("p", "RETURN")
    record_key(player)
    player.screen.live.give(Order.read(f"{HERO}: use spark Orc"))
    left = player.match.state.units["Orc"].hp
    record_key(player)
    player.press("s", "ESCAPE", "m")
    assert player.screen is editor
    path.unlink()
    start, struck = slides(read_lesson(*saved()))
    assert struck.state.units["Orc"].hp == left < start.state.units["Orc"].hp
    assert Practice.taking_over(start).preview(f"{HERO}: use spark Orc").allowed


def test_a_gif_of_changes_alone_shows_each_frame_whole(tmp_path):
    chance, colours = random.Random(1), [(0, 0, 0), (250, 10, 10), (10, 10, 250)]
    palette = Image.new("P", (1, 1))
    palette.putpalette([part for colour in colours for part in colour])
    file, picture, pictures = Gif(palette), Image.new("RGB", (9, 7)), []
    for number in range(8):
        for _ in range(number % 4):
            picture.putpixel((chance.randrange(9), chance.randrange(7)), chance.choice(colours))
        pictures.append(picture.tobytes())
        file.add(picture, 0.1 * (number + 1))
    (tmp_path / "a.gif").write_bytes(file.as_bytes())
    with Image.open(tmp_path / "a.gif") as gif:
        for number, expected in enumerate(pictures):
            gif.seek(number)
            assert gif.convert("RGB").tobytes() == expected
            assert gif.info["duration"] == 100 * (number + 1)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ('arrows = ["A1"]', "step 1: arrows: 'A1' is not an arrow"),
        ('marks = ["Z9"]', "step 1: marks: Z9 is off the map"),
        ('do = "Orc: end"', "step 1: the recording says what happens"),
    ],
)
def test_a_slip_in_a_recorded_lesson_is_named(tmp_path, line, complaint):
    match = yard(tmp_path)
    text = Demo.of(history_of(match), len(match.events), len(match.events), "").as_toml()
    (tmp_path / "a.toml").write_text(text.replace("[[step]]", f"[[step]]\n{line}"), "utf-8")
    with pytest.raises(BadInput, match=complaint):
        list(slides(read_lesson(tmp_path / "a.toml")))
