"""The traits that many creatures share, each by its wording and with its own figures."""

import re

from msgspec.structs import replace

from game.formats.statblocks.actions import IN_PART
from game.formats.statblocks.blocks import Entry
from game.formats.statblocks.clauses import damage_of, read_effects
from game.formats.statblocks.draft import Draft, Table, feet
from game.formats.statblocks.steps import Steps, aim, amount
from game.formats.statblocks.targets import read_target
from game.formats.statblocks.wordings import Found, reread, wording
from game.formats.statblocks.words import KINDS, named

_AWAKE = r"(?:isn't incapacitated|doesn't have the incapacitated condition)"
_UNLESS_OUT = r"unless {USER} (?:has the incapacitated condition|is incapacitated)"
_NARROW = r"can move through a space as narrow as 1 inch[\w ]*"
_SHARED = {
    "pack tactics": r"{USER} has advantage on (?:an )?attack rolls? against a (?:creature|target)"
    r" if at least one of (?:its|{USER}'s) allies is within 5{FEET} of the (?:creature|target)"
    rf" and (?:the|that) ally {_AWAKE}",
    "magic resistance": r"{USER} has advantage on saving throws against spells and"
    r" (?:other )?magic(?:al)? effects",
    "flyby": r"{USER} doesn't provoke (?:an )?opportunity attacks? when it flies out of an"
    r" enemy's reach",
    "agile": r"{USER} doesn't provoke (?:an )?opportunity attacks? when it moves out of an"
    r" enemy's reach",
    "swarm": r"the swarm can occupy another creature's space and vice versa, and the swarm can move"
    r" through any opening large enough for an? [\w -]+\. the swarm can't regain (?:hit points|hp)"
    r" or gain temporary (?:hit points|hp)",
    "web walker": r"{USER} ignores movement restrictions caused by web(?:s|bing)(?:, and {USER}"
    r" knows the location of any other creature in contact with the same web)?",
    "incorporeal movement": r"{USER} can move through other creatures and objects as if they were"
    r" difficult terrain\. it takes 5 \(1d10\) force damage if it ends its turn inside an object",
    "air form": r"{USER} can enter a (?:hostile )?creature's space and stop there",
    "water form": r"{USER} can enter an enemy's space and stop there",
    "fire form": rf"{{USER}} {_NARROW}, and it can enter a creature's space and stop there\. the"
    r" first time it enters a creature's space on a turn, that creature takes 5 \(1d10\) fire"
    r" damage",
    "abduct": r"{USER} needn't spend extra movement to move a creature it is grappling",
    "undead fortitude": r"if damage reduces {USER} to 0 (?:hit points|hp), it (?:makes|must make) a"
    r" constitution saving throw (?:\(DC 5 plus the damage taken\)|with a DC of 5 ?\+ ?the damage"
    r" taken,?) unless the damage is radiant or from a critical hit\. on a success(?:ful save)?,"
    r" {USER} drops to 1 (?:hit point|hp) instead",
    "evasion": r"if {USER} is subjected to an effect that allows it to make a dexterity saving"
    r" throw"
    r" to take only half damage, {USER} instead takes no damage if it succeeds on the sav[\w ]+,?"
    r" and only half damage if it fails(?:\. it can't use this trait if it has the incapacitated"
    r" condition)?",
    "reactive": r"{USER} can take one reaction on every turn (?:of|in) combat",
}
_MODIFIERS: dict[str, list[Table]] = {
    r"while bloodied, {USER} has advantage on attack rolls": [
        {"roll": "attack", "advantage": True, "when": "bloodied"}
    ],
    r"(?:while bloodied, )?{USER} has advantage on melee attack rolls while (?:it is )?bloodied": [
        {"roll": "attack", "advantage": True, "when": ["melee", "bloodied"]}
    ],
    r"while bloodied, {USER} has advantage on attack rolls and saving throws": [
        {"roll": roll, "advantage": True, "when": "bloodied"} for roll in ("attack", "save")
    ],
    r"{USER} has advantage on attack rolls against any creature that doesn't have all its"
    r" (?:hit points|hp)": [{"roll": "attack", "advantage": True, "when": "target hurt"}],
    r"{USER} has advantage on melee attack rolls against any creature that doesn't have all its"
    r" (?:hit points|hp)": [
        {"roll": "attack", "advantage": True, "when": ["melee", "target hurt"]}
    ],
    rf"attack rolls against {{USER}} (?:are made with|have) disadvantage {_UNLESS_OUT}": [
        {"roll": "attacked", "disadvantage": True, "when": "can act"}
    ],
    r"while in bright light, {USER} has disadvantage on attack rolls(?:,? (?:and|as well as on)"
    r" wisdom \(perception\) checks that rely on sight)?": [
        {"roll": "attack", "disadvantage": True, "when": "in bright light"}
    ],
}


