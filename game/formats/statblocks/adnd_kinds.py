"""Writes one of AD&D's stat blocks as a kind. What it cannot say is kept by name, as unplayed."""

import re
from typing import Any

from game.formats.statblocks.adnd import AdndBlock, Blow

Kind = dict[str, Any]

_RATES = {"walk": "speed", "fly": "fly", "swim": "swim", "burrow": "burrow", "web": "web"}
_CLASSES = {
    "f": "fighter",
    "c": "cleric",
    "p": "cleric",
    "m": "magic-user",
    "w": "magic-user",
    "t": "thief",
}
"""By the first letter. A priest is a cleric, and a mage or a wizard is a magic-user."""
_CLASS = r"(fighter|cleric|priest|magic.user|mage|wizard|thief|mu|[fcpmwt])"
_CALLING = re.compile(rf"{_CLASS} ?([0-9]{{1,2}})")
_LEVEL_FIRST = re.compile(rf"(?:level |lvl )?([0-9]{{1,2}})(?:(?:st|nd|rd|th).level)? {_CLASS}")
_SIZES = {"t": "tiny", "s": "small", "m": "medium", "l": "large", "h": "huge", "g": "gargantuan"}
_NO_BEARING = re.compile(
    r"alignment|experience|intelligence|morale|frequency|no\.? appearing|% in lair|treasure.*"
    r"|level/x.*|climate.*|organi[sz]ation|activity cycle|diet"
)
_MORALE = re.compile(r"(?<=\()[0-9]{1,2}(?=[-–)])|^(?:1[3-9]|20)$")
"""A bare figure up to 12 may be for 2d6, and so is passed over."""
_NOTHING = re.compile(r"nil|none|standard|-|n/a|", re.IGNORECASE)
_WEAPON = r"weapons?(?: needed| required)?(?: to hit)?"
_TRAITS = {
    rf"(?:hit only by )?(?:\+1|magic|magical)(?: or better)? {_WEAPON}": "hit only by magic",
    rf"(?:hit only by )?silver(?: or (?:\+1|magic|magical))?(?: or better)? {_WEAPON}": (
        "hit only by silver"
    ),
    r"regenerates? 3(?: hp| points)?(?:/| per | a )(?:round|rd)": "regeneration",
}
"""Only wordings that leave no figure to guess."""
_LONGEST = 80


def write_adnd_kind(block: AdndBlock) -> Kind:
    kind: Kind = {"like": "nothing", "ac": block.ac}
    unplayed = [f"{mode} rate" for mode in block.moves if mode not in _RATES]
    if block.moves:
        kind["speed"] = 0
        kind |= {_RATES[mode]: inches for mode, inches in block.moves.items() if mode in _RATES}
    elif "move" not in block.rest:
        unplayed.append("no rate given")
    if dice := block.hit_dice:
        kind["hit_dice"] = f"{dice.count}{dice.plus:+}".removesuffix("+0")
    if block.hp:
        kind["hp"] = max(1, round(sum(block.hp) / len(block.hp)))
    if block.thac0:
        kind["thac0"] = block.thac0
    if figure := _MORALE.search(block.rest.get("morale", "")):
        kind["morale"] = min(20, max(2, int(figure[0])))
    unplayed += _blows(block, kind)
    for name, text in block.rest.items():
        if not _NO_BEARING.fullmatch(name) and not _NOTHING.fullmatch(text):
            unplayed += _remarks(name, text, kind)
    if not kind.keys() & {"hit_dice", "level", "thac0"} and "hit dice" not in block.rest:
        unplayed.append("no hit dice given")
    return kind | {"unplayed": [text[:_LONGEST] for text in unplayed]} if unplayed else kind


def _blows(block: AdndBlock, kind: Kind) -> list[str]:
    routines = ["/".join(map(_printed, routine)) for routine in block.damage]
    unplayed = [f"damage: or {routine}" for routine in routines[1:]]
    if routines:
        kind["damage"] = routines[0]
    elif "damage" not in block.rest:
        unplayed.append("no damage given")
    if block.attacks == 0:
        unplayed.append("attacks: none")
    elif block.attacks and routines and len(block.damage[0]) > 1:
        if block.attacks != len(block.damage[0]):
            unplayed.append(f"attacks: {block.attacks}")
    elif block.attacks and block.attacks != 1:
        kind["attacks"] = str(block.attacks)
    return unplayed


def _printed(blow: Blow) -> str:
    return blow.dice or (f"{blow.least}-{blow.most}" if blow.most > blow.least else str(blow.most))


def _remarks(name: str, text: str, kind: Kind) -> list[str]:
    """Put what a field says into the kind. Gives the rest."""
    if name == "size" and (size := _SIZES.get(re.split(r"\W", text)[0].casefold())):
        kind["size"] = size
        return []
    left = []
    for item in text.split("; "):
        plain = item.casefold()
        trait = next((trait for form, trait in _TRAITS.items() if re.fullmatch(form, plain)), None)
        calling = _CALLING.fullmatch(_LEVEL_FIRST.sub(r"\2 \1", plain))
        if trait:
            kind.setdefault("abilities", []).append(trait)
        elif calling and name == "other" and "hit_dice" not in kind:
            kind |= {"class": _CLASSES[calling[1][0]], "level": int(calling[2])}
            # A block names no spells that can be read, and a cleric would else be given ours.
            if kind["class"] not in ("fighter", "thief"):
                kind["spells"] = []
                left.append("spells")
        else:
            left.append(item if name == "other" else f"{name}: {item}")
    return left
