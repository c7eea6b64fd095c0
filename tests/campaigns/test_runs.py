from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from game.campaigns import store
from game.campaigns.campaign import read_campaign
from game.campaigns.run import Pick, Result, progress
from game.errors import BadInput
from tests.campaigns import small


def won(battle, *fallen, medals=()):
    return Result(battle=battle, won=True, fallen=fallen, medals=medals)


def lost(battle):
    return Result(battle=battle, won=False, fallen=("Ada", "Brin"))


@pytest.fixture
def campaign(tmp_path):
    return read_campaign(small.write(tmp_path))


def test_a_defeat_branches_or_is_fought_again_and_harms_nobody(campaign):
    log = [lost("out"), lost("ditch"), won("ditch"), won("back")]
    steps = [progress(campaign, log[:count]) for count in range(5)]
    assert [now.battle for now in steps] == ["out", "ditch", "ditch", "back", "end"]
    assert steps[2].soldiers == steps[0].soldiers
    assert steps[4].is_won


def test_the_wounded_stay_one_promotion_behind_and_no_more(campaign):
    def ada(*log):
        soldier = progress(campaign, log).soldiers["Ada"]
        return soldier.rank, soldier.wounded

    assert ada(won("out", "Ada")) == (0, True)
    assert ada(won("out", "Ada"), won("back", "Ada")) == (1, True)
    assert ada(won("out", "Ada"), won("back")) == (2, False)


def test_one_with_replacements_dies_until_none_is_left(campaign):
    now = progress(campaign, [won("out", "Brin"), won("back", "Brin")])
    tam = now.soldiers["Brin"]
    assert (now.dead, tam.name, tam.rank, tam.wounded) == (("Brin",), "Tam", 1, True)


def test_winning_a_battle_again_adds_medals_but_no_promotion(tmp_path):
    campaign = read_campaign(small.write(tmp_path, '["A1:B2"]', '["A1:B2"]\non_defeat = "out"'))
    log = [won("out", medals=("Swift",)), lost("back"), won("out", medals=("Swift", "Slayer"))]
    now = progress(campaign, log)
    assert (now.battle, now.soldiers["Ada"].rank, now.medal_count) == ("back", 1, 2)


def test_what_an_edit_takes_away_is_passed_over(tmp_path):
    edits = 'name = "out"', 'name = "away"', "improvement.Quick", "improvement.Spry"
    campaign = read_campaign(small.write(tmp_path, *edits))
    now = progress(campaign, [won("out"), Pick("Ada", "Quick"), Pick("Zed", "Tough")])
    assert (now.battle, now.lost, now.soldiers["Ada"].picks) == ("away", ("out",), ())


def test_of_many_windows_that_end_one_battle_one_counts(campaign, tmp_path):
    path = store.begin(tmp_path / "runs", "errand", campaign, "tactical", None)
    results = [Result(battle="out", won=True, rounds=rounds) for rounds in range(1, 7)]
    with ThreadPoolExecutor(6) as windows:
        counted = list(windows.map(lambda result: store.record(path, 0, result)[1], results))
    assert counted.count(True) == 1
    for improvement in "Tough", "Quick":
        store.pick(path, campaign, Pick("Ada", improvement))
    assert store.read_run(path).log == (results[counted.index(True)], Pick("Ada", "Tough"))
    assert list(path.parent.iterdir()) == [path]


def test_the_lock_of_a_killed_window_is_outwaited(campaign, tmp_path, monkeypatch):
    monkeypatch.setattr(store, "_ABANDONED", 0.02)
    path = store.begin(tmp_path / "runs", "errand", campaign, "tactical", None)
    path.with_name(f".{path.stem}.lock").mkdir()
    assert store.record(path, 0, won("out"))[1]
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [('"version": 1', '"version": 2', "newer Footwork"), ('"log"', "", "not a whole run")],
)
def test_a_run_that_cannot_be_read_is_left_as_it_is(campaign, tmp_path, old, new, words):
    path = store.begin(tmp_path, "errand", campaign, "tactical", None)
    path.write_text(text := path.read_text().replace(old, new))
    with pytest.raises(BadInput, match=words):
        store.record(path, 0, won("out"))
    assert path.read_text() == text


def test_a_run_stored_in_format_1_opens_whole():
    run = store.read_run(Path(__file__).parent / "runs" / "v1" / "salt-road.json")
    campaign = read_campaign(run.source)
    now = progress(campaign, run.log)
    assert (now.battle, now.medal_count, now.dead, now.lost) == ("lockup", 2, ("Tobin",), ())
    assert {soldier.name: soldier.improvements for soldier in now.company(campaign)} == {
        "Maud": ("Tough",),
        "Garrow": ("Rally",),
        "Wat": (),
        "Linnet": ("Sure hand",),
        "Pip": (),
    }
