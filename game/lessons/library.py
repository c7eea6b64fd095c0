"""The lessons that come with the game, and finding one by name."""

import tomllib
from functools import cache
from pathlib import Path

from game.bundled import ASSETS
from game.errors import BadInput, unknown
from game.lessons.file import Lesson, read_lesson
from game.rules import DEFAULT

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


def _family(lesson: Lesson) -> str:
    """A bundled lesson holds its own scenario, under one system, and names rules by key alone."""
    assert not isinstance(lesson.scene, str)
    return str(lesson.scene.get("rules", DEFAULT)).partition("/")[0]


@cache
def teaching(rule: str) -> tuple[Lesson, int] | None:
    """The lesson that dwells longest on a rule, and the index of its first step that does."""
    family, _, key = rule.partition(".")
    found = {
        lesson: [index for index, step in enumerate(lesson.steps) if key in step.rules]
        for lesson in bundled().values()
        if not lesson.puzzle and _family(lesson) == family
    }
    best = max(found, key=lambda lesson: len(found[lesson]), default=None)
    return (best, found[best][0]) if best and found[best] else None
