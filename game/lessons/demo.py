"""A demo: a stretch of a game with captions and drawings, on its way to being a lesson."""

import math
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

import tomlkit

from game.engine.events import Moved
from game.engine.history import History
from game.errors import BadInput
from game.formats.files import printable
from game.lessons import recording, story
from game.lessons.drawing import Drawing
from game.lessons.file import LONGEST_CAPTION, MOST_STEPS, VERSION, Lesson
from game.lessons.slides import Slide, recorded_slide, slides

LONGEST_TITLE = 80
_ABOUT_THE_RECORDING = (
    "# The game that the steps show, as it is in a save. Each step plays its events up to `until`."
)


class Step(NamedTuple):
    until: int
    """How many of the game's events have happened by its end."""
    caption: str
    drawing: Drawing = Drawing()


@dataclass(frozen=True)
class Demo:
    history: History
    title: str
    summary: str
    viewer: str
    start: int
    """How many of the game's events come before the first step."""
    steps: tuple[Step, ...]
    kept: range
    """The steps that have not been trimmed away."""
    threat: bool = False

    @classmethod
    def of(cls, history: History, start: int, end: int, viewer: str) -> "Demo":
        """The position at `start`, and then a step for each thing that the viewer saw happen."""
        scenario, summary = history.scenario, f"Recorded in {history.scenario.title}."
        title = f"{scenario.title[: LONGEST_TITLE - 5]} demo"
        stops = [start, *(stop for stop in history.stops if start < stop < end), end]
        points = [last for first, last in pairwise(stops) if _shows(history, first, last, viewer)]
        # A long stretch takes several orders to a step.
        stride = max(1, math.ceil(len(points) / (MOST_STEPS - 1)))
        points = points[::-1][::stride][::-1]
        steps = [Step(start, _opening(history, start))]
        for first, last in pairwise([start, *points]):
            steps.append(Step(last, _told(history, first, last, viewer)))
        return cls(history, title, summary, viewer, start, tuple(steps), range(len(steps)))

    @classmethod
    def in_lesson(cls, lesson: Lesson) -> "Demo":
        assert lesson.history
        shown, steps, point = list(slides(lesson, strict=False)), [], lesson.start
        for slide in shown:
            point += len(slide.events)
            steps.append(Step(point, slide.caption, slide.drawing))
        # If any step keeps to what a side knows, they all do.
        viewer = next((slide.side for slide in shown if slide.side), shown[0].viewer)
        heading = lesson.history, lesson.title, lesson.summary, viewer
        return cls(*heading, lesson.start, tuple(steps), range(len(steps)), shown[0].threat)

    def slide(self, index: int) -> Slide:
        step = self.steps[index]
        slide = recorded_slide(self.history, self._begins(index), step.until, self.viewer)
        return replace(slide, caption=step.caption, drawing=step.drawing, threat=self.threat)

    def slides(self) -> list[Slide]:
        return [self.slide(index) for index in self.kept]

    def titled(self, title: str) -> "Demo":
        if not 0 < len(title := printable(title)) <= LONGEST_TITLE:
            raise BadInput(f"That is {len(title)} characters. Give a title 1 to {LONGEST_TITLE}.")
        return replace(self, title=title)

    def captioned(self, index: int, caption: str) -> "Demo":
        """With none given, the step has the words of the log."""
        if len(caption := printable(caption)) > LONGEST_CAPTION:
            raise BadInput(f"That is {len(caption)} characters. Say it in {LONGEST_CAPTION}.")
        return self._with(index, self.steps[index]._replace(caption=caption or self._logged(index)))

    def drawn(self, index: int, drawing: Drawing) -> "Demo":
        return self._with(index, self.steps[index]._replace(drawing=drawing))

    def trimmed(self, first: int | None = None, last: int | None = None) -> "Demo":
        """One end is put here, and pushes the other before it if need be."""
        if first is not None:
            return replace(self, kept=range(first, max(first + 1, self.kept.stop)))
        assert last is not None
        return replace(self, kept=range(min(last, self.kept.start), last + 1))

    def seen_by(self, viewer: str) -> "Demo":
        """Captions that are still the log's become what this viewer was told."""
        seen = replace(self, viewer=viewer)
        steps = tuple(
            step._replace(caption=seen._logged(index))
            if step.caption == self._logged(index)
            else step
            for index, step in enumerate(self.steps)
        )
        return replace(seen, steps=steps)

    def as_toml(self) -> str:
        """A lesson file that needs no other."""
        heading: dict[str, object] = {"version": VERSION, "title": self.title}
        if self.summary:
            heading["summary"] = self.summary
        if self.viewer:
            heading["view"] = self.viewer
        if self.threat:
            heading["overlays"] = ["threat"]
        heading["start"] = self._begins(self.kept.start)
        steps = [
            {"say": step.caption, "until": step.until, **step.drawing.as_table()}
            for step in self.steps[self.kept.start : self.kept.stop]
        ]
        game = recording.as_text(self.history, self.steps[self.kept[-1]].until)
        lesson = tomlkit.dumps(heading | {"step": steps})
        return f"{lesson}\n{_ABOUT_THE_RECORDING}\n[recording]\ngame = '''\n{game}\n'''\n"

    def _begins(self, index: int) -> int:
        return self.steps[index - 1].until if index else self.start

    def _logged(self, index: int) -> str:
        first, last = self._begins(index), self.steps[index].until
        if first == last:
            return _opening(self.history, first)
        return _told(self.history, first, last, self.viewer)

    def _with(self, index: int, step: Step) -> "Demo":
        return replace(self, steps=(*self.steps[:index], step, *self.steps[index + 1 :]))


def _shows(history: History, first: int, last: int, viewer: str) -> bool:
    known = recorded_slide(history, first, last, viewer).known
    return any(isinstance(event, Moved) or story.is_worth_telling(event) for event, _ in known)


def _told(history: History, first: int, last: int, viewer: str) -> str:
    known = recorded_slide(history, first, last, viewer).known
    return story.caption_for(history.scenario, [event for event, _ in known]) or "Play goes on."


def _opening(history: History, point: int) -> str:
    number = history.state_at(point).round
    if history.orders_before(point):
        return f"This is how things stand in round {number}."
    return story.opening(history.scenario)
