"""The triggers that belong to a scenario and not to a unit: traps, levers, alarms and waves."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial
from typing import Annotated, ClassVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.effects import door_steps, waves
from game.effects.chains import deeper
from game.effects.changes import Apply, Say
from game.effects.steps import InPlay, Known, Step, Use, all_steps, describe
from game.engine.event_log import EventLog
from game.engine.events import Event, Fired
from game.engine.fixtures import Device, Trap
from game.engine.habits import FLED
from game.engine.learning import TrapChanged
from game.engine.offers import Script
from game.engine.state import State
from game.engine.unit import ABSENT, Unit
from game.engine.wording import sentence
from game.errors import BadInput, choose, within
from game.grid.board import Board
from game.grid.squares import Box, edge, square
from game.lazy import cached_property

_CUES = 'enter = ["C3:D4"], round = 3, down = "Chief", open = "D1|E1", pull = "B2"'


class Cue(Struct, frozen=True, kw_only=True):
    """What sets a scenario's trigger off."""

    enter: tuple[str, ...] = ()
    round: Annotated[int, Meta(ge=1, le=9999)] | None = None
    down: str = ""
    """A unit, or a wave when the last of it falls."""
    open: str = ""
    pull: str = ""
    """The square of a lever."""
    side: str = ""
    """Only this side's units count."""

    def __post_init__(self) -> None:
        if self.ways > 1:
            raise BadInput(f"give exactly one of {_CUES}.")

    @property
    def ways(self) -> int:
        return len(
            [way for way in (self.enter, self.round, self.down, self.open, self.pull) if way]
        )

    def __str__(self) -> str:
        who = f"a {self.side} unit" if self.side else "a unit"
        if self.enter:
            return f"when {who} enters {' or '.join(self.enter).upper()}"
        if self.open:
            return f"when {who} opens the door at {self.open.upper()}"
        if self.pull:
            return f"when {who} pulls the lever at {self.pull.upper()}"
        if self.down:
            return f"when {self.down} falls"
        return f"as round {self.round} starts" if self.round else "when another sets it off"


class ScenarioTrigger(Struct, frozen=True, kw_only=True, dict=True):
    when: Cue = Cue()
    steps: tuple[Step, ...]
    name: Annotated[str, Meta(max_length=40)] = ""
    repeat: bool = False
    """Whether it goes on firing. With `round`, in every round from that one."""
    area: tuple[str, ...] = ()
    """Its steps fall on all who are on these squares, and not on the one who set it off."""
    trap: bool | None = None
    """Whether it can be found and disarmed. Unless this says otherwise, a harmful one can."""
    dc: Annotated[int, Meta(ge=1, le=40)] | None = None
    """To find and to disarm it."""
    known_to: tuple[str, ...] = ()
    stops: bool = True
    """Whether a move ends where it is set off. Narration alone never stops one."""

    def __post_init__(self) -> None:
        if not self.when.ways and not self.name:
            raise BadInput(f"nothing sets it off. In when = {{ }}, give exactly one of {_CUES}.")
        if (self.trap or self.dc or self.known_to) and not self.is_trap:
            raise BadInput(
                "only a trap has trap, dc or known_to. Give it enter or open in when = { }."
            )

    @cached_property
    def is_trap(self) -> bool:
        if self.trap is False or not (self.when.enter or self.when.open):
            return False
        harms = any(step.harmful or isinstance(step, Apply) for step in all_steps(self.steps))
        return harms or bool(self.trap or self.dc or self.known_to)

    @cached_property
    def halts(self) -> bool:
        return self.stops and not all(isinstance(step, Say) for step in self.steps)

    @property
    def title(self) -> str:
        name = "".join(filter(str.isprintable, self.name)).strip()
        return name or ("a trap" if self.is_trap else "an event")

    def counts(self, unit: Unit) -> bool:
        return self.when.side.strip().casefold() in ("", unit.side)

    def as_trap(self, number: int, board: Board) -> Trap:
        squares = (at for name in self.when.enter for at in board.area(name).squares())
        door = edge(self.when.open) if self.when.open else None
        return Trap(number, self.title, tuple(dict.fromkeys(squares)), door)

    def as_device(self, number: int, board: Board) -> Device:
        lever = square(self.when.pull) if self.when.pull else None
        return Device(self.as_trap(number, board), self.is_trap, lever, self.describe())

    def describe(self) -> str:
        on = f", on all in {' and '.join(self.area).upper()}" if self.area else ""
        often = "It fires again and again." if self.repeat else "It fires once."
        return f"{sentence(f'{self.when}{on}: {describe(self.steps)}')} {often}"

    def check(self, known: Known, sides: Collection[str]) -> None:
        cue, board = self.when, known.board
        assert board
        for step in all_steps(self.steps):
            step.check(known)
            if step.needs_a_user:
                raise BadInput(
                    f"{step.needs_a_user}, and no unit uses a scenario's trigger."
                ).about(step.key)
        for name in (*cue.enter, *self.area):
            board.area(name)
        for side in self.known_to:
            choose("side", side, sides)
        with within("when"):
            if cue.side:
                choose("side", cue.side, sides)
            if cue.down:
                waves.check_name(cue.down, known)
            if cue.pull:
                board.square(cue.pull)
            if cue.open:
                door_steps.check_door(board, cue.open, "open")


def numbers_of(triggers: Sequence[ScenarioTrigger], name: str) -> list[int]:
    """Of all the triggers that have this name."""
    title = choose("trigger", name, [trigger.title for trigger in triggers if trigger.name])
    return [n for n, trigger in enumerate(triggers, 1) if trigger.name and trigger.title == title]


