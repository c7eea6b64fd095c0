"""The sentence that opens an attack: its bonus, its reach or range, and its targets."""

import re

from msgspec.structs import replace

from game.formats.statblocks.parts import Attack
from game.formats.statblocks.targets import circumstances, read_target
from game.formats.statblocks.words import number, pattern

_OPENING = pattern(
    r"(?P<ways>(?:melee|ranged)(?: weapon| spell)?(?:(?: or |/)(?:melee|ranged))?)"
    r"(?P<means> weapon| spell| magical| magic)?(?: attack)?(?: roll)?[:.,]? ?"
    r"(?P<bonus>[+-] ?{N}|{N}(?= to hit))(?: to hit)?(?: \((?P<note>[^()]*)\))?[,.;]? ?"
)
_REACH = pattern(r"reach:? ?({N}){FEET}?|({N}){FEET} reach")
_RANGE = pattern(r"(?:or )?(?:ranged?:? ?)?({N})(?:{FEET}? ?/ ?({N}))?{FEET}?(?: range)?")
_HIT = pattern(r"\bhit[:.]|\bhit (?=\d)|(?=\b\d+ \(\d+d)|$")


def read_attack_line(text: str) -> tuple[Attack, str, str] | None:
    """The attack, the words that were not understood, and whatever is said of a hit."""
    opening = _OPENING.match(text)
    if not opening:
        return None
    ways = opening["ways"].lower()
    attack = Attack(
        int(opening["bonus"].replace(" ", "")),
        melee="melee" in ways,
        ranged="ranged" in ways,
        spell=(opening["means"] or "").lower() == " spell",
    )
    unread = []
    if note := opening["note"]:
        asked = circumstances(re.sub(r"(?i)^with advantage (?:if )?", "", note))
        if asked and note.lower().startswith("with advantage"):
            attack = replace(attack, advantage=asked)
        else:
            unread.append(note)
    hit = _HIT.search(text, opening.end())
    assert hit
    rest = text[opening.end() : hit.start()]
    found = _REACH.match(rest)
    if attack.melee and not found and rest[:1].isdecimal():
        found = _RANGE.match(rest)
    if found:
        distance = int(found[1] or found[2])
        attack = replace(attack, **{"reach" if attack.melee else "range": distance})
        rest = rest[found.end() :].lstrip(" ,.").removeprefix("and ")
    if found := _RANGE.match(rest):
        if attack.ranged:
            attack = replace(attack, range=int(found[1]), long_range=number(found[2]))
        elif attack.reach is None and not found[2]:
            attack = replace(attack, reach=int(found[1]))
        else:
            unread.append(found[0])
        rest = rest[found.end() :]
    if (attack.melee and attack.reach is None) or (attack.ranged and attack.range is None):
        unread.append(text[: hit.start()].strip(" ,."))
    whom = rest.strip(" ,.;")
    target, unknown = read_target(whom)
    if unknown or target.shape:
        unread.append(whom)
    attack = replace(attack, count=target.count or 1, only=target.only)
    return attack, "; ".join(unread), text[hit.end() :].strip()
