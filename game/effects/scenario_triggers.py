"""The triggers that belong to a scenario and not to a unit: traps, alarms and arrivals."""

from collections.abc import Collection
from typing import Annotated

from msgspec import Meta, Struct

from game.effects.abilities import sentence
from game.effects.steps import Known, Step, all_steps, describe
from game.errors import BadInput, choose, within
from game.grid.board import Barrier
from game.grid.squares import edge


class Cue(Struct, frozen=True, kw_only=True):
    """What sets a scenario's trigger off."""

    enter: tuple[str, ...] = ()
    round: Annotated[int, Meta(ge=1, le=9999)] | None = None
    down: str = ""
    open: str = ""
    side: str = ""
    """Only this side's units count."""

    def __post_init__(self) -> None:
        if sum(map(bool, (self.enter, self.round, self.down, self.open))) != 1:
            raise BadInput(
                'give exactly one of enter = ["C3:D4"], round = 3, down = "Chief", open = "D1|E1".'
            )

    def __str__(self) -> str:
        who = f"a {self.side} unit" if self.side else "a unit"
        if self.enter:
            return f"when {who} enters {' or '.join(self.enter).upper()}"
        if self.open:
            return f"when {who} opens the door at {self.open.upper()}"
        return f"when {self.down} falls" if self.down else f"as round {self.round} starts"


class ScenarioTrigger(Struct, frozen=True, kw_only=True):
    when: Cue
    steps: tuple[Step, ...]
    name: Annotated[str, Meta(max_length=40)] = ""
    repeat: bool = False
    """Whether it goes on firing. With `round`, in every round from that one."""
    area: tuple[str, ...] = ()
    """Its steps fall on all who are on these squares, and not on the one who set it off."""

    @property
    def title(self) -> str:
        name = "".join(filter(str.isprintable, self.name)).strip()
        return name or ("a trap" if self.when.enter or self.when.open else "an event")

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
        with within("when"):
            if cue.side:
                choose("side", cue.side, sides)
            if cue.down:
                choose("unit", cue.down, known.units or ())
            if cue.open and edge(cue.open) not in set(board.barriers(Barrier.DOOR)):
                raise BadInput(f"there is no door at {cue.open}. Name one.").about("open")
