"""No output costs the user a file."""

import json
import os
import stat
from pathlib import Path

import pytest
from PIL import Image

import game
from game.lab import simulate
from game.lessons.file import read_lesson
from game.lessons.slides import slides
from game.ui.lessons.export import export

UNITS = """options.initiative = "listed"
unit = [{name = "Ada", at = "A1"}, {name = "Orc", side = "red", at = "D3"}]
"""
LESSON = 'version = 1\ntitle = "Cave"\nscenario = "{}"\n[[step]]\nsay = "Look."\n'
TILED = """<map width="4" height="3" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="set.tsx"/>
<layer name="Ground" width="4" height="3"><data encoding="csv">1,1,1,1,1,1,1,1,1,1,1,1</data>
</layer></map>"""
TILESET = '<tileset tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>'


@pytest.fixture
def folder(footwork):
    """A scenario on a picture and one on a Tiled map, with what else a game master keeps."""
    for name in "cave.png", "tiles.png":
        Image.new("RGB", (64, 48), "tan").save(name)
    texts = {
        "cave.toml": f'map = "cave.png"\ncolumns = 4\ninclude = ["party.toml"]\n{UNITS}',
        "hall.toml": f'map = "hall.tmx"\n{UNITS}',
        "hall.tmx": TILED,
        "set.tsx": TILESET,
        "party.toml": "",
        "house.toml": 'extends = "skirmish"',
        "lesson.toml": LESSON.format("cave.toml"),
        "orders.txt": "Ada: move B1",
        "blank.txt": "",
        "notes": "The orc is bluffing.",
        "notes.png": "Not a picture.",
    }
    for name, text in texts.items():
        Path(name).write_text(text)
    Path("link.png").symlink_to("cave.png")
    Path("link.html").symlink_to("house.toml")
    Path("twin.png").hardlink_to("cave.png")
    Path("here").symlink_to(".")
    game.save(game.Match(game.load("hall.toml"), 1), "hall.footwork")
    return lambda: {path: path.read_bytes() for path in Path().iterdir() if path.is_file()}


@pytest.mark.parametrize(
    "line",
    [
        "render cave.toml -o cave.png",
        "render cave.toml --plain -o link.png",
        "render cave.toml -o twin.png",
        "render cave.toml -o here/cave.png",
        "render hall.toml -o tiles.png",
        "compare cave.toml Ada B1 -o cave.png",
        "compare hall.toml Ada B1 -o tiles.png",
        "run cave.toml orders.txt --save party.toml",
        "run cave.toml blank.txt --save blank.txt",
        "sim cave.toml --rules house.toml --report house.toml",
        "lesson lesson.toml --export cave.png",
        "lesson hall.footwork --export tiles.png",
    ],
)
def test_an_output_never_replaces_an_input(line, folder, footwork):
    before = folder()
    assert "one of the inputs" in footwork(line, status=2)
    assert folder() == before


@pytest.mark.parametrize(
    ("line", "found"),
    [
        ("run past.toml orders.txt --save house.toml", "a TOML file"),
        ("run past.toml orders.txt --save cave.png", "a PNG picture"),
        ("run past.toml orders.txt --save notes", "a file of another kind"),
        ("sim past.toml --report link.html", "a TOML file"),
        ("sim past.toml --report hall.tmx", "a Tiled map"),
        ("sim past.toml --report hall.footwork", "a saved game"),
        ("render past.toml -o notes", "a file of another kind"),
        ("compare past.toml Ada B1 -o notes.png", "a file of another kind"),
        ("lesson lesson.toml --export notes.png", "a file of another kind"),
    ],
)
def test_nor_a_file_of_another_kind(line, found, folder, footwork, monkeypatch):
    monkeypatch.setattr(simulate, "simulate", lambda *_: pytest.fail("games were played first"))
    before = folder()
    assert f"would overwrite {found}" in footwork(line, status=2)
    assert folder() == before


@pytest.mark.parametrize(
    ("file", "before", "added"),
    [
        ("hall.tmx", "<layer", '<imagelayer visible="0"><image source="cave.png"/></imagelayer>'),
        ("set.tsx", "</tileset>", '<tile id="7"><image source="Cave.PNG"/></tile>'),
    ],
)
def test_a_picture_that_is_named_and_never_drawn_is_an_input(file, before, added, folder, footwork):
    Path(file).write_text(Path(file).read_text().replace(before, added + before))
    assert "one of the inputs" in footwork("render hall.toml -o cave.png", status=2)


def test_so_is_the_picture_that_a_vtt_map_names(folder, footwork):
    export = {"resolution": {"map_size": {"x": 4, "y": 3}}, "image": "m-art.png"}
    Path("m.uvtt").write_text(json.dumps(export))
    Path("m-art.png").write_bytes(Path("cave.png").read_bytes())
    for line in "render m.uvtt -o m-art.png", "import m.uvtt -o m.tmx --force":
        assert "one of the inputs" in footwork(line, status=2)


def test_a_forced_import_spares_its_source_and_files_of_other_kinds(folder, footwork):
    Path("m-art.png").hardlink_to("cave.png")
    Path("w-tiles.tsx").symlink_to("house.toml")
    Path("w.json").write_text(json.dumps({"rects": [{"x": 0, "y": 0, "w": 3, "h": 3}]}))
    before = folder()
    assert "inputs" in footwork("import cave.png --columns 4 -o m.tmx --force", status=2)
    assert "a TOML file" in footwork("import w.json -o w.tmx --force", status=2)
    assert folder() == before


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("render cave.toml -o", "out.png"),
        ("render cave.toml -o", "out.pdf"),
        ("compare cave.toml Ada B1 -o", "out"),
        ("run cave.toml orders.txt --save", "out.json"),
        ("sim cave.toml -n 1 --report", "out"),
        ("lesson lesson.toml --export", "out.gif"),
        ("import cave.png --columns 4 --force -o", "out.tmx"),
    ],
)
def test_an_earlier_output_is_replaced_unless_it_is_read_only(line, name, folder, footwork):
    path, line = Path(name), f"{line} {name}"
    path.touch()  # As a script's temporary file is.
    footwork(line)
    path.chmod(0o640)
    os.utime(path, (0, 0))
    footwork(line)
    assert path.stat().st_mtime > 0
    assert stat.S_IMODE(path.stat().st_mode) == 0o640
    path.chmod(0o440)
    os.utime(path, (0, 0))
    assert "read-only" in footwork(line, status=2)
    assert path.stat().st_mtime == 0


def test_a_program_saves_over_its_own_save_and_nothing_else(folder):
    match = game.resume("hall.footwork")
    match.submit("Ada: move B1")
    game.save(match, "hall.footwork")
    assert game.resume("hall.footwork").state.units["Ada"].at == (1, 0)
    Path("hall.footwork").chmod(0o444)
    before = folder()
    for name in "hall.footwork", "hall.toml", "party.toml", "tiles.png", "orders.txt":
        with pytest.raises(game.BadInput, match=name):
            game.save(match, name)
    assert folder() == before


def test_the_windows_export_spares_the_lessons_art(folder):
    shown, before = list(slides(read_lesson(Path("lesson.toml")))), folder()
    with pytest.raises(game.BadInput, match="one of the inputs"):
        export("Cave", shown, Path("cave.png"))
    assert folder() == before
