"""The danger to the unit in hand, worked out a little in each frame."""

from collections import defaultdict

from game.ai.harm import GRADES, Attack, Harm, grade
from game.engine.arms import BLOWS
from game.engine.unit import Unit
from game.grid.squares import Square
from game.render import outcomes, theme
from game.render.danger import Range
from game.render.overlays import Patch
from game.ui.pondering import LONG, Pondering, Steps
from game.ui.tooltip import Line, hint

_MOST_NAMES = 4
_SHOWN_EVERY = 8
"""Enemies weighed between one picture and the next, in a crowd."""


class Danger:
    def __init__(self, harm: Harm) -> None:
        self._harm, unit = harm, harm.unit
        self.unweighed = sorted(
            harm.state.enemies(unit), key=lambda enemy: -unit.footprint.apart(enemy.footprint)
        )
        self.graded: dict[str, Patch] = {}
        self._attacks: list[dict[Square, Attack]] = []
        self._totals: dict[Square, float] = defaultdict(float)
        self._ranges: dict[str, Pondering[Range]] = {}
        self._work = Pondering(harm, self._weigh_all())

    def weigh(self) -> bool:
        """Get on with it, nearest enemy first. Says whether `graded` has changed."""
        before = self.graded
        self._work.go_on()
        return self.graded is not before

    def _weigh_all(self) -> Steps[None]:
        while self.unweighed:
            yield LONG
            attacks = yield from self._harm.attacks_by(self.unweighed[-1])
            self._attacks.append(attacks)
            for at, attack in attacks.items():
                self._totals[at] += attack.damage
            if len(self.unweighed) == 1 or len(self._attacks) % _SHOWN_EVERY == 0:
                yield LONG
                self._grade()
            self.unweighed.pop()

    def _grade(self) -> None:
        squares: dict[str, list[Square]] = {word: [] for word in GRADES}
        words = {total: grade(total, self.health) for total in set(self._totals.values())}
        for at, total in self._totals.items():
            squares[words[total]].append(at)
        self.graded = {word: Patch(some) for word, some in squares.items()}

    @property
    def health(self) -> int:
        return self._harm.unit.hp + self._harm.unit.temp_hp

    def attacks_on(self, at: Square) -> list[Attack]:
        """The worst comes first."""
        found = (attacks[at] for attacks in self._attacks if at in attacks)
        return sorted(found, key=lambda attack: -attack.damage)

    def lines(self, at: Square) -> list[Line]:
        """For a tooltip."""
        if self.unweighed:
            return [hint("Still weighing the danger…")]
        if not (attacks := self.attacks_on(at)):
            safe = "Safe: no enemy in view can attack it, unless a shooter moves first."
            return [Line(safe, theme.GOOD)]
        word, total = grade(self._totals[at], self.health), outcomes.amount(self._totals[at])
        told = [f"{by} {outcomes.amount(damage)} ({how})" for by, how, damage in attacks]
        more = f" and {len(told) - _MOST_NAMES} more" if told[_MOST_NAMES:] else ""
        left = f"{self.health} left"
        colour = theme.GOLD if word == "mild" else theme.RISK
        return [
            Line(f"{word.capitalize()} danger: about {total} damage, with {left}.", colour),
            hint(f"{', '.join(told[:_MOST_NAMES])}{more}."),
        ]

    def range_of(self, enemy: Unit) -> Range | None:
        """None while it is still being worked out."""
        if enemy.name not in self._ranges:
            self._ranges[enemy.name] = Pondering(enemy, self._find_range(enemy))
        work = self._ranges[enemy.name]
        work.go_on()
        return work.result

    def _find_range(self, enemy: Unit) -> Steps[Range]:
        moves = self._harm.moves_of(enemy)
        yield LONG
        squares = yield from self._harm.range_in_steps(enemy)
        yield LONG
        blows = {at for at, how in squares.items() if how in BLOWS}
        shots = squares.keys() - blows - moves
        return Range(Patch(moves), Patch(blows - moves), Patch(shots))
