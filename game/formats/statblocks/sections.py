"""Dividing the body of a stat block into sections and named entries."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from game.errors import within
from game.formats.statblocks.blocks import Entry, Uses
from game.formats.statblocks.entries import read_entry
from game.formats.statblocks.lines import Line, rejoined
from game.formats.statblocks.multiattack import Repertoire
from game.formats.statblocks.spells import LIST_HEAD
from game.formats.statblocks.words import count_of, number, pattern, sentences, split_list

_SECTION = pattern(
    r"(?:(?:special )?(?P<traits>traits|abilities)"
    r"|(?P<name>(?:(?:bonus|legendary|lair|mythic|villain"
    r"|elite|epic|free) )?actions?|(?:legendary )?reactions?|regional effects)"
    r"|(?P<notes>description|combat|lore|tactics))(?: \([^()]{1,40}\))?:?$"
)
_WORD = r"[A-Z][\w'/&!-]{0,30},?"
_SMALL = "of|the|and|or|a|an|in|on|to|with|from|for|by|at|but|as|into|is|upon|through|&"
_BRACKETS = r"(?: ?\([^()]{1,120}\)){0,2}"
_TITLE = re.compile(
    rf"((?:\d\d?[.:] |Variant: |\+\d )?{_WORD}(?: (?:(?:{_SMALL}) ){{0,3}}{_WORD}){{0,6}}"
    rf"(?: \+\d)?{_BRACKETS})"
    r"(?:[.!?]{1,2}(?: |$)|: | (?=(?:Melee|Ranged) [\w ]{0,20}Attack(?: Roll)?:))"
)
_SHORT_PHRASE = re.compile(rf"({_WORD}(?: [a-z'-]{{1,20}}){{1,2}}{_BRACKETS})\. (?=[A-Z])")
_NOT_A_NAME = pattern(
    r"(?:hit|miss|hit or miss|(?:first |second )?failure(?: or success| by .*)?|success"
    r"|trigger|response.*|subsequent failures|\w+ saving throw|(?:melee|ranged).* attack roll"
    r"|(?:melee|ranged)(?: or ranged)? (?:weapon|spell) attack|legendary action uses|half damage.*"
    r"|[\d-]+|at will|cantrips.*|\d+/day.*|\d\w\w[ -]level.*)$"
)
_ATTACK = pattern(r"(?:melee|ranged) [\w ]{0,20}attack")
_GOES_ON = re.compile(r"(?:Its?|If|While|Until|This|On|Otherwise|Any|To|Each|When|Once|She|He)\b")
_RULE = pattern(
    r"\d ?(?:d\d|ft|feet|hour|minute|/day)|\d slots?|\b(?:DC|saving throws?|damage|target|turn"
    r"|actions?|AC|at will|hit points?|(?:this|melee|ranged) attack|can't|at a time|{CONDITION})\b"
)
_LAST_WORD = re.compile(r"\b(?:water|minutes?|hours?|hearing|smell|sight|success|attacks)$")
_PAGE_NUMBER = re.compile(r"\d{1,4}|\d{1,4} [A-Z][A-Z :'&-]{5,60}|[A-Z][A-Z :'&-]{5,60} \d{1,4}")
_USES: list[tuple[re.Pattern[str], Callable[[re.Match[str]], dict[str, object]]]] = [
    (pattern(r"recharges?:? (?:on )?(\d)(?: ?- ?6)?"), lambda found: {"recharge": int(found[1])}),
    (
        pattern(r"({N}) ?(?:/|per ) ?(day|turn|round|short rest|long rest)(?: each)?"),
        lambda found: {"count": int(found[1]), "per": found[2].lower()},
    ),
    (
        pattern(r"(?:recharges?:? (?:after an? )?|({N})/)(?:short(?: or |/)long |short )?rest"),
        lambda found: {"count": int(found[1] or 1), "per": "short rest"},
    ),
    (pattern(r"recharges? after a long rest"), lambda _: {"count": 1, "per": "long rest"}),
    (pattern(r"or ({N})/day in lair"), lambda found: {"in_lair": int(found[1])}),
    (pattern(r"(?:costs )?(\d)(?: actions?)?"), lambda found: {"cost": int(found[1])}),
]
_LEGENDARY_COUNT = pattern(
    r"(?:can take|has|uses:) ({COUNT})(?: legendary actions?| \(({N}) in lair\)|$)"
)
_LEGENDARY_RULES = pattern(
    r"only one (?:legendary action|option)|regains (?:all |its )?(?:spent|expended)"
    r"|immediately after another creature's turn"
)


@dataclass
class _Draft:
    title: str
    section: str
    first: Line
    pieces: list[str]
    lists_spells: bool = False


def section_of(line: Line) -> str | None:
    found = _SECTION.match(line.text)
    if not found or not line.text[0].isupper():
        return None
    if found["name"]:
        return found["name"].lower().removesuffix("s") + "s"
    return "traits" if found["traits"] else "notes"


def opens_entry(line: Line, following: str, loosely: bool) -> tuple[str, str] | None:
    """The name that the line begins with and the text after it, if it looks like an entry.

    A name's brackets may run on into the `following` line. Its text is then that line's.
    """
    text = line.text
    if line.bold and text.startswith(line.bold):
        after = re.match(rf"{_BRACKETS}[.:]?", text[len(line.bold) :])
        end = len(line.bold) + (after.end() if after else 0)
        title, rest = text[:end], text[end:].strip()
        if title[-1] in ".:!?" or _ATTACK.match(rest) or (loosely and rest[:1].isupper()):
            return None if _NOT_A_NAME.match(title.rstrip(".:")) else (title.rstrip(".:"), rest)
    if _runs_on(text, following):
        text = rejoined([text, following])
    found = _TITLE.match(text)
    if not found and loosely and not _GOES_ON.match(text) and not text.startswith("The "):
        found = _SHORT_PHRASE.match(text)
    if not found or _NOT_A_NAME.match(found[1]):
        return None
    return found[1], text[found.end() :] if found.end() <= len(text) else ""


def _runs_on(text: str, following: str) -> bool:
    has_brackets = text.count("(") > text.count(")") or following.startswith("(")
    return has_brackets and "." not in text and ":" not in text.partition("(")[0]


def read_entries(lines: list[Line]) -> tuple[tuple[Entry, ...], tuple[str, ...]]:
    """The entries, and the notes that follow them."""
    drafts, notes = _divide([line for line in lines if not _PAGE_NUMBER.fullmatch(line.text)])
    entries = []
    menu: Entry | None = None
    for draft in drafts:
        name, uses = _name_and_uses(draft.title)
        entry = Entry(name, draft.section, rejoined(draft.pieces).strip(), draft.first.number, uses)
        if menu and "breath" in name.lower() and uses == Uses():
            entry = replace(entry, uses=menu.uses, option_of=menu.name)
        else:
            menu = entry if "following breath" in entry.text.lower() else None
        entries.append(entry)
    repertoire = Repertoire(entries)
    for place, entry in enumerate(entries):
        with within(f"line {entry.line}"):
            entries[place] = replace(entry, reading=read_entry(entry, repertoire))
    return tuple(entries), (rejoined(notes),) if notes else ()


def _divide(lines: list[Line]) -> tuple[list[_Draft], list[str]]:
    drafts: list[_Draft] = []
    notes: list[str] = []
    section = "traits"
    draft: _Draft | None = None
    is_wrapped = all(len(line.text) < 130 for line in lines) and any(
        not line.text[:1].isupper() or line.text.endswith((",", "-")) for line in lines
    )
    last_rule = max(
        (place for place, line in enumerate(lines) if _RULE.search(line.text)), default=-1
    )
    taken = -1
    for place, line in enumerate(lines):
        if place == taken:
            continue
        if heading := section_of(line):
            section, draft = heading, None
            continue
        following = lines[place + 1].text if place + 1 < len(lines) else ""
        has_ended = not draft or lines[place - 1].text.endswith((".", "!", '."', ".)", "s:", "):"))
        is_paragraph = not draft or line.after_gap or not is_wrapped
        opening = opens_entry(line, following, loosely=is_paragraph)
        if opening and draft:
            may_open = has_ended or is_paragraph or draft.lists_spells or bool(line.bold)
            # Some sources forget a full stop. No sentence goes on with a name after such words.
            may_open = may_open or bool(opening[1] and _LAST_WORD.search(lines[place - 1].text))
            is_item = line.bullet and not draft.first.bullet and bool(draft.title)
            is_item = is_item and not opening[0].endswith("Breath")
            is_unmarked = bool(drafts[0].first.bold) and not line.bold
            if not _ATTACK.match(opening[1]) and (is_item or not may_open):
                opening = None
            elif is_unmarked and not (is_paragraph and opening[1] and line.after_gap):
                opening = opening if opening[0].endswith("Breath") and has_ended else None
        is_description = place > last_rule and not opening and not _GOES_ON.match(line.text)
        if line.after_frame or (is_description and has_ended and _is_apart(line, lines[place - 1])):
            section = "notes"
        elif line.heading and not opening:
            section, draft = line.text.lower() if place < last_rule else "notes", None
            if section != "notes":
                continue
        if section == "notes":
            notes.append(line.text)
        elif opening:
            draft = _Draft(opening[0], section, line, [opening[1]])
            drafts.append(draft)
            if not line.text.endswith(opening[1]) or not line.text.startswith(opening[0]):
                taken = place + 1
        elif draft:
            is_list = bool(LIST_HEAD.match(line.text))
            ends_list = draft.lists_spells and is_paragraph and line.text[0].isupper()
            breaks = is_list or line.bullet or ends_list
            draft.pieces.append(f"\n{line.text}" if breaks else line.text)
        else:
            draft = _Draft("", section, line, [line.text])
            drafts.append(draft)
        if draft and LIST_HEAD.search(line.text):
            draft.lists_spells = True
    return drafts, notes


def _is_apart(line: Line, previous: Line) -> bool:
    """Whether a line begins a paragraph, as far as wrapped text shows it."""
    first_word = line.text.partition(" ")[0]
    had_room = len(previous.text) + len(first_word) < len(line.text)
    return line.after_gap or had_room or len(previous.text) > 100


def _name_and_uses(title: str) -> tuple[str, Uses]:
    name, _, brackets = title.partition("(")
    uses = Uses()
    notes = []
    for item in split_list(re.sub(r"\) ?\(", ",", brackets).removesuffix(")")):
        for form, meaning in _USES:
            if found := form.fullmatch(item):
                uses = replace(uses, **meaning(found))
                break
        else:
            notes.append(item)
    return name.strip(), replace(uses, note=", ".join(notes))


def legendary_uses(entries: tuple[Entry, ...]) -> tuple[tuple[Entry, ...], int | None, int | None]:
    """Take the count of legendary actions, and that in the lair, out of their section's opening."""
    kept = []
    count = in_lair = None
    for entry in entries:
        if entry.section == "legendary actions" and not entry.name:
            left = []
            for sentence in sentences(entry.text):
                if found := _LEGENDARY_COUNT.search(sentence):
                    count, in_lair = count_of(found[1]), number(found[2])
                elif not _LEGENDARY_RULES.search(sentence):
                    left.append(sentence)
            if not left:
                continue
            entry = replace(entry, reading=replace(entry.reading, left_over=tuple(left)))
        kept.append(entry)
    return tuple(kept), count, in_lair
