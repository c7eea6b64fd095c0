"""Plays a lesson on the engine, and keeps what each step has to show."""

import dataclasses
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from game.engine.applying import fold
from game.engine.checking import understand
from game.engine.events import Event, SegmentBegan
from game.engine.match import Match, Record, record_of, resume
from game.engine.offers import Decision, Offer
from game.engine.orders import Order
from game.engine.previews import Preview
from game.engine.rulebook import Rule
from game.engine.scenario import Scenario
from game.engine.state import State
from game.errors import BadInput, Refused, choose, quoted, within
from game.formats.improvising import give_ruling
from game.formats.orders import take_reactions
from game.formats.ruling_lines import read_line
from game.lessons.file import REFEREE, VERSION, Lesson, Step


@dataclass(frozen=True, eq=False)
class Slide:
    """One picture and its caption."""

    caption: str
    scenario: Scenario
    before: State
    told: Sequence[Event]
    """What led up to `before`."""
    events: Sequence[Event]
    """What happens in this slide."""
    preview: Preview | None = None
    offer: Offer | None = None
    """The action whose reach is drawn."""
    threat: bool = False
    terrain: bool = False
    viewer: str = ""
    """The side whose knowledge is shown, or the referee; or nobody in particular."""
    rules: tuple[Rule, ...] = ()
    record: Record | None = None
    """The game for a player to take over: as shown, or in mid-round or at its end, just before."""
    dispute: str = ""
    """How the game differs from what the step says will happen."""

    @cached_property
    def state(self) -> State:
        return fold(self.before, self.events)

    @property
    def side(self) -> str | None:
        """The one to whose knowledge it keeps."""
        return self.viewer if self.viewer in self.before.sides else None

    @property
    def cited(self) -> list[str]:
        """The rules that its events and its refusal cite."""
        refusal = self.preview and self.preview.refusal
        told = [rule for event in self.events for rule in event.rules]
        return [*told, refusal.rule] if refusal else told


def slides(lesson: Lesson, *, strict: bool = True) -> Iterator[Slide]:
    """Raises `BadInput` at the first step that the game does not bear out.

    Unless `strict`, that step carries a dispute instead. So it does in an old lesson, which must
    still open after a rule has been corrected under it.
    """
    with within(lesson.path):
        scene = _Scene(lesson, lesson.scenario(), lesson.dice)
        for number, step in enumerate(lesson.steps, 1):
            with within(f"step {number}"):
                if step.restart is not None:
                    dice = lesson.dice if step.dice is None else step.dice
                    scene = _Scene(lesson, lesson.scenario(step.restart), dice)
                elif step.dice is not None:
                    scene.script(step.dice)
                slide = scene.play(step, lesson.steps[number : number + 1])
                if slide.dispute and lesson.is_old:
                    slide = dataclasses.replace(slide, dispute=_notice(number, slide.dispute))
                elif slide.dispute and strict:
                    raise BadInput(slide.dispute)
            yield slide


def _notice(number: int, dispute: str) -> str:
    return (
        f"step {number} was written for an earlier Footwork, and today's rules play it "
        f"differently: {dispute} Check its caption, then write version = {VERSION}."
    )


def cited(lesson: Lesson) -> list[str]:
    return sorted({rule for slide in slides(lesson) for rule in slide.cited})


def faces(events: Sequence[Event]) -> tuple[int, ...]:
    return tuple(face for event in events for roll in event.rolls for face in roll.faces)


