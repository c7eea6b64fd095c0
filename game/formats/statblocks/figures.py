"""The values on a stat block's labelled lines. What is not understood is added to `left`."""

import re

from game.formats.statblocks.blocks import Defence, Sense, Speed
from game.formats.statblocks.words import (
    CONDITIONS,
    KINDS,
    SCORES,
    named,
    number,
    pattern,
    score_of,
    split_list,
)

_MODES = "walk|fly|swim|climb|burrow"
_SPEED = pattern(
    rf"(?:(?P<mode>{_MODES})(?:ing|ming)?(?: speed)?:? ?)?(?P<length>{{N}})"
    rf"(?:(?P<metres>(?:\.\d)? ?m\b\.?)|{{FEET}})?(?: (?P<after>{_MODES})\b(?! ?\d))?"
)
_HOVER = pattern(r"\(?\b(?:can )?hover\b(?:: true)?\)?")
_AT_TIMES = pattern(r"^(?!.*true form).*\b(?:forms?|only|while|when|if|during|with|in|as)\b")
_SENSE = pattern(r"([a-z][a-z ]{2,30}?):? ({N}){FEET}?\.? ?(.*)")
_OUR_SENSES = {"keensense": "blindsight"}
_PASSIVE = pattern(r"passive (?:wisdom \()?perception\)?:? ({N})")
_BONUS = pattern(r"([a-z][a-z ]{1,30}?):? ?([+-] ?{N})")
_NAMES = pattern(r"(?:(?:{KIND}|{CONDITION})(?: damage)?(?:, and |, | and |,)?)++")


def speeds(text: str, left: list[str]) -> tuple[Speed, ...]:
    found: list[Speed] = []
    hovers = bool(_HOVER.search(text))
    text = re.sub(r"(?<=ft\.) (?=[A-Za-z]{3,6} \d)", ", ", _HOVER.sub("", text))
    for item in split_list(text):
        first = _SPEED.match(item)
        if not first:
            left.append(f"Speed: {item}")
            continue
        rest = item[first.end() :].strip(" .")
        inner = rest.strip("()")
        # As in "30 ft. (40 ft., climb 30 ft. in bear form)".
        others = [_SPEED.match(other) for other in split_list(inner)]
        if others and all(others) and (last := others[-1]) and last.string[last.end() :].strip():
            only = last.string[last.end() :].strip()
            found.append(_speed(first, hovers, ""))
            found += [_speed(other, hovers, only) for other in others if other]
        elif (first["mode"] or found) and _AT_TIMES.search(inner):
            found.append(_speed(first, hovers, inner))
        else:
            found.append(_speed(first, hovers, ""))
            left += [f"Speed: {rest}"] if rest else []
    if hovers and not any(speed.hover for speed in found):
        left.append("Speed: hover")
    return tuple(found)


def _speed(found: re.Match[str], hovers: bool, only: str) -> Speed:
    mode = (found["mode"] or found["after"] or "walk").lower()
    feet = int(found["length"])
    if found["metres"]:
        feet = round(float(found["length"] + found["metres"].rstrip(" mM.")) / 1.5 * 5)
    return Speed(mode, feet, hovers and mode == "fly", only)


def scores(text: str, left: list[str]) -> tuple[dict[str, int], dict[str, int], dict[str, int]]:
    """The scores, the modifiers that stand alone, and the saves of an ability table."""
    runs: list[tuple[list[str], list[str]]] = []
    bare = re.sub(r"\([^()]{0,12}\)", " ", text)
    for word in pattern(r"\b{SCORE}|[+-]?{N}").findall(bare):
        if not word[0].isalpha():
            if runs:
                runs[-1][1].append(word)
        elif not runs or runs[-1][1]:
            runs.append(([score_of(word)], []))
        elif score_of(word) not in runs[-1][0]:
            runs[-1][0].append(score_of(word))
    values: dict[str, int] = {}
    modifiers: dict[str, int] = {}
    saved: dict[str, int] = {}
    for names, cells in runs:
        plain = [cell for cell in cells if cell.isdecimal()]
        if len(names) == 1 and cells and cells[0].isdecimal():
            values[names[0]] = int(cells[0])
            if len(cells) == 3 and cells[2][0] in "+-0":
                saved[names[0]] = int(cells[2])
            elif len(cells) > 2:
                left.append(f"Saves: {names[0]} {cells[2]}")
        elif len(plain) == len(names):
            values |= dict(zip(names, map(int, plain), strict=True))
            if len(cells) == 3 * len(names) and cells[: len(names)] == plain:
                saved |= dict(zip(names, map(int, cells[-len(names) :]), strict=True))
        elif len(cells) == len(names):
            modifiers |= dict(zip(names, map(int, cells), strict=True))
    left += [f"Scores: no {name}" for name in SCORES if name not in values | modifiers]
    return values, modifiers, saved