def _teach_tables() -> None:
    for name, form in _SHARED.items():
        wording(form, trait=True)(lambda draft, entry, found, name=name: draft.grant(name))  # type: ignore[misc]
    for form, changes in _MODIFIERS.items():
        wording(form, trait=True)(
            lambda draft, entry, found, table={"modify": changes}: draft.add_trait(
                entry.name, table
            )  # type: ignore[misc]
        )


_teach_tables()


def _trigger(draft: Draft, entry: Entry, **trigger: object) -> bool:
    return draft.add_trait(entry.name, {"triggers": [trigger]})


@wording(r"if {USER} fails a saving throw, it can choose to succeed instead", trait=True)
def _legendary_resistance(draft: Draft, entry: Entry, found: Found) -> bool:
    return draft.grant(f"legendary resistance {entry.uses.count}")


@wording(
    r"{USER}'s long jump is up to ({N}){FEET} and its high jump is up to {N}{FEET},? with or"
    r" without a running start",
    trait=True,
)
def _standing_leap(draft: Draft, entry: Entry, found: Found) -> bool:
    draft.kind |= {"long_jump": int(found[1]), "standing_jump": int(found[1])}
    return True


@wording(r"with a 10{FEET} running start, {USER} can long jump up to ({N}){FEET}", trait=True)
def _running_leap(draft: Draft, entry: Entry, found: Found) -> bool:
    draft.kind["long_jump"] = int(found[1])
    return True


@wording(r"{USER} (?:has the invisible condition|is invisible)", trait=True)
def _invisible(draft: Draft, entry: Entry, found: Found) -> bool:
    draft.add("conditions", "invisible")
    return True


@wording(
    r"{USER} regains (?P<points>{N}) (?:hit points|hp) at the start of (?:each of )?its turns?"
    r"(?: if it has at least 1 (?:hit point|hp))?(?:\. if {USER} takes (?P<kinds>{KIND}"
    r"(?:,? (?:or )?{KIND})*) damage, this trait doesn't function (?:on|at the start of)"
    r" (?:its|{USER}'s) next turn)?(?P<rises>\. {USER} dies only if it starts its turn with 0"
    r" (?:hit points|hp) and doesn't regenerate)?",
    trait=True,
)
def _regeneration(draft: Draft, entry: Entry, found: Found) -> bool:
    heal: Table = {"on": "turn start", "steps": [{"heal": int(found["points"])}]}
    triggers = [heal]
    if found["kinds"]:
        stopped = draft.status("not regenerating", {"until": "end of its next turn"})
        heal["when"] = {"not": {"has": stopped}}
        hurts = {"any": list(named(KINDS, found["kinds"]))}
        triggers.append({"on": "damaged", "when": hurts, "steps": [{"apply": stopped}]})
    if found["rises"]:
        draft.leave_out(entry.name, ["from 0 hit points"])
    return draft.add_trait(entry.name, {"triggers": triggers})


@wording(
    r"whenever {USER} is subjected to ({KIND}) damage, it (?:takes no damage and instead )?regains"
    r" a number of (?:hit points|hp) equal to the {KIND} damage dealt",
    trait=True,
)
def _absorption(draft: Draft, entry: Entry, found: Found) -> bool:
    return draft.add_trait(entry.name, {"absorbs": [found[1].lower()]})


@wording(r"if {USER} takes ({KIND}) damage, (.*)", trait=True)
def _when_damaged(draft: Draft, entry: Entry, found: Found) -> bool:
    effects, rest = read_effects(found[2])
    steps = Steps(draft)
    written = steps.of(effects)
    if rest or steps.lost:
        return False
    return _trigger(draft, entry, on="damaged", when=found[1].lower(), steps=written)


@wording(
    r"at the (?P<edge>start|end) of each of (?:its|{USER}'s) turns, (?P<who>each .*?) takes"
    r" {DAMAGE}"
    rf"(?P<awake> {_UNLESS_OUT})?(?P<burns>\. creatures and flammable objects in the emanation"
    r" start burning)?",
    trait=True,
)
def _harmful_aura(draft: Draft, entry: Entry, found: Found) -> bool:
    target, unread = read_target(found["who"])
    if unread or target.shape != "emanation":
        return False
    steps = [
        {"damage": amount(damage_of(found))},
        *([{"apply": "burning"}] if found["burns"] else []),
    ]
    when = {"when": "can act"} if found["awake"] else {}
    on = f"turn {found['edge'].lower()}"
    return _trigger(draft, entry, on=on, **when, target=aim(target), steps=steps)


def _saving_trigger(draft: Draft, entry: Entry, text: str, on: str, **keys: object) -> bool:
    reading = reread(draft, entry, text)
    target = reading.saves[0].target if len(reading.saves) == 1 else None
    if not target or target.shape != "emanation":
        return False
    steps = Steps(draft, is_whole=not reading.left_over)
    step = steps.save(reading.saves[0])
    if on == "other turn start":
        table = aim(replace(target, shape=None, range=target.size))
        table = {"who": "any", **table} if "who" not in table else table
    else:
        table = aim(target)
    if not step or not _trigger(draft, entry, on=on, **keys, target=table, steps=[step]):
        return False
    if reading.left_over or steps.lost:
        draft.leave_out(entry.name, steps.lost or [IN_PART])
    return True


