"""The words of stat blocks, and the shorthand that the tables of patterns are written in."""

import re

from game import limits
from game.errors import BadInput

SCORES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
SIZES = "tiny|small|medium|large|huge|gargantuan|titanic"
KINDS = (
    "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant"
    "|slashing|thunder"
)
CONDITIONS = (
    "blinded|charmed|deafened|exhaustion|frightened|grappled|incapacitated|invisible|paralyzed"
    "|paralysed|petrified|poisoned|prone|restrained|stunned|unconscious"
)
TYPES = (
    "aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity"
    "|ooze|plant|undead"
)
LONGEST_SENTENCE = 700
"""Longer ones are left over unread, which keeps the time linear whatever the patterns are."""

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNTS = {word: count for count, word in enumerate(_NUMBERS, 1)}
_COUNTS |= {"a": 1, "an": 1, "once": 1, "twice": 2, "thrice": 3}
_NO_NAME = r"(?!(?:target|creature|and|or|is|can|has|if|that|it|must|takes|makes|uses)\b)"

# Each may use those below it.
_SHORTHAND = {
    "DAMAGE": r"(?:(?P<average>{N})(?: ?\( ?(?P<dice>{DICE}) ?\))?|(?P<bare>{DICE})) "
    r"(?:points? of )?"
    r"(?P<kinds>{KIND}(?:(?:, or |, | or ){KIND}){0,5})(?: damage)?(?: \([\w' ]{1,40} choice\))?",
    "SAVE": r"(?:an? )?(?:successful )?DC:? ?(?P<dc>{N}) (?P<score>{SCORE})"
    r"(?P<other_score> or {SCORE})? (?:saving throws?|saves?)(?: \([\w' ]{1,30} choice\))?"
    r"(?: against (?:th(?:is|e) \w+|disease|poison|being \w+))?",
    "IT": r"(?:(?:the|a|that|each|an affected) (?:{CONDITION} )?(?:target|creature|victim)"
    r"|(?:target|creature)s?|it|they)",
    "USER": rf"(?:it|he|she|(?:the |this )?{_NO_NAME}[\w'-]+(?: {_NO_NAME}[\w'-]+){{0,3}}?)",
    "CONDITIONS": r"{CONDITION}(?:(?:, and |, | and ){CONDITION}){0,4}",
    "FEET": r"(?:[ -]?(?:feet|foot|ft\b\.?)|')",
    "DICE": r"{N}d{N}(?: ?[+-] ?{N}(?:d{N})?){0,3}",
    "COUNT": rf"(?:{'|'.join(_COUNTS)}|\d\d?)\b",
    "SCORE": rf"(?:{'|'.join(SCORES)}|str|dex|con|int|wis|cha)\b",
    "CONDITION": rf"(?:{CONDITIONS})\b",
    "KIND": rf"(?:{KINDS})\b",
    "SIZE": rf"(?:{SIZES})\b",
    "TYPE": rf"(?:{TYPES})",
    "N": r"\d{1,5}(?!\d)",
}


def pattern(text: str) -> re.Pattern[str]:
    """Compile `text` with its {SHORTHAND} spelt out.

    Letter case does not count, nor does a comma before a space or the apostrophe of "'s" and
    "n't", since some sources have lost theirs.
    """
    for name, meaning in _SHORTHAND.items():
        text = text.replace(f"{{{name}}}", meaning)
    text = text.replace(", ", ",? ").replace("'s", "'?s?").replace("n't", "(?:n'?t| ?not)")
    return re.compile(text, re.IGNORECASE)


def count_of(word: str) -> int:
    return int(word) if word.isdecimal() else _COUNTS[word.casefold()]


def score_of(word: str) -> str:
    return next(score for score in SCORES if score.startswith(word.casefold()))


def number(digits: str | None) -> int | None:
    return int(re.sub("[ ,]", "", digits)) if digits else None


def named(words: str, text: str) -> tuple[str, ...]:
    """Those of `words`, such as KINDS, that stand in `text`, in our spelling."""
    found = re.findall(rf"\b(?:{words})\b", text.lower())
    return tuple(word.replace("paralyzed", "paralysed") for word in found)


def dice_of(text: str | None) -> str | None:
    if not text:
        return None
    dice = text.replace(" ", "").lower()
    if sum(int(count) for count in re.findall(r"(\d+)d", dice)) > limits.DICE:
        raise BadInput(f"{dice} is too many dice. Use at most {limits.DICE:,}.")
    return dice


def sentences(text: str) -> list[str]:
    """The sentences of `text`, without their full stops."""
    pieces = re.split(r"\n|(?<!\bvs)\. (?=[A-Z])(?!Hit:? \d|Cone\b|Line\b)|\.(?=[A-Z][a-z])", text)
    return [sentence for piece in pieces if (sentence := piece.strip(" ."))]


def split_list(text: str, marks: str = ",;") -> list[str]:
    """The items of a list, where commas inside brackets divide nothing."""
    items, depth, start = [], 0, 0
    for place, letter in enumerate(text):
        if letter == "(":
            depth += 1
        elif letter == ")":
            depth = max(0, depth - 1)
        elif letter in marks and not depth:
            items.append(text[start:place])
            start = place + 1
    return [item.strip() for item in (*items, text[start:]) if item.strip()]
