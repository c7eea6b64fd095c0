"""Success rolls on a face, falls, and hanging from a ledge."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.dice import Dice
from game.engine.events import Pushed
from game.engine.offers import Action, Decision, Plan, Scope, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview, percent
from game.engine.state import Unit
from game.engine.table import Table
from game.grid.squares import Box, Square, footprint, square_name
from game.grid.steps import Route
from game.grid.terrain import ON_FOOT, Terrain
from game.rules.skirmish import vigour
from game.rules.skirmish.checks import Check, Result
from game.rules.skirmish.deeds import Deed, ends, has, simple
from game.rules.skirmish.turn import Fight, Turn

FACES = {"uneven": 6, "ledges": 6, "handholds": 6, "overhang": -6, "smooth": -6, "very smooth": -6}
"""A face that the map says nothing of is a rock wall, at +0."""
IMPAIRED = -2


class Pitch(NamedTuple):
    """The part of a route that needs a success roll."""

    step: int
    """How many steps come before it."""
    at: Square
    check: Check


def pitch(turn: Turn, route: Route) -> Pitch | None:
    """One roll covers a move, at its worst face. A ladder or a rope needs none."""
    scenario = turn.fight.scenario
    faces = {
        step: min((FACES[word] for word in words if word in FACES), default=0)
        for step, at in enumerate(route.squares)
        if scenario.board.terrain_at(at) is Terrain.CLIMB
        and "rope" not in (words := scenario.surface_at(at))
    }
    if not faces or turn.flies:
        return None
    # The roll's own modifier allows for being on a wall, so climbing does not impair it again.
    eased = -IMPAIRED * _impaired_by_climbing(turn.fight, turn.unit)
    check = Check(
        turn.fight, turn.unit, "strength_bonus", "climb", "climb", min(faces.values()) + eased
    )
    return Pitch(min(faces), route.squares[min(faces)], check)


class _Slip(NamedTuple):
    turn: Turn
    pitch: Pitch
    go_on: Callable[[Table], Script]

    @property
    def check(self) -> Check:
        return Check(self.turn.fight, self.turn.unit, "agl", "keep a grip", "climb.slip")


def attempt(turn: Turn, table: Table, pitch: Pitch, go_on: Callable[[Table], Script]) -> Script:
    if pitch.check.passes(table):
        yield from go_on(table)
        return
    unit, slip = turn.unit, _Slip(turn, pitch, go_on)
    prompt = f"{unit.name} has lost the way up, and may stop or risk going on."
    plan = yield Decision(unit.side, unit.name, prompt, ANSWERS, slip, turn.book, "stop", "stop")
    yield from plan.carry_out(table)


def _plan_stop(slip: _Slip, order: Order) -> Plan:
    def effect(table: Table) -> None:
        slip.turn.spend(table, "the rest of the round's movement", "climb.slip", stuck=1)

    note = Note("No more movement this round.", slip.turn.book.id("climb.slip"))
    return Plan(Preview(order, "Stop", notes=(note,)), effect)


def _plan_go_on(slip: _Slip, order: Order) -> Plan:
    def effect(table: Table) -> Script:
        if slip.check.passes(table):
            yield from slip.go_on(table)
        else:
            fall(slip.turn, table, slip.pitch.at)
            slip.turn.spend(table, "the rest of the round's movement", "climb.slip", stuck=1)

    return Plan(
        Preview(order, "Go on", chance=slip.check.chance, notes=(slip.check.note(),)), effect
    )


ANSWERS: tuple[Action[_Slip], ...] = (
    Action("stop", "Stop", "climb.slip", Shape.NONE, lambda slip: Scope("no risk"), _plan_stop),
    Action(
        "go-on",
        "Go on",
        "climb.slip",
        Shape.NONE,
        lambda slip: Scope(f"{percent(1 - slip.check.chance)} to fall"),
        _plan_go_on,
        aliases=("continue",),
    ),
)


def fall(turn: Turn, table: Table, off: Square) -> None:
    """To the lowest free ground beside a square, and at least 10 ft."""
    fight, unit, board = turn.fight, table[turn.name], turn.fight.scenario.board
    others = [it for it in table.state.standing() if it.name != unit.name]
    walker = Turn(fight, table.state, unit).walker()
    steps = walker.steps(2)
    ground = [
        at
        for at in Box(*off).grown(1).squares()
        if steps.going(at)
        and board.terrain_at(at) in ON_FOOT
        and all(footprint(at, unit.span).apart(it.footprint) for it in others)
        and (at in (unit.at, off) or steps.allows(off, at))
    ]
    foot = min(ground, key=lambda at: (board.level_at(at), at != unit.at), default=unit.at)
    feet = max(10, max(board.level_at(off), board.level_at(unit.at)) - board.level_at(foot))
    if foot != unit.at:
        text = f"{unit.name} drops to {square_name(foot)}."
        table.emit(Pushed(unit=unit.name, path=(foot,), text=text, rules=fight.book.ids("fall")))
    table.gain(unit.name, "prone", f"{unit.name} lands prone.", fight.book.id("fall"))
    vigour.hurt(fight, table, unit.name, Dice(min(20, feet // 10), 6), f"falls {feet} ft", "fall")


def settle(fight: Fight, table: Table, unit: Unit) -> None:
    """A unit is impaired for as long as it is on a face."""
    name, rule = unit.name, fight.book.id("climb")
    ground = fight.scenario.board.terrain_at(unit.at)
    if ground in (Terrain.CLIMB, Terrain.LADDER) and not fight.flies(unit):
        table.gain(name, "climbing", f"{name} is climbing.", rule)
        table.gain(name, "impaired", f"{name} is impaired while climbing.", rule)
    elif unit.has("climbing"):
        if _impaired_by_climbing(fight, unit):
            table.lapse(name, "impaired", rule)
        table.lose(name, "climbing", f"{name} has finished the climb.", rule)


def _impaired_by_climbing(fight: Fight, unit: Unit) -> bool:
    return unit.has("climbing") and "impaired" not in fight.sheet(unit).conditions


def _pull_up(turn: Turn) -> Deed:
    check = Check(turn.fight, turn.unit, "sdf", "pull up", "ledge")

    def effect(table: Table) -> None:
        result = check.roll(table)
        if result is Result.BLUNDER:
            ends(turn, "hanging", "loses its grip", "ledge")(table)
            fall(turn, table, turn.unit.at)
        elif result is not Result.FAILURE:
            ends(turn, "hanging", "is back on the ledge", "ledge")(table)

    return Deed("Pull up", turn.whole_move(), "Can then move and fight. A 1 falls.", effect, check)


PULL_UP = simple("pull-up", "ledge", has("hanging"), "is not hanging from a ledge", _pull_up)
