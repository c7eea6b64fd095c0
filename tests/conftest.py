import gc
import json
import os
import signal
import sys
from itertools import count
from pathlib import Path

import pytest
from hypothesis import settings

from game import cli
from tests.sweeps import WHOLE

os.environ["SDL_VIDEODRIVER"] = "dummy"
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# No test cuts the power, and thousands of saves would each wait for the disk.
os.fsync = lambda _: None

PAST = """
grid = '''
.....
.....
'''
[options]
initiative = "listed"
[[unit]]
name = "Ada"
at = "A1"
[[unit]]
name = "Orc"
side = "red"
at = "C2"
"""


_folders = count()


@pytest.fixture
def tmp_path(tmp_path_factory):
    """Pytest's own lists all the earlier folders to number each new one, which adds up."""
    return tmp_path_factory.mktemp(f"test{next(_folders)}", numbered=False)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps autosaves out of the real user's folders."""
    monkeypatch.setenv("FOOTWORK_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def no_endless_loop():
    """It counts the processor's time, so that a busy machine fails no test."""
    if WHOLE or not hasattr(signal, "setitimer"):
        yield
        return
    signal.signal(signal.SIGPROF, lambda *_: pytest.fail("this test does not seem to end"))
    signal.setitimer(signal.ITIMER_PROF, 120)
    yield
    signal.setitimer(signal.ITIMER_PROF, 0)


@pytest.fixture
def outside_data():
    """Public maps and benchmarks, which have licences of their own and are kept elsewhere."""
    folder = os.environ.get("FOOTWORK_TEST_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("FOOTWORK_TEST_DATA does not name a folder")
    return Path(folder)


@pytest.fixture
def footwork(tmp_path, monkeypatch, capsys):
    """Runs a command line with no display, in a folder that holds past.toml.

    `orders` is written to orders.txt, and each other keyword to a TOML file of that name. It gives
    the JSON, the text, or for bad input the complaint. `footwork.stderr` keeps the last of those.
    """
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISPLAY", raising=False)
    Path("past.toml").write_text(PAST)

    def run(line, status=0, orders=None, **files):
        if orders is not None:
            Path("orders.txt").write_text(orders)
        for name, text in files.items():
            Path(name).parent.mkdir(exist_ok=True)
            Path(f"{name}.toml").write_text(text)
        monkeypatch.setattr(sys, "argv", ["footwork", *line.split()])
        with pytest.raises(SystemExit) as stop:
            sys.exit(cli.main() or 0)  # As the installed command does.
        out, run.stderr = capsys.readouterr()
        assert stop.value.code == status, run.stderr
        if status == 2:
            assert out == ""
            return run.stderr
        return json.loads(out) if "--json" in line else out

    return run


def pytest_collection_finish():
    """Thousands of tests are a large heap, which the collector would walk again and again."""
    gc.freeze()
    gc.set_threshold(50_000)
