"""The lesson file: a scenario, and steps that each have a caption."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, structs

from game.engine.scenario import Scenario
from game.errors import BadInput, choose, within
from game.formats.files import printable, read_toml
from game.formats.names import beside
from game.formats.scenario import load_table, read
from game.lessons.expect import Expectation
from game.tables import key_of, read_table

VERSION = 2
LONGEST_CAPTION = 240
MOST_STEPS = 200
OVERLAYS = ("reach", "threat", "terrain")
REFEREE = "referee"
_SCENE = '[scenario] table, or scenario = "ford"'


class Limits(Struct, frozen=True, kw_only=True):
    """What makes a lesson a puzzle: its first unit's side must win within these."""

    rounds: Annotated[int, Meta(ge=1, le=999)] = 1
    attacks: Annotated[int, Meta(ge=0, le=999)] = 0
    """The most that the other sides may make."""
    replies: tuple[str, ...] = ()
    """The other sides give the first of these orders that is allowed."""


class _Step(Struct, frozen=True, kw_only=True):
    say: str
    restart: Any = False
    dice: tuple[int, ...] | None = None
    do: Any = ()
    segment: Annotated[int, Meta(ge=0, le=99)] = 0
    show: str = ""
    overlays: tuple[str, ...] | None = None
    view: str | None = None
    rules: tuple[str, ...] = ()
    expect: dict[str, Any] = {}


class _File(Struct, frozen=True, kw_only=True):
    version: Annotated[int, Meta(ge=1, le=VERSION)] = VERSION
    title: str = ""
    summary: str = ""
    scenario: Any = None
    seed: int = 0
    dice: tuple[int, ...] = ()
    overlays: tuple[str, ...] = ()
    view: str = ""
    puzzle: dict[str, Any] | None = None
    step: tuple[dict[str, Any], ...] = ()


@dataclass(frozen=True)
class Step:
    caption: str
    restart: Mapping[str, Any] | None
    """To begin again: the scenario's keys that change."""
    dice: tuple[int, ...] | None
    orders: tuple[str, ...]
    segment: int
    """Where to pause a round that is played in segments; 0 shows all of it."""
    shown: str
    overlays: tuple[str, ...]
    viewer: str
    """The side whose knowledge is shown, or the referee; or nobody in particular."""
    rules: tuple[str, ...]
    expect: Expectation


@dataclass(frozen=True, eq=False)
class Lesson:
    path: Path
    title: str
    summary: str
    scene: str | Mapping[str, Any]
    seed: int
    dice: tuple[int, ...]
    steps: tuple[Step, ...]
    puzzle: Limits | None
    is_old: bool = False
    """Whether it is of an earlier version, and so was checked against rules that have changed."""

    @property
    def name(self) -> str:
        return self.path.stem

    def scenario(self, changes: Mapping[str, Any] | None = None) -> Scenario:
        changes = {key_of(word): it for word, it in (changes or {}).items()}
        with within("restart" if changes else "scenario"):
            if isinstance(self.scene, str):
                return self._named(self.scene, read_table(changes, _Rehousing))
            table = {"title": self.title} | {key_of(word): it for word, it in self.scene.items()}
            if isinstance(changes.get("options"), dict) and isinstance(table.get("options"), dict):
                changes["options"] = table["options"] | changes["options"]
            return load_table(table | changes, self.path)

    def _named(self, name: str, changes: "_Rehousing") -> Scenario:
        def found(word: str) -> str | Path:
            return beside(self.path, word) if Path(word).suffix else word

        rules, options = found(changes.rules), changes.options
        return read(found(name), rules=rules, options=options, across=True, guess=True).scenario


class _Rehousing(Struct, frozen=True):
    """All that can change in a scenario that is kept in another file."""

    rules: str = ""
    options: dict[str, Any] = {}


def is_lesson(path: Path) -> bool:
    with suppress(BadInput):  # Whoever opens it next will say what is wrong.
        return path.suffix.casefold() == ".toml" and "step" in map(key_of, read_toml(path))
    return False


def read_lesson(path: Path) -> Lesson:
    """Read a lesson without playing it. Raises `BadInput`."""
    with within(path):
        if path.suffix.casefold() != ".toml":
            raise BadInput("a lesson is a .toml file. Name one, or a saved game.")
        table = {key_of(word): it for word, it in read_toml(path).items()}
        if isinstance(version := table.get("version"), int) and version > VERSION:
            raise BadInput("it was written for a newer Footwork. Upgrade to open it.")
        if "step" not in table and "scenario" not in table:
            raise BadInput(f"this is not a lesson. Give it a {_SCENE}, and [[step]] tables.")
        file = read_table(table, _File)
        if not isinstance(file.scenario, str | dict):
            raise BadInput(f"it has no scenario. Add a {_SCENE}.")
        if not 0 < len(file.step) <= MOST_STEPS:
            raise BadInput(
                f"it has {len(file.step)} steps. Give 1 to {MOST_STEPS} [[step]] tables."
            )
        overlays, steps = _overlays(file.overlays), []
        for number, step in enumerate(file.step, 1):
            with within(f"step {number}"):
                steps.append(_step(read_table(step, _Step), overlays, file.view))
        with within("puzzle"):
            puzzle = None if file.puzzle is None else read_table(file.puzzle, Limits)
        title = printable(file.title) or printable(path.stem.replace("-", " ").capitalize())
    summary, is_old = printable(file.summary), file.version < VERSION
    return Lesson(
        path, title, summary, file.scenario, file.seed, file.dice, tuple(steps), puzzle, is_old
    )


def _step(step: _Step, overlays: tuple[str, ...], viewer: str) -> Step:
    caption = printable(step.say)
    if not 0 < len(caption) <= LONGEST_CAPTION:
        raise BadInput(
            f"its caption has {len(caption)} characters. Say it in 1 to {LONGEST_CAPTION}, "
            "or split the step in two."
        )
    if isinstance(step.do, str):
        step = structs.replace(step, do=[step.do])
    if not isinstance(step.do, list | tuple) or not all(isinstance(it, str) for it in step.do):
        raise BadInput('do: write an order, such as "Ada: move C3", or a list of them.')
    if not isinstance(step.restart, bool | dict):
        raise BadInput("restart: write true, or a table of the scenario's keys that change.")
    if step.segment and step.show:
        raise BadInput("no order can be shown in the middle of a round. Leave out show or segment.")
    with within("expect"):
        expect = read_table(step.expect, Expectation)
    restart = {} if step.restart is True else step.restart
    return Step(
        caption=caption,
        restart=None if restart is False else restart,
        dice=step.dice,
        orders=tuple(step.do),
        segment=step.segment,
        shown=step.show,
        overlays=overlays if step.overlays is None else _overlays(step.overlays),
        viewer=viewer if step.view is None else step.view,
        rules=step.rules,
        expect=expect,
    )


def _overlays(words: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(choose("overlay", word, OVERLAYS) for word in words)
