"""Write the saves that every later release must open: `python -m tools.make_saves`.

Run it for a release that raises the format's version. It writes a folder for that version, and
replaces one only with `--replace`, which is for a version that has not been released.
"""

import json
import shutil
import sys
import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import game
from game import rules
from game.engine.match import Match, rewind, rule
from game.engine.orders import Order
from game.engine.real_dice import next_roll
from game.engine.rulings import Assisted, Condition, Health, Place
from game.formats.save import SUFFIX, VERSION
from game.grid.squares import square_name
from game.lab.games import Terms, play_out

SAVES = Path(__file__).parent.parent / "tests" / "formats" / "saves"
_ORDERS = 12
_SCENARIO = """
title = "A small fight"
grid = '''
.........
....~....
......#..
.........
'''
doors = ["E4|F4"]
unit = [
    {name = "Ada", side = "blue", at = "A1", hp = 20},
    {name = "Brin", side = "blue", at = "A3", hp = 20},
    {name = "Orc", side = "red", at = "C2", hp = 20},
    {name = "Snag", side = "red", at = "I4", hp = 20},
]
options = {initiative = "listed", surprise = false}
"""


def games() -> Iterator[tuple[str, Match]]:
    for system in rules.systems():
        match = _start(system.name)
        list(islice(play_out(match, Terms()), _ORDERS))
        yield system.name.replace("/", "-"), match
    match = _start("skirmish")
    match.submit("Ada: move F1 along B1 C1 D1 E1 F1")
    assert match.pending
    assert match.pending.reaction
    yield "mid-move", match
    match = _start("adnd")
    match.submit("Ada: hold")
    yield "mid-round", match
    yield "refereed", _refereed()
    yield "with-art", Match(game.load("ford"), 1)


def summary(match: Match) -> dict[str, object]:
    """What the release that wrote a save saw in it."""
    units = match.state.units.values()
    return {
        "round": match.state.round,
        "pending": match.pending and match.pending.unit,
        "units": {
            unit.name: " ".join((square_name(unit.at), str(unit.hp), *unit.conditions))
            for unit in units
        },
    }


def main() -> None:
    folder = SAVES / f"v{VERSION}"
    if folder.exists() and sys.argv[1:] != ["--replace"]:
        sys.exit(f"{folder} exists. If version {VERSION} is not yet released, add --replace.")
    made = dict(games())
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, match in made.items():
        game.save(match, folder / f"{name}{SUFFIX}")
    lines = (f"{json.dumps(name)}: {json.dumps(summary(match))}" for name, match in made.items())
    (folder / "expected.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


def _start(system: str) -> Match:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "fight.toml")).write_text(_SCENARIO)
        return Match(game.load(path, rules=system), 1)


def _refereed() -> Match:
    """With one ruling of each kind, all in the turn that must be played again on opening."""
    match, attack = _start("skirmish"), Order("Ada", "attack", "Orc")
    for ruling in Place("Orc", "B1"), Health("Orc", 15), Condition("Orc", "prone", True):
        rule(match, ruling)
    wanted = next_roll(match, Assisted(attack))
    assert wanted
    rule(match, Assisted(attack, dice=((wanted.position, wanted.typed("18")),)))
    rule(match, Assisted(attack, waived=True))
    match.submit("Ada: end")
    rewind(match)
    return match


if __name__ == "__main__":
    main()
