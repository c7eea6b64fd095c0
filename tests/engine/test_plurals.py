import pytest

import game
from game.engine.plurals import agreed
from tests.positions import start
from tests.ui.player import Player


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("Archers is to play.", "Archers are to play."),
        ("Archers ends its turn.", "Archers end their turn."),
        ("Archers fires at Ram, and misses.", "Archers fire at Ram, and miss."),
        ("Archers takes 3 DP and has 3.", "Archers take 3 DP and have 3."),
        ("Archers must halt, and goes no further.", "Archers must halt, and go no further."),
        ('Ram is 9.5" away, and Archers shoots 5".', 'Ram is 9.5" away, and Archers shoot 5".'),
        (
            'Archers is 9.5" away, and Ram has its own.',
            'Archers are 9.5" away, and Ram has its own.',
        ),
        ("Ram fights Archers with 4, and hits.", "Ram fights Archers with 4, and hits."),
        ("The shot at Archers misses.", "The shot at Archers misses."),
        ("Travis hits.", "Travis hits."),
    ],
)
def test_verbs_agree_with_a_plural_subject_alone(written, read):
    assert agreed(written, ("Archers",)) == read


def test_the_window_words_its_log_for_a_unit_marked_plural():
    match = start("A.E", A={"name": "Archers", "plural": True})
    match.submit("Archers: move B1")
    lines = [spot.name for spot in Player(match).app.canvas.spots]
    assert any(line.startswith("Archers move ") for line in lines)


def test_the_bundled_wargames_mark_their_plural_names():
    assert set(game.load("convoy").plurals) == {"Corinthians", "Thurians", "Syracusans"}


def test_an_authors_line_is_not_reworded(footwork):
    fight = """
        grid = "..."
        trigger = [{ when = { round = 1 }, steps = [{ say = "Archers always win." }] }]
        unit = [
            { name = "Archers", kind = "archer", side = "blue", at = "A1", plural = true },
            { name = "Orc", kind = "orc", side = "red", at = "C1" },
        ]
    """
    assert "Archers always win." in footwork("run fight.toml orders.txt", orders="", fight=fight)
