from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.output import complain, say
from game.errors import BadInput, within
from game.formats import outputs

if TYPE_CHECKING:
    from game.formats.importers.sketch import Sketch


@outputs.sparing_inputs()
def import_(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE", help="Universal VTT, Watabou JSON, a picture, or stat blocks as text."
        ),
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="MAP.tmx, or KINDS.toml.")
    ],
    columns: Annotated[
        int | None, typer.Option(metavar="N", help="Squares across a picture.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace a file that is there.")] = False,
) -> None:
    """Convert another program's map or a picture to a Tiled map, or stat blocks to kinds."""
    if file.suffix.casefold() in (".txt", ".md"):
        _import_kinds(file, output, force=force)
    else:
        _import_map(file, output, columns, force=force)


def _import_kinds(file: Path, output: Path, *, force: bool) -> None:
    from game.formats.files import read_text, write_atomically
    from game.formats.names import as_typed
    from game.formats.pasted import import_kinds

    if output.suffix.casefold() != ".toml":
        raise BadInput(f"{output}: kinds are written as TOML. Give a name that ends in .toml.")
    file = as_typed(file)
    outputs.note_input(file)
    outputs.check_output(output, outputs.TOML)
    if output.is_file() and not force:
        raise BadInput(f"{output} is there already. Choose another name, or add --force.")
    with within(file):
        imported = import_kinds(read_text(file))
    write_atomically(output, imported.toml.encode())
    for name in imported.names:
        unplayed = ", ".join(imported.unplayed.get(name, ()))
        say(f"{name}: unplayed: {unplayed}" if unplayed else f"{name}: all played")
    count = len(imported.names)
    say(f"Wrote {count} kind{'' if count == 1 else 's'} for {imported.system} to {output}.")
    say(f'Use them with include = ["{output.name}"] in a scenario beside it.')
    for problem in imported.skipped:
        complain(f"{file}: a block was left out: {problem}")


def _import_map(file: Path, output: Path, columns: int | None, *, force: bool) -> None:
    from game.formats.files import write_together
    from game.formats.maps import read_sketch
    from game.formats.names import as_typed

    if output.suffix.casefold() != ".tmx":
        raise BadInput(f"{output}: the map is Tiled's XML. Give a name that ends in .tmx.")
    file = as_typed(file)
    outputs.note_input(file)
    outputs.check_output(output, outputs.MAP)
    with within(file):
        sketch = read_sketch(file, columns)
        files = _files(sketch, output)
    for path in reversed(files):
        outputs.check_output(path, outputs.kind_of(files[path], path))
        # Art that is already there, and the same, loses nothing by being written again.
        if path.is_file() and not force and (path == output or path.read_bytes() != files[path]):
            raise BadInput(f"{path} is there already. Choose another name, or add --force.")
    write_together(files)
    board, doors = sketch.board, len(sketch.board.doors())
    say(f"Read {sketch.source}: {board.width} by {board.height} squares, doors: {doors}.")
    say(f"Wrote {', '.join(map(str, reversed(files)))}.")
    for guess in sketch.guesses:
        say(f"Guessed: {guess}")
    say(f"Add units in Tiled, or with: footwork edit {output}")


def _files(sketch: "Sketch", output: Path) -> dict[Path, bytes]:
    """The map's art, to be kept beside it, and last the map."""
    from game.formats.importers.writer import Tiles, as_tmx
    from game.formats.tiled.art import Plan
    from game.grid.terrain import Terrain
    from game.render import dungeon, tileset

    if sketch.backdrop:
        suffix, data = sketch.backdrop.file()
        picture = output.with_name(f"{output.stem}-art{suffix}")
        return {picture: data, output: as_tmx(sketch, picture.name)}
    listing = output.with_name(f"{output.stem}-tiles.tsx")
    floor = sketch.board.terrain != Terrain.WALL
    plan = sketch.plan or Plan(floor, ~floor, ~floor, ())
    tiles = Tiles(listing.name, tileset.TILE_PIXELS, dungeon.layers(plan), dungeon.pillars(plan))
    return {**tileset.copy_as(listing), output: as_tmx(sketch, tiles)}
