"""A saved game as slides, captioned with its own log."""

import math
from collections.abc import Sequence
from itertools import pairwise

from game.engine.events import (
    Attacked,
    Burst,
    Declared,
    Event,
    Finished,
    Moved,
    OrderSet,
    RoundBegan,
    TurnBegan,
)
from game.engine.match import Match
from game.engine.plurals import as_read
from game.engine.scenario import Scenario
from game.lessons.file import LONGEST_CAPTION
from game.lessons.slides import Slide


def story(match: Match, most: int) -> list[Slide]:
    """A slide a turn; or, if that makes over `most`, a slide a round or several."""
    scenario, record = match.scenario, list(match.events)
    # Secret orders that have yet to be carried out stay secret.
    waiting = len(record) - len(match.state.intents)
    record[waiting:] = [
        event for event in record[waiting:] if not (isinstance(event, Declared) and event.secret)
    ]
    cuts = _cuts(record, (TurnBegan, RoundBegan))
    if len(cuts) >= most:
        cuts = _cuts(record, (RoundBegan,))
        cuts = cuts[:: math.ceil(len(cuts) / (most - 1))]
    found = [Slide(opening(scenario), scenario, scenario.start, (), ())]
    for first, last in pairwise([*cuts, len(record)]):
        events = record[first:last]
        found.append(
            Slide(caption_for(scenario, events), scenario, found[-1].state, record[:first], events)
        )
    return found


def opening(scenario: Scenario) -> str:
    return _caption([scenario.summary or "The game begins."])


def _cuts(record: Sequence[Event], kinds: tuple[type[Event], ...]) -> list[int]:
    """Where each slide begins. One in which nothing happens joins the next."""
    cuts: list[int] = []
    start = 0
    for index, event in enumerate(record):
        if isinstance(event, kinds) and cuts[-1:] == [start]:
            start = index
        elif cuts[-1:] != [start] and is_worth_telling(event):
            cuts.append(start)
    return cuts


def is_worth_telling(event: Event) -> bool:
    return not event.quiet and bool(event.rolls or not isinstance(event, RoundBegan | OrderSet))


def caption_for(scenario: Scenario, events: Sequence[Event]) -> str:
    """In the words of the log; or none, if it has nothing to say of them."""
    loud = [event for event in events if is_worth_telling(event)]
    if len(" ".join(event.text for event in loud)) > LONGEST_CAPTION:
        results = [event for event in loud if isinstance(event, Finished)]
        deeds = [event for event in loud if isinstance(event, Moved | Attacked | Burst)]
        loud = [*(results or deeds or loud)]
    return _caption([as_read(event, scenario.plurals) for event in loud]) if loud else ""


def _caption(sentences: list[str]) -> str:
    """As many as fit."""
    kept = sentences[0][: LONGEST_CAPTION - 2]
    for sentence in sentences[1:]:
        if len(kept) + len(sentence) + 3 > LONGEST_CAPTION:
            return f"{kept} …"
        kept += f" {sentence}"
    return kept
