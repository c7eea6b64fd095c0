"""Shaking off sickness, recovering from wounds, and sustaining a ward."""

from typing import cast

from game.effects.resolver import PythonSteps
from game.effects.steps import Use
from game.engine.event_log import EventLog
from game.engine.events import Healed
from game.engine.previews import Expected
from game.engine.statuses import Status
from game.rules.skirmish import vigour
from game.rules.skirmish.checks import Check
from game.rules.skirmish.deeds import Deed, simple
from game.rules.skirmish.turn import Fight, Turn

RETCHING = 2


def _turn_of(log: EventLog, use: Use, name: str) -> Turn:
    return Turn(cast(Fight, use.effects.arena), log.state, log[name])


def _shake_off_sickness(log: EventLog, use: Use, name: str) -> None:
    turn, eased = _turn_of(log, use, name), RETCHING if log[name].has("retching") else 0
    if Check(turn, "sdf", "shake off sickness", "sickened", eased).passes(log):
        log.lose(name, "sickened", f"{name} is well again.", use.cited)
    log.lapse(name, "retching", turn.book.id("retch"))


def _keep_the_ward(turn: Turn, log: EventLog) -> None:
    turn.spend(log, "its breath on the ward", "sustain", sustained=1)


def _fade(log: EventLog, use: Use, name: str) -> None:
    for ward in _fading(_turn_of(log, use, name)):
        log.end(name, ward, f"{name}'s ward fades.", use.cited)


def _fading(turn: Turn) -> list[Status]:
    """The wards that would end with this turn. One that was given its own end needs no care."""
    if turn.unit.count("sustained") or turn.fight.effects.has(turn.unit, "sustain matrix"):
        return []
    return [status for status in turn.unit.statuses if status.id == "warded" and not status.until]


STEPS: PythonSteps = {
    "shake off sickness": _shake_off_sickness,
    "sustain": lambda log, use, name: _keep_the_ward(_turn_of(log, use, name), log),
    "fade": _fade,
}


def _recover(turn: Turn) -> Deed:
    if turn.unit.has("exhausted"):
        raise turn.refuse("recover", "is too exhausted", "exhausted")

    name, amount = turn.name, min(turn.sheet.hit_dice, turn.unit.max_hp - turn.unit.hp)

    def effect(log: EventLog) -> None:
        text, rules = f"{name} regains {amount} health.", turn.book.ids("recover")
        log.emit(Healed(unit=name, amount=amount, hp=turn.unit.hp + amount, text=text, rules=rules))
        vigour.tire(turn.fight, log, name)

    gain = f"Restores {amount} health, for a level of fatigue."
    outcomes = {name: Expected(0, amount)}
    return Deed("Recover", turn.whole_move(), gain, effect, estimate=lambda: outcomes)


def _sustain(turn: Turn) -> Deed:
    gain = "It would fade at the end of this turn."
    return Deed("Sustain the ward", turn.whole_move(), gain, lambda log: _keep_the_ward(turn, log))


SUSTAIN = simple(
    "sustain", "sustain", lambda turn: bool(_fading(turn)), "has no spell to sustain", _sustain
)
RECOVER = simple(
    "recover", "recover", lambda turn: turn.unit.hp < turn.unit.max_hp, "is unhurt", _recover
)
