"""The referee's rulings as lines of an orders file, such as `referee: add goblin C3 red`."""

import re
from collections.abc import Callable
from typing import Any

from game.effects.vocabulary import SCORES
from game.engine import rulings
from game.engine.checking import understand
from game.engine.orders import Order
from game.engine.rulings import Ruling
from game.engine.scenario import Scenario
from game.errors import BadInput, choose, quoted, spelt

_SQUARE = r"[a-z]{1,3}[0-9]{1,5}"
_UNTIL = r"(?: (?:for|until) (.+))?"
_AREA = "area sphere 20 ft C3, 8d6 fire, dexterity 15 half, prone for 2 rounds"
_SAVE = rf"({'|'.join(f'{score[:3]}(?:{score[3:]})?' for score in SCORES)})(?: save)?"


def _add(kind: str, square: str, side: str, hidden: str, name: str) -> Ruling:
    if side.casefold() == "hidden":
        raise BadInput("the side is missing. Write it as 'referee: add goblin C3 red hidden'.")
    return rulings.Add(kind, square, side, bool(hidden), name)


def _area(shape: str, size: str, square: str, toward: str, rest: str) -> Ruling:
    """After the place come the damage, the save and the status, in any order."""
    keys: dict[str, Any] = {}
    for clause in filter(None, map(str.strip, rest.casefold().split(","))):
        if save := re.fullmatch(
            rf"{_SAVE}(?: dc)? ([0-9]{{1,4}})(?:(?: for)? (half|none))?", clause
        ):
            score = next(score for score in SCORES if score.startswith(save[1]))
            found = {"save": score, "dc": int(save[2]), "half": save[3] == "half"}
        elif clause in ("half", "none"):
            keys["half"] = clause == "half"
            continue
        elif re.match("d?[0-9]", clause):
            found = {"damage": clause}
        else:
            status, *until = re.split(" (?:for|until) ", clause, maxsplit=1)
            found = {"status": status, "until": "".join(until)}
        if next(iter(found)) in keys:
            raise BadInput(f"{quoted(clause)} is one too many. Write it as 'referee: {_AREA}'.")
        keys |= found
    return rulings.Blast(shape, size, square, toward, **keys)


def _light(word: str) -> Ruling:
    return rulings.Kindle(word) if word[-1].isdigit() else rulings.Relight(word)


_FORMS: dict[str, tuple[str, str, Callable[..., Ruling]]] = {
    "add": (
        "goblin C3 red",
        rf"(.+?)(?: at)? ({_SQUARE}) (.+?)( hidden)?(?: named (.+))?",
        _add,
    ),
    "area": (
        _AREA.removeprefix("area "),
        rf"(\w+) ([0-9][^,]*?)(?: at| from)? ({_SQUARE})(?: towards? ({_SQUARE}))?(,.*)",
        _area,
    ),
    "give": (
        "poisoned to Ada for 3 rounds",
        rf"(.+?) to (.+?){_UNTIL}",
        lambda status, unit, until: rulings.Give(unit, status, until),
    ),
    "lift": (
        "poisoned from Ada",
        r"(.+) from (.+)",
        lambda status, unit: rulings.Condition(unit, status, on=False),
    ),
    "move": ("Ada to C3", rf"(.+?)(?: to)? ({_SQUARE})", rulings.Place),
    "health": ("Ada 7", r"(.+) ([0-9]{1,6})", lambda unit, hp: rulings.Health(unit, int(hp))),
    "reveal": ("Lurker to blue", r"(.+?)(?: to (?:all|(.+)))?", rulings.Reveal),
    "hide": (
        "Lurker from blue",
        r"(.+?)(?: from (?:all|(.+)))?",
        lambda what, side: rulings.Reveal(what, side, shown=False),
    ),
    "fire": ("the pit on Ada", r"(.+?)(?: on (.+))?", rulings.Fire),
    "bring": ("on the dead", r"(?:on )?(.+)", rulings.BringOn),
    "open": ("D1|E1", r"(.+)", lambda door: rulings.WorkDoor(door, "open")),
    "close": ("D1|E1", r"(.+)", lambda door: rulings.WorkDoor(door, "close")),
    "lock": ("D1|E1", r"(.+)", lambda door: rulings.WorkDoor(door, "lock")),
    "unlock": ("D1|E1", r"(.+)", lambda door: rulings.WorkDoor(door, "unlock")),
    "light": ("dark", r"(\S+)", _light),
    "douse": ("C1", rf"({_SQUARE})", lambda square: rulings.Kindle(square, lit=False)),
    "say": ("The floor tilts.", r"(.+)", rulings.Narrate),
}
"""By its first word: an example of the rest, the pattern of that, and what makes the ruling."""


def read_line(scenario: Scenario, line: str) -> Order | Ruling:
    """An order, or a ruling if it begins `referee:` and no unit has that name."""
    who, _, said = line.partition(":")
    if who.strip().casefold() != "referee" or spelt("referee", scenario.start.units):
        return understand(scenario, line)
    word, _, rest = " ".join(said.split()).partition(" ")
    verb = choose("ruling", word, _FORMS)
    example, pattern, make = _FORMS[verb]
    if not (parts := re.fullmatch(pattern, rest, re.IGNORECASE)):
        raise BadInput(f"{quoted(line)} is not a ruling. Write it as 'referee: {verb} {example}'.")
    return make(*parts.groups(""))
