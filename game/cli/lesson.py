from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.options import Json
from game.cli.output import complain, print_json, say
from game.formats import outputs

if TYPE_CHECKING:
    from game.lessons.file import Lesson
    from game.lessons.slides import Slide
    from game.ui.screen import Screen, Shell


def lesson(
    name: Annotated[
        str, typer.Argument(metavar="NAME", help="A lesson's name, a lesson file or a saved game.")
    ],
    export: Annotated[
        Path | None,
        typer.Option(metavar="GIF|PNG", help="Write this picture file instead. Needs no display."),
    ] = None,
    json: Json = False,
) -> None:
    """Step through a lesson in the window, or export it."""
    from game.formats.save import is_save, resume
    from game.lessons import library
    from game.lessons.slides import slides
    from game.lessons.story import story
    from game.ui.lessons import export as pictures

    stem = Path(name).stem
    if export and str(export).casefold() in ("gif", "png"):
        export = Path(f"{stem}.{str(export).casefold()}")
    most = pictures.MOST_SLIDES[pictures.format_of(export) if export else ".gif"]
    with outputs.sparing_inputs():
        if is_save(Path(name)):
            match, found = resume(name), None
            title, shown = match.scenario.title, story(match, most)
        else:
            found = library.find(name)
            title, shown = found.title, list(slides(found, strict=bool(export or json)))
            for slide in shown:
                if slide.dispute and found.is_old:
                    complain(f"{found.path}: {slide.dispute}")
        if export:
            pictures.export(title, shown, export)
    if json:
        cited = sorted({rule for slide in shown for rule in slide.cited})
        captions = [slide.caption for slide in shown]
        print_json({"name": stem, "title": title, "rules": cited, "captions": captions})
    elif export:
        say(f"Wrote {export}: {len(shown)} step{'s' * (len(shown) > 1)}.")
    else:
        _show(stem, title, shown, found)


def _show(name: str, title: str, shown: list["Slide"], found: "Lesson | None") -> None:
    from game.ui.buttons import Button
    from game.ui.launch import open_window
    from game.ui.lessons.player import LessonPlayer, open_lesson
    from game.ui.lessons.shelf import LessonShelf

    def screen(shell: "Shell") -> "Screen":
        leave = Button("Lessons", lambda: shell.show_screen(LessonShelf(shell)), "Esc")
        if found:
            return open_lesson(shell, found, leave)
        return LessonPlayer(shell, name, title, shown, leave)

    open_window(screen=screen)
