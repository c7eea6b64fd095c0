"""The keys of a campaign file. `campaign.py` reads one, and checks how its parts fit."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from msgspec import Meta, Struct

from game.errors import BadInput, quoted

VERSION = 1
END = "end"
"""Where a battle leads if the campaign is then over."""

Count = Annotated[int, Meta(ge=1, le=9999)]


class Bonus(Struct, frozen=True, kw_only=True):
    """A bonus objective, which earns a medal if the battle is won."""

    medal: str
    text: str = ""
    within: Count | None = None
    nobody_falls: bool = False
    protect: tuple[str, ...] = ()
    free_attacks: Annotated[int, Meta(ge=0, le=9999)] | None = None
    down: tuple[str, ...] = ()
    reach: tuple[str, ...] = ()
    use: str = ""
    rule: str = ""
    by: str = ""
    times: Count = 1

    TESTS: ClassVar = "within nobody_falls protect free_attacks down reach use rule".split()  # noqa: SIM905

    @property
    def tests(self) -> list[str]:
        """Those of `TESTS` that it gives. It should be exactly one."""
        given = {key: getattr(self, key) for key in self.TESTS}
        return [key for key, value in given.items() if value or type(value) is int]


class Battle(Struct, frozen=True, kw_only=True):
    scenario: str
    name: str = ""
    title: str = ""
    teaches: str = ""
    advice: str = ""
    rule: str = ""
    story: str = ""
    victory: str = ""
    defeat: str = ""
    stand: tuple[str, ...] = ()
    allies: tuple[str, ...] = ()
    detour: bool = False
    on_victory: str = ""
    on_defeat: str = ""
    promotions: Annotated[int, Meta(ge=0, le=20)] = 1
    bonus: tuple[Bonus, ...] = ()


class Step(Struct, frozen=True):
    """What one promotion changes in a member."""

    keys: dict[str, Any]

    @classmethod
    def read(cls, value: object) -> "Step":
        if isinstance(value, str):
            return cls({"kind": value})
        if not isinstance(value, Mapping):
            raise BadInput(
                f'{quoted(value)} will not do. Write a kind, as in "fighter 2", '
                "or a unit's keys, as in { hp = 20 }."
            )
        return cls(dict(value))


class Member(Struct, frozen=True, kw_only=True, eq=False):
    """Any other key of its table is a unit's, and is kept in `unit`."""

    name: str
    about: str = ""
    joins: str = ""
    grows: tuple[Step, ...] = ()
    replacements: tuple[str, ...] = ()
    unit: dict[str, Any] = {}


class Improvement(Struct, frozen=True, kw_only=True):
    about: str = ""
    members: tuple[str, ...] = ()
    add: dict[str, Any] = {}
    set: dict[str, Any] = {}
    times: Annotated[int, Meta(ge=1, le=20)] = 1


class CampaignFile(Struct, frozen=True, kw_only=True):
    version: Annotated[int, Meta(ge=1)] = VERSION
    title: str = ""
    summary: str = ""
    rules: str = ""
    side: str = "blue"
    ending: str = ""
    member: tuple[dict[str, Any], ...] = ()
    improvement: dict[str, dict[str, Any]] = {}
    battle: tuple[dict[str, Any], ...] = ()
