"""The lessons that come with the game, and finding one by name."""

import tomllib
from functools import cache
from pathlib import Path

from game.bundled import ASSETS
from game.errors import BadInput, unknown
from game.lessons.file import Lesson, read_lesson

FOLDER = ASSETS / "lessons"


@cache
def topics() -> dict[str, tuple[Lesson, ...]]:
    """In teaching order."""
    contents = tomllib.loads((ASSETS / "lessons.toml").read_text("utf-8"))
    return {
        topic: tuple(read_lesson(FOLDER / f"{name}.toml") for name in names)
        for topic, names in contents.items()
    }


def bundled() -> dict[str, Lesson]:
    return {lesson.name: lesson for lessons in topics().values() for lesson in lessons}


def find(name: str) -> Lesson:
    """A bundled lesson, or a lesson file."""
    path = Path(name)
    if path.suffix or len(path.parts) > 1:
        return read_lesson(path)
    if lesson := bundled().get(name.strip().casefold()):
        return lesson
    raise BadInput(f"{unknown('lesson', name, bundled())} Or name a .toml file or a saved game.")


@cache
def teaching(rule: str) -> tuple[Lesson, int] | None:
    """The first lesson to teach a rule, and the index of the step that does."""
    for lesson in bundled().values():
        for index, step in enumerate(() if lesson.puzzle else lesson.steps):
            if rule in step.rules:
                return lesson, index
    return None