def bonuses(label: str, text: str, left: list[str]) -> dict[str, int]:
    found = {}
    for item in split_list(re.sub(r"(?<=\d) (?=[A-Za-z]{3,15} [+-])", ",", text)):
        if bonus := _BONUS.match(item):
            found[bonus[1].lower()] = int(bonus[2].replace(" ", ""))
        if not bonus or item[bonus.end() :].strip(". "):
            left.append(f"{label}: {item}")
    return found


def saves(text: str, left: list[str]) -> dict[str, int]:
    found = {}
    for name, bonus in bonuses("Saves", text, left).items():
        if pattern("{SCORE}").fullmatch(name):
            found[score_of(name)] = bonus
        else:
            left.append(f"Saves: {name} {bonus:+}")
    return found


def defences(text: str) -> tuple[Defence, ...]:
    found = []
    text = re.sub(r"(?i)\bexhausted\b", "exhaustion", text)
    text = re.sub(
        r"(?i)nonmagic B/P/S attacks",
        "bludgeoning, piercing, and slashing from nonmagical attacks",
        text,
    )
    for group in split_list(text, ";"):
        names = _NAMES.match(group)
        listed = names[0] if names else ""
        qualifier = group[len(listed) :].strip(" .")
        damage, conditions = named(KINDS, listed), named(CONDITIONS, listed)
        if not qualifier or not listed:
            if listed or qualifier.lower() not in ("", "-", "none"):
                found.append(Defence(damage, conditions, qualifier))
            continue
        # A qualifier covers the kinds that weapons deal, or else the last name alone.
        if listed.endswith((", ", ",", " and ")):
            covered: tuple[str, ...] = ()
        elif conditions or qualifier.startswith("("):
            covered = conditions[-1:] or damage[-1:]
        else:
            covered = named("bludgeoning|piercing|slashing", listed) or damage
        for is_covered, words in ((False, ""), (True, qualifier)):
            kinds = tuple(kind for kind in damage if (kind in covered) == is_covered)
            states = tuple(state for state in conditions if (state in covered) == is_covered)
            if kinds or states or words:
                found.append(Defence(kinds, states, words))
    return tuple(found)


def senses(text: str, left: list[str]) -> tuple[tuple[Sense, ...], int | None]:
    passive = _PASSIVE.search(text)
    found = []
    for item in split_list(_PASSIVE.sub(",", text)):
        if sense := _SENSE.fullmatch(item):
            name = sense[1].lower()
            found.append(Sense(_OUR_SENSES.get(name, name), int(sense[2]), sense[3].strip("()")))
        elif item.strip("-. "):
            left.append(f"Senses: {item}")
    return tuple(found), number(passive[1] if passive else None)


def challenge(text: str, proficiency: str) -> tuple[str | None, int | None, int | None]:
    """The rating, the experience and the proficiency bonus."""
    rating = re.match(r"1/[248]|0?\.(?:125|25|5)|\d\d?\b", text)
    points = r"(\d{1,3}(?:,\d{3})|\d{1,6})"
    xp = re.search(rf"(?i)\b{points} ?xp\b(?! \d)|\bxp:? {points}", text)
    bonus = re.search(r"(?i)(?:^|pb |bonus:? )\+?(\d\d?)\b", proficiency) or re.search(
        r"(?i)(?:pb|bonus):? \+(\d\d?)", text
    )
    fractions = {".125": "1/8", ".25": "1/4", ".5": "1/2"}
    return (
        fractions.get(rating[0].lstrip("0"), rating[0]) if rating else None,
        number(xp[1] or xp[2]) if xp else None,
        number(bonus[1]) if bonus else None,
    )
