"""A campaign as read from its file: the company, and the battles with where each one leads."""

import os
import string
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game import limits
from game.campaigns.file import END, VERSION, Battle, Bonus, CampaignFile, Improvement, Member
from game.errors import BadInput, choose, quoted, spelt, unknown, within
from game.formats.files import printable, read_toml, within_toml
from game.formats.locating import bundled_campaigns, is_campaign_table
from game.formats.names import as_typed
from game.formats.units import checked_name
from game.tables import by_key, keys, read_table

_PLACED_BY_BATTLES = "at", "side"


@dataclass(frozen=True, eq=False)
class Campaign:
    path: Path
    title: str
    summary: str
    rules: str
    """Blank if each battle is played by its own."""
    side: str
    ending: str
    members: Mapping[str, Member]
    improvements: Mapping[str, Improvement]
    battles: Mapping[str, Battle]
    """In the file's order, each with its name and both ways onward filled in."""

    @property
    def road(self) -> list[Battle]:
        """The battles of a company that never loses."""
        road, name = [], next(iter(self.battles))
        while name != END:
            road.append(self.battles[name])
            name = road[-1].on_victory
        return road

    def present(self, battle: str) -> list[Member]:
        """Those who have joined by this battle."""
        so_far = list(self.battles)[: list(self.battles).index(battle) + 1]
        return [member for member in self.members.values() if member.joins in so_far]

    def within_battle(self, battle: Battle) -> AbstractContextManager[None]:
        return _within("battle", list(self.battles).index(battle.name) + 1, battle.name)

    def within_member(self, member: Member) -> AbstractContextManager[None]:
        return _within("member", list(self.members).index(member.name) + 1, member.name)


def within_improvement(name: str) -> AbstractContextManager[None]:
    return within(f"improvement {quoted(name)}", (f"improvement.{name}", 1))


def find_campaign(name: str | os.PathLike[str]) -> Path | None:
    """The file of a campaign that has been named, or None if the name is something else's."""
    path = as_typed(name)
    if not os.path.isfile(path):  # noqa: PTH113 (never raises)
        return bundled_campaigns().get(os.fspath(name).strip().casefold())
    try:
        is_one = path.suffix.casefold() == ".toml" and is_campaign_table(read_toml(path))
    except BadInput:  # Whoever opens it next will say what is wrong.
        return None
    return path if is_one else None


def read_campaign(path: Path) -> Campaign:
    """Without reading its scenarios, for which there is `checking.open_campaign`."""
    with within_toml(path):
        table = by_key(read_toml(path))
        if (version := str(table.get("version"))).isdecimal() and float(version) > VERSION:
            raise BadInput(
                f"it was written for a newer Footwork, in version {version}; this one reads up to "
                f"{VERSION}. Upgrade to open it."
            ).about("version")
        file = read_table(table, CampaignFile)
        _check_count(file.battle, "battle", limits.BATTLES, 'scenario = "ford"')
        _check_count(file.member, "member", limits.MEMBERS, 'name = "Ada" and kind = "fighter"')
        battles = _linked(_battles(file.battle))
        members = _members(file.member, battles)
        return Campaign(
            path=path.resolve(),
            title=printable(file.title or string.capwords(path.stem.replace("-", " "))),
            summary=printable(file.summary),
            rules=file.rules.strip(),
            side=" ".join(file.side.split()).casefold(),
            ending=file.ending,
            members=members,
            improvements=_improvements(file.improvement, members),
            battles=battles,
        )


def _within(heading: str, number: int, name: object = None) -> AbstractContextManager[None]:
    return within(f"{heading} {quoted(name) if name else number}", (heading, number))


def _check_count(tables: Sequence[object], heading: str, most: int, example: str) -> None:
    if not tables:
        raise BadInput(f"it has no {heading}. Add a heading [[{heading}]], above {example}.")
    if len(tables) > most:
        raise BadInput(f"it has {len(tables):,} {heading}s. Use at most {most}.")


def _battles(tables: Sequence[dict[str, Any]]) -> dict[str, Battle]:
    battles: dict[str, Battle] = {}
    for number, table in enumerate(tables, 1):
        with _within("battle", number, table.get("name")):
            for key in by_key(table):
                if key in keys(CampaignFile) and key not in keys(Battle):
                    raise _misplaced(key)
            battle = read_table(table, Battle)
            name = printable(battle.name or Path(battle.scenario.replace("\\", "/")).stem)
            if not name or spelt(name, (*battles, END)):
                raise BadInput(
                    f'the name {quoted(name)} is taken. Give it another, as in name = "second".'
                ).about("name")
            _check_bonuses(battle.bonus)
            battles[name] = replace(battle, name=name)
    return battles


def _check_bonuses(bonuses: Sequence[Bonus]) -> None:
    if len(bonuses) > limits.BONUSES:
        raise BadInput(f"it has {len(bonuses)} bonus objectives. Use at most {limits.BONUSES}.")
    for number, bonus in enumerate(bonuses):
        if not bonus.medal.strip() or bonus.medal in (other.medal for other in bonuses[:number]):
            fault = "another medal here has that name, or it is blank. Rename it."
        elif len(bonus.tests) != 1:
            fault = f"give it exactly one of: {', '.join(Bonus.TESTS)}."
        elif bonus.by and not (bonus.reach or bonus.use or bonus.rule):
            fault = "'by' goes only with reach, use or rule. Remove it."
        elif bonus.times > 1 and not (bonus.reach or bonus.use or bonus.rule):
            fault = "'times' goes only with reach, use or rule. Remove it."
        else:
            continue
        raise BadInput(f"medal {quoted(bonus.medal)}: {fault}").about(bonus.medal)


