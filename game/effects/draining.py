"""The steps that go past ordinary damage: draining, and felling outright."""

from typing import ClassVar, Literal

from game.effects.steps import Forecast, Step, Use
from game.effects.vocabulary import DAMAGE_KINDS
from game.engine.event_log import EventLog
from game.engine.events import Drained, Healed, Hurt
from game.engine.names import short
from game.engine.offers import Script
from game.engine.previews import Expected
from game.engine.unit import Unit
from game.errors import choose, within


class Drain(Step, frozen=True, kw_only=True, dict=True):
    """Lowers the target's hit point maximum by "all" the damage just dealt, or that of one kind."""

    key: ClassVar = "drain"
    harmful: ClassVar = True
    drain: str
    heals: bool = False
    """The user regains as much."""

    def __post_init__(self) -> None:
        with within("drain"):
            choose("kind of damage", self.drain, ("all", *DAMAGE_KINDS))

    def describe(self) -> str:
        kind = "" if self.drain == "all" else f"{self.drain} "
        gain = ", and the user regains as much" if self.heals else ""
        return f"its hit point maximum falls by the {kind}damage that it took{gain}"

    def run(self, log: EventLog, use: Use, name: str) -> None:
        unit, rules = log[name], (use.cited,)
        dealt = log.chain.dealt.get(name, {}).items()
        amount = sum(
            use.effects.suffered(unit, rolled, kind)
            for kind, rolled in dealt
            if self.drain.casefold() in ("all", kind)
        )
        if not amount or use.effects.cannot(unit, "be drained"):
            return
        most = max(0, unit.max_hp - amount)
        text = f"{name}'s hit point maximum falls to {most}."
        log.emit(Drained(unit=name, max_hp=max(1, most), text=text, rules=rules))
        if not most:
            _strike_down(log, use, name, dead=True)
        user = log[use.user] if use.user and self.heals else None
        if user and user.hp < user.max_hp and not use.effects.cannot(user, "heal"):
            amount = min(amount, user.max_hp - user.hp)
            text, hp = f"{user.name} regains {amount}.", user.hp + amount
            log.emit(Healed(unit=user.name, amount=amount, hp=hp, text=text, rules=rules))


class Fell(Step, frozen=True, kw_only=True, dict=True):
    """Leaves the target "dead", or "down" at 0 hit points; or, if it is dying, "stable"."""

    key: ClassVar = "fell"
    harmful: ClassVar = True
    fell: Literal["dead", "down", "stable"]

    def describe(self) -> str:
        told = {"dead": "it dies", "down": "it drops to 0 hit points", "stable": "it is stable"}
        return told[self.fell]

    def run(self, log: EventLog, use: Use, name: str) -> Script | None:
        ward = use.effects.cannot(log[name], "be slain") if self.fell == "dead" else None
        if ward:
            text = f"{name} is spared, and no longer {short(ward.name)}."
            log.note(name, f"{use.name.capitalize()} fails to kill {name}.", use.cited)
            log.lose(name, ward.name, text, use.cited)
        elif self.fell != "stable":
            _strike_down(log, use, name, dead=self.fell == "dead")
        elif "steady" in use.effects.resolver.python:
            return use.effects.run_python("steady", log, use, name)
        return None

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        if self.fell != "stable":
            forecast.add(target, Expected(damage=chance * target.hp))


def _strike_down(log: EventLog, use: Use, name: str, *, dead: bool) -> None:
    before, text = log[name], f"{use.name.capitalize()} fells {name}."
    log.emit(Hurt(unit=name, damage=before.hp, hp=0, text=text, rules=(use.cited,)))
    # No system lets a unit live through its own full health again.
    use.effects.resolver.wounded(log, before, before.hp + (before.max_hp if dead else 0), ())
