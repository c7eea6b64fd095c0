import io

import numpy as np
import pytest
from PIL import Image, PdfParser
from typer.testing import CliRunner

import game
from game.cli.commands import app
from game.grid.squares import Box
from game.render.pages import PAPERS, Tiling

UNITS = 'unit = [{name = "Ada", side = "blue", at = "A1"}, {name = "Orc", side = "red", at = "B2"}]'


def render(folder, rows, output, *flags, units=UNITS):
    grid = "\n".join(rows)
    (folder / "map.toml").write_text(f"grid = '''\n{grid}\n'''\n{units}")
    line = ["render", str(folder / "map.toml"), "-o", str(folder / output), *flags]
    CliRunner().invoke(app, line, catch_exceptions=False)
    return (folder / output).read_bytes()


def pages(data):
    """Each page's size in points, and its picture."""
    pdf = PdfParser.PdfParser(buf=data)
    for page in map(pdf.read_indirect, pdf.pages):
        picture = pdf.read_indirect(page[b"Resources"][b"XObject"][b"image"])
        yield page[b"MediaBox"][2:], Image.open(io.BytesIO(picture.buf))


@pytest.mark.parametrize(("paper", "points"), [("letter", (612, 792)), ("A4", (595.3, 841.9))])
def test_a_square_measures_an_inch(paper, points, tmp_path):
    data = render(tmp_path, ["....."] * 4, "map.pdf", "--paper", paper)
    ((size, picture),) = pages(data)
    assert size == pytest.approx(points, abs=0.2)
    inked = np.asarray(picture.convert("L")) < 235
    across, down = (np.flatnonzero(inked.sum(axis) > 300) for axis in (0, 1))
    inches = [np.ptp(it) * size[0] / picture.width / 72 for it in (across, down)]
    assert inches == pytest.approx([5, 4], abs=0.02)


@pytest.mark.parametrize("paper", PAPERS)
def test_every_square_is_on_just_one_page(paper):
    for board in (Box(0, 0, width, height) for width in range(1, 45, 3) for height in (1, 9, 31)):
        tiling = Tiling.of(board, PAPERS[paper])
        parts = [tiling.squares(page + 1, board) for page in range(tiling.pages)]
        assert all(part.area for part in parts)
        assert sorted(at for part in parts for at in part.squares()) == sorted(board.squares())


def test_a_long_map_has_a_guide_its_pages_and_a_key(tmp_path):
    # Ten inches fit along a sheet of Letter.
    assert len(list(pages(render(tmp_path, ["." * 100] * 2, "map.pdf", "--gm")))) == 1 + 10 + 1


def test_only_the_game_masters_version_shows_units(tmp_path):
    def picture(flag, **file):
        return Image.open(io.BytesIO(render(tmp_path, ["..."] * 3, "map.png", flag, **file)))

    players, masters = picture("--player"), picture("--gm")
    assert players.tobytes() == picture("--player", units="").tobytes()
    assert masters.height > players.height
    assert masters.crop((0, 0, *players.size)).tobytes() != players.tobytes()
    both = [render(tmp_path, ["..."] * 3, "map.pdf", units=it) for it in (UNITS, "")]
    assert len({next(pages(it))[1].tobytes() for it in both}) == 1


@pytest.mark.parametrize(
    ("side", "line", "message"),
    [
        (3, "map.jpg", "PNG or a PDF"),
        (3, "map.png --gm --player", "Give one"),
        (3, "map.png --paper a4", "is for pages"),
        (3, "map.pdf --plain", "writes a PNG"),
        (3, "map.pdf --paper foolscap", "unknown paper"),
        (200, "map.pdf", "the most is 300"),
    ],
)
def test_what_cannot_be_printed_is_refused(side, line, message, tmp_path):
    with pytest.raises(game.BadInput, match=message):
        render(tmp_path, ["." * side] * side, *line.split())
    assert [it.name for it in tmp_path.iterdir()] == ["map.toml"]
