"""The `expert` tactic: it tries several courses of action on forks, and takes the best.

Every course meets the same dice, which are its own. Those that do worst are dropped, and the rest
are tried more often. It leaves `tactical`'s course only for one that has done clearly better.
"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, field
from itertools import islice
from statistics import mean
from typing import NamedTuple

from game.ai.courses import Course
from game.ai.even_luck import EvenLuck
from game.ai.foresight import Foresight, Future, StandIn
from game.ai.proposals import proposals
from game.ai.reacting import Fork
from game.ai.situation import PATIENCE, Situation

EFFORT = 2000
"""The positions that it may look at in one unit's turn."""
_AT_FIRST = 0.75
"""The share of those that it may spend on the turn's first order."""
_A_WHOLE_ROUND = 2
"""Where that is its only order, it may spend so many times more: most positions are cheap."""
_FEWEST_TRIES, _MOST_TRIES = 6, 16
_TRIES_A_COURSE = 3
_GUESSES = 3
"""At the orders that the other side is giving, where those are secret."""
_LONGEST_LULL = PATIENCE + 2

# What is believed of a course before it is tried, as a gain in score over `tactical`'s.
_USUAL_GAIN, _USUAL_SPREAD = -0.008, 0.035
_USUAL_NOISE = 0.02
_CLEARLY, _NEAR_ENOUGH = 0.002, 0.005
_HOPELESS = 1.0
"""In standard errors: a course is dropped once it is this far short of any gain."""


@dataclass
class Finding:
    """A course, and how each try of it turned out."""

    course: Course
    futures: list[Future] = field(default_factory=list)

    def gain_over(self, usual: "Finding") -> tuple[float, float]:
        """Its likeliest gain in score, and the standard error of that."""
        pairs = zip(self.futures, usual.futures, strict=False)
        gains = [ours.score - theirs.score for ours, theirs in pairs]
        average, count = mean(gains), len(gains)
        scatter = sum((gain - average) ** 2 for gain in gains)
        noise = (2 * _USUAL_NOISE**2 + scatter) / (count + 1)
        seen, believed = count / noise, 1 / _USUAL_SPREAD**2
        gain = (seen * average + believed * _USUAL_GAIN) / (seen + believed)
        return gain, (seen + believed) ** -0.5


class Verdict(NamedTuple):
    best: Finding
    usual: Finding
    """What it would have done without looking, which may be the best."""
    rivals: int
    """How many other courses it tried."""


def is_worth_a_look(now: Situation) -> bool:
    """Not in a fight that is getting nowhere, nor where dice set every move."""
    if now.decision.reaction or not now.enemies or now.mine.helpless or now.mine.rolled:
        return False
    return now.unit.standing and now.lull < _LONGEST_LULL and not now.dragging


def look_ahead(
    now: Situation, usual: Course, fork: Fork, stand_in: StandIn
) -> Generator[None, None, Verdict]:
    """Looks for a better course than the `usual` one. It pauses at each position."""
    first = Finding(usual)
    if now.purposes.one_order:
        most = EFFORT * _A_WHOLE_ROUND - now.turn.effort
    else:
        most = (EFFORT - now.turn.effort) * (1 if now.has_struck else _AT_FIRST)
    seed = now.tie_breaker.getrandbits(32)
    search = _Search(now, Foresight(now, fork(EvenLuck(seed)), stand_in), first, seed)
    best = yield from search.best(most)
    now.turn.effort += search.sight.effort
    return Verdict(best, first, search.tried)


class _Search:
    def __init__(self, now: Situation, sight: Foresight, usual: Finding, seed: int) -> None:
        self._now, self.sight, self._usual, self._seed = now, sight, usual, seed
        self.tried = 0

    def best(self, most: float) -> Generator[None, None, Finding]:
        usual = self._usual
        if not (yield from self._try(usual, most / _FEWEST_TRIES)):
            return usual
        room = round(most / max(self.sight.effort, 1) / _TRIES_A_COURSE)
        rivals = [Finding(course) for course in islice(self._courses(), room)]
        self.tried = len(rivals)
        for tries in range(1, _MOST_TRIES + 1):
            if not rivals:
                break
            for finding in usual, *rivals:
                if len(finding.futures) < tries and not (yield from self._try(finding, most)):
                    return self._choice(rivals)
            # Where initiative is rolled after the orders, one try shows only one side of that roll.
            if tries > 1 or not self._now.purposes.one_order:
                rivals = self._survivors(rivals, max(2, round(room / (tries + 1))))
            if self._is_settled(rivals):
                break
        return self._choice(rivals)

    def _courses(self) -> Iterator[Course]:
        now, usual = self._now, self._usual
        tried = {usual.course}
        for course in proposals(now, usual.futures[0].state):
            # One that begins as the usual course does can be weighed at the next order.
            begins_alike = course.orders == usual.futures[0].orders[:1]
            if course not in tried and not begins_alike:
                tried.add(course)
                yield course.before(usual.course)

    def _try(self, finding: Finding, most: float) -> Generator[None, None, bool]:
        """Once more, if the effort allows."""
        attempt, course = len(finding.futures), finding.course
        guessed = self._usual.futures[attempt % _GUESSES :][:1]
        if guessed and self._now.purposes.one_order:
            # The enemy's orders are secret, so they cannot answer ours: a guess serves for all.
            course = course.before(Course(guessed[0].orders))
        future = yield from self.sight.play(course, EvenLuck(self._seed, attempt=attempt), most)
        if future:
            finding.futures.append(future)
        return future is not None

    def _survivors(self, rivals: list[Finding], most: int) -> list[Finding]:
        """The most promising, less any that plays out just as another does."""
        kept, seen = [], [[future.orders for future in self._usual.futures]]
        for rival in rivals:
            gain, error = rival.gain_over(self._usual)
            orders = [future.orders for future in rival.futures]
            if gain + _HOPELESS * error > _CLEARLY and orders not in seen:
                seen.append(orders)
                kept.append((gain, rival))
        return [rival for _, rival in sorted(kept, key=lambda pair: -pair[0])[:most]]

    def _is_settled(self, rivals: list[Finding]) -> bool:
        gains = [rival.gain_over(self._usual) for rival in rivals]
        if len(gains) == 1 and gains[0][0] > 2 * gains[0][1]:
            return len(rivals[0].futures) > 1
        return all(error < _NEAR_ENOUGH for _, error in gains)

    def _choice(self, rivals: list[Finding]) -> Finding:
        tried = [rival for rival in rivals if len(rival.futures) > 1]
        best = max(tried, key=lambda rival: rival.gain_over(self._usual), default=None)
        return best if best and best.gain_over(self._usual)[0] > _CLEARLY else self._usual
