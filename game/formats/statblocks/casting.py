"""Writes a creature's spells."""

import re

from game.effects.abilities import Ability
from game.formats.statblocks.actions import IN_PART
from game.formats.statblocks.blocks import Entry
from game.formats.statblocks.draft import Draft, Table, usage
from game.formats.statblocks.parts import Spell, SpellGroup

_ALREADY_CAST = re.compile(r"(?i)included in AC|cast before combat")
_SELF = re.compile(r"(?i)self only")
_LASTS = re.compile(r"(?i)(?:lasts )?24.hour")
_FIRST_BETTER_CANTRIPS = 5
_MENTAL = ("intelligence", "wisdom", "charisma")
_BASE_DC = 8


def write_spells(draft: Draft, entry: Entry) -> None:
    casting = entry.reading.spellcasting
    assert casting
    # Spellcasting's own figures stand, whichever entry comes first.
    for key, figure in ("spell_dc", casting.dc), ("spell_attack", casting.attack):
        if figure is not None and (key not in draft.kind or entry.name == "Spellcasting"):
            draft.kind[key] = figure
    if casting.dc and casting.ability not in _MENTAL:
        draft.kind.setdefault("spell_attack", casting.dc - _BASE_DC)
    elif casting.ability in _MENTAL:
        draft.kind.setdefault("casting", casting.ability)
    matters = False
    for group in casting.groups:
        spells = [spell for spell in group.spells if _matters(draft, spell)]
        matters = matters or bool(spells)
        if group.slots and group.level:
            slots = draft.kind.setdefault("slots", [])
            slots += [0] * (group.level - len(slots))
            slots[group.level - 1] += group.slots
        played = [spell for spell in spells if spell_named(draft, spell.name)]
        for spell in spells:
            if spell not in played or not _write_spell(draft, entry, group, spell, len(played)):
                draft.leave_out(spell.name.title().replace("'S", "'s"))
        if played and group.level == 0 and (casting.caster_level or 0) >= _FIRST_BETTER_CANTRIPS:
            draft.leave_out("Cantrips", [f"as at level {casting.caster_level}"])
    if entry.reading.left_over and matters:
        draft.leave_out(entry.name, [IN_PART])


def _matters(draft: Draft, spell: Spell) -> bool:
    known = _known(draft, spell.name)
    return not (known and known[1].peaceful) and not _ALREADY_CAST.search(spell.note)


def spell_named(draft: Draft, words: str) -> str | None:
    """The system's name for it, if it is played."""
    known = _known(draft, words)
    return known[0] if known and known[1].steps else None


def _known(draft: Draft, words: str) -> tuple[str, Ability] | None:
    """A line's end may have left a hyphen in a word, and some books name a spell for its maker."""
    words = words.strip("* ").replace("/", "-").replace("armour", "armor")
    for name in words, words.replace("-", ""), words.partition("'s ")[2]:
        if name and isinstance(spell := draft.shared(name), Ability) and spell.spell:
            return name, spell
    return None


def _write_spell(draft: Draft, entry: Entry, group: SpellGroup, spell: Spell, among: int) -> bool:
    known = _known(draft, spell.name)
    assert known
    name = known[0]
    if known[1].unplayed:
        draft.partly.append(f"part of {name}")
    if spell.note and not _SELF.match(spell.note) and not _LASTS.match(spell.note):
        draft.leave_out(spell.name.title(), ["its special terms"])
    if group.slots:
        draft.add("spells", name)
        return True
    table = usage(entry) | ({"uses": f"{group.per_day}/day"} if group.per_day else {})
    table |= {"level": spell.level} if spell.level else {}
    is_pooled = "uses" in table and among > 1 and not group.each
    innate: list[Table] = draft.kind.setdefault("innate", [])
    is_known = any(row["spell"] == name for row in innate)
    is_own = is_pooled or is_known or _SELF.match(spell.note) or table.get("cost") == "legendary"
    if not is_own:
        innate.append({"spell": name, **table})
        draft.written.setdefault(entry.name, []).append(name)
        return True
    table = {"like": name, "uses": "at will", **table}
    table |= {"pool": f"{entry.name.lower()} {group.per_day or ''}".strip()} if is_pooled else {}
    table |= {"target": "self"} if _SELF.match(spell.note) else {}
    if table.get("cost") == "legendary" and among == 1:
        called = entry.name
    else:
        called = f"{entry.name} {name}" if is_known else name
    return bool(draft.add_ability(called, table))
