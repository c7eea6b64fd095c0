import json
import sys
from pathlib import Path

import pytest

from game.cli import main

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


@pytest.fixture
def footwork(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("past.toml").write_text(PAST)

    def run(line, orders="", status=0):
        Path("orders.txt").write_text(orders)
        monkeypatch.setattr(sys, "argv", ["footwork", *line.split()])
        with pytest.raises(SystemExit) as exit:
            main()
        out, err = capsys.readouterr()
        assert exit.value.code == status, err
        return (json.loads(out) if out else None) if "--json" in line else out, err

    return run