def _linked(battles: Mapping[str, Battle]) -> dict[str, Battle]:
    """A victory leads on to the next battle that is no detour, and a defeat to another try."""
    linked, in_order = {}, list(battles.values())
    for number, battle in enumerate(in_order, 1):
        onward = next((later.name for later in in_order[number:] if not later.detour), END)
        with _within("battle", number, battle.name):
            if battle.detour and number == 1:
                raise BadInput("the first battle cannot be a detour. Move it down.").about("detour")
            linked[battle.name] = replace(
                battle,
                on_victory=choose("battle", battle.on_victory or onward, (*battles, END)),
                on_defeat=choose("battle", battle.on_defeat or battle.name, (*battles, END)),
            )
    reached = set(_reached(linked))
    for number, battle in enumerate(linked.values(), 1):
        with _within("battle", number, battle.name):
            _check_way_out(battle, linked)
            if battle.name not in reached:
                raise BadInput(
                    f'no battle leads to it. Give another on_defeat = "{battle.name}", '
                    "or remove it."
                )
    return linked


def _reached(battles: Mapping[str, Battle]) -> Iterator[str]:
    found = [next(iter(battles))]
    for name in found:
        yield name
        onward = {battles[name].on_victory, battles[name].on_defeat}
        found += onward - {END, *found}


def _check_way_out(first: Battle, battles: Mapping[str, Battle]) -> None:
    names = [first.name]
    while (name := battles[names[-1]].on_victory) != END and name not in names:
        names.append(name)
    if name != END:
        raise BadInput(
            f"victories go round in a circle ({', '.join((*names, name))}), so the campaign could "
            f'never be won. Give one of them on_victory = "{END}".'
        ).about("on_victory")


def _members(tables: Sequence[dict[str, Any]], battles: Mapping[str, Battle]) -> dict[str, Member]:
    members: dict[str, Member] = {}
    taken: list[str] = []
    first, ours = next(iter(battles)), set(keys(Member)) - {"unit"}
    for number, table in enumerate(tables, 1):
        with _within("member", number, table.get("name")):
            typed = by_key(table)
            unit = {key: value for key, value in typed.items() if key not in ours}
            member = read_table({key: typed[key] for key in typed if key in ours}, Member)
            for changes in unit, *(step.keys for step in member.grows):
                _check_unit_keys(changes)
            names = list(map(checked_name, (member.name, *member.replacements)))
            for name in names:
                if spelt(name, taken):
                    raise BadInput(f"the name {quoted(name)} is taken. Rename one.").about(name)
                taken.append(name)
            members[names[0]] = replace(
                member,
                name=names[0],
                replacements=tuple(names[1:]),
                joins=choose("battle", member.joins or first, battles),
                unit=unit,
            )
    if all(member.joins != first for member in members.values()):
        raise BadInput("nobody is there for the first battle. Take 'joins' off one member.")
    return members


def _misplaced(key: str) -> BadInput:
    """In TOML, a key that is typed below a heading belongs to that heading."""
    return BadInput(f"{key!r} is the whole campaign's. Move it above the first heading.").about(key)


def _check_unit_keys(changes: Mapping[str, object]) -> None:
    for key in by_key(changes):
        if key in _PLACED_BY_BATTLES:
            raise BadInput(
                f"a member has no {key!r}. Give 'side' at the top of the file, and 'stand' in "
                "each battle."
            ).about(key)
        if key in keys(CampaignFile):
            raise _misplaced(key)
        if key == "name":
            raise BadInput("a member keeps its name as it grows. Remove 'name'.")


def _improvements(
    tables: Mapping[str, dict[str, Any]], members: Mapping[str, Member]
) -> dict[str, Improvement]:
    if len(tables) > limits.IMPROVEMENTS:
        raise BadInput(f"it has {len(tables):,} improvements. Use at most {limits.IMPROVEMENTS}.")
    improvements = {}
    choosers = [member.name for member in members.values() if not member.grows]
    for name, table in tables.items():
        with within_improvement(name):
            improvement = read_table(table, Improvement)
            if not (improvement.add or improvement.set):
                raise BadInput("it changes nothing. Write add = { hp = 4 }, or set = { ... }.")
            _check_unit_keys({**improvement.add, **improvement.set})
            named = tuple(_chooser(word, members) for word in improvement.members)
            if not choosers:
                raise BadInput("every member has 'grows', so none would choose it. Remove it.")
            improvements[printable(name)] = replace(
                improvement,
                members=named or tuple(choosers),
                add=by_key(improvement.add),
                set=by_key(improvement.set),
            )
    return improvements


def _chooser(word: str, members: Mapping[str, Member]) -> str:
    if (name := spelt(word, members)) is None:
        raise unknown("member", word, members)
    if members[name].grows:
        raise BadInput(f"{name} has 'grows', and so chooses nothing. Leave it out.").about(word)
    return name
