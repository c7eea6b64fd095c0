"""Keeps triggers that set each other off from going on for ever."""

from collections.abc import Callable

from game import limits
from game.effects.steps import InPlay
from game.engine.event_log import EventLog
from game.engine.offers import Script


def deeper(effects: InPlay, log: EventLog, run: Callable[[EventLog], Script]) -> Script:
    chain = log.chain
    if chain.depth >= limits.TRIGGER_DEPTH or chain.fired >= limits.TRIGGERS:
        text = "Triggers keep setting each other off, so the chain stops here."
        if not log.events or log.events[-1].text != text:
            log.note(None, text, effects.arena.book.id("trigger"))
        return
    chain.fired += bool(chain.depth)
    chain.depth += 1
    try:
        yield from run(log)
    finally:
        chain.depth -= 1
