"""Moving in melee, and the ways out of it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import accumulate
from typing import Any

from game.engine.event_log import EventLog
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview, Provocation
from game.engine.unit import Unit
from game.grid.lengths import FOOT
from game.grid.sight import View
from game.grid.squares import Box, Square
from game.rules.adnd import attacks
from game.rules.adnd.combat import Blow
from game.rules.adnd.declaring import Journey, declare
from game.rules.adnd.heights import STRIKING_RANGE
from game.rules.adnd.moves import Going, going_action, need_mobile, usual_gait
from game.rules.adnd.tasks import BREAKING_OFF, Task
from game.rules.adnd.turn import Turn
from game.rules.adnd.ways import Gait

_BARE = "Fleeing bares its back: +4, and no shield or Dexterity."


def _in_melee(turn: Turn) -> bool:
    return bool(turn.melee)


def _check(turn: Turn, rule: str) -> None:
    turn.need_melee(rule)
    need_mobile(turn)


def _ring(turn: Turn) -> set[Square]:
    return {at for foe in turn.melee for at in _ring_of(turn, foe)}


def _ring_of(turn: Turn, foe: Unit) -> frozenset[Square]:
    level = usual_gait(turn, "move", "").elevation(turn.unit)
    return turn.fight.ring(turn.state, foe, turn.unit.span, level)


def _gait(turn: Turn, rule: str, verb: str) -> Gait:
    foes = frozenset(foe.name for foe in turn.melee)
    return replace(usual_gait(turn, rule, verb), excused=foes)


def _away(turn: Turn, gait: Gait) -> Journey:
    ring, reason = _ring(turn), "That is still within striking range."
    return Journey(turn, gait, unfit=lambda at: reason if at in ring else None)


def _provoked(
    turn: Turn, foe: Unit, rule: str, why: str, step: int, *way: Square
) -> Iterator[Provocation]:
    """The free attack, if the foe can make one. `way` is the two squares of the step."""
    if turn.fight.strikes_freely(foe, turn.unit):
        chance = Blow(turn.fight, turn.state, foe, turn.unit, fleeing=rule == "flee").chance
        yield Provocation(foe.name, step, way[0], way[-1], turn.book.id(rule), why, chance)


def _flee(turn: Turn) -> Going:
    return _away(turn, _gait(turn, "flee", "flees")), Task("flee"), ()


def _blows_at_its_back(turn: Turn, task: Task, preview: Preview) -> tuple[Task, Preview]:
    assert preview.route
    provokes = blows_for_fleeing(turn, turn.melee, *preview.route.steps()[0])
    return replace(task, provokes=provokes), replace(preview, provokes=provokes)


def blows_for_fleeing(turn: Turn, foes: Iterable[Unit], *way: Square) -> tuple[Provocation, ...]:
    """With no `way`, it leaves melee upward or downward."""
    way = way or (turn.unit.at,)
    return tuple(blow for foe in foes for blow in _provoked(turn, foe, "flee", _BARE, 0, *way))


def _heads_for(unit: Unit, at: Square, foe: Unit) -> bool:
    """Whether going there takes it toward the foe's side of where it stands."""
    growth = (foe.span - unit.span) / 2  # From top-left squares to centres.
    return sum((at[n] - unit.at[n]) * (foe.at[n] - unit.at[n] + growth) for n in (0, 1)) > 0


