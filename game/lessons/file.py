"""The lesson file: a scenario, and steps that each have a caption."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from game.engine.history import History
from game.engine.scenario import Scenario
from game.errors import BadInput, choose, within
from game.formats.files import printable, read_toml
from game.formats.names import beside
from game.formats.scenario import load_table, read
from game.lessons import recording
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
    until: Annotated[int, Meta(ge=0)] | None = None
    arrows: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()


class _Recording(Struct, frozen=True):
    game: str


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
    recording: dict[str, Any] | None = None
    start: Annotated[int, Meta(ge=0)] = 0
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
    until: int | None
    """How many of a recording's events have happened by its end."""
    arrows: tuple[str, ...]
    marks: tuple[str, ...]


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

    recording: str | None = None
    """A saved game for the steps to show, in place of a scenario for them to play."""
    start: int = 0
    """How many of its events come before the first step."""

    @property
    def name(self) -> str:
        return self.path.stem

    @cached_property
    def history(self) -> History | None:
        with within("recording"):
            return None if self.recording is None else recording.read(self.recording)

    def scenario(self, changes: Mapping[str, Any] | None = None) -> Scenario:
        if self.history:
            return self.history.scenario
        changes = {key_of(word): value for word, value in (changes or {}).items()}
        with within("restart" if changes else "scenario"):
            if isinstance(self.scene, str):
                return self._named(self.scene, read_table(changes, _RuleChanges))
            own = {key_of(word): value for word, value in self.scene.items()}
            table = {"title": self.title} | own
            if isinstance(changes.get("options"), dict) and isinstance(table.get("options"), dict):
                changes["options"] = table["options"] | changes["options"]
            return load_table(table | changes, self.path)

    def _named(self, name: str, changes: "_RuleChanges") -> Scenario:
        def found(word: str) -> str | Path:
            return beside(self.path, word) if Path(word).suffix else word

        rules, options = found(changes.rules), changes.options
        return read(found(name), rules=rules, options=options, across=True, guess=True).scenario


class _RuleChanges(Struct, frozen=True):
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
        table = {key_of(word): value for word, value in read_toml(path).items()}
        if isinstance(version := table.get("version"), int) and version > VERSION:
            raise BadInput("it was written for a newer Footwork. Upgrade to open it.")
        if "step" not in table and "scenario" not in table:
            raise BadInput(f"this is not a lesson. Give it a {_SCENE}, and [[step]] tables.")
        file = read_table(table, _File)
        game = _game_in(file)
        if game is None and not isinstance(file.scenario, str | dict):
            raise BadInput(f"it has no scenario. Add a {_SCENE}.")
        if not 0 < len(file.step) <= MOST_STEPS:
            raise BadInput(
                f"it has {len(file.step)} steps. Give 1 to {MOST_STEPS} [[step]] tables."
            )
        overlays, steps = _overlays(file.overlays), []
        for number, step in enumerate(file.step, 1):
            with within(f"step {number}"):
                steps.append(_step(read_table(step, _Step), overlays, file.view))
                _check_fits(steps[-1], is_recorded=game is not None)
        with within("puzzle"):
            puzzle = None if file.puzzle is None else read_table(file.puzzle, Limits)
        title = printable(file.title) or printable(path.stem.replace("-", " ").capitalize())
    return Lesson(
        path=path,
        title=title,
        summary=printable(file.summary),
        scene={} if file.scenario is None else file.scenario,
        seed=file.seed,
        dice=file.dice,
        steps=tuple(steps),
        puzzle=puzzle,
        is_old=file.version < VERSION,
        recording=game,
        start=file.start,
    )


def _game_in(file: _File) -> str | None:
    if file.recording is None:
        if file.start:
            raise BadInput("start counts the events of a [recording], and it has none. Remove it.")
        return None
    if file.scenario is not None or file.puzzle is not None or file.seed or file.dice:
        raise BadInput(
            "its [recording] holds the whole game. Remove scenario, seed, dice and [puzzle]."
        )
    with within("recording"):
        return read_table(file.recording, _Recording).game


def _check_fits(step: Step, *, is_recorded: bool) -> None:
    plays = step.orders or step.segment or step.dice is not None or step.restart is not None
    if is_recorded and plays:
        raise BadInput("the recording says what happens. Remove do, dice, segment and restart.")
    if step.until is not None and not is_recorded:
        raise BadInput("until counts the events of a [recording], and there is none. Remove it.")


def _step(step: _Step, overlays: tuple[str, ...], viewer: str) -> Step:
    caption = printable(step.say)
    if not 0 < len(caption) <= LONGEST_CAPTION:
        raise BadInput(
            f"its caption has {len(caption)} characters. Say it in 1 to {LONGEST_CAPTION}, "
            "or split the step in two."
        )
    orders = [step.do] if isinstance(step.do, str) else step.do
    if not isinstance(orders, list | tuple) or not all(isinstance(line, str) for line in orders):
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
        orders=tuple(orders),
        segment=step.segment,
        shown=step.show,
        overlays=overlays if step.overlays is None else _overlays(step.overlays),
        viewer=viewer if step.view is None else step.view,
        rules=step.rules,
        expect=expect,
        until=step.until,
        arrows=step.arrows,
        marks=step.marks,
    )


def _overlays(words: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(choose("overlay", word, OVERLAYS) for word in words)
