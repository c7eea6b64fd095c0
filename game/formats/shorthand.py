"""A unit's keys as a stat block prints them, turned into their long forms."""

import re
from collections.abc import Iterator, Mapping

from game.effects.vocabulary import SCORES
from game.engine.dice import Dice
from game.errors import BadInput, quoted, within
from game.tables import key_of

_SCORES = {score[:3]: score for score in SCORES}
_GAITS = "walk|fly|swim|climb|burrow"
_SPEED = re.compile(rf"(?:({_GAITS})\s*:?\s*)?([0-9.].*?)\s*(\(hover\))?")
_BETWEEN_SPEEDS = re.compile(r"\s*(?:;|,(?![0-9]))\s*")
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
            if key_of(other) != key_of(word):
                raise BadInput(
                    f"{quoted(other)} and {quoted(word)} both give {key}. Remove one."
                ).about(word)
            found[key] = meant
    return found


def _long_form(word: str, value: object) -> Iterator[tuple[str, object]]:
    key = key_of(word)
    if not isinstance(value, str) or len(value) > _LONGEST:
        yield _SCORES.get(key, word), value
    elif key == "speed" and re.search(f"{_GAITS}|hover", value.casefold()):
        yield from _speeds(value).items()
    elif key == "hp":
        yield word, _hit_points(value)
    elif key in ("ac", "defence", *_SCORES, *SCORES) and (figure := _REMARKED.fullmatch(value)):
        yield _SCORES.get(key, word), int(figure[1].replace("−", "-"))
    else:
        yield _SCORES.get(key, word), value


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
