"""How abilities and traits are named. "ghoul/bite" is the ghoul's own Bite."""

import re
from functools import lru_cache

from game.errors import BadInput

_NAME = re.compile(r"[^\W_][\w'’]*(?:[ -][\w'’]+){0,4}")
_LONGEST_NAME = 40
_LONGEST_OWNER = 60


@lru_cache(maxsize=8192)
def slug(name: str) -> str:
    """A name as orders and rule ids spell it."""
    return re.sub(r"[\s_-]+", "-", name.strip().casefold())


def is_owned(name: str) -> bool:
    return "/" in name


def can_be_ordered(name: str) -> bool:
    return len(name) <= _LONGEST_NAME and bool(_NAME.fullmatch(name))


def plain_name(typed: str) -> str:
    """In lower case and with single spaces. Refuses one that no order could name."""
    owner, slash, name = (part.strip() for part in " ".join(typed.split()).rpartition("/"))
    if not can_be_ordered(name.casefold()):
        raise BadInput(f"no order could name it. Use up to 5 words and {_LONGEST_NAME} letters.")
    if slash and not (0 < len(owner) <= _LONGEST_OWNER and owner.isprintable()):
        raise BadInput(f"before the slash, name its owner in up to {_LONGEST_OWNER} letters.")
    return f"{owner}{slash}{name}".casefold()
