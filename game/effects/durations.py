"""How long a status lasts: as a file words it, and as a moment of one game."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from game import limits
from game.engine.names import short
from game.engine.state import State
from game.engine.statuses import Until
from game.engine.unit import DONE
from game.errors import BadInput, quoted, unknown

SAVES, DAMAGED, RELEASED = "it saves", "it takes damage", "grapple ends"

_Whose = Literal["its", "source", "this"]
_MOMENTS: dict[str, tuple[str, _Whose]] = {
    "start of its next turn": ("turn start", "its"),
    "end of its next turn": ("turn end", "its"),
    "start of the user's next turn": ("turn start", "source"),
    "end of the user's next turn": ("turn end", "source"),
    "end of this turn": ("turn end", "this"),
    "end of the round": ("round end", "this"),
}
PHRASES = (
    *_MOMENTS,
    SAVES,
    DAMAGED,
    f"the {RELEASED}",
    "no longer poisoned",
    "3 rounds",
    "1 minute",
)
_SPELLINGS = {"save ends": SAVES, "damaged": DAMAGED, "end of turn": "end of this turn"}
_TIME = re.compile(r"(?:for )?([0-9]{1,9}) ?(round|minute|hour)s?")
_ROUNDS_IN = {"round": 1, "minute": 10, "hour": 600}


class Duration(NamedTuple):
    """The status ends at whichever of these comes first."""

    phrase: str = ""
    """One of the moments that can be named."""
    rounds: int = 0
    saves: bool = False
    damage: bool = False
    held: bool = False
    during: str = ""

    def __str__(self) -> str:
        return self.describe()

    def describe(self, per: str = "", plus: str = "") -> str:
        """`per` and `plus` are figures in words, by which its rounds grow."""
        ends = [f"the {self.phrase}"] if self.phrase else []
        if self.saves:
            ends.append("it saves again at the end of one of its turns")
        if self.damage:
            ends.append(DAMAGED)
        if self.held:
            ends.append(f"the {RELEASED}")
        if self.during:
            ends.append(f"it is no longer {short(self.during)}")
        until = f"until {' or '.join(ends)}" if ends else ""
        time = f"for {self.rounds} round{'s' if self.rounds > 1 else ''}" if self.rounds else ""
        if per:
            multiple = f"{self.rounds} times " if self.rounds > 1 else ""
            time = f"for {multiple}as many rounds as {per}"
        if plus:
            time += f" and as many more as {plus}"
        return " or ".join(filter(None, (time, until)))

    def from_now(self, state: State, now: float, holder: str, source: str | None) -> Until:
        """`now` is the round, by the rule system's clock."""
        if self.rounds:
            if state.active is None:
                return Until("round end", None, now + self.rounds - 1, damage=self.damage)
            return Until("turn start", state.active, now + self.rounds, damage=self.damage)
        if not self.phrase:
            return Until(damage=self.damage)
        moment, whose = _MOMENTS[self.phrase]
        if whose == "this":
            return Until(moment, state.active if moment == "turn end" else None, now, self.damage)
        unit = source if whose == "source" and source else holder
        return Until(moment, unit, now + _has_begun(state, unit), self.damage)

    def whenever(self, holder: str) -> Until:
        """For a status that the rules gave with no end of its own: the first such moment."""
        moment = _MOMENTS[self.phrase][0] if self.phrase else None
        return Until(moment, None if moment == "round end" else holder, damage=self.damage)


def read_duration(phrases: Sequence[str]) -> Duration:
    found = Duration()
    for typed in phrases:
        phrase = " ".join(typed.casefold().replace("’", "'").split())
        phrase = re.sub(r"^(until )?(the )?", "", phrase)
        phrase = re.sub(r"\b(your|my|the source's|user's)\b", "the user's", phrase)
        phrase = _SPELLINGS.get(phrase, phrase.replace("the the", "the"))
        if phrase == SAVES:
            found = found._replace(saves=True)
        elif phrase == DAMAGED:
            found = found._replace(damage=True)
        elif phrase == RELEASED:
            found = found._replace(held=True)
        elif phrase.startswith("no longer "):
            found = found._replace(during=phrase.removeprefix("no longer "))
        elif found.phrase or found.rounds:
            raise BadInput(f"{quoted(typed)} is a second time to end at. Give one.").about(typed)
        elif phrase in _MOMENTS:
            found = found._replace(phrase=phrase)
        elif time := _TIME.fullmatch(phrase):
            found = found._replace(rounds=_rounds(typed, int(time[1]) * _ROUNDS_IN[time[2]]))
        else:
            raise unknown("duration", typed, PHRASES)
    return found


def _rounds(typed: str, rounds: int) -> int:
    if not 1 <= rounds <= limits.AMOUNT:
        raise BadInput(f"{quoted(typed)} will not do. Give 1 to {limits.AMOUNT:,} rounds.")
    return rounds


def _has_begun(state: State, unit: str) -> bool:
    """Whether its turn of this round has. Where all act at once, everybody's has."""
    if unit not in state.order:
        return True
    own = state.units[unit]
    if DONE in own.tally:
        # A side's units play in any order, so all their turns begin together.
        playing = state.active is not None and state.units[state.active].side == own.side
        return playing or bool(own.count(DONE))
    return state.active is not None and state.order.index(unit) <= state.order.index(state.active)
