"""A unit's keys as a stat block prints them, turned into their long forms."""

import re
from collections.abc import Iterator, Mapping
from typing import TypeGuard

from game.effects.vocabulary import SCORES
from game.engine.dice import Dice
from game.errors import BadInput, quoted, within
from game.tables import key_of, read_words

_SCORES = {score[:3]: score for score in SCORES}
_LABELS = {
    **_SCORES,
    **dict.fromkeys(("armor_class", "armour_class"), "ac"),
    **dict.fromkeys(("challenge", "challenge_rating"), "cr"),
    **dict.fromkeys(("resistances", "damage_resistances"), "resistant"),
    **dict.fromkeys(("vulnerabilities", "damage_vulnerabilities"), "vulnerable"),
    **dict.fromkeys(("immunities", "damage_immunities", "condition_immunities"), "immune"),
    "hit_points": "hp",
    "proficiency_bonus": "proficiency",
    "saving_throws": "saves",
}
"""What stat blocks call our keys."""
_SIZES = {size[0]: size for size in ("tiny", "small", "medium", "large", "huge", "gargantuan")}
_GAITS = "walk|fly|swim|climb|burrow"
_SPEED = re.compile(rf"(?:({_GAITS})\s*:?\s*)?([0-9.].*?)\s*(\(hover\))?")
_BETWEEN_SPEEDS = re.compile(rf"\s*(?:;|,(?![0-9]))\s*|(?<=[.'\"a-z])\s+(?=(?:{_GAITS})\b)")
# AD&D marks a rate: 9"/18" flies, 9"//12" swims, and 9" (3") burrows.
_MARKED_RATES = [
    (re.compile(mark), rate)
    for mark, rate in (
        (r"\s*//\s*", ", swim "),
        (r"(?<=[\"”″])\s*/\s*", ", fly "),
        (r"\s*\(([0-9]{1,3}[\"”″])\)", r", burrow \1"),
        (r"\bfl\b", "fly"),
        (r"\bsw\b", "swim"),
        (r"\bbr\b", "burrow"),
    )
]
_SENSE = re.compile(r"([a-z][a-z'’ ]{2,30}?):? ?([0-9]{1,5}) ?(?:f(?:ee|oo)?t\.?|['’])?")
_BONUS = re.compile(r"([a-z][a-z ]{1,30}?):? ?([+-] ?[0-9]{1,2})")
# "18 (76)" is no remark, but AD&D's exceptional Strength.
_REMARKED = re.compile(r"\s*(?!18\s*\([0-9]{2}%?\))([-−+]?[0-9]{1,9})\s*\((.*)\)\s*", re.DOTALL)
_LONGEST = 200


def long_forms(table: Mapping[str, object]) -> dict[str, object]:
    """
    >>> long_forms({"STR": 18, "hp": "22 (3d8+9)", "speed": "30 ft., fly 60 ft."})
    {'strength': 18, 'hp': 22, 'speed': '30 ft.', 'fly': '60 ft.'}
    """
    found: dict[str, object] = {}
    given_by: dict[str, str] = {}
    for word, value in table.items():
        try:
            with within(word):
                pairs = list(_long_form(word, value))
        except BadInput as error:
            raise error.about(word) from None
        for key, meant in pairs:
            other = given_by.setdefault(key_of(key), word)
            if key == "immune" and key_of(other) != key_of(word):
                meant = [*read_words(found[key]), *read_words(meant)]
            elif key_of(other) != key_of(word):
                raise BadInput(
                    f"{quoted(other)} and {quoted(word)} both give {key}. Remove one."
                ).about(word)
            found[key] = meant
    return found


def _long_form(word: str, value: object) -> Iterator[tuple[str, object]]:
    key = _LABELS.get(key_of(word), key_of(word))
    word = key if key == "immune" or key != key_of(word) else word
    if key in ("senses", "skills", "saves") and _is_texts(value):
        value = ", ".join(value) if key != "saves" or re.search("[0-9]", str(value)) else value
    if not isinstance(value, str) or len(value) > _LONGEST:
        yield word, value
    elif key == "speed" and re.search(f"{_GAITS}|hover", rates := _with_gaits(value)):
        yield from _speeds(rates).items()
    elif key == "hp":
        yield word, _hit_points(value)
    elif key in ("ac", "defence", "initiative", *SCORES) and (figure := _REMARKED.fullmatch(value)):
        yield word, int(figure[1].replace("−", "-"))
    elif key == "senses":
        # Passive Perception follows from the skill.
        senses = re.sub(r"(?i)passive perception:? ?[0-9]+", "", value)
        yield word, _figures(senses, _SENSE, "darkvision 60 ft., blindsight 10 ft.")
    elif key == "skills":
        yield word, _figures(value, _BONUS, "Athletics +5, Stealth +3")
    elif key in ("saves", "save_bonus") and re.search("[0-9]", value):
        bonuses = _figures(value, _BONUS, "Dex +5, Wis +3")
        yield "save_bonus", {_SCORES.get(score, score): bonus for score, bonus in bonuses.items()}
    else:
        yield word, _bare(key, value)


def _is_texts(value: object) -> TypeGuard[list[str]]:
    return isinstance(value, list) and all(isinstance(part, str) for part in value)


def _bare(key: str, text: str) -> str:
    """A value without the marks and the words that a stat block puts round it."""
    match key:
        case "size":
            return _SIZES.get(text.strip().casefold(), text)
        case "damage" if stated := _REMARKED.fullmatch(text):
            return stated[2] if re.match("[0-9]*d[0-9]", stated[2]) else text
        case "attack":
            return text.removesuffix(" to hit")
        case "xp":
            return re.sub(r"(?i),(?=[0-9]{3}\b)| ?xp$", "", text)
        case "resistant" | "vulnerable" | "immune":
            return text.replace(";", ",")
    return text


def _figures(text: str, form: re.Pattern[str], example: str) -> dict[str, int]:
    """A list of names, each with a number."""
    found = {}
    for part in re.split("[,;]", re.sub("[−–]", "-", text.casefold())):
        if figure := form.fullmatch(" ".join(part.split())):
            found[figure[1]] = int(figure[2].replace(" ", ""))
        elif part.strip():
            raise BadInput(f'{quoted(part.strip())} will not do. Write as in "{example}".')
    return found


def _with_gaits(text: str) -> str:
    text = text.casefold()
    for mark, rate in _MARKED_RATES:
        text = mark.sub(rate, text)
    return text


def _hit_points(text: str) -> object:
    """The figure before the dice, or else their average, rounded down."""
    stated = _REMARKED.fullmatch(text)
    if not stated and not re.search(r"(?i)d[0-9]", text):
        return text
    try:
        dice = Dice.read(re.sub("[−–]", "-", stated[2] if stated else text))
    except BadInput:
        raise BadInput(f'{quoted(text)} will not do. Write 22, "3d8+9" or "22 (3d8+9)".') from None
    return int(stated[1]) if stated else max(1, int(dice.average))


def _speeds(text: str) -> dict[str, object]:
    found: dict[str, object] = {}
    for part in filter(None, _BETWEEN_SPEEDS.split(text.strip().casefold())):
        speed = _SPEED.fullmatch(part)
        key = (speed[1] or "walk").replace("walk", "speed") if speed else ""
        if not speed or key in found or (speed[3] and key != "fly"):
            raise BadInput(
                f"{quoted(part)} will not do. Give each speed once, as in "
                '"30 ft., climb 20 ft., fly 60 ft. (hover)".'
            )
        found[key] = speed[2]
        if speed[3]:
            found["hover"] = True
    return found
