import json
import os
import random
import signal
import subprocess
import sys

import pytest

import game
from tests.positions import play, start


@pytest.fixture
def saved(tmp_path):
    match = start("A..../..E..", doors=["A1|A2"])
    play(match, "A: open A2", "A: move E1")
    game.save(match, tmp_path / "game.footwork")
    return match, tmp_path / "game.footwork"


def test_a_save_opens_without_its_scenario_in_the_middle_of_a_move(saved):
    match, path = saved
    again = game.resume(path)
    assert (again.state, again.pending.unit, again.pending.reaction) == (match.state, "E", True)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[: len(text) // 2], "not a whole saved game"),
        (lambda text: "", "not a whole saved game"),
        (lambda text: text.replace('"version":2', '"version":99'), "newer Footwork"),
        (lambda text: text.replace('"unit":"A","path"', '"unit":"Q","path"'), "do not add up"),
        (lambda text: text.replace('"version":2', '"version":0'), "not a whole saved game"),
        (lambda text: text.replace('"path":[[1,0]]', '"path":[[9,9]]'), "do not add up"),
        (lambda text: text.replace('"turns":[[0,0]', '"turns":[[0,0],[9,1]'), "out of sequence"),
        (lambda text: text.replace('"seed":1', '"seed":"one"'), "not a whole saved game"),
    ],
)
def test_a_damaged_or_newer_save_is_refused(saved, damage, message):
    _, path = saved
    path.write_text(damage(path.read_text()))
    with pytest.raises(game.BadInput, match=message):
        game.resume(path)


def test_a_failed_write_leaves_the_last_save(saved, monkeypatch):
    match, path = saved
    before = path.read_bytes()
    match.submit("E: pass")

    def disk_full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(game.BadInput, match="No space left"):
        game.save(match, path)
    assert (path.read_bytes(), [it.name for it in path.parent.iterdir()]) == (before, [path.name])


def test_a_save_of_a_bundled_scenario_names_no_folder(tmp_path):
    game.save(game.Match(game.load("ford")), tmp_path / "game")
    assert (
        json.loads((tmp_path / "game").read_text())["encounter"]["picture"][0] == "bundled:ford.tmx"
    )


def test_damage_anywhere_is_refused_or_harmless(saved):
    _, path = saved
    whole, dice, refused = path.read_bytes(), random.Random(1), 0
    for _ in range(300):
        at = dice.randrange(len(whole))
        path.write_bytes(whole[:at] + dice.choice([b"", b"9", b"Q", b"\0"]) + whole[at + 1 :])
        try:
            match = game.resume(path)
        except game.BadInput:
            refused += 1
        else:
            assert match.pending.offers if match.pending else "viewing" in match.notice
    assert refused > 150


def test_an_option_that_a_save_lacks_takes_its_default(saved):
    match, path = saved
    document = json.loads(path.read_text())
    del document["encounter"]["options"]["corners"]
    path.write_text(json.dumps(document))
    assert game.resume(path).scenario.options == match.scenario.options


MISHAPS = {
    "killed": "os.fsync = lambda _: os.kill(os.getpid(), signal.SIGKILL)",
    "out of room": "resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))",
    # The superuser may write anywhere.
    "read-only": "os.chmod(os.path.dirname(path), 0o555); os.getuid() or os.setuid(65534)",
}


@pytest.mark.skipif(os.name != "posix", reason="the mishaps are made with POSIX calls")
@pytest.mark.parametrize("mishap", MISHAPS)
def test_a_real_mishap_while_saving_leaves_the_last_save(saved, mishap):
    _, path = saved
    before = path.read_bytes()
    script = f"""
import os, resource, signal, sys, game
path = sys.argv[1]
match = game.resume(path)
match.submit("E: pass")
{MISHAPS[mishap]}
try:
    game.save(match, path)
except game.BadInput as error:
    print(error)
"""
    done = subprocess.run([sys.executable, "-c", script, path], capture_output=True, text=True)
    path.parent.chmod(0o700)
    assert path.read_bytes() == before
    if mishap == "killed":
        assert done.returncode == -signal.SIGKILL
    else:
        assert "cannot be written" in done.stdout