def _fall_back(turn: Turn) -> Going:
    rule, notes = turn.book.id("fall-back"), []
    for foe in turn.melee:
        if attacks.held(turn.fight, turn.state, foe, turn.name):
            notes.append(Note(f"{foe.name} is held in melee, and cannot follow.", rule, "good"))
        else:
            notes.append(Note(f"{foe.name} may follow.", rule, "risk"))
    gait = _gait(turn, "fall-back", "falls back")
    gait = replace(gait, distance=turn.rates.falling_back(gait.distance), backward=True)
    unit, away = turn.unit, _away(turn, gait)

    def unfit(at: Square) -> str | None:
        there = turn.fight.space_at(unit, at)
        for foe in turn.melee:
            # A passage may bend back, once it is out of the foe's sight.
            if (
                _heads_for(unit, at, foe)
                and turn.fight.view(turn.state, foe, there) != View.BLOCKED
            ):
                return f"Falling back leads away, and that is toward or past {foe.name}."
        return away.unfit(at)

    past = frozenset(
        at for foe in turn.melee for at in _ring_of(turn, foe) if _heads_for(unit, at, foe)
    )
    return replace(away, unfit=unfit, halts=past), Task("fall-back"), tuple(notes)


def _part(turn: Turn) -> Going:
    def with_consent(log: EventLog) -> bool:
        for foe in filter(turn.fight.able, (log[foe.name] for foe in turn.melee)):
            if foe.name not in turn.tasks or turn.tasks[foe.name].kind not in BREAKING_OFF:
                text = f"{turn.name} stays, as {foe.name} will not part."
                turn.fight.halt(log, turn.name, text, "part")
                return False
        return True

    note = Note(
        "Goes only if each enemy here also breaks off, or lets it go.", turn.book.id("part")
    )
    return (
        _away(turn, _gait(turn, "part", "moves off")),
        Task("part", begin=with_consent),
        (note,),
    )


def _shift(turn: Turn) -> Going:
    gait, ring = replace(_gait(turn, "shift", "shifts"), backward=True), _ring(turn)
    outside = frozenset(near for at in ring for near in Box(*at).grown(1).squares()) - ring
    reason = "A shift must stay within striking range."
    journey = Journey(turn, gait, unfit=lambda at: None if at in ring else reason, halts=outside)
    note = Note("Still attacks.", turn.book.id("shift"), "good")
    return journey, Task("shift", blows=attacks.blows_at(turn, None)), (note,)


def _blows_for_going_round(turn: Turn, task: Task, preview: Preview) -> tuple[Task, Preview]:
    assert preview.route
    fight, feet = turn.fight, turn.fight.options.shift
    # Where one square is more than striking range, one step is the least shift that there is.
    free = 1 if fight.scenario.square > STRIKING_RANGE else feet * FOOT / fight.scenario.square
    spent = list(accumulate(preview.route.costs))
    provokes: list[Provocation] = []
    for foe in turn.melee:
        ring = _ring_of(turn, foe)
        steps = enumerate(preview.route.steps())
        step = next((n for n, (here, _) in steps if spent[n] > free and here in ring), None)
        if step is not None:
            why = f"It goes more than {feet} ft round an enemy."
            provokes += _provoked(turn, foe, "shift", why, step, *preview.route.steps()[step])
    ordered = tuple(sorted(provokes, key=lambda provocation: provocation.step))
    return replace(task, provokes=ordered), replace(preview, provokes=ordered)


def _let_go_scope(turn: Turn) -> Scope:
    turn.need_melee("part")
    return Scope("agree to part")


def _let_go(turn: Turn, order: Order) -> Plan:
    _let_go_scope(turn)
    note = Note("Does not attack, and lets any enemy that parts go freely.", turn.book.id("part"))
    return declare(turn, Task("let-go"), Preview(order, "Let them go", notes=(note,)))


def _action(name: str, going: Callable[[Turn], Going], hint: str, **more: Any) -> Action[Turn]:
    label, check = name.replace("-", " ").capitalize(), partial(_check, rule=name)
    return going_action(name, label, name, check, going, hint=hint, applies=_in_melee, **more)


SHIFT = _action("shift", _shift, "and still attack", amend=_blows_for_going_round, quick=True)
FALL_BACK = _action("fall-back", _fall_back, "{}, no attack")
FLEE = _action("flee", _flee, "{}, draws blows", amend=_blows_at_its_back)
PART = _action("part", _part, "by consent")
LET_GO = Action.named("let-go", Shape.NONE, _let_go_scope, _let_go, _in_melee, rule="part")
