"""Which action has which button. A unit's keep their places for as long as the game is open."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.offers import Decision, Offer
from game.engine.purposes import Purposes
from game.engine.scenario import RuleSystem
from game.ui.nearby import is_at_hand

SLOTS = 8
"""All but the last are steady. That one is for whatever the moment calls for."""
_MOST_ABILITIES = 5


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
        found = [was and (now.pop(was.action, None) or _not_now(decision, was)) for was in steady]
        listed = None in steady
        others = [offer for offer in now.values() if not (listed and offer.ability)]
        others.sort(key=lambda offer: _urgency(offer, system))
        if chosen and chosen.action in now and chosen not in others[: SLOTS - len(found)]:
            others.insert(0, chosen)
        return [*found, *others][:SLOTS]


def _steady(decision: Decision, offers: Sequence[Offer], purposes: Purposes) -> list[Offer | None]:
    # An ability that a plain click gives has the least need of a button.
    own = sorted((offer for offer in offers if offer.ability), key=lambda offer: offer.quick)
    plain = {offer.action: offer for offer in offers if not offer.ability}
    if len(own) > _MOST_ABILITIES:
        blow = [plain[name] for name in purposes.strike if name in plain][:1]
        return [*own[:_MOST_ABILITIES], *blow, None]
    for name in (*purposes.sidle, *purposes.retreat):
        # Some systems offer these only in a melee, and then they are wanted at once.
        if name not in plain and (action := decision.by_name.get(name)):
            rule = decision.book.id(action.rule)
            plain[name] = Offer(name, action.label, rule, action.shape, action.quick, "")
    usual = (
        *[name for name in purposes.walk if name in plain][:1],
        *(*purposes.strike, *purposes.charge, *purposes.move_and_fire, *purposes.steer),
        *(*purposes.shift, *purposes.sidle, *purposes.retreat, *purposes.guard),
        *(*purposes.defend[:1], *purposes.run, *purposes.explore, *purposes.search),
    )
    steady = [plain[name] for name in dict.fromkeys(usual) if name in plain]
    return list((*own, *steady)[: SLOTS - 1])


def _not_now(decision: Decision, was: Offer) -> Offer:
    """For an action that the rules do not offer at present."""
    action = decision.by_name.get(was.action)
    offer = decision.offer(action) if action and not was.ability else None
    if offer and offer.refusal:
        return offer
    refusal = decision.book.refuse("order.turn", f"{decision.unit} cannot do that now.", "not now")
    return replace(was, hint=refusal.brief, squares={}, refusal=refusal, terms=str, slots=dict)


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
