"""Finding the stat blocks in a text, and putting each together."""

from itertools import pairwise

from msgspec.structs import replace

from game import limits
from game.errors import BadInput, quoted
from game.formats.statblocks.blocks import StatBlock
from game.formats.statblocks.header import SIZE_LINE, expected, label_of, read_header
from game.formats.statblocks.lines import Line, plain_lines
from game.formats.statblocks.sections import legendary_uses, read_entries
from game.formats.statblocks.words import pattern

_SIZE_EXAMPLE = 'the size and type, such as "Medium beast, unaligned"'
_UNDER_NAME = pattern(
    r"(?:(?:challenge|cr):? [\d/]+.{0,30}|[\d,]+ xp|\w{2,8} p(?:age |\. ?)?\d+|p\d+|legacy.{0,200}"
    r"|source:? .{0,80}|(?-i:[A-Z]{2,4}'?\d\d|X?MM|SRD))$"
)


def read_blocks(text: str) -> list[StatBlock]:
    """Every fifth-edition stat block in `text`. Raises BadInput for none, or for a broken one."""
    blocks = []
    for block in read_each(text):
        if isinstance(block, BadInput):
            raise block
        blocks.append(block)
    return blocks


def read_each(text: str) -> list[StatBlock | BadInput]:
    """Every stat block in `text`, with the complaint in place of a broken one."""
    lines = plain_lines(text)
    starts = _starts(lines)
    if len(starts) > limits.UNITS:
        raise BadInput(f"there are more than {limits.UNITS:,} stat blocks. Split the text.")
    blocks: list[StatBlock | BadInput] = []
    for (name, size, body), (end, _, _) in pairwise([*starts, (len(lines), 0, 0)]):
        # A heading for a family of creatures may stand over the next block's name.
        while body < end < len(lines) and lines[end - 1].heading:
            end -= 1
        try:
            blocks.append(_block(lines[name:size], lines[size:body], lines[body:end]))
        except BadInput as error:
            blocks.append(error)
    return blocks


def _block(name: list[Line], size: list[Line], body: list[Line]) -> StatBlock:
    if not size:
        raise expected((name or body)[-1 if name else 0], _SIZE_EXAMPLE)
    if not name:
        raise expected(size[0], "the creature's name above this line")
    block, used = read_header(name, size, body)
    entries, notes = read_entries(body[used:])
    entries, uses, in_lair = legendary_uses(entries)
    return replace(
        block,
        entries=entries,
        legendary_uses=uses,
        legendary_uses_in_lair=in_lair,
        notes=block.notes + notes,
    )


def _starts(lines: list[Line]) -> list[tuple[int, int, int]]:
    """For each block, where its name, its size and its labelled lines begin."""
    labels = [label_of(line) for line in lines]
    starts = []
    floor = 0
    for place, label in enumerate(labels):
        if place < floor or label not in ("ac", "hp", "initiative"):
            continue
        above = range(place - 1, max(floor, place - 5) - 1, -1)
        size = next((index for index in above if _is_size(lines[index])), None)
        near = labels[place : place + 10]
        headed = size is not None and (label == "ac" or len(set(near)) > 2)
        if not (headed or {"hp", "speed"} <= set(near)):
            continue
        if size is None:
            size = place
        name = size - 1
        while name > floor and _UNDER_NAME.match(lines[name].text):
            name -= 1
        starts.append((max(name, floor), size, place))
        floor = place + 1 + (near.index("speed") if "speed" in near else 2)
    if not starts:
        raise _no_block(lines, labels)
    return starts


def _is_size(line: Line) -> bool:
    return bool(SIZE_LINE.match(line.text))


def _no_block(lines: list[Line], labels: list[str | None]) -> BadInput:
    if not lines:
        return BadInput("line 1: there is no text. Paste a stat block, from its name down.")
    size = next((place for place, line in enumerate(lines) if _is_size(line)), None)
    if size is None:
        return expected(lines[min(1, len(lines) - 1)], _SIZE_EXAMPLE)
    wanted = 'the armour class, such as "Armor Class 13" or "AC 13"'
    place = size + 1
    if labels[place : place + 1] == ["ac"]:
        wanted, place = 'the hit points, such as "Hit Points 22 (4d8 + 4)"', place + 1
    if place < len(lines):
        return expected(lines[place], wanted)
    last = lines[-1]
    return BadInput(
        f"line {last.number}: expected {wanted} after {quoted(last.text)}. Paste the whole block."
    )
