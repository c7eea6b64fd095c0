"""Writes a fifth-edition stat block as a kind, with abilities and traits of its own."""

import re
from collections.abc import Mapping
from functools import cache

from msgspec.structs import replace

from game.effects.shelf import words_in
from game.errors import BadInput
from game.formats.definitions import Definitions
from game.formats.house import NOTHING, House, house_rules
from game.formats.statblocks import known_actions, known_lights, known_traits  # noqa: F401
from game.formats.statblocks.actions import write_attack, write_save
from game.formats.statblocks.adnd import AdndBlock
from game.formats.statblocks.blocks import Defence, Entry, StatBlock
from game.formats.statblocks.casting import write_spells
from game.formats.statblocks.draft import SYSTEM, Draft, Table
from game.formats.statblocks.multiattack import Repertoire
from game.formats.statblocks.routines import write_multiattack, write_use
from game.formats.statblocks.wordings import write_known
from game.formats.statblocks.words import SCORES

_ACTIONS = ("actions", "bonus actions", "legendary actions")
_SKILLS = ("athletics", "acrobatics", "medicine", "perception", "stealth")
_LONGEST_NAME = 50
_ESSENTIAL = ("ac", "hp")
_LISTS = ("abilities", "strikes", "multiattack", "spells", "innate")


def kind_name(block: StatBlock | AdndBlock) -> str:
    """As its source names it, less what a unit's name cannot hold."""
    name = "".join(letter for letter in block.name if letter.isprintable() and letter not in ":#")
    return " ".join(name.casefold()[:_LONGEST_NAME].split()) or "creature"


def write_kind(
    block: StatBlock,
    name: str,
    abilities: Mapping[str, Table] | None = None,
    traits: Mapping[str, Table] | None = None,
) -> Draft:
    """`abilities` and `traits` are written by hand. One stands for the entry of its name."""
    draft = Draft(name, Repertoire(block.entries), {"like": NOTHING})
    draft.abilities, draft.traits = dict(abilities or {}), dict(traits or {})
    attacks = [entry.reading.attack for entry in block.entries if entry.reading.attack]
    draft.reach = max((attack.reach or 5 for attack in attacks), default=5)
    _write_figures(draft, block)
    _write_defences(draft, block)
    by_hand = {*draft.abilities, *draft.traits}
    for entry in sorted(_headed(block), key=_stage):
        if (own := draft.own(entry.name)) in by_hand:
            table = draft.abilities.get(own, {})
            is_strike = entry.reading.attack and table and not {"uses", "cost"} & table.keys()
            draft.add("strikes" if is_strike else "abilities", own)
            draft.written[entry.name] = [own]
        else:
            _write_entry(draft, entry, block)
    if block.section("legendary actions") and block.legendary_uses not in (None, 3):
        draft.add_trait("legendary", {"legendary": block.legendary_uses})
    _drop_unused(draft, by_hand)
    _drop_refused(draft)
    return draft


def _headed(block: StatBlock) -> list[Entry]:
    """Where the heading Actions has been lost, they begin with the first attack or Multiattack."""
    if block.section("actions"):
        return list(block.entries)
    entries, begun = [], False
    for entry in block.entries:
        begun = begun or bool(entry.reading.attack) or entry.name == "Multiattack"
        is_action = begun and entry.section == "traits"
        entries.append(replace(entry, section="actions") if is_action else entry)
    return entries


def _stage(entry: Entry) -> int:
    """Those that call on others come after them."""
    reading = entry.reading
    if entry.name.lower().startswith("multiattack"):
        return 4
    if entry.section == "actions" and (reading.attack or reading.saves or reading.spellcasting):
        return 0 if reading.attack or reading.saves or entry.name == "Spellcasting" else 1
    return 3 if reading.multiattack else 2


