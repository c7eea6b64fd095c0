"""What a provoked enemy can do about it: spend its reaction on one blow."""

from collections.abc import Iterable

from game.effects import triggers
from game.engine.event_log import EventLog
from game.engine.offers import Script
from game.engine.previews import Provocation
from game.mechanics import reactions
from game.rules.skirmish.combat import Blow
from game.rules.skirmish.turn import Turn


def answer(turn: Turn, log: EventLog, provocation: Provocation) -> Script | None:
    enemy = log[provocation.by]
    return _ask(turn, log, provocation) if turn.fight.has_reaction(enemy) else None


def _ask(turn: Turn, log: EventLog, provocation: Provocation) -> Script:
    fight, enemy, verb = turn.fight, log[provocation.by], "takes a free attack on"
    cited = (provocation.rule,)
    blow = Blow(fight, log.state, enemy, log[turn.name], reactions.RULE, verb, occasion=cited)

    def strike(log: EventLog) -> Script:
        Turn(fight, log.state, enemy).spend(log, "its reaction", reactions.RULE, reaction=0)
        yield from blow.land(log)
        yield from triggers.answer(fight.effects, log)

    notes = tuple(blow.notes())
    opening = reactions.Opening(
        turn.book, turn.name, provocation, blow.chance, notes, strike, estimate=blow.outcomes
    )
    yield from reactions.ask(log, opening)


def answer_all(turn: Turn, log: EventLog, provokes: Iterable[Provocation]) -> Script:
    """For something done on the spot."""
    for provocation in provokes:
        if log[turn.name].standing and log[turn.name].at == turn.unit.at:
            yield from answer(turn, log, provocation) or ()
