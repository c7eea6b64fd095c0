"""From what the reader understood of an attack or a save to the effects vocabulary."""

import re
from collections.abc import Sequence
from typing import Any

from game.formats.statblocks import parts
from game.formats.statblocks.clauses import has_own_end
from game.formats.statblocks.draft import Draft, Table, feet
from game.formats.statblocks.parts import Circumstance, Damage, Effect, Lasting, Save, Target

_FACTS = {
    "target hurt": "target hurt",
    "target bloodied": "target bloodied",
    "first round": "first round",
    "melee": "melee",
    "ranged": "ranged",
    "advantage": "advantage",
    "user bloodied": "bloodied",
    "sees user": "target sees it",
    "grappled by user": {"gave": "grappled"},
    "drops to 0": {"target_has": "down"},
    "hears user": {"not": {"target_has": "deafened"}},
}
_KEYS = {"target is": "target_type", "target has": "target_has", "given by user": "gave"}
_FORBIDDEN = {"reactions": "reeling", "healing": "unhealing", "both action and bonus": "sluggish"}
_ROLLED = re.compile(r"(\d+)d\d+")
_MOMENTS = {"its": "turn {}", "the user's": "source turn {}"}


def _predicate(part: Circumstance) -> Any:
    value = part.value
    match part.what:
        case "size at most":
            return {"target_size": value}
        case "target is not":
            return {"not": {"target_type": value}}
        case "target is" | "target has" | "given by user":
            key = _KEYS[part.what]
            each = [{key: name} for name in str(value).split(" or ")]
            return {"any": each} if each[1:] else each[0]
        case "hit points at most":
            return {"target_hp": value}
        case "hit points above":
            return {"not": {"target_hp": value}}
        case "charged":
            return {"charged": feet(str(value))}
        case "fails by":
            return f"failed by {value}"
    return _FACTS.get(part.what, part.what)


def predicate(when: Sequence[Circumstance], *more: Any) -> Any:
    """All of them as one `when`, which is empty if there are none."""
    each = [*map(_predicate, dict.fromkeys(when)), *more]
    if len(each) == 1:
        return each[0]
    if all(isinstance(part, dict) for part in each):
        merged = {key: value for part in each for key, value in part.items()}
        if len(merged) == sum(map(len, each)):
            return merged
    return each


def amount(damage: Damage) -> str:
    """Such as "2d6+3 slashing". Two sorts of dice are two parts."""
    pieces = re.split(r"\+(?=\d+d)", damage.dice) if damage.dice else [str(damage.average)]
    return " + ".join(" ".join((piece, *damage.kinds[:1])) for piece in pieces)


def aim(target: Target, reach: int = 5) -> Table:
    """`reach` serves for one that says whom it picks, but not how far off."""
    table: Table = {}
    more = ["shares space"] if target.range == 0 else []
    if target.shape and target.size:
        table[target.shape] = feet(target.size)
        if target.range and target.shape in ("sphere", "cube", "cylinder"):
            table["range"] = feet(target.range)
        elif target.shape in ("sphere", "cylinder"):
            table["self"] = True
        if target.shape == "line" and (target.width or 5) > 5:
            table["width"] = feet(str(target.width))
    elif target.range and target.range > 10:
        table["range"] = feet(target.range)
    elif target.count or target.range:
        table["reach"] = feet(reach if target.range is None else target.range or 5)
    else:
        table["emanation"] = feet(reach if target.range is None else 5)
    if target.count and (target.count > 1 or target.shape):
        table["count"] = target.count
    if target.who != "any":
        table["who"] = "enemy"
    if only := predicate(target.only, *more):
        table["only"] = only
    return table


