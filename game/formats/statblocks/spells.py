"""Spell lists: by slot, at will and so many times a day."""

import re

from game.formats.statblocks.parts import Reading, Spell, Spellcasting, SpellGroup
from game.formats.statblocks.words import number, pattern, score_of, split_list

LIST_HEAD = pattern(
    r"(?:(?P<cantrips>cantrips?)(?: \(at will\))?|at[ -]will"
    r"|(?P<daily>\d\d?)(?P<e>e)? ?/ ?day(?P<each> each| ea)?"
    r"|(?:\d\w\w-)?(?P<level>\d)(?:st|nd|rd|th)[ -]level"
    r" \((?:(?P<slots>\d\d?) (?:\d\w\w-level )?slots?|at will)\)) ?:"
)
_ABILITY = pattern(
    r"ability (?:score )?is ({SCORE})|(?:using|uses) ({SCORE}) as|^({SCORE}) \((?=DC)"
)
_DC = pattern(r"\bDC ({N})")
_ATTACK = pattern(r"([+-]{N}) to hit|spell attack(?: bonus)? ([+-]{N})")
_LEVEL = pattern(r"({N})\w\w[ -]level spellcaster")
_CASTS = pattern(
    r"{USER} (?:can (?:innately )?cast|casts) (?:the )?(?P<spells>(?!one of|the following|an? )"
    r"[\w' ,/()-]+?)(?: spell)?(?: at will)?(?P<self> on itself)?"
    r"(?: in response to (?:the|that) spell's trigger)?(?P<rest>(?:, |\s)(?:requiring|using) .*)"
)
_USUAL = pattern(
    r"{USER} is an? {N}\w\w[ -]level spellcaster(?: that)?"
    r"|(?:its|his|her|their|{USER}'s) (?:innate )?spell ?casting ability (?:score )?is {SCORE}"
    r"|(?:using|uses) (?:{SCORE} as (?:the|its|his|her)|{SCORE} as|the same) spell-?casting ability"
    r"(?: as spellcasting)?"
    r"|\((?:spell save )?DC {N}(?:[,;] [+-]{N} to hit with spell attacks)?\)"
    r"|(?:requiring |it requires )?(?:no|only) (?:\w+,? (?:or |and )?){0,3}?components"
    r"(?: to cast its spells)?"
    r"|{USER} (?:can (?:innately )?cast|casts|has|knows) (?:one of )?"
    r"(?:the )?following(?: \w+)? spells"
    r"(?: prepared)?|^{SCORE}|\band\b"
)


def read_spellcasting(whole: list[str]) -> Reading | None:
    """The spells that the sentences list, or None if they list none."""
    groups = []
    prose = []
    for sentence in whole:
        heads = list(LIST_HEAD.finditer(sentence))
        prose.append(sentence[: heads[0].start()] if heads else sentence)
        ends = [head.start() for head in heads[1:]]
        for head, end in zip(heads, [*ends, len(sentence)], strict=False):
            groups.append(
                SpellGroup(
                    _spells(sentence[head.end() : end]),
                    level=0 if head["cantrips"] else number(head["level"]),
                    slots=number(head["slots"]),
                    per_day=number(head["daily"]),
                    each=bool(head["each"] or head["e"]),
                )
            )
    if not groups and whole and (casts := _CASTS.fullmatch(whole[0])):
        if re.search(r"\b(?:on|in response|while|twice|and)\b", casts["spells"]):
            return None
        note = " (self only)" if casts["self"] else ""
        groups.append(SpellGroup(_spells(re.sub(",? or ", ", ", casts["spells"]) + note)))
        prose[0] = casts["rest"].strip(", ")
    if not groups:
        return None
    text = ". ".join(prose)
    ability = _figure(_ABILITY, text)
    casting = Spellcasting(
        ability and score_of(ability),
        number(_figure(_DC, text)),
        number(_figure(_ATTACK, text)),
        number(_figure(_LEVEL, text)),
        tuple(groups),
    )
    left = (sentence for sentence in prose if _USUAL.sub("", sentence).strip(" ,:;"))
    return Reading(spellcasting=casting, left_over=tuple(left))


def _figure(form: re.Pattern[str], text: str) -> str | None:
    found = form.search(text)
    return found[found.lastindex or 0] if found else None


def _spells(text: str) -> tuple[Spell, ...]:
    spells = []
    for item in split_list(text):
        name, _, note = item.partition("(")
        note = note.rstrip(") ")
        level = re.fullmatch(r"(?i)level (\d)(?: version)?|(\d)\w\w[ -]level(?: version)?", note)
        cast_at = int(level[1] or level[2]) if level else None
        spells.append(Spell(name.strip().lower(), cast_at, "" if level else note))
    return tuple(spells)
