"""What a provoked enemy can do about it: spend its reaction on one blow."""

from collections.abc import Iterable

from game.engine.event_log import EventLog
from game.engine.events import Spent
from game.engine.offers import Script
from game.engine.previews import Provocation
from game.mechanics import reactions
from game.rules.skirmish.combat import Blow
from game.rules.skirmish.turn import Turn


def answer(turn: Turn, log: EventLog, provocation: Provocation) -> Script | None:
    enemy = log[provocation.by]
    if not enemy.count("reaction"):
        return None
    blow = Blow(turn.fight, enemy, log[turn.name], reactions.RULE, "takes a free attack on")

    def strike(log: EventLog) -> None:
        text, rules = f"{enemy.name} spends its reaction.", turn.book.ids(reactions.RULE)
        log.emit(Spent(unit=enemy.name, tally={"reaction": 0}, text=text, rules=rules))
        blow.land(log, provocation.rule)

    notes = tuple(blow.notes())
    opening = reactions.Opening(turn.book, turn.name, provocation, blow.chance, notes, strike)
    return reactions.ask(log, opening)


def answer_all(turn: Turn, log: EventLog, provokes: Iterable[Provocation]) -> Script:
    """For something done on the spot."""
    for provocation in provokes:
        if log[turn.name].standing:
            yield from answer(turn, log, provocation) or ()
