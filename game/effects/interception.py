"""What can come between a spell that has been cast and those whom it is aimed at."""

from collections.abc import Generator

from msgspec.structs import replace

from game.effects.abilities import Ability
from game.effects.firing import Occasion, fire
from game.effects.foiling import FOILED, REFLECTED
from game.effects.in_play import Effects
from game.effects.predicates import blow_named
from game.effects.steps import Use
from game.engine.event_log import EventLog
from game.engine.offers import Decision, Plan


def released(
    effects: Effects, log: EventLog, ability: Ability, use: Use
) -> Generator[Decision, Plan, Use | None]:
    """The use without the targets that have foiled it, or None if it has failed altogether."""
    caster, moments = use.user or "", effects.library.moments
    if "releases" in moments:
        yield from fire(effects, log, Occasion("releases", caster))
        if _verdict(log, use, caster):
            return None
    if "targeted" not in moments or use.area or not ability.harmful:
        return use
    facts = {"attack": ability.attacks, "ranged": use.ranged, "damaging": bool(ability.kinds)}
    about = ("spell", blow_named(use.name), *(word for word, holds in facts.items() if holds))
    for name in use.targets:
        story = f"{caster}'s {use.name} is about to strike {name}."
        yield from fire(effects, log, Occasion("targeted", name, caster, about=about, story=story))
        verdict = _verdict(log, use, caster)
        others = tuple(one for one in use.targets if one != name)
        if verdict == FOILED:
            use = replace(use, targets=others)
        elif verdict == REFLECTED:
            shares = tuple(caster if one == name else one for one in use.shared_among)
            targets = tuple(dict.fromkeys((*others, caster)))
            use = replace(use, targets=targets, shared_among=shares, about=(*use.about, REFLECTED))
    return use


def _verdict(log: EventLog, use: Use, caster: str) -> str:
    words = [word for word in (FOILED, REFLECTED) if log[caster].has(word)]
    for word in words:
        log.lapse(caster, word, use.cited)
    return words[0] if words else ""
