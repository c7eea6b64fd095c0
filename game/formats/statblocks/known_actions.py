"""The moves, bonus actions and reactions that many creatures share, each by its wording."""

import re

from game.formats.statblocks.blocks import Entry
from game.formats.statblocks.draft import Draft, Table, feet, usage
from game.formats.statblocks.routines import called
from game.formats.statblocks.wordings import Found, wording

_MOVES = (
    r"(?:can )?(?:moves?|fl(?:y|ies)|swims?) up to (?P<half>half )?its (?P<gait>fly|swim|flying)? ?"
    r"speed(?: or burrow speed)?(?P<safe> without provoking opportunity attacks)?"
)
_SIMPLE = r"(?:dash|disengage|hide|dodge)"


def _distance(draft: Draft, found: Found) -> int:
    key = {"fly": "fly", "flying": "fly", "swim": "swim"}.get(
        (found["gait"] or "").lower(), "speed"
    )
    whole = int(draft.kind.get(key, 0))
    return whole // 10 * 5 if found["half"] else whole


def _safely(found: Found) -> Table:
    return {"provoke": False} if found["safe"] else {}


def _as_bonus(draft: Draft, entry: Entry, found: Found) -> bool:
    actions = re.findall(_SIMPLE, found["actions"].lower())
    if entry.uses.recharge or entry.uses.count or not actions:
        return False
    return draft.add_trait(entry.name, {"as_bonus": actions})


_ACTIONS = rf"the (?P<actions>{_SIMPLE}(?:, {_SIMPLE})*(?:,? or {_SIMPLE})?) action"
wording(rf"{{USER}} can take {_ACTIONS} as a bonus action on each of its turns", trait=True)(
    _as_bonus
)
wording(rf"on each of its turns, {{USER}} can use a bonus action to take {_ACTIONS}", trait=True)(
    _as_bonus
)


def _shadow_stealth(draft: Draft, entry: Entry, found: Found) -> bool:
    steps = [{"hide": "in shadow"}]
    return bool(draft.add_ability(entry.name, {"cost": "bonus", "target": "self", "steps": steps}))


_IN_SHADOW = r"while in dim light or darkness, {USER} (?:takes|can take) the hide action"
wording(_IN_SHADOW)(_shadow_stealth)
wording(f"{_IN_SHADOW} as a bonus action", trait=True)(_shadow_stealth)


@wording(rf"{{USER}} takes {_ACTIONS}")
def _bonus_action(draft: Draft, entry: Entry, found: Found) -> bool:
    return entry.section == "bonus actions" and _as_bonus(draft, entry, found)


@wording(
    r"trigger: {USER} is hit by a melee attack roll while holding a weapon\. response: {USER} adds"
    r" ({N}) to its AC against that attack, possibly causing it to miss"
    r"|{USER} adds ({N}) to its AC against one melee attack that would hit it\. to do so, {USER}"
    r" must"
    r" see the attacker and be wielding a melee weapon"
)
def _parry(draft: Draft, entry: Entry, found: Found) -> bool:
    return draft.grant(f"parry {found[1] or found[2]}")


@wording(
    r"{USER} (?:can )?(?:magically )?teleports?(?:, along with any equipment it is wearing or"
    r" carrying,)? up to ({N}){FEET} to an unoccupied space (?:that )?it can see"
)
def _teleport(draft: Draft, entry: Entry, found: Found) -> object:
    return draft.add_ability(entry.name, {**usage(entry), "steps": [{"teleport": feet(found[1])}]})


@wording(r"{USER} jumps up to ({N}){FEET} by spending ({N}){FEET} of movement")
def _leap(draft: Draft, entry: Entry, found: Found) -> object:
    step = {"move": feet(found[1]), "jump": True, "spends": feet(found[2])}
    return draft.add_ability(entry.name, {**usage(entry), "steps": [step]})


@wording(rf"(?P<wet>while underwater, )?{{USER}} {_MOVES}")
def _move(draft: Draft, entry: Entry, found: Found) -> object:
    step = {"move": feet(_distance(draft, found)), **_safely(found)}
    when = {"when": "in water"} if found["wet"] else {}
    return draft.add_ability(entry.name, {**usage(entry), **when, "steps": [step]})


@wording(rf"{{USER}} {_MOVES} straight towards? an enemy it can (?:see|sense)")
def _rush(draft: Draft, entry: Entry, found: Found) -> object:
    step = {"approach": feet(_distance(draft, found)), **_safely(found)}
    when = {"when": "in water"} if (found["gait"] or "").lower() == "swim" else {}
    target = {"range": feet(120), "who": "enemy"}
    return draft.add_ability(
        entry.name, {**usage(entry), **when, "target": target, "steps": [step]}
    )


@wording(rf"{{USER}} {_MOVES}, and it makes one (?P<attack>[\w ]+) attack")
def _pounce(draft: Draft, entry: Entry, found: Found) -> bool:
    entries = draft.repertoire.find(found["attack"])
    names = [name for one in entries for name in draft.written.get(one, ())]
    distance, added = _distance(draft, found), []
    for name in names:
        reach = str(draft.abilities[name].get("target", {}).get("reach", "5")).split()[0]
        steps = [{"approach": feet(distance), **_safely(found)}, {"use": name}]
        table = {**usage(entry), "target": {"range": feet(distance + int(reach))}, "steps": steps}
        added.append(draft.add_ability(called(entry, name, len(names)), table))
    return bool(added) and all(added)


@wording(r"{USER} pulls each creature grappled by it up to ({N}){FEET} straight towards? it")
def _reel(draft: Draft, entry: Entry, found: Found) -> object:
    target = {"emanation": feet(draft.reach), "only": {"gave": "grappled"}}
    steps = [{"push": feet(found[1]), "pull": True}]
    return draft.add_ability(entry.name, {**usage(entry), "target": target, "steps": steps})
