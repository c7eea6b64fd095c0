"""Spells and other abilities as orders: declared with the rest, and resolved in their segments."""

from dataclasses import replace
from functools import partial

from game.effects.actions import Ready, preview_of
from game.effects.aiming import Aiming
from game.effects.carrying_out import carry_out
from game.effects.steps import Use
from game.effects.triggers import without_asking
from game.engine.event_log import EventLog
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview
from game.engine.state import State
from game.errors import Refused
from game.grid.squares import Box
from game.rules.adnd import attacks
from game.rules.adnd.areas import nearest_part
from game.rules.adnd.declaring import declare
from game.rules.adnd.tasks import Effect, Task
from game.rules.adnd.timed import onward, then_move, time_note
from game.rules.adnd.turn import Turn


def commit(turn: Turn, ready: Ready) -> Plan:
    """Put an ability down as the unit's order for the round."""
    ability, order = ready.aiming.ability, ready.preview.order
    if ready.use.area and ready.use.square:
        use = _area_at(turn, ready, turn.state)
        ready = ready._replace(use=use, preview=preview_of(ready.aiming, use, order))
    is_a_blow = ability.aim.reach is not None and ability.harmful and not ability.spell
    if order.then and (is_a_blow or ability.cost == "move"):
        raise turn.book.refuse("effects.order", "That leaves no time to move. Leave out 'then'.")
    if is_a_blow and ability.cost == "action" and ready.use.targets:
        return declare(turn, _as_a_blow(turn, ready), ready.preview)
    task, preview = _timed(turn, ready), _described(turn, ready)
    if is_a_blow or ability.cost == "move":
        return declare(turn, task, preview)
    notes = time_note(turn, task.delay, "cast" if ability.spell else "effects.order")
    return then_move(turn, task, replace(preview, notes=(notes, *preview.notes)))


def _described(turn: Turn, ready: Ready) -> Preview:
    preview, use, fight = ready.preview, ready.use, turn.fight
    if aim := turn.state.units.get(preview.order.target or "") or (use.square and Box(*use.square)):
        preview = replace(preview, distance=fight.measure(fight.distance(turn.unit, aim)))
    if use.spell and preview.order.target:
        preview = replace(preview, title=f"Cast {use.name} at {', '.join(preview.order.targets)}")
    ours = [name for name in use.targets if turn.state.units[name].side == turn.unit.side]
    if use.area and ours and ready.aiming.ability.who == "any":
        note = Note(f"As they stand, it catches {', '.join(ours)}.", use.cited, "risk")
        return replace(preview, notes=(note, *preview.notes))
    return preview


def _timed(turn: Turn, ready: Ready) -> Task:
    name, ability, book = turn.name, ready.aiming.ability, turn.book

    def begin(log: EventLog) -> None:
        ready.pay(log)
        if ability.spell:
            log.gain(name, "casting", f"{name} begins casting.", book.id("cast"))

    def finish(log: EventLog) -> Effect | None:
        if ability.spell and not log[name].has("casting"):
            return None
        return partial(_release, turn, ready, _aimed_afresh(turn, ready, log.state))

    task = Task("use", delay=min(ability.segments, turn.segments), begin=begin, deed=finish)
    if ability.cost != "action" and turn.melee:
        return replace(task, blows=attacks.blows_at(turn, ready.preview.order.target))
    return task


def _as_a_blow(turn: Turn, ready: Ready) -> Task:
    """It falls in its side's segment: on its targets, or else on another that it began beside."""
    begun = ready.aiming.units()

    def blows(log: EventLog) -> list[Effect]:
        use, aiming = _aimed_afresh(turn, ready, log.state), _aiming(ready, log.state)
        others = [log[name] for name in aiming.units() if name in begun]
        foes = [other for other in others if other.side != turn.unit.side]
        if use is None and foes:
            use = aiming.at([min(foes, key=lambda foe: foe.hp).name])
        if use:
            ready.pay(log)
        return [partial(_release, turn, ready, use)]

    return attacks.in_melee_with(turn, ready.use.targets[0], blows)


def _aiming(ready: Ready, state: State) -> Aiming:
    return replace(ready.aiming, state=state, unit=state.units[ready.aiming.unit.name])


def _aimed_afresh(turn: Turn, ready: Ready, state: State) -> Use | None:
    """The use as things now stand. None if all its targets have fallen or got away."""
    aiming = _aiming(ready, state)
    if aiming.shape is Shape.NONE:
        return aiming.at(())
    if aiming.shape is Shape.SQUARE:
        return _area_at(turn, ready, state) if ready.use.area else ready.use
    names = [name for name in ready.use.targets if name in aiming.units()]
    return aiming.at(names) if names else None


def _area_at(turn: Turn, ready: Ready, state: State) -> Use:
    """One that is aimed at a unit follows it while it can, and else lands where the unit was."""
    fight, aiming, word = turn.fight, _aiming(ready, state), ready.preview.order.target or ""
    if word not in state.units:
        return aiming.at_space(fight.space(Box(*(ready.use.square or turn.unit.at))))
    try:
        aiming.at([word])
        target = state.units[word] if state.units[word].standing else turn.state.units[word]
    except Refused:
        target = turn.state.units[word]
    return aiming.at_space(nearest_part(fight.space(target), fight.space(aiming.unit)))


def _release(turn: Turn, ready: Ready, use: Use | None, log: EventLog) -> None:
    name, book = turn.name, turn.book
    if use is None:
        log.lapse(name, "casting", book.id("cast"))
        log.note(name, f"{name} has lost the target.", book.id("round.dead"))
        return
    log.lose(name, "casting", f"{name} finishes casting.", book.id("cast"))
    without_asking(carry_out(log, ready.aiming.ability, use))


def _after_a_spell(turn: Turn) -> Scope:
    effects = turn.fight.effects
    known = {name: effects.abilities[name] for name in effects.traits(turn.unit).abilities}
    times = {name: ability.segments for name, ability in known.items() if ability.spell}
    if not times:
        raise turn.refuse("cast", "has no spell to cast")
    quickest = min(times, key=times.__getitem__)
    return Scope(f"after {quickest}", squares=onward(turn, times[quickest]))


def _unnamed(turn: Turn, order: Order) -> Plan:
    raise turn.book.refuse("cast", "Name the spell, as in 'cast sleep'.")


ANY_SPELL = Action.named("cast", Shape.NONE, _after_a_spell, _unnamed, lambda _: False)
"""Only for asking where a caster could end the round. An order names its spell."""
