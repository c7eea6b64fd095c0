"""Which action has which button. A unit's keep their places for as long as the game is open."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.offers import Decision, Offer
from game.engine.purposes import Purposes
from game.engine.scenario import RuleSystem
from game.ui.nearby import is_at_hand

SLOTS = 8
"""All but the last are steady. That one is for whatever the moment calls for."""


class ActionBars:
    def __init__(self) -> None:
        self._steady: dict[tuple[str, str, str], list[Offer | None]] = {}

    def offers(
        self, decision: Decision, kind: str, system: RuleSystem, chosen: Offer | None
    ) -> list[Offer | None]:
        """By place. None stands for the list of its abilities, if they are too many to show."""
        now = {offer.action: offer for offer in decision.offers if offer.action != decision.default}
        # One that changes its shape, or leads an exploring party, has other things to do.
        key = decision.unit, kind, decision.default
        if key not in self._steady:
            self._steady[key] = _steady(decision, list(now.values()), system.purposes)
        steady = self._steady[key]
        kept = [was and _in_place_of(was, now, decision, system.purposes) for was in steady]
        others = [offer for offer in now.values() if not (None in steady and offer.ability)]
        others.sort(key=lambda offer: _urgency(offer, system))
        vacant = [number for number, was in enumerate(steady) if was and not kept[number]]
        if (
            chosen
            and chosen.action in now
            and chosen not in others[: SLOTS - len(kept) + len(vacant)]
        ):
            others.insert(0, chosen)
        for number in vacant:
            kept[number] = others.pop(0) if others else _out_of_use(decision, steady[number])
        return [*kept, *others][:SLOTS]


def _steady(decision: Decision, offers: Sequence[Offer], purposes: Purposes) -> list[Offer | None]:
    plain = {offer.action: offer for offer in offers if not offer.ability}
    can_go = plain.keys() & {*purposes.walk, *purposes.explore}
    on_foot = [] if can_go else [name for name in purposes.walk if name not in purposes.fly][:1]
    for name in (*on_foot, *purposes.sidle, *purposes.retreat):
        # Some systems offer these only at times, and then they are wanted at once.
        if name not in plain and (action := decision.by_name.get(name)):
            rule = decision.book.id(action.rule)
            plain[name] = Offer(name, action.label, rule, action.shape, action.quick, "")
    # An ability that a plain click gives has the least need of a button.
    own = sorted((offer for offer in offers if offer.ability), key=lambda offer: offer.quick)
    walks = [plain[name] for name in (*purposes.walk, *purposes.explore) if name in plain]
    blows = [plain[name] for name in purposes.strike if name in plain]
    # A monster's attacks may all be abilities.
    first = [*walks[:1], *(blows or [offer for offer in own if offer.quick])[:1]]
    own = [offer for offer in own if offer not in first]
    if len(first) + len(own) >= SLOTS:
        return [*(*first, *own)[: SLOTS - 2], None]
    usual = (
        *(*purposes.strike, *purposes.charge, *purposes.move_and_fire, *purposes.steer),
        *(*purposes.shift, *purposes.sidle, *purposes.retreat, *purposes.guard),
        *(*purposes.defend[:1], *purposes.run, *purposes.explore, *purposes.search),
    )
    rest = [plain[name] for name in dict.fromkeys(usual) if name in plain]
    return list((*first, *own, *(offer for offer in rest if offer not in first))[: SLOTS - 1])


def _in_place_of(
    was: Offer, now: dict[str, Offer], decision: Decision, purposes: Purposes
) -> Offer | None:
    """It is taken out of `now`. None leaves the place to another, for want of a reason to give."""
    moves = (*purposes.walk, *purposes.scramble) if was.action in purposes.walk else ()
    for name in (was.action, *moves):
        if name in now:
            return now.pop(name)
    action = decision.by_name.get(was.action)
    offer = decision.offer(action) if action and not was.ability else None
    return offer if offer and offer.refusal else None


def _out_of_use(decision: Decision, was: Offer | None) -> Offer | None:
    """For an action that the rules do not offer at present, where no other wants its place."""
    why = f"This does nothing for {decision.unit} as things stand."
    refusal = decision.book.refuse("order.turn", why, "does not apply")
    return was and replace(
        was, hint=refusal.brief, squares={}, refusal=refusal, terms=str, slots=dict
    )


def _urgency(offer: Offer, system: RuleSystem) -> tuple[bool, ...]:
    """Getting up comes first, and what can be done to a door or a lever is why the unit came."""
    name, purposes = offer.action, system.purposes
    crossings = system.crossings.values()
    reasons = (
        not offer.refusal and name in purposes.get_ready,
        is_at_hand(offer) and not offer.quick,
        bool(offer.ability),
        not offer.refusal and name in (*purposes.tend, *crossings) and not offer.quick,
    )
    return *(not reason for reason in reasons), offer.quick and not offer.refusal