class Steps:
    """Writes the steps of one entry, and keeps the names of those that it could not."""

    def __init__(self, draft: Draft, *, is_whole: bool = True) -> None:
        self._draft, self._is_whole = draft, is_whole
        self.lost: list[str] = []

    def of(self, effects: Sequence[Effect], holds: int | None = None) -> list[Table]:
        steps: list[Table] = []
        last_damage: Table | None = None
        for effect in effects:
            more = [{"gave": name} for name in _tied_to(effect)]
            asked = [part for part in effect.when if not (more and part.what == "size at most")]
            when = predicate(asked, *more)
            step = self._step(effect, holds)
            if step is None:
                continue
            step = {**step, "when": when} if when else step
            is_plain = isinstance(effect, Damage | Save) and not when
            if not is_plain and not self._draft.plays(step):
                self.lost.append(_called(effect))
                continue
            if isinstance(effect, Damage) and effect.instead and last_damage:
                others = [last_damage["when"]] if "when" in last_damage else []
                if others not in (["melee"], ["ranged"]):
                    unless = {"not": {"all": when} if isinstance(when, list) else when}
                    last_damage["when"] = predicate((), *others, unless)
            elif isinstance(effect, Damage):
                last_damage = step
            steps.append(step)
        return _joined(steps)

    def _step(self, effect: Effect, holds: int | None) -> Table | None:
        match effect:
            case Damage():
                self.lost += ["choice of damage"] if effect.kinds[1:] else []
                self.lost += [] if effect.kinds else ["kind of damage"]
                return {"damage": amount(effect)}
            case Save():
                return self.save(effect)
            case parts.Push():
                return {"push": feet(effect.feet)} | ({"pull": True} if effect.pull else {})
            case parts.Drain():
                return {"drain": effect.kind or "all"} | (
                    {"heals": True} if effect.heals_user else {}
                )
            case parts.Fell():
                return {"fell": effect.how}
            case parts.Forbid(what="breathing"):
                return None  # No breath is counted.
        assert isinstance(effect, Lasting)
        # With part of the entry unread, what has no end may only seem to have none.
        is_endless = has_own_end(effect) and not effect.until and not self._is_whole
        if is_endless or not (status := self._status(effect)):
            self.lost.append(_called(effect))
            return None
        step: Table = {"apply": status}
        if isinstance(effect, parts.Condition) and effect.escape_dc:
            step |= {"escape": effect.escape_dc} | ({"most": holds} if holds else {})
        if until := [_ending(ending) for ending in effect.until if ending != "it is woken"]:
            step["until"] = until if until[1:] else until[0]
        if any(_ROLLED.match(ending) and "round" in ending for ending in effect.until):
            self.lost.append("lasting longer than the least")
        if "it is woken" in effect.until:
            step |= {"escape": 0, "helped": True}
        if isinstance(effect, parts.Change) and effect.to_user:
            step["to_self"] = True
        return step

    def _status(self, effect: Lasting) -> str | None:
        status = self._draft.status
        match effect:
            case parts.Condition():
                return effect.name
            case parts.SpeedChange(change="reduced"):
                slower = {"roll": "speed", "add": -(effect.feet or 0)}
                return "hobbled" if effect.feet == 10 else status("hampered", {"modify": [slower]})
            case parts.SpeedChange():
                return "slowed" if effect.change == "halved" else "rooted"
            case parts.Forbid(what="teleporting"):
                return status("anchored", {"cannot": ["teleport"]})
            case parts.Forbid():
                return _FORBIDDEN[effect.what]
            case parts.Ongoing():
                edge, _, whose = effect.at.removesuffix(" turn").partition(" of ")
                steps = [{"damage": amount(effect.damage)}]
                table = {"triggers": [{"on": _MOMENTS[whose].format(edge), "steps": steps}]}
                return status(f"taking {effect.damage.kinds[0]} damage", table)
        assert isinstance(effect, parts.Change)
        modify: Table = {"roll": effect.roll}
        if effect.by.endswith("advantage"):
            modify[effect.by] = True
        else:
            modify["add"] = effect.by if "d" in effect.by else int(effect.by)
        modify |= {"used_up": True} if effect.only_next else {}
        return status(_called(effect), {"modify": [modify]})

    def save(self, save: Save) -> Table | None:
        fail, success = self.of(save.failure), self.of(save.success)
        first = next((step for step in fail if "it saves" in step.get("until", "")), None)
        if save.second_failure:
            then = self.of(save.second_failure)
            if then and then[0].pop("helped", False):
                # What a status turns into has no way out but its trait's.
                table = {"abilities": [then[0]["apply"]], "brings": ["prone"], "escape": 0}
                then = [
                    {
                        "apply": self._draft.status("sleeping", table),
                        "until": then[0].get("until", []),
                    }
                ]
            if first and len(then) == 1:
                worsening = {"then": then[0]}
                first |= worsening if self._draft.plays(first | worsening) else {}
            self.lost += [] if first and "then" in first else ["second failure"]
        either = self.of(save.either)
        step: Table = {"save": save.score, "dc": save.dc, "fail": fail + either}
        if save.half and any("damage" in part for part in fail):
            step["success"] = "half"
            self.lost += ["on a success"] if success or either else []
        elif success or either:
            step["success"] = success + either
        if not step["fail"]:
            self.lost.append(f"{save.score.capitalize()} save")
            return None
        if save.immune_after:
            if self._draft.plays(step | {"immune_after": True}):
                return step | {"immune_after": True}
            self.lost.append("immunity afterwards")
        return step


def _tied_to(effect: Effect) -> list[str]:
    """The conditions that it lasts as long as. It falls only on a target that got them."""
    endings = effect.until if isinstance(effect, Lasting) else ()
    named = (ending.replace("the grapple ends", "no longer grappled") for ending in endings)
    return [ending.removeprefix("no longer ") for ending in named if ending.startswith("no longer")]


def _ending(ending: str) -> str:
    """A time that is rolled is taken at its least. No fight lasts a day."""
    return "24 hours" if ending.endswith(("day", "days")) else _ROLLED.sub(r"\1", ending)


def _joined(steps: list[Table]) -> list[Table]:
    """With plain damage that stands together written as one amount."""
    joined: list[Table] = []
    for step in steps:
        if joined and step.keys() == joined[-1].keys() == {"damage"}:
            joined[-1] = {"damage": f"{joined[-1]['damage']} + {step['damage']}"}
        else:
            joined.append(step)
    return joined


def _called(effect: Effect) -> str:
    match effect:
        case parts.Condition():
            return effect.name
        case parts.Forbid():
            return f"no {effect.what}"
        case parts.Change():
            names = {"attacked": "exposed", "defence": "easier to hit", "check": "fumbling"}
            attack = "poised" if effect.to_user else "off balance"
            return names.get(effect.roll, attack if effect.roll == "attack" else "shaken")
        case parts.SpeedChange():
            return "slowing"
        case parts.Ongoing():
            return "lasting damage"
        case Damage():
            return "more damage"
    return type(effect).__name__.lower()
