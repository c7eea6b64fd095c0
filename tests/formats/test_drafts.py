import os
import random
import re

import numpy as np
import pytest

import game
from game import bundled, rules
from game.formats.drafts import barriers, cast, fields, ground
from game.formats.drafts.desk import Desk
from game.grid.board import Barrier, Board
from game.grid.squares import Box, edge
from game.grid.terrain import Terrain

ANNOTATED = """\
# Session 4: the ambush
Title = 'Ambush'   # working title
grid = '''
  . . . . .
  . . # . .
  . . . . .
'''
walls = [
  "A1|B1",  # the hut
  "A2|B2",  # still the hut
]

# House rules
[options]
diagonal = "alternating"  # as we always play

# The heroes
[[unit]]
Name = "Ada"   # Sam's
AT   = "A3"    # by the road

[[objective]]  # a way out
side = "blue"
goal = "reach"
unit = "Ada"
squares = ["E1"]

# The villains
[[unit]]
kind = "orc"
side = "red"
at = "E3"

# The boss
[[unit]]
name = "Grub"  # do not let him die early
side = "red"
at = "E2"
# That is all.
"""
TERSE = """\
grid = ".....\\n.....\\n....."  # three rows
options.diagonal = "equal"  # dotted
paint = {water = ["C1"]}  # inline
unit = [
  {name = "Ada", at = "A3"},  # ours
  {name = "Grub", at = "E2", side = "red"},  # theirs
]"""


@pytest.fixture
def desk_of(tmp_path, monkeypatch):
    def desk_of(text):
        (tmp_path / "a.toml").write_bytes(text.encode())
        return Desk(tmp_path / "a.toml")

    monkeypatch.chdir(tmp_path)
    return desk_of


@pytest.fixture
def tiled(tmp_path, monkeypatch):
    """A Tiled map of the user's own."""
    text = (bundled.MAPS / "courier.tmx").read_text("utf-8")
    (tmp_path / "mine.tmx").write_text(text.replace("../assets", bundled.ASSETS.as_posix()))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "mine.tmx"


def piece(desk, name):
    return next(it for it in desk.reading.pieces if it.unit.name == name)


def change(desk, who, **values):
    desk.apply(cast.changed(desk.reading, piece(desk, who), values), strict=True)


def saved(desk):
    desk.save(desk.file or desk.draft.home)
    return desk.file.read_bytes().decode()


def rewrite(path, old, new):
    """As another program would, a moment later."""
    later = path.stat().st_mtime_ns + 10**9
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    os.utime(path, ns=(later, later))


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_saving_changes_only_what_was_edited(desk_of, newline):
    desk = desk_of(ANNOTATED.replace("\n", newline))
    desk.apply(ground.painted(desk.reading, Terrain.WATER, [Box(1, 0, 2, 1)]))
    desk.apply(barriers.walled(desk.reading, Barrier.DOOR, [edge("A2|B2")]))
    change(desk, "Ada", at="B3", name="Adela")
    desk.apply(cast.removed(desk.reading, piece(desk, "Orc 1")))
    change(desk, "Grub", hp=20)
    desk.apply(cast.placed(desk.reading, {"kind": "wolf", "side": "red"}, (3, 2), {}))
    wolf = '\n[[unit]]\nname = "Wolf 1"\nside = "red"\nkind = "wolf"\nat = "D3"\n'
    expected = (
        ANNOTATED.replace("'''\n  . . . . .", "'''\n  . w w . .")
        .replace('  "A2|B2",  # still the hut\n]\n', ']\ndoors = ["A2|B2"]\n')
        .replace('"A3"', '"B3"')
        .replace('"Ada"', '"Adela"')
        .replace('[[unit]]\nkind = "orc"\nside = "red"\nat = "E3"\n', "")
        .replace('at = "E2"\n', f'at = "E2"\nhp = 20\n{wolf}')
    )
    assert saved(desk) == expected.replace("\n", newline)


def test_undoing_everything_gives_back_the_very_file(desk_of):
    desk = desk_of(ANNOTATED)
    desk.apply(cast.removed(desk.reading, piece(desk, "Grub")))
    assert "Grub" not in saved(desk)
    desk.undo()
    assert desk.unsaved
    assert saved(desk) == ANNOTATED
    desk.redo()
    assert "Grub" not in desk.reading.state.units


def test_inline_tables_and_dotted_keys_keep_their_comments(desk_of):
    desk = desk_of(TERSE)
    change(desk, "Grub", at="E1")
    desk.apply(fields.with_options(desk.reading, {"diagonal": "exact"}))
    desk.apply(ground.painted(desk.reading, Terrain.WOODS, [Box(0, 0)]))
    assert saved(desk) == (
        TERSE.replace('".....\\n.....\\n....."', "'''\nt....\n.....\n.....'''")
        .replace("equal", "exact")
        .replace("E2", "E1")
        + "\n"
    )


