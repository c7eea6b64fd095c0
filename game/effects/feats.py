"""What a unit may try against a door or a trap. Each system rolls for it in its own way."""

from typing import NamedTuple

from game.effects.vocabulary import Score


class Feat(NamedTuple):
    name: str
    score: Score
    skill: str
    dc: int
    """The usual one, on a d20."""


FORCE = Feat("force", "strength", "athletics", 15)
BREAK = Feat("break", "strength", "athletics", 20)
LIFT = Feat("lift", "strength", "athletics", 20)
PICK = Feat("pick", "dexterity", "sleight of hand", 15)
DISARM = Feat("disarm", "dexterity", "sleight of hand", 15)
HIDE = Feat("hide", "dexterity", "stealth", 11)
SEARCH = Feat("search", "wisdom", "perception", 11)
LISTEN = Feat("listen", "wisdom", "perception", 10)
FIND_DOOR = Feat("find door", "wisdom", "perception", 15)
FIND_TRAP = Feat("find trap", "wisdom", "perception", 15)
