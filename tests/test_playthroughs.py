"""Play does not change by accident. If a change is meant: `python -m tools.playthroughs accept`."""

import pytest

from game import rules
from game.engine.dice import Roll
from game.engine.events import Noted
from game.engine.state import State
from tools.playthroughs.__main__ import KEPT, main
from tools.playthroughs.checking import differences
from tools.playthroughs.facts import facts
from tools.playthroughs.playing import record
from tools.playthroughs.recordings import Recording
from tools.playthroughs.subjects import subjects


@pytest.mark.parametrize("system", [system.name for system in rules.systems()])
def test_the_recorded_orders_play_as_they_did(system):
    paths = sorted((KEPT / system.replace("/", "-")).glob("*.txt"))
    expected = {subject.name for subject in subjects(rules.system(system), whole=False)}
    assert expected <= {path.stem for path in paths}, f"record {system} again"
    diffs = [difference.diff for path in paths for difference in differences(path)]
    assert not diffs, "\n\n".join(diffs)


@pytest.fixture
def fight(tmp_path):
    """A new recording of a fighter's fight."""
    found = subjects(rules.system("skirmish"), whole=False)
    subject = next(subject for subject in found if subject.name == "kind-fighter")
    path = tmp_path / "skirmish" / "fight.txt"
    record(subject, whole=False)[0].write(path)
    return path


def run(command, path):
    return main([command, "--into", str(path.parent.parent), "skirmish"])


def test_a_changed_statistic_shows_until_it_is_accepted(fight, capsys):
    assert run("check", fight) == 0
    # Everybody's, so that it shows whoever is attacked.
    fight.write_text(fight.read_text().replace("kind=", "defence=25,kind="))
    assert run("check", fight) == 1
    assert "odds 1" in capsys.readouterr().out
    assert run("accept", fight) == 0
    assert run("check", fight) == 0


def test_accepting_ends_a_game_at_a_refused_order(fight, capsys):
    recording = Recording.read(fight)
    [(seed, lines)] = recording.games.items()
    lines[3] = lines[3]._replace(orders=("A: move Z99",))
    recording.write(fight)
    assert run("check", fight) == 1
    assert "Games that differ: refused order 1." in capsys.readouterr().out
    run("accept", fight)
    assert Recording.read(fight).games == {seed: lines[:3]}


def test_three_rolls_of_a_die_read_as_one_roll_of_three():
    def dice(*throws):
        events = [Noted(text="", rules=(), rolls=(Roll("A", "damage", 4, it),)) for it in throws]
        return facts(None, events, State(units={}), State(units={}))["dice"]

    assert dice((1,), (4,), (2,)) == dice((1, 4, 2)) == "A damage d4=1 4 2"