def edit_at_random(desk, dice):
    reading, board = desk.reading, desk.reading.scenario.board
    x, y = at = dice.randrange(board.width), dice.randrange(board.height)
    box, who = Box(x, y, dice.randint(1, 3), dice.randint(1, 2)), dice.choice(reading.pieces)
    edges = [(at, (x + 1, y)), *list(board.barriers(Barrier.DOOR))[:1]]
    goal = {"side": who.unit.side, "goal": "survive", "rounds": dice.randint(1, 9), "unit": None}
    edits = [
        lambda: ground.painted(reading, dice.choice(list(Terrain)), [box]),
        lambda: ground.raised(reading, dice.choice((0, 10)), [box]),
        lambda: barriers.walled(reading, dice.choice(list(Barrier)), edges),
        lambda: cast.placed(reading, who.table, at, {}),
        lambda: cast.changed(reading, who, {"hp": dice.choice((None, 9))}),
        lambda: cast.changed(reading, who, {"name": f'Zoë "{x}" \\ {y}'}),
        lambda: cast.removed(reading, who) if reading.pieces[3:] else desk.draft,
        lambda: cast.with_goal(reading, dice.randint(0, len(reading.goals)), goal),
        lambda: fields.with_options(reading, {"corners": dice.choice((None, "cut"))}),
    ]
    desk.apply(dice.choice(edits)())
    if desk.reading.faults:
        desk.undo()


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    "text", [ANNOTATED, TERSE, '# Mine\nmap = "courier"', 'map = "crypt"'], ids=range(4)
)
def test_the_saved_file_loads_as_what_the_editor_showed(desk_of, text, seed):
    desk, dice = desk_of(text), random.Random(seed)
    for _ in range(25):
        edit_at_random(desk, dice)
    written, shown = saved(desk), desk.reading.scenario
    loaded = game.load(desk.file)
    assert written.split("\n")[0].startswith(text[:6])
    assert set(re.findall("(?m)^# .*", text)) <= set(written.split("\n"))
    for part in "start", "sheets", "objectives", "options":
        assert getattr(loaded, part) == getattr(shown, part)
    for part in "terrain", "edges", "level":
        assert np.array_equal(getattr(loaded.board, part), getattr(shown.board, part))


def test_a_map_is_amended_and_never_written(tiled):
    desk, before = Desk(tiled), tiled.read_bytes()
    start = piece(desk, "Hale").table["at"]
    change(desk, "Wren", at="D7")
    change(desk, "Hale", at="B7")
    change(desk, "Hale", at=start)
    change(desk, "Gash", weapon=None)
    desk.apply(cast.removed(desk.reading, piece(desk, "Tusk")))
    assert saved(desk) == (
        'map = "mine.tmx"\n\n[remove]\nunits = ["Tusk"]\n\n'
        '[change.Wren]\nat = "D7"\n\n[change.Gash]\nweapon = ""\n'
    )
    with pytest.raises(game.BadInput, match=r"ends in \.toml"):
        desk.save(tiled)
    assert tiled.read_bytes() == before


def test_a_saved_map_reloads_under_the_edits(tiled):
    desk = Desk("mine.tmx")
    change(desk, "Hale", hp=77)
    change(desk, "Cato", hp=5)
    assert desk.refresh() is None
    rewrite(tiled, 'name="Cato"', 'name="Kato"')
    assert desk.refresh() == tiled
    assert (piece(desk, "Hale").unit.hp, desk.reading.dropped) == (77, ("Cato",))
    rewrite(tiled, "</map>", "</ma")
    assert desk.refresh() == tiled
    assert "mine.tmx" in desk.trouble
    assert piece(desk, "Kato")
    rewrite(tiled, "</ma", "</map>")
    desk.refresh()
    assert not desk.trouble


def test_a_file_edited_outside_reloads_unless_there_is_work_to_lose(desk_of):
    desk = desk_of(ANNOTATED)
    rewrite(desk.file, "'Ambush'", "'Trap'")
    desk.refresh()
    assert (desk.reading.scenario.title, desk.unsaved) == ("Trap", False)
    change(desk, "Ada", hp=3)
    rewrite(desk.file, "'Trap'", "'Snare'")
    assert (desk.refresh(), desk.changed_outside, piece(desk, "Ada").unit.hp) == (None, True, 3)


