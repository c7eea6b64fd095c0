"""Moving in melee, and the ways out of it."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import accumulate

from game.engine.event_log import EventLog
from game.engine.events import Halted
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview, Provocation
from game.engine.state import Unit
from game.grid.lengths import FOOT
from game.grid.sight import View
from game.grid.squares import Box, Square
from game.rules.adnd import attacks
from game.rules.adnd.combat import Blow
from game.rules.adnd.declaring import Journey, declare
from game.rules.adnd.fight import able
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


def _provocation(
    turn: Turn, foe: Unit, preview: Preview, step: int, rule: str, why: str
) -> Provocation:
    assert preview.route
    here, there = preview.route.steps()[step]
    chance = Blow(turn.fight, foe, turn.unit, fleeing=rule == "flee").chance
    return Provocation(foe.name, step, here, there, turn.book.id(rule), why, chance)


def _flee(turn: Turn) -> Going:
    return _away(turn, _gait(turn, "flee", "flees")), Task("flee"), ()


def _blows_at_its_back(turn: Turn, task: Task, preview: Preview) -> tuple[Task, Preview]:
    provokes = tuple(_provocation(turn, foe, preview, 0, "flee", _BARE) for foe in turn.melee)
    return replace(task, provokes=provokes), replace(preview, provokes=provokes)


def fleeing_on_the_spot(turn: Turn, foes: Iterable[Unit]) -> tuple[Provocation, ...]:
    """The blows drawn by leaving melee upward or downward."""
    at, rule = turn.unit.at, turn.book.id("flee")
    blows = (Blow(turn.fight, foe, turn.unit, fleeing=True) for foe in foes)
    return tuple(Provocation(blow.by.name, 0, at, at, rule, _BARE, blow.chance) for blow in blows)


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
        for foe in filter(able, (log[foe.name] for foe in turn.melee)):
            if foe.name not in turn.tasks or turn.tasks[foe.name].kind not in BREAKING_OFF:
                text = f"{turn.name} stays, as {foe.name} will not part."
                log.emit(Halted(unit=turn.name, text=text, rules=turn.book.ids("part")))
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
    provokes = []
    for foe in turn.melee:
        ring = _ring_of(turn, foe)
        steps = enumerate(preview.route.steps())
        step = next((n for n, (here, _) in steps if spent[n] > free and here in ring), None)
        if step is not None:
            why = f"It goes more than {feet} ft round an enemy."
            provokes.append(_provocation(turn, foe, preview, step, "shift", why))
    ordered = tuple(sorted(provokes, key=lambda provocation: provocation.step))
    return replace(task, provokes=ordered), replace(preview, provokes=ordered)


def _let_go_scope(turn: Turn) -> Scope:
    turn.need_melee("part")
    return Scope("agree to part")


def _let_go(turn: Turn, order: Order) -> Plan:
    _let_go_scope(turn)
    note = Note("Does not attack, and lets any enemy that parts go freely.", turn.book.id("part"))
    return declare(turn, Task("let-go"), Preview(order, "Let them go", notes=(note,)))


SHIFT = going_action(
    "shift",
    "Shift",
    "shift",
    lambda turn: _check(turn, "shift"),
    _shift,
    hint="and still attack",
    applies=_in_melee,
    amend=_blows_for_going_round,
    quick=True,
)
FALL_BACK = going_action(
    "fall-back",
    "Fall back",
    "fall-back",
    lambda turn: _check(turn, "fall-back"),
    _fall_back,
    hint="{}, no attack",
    applies=_in_melee,
)
FLEE = going_action(
    "flee",
    "Flee",
    "flee",
    lambda turn: _check(turn, "flee"),
    _flee,
    hint="{}, draws blows",
    applies=_in_melee,
    amend=_blows_at_its_back,
)
PART = going_action(
    "part",
    "Part",
    "part",
    lambda turn: _check(turn, "part"),
    _part,
    hint="by consent",
    applies=_in_melee,
)
LET_GO = Action("let-go", "Let go", "part", Shape.NONE, _let_go_scope, _let_go, _in_melee)
