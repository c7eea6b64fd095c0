"""What the computer keeps from one order to the next."""

import math
from collections import Counter
from copy import copy
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.ai.combatants import Combatant
from game.engine.sightings import Sighting
from game.engine.state import State
from game.engine.unit import DOWN
from game.grid.squares import Box, Square

_MOST_WASTED = 10
"""Rounds, after which healing and hindering are seen to win nothing."""


@dataclass
class Turn:
    """How far a unit has got with its turn."""

    round: int
    unit: str
    was_hurt: bool = False
    """Whether it has lost health since its last turn began."""
    has_struck: bool = False
    """Whether it has attacked, or given up its attack."""
    spent: set[str] = field(default_factory=set)
    """The costs of the abilities that it has used, such as a bonus action."""
    passed: set[str] = field(default_factory=set)
    """The actions that it has looked into from where it stands, and found no use for."""
    refusals: dict[str, int] = field(default_factory=dict)
    """How often each way of charging has been refused."""
    threats: dict[tuple[object, ...], tuple[float, float, float]] = field(default_factory=dict)
    """What it has made of each enemy, which holds while neither is hurt and that one stays put."""
    looked_round: bool = False
    """Whether it has looked for somewhere safer to end its turn."""
    has_skulked: bool = False
    """Whether it has looked for somewhere to hide."""
    has_ducked: bool = False
    has_scouted: bool = False
    """Whether it has listened or searched at a door."""
    settled: bool = False
    """Whether it stays where it is."""
    effort: float = 0
    """The positions that an expert has looked at."""


class Quest(NamedTuple):
    """A place that a side makes for, to find an enemy."""

    why: Literal["trail", "ground", "wall", "anywhere"]
    at: Square
    until: float
    """The round after which it gives up."""
    searches: int = 0
    """For a wall: the count of searches at which it has done."""


@dataclass
class Hunt:
    """Where a side has looked for its enemies."""

    quest: Quest | None = None
    quests: int = 0
    """How many it has begun since it ran out of new ground."""
    cold: set[Sighting] = field(default_factory=set)
    """The trails that it has followed to their ends."""
    seen: frozenset[Square] = frozenset()
    given_up: set[Square] = field(default_factory=set)
    searches: Counter[Square] = field(default_factory=Counter)
    been: list[Square] = field(default_factory=list)
    precautions: set[tuple[str, str]] = field(default_factory=set)
    """The actions that it has taken at doors, each with its door."""


class Progress:
    """Whether a fight is getting anywhere."""

    def __init__(self) -> None:
        self.lull = 0
        """Rounds since anybody struck a blow."""
        self.sheltering: dict[str, int] = {}
        """The round until which each unit keeps out of the line of fire."""
        self.dead_ends: set[tuple[Square, int]] = set()
        """Places that explorers could get no nearer to, each with how many doors stood open."""
        self.combatants: dict[str, Combatant] = {}
        """Each unit as it was last looked at."""
        self.marks: dict[tuple[object, ...], float] = {}
        """What each ability was guessed to be worth on a unit, in a state that may come again."""
        self.rounds_to_go: dict[tuple[int, int], float] = {}
        """As it was guessed, by the round and the count of enemies."""
        self.stood: dict[str, tuple[int, Square]] = {}
        """The last round that each enemy began in a melee, and its square then."""
        self.sidled: Counter[bool] = Counter()
        """How often such enemies have gone on to move, and how often not."""
        self.too_steep: dict[str, tuple[Box, ...]] = {}
        """The faces that each unit has come to and could not climb."""
        self.hunt = Hunt()
        self._round = self._last_blood = self._wasted = 0
        self._health = -1
        self._healths: dict[str, int] = {}
        """Each of its own units', as that unit's last turn began."""
        self._last_known: dict[str, int] = {}
        self._lowest = self._fewest = math.inf

    def copy(self) -> "Progress":
        twin = Progress()
        vars(twin).update({name: copy(value) for name, value in vars(self).items()})
        twin.combatants = {}  # They change as they follow their units.
        return twin

    def begin(self, state: State, name: str) -> Turn:
        """As a unit's turn begins."""
        self._note(state)
        was, hp = self._healths.get(name, 0), state.units[name].hp
        self._healths[name] = hp
        return Turn(state.round, name, was_hurt=hp < was)

    def _note(self, state: State) -> None:
        known = self._last_known
        for name, unit in state.units.items():
            known[name] = unit.hp
        health = sum(known.values())
        if health != self._health or state.round < self._last_blood:
            self._health, self._last_blood = health, state.round
        self.lull = state.round - self._last_blood
        if state.round != self._round:
            self._round = state.round
            self._note_round(state)

    def _note_round(self, state: State) -> None:
        """A round is wasted unless health reaches a new low. A fall starts the count afresh."""
        standing = state.standing()
        present = {unit.side for unit in standing if not unit.is_unmet}
        left = sum(1 for unit in state.units.values() if not unit.has(DOWN))
        if left < self._fewest or len(present) < 2:
            self._fewest, self._lowest, self._wasted = left, self._health, 0
        elif self._health < self._lowest:
            self._lowest = self._health
        else:
            self._wasted += 1

    @property
    def dragging(self) -> bool:
        """Whether it is getting nowhere, so that only damage counts any longer."""
        return self._wasted > _MOST_WASTED