def test_saving_elsewhere_keeps_the_files_that_it_names(desk_of, tmp_path):
    (tmp_path / "party.toml").write_text('[[unit]]\nname = "Bo"\nat = "A1"')
    (tmp_path / "house.toml").write_text('extends = "adnd"')
    (tmp_path / "deep").mkdir()
    desk = desk_of('grid = ".."\nrules = "house.toml"\ninclude = ["party.toml"]')
    desk.save(tmp_path / "deep" / "b.toml")
    loaded = game.load(tmp_path / "deep" / "b.toml")
    assert (loaded.system.name, list(loaded.start.units)) == ("adnd", ["Bo"])
    with pytest.raises(game.BadInput, match="reads that file"):
        desk.save(tmp_path / "party.toml")


def test_a_failed_save_leaves_the_work_unsaved(desk_of, tmp_path):
    desk = desk_of(ANNOTATED)
    change(desk, "Ada", hp=3)
    with pytest.raises(game.BadInput, match="cannot be written"):
        desk.save(tmp_path / "nowhere" / "b.toml")
    assert (desk.unsaved, desk.file) == (True, tmp_path / "a.toml")


def test_units_with_faults_are_shown_and_can_be_mended(desk_of):
    desk = desk_of(ANNOTATED.replace('"E3"', '"C2"').replace('"E2"', '"A3"'))
    faults = [it.fault for it in desk.reading.pieces]
    assert not faults[0]
    assert "inside a solid wall" in faults[1]
    assert "its enemy Ada" in faults[2]
    change(desk, "Orc 1", at="D2")
    with pytest.raises(game.BadInput, match="solid wall"):
        change(desk, "Orc 1", at="C2")
    change(desk, "Grub", at="D3")
    assert not desk.reading.faults


def test_a_fill_stops_at_walls_and_other_terrain():
    board = Board.from_text("...#.\n.~.#.\n.....", walls=["C3|D3", "A1|B1", "A1|A2"])
    filled = board.with_terrain(Terrain.WATER, ground.patch(board, (1, 0)))
    assert filled.to_text().split() == [".ww#.", "w~w#.", "www.."]


def test_subdividing_and_resizing_keep_things_where_they_were(desk_of):
    desk = desk_of(f'square = "10 ft"\n{ANNOTATED}')
    desk.apply(ground.subdivided(desk.reading, 2))
    assert desk.draft.table["walls"] == ["B1|C1", "B2|C2", "B3|C3", "B4|C4"]
    assert piece(desk, "Grub").table["at"] == "I3"
    assert desk.reading.scenario.objectives[0].areas == (Box(8, 0, 2, 2),)
    desk.undo()
    desk.apply(ground.resized(desk.reading, 6, 1))
    assert (desk.draft.table["grid"], desk.draft.table["walls"]) == ("......\n", ["A1|B1"])
    assert all("off the map" in it.fault for it in desk.reading.pieces)


@pytest.mark.parametrize("system", rules.systems(), ids=lambda it: it.name)
def test_every_system_can_be_edited(desk_of, system):
    desk = desk_of(ANNOTATED.replace('kind = "orc"', 'kind = "orc"\nweapon = "long sword"'))
    desk.apply(fields.with_rules(desk.draft, system.name))
    desk.apply(cast.adapted(desk.reading))
    assert not desk.reading.faults
    stats = {it.key: it for it in fields.statistics(desk.reading, piece(desk, "Ada"))}
    assert tuple(stats) == system.statistics
    weapon = stats["weapon"].choices()[-1]
    change(desk, "Ada", weapon=stats["weapon"].read(weapon), hp=stats["hp"].read("21"))
    assert desk.reading.scenario.sheets["Ada"].weapon == weapon
    assert piece(desk, "Ada").unit.hp == 21
    for option in fields.options(desk.reading):
        retyped = fields.with_options(desk.reading, {option.key: option.read(option.text)})
        assert desk.consider(retyped).scenario.options[option.key] == option.value


def test_new_tables_are_spelt_as_the_author_spells_them(desk_of):
    desk = desk_of('grid = ".."\n[[Unit]] # mine\nat = "A1"\n')
    desk.apply(cast.placed(desk.reading, {"name": "Bo"}, (1, 0), {}))
    assert saved(desk).endswith('# mine\nat = "A1"\n\n[[Unit]]\nname = "Bo"\nat = "B1"\n')


def test_a_layout_that_cannot_be_patched_still_keeps_its_comments(desk_of):
    desk = desk_of('map = "courier"\nobjective = [\n{side = "red", goal = "survive"},  # a draw\n]')
    desk.apply(cast.with_goal(desk.reading, 0, {"squares": ["B7"]}))
    assert "# a draw" in saved(desk)
    assert [it.goal for it in game.load(desk.file).objectives] == ["reach", "survive"]
