"""An order as the round will carry it out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.engine.event_log import EventLog
from game.engine.previews import Provocation
from game.grid.steps import Route
from game.rules.adnd.ways import Gait

BREAKING_OFF = ("flee", "fall-back", "part", "let-go")
"""The orders of a unit that wants no more of its melee."""

Effect = Callable[[EventLog], object]


@dataclass(frozen=True)
class Task:
    kind: str
    """The action's name."""
    gait: Gait | None = None
    route: Route | None = None
    quarry: str | None = None
    """The unit that it goes after, wherever that moves."""
    delay: int = 0
    """Segments spent before it moves."""
    provokes: tuple[Provocation, ...] = ()
    begin: Effect | None = None
    """In its first segment."""
    deed: Callable[[EventLog], Effect | None] | None = None
    """At the end of its delay: looks at how things stand, and gives what then happens."""
    blows: Callable[[EventLog], Sequence[Effect]] | None = None
    """In its side's segment: chooses whom to strike, and gives what then happens."""
    stepped: Effect | None = None
    """After each step."""
    arrive: Effect | None = None
    """When its movement is over."""
    guards: bool = False
    """Whether it strikes back at a charger."""