class SetOff(Step, frozen=True, kw_only=True, dict=True):
    """Fires the scenario's trigger of this name, if it is still armed, on the same targets."""

    key: ClassVar = "trigger"
    once: ClassVar = True
    trigger: str

    def check(self, known: Known) -> None:
        if known.triggers is not None:
            choose("trigger", self.trigger, known.triggers)

    def describe(self) -> str:
        return f"{self.trigger} is set off"

    def run(self, log: EventLog, use: Use, name: str) -> Script:
        for number in numbers_of(use.effects.library.triggers, self.trigger):
            yield from spring(use.effects, log, number, None, use.targets)


class Disarm(Step, frozen=True, kw_only=True, dict=True):
    """Keeps the scenario's trigger of this name from ever firing again."""

    key: ClassVar = "disarm"
    once: ClassVar = True
    disarm: str

    def check(self, known: Known) -> None:
        if known.triggers is not None:
            choose("trigger", self.disarm, known.triggers)

    def describe(self) -> str:
        return f"{self.disarm} is disarmed"

    def run(self, log: EventLog, use: Use, name: str) -> None:
        for number in numbers_of(use.effects.library.triggers, self.disarm):
            make_safe(use.effects, log, number, use.cited)


def called_by(triggers: Sequence[ScenarioTrigger], steps: Iterable[Step]) -> Iterator[int]:
    """The numbers of the triggers that these steps may set off."""
    for step in all_steps(list(steps)):
        if isinstance(step, SetOff):
            yield from numbers_of(triggers, step.trigger)


def is_armed(state: State, number: int, trigger: ScenarioTrigger) -> bool:
    if number in state.fired and not trigger.repeat:
        return False
    return all(trap.armed for trap in state.traps if trap.number == number)


def touches(board: Board, areas: Sequence[str], body: Box) -> bool:
    return any(not board.area(name).apart(body) for name in areas)


def _recorded(effects: InPlay, state: State, number: int) -> Trap:
    found = next((trap for trap in state.traps if trap.number == number), None)
    trigger: ScenarioTrigger = effects.library.triggers[number - 1]
    return found or trigger.as_trap(number, effects.arena.scenario.board)


def make_known(effects: InPlay, log: EventLog, number: int, unit: Unit, rule: str) -> None:
    trap = _recorded(effects, log.state, number)
    if unit.side not in trap.known_to:
        found = replace(trap, known_to=(*trap.known_to, unit.side))
        text = f"{unit.name} finds {trap.name} at {trap.place}."
        log.emit(TrapChanged(unit=unit.name, trap=found, text=text, rules=(rule,)))


def make_safe(effects: InPlay, log: EventLog, number: int, rule: str) -> None:
    if (trap := _recorded(effects, log.state, number)).armed:
        text = sentence(f"{trap.name} is harmless now")
        log.emit(TrapChanged(unit=None, trap=replace(trap, armed=False), text=text, rules=(rule,)))


def spring(
    effects: InPlay, log: EventLog, number: int, culprit: str | None, others: Sequence[str] = ()
) -> Script:
    """Fire a scenario's trigger, if it is still armed. With no culprit it falls on `others`."""
    if is_armed(log.state, number, effects.library.triggers[number - 1]):
        yield from deeper(effects, log, partial(_go_off, effects, number, culprit, others))


def _go_off(
    effects: InPlay, number: int, culprit: str | None, others: Sequence[str], log: EventLog
) -> Script:
    trigger: ScenarioTrigger = effects.library.triggers[number - 1]
    key, board = f"trigger.{number}", effects.arena.scenario.board
    targets, rule = [culprit] if culprit else list(others), effects.arena.book.id(key)
    if trigger.area:
        there = log.state.standing()
        targets = [unit.name for unit in there if touches(board, trigger.area, unit.footprint)]
    # Its steps tell what happens. That it has fired is news only of a trap.
    story, minor = _story(trigger, culprit), not trigger.is_trap
    log.emit(Fired(number=number, text=story, rules=(rule,), minor=minor))
    use = Use(effects, trigger.title, key, None, tuple(targets))
    yield from use.run(log, trigger.steps, targets)
    if trigger.is_trap and trigger.repeat and culprit:
        make_known(effects, log, number, log[culprit], rule)
    elif not trigger.repeat and any(trap.number == number for trap in log.state.traps):
        make_safe(effects, log, number, rule)


def _story(trigger: ScenarioTrigger, culprit: str | None) -> str:
    if culprit and not trigger.when.down:
        return f"{culprit} sets off {trigger.title}."
    if trigger.when.round:
        return "The time has come."
    return sentence(f"{trigger.title} is set off")


def halts_a_move(effects: InPlay, events: Iterable[Event]) -> bool:
    """Whether these events, which followed a step, end the move."""
    fired = (event.number for event in events if isinstance(event, Fired))
    return any(effects.library.triggers[number - 1].halts for number in fired)


def expected(effects: InPlay, state: State) -> Iterator[Unit]:
    """The absent units that the mere passing of rounds will call."""
    triggers: Sequence[ScenarioTrigger] = effects.library.triggers
    now, start = effects.resolver.now(state), effects.arena.scenario.start
    due = [n for n, trigger in enumerate(triggers, 1) if (trigger.when.round or -1) >= now]
    for number in due:
        trigger = triggers[number - 1]
        if number not in state.fired and is_armed(state, number, trigger):
            due += set(called_by(triggers, trigger.steps)).difference(due)
            called = (state.units.get(name) for name in waves.called_by(start, trigger.steps))
            yield from (unit for unit in called if unit and unit.has(ABSENT) and not unit.has(FLED))
