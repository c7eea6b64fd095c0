"""Success rolls on a face, and pulling up from a ledge."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.event_log import EventLog
from game.engine.offers import Decision, Script
from game.engine.previews import Note, percent
from game.engine.statuses import Status
from game.engine.unit import Unit
from game.grid.ruler import Space
from game.grid.squares import Square, footprint
from game.grid.steps import Route
from game.grid.terrain import Terrain
from game.mechanics.actions import Act, untargeted
from game.mechanics.climb import Climber
from game.mechanics.walk import Walker
from game.rules.skirmish import falls
from game.rules.skirmish.checks import Check, Result
from game.rules.skirmish.deeds import Deed, ends, has, simple
from game.rules.skirmish.turn import Fight, Turn

FACES = {"uneven": 6, "ledges": 6, "handholds": 6, "overhang": -6, "smooth": -6, "very smooth": -6}
"""A face that the map says nothing of is a rock wall, at +0."""
IMPAIRED = -2
_ON_A_FACE = Status("impaired")


class Pitch(NamedTuple):
    """The part of a route that needs a success roll."""

    step: int
    """How many steps come before it."""
    at: Square
    level: int
    """Of the hold that the climber is making for there."""
    check: Check


def pitch(turn: Turn, walker: Walker, route: Route) -> Pitch | None:
    """One roll covers a move, at its worst face. A ladder or a rope needs none."""
    if not isinstance(walker, Climber) or Terrain.CLIMB not in turn.fight.terrains:
        return None
    trodden = turn.fight.scenario.board.terrain_along((route.start, *route.squares))
    if Terrain.CLIMB not in trodden and turn.unit.span == 1:
        return None
    first, modifiers = None, []
    for step, ((here, there), toll) in enumerate(
        zip(route.steps(), walker.tolls(route), strict=True)
    ):
        # A step off a face is climbed too, if it has height to pay for.
        for at in (there, here) if toll else (there,):
            if found := _modifiers(turn, at):
                first = first or (step, at)
                modifiers += found
    if not first:
        return None
    step, at = first
    return Pitch(step, at, _hold(turn, walker.space_at(at)), _roll(turn, min(modifiers)))


def pitch_here(turn: Turn, level: int) -> Pitch | None:
    """For a climb to this level on the face that the unit is on."""
    modifiers = [] if turn.flies else _modifiers(turn, turn.unit.at)
    if not modifiers:
        return None
    hold = _hold(turn, Space(turn.unit.footprint, level))
    return Pitch(0, turn.unit.at, hold, _roll(turn, min(modifiers)))


def _hold(turn: Turn, climber: Space) -> int:
    """The level of its hands, or the top of the face if that is lower."""
    return max(climber.base, min(climber.eyes, turn.fight.space(climber.box).base))


def _modifiers(turn: Turn, at: Square) -> list[int]:
    """One for each face that would be under the unit there, and needs a roll."""
    faces = turn.fight.under(footprint(at, turn.unit.span), Terrain.CLIMB)
    return [
        min((FACES[word] for word in words if word in FACES), default=0)
        for words in map(turn.fight.scenario.surface_at, faces)
        if "rope" not in words
    ]


def _roll(turn: Turn, modifier: int) -> Check:
    # The roll's own modifier allows for being on a wall, so climbing does not impair it again.
    otherwise = any(status.id == "impaired" and status.source for status in turn.unit.statuses)
    if _impaired_by_climbing(turn.fight, turn.unit) and not otherwise:
        modifier -= IMPAIRED
    return Check(turn, "strength_bonus", "climb", "climb", modifier)


class _Slip(NamedTuple):
    turn: Turn
    pitch: Pitch
    go_on: Callable[[EventLog], Script]

    def get_stuck(self, log: EventLog) -> None:
        self.turn.spend(log, "the rest of the round's movement", "climb.slip", stuck=1)


def attempt(turn: Turn, log: EventLog, pitch: Pitch, go_on: Callable[[EventLog], Script]) -> Script:
    if pitch.check.passes(log):
        yield from go_on(log)
        return
    unit, slip = turn.unit, _Slip(turn, pitch, go_on)
    prompt = f"{unit.name} has lost the way up, and may stop or risk going on."
    plan = yield Decision(unit.side, unit.name, prompt, ANSWERS, slip, turn.book, "stop", "stop")
    yield from plan.carry_out(log)


def _stop(slip: _Slip) -> Act:
    note = Note("No more movement this round.", slip.turn.book.id("climb.slip"))
    return Act("no risk", "Stop", slip.get_stuck, (note,))


def _go_on(slip: _Slip) -> Act:
    turn, check = slip.turn, Check(slip.turn, "agl", "keep a grip", "climb.slip")

    def effect(log: EventLog) -> Script:
        if check.passes(log):
            yield from slip.go_on(log)
        else:
            falls.off_a_face(turn.fight, log, turn.name, slip.pitch.at, slip.pitch.level)
            slip.get_stuck(log)

    hint = f"{percent(1 - check.chance)} to fall"
    return Act(hint, "Go on", effect, (check.note(),), check.chance)


ANSWERS = (
    untargeted("stop", "climb.slip", _stop),
    untargeted("go-on", "climb.slip", _go_on, aliases=("continue",)),
)


def settle(fight: Fight, log: EventLog, unit: Unit) -> None:
    """A unit is impaired for as long as it is on a face."""
    name, rule = unit.name, fight.book.id("climb")
    if fight.on_a_face(unit):
        log.gain(name, "climbing", f"{name} is climbing.", rule)
        log.gain(name, "impaired", f"{name} is impaired while climbing.", rule)
    elif unit.has("climbing"):
        if _impaired_by_climbing(fight, unit):
            log.end(name, _ON_A_FACE, f"{name} is no longer impaired.", rule, quietly=True)
        log.lose(name, "climbing", f"{name} has finished the climb.", rule)


def _impaired_by_climbing(fight: Fight, unit: Unit) -> bool:
    return unit.has("climbing") and "impaired" not in fight.sheet(unit).conditions


def _pull_up(turn: Turn) -> Deed:
    check = Check(turn, "sdf", "pull up", "ledge")

    def effect(log: EventLog) -> None:
        result = check.roll(log)
        if result is Result.BLUNDER:
            ends(turn, "hanging", "loses its grip", "ledge")(log)
            falls.off_a_ledge(turn.fight, log, turn.name)
        elif result is not Result.FAILURE:
            ends(turn, "hanging", "is back on the ledge", "ledge")(log)

    return Deed("Pull up", turn.whole_move(), "Can then move and fight. A 1 falls.", effect, check)


PULL_UP = simple(
    "pull-up", "ledge", has("hanging"), "is not hanging from a ledge", _pull_up, "move"
)