def _write_figures(draft: Draft, block: StatBlock) -> None:
    kind = draft.kind
    kind["size"] = block.sizes[0].replace("titanic", "gargantuan")
    kind |= {"type": block.type, "cr": block.cr, "xp": block.xp, "ac": block.ac, "hp": block.hp}
    kind["speed"] = block.speed() or 0
    kind |= {mode: block.speed(mode) for mode in ("fly", "swim", "climb", "burrow")}
    for speed in block.speeds:
        if speed.only:
            draft.leave_out("Speed", [f"{speed.mode} {speed.feet} ft {speed.only}"])
        elif speed.hover:
            kind["hover"] = True
    scores = {score: 10 + 2 * bonus for score, bonus in block.modifiers.items()} | block.scores
    kind |= {score: max(1, scores[score]) for score in SCORES if score in scores}
    usual = {score: (scores.get(score, 10) - 10) // 2 for score in SCORES}
    kind["proficiency"] = block.proficiency or _proficiency(block.cr)
    kind["initiative"] = None if block.initiative == usual["dexterity"] else block.initiative
    kind["save_bonus"] = {key: save for key, save in block.saves.items() if save != usual[key]}
    kind["skills"] = {skill: block.skills[skill] for skill in _SKILLS if skill in block.skills}
    kind["senses"] = {sense.name: sense.feet for sense in block.senses}
    for sense in block.senses:
        if "unimpeded by magical darkness" in sense.note.casefold():
            kind["senses"]["devilsight"] = sense.feet
    for text in block.left_over:
        draft.leave_out(text)


def _proficiency(challenge: str | None) -> int:
    return 2 + max(0, int(challenge) - 1) // 4 if challenge and challenge.isdecimal() else 2


def _write_defences(draft: Draft, block: StatBlock) -> None:
    lines: dict[str, tuple[str, tuple[Defence, ...]]] = {
        "vulnerable": ("Vulnerability", block.vulnerable),
        "resistant": ("Resistance", block.resistant),
        "immune": ("Immunity", block.immune),
    }
    for key, (label, defences) in lines.items():
        for defence in defences:
            words = defence.damage + defence.conditions
            terms = defence.qualifier.strip("()")
            # No weapon here is magical or silvered, and no creature has a master.
            holds = not terms or re.search(r"(?i)non-? ?magical|^with |^except from", terms)
            if holds and words:
                draft.add(key, *words)
            if terms and not (holds and words and defence.conditions):
                told = "is played against spells too" if holds and words else terms
                draft.leave_out(f"{label} to {', '.join(words)}" if words else label, [told])


def _write_entry(draft: Draft, entry: Entry, block: StatBlock) -> None:
    reading, name = entry.reading, entry.name or entry.section.capitalize()
    is_menu = any(other.option_of == entry.name for other in block.entries)
    if is_menu or (reading.left_over and write_known(draft, entry)):
        return
    is_action = bool(entry.name) and entry.section in _ACTIONS
    if reading.attack and is_action:
        write_attack(draft, entry, has_shield="shield" in block.ac_note.lower())
    elif reading.saves and is_action:
        write_save(draft, entry)
    elif reading.spellcasting and entry.section in (*_ACTIONS, "traits", "reactions"):
        write_spells(draft, entry)
    elif reading.multiattack and entry.section == "actions" and _stage(entry) == 4:
        write_multiattack(draft, entry)
    elif reading.multiattack and is_action:
        write_use(draft, entry)
    elif (
        reading.left_over
        or reading.attack
        or reading.saves
        or reading.multiattack
        or (not reading.flavour and entry.name)
    ):
        draft.leave_out(name)


def _drop_unused(draft: Draft, kept: set[str]) -> None:
    """The statuses that were written for something that could not be played after all."""
    named = set(words_in([draft.kind, draft.abilities, draft.traits])) | kept
    draft.traits = {name: table for name, table in draft.traits.items() if name in named}


@cache
def _house() -> House:
    return house_rules(SYSTEM)


def _drop_refused(draft: Draft) -> None:
    """Any figure that the rules will not take, so that what is written always loads."""
    kind = {key: value for key, value in draft.kind.items() if value not in (None, [], {})}
    kind = dict(sorted(kind.items(), key=lambda item: item[0] in _LISTS))
    house = _house().defining(Definitions(ability=draft.abilities, trait=draft.traits))
    draft.kind = kind
    if not _refusal(house, kind):
        return
    draft.kind = {}
    for key, value in kind.items():
        if not (refusal := _refusal(house, {**draft.kind, key: value})):
            draft.kind[key] = value
        elif key in _ESSENTIAL:
            raise refusal
        elif isinstance(value, list):
            for part in value:
                if not _refusal(house, {**draft.kind, key: [*draft.kind.get(key, []), part]}):
                    draft.kind.setdefault(key, []).append(part)
                else:
                    draft.leave_out(key.capitalize(), [str(part).rpartition("/")[2]])
        else:
            draft.leave_out(key.replace("_", " ").capitalize(), [str(value)])


def _refusal(house: House, kind: Table) -> BadInput | None:
    try:
        house.with_kinds({"trial": kind}).body("trial", {})
    except BadInput as error:
        return BadInput(str(error).removeprefix("kind 'trial': "))
    return None
