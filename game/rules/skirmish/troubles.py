"""Burning, sickness, wounds, unseen foes and spells that lapse: each with its move action."""

from game.engine.dice import Dice
from game.engine.event_log import EventLog
from game.rules.skirmish import vigour
from game.rules.skirmish.checks import Check
from game.rules.skirmish.deeds import Deed, begins, ends, has, simple
from game.rules.skirmish.turn import Fight, Turn

FLAMES = Dice(1, 6)
RETCHING = 2


def suffer(fight: Fight, log: EventLog, name: str) -> None:
    """What a unit's troubles do to it as its turn begins."""
    if log[name].has("sickened"):
        eased = RETCHING * log[name].has("retching")
        if Check(fight, log[name], "sdf", "shake off sickness", "sickened", eased).passes(log):
            log.lose(name, "sickened", f"{name} is well again.", fight.book.id("sickened"))
        log.lapse(name, "retching", fight.book.id("retch"))
    if log[name].has("burning"):
        vigour.hurt(fight, log, name, FLAMES, "burns", "burning")


def let_spell_lapse(turn: Turn, log: EventLog) -> None:
    if _must_sustain(turn):
        log.lose(turn.name, "warded", f"{turn.name}'s ward fades.", turn.book.id("sustain"))


def _recover(turn: Turn) -> Deed:
    if turn.unit.has("exhausted"):
        raise turn.book.refuse("recover", f"{turn.name} is too exhausted.", "exhausted")

    def effect(log: EventLog) -> None:
        vigour.heal(turn.fight, log, turn.name, turn.sheet.hit_dice, "recover")
        vigour.tire(turn.fight, log, turn.name)

    gain = f"Restores {turn.sheet.hit_dice} health, for a level of fatigue."
    return Deed("Recover", turn.whole_move(), gain, effect)


def _extinguish(turn: Turn) -> Deed:
    check = Check(turn.fight, turn.unit, "agl", "beat out the flames", "extinguish")
    out = ends(turn, "burning", "is no longer burning", "extinguish")
    return Deed(
        "Beat out the flames",
        turn.whole_move(),
        "Stays standing.",
        lambda log: out(log) if check.passes(log) else None,
        check,
    )


def _drop_and_roll(turn: Turn) -> Deed:
    def effect(log: EventLog) -> None:
        begins(turn, "prone", "drops prone", "extinguish")(log)
        ends(turn, "burning", "rolls the flames out", "extinguish")(log)

    return Deed("Drop and roll", turn.whole_move(), "Needs no check, but ends prone.", effect)


def _retch(turn: Turn) -> Deed:
    gain = f"+{RETCHING} on the next check to shake off the sickness."
    return Deed("Retch", turn.whole_move(), gain, begins(turn, "retching", "retches", "retch"))


def _spot(turn: Turn) -> Deed:
    check = Check(turn.fight, turn.unit, "perception", "spot the invisible", "spot")
    alert = begins(turn, "spotting", "has a fair idea where to strike", "spot")
    return Deed(
        "Spot the invisible",
        turn.whole_move(),
        "+6 to pinpoint an invisible enemy until the next turn.",
        lambda log: alert(log) if check.passes(log) else None,
        check,
    )


def _senses_the_invisible(turn: Turn) -> bool:
    return any(it.has("invisible") for it in turn.state.enemies(turn.unit))


def _must_sustain(turn: Turn) -> bool:
    kept = turn.unit.count("sustained") or "sustain matrix" in turn.sheet.abilities
    return turn.unit.has("warded") and not kept


def _sustain(turn: Turn) -> Deed:
    return Deed(
        "Sustain the ward",
        turn.whole_move(),
        "It would fade at the end of this turn.",
        lambda log: turn.spend(log, "its breath on the ward", "sustain", sustained=1),
    )


def _ward(turn: Turn) -> Deed:
    def effect(log: EventLog) -> None:
        turn.spend(log, "its breath on the ward", "ward", sustained=1)
        begins(turn, "warded", "casts a ward", "ward")(log)

    return Deed("Cast a ward", turn.primary(), "+4 defence while it is sustained.", effect)


ACTIONS = (
    simple("extinguish", "extinguish", has("burning"), "is not burning", _extinguish),
    simple("drop-and-roll", "extinguish", has("burning"), "is not burning", _drop_and_roll),
    simple("retch", "retch", has("sickened"), "is not sickened", _retch),
    simple("spot", "spot", _senses_the_invisible, "has no invisible enemy", _spot),
    simple("sustain", "sustain", _must_sustain, "has no spell to sustain", _sustain),
)
RARER = (
    simple(
        "ward",
        "ward",
        lambda turn: "warding" in turn.sheet.abilities and not turn.unit.has("warded"),
        "has no ward to cast",
        _ward,
    ),
    simple("recover", "recover", lambda it: it.unit.hp < it.unit.max_hp, "is unhurt", _recover),
)
