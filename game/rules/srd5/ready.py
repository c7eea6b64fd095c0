"""The Ready action: holding an attack or a cantrip for an enemy that comes within its range."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from game.effects import triggers
from game.effects.actions import preview_of as preview_of_a_use
from game.effects.aiming import Aiming
from game.effects.carrying_out import carry_out
from game.effects.endings import end_concentration
from game.effects.order_shapes import shape_of
from game.effects.resolver import for_abilities
from game.engine.event_log import EventLog
from game.engine.offers import Action, Asking, Decision, Plan, Scope, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview, percent
from game.engine.state import State
from game.engine.statuses import Status, Until
from game.engine.unit import Unit
from game.errors import Refused
from game.grid.squares import Square, square_name
from game.mechanics.bumping import placed
from game.mechanics.reactions import Answer, ask_ahead
from game.rules.srd5 import attacks, strikes
from game.rules.srd5.turn import Fight, Turn
from game.tables import squeezed

_READY, _STRIKE, _SHOT = "ready", "attack", "shot"
_HOLDING = "holding a spell"

Go = Callable[[int, int], Asking]


def _choices(turn: Turn) -> tuple[str, ...]:
    effects = turn.fight.effects
    known = ((name, effects.abilities[name]) for name in effects.traits(turn.unit).abilities)
    cantrips = (
        name
        for name, spell in known
        if spell.spell and spell.cost == "action" and spell.harmful and not spell.uses
        if shape_of(spell) is Shape.UNIT and not spell.concentration
        if not effects.cannot(turn.unit, "cast")
    )
    return _STRIKE, *((_SHOT,) if turn.armed.ranged else ()), *cantrips


def _scope(turn: Turn) -> Scope:
    turn.need_action()
    if turn.unit.has(_READY):
        raise turn.refuse(_READY, "is ready already", "ready")
    return Scope("action, then reaction", _choices(turn))


def _plan(turn: Turn, order: Order) -> Plan:
    choices = {squeezed(word): word for word in _scope(turn).targets}
    held = choices.get(squeezed(order.target or _STRIKE))
    if held is None:
        raise turn.refuse(_READY, f"can ready: {', '.join(choices.values())}")
    cantrip, rule = held not in (_STRIKE, _SHOT), turn.book.id(_READY)
    pay = (
        for_abilities(turn.fight.effects.resolver).price(turn, "action", 0 if cantrip else None).pay
    )
    near = "within reach" if held == _STRIKE else "into range and sight"
    notes = [Note(f"Takes the action now, and the reaction when an enemy comes {near}.", rule)]
    if cantrip:
        notes.append(Note("Holding it ends any other concentration.", rule, "risk"))

    def effect(log: EventLog) -> None:
        pay(log)
        if cantrip:
            end_concentration(turn.fight.effects, log, turn.name)
            until = Until("turn start", turn.name, log.state.round + 1, concentration=True)
            holding = Status(_HOLDING, turn.name, until=until)
            log.give(turn.name, holding, f"{turn.name} is {_HOLDING}.", rule)
        log.give(turn.name, Status(_READY, held), f"{turn.name} readies its {held}.", rule)

    return Plan(Preview(order, f"Ready: {held}", notes=notes), effect)


def _held(fight: Fight, state: State, name: str, mover: str, order: Order) -> Plan | None:
    """What this unit has readied, if it could use that on the mover as things stand."""
    unit, target, effects = state.units[name], state.units[mover], fight.effects
    held = next((status.source for status in unit.statuses if status.id == _READY), None) or _STRIKE
    able = unit.has(_READY) and not unit.count("reacted") and not effects.cannot(unit, "react")
    if (
        not able
        or not target.standing
        or not target.is_known_to(unit.side)
        or not effects.sees(state, unit, target)
    ):
        return None
    with suppress(Refused):
        if held in (_STRIKE, _SHOT):
            return _blow(Turn(fight, state, unit), target, order, shoots=held == _SHOT)
        if not unit.has(_HOLDING):
            return None
        spell = effects.abilities[held]
        aiming = Aiming(effects, state, unit, held, spell, effects.library.rule_of(held, spell))
        use = aiming.at([mover])
        return Plan(preview_of_a_use(aiming, use, order), lambda log: carry_out(log, spell, use))
    return None


def _blow(turn: Turn, target: Unit, order: Order, *, shoots: bool) -> Plan | None:
    fight = turn.fight
    if turn.creature.strikes:
        best = strikes.best_strike(fight, turn.state, turn.unit, target, (), ranged=shoots)
        return Plan(preview_of_a_use(best.aiming, best.use, order), best.land) if best else None
    if not shoots and not fight.reaches(turn.state, turn.unit, target):
        return None
    blow = (attacks.shot_at if shoots else attacks.blow_at)(turn, target)
    feet = blow.arm.weapon.range if shoots else None
    if feet and fight.distance(turn.unit, target) > max(1, fight.in_squares(feet[0])):
        return None
    blow.occasion = turn.book.ids(_READY)
    return Plan(attacks.preview_of(blow, order), blow.land)


def _waiting(state: State, mover: Unit) -> list[str]:
    ready = [unit for unit in state.units.values() if unit.statuses and _READY in unit.conditions]
    return [unit.name for unit in ready if unit in state.enemies(mover)]


def _lurking(state: State, mover: Unit) -> list[str]:
    """The enemies that are ready, and that the mover does not know of."""
    ready = [unit for unit in state.units.values() if unit.statuses and _READY in unit.conditions]
    return [unit.name for unit in ready if unit.standing and not unit.is_known_to(mover.side)]


def _ambushes(fight: Fight, state: State, mover: Unit, squares: Sequence[Square]) -> Iterator[int]:
    """How many of these steps bring it to where an unseen enemy has become able to strike."""
    steps = [state, *(placed(state, mover, at, mover.elevation) for at in squares)]
    for name in _lurking(state, mover):
        able = [bool(_held(fight, then, name, mover.name, Order(name, "strike"))) for then in steps]
        yield from (step for step in range(1, len(steps)) if able[step] and not able[step - 1])


def warnings(turn: Turn, course: Sequence[tuple[Square, int | None]]) -> Iterator[Note]:
    """For each enemy that is known to be ready, the step of this course that it would answer."""
    for name in _waiting(turn.state, turn.unit):
        order, could = Order(name, "strike"), True
        for at, elevation in course:
            then = placed(turn.state, turn.unit, at, elevation)
            held = _held(turn.fight, then, name, turn.name, order)
            if held and not could:
                odds = f", {percent(held.preview.chance)} to hit" if held.preview.chance else ""
                text = f"{name} is ready, and can strike at {square_name(at)}{odds}."
                yield Note(text, turn.book.id(_READY), "risk")
                break
            could = held is not None


def is_anybody_ready(state: State) -> bool:
    return _READY in state.census.statuses


def spring(fight: Fight, log: EventLog, before: State, mover: str) -> Script:
    """Ask each enemy that is ready, and can get at the mover now as it could not `before`."""
    for name in (*_waiting(log.state, log[mover]), *_lurking(log.state, log[mover])):
        order = Order(name, "strike")
        held = _held(fight, log.state, name, mover, order)
        if held and not _held(fight, before, name, mover, order):
            yield from _ask(fight, log, name, mover, held)


def _ask(fight: Fight, log: EventLog, name: str, mover: str, held: Plan) -> Script:
    rule = fight.book.id(_READY)

    def strike(log: EventLog) -> Script:
        fight.spend_reaction(log, name)
        for word in _READY, _HOLDING:
            log.lapse(name, word, rule)
        yield from held.carry_out(log)

    def wait(_: None, order: Order) -> Plan:
        text = f"{name} lets {mover} come on."
        return Plan(Preview(order, "Pass"), lambda log: log.note(name, text, rule))

    plan, hint = Plan(held.preview, strike), Scope(held.preview.title)
    answers: tuple[Action[None], ...] = (
        Action("strike", "Readied action", _READY, Shape.NONE, lambda _: hint, lambda *_: plan),
        Action.named("pass", Shape.NONE, lambda _: Scope("keep waiting"), wait, rule=_READY),
    )
    prompt = f"{mover} comes to {square_name(log[mover].at)}, and {name} is ready."
    answer = yield Decision(
        log[name].side, name, prompt, answers, None, fight.book, "strike", "pass"
    )
    yield from answer.carry_out(log)
    yield from triggers.answer(fight.effects, log)


def watched(turn: Turn, log: EventLog, go: Go, squares: Sequence[Square]) -> Go:
    """A way to take some steps of a move, which stops after each for any enemy that is ready.

    For an unseen one it stops only where that does strike, so that the log does not tell of it.
    """
    if not is_anybody_ready(log.state):
        return go
    fight, name, mover = turn.fight, turn.name, log[turn.name]
    is_watched = bool(_waiting(log.state, mover))
    if not (is_watched or _lurking(log.state, mover)):
        return go
    stops = set(range(len(squares)) if is_watched else _ambushes(fight, log.state, mover, squares))

    def step_by_step(first: int, last: int) -> Asking:
        start = first
        for end in sorted(step for step in {*stops, last} if first < step <= last):
            before = log.state
            if end > start + 1:
                before = placed(before, log[name], squares[end - 2], log[name].elevation)
            answer: Answer | None = partial(spring, fight, before=before, mover=name)
            if answer and end < last and not is_watched:
                there = placed(log.state, log[name], squares[end - 1], log[name].elevation)
                answer = yield from ask_ahead(log, there, answer)
            if not answer:
                continue
            if not (yield from go(start, end)):
                return False
            start, was = end, log[name]
            yield from answer(log) or ()
            unit = log[name]
            tripped = unit.has("prone") and not was.has("prone")
            if not unit.standing:
                return False
            if unit.at != was.at or tripped or fight.effects.cannot(unit, "move"):
                fight.halt(log, name, f"{name} is stopped at {square_name(unit.at)}.", _READY)
                return False
        return True

    return step_by_step if stops else go


READY = Action.named(_READY, Shape.CHOICE, _scope, _plan, label="Ready", target_optional=True)
