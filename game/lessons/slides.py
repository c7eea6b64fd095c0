"""Plays a lesson on the engine, and keeps what each step has to show."""

import dataclasses
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from game.engine.applying import apply, fold
from game.engine.checking import understand
from game.engine.events import Event, RoundBegan, SegmentBegan
from game.engine.history import History
from game.engine.match import Match, Record, record_of, resume
from game.engine.offers import Decision, Offer
from game.engine.orders import Order
from game.engine.previews import Preview
from game.engine.rulebook import Rule
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.telling import as_told
from game.errors import BadInput, Refused, choose, quoted, within
from game.formats.improvising import give_ruling
from game.formats.orders import take_reactions
from game.formats.ruling_lines import read_line
from game.formats.save import is_only_to_view
from game.lessons.drawing import Drawing
from game.lessons.file import REFEREE, VERSION, Lesson, Step

_BLANK = Drawing()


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
    drawing: Drawing = _BLANK

    @cached_property
    def state(self) -> State:
        return fold(self.before, self.events)

    @property
    def side(self) -> str | None:
        """The one to whose knowledge it keeps."""
        is_a_side = self.viewer in self.before.sides or self.viewer not in ("", REFEREE)
        return self.viewer if is_a_side else None

    @cached_property
    def known(self) -> list[tuple[Event, State]]:
        """Its events as the viewer is told them, each with the state in which it happens."""
        known, state, side = [], self.before, self.side
        for event in self.events:
            if told := as_told(event, state, side) if side else event:
                known.append((told, state))
            state = apply(state, event)
        return known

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
        scene: _Scene | _Recorded
        if lesson.history:
            scene = _Recorded(lesson.history, lesson.start)
        else:
            scene = _Scene(lesson, lesson.scenario(), lesson.dice)
        for number, step in enumerate(lesson.steps, 1):
            with within(f"step {number}"):
                if step.restart is not None:
                    dice = lesson.dice if step.dice is None else step.dice
                    scene = _Scene(lesson, lesson.scenario(step.restart), dice)
                elif step.dice is not None and isinstance(scene, _Scene):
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
        decision = match.pending if self._shown == len(record) else None
        self._record = record_of(match) if decision else self._record
        bare = Slide("", self._scenario, before, record[:first], events, record=self._record)
        return _as_written(bare, step, decision, preview, disputes)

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
        lines = [line for step in carrying_on for line in (*step.orders, step.shown)]
        try:
            return understand(self._scenario, lines[0]) if any(lines) else None
        except BadInput:
            return None  # That step will complain of it, under its own number.


class _Recorded:
    """A lesson that shows a game's own events, which no later change to the rules can alter."""

    def __init__(self, history: History, start: int) -> None:
        if start > len(history.events):
            raise BadInput(f"start: the recording has {len(history.events)} events. Give no more.")
        self._history, self._shown = history, start

    def play(self, step: Step, following: Sequence[Step]) -> Slide:
        history, first = self._history, self._shown
        self._shown = first if step.until is None else step.until
        if not first <= self._shown <= len(history.events):
            raise BadInput(f"until: give a number from {first} to {len(history.events)}.")
        viewer = _viewer(step, history.state_at(len(history.events)))
        bare, disputes = recorded_slide(history, first, self._shown, viewer), list[str]()
        decision = preview = None
        if bare.record and (step.shown or "reach" in step.overlays):
            match = history.play_on(self._shown)
            decision = match.pending if len(match.events) == self._shown else None
            if step.shown and decision:
                with _noting(disputes):
                    preview = match.preview(understand(history.scenario, step.shown))
        if step.shown and not decision:
            disputes.append("no order can be shown at this point. Leave out show.")
        return _as_written(bare, step, decision, preview, disputes)


def recorded_slide(history: History, first: int, last: int, viewer: str) -> Slide:
    """The events between two points of a game, as yet with no caption."""
    scenario, events, record = history.scenario, history.events, None
    # To take a game over is to play every side, which would give their secrets away.
    if viewer in ("", REFEREE) and not is_only_to_view(scenario):
        over = history.state_at(last).outcome is not None
        record = history.up_to(max(0, history.orders_before(last) - over))
    told, before = events[:first], history.state_at(first)
    return Slide("", scenario, before, told, events[first:last], viewer=viewer, record=record)


def _as_written(
    bare: Slide, step: Step, decision: Decision | None, preview: Preview | None, disputes: list[str]
) -> Slide:
    """What has happened, with all that the step says of it."""
    rules, viewer = [], bare.viewer or _viewer(step, bare.state)
    if preview and viewer in bare.state.sides:
        shown = preview.order.unit, *(provocation.by for provocation in preview.provokes)
        if unseen := [name for name in shown if not bare.state.units[name].is_known_to(viewer)]:
            raise BadInput(
                f"show: {viewer} does not know where {unseen[0]} is. "
                f'Show another order, or give the step view = "{REFEREE}".'
            )
    with _noting(disputes):
        step.expect.check(bare.state, bare.events, preview)
    with _noting(disputes):
        rules = [_rule(word, bare, preview) for word in step.rules]
    return dataclasses.replace(
        bare,
        caption=step.caption,
        preview=preview,
        offer=_offer(decision, preview) if decision and "reach" in step.overlays else None,
        threat="threat" in step.overlays,
        terrain="terrain" in step.overlays,
        viewer=viewer,
        rules=tuple(rules),
        dispute=next(iter(disputes), ""),
        drawing=Drawing.read(bare.scenario.board, step.arrows, step.marks),
    )


def _viewer(step: Step, state: State) -> str:
    return step.viewer and choose("view", step.viewer, (*state.sides, REFEREE))


def _rule(word: str, slide: Slide, preview: Preview | None) -> Rule:
    rulebook = slide.scenario.system.rulebook
    book = {rule.id: rule for rule in rulebook}
    prefix = rulebook.id("order.turn").removesuffix("order.turn")
    rule = book[choose("rule", prefix + word.casefold().removeprefix(prefix), book)]
    found = {cited for event in slide.events for cited in event.rules}
    if preview:
        found |= {part.rule for part in (*preview.provokes, preview.refusal, preview.short) if part}
        found |= {note.rule for note in preview.notes if note.rule}
        found |= {safety.rule for safety in preview.safe_from}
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
    for start, event in enumerate(record[first:], first):
        if isinstance(event, SegmentBegan) and event.number == segment:
            for end in range(start + 1, len(record)):
                if isinstance(record[end], SegmentBegan | RoundBegan):
                    return end
            return len(record)
    raise BadInput(f"there is no segment {segment} left to show. Leave out segment.")


def _offer(decision: Decision, preview: Preview | None) -> Offer | None:
    if preview is None:
        return next((offer for offer in decision.offers if offer.quick and offer.squares), None)
    decision = decision.for_unit(preview.order.unit)
    action = decision.action(preview.order.action)
    return decision.offer(action) if action else None
