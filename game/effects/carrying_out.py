"""Plays out a use of an ability that has been aimed and paid for."""

from msgspec.structs import replace

from game.effects.abilities import Ability
from game.effects.burning import set_alight
from game.effects.endings import end_concentration
from game.effects.steps import Use
from game.engine.event_log import EventLog, Watcher
from game.engine.events import Burst
from game.engine.offers import Script
from game.grid.squares import square_name


def carry_out(log: EventLog, ability: Ability, use: Use, *, announce: bool = True) -> Script:
    """Run a use that has been paid for."""
    user, book = use.user or "", use.effects.arena.book
    if log.watcher and log.watcher.alert and user:
        _make_known(log, log.watcher, ability, use)
    if ability.concentration:
        end_concentration(use.effects, log, user)
    text = f"{user} {'casts' if ability.spell else 'uses'} {use.name}"
    if use.area:
        where = f" at {square_name(use.square)}" if use.square else ""
        rules = book.ids(use.rule, ability.area_rule or use.rule)
        kinds, text = tuple(sorted(filter(None, ability.kinds))), f"{text}{where}."
        log.emit(Burst(unit=user, area=use.squares, kinds=kinds, text=text, rules=rules))
    elif announce and not ability.attacks:
        others = [name for name in use.targets if name != user]
        log.note(user, f"{text} on {', '.join(others)}." if others else f"{text}.", use.cited)
    # Each playing of a plan rolls afresh.
    use = replace(use, rolled={}, stopped=set(), began=log.state if use.area else None)
    if ability.spell:
        if not (released := (yield from use.effects.arena.released(log, ability, use))):
            return
        use = released
    yield from use.run(log, ability.steps, use.targets)
    if log.state.zones and use.area and "fire" in ability.kinds:
        yield from set_alight(use.effects, log, use.squares)


def _make_known(log: EventLog, watcher: Watcher, ability: Ability, use: Use) -> None:
    """Whoever is caught cries out. An attacker is not given away until its roll is made."""
    user, rule = log[use.user or ""], use.effects.arena.book.id("unseen.area")
    if ability.harmful:
        for name in use.targets:
            watcher.expose(log, name, user.side, rule)
    if (ability.harmful or ability.spell) and not ability.attacks:
        watcher.give_away(log, user.name, *use.targets)
