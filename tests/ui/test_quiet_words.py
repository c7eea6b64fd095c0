import pygame
import pytest

import game
from game.render import names
from game.ui import preferences
from tests.positions import load
from tests.ui.player import Player


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("FOOTWORK_HOME", str(tmp_path))


def opened(scenario):
    player = Player(game.Match(scenario, seed=1))
    player.wait(60)
    return player


def test_rule_ids_are_drawn_only_once_they_are_asked_for(written):
    units = [{"at": "A1"}, {"side": "red", "at": "B2"}]
    player = opened(load(grid=".....\n.....", unit=units, options={"initiative": "listed"}))
    player.hover("D1")
    assert any("free attack" in line for line in written)
    assert not any("skirmish." in line for line in written)
    player.press("F3")
    assert preferences.current().rule_ids
    assert "skirmish.threat.across" in written


def test_a_tooltip_explains_the_jargon_that_it_uses(written):
    player = opened(game.load("lists"))
    player.hover(player.screen.camera.view.centre(player.match.state.units["Sir Bors"].at))
    assert any(line.startswith("Green: a six") for line in written)


def test_pointing_at_a_marked_word_explains_it():
    player = opened(game.load("crossroads"))
    card = player.app.canvas.box.right - 222  # Where the card says "Move AvD to 2AvD".
    tips = set()
    for y in range(164, 184, 5):
        player.hover(pygame.Vector2(card - 20, y))
        tips.add(player.tip() if player.screen.tip else "")
    assert any("2, 3, 3, 4, 4 and 5" in tip for tip in tips)


@pytest.mark.parametrize(
    ("scenario", "text", "words"),
    [
        ("convoy", "Thurians forms epi keras, and rolls 2AvD.", ["Epi keras", "AvD"]),
        ("lances", "AC 2  ·  hits AC 0 on 18", ["AC", "THAC0"]),
        ("ford", "Ada hustles, for one strain.", ["Hustle", "Strain"]),
        ("chapel", "It is sapped, and freed (DC 12). A sapling.", ["Sap", "DC"]),
        ("courier", "Cur and Wren are Engaged.", ["Engaged"]),
    ],
)
def test_each_family_has_its_own_words(scenario, text, words):
    glossary = game.load(scenario).system.rulebook.glossary
    assert [term.word for term in glossary.used_in([text])] == words


@pytest.mark.parametrize("cell", [28, 44, 90])
def test_plates_in_a_crowd_touch_neither_each_other_nor_any_glyph(cell):
    size = round(cell * 0.84)
    places = [(x, y) for x in range(1, 9) for y in range(1, 7) if (x * 7 + y * 3) % 5]
    crowd = tuple(
        names.Named(f"Hobgoblin {n}", x * cell + cell // 2, y * cell + cell // 2, size, str(n))
        for n, (x, y) in enumerate(places)
    )
    plates = names.lay_out(crowd, cell, (10 * cell, 8 * cell))
    boxes = {
        one.name: plates[one.name].box.move(one.x, one.y) for one in crowd if one.name in plates
    }
    assert len({plate.text for plate in plates.values()}) == len(crowd)
    for box in boxes.values():
        assert len(box.collidelistall([*boxes.values()])) == 1
        cores = (
            pygame.Rect(0, 0, size * 0.4, size * 0.4).move_to(center=one[1:3]) for one in crowd
        )
        assert not any(core.colliderect(box) for core in cores)


def test_a_hundred_of_a_kind_all_have_different_badges():
    crowd = [f"{kind} {n}" for kind in ("Orc", "Ogre") for n in range(48)] + [
        "O",
        "Oo",
        "Or",
        "Orc",
    ]
    assert len(set(names.tell_apart(crowd).values())) == 100
