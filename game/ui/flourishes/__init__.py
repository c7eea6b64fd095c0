"""How each beat of a playback looks and sounds."""

from collections.abc import Mapping, Sequence

from game.engine.events import (
    Attacked,
    Bolstered,
    Burst,
    Contested,
    Event,
    Gained,
    Healed,
    Hurt,
    Lost,
    Narrated,
    Noted,
    Pushed,
    SegmentBegan,
)
from game.engine.unit import ABSENT, DOWN
from game.grid.squares import Box, Square
from game.ui.flourishes.base import Flourish, Stage
from game.ui.flourishes.blows import Blow
from game.ui.flourishes.moves import SEGMENT, Leap, Topple, Walk
from game.ui.flourishes.spells import Area, Arrival, Casting, Change

_READING = 1.0


def flourish_for(
    stage: Stage, beat: Sequence[Event], paths: Mapping[str, Sequence[Square]]
) -> Flourish[Event]:
    """`paths` are of those who are seen to move."""
    event = beat[0]
    unit = stage.state.units.get(getattr(event, "unit", None) or "")
    present = bool(unit and not unit.is_unmet and not unit.has(ABSENT))
    match event:
        case Pushed(path=(to,)) if unit and Box(*unit.at).apart(Box(*to)) > 1:
            return Leap(stage, event)
        case _ if paths:
            return Walk(stage, beat, paths)
        case Attacked() | Contested():
            return Blow(stage, event)
        case Hurt() if present:
            return Blow(stage, event)
        case Burst() if event.area and unit:
            return Area(stage, event)
        case Healed() | Bolstered() if present:
            return Change(stage, event)
        case Gained() if event.condition == DOWN:
            if unit and unit.standing and not unit.hp:
                return Topple(stage, event)
        case Gained() if present and event.source is not None and not event.quiet:
            return Change(stage, event)
        case Lost() if event.condition == ABSENT:
            return Arrival(stage, event)
        case Noted() if present and stage.look(event).motion == "cast":
            return Casting(stage, event)
    plain = Flourish(stage, event)
    if isinstance(event, SegmentBegan | Narrated):
        plain.length = _READING if isinstance(event, Narrated) else SEGMENT / 3
    return plain