class _Scene:
    """A lesson from one start to the next."""

    def __init__(self, lesson: Lesson, scenario: Scenario, dice: tuple[int, ...]) -> None:
        self._match = Match(scenario, lesson.seed, dice=dice)
        self._shown = 0
        """How many of the match's events."""
        self._record = record_of(self._match) if self._match.pending else None

    @property
    def _scenario(self) -> Scenario:
        return self._match.scenario

    def script(self, dice: tuple[int, ...]) -> None:
        """Make these the next faces rolled."""
        record = replace(record_of(self._match), dice=faces(self._match.events) + dice)
        self._match = resume(self._scenario, record)

    def play(self, step: Step, following: Sequence[Step]) -> Slide:
        match, first, preview, disputes = self._match, self._shown, None, list[str]()
        self._shown = 0
        with _noting(disputes):
            for line in step.orders:
                self._give(line)
            shown = understand(self._scenario, step.shown) if step.shown else None
            take_reactions(match, unless=shown or self._opening(following))
            preview = match.preview(shown) if shown else None
            self._shown = _pause(match.events, first, step.segment)
        record = match.events
        self._shown = self._shown or len(record)
        before, events = fold(self._scenario.start, record[:first]), record[first : self._shown]
        rules = []
        with _noting(disputes):
            step.expect.check(fold(before, events), events, preview)
        with _noting(disputes):
            rules = [self._rule(word, events, preview) for word in step.rules]
        decision = match.pending if self._shown == len(record) else None
        self._record = record_of(match) if decision else self._record
        return Slide(
            caption=step.caption,
            scenario=self._scenario,
            before=before,
            told=record[:first],
            events=events,
            preview=preview,
            offer=_offer(decision, preview) if decision and "reach" in step.overlays else None,
            threat="threat" in step.overlays,
            terrain="terrain" in step.overlays,
            viewer=step.viewer and choose("view", step.viewer, (*before.sides, REFEREE)),
            rules=tuple(rules),
            record=self._record,
            dispute=next(iter(disputes), ""),
        )

    def _give(self, line: str) -> None:
        order = read_line(self._scenario, line)
        try:
            if isinstance(order, Order):
                line = str(order)
                take_reactions(self._match, unless=order)
                self._match.submit(order)
            else:
                take_reactions(self._match)
                give_ruling(self._match, order)
        except Refused as refusal:
            if isinstance(refusal, BadInput):
                raise
            raise BadInput(
                f"{quoted(line)} is refused. {refusal.message} [{refusal.rule}] "
                "Change the order, or put it under show to teach the refusal."
            ) from None

    def _opening(self, following: Sequence[Step]) -> Order | None:
        """The next step's first order, which may answer a reaction that this one provokes."""
        carrying_on = (step for step in following if step.restart is None)
        lines = [it for step in carrying_on for it in (*step.orders, step.shown)]
        try:
            return understand(self._scenario, lines[0]) if any(lines) else None
        except BadInput:
            return None  # That step will complain of it, under its own number.

    def _rule(self, word: str, events: Sequence[Event], preview: Preview | None) -> Rule:
        book = {rule.id: rule for rule in self._scenario.system.rulebook}
        prefix = self._scenario.system.rulebook.id("order.turn").removesuffix("order.turn")
        rule = book[choose("rule", prefix + word.casefold().removeprefix(prefix), book)]
        found = {it for event in events for it in event.rules}
        if preview:
            found |= {it.rule for it in (*preview.provokes, preview.refusal, preview.short) if it}
            found |= {it.rule for it in preview.notes if it.rule}
            found |= {it.rule for it in preview.safe_from}
        if rule.id not in found:
            others = ", ".join(sorted(found)) or "no rule"
            raise BadInput(f"the game does not cite {rule.id} here, but {others}. Correct rules.")
        return rule


@contextmanager
def _noting(disputes: list[str]) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        disputes.append(str(error))


def _pause(record: Sequence[Event], first: int, segment: int) -> int:
    """How many events there are up to the end of `segment`, in the round not yet shown."""
    if not segment:
        return len(record)
    starts = {
        it.number: index
        for index, it in reversed(list(enumerate(record)))
        if index >= first and isinstance(it, SegmentBegan)
    }
    if segment not in starts:
        raise BadInput(f"there is no segment {segment} left to show. Leave out segment.")
    later = range(starts[segment] + 1, len(record))
    ends = ("segment_began", "round_began")
    return next((index for index in later if record[index].type in ends), len(record))


def _offer(decision: Decision, preview: Preview | None) -> Offer | None:
    if preview is None:
        return next((it for it in decision.offers if it.quick and it.squares), None)
    decision = decision.for_unit(preview.order.unit)
    action = decision.action(preview.order.action)
    return decision.offer(action) if action else None