@wording(r"(?:{USER} explodes when it dies|when {USER} dies, it explodes[\w ]*)\. (.*)", trait=True)
def _death_burst(draft: Draft, entry: Entry, found: Found) -> bool:
    return _saving_trigger(draft, entry, found[1].replace("must then", "must"), "down")


@wording(
    rf"(?:{{USER}} emanates an aura in (?P<aura>a .*? emanation) while it {_AWAKE}\. )?"
    r"(?P<before>.*?)\b(?:any|each|a) (?P<who>[\w ]{1,30}) that starts its turn (?P<after>.*)",
    trait=True,
)
def _when_near(draft: Draft, entry: Entry, found: Found) -> bool:
    after = found["after"].replace("the aura", found["aura"] or "the aura", 1)
    text = f"{found['before']}each {found['who']} {after}"
    when = {"when": "can act"} if found["aura"] else {}
    return _saving_trigger(draft, entry, text, "other turn start", **when)


@wording(
    r"a creature that (?:touches {USER} or )?hits (?:it|{USER}) with a melee attack(?: roll)?"
    r"(?: while within ({N}){FEET} of it)? takes {DAMAGE}(?P<more>\. .*)?",
    trait=True,
)
def _hurts_attackers(draft: Draft, entry: Entry, found: Found) -> bool:
    steps = [{"damage": amount(damage_of(found))}]
    target = {"reach": feet(found[1] or 30)}
    if not _trigger(draft, entry, on="hit", when="melee", target=target, steps=steps):
        return False
    if found["more"]:
        draft.leave_out(entry.name, [IN_PART])
    return True


@wording(
    r"while in a ({N}){FEET} emanation originating from {USER}, {USER} and its allies have"
    r" advantage"
    rf" on attack rolls and saving throws, provided {{USER}} {_AWAKE}",
    trait=True,
)
def _emboldening(draft: Draft, entry: Entry, found: Found) -> bool:
    modify = [{"roll": roll, "advantage": True} for roll in ("attack", "save")]
    gives = draft.status("emboldened", {"modify": modify})
    aura = {"gives": gives, "within": feet(found[1]), "who": "ally", "when": "can act"}
    return draft.add_trait(entry.name, {"aura": aura})


@wording(
    r"if {USER} (?:moves|flies|swims) at least (?P<feet>{N}){FEET} straight towards? a"
    r" (?:target|creature) and then hits it with (?:an?|its) (?P<attack>[\w ]+?)(?: attack)? on the"
    r" same turn, (?P<then>.*)",
    trait=True,
)
def _charge(draft: Draft, entry: Entry, found: Found) -> bool:
    """It becomes part of the attack, as the later edition prints it."""
    entries = draft.repertoire.find(found["attack"])
    names = [name for called in entries for name in draft.written.get(called, ())]
    then = re.sub(r"(?i)(an extra [\d (d+)]+) damage", r"\1 {} damage", found["then"], count=1)
    lost: list[str] = []
    for name in names:
        hit = draft.abilities[name]["steps"][0].get("hit", [])
        kind = str(hit[0].get("damage", "")).partition(" + ")[0].partition(" ")[2] if hit else ""
        opening = "Melee Attack: +0 to hit, reach 5 ft. Hit: "
        reading = reread(draft, entry, opening + then.replace("{}", kind))
        steps = Steps(draft, is_whole=not reading.left_over)
        more = steps.of(reading.attack.hit if reading.attack else ())
        charged = {"charged": feet(found["feet"])}
        more = [
            step | {"when": [charged, step["when"]] if "when" in step else charged} for step in more
        ]
        if not hit or not more or not draft.plays(*more):
            return False
        # All the damage leads, so that a critical hit doubles it.
        hit[:] = sorted(hit + more, key=lambda step: "damage" not in step)
        lost += [IN_PART] if reading.left_over else steps.lost
    if lost:
        draft.leave_out(entry.name, lost)
    return bool(names)


@wording(
    r"(?:once per turn, )?{USER} deals an extra {N} \(({DICE})\) damage when it hits a target"
    r" with a"
    r" weapon attack and has advantage on the attack roll, or when the target is within 5{FEET} of"
    rf" an ally of {{USER}} that {_AWAKE} and {{USER}} doesn't have disadvantage on the attack"
    r" roll",
    trait=True,
)
def _sneak_attack(draft: Draft, entry: Entry, found: Found) -> bool:
    when = {"any": ["advantage", ["ally beside target", {"not": "disadvantage"}]], "not": "spell"}
    modify = {"roll": "damage", "add": found[1], "once": True, "when": when}
    return draft.add_trait(entry.name, {"modify": [modify]})
