"""The step that gives a failed d20 a second chance. The rule system's own dice play it."""

from typing import ClassVar, Literal

from game.effects.steps import Step, Use
from game.effects.vocabulary import FIGURES, Figure
from game.engine.dice import Dice
from game.engine.event_log import EventLog
from game.errors import BadInput, within
from game.lazy import cached_property


class Retry(Step, frozen=True, kw_only=True, dict=True):
    """In a trigger on "fails": "add" adds dice, "reroll" rolls again and "twenty" makes it a 20."""

    key: ClassVar = "retry"
    retry: Literal["add", "reroll", "twenty"]
    add: str = ""
    plus: Figure | None = None
    refund: bool = False
    """No use is spent if the roll still fails."""

    def __post_init__(self) -> None:
        if (self.retry == "add") != bool(self.add):
            raise BadInput('retry = "add" and dice such as add = "d6" go together.').about("retry")
        _ = self.dice

    @cached_property
    def dice(self) -> Dice:
        with within("add"):
            return Dice.read(self.add) if self.add else Dice(0, 1)

    def describe(self) -> str:
        what = {"add": f"it adds {self.dice}", "reroll": "it rolls again", "twenty": "it has a 20"}
        text = what[self.retry] + (f", plus {FIGURES[self.plus]}" if self.plus else "")
        return text + (", which spends nothing if it still fails" if self.refund else "")

    def run(self, log: EventLog, use: Use, name: str) -> None:
        """It does nothing by itself: the roll that has failed looks for it."""
