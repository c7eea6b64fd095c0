import os
from pathlib import Path

import pytest
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps autosaves out of the real user's folders."""
    monkeypatch.setenv("FOOTWORK_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def outside_data():
    """Public maps and benchmarks, which have licences of their own and are kept elsewhere."""
    folder = os.environ.get("FOOTWORK_TEST_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("FOOTWORK_TEST_DATA does not name a folder")
    return Path(folder)
