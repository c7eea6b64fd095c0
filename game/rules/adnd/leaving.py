"""Moving in melee, and the ways out of it."""

from dataclasses import replace
from itertools import accumulate

from game.engine.events import Halted
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview, Provocation
from game.engine.state import Unit
from game.engine.table import Table
from game.grid.lengths import FOOT
from game.grid.squares import Box, Square
from game.rules.adnd import attacks
from game.rules.adnd.combat import Blow
from game.rules.adnd.declaring import Journey, declare
from game.rules.adnd.fight import STRIKING_RANGE, able
from game.rules.adnd.moves import Going, going_action, need_mobile, usual_gait
from game.rules.adnd.tasks import Task
from game.rules.adnd.turn import Turn
from game.rules.adnd.ways import Gait

_CONSENTING = ("part", "let-go")


def _in_melee(turn: Turn) -> bool:
    return bool(turn.melee)


def _check(turn: Turn, rule: str) -> None:
    turn.need_melee(rule)
    need_mobile(turn)


def _ring(turn: Turn) -> set[Square]:
    return {at for foe in turn.melee for at in turn.fight.ring(turn.state, foe, turn.unit.span)}


def _gait(turn: Turn, rule: str, verb: str) -> Gait:
    foes = frozenset(it.name for it in turn.melee)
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
    why = "Fleeing bares its back: +4, and no shield or Dexterity."
    provokes = tuple(_provocation(turn, foe, preview, 0, "flee", why) for foe in turn.melee)
    return replace(task, provokes=provokes), replace(preview, provokes=provokes)


def _fall_back(turn: Turn) -> Going:
    rule, notes = turn.book.id("fall-back"), []
    for foe in turn.melee:
        if attacks.held(turn.fight, turn.state, foe, turn.name):
            notes.append(Note(f"{foe.name} is held in melee, and cannot follow.", rule, "good"))
        else:
            notes.append(Note(f"{foe.name} may follow.", rule, "risk"))
    gait = _gait(turn, "fall-back", "falls back")
    gait = replace(gait, distance=turn.rates.falling_back(gait.distance), backward=True)
    return _away(turn, gait), Task("fall-back"), tuple(notes)


def _part(turn: Turn) -> Going:
    def with_consent(table: Table) -> bool:
        for foe in filter(able, (table[it.name] for it in turn.melee)):
            if foe.name not in turn.tasks or turn.tasks[foe.name].kind not in _CONSENTING:
                text = f"{turn.name} stays, as {foe.name} will not part."
                table.emit(Halted(unit=turn.name, text=text, rules=turn.book.ids("part")))
                return False
        return True

    note = Note("Goes only if each enemy here also parts, or lets it go.", turn.book.id("part"))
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
        ring = fight.ring(turn.state, foe, turn.unit.span)
        steps = enumerate(preview.route.steps())
        step = next((n for n, (here, _) in steps if spent[n] > free and here in ring), None)
        if step is not None:
            why = f"It goes more than {feet} ft round an enemy."
            provokes.append(_provocation(turn, foe, preview, step, "shift", why))
    ordered = tuple(sorted(provokes, key=lambda it: it.step))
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
