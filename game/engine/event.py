"""What every kind of event has."""

import re
from typing import ClassVar

from msgspec import Struct

from game.engine.dice import Roll


def _tag(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Event(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="type", tag=_tag):
    """Something that happened. `text` tells it, and `rules` are the ids of the rules behind it."""

    text: str
    rules: tuple[str, ...]
    rolls: tuple[Roll, ...] = ()
    minor: bool = False
    """It is in the record and on the command line, but a player would not mention it."""
    quiet: ClassVar[bool] = False
    """Bookkeeping, which a log for players can leave out."""

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)
