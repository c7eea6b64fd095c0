"""The labelled lines at the top of a stat block."""

import re
from collections import defaultdict

from game.errors import BadInput, quoted, within
from game.formats.statblocks import figures
from game.formats.statblocks.blocks import StatBlock
from game.formats.statblocks.lines import Line, rejoined
from game.formats.statblocks.sections import opens_entry, section_of
from game.formats.statblocks.words import SIZES, dice_of, named, number, pattern, split_list

_FIGURE = r"(?=:? ?(?:\(?\d|$))"
_LABELS = {
    "ac": rf"(?:armou?r class|ac){_FIGURE}",
    "hp": rf"(?:hit points|hp){_FIGURE}",
    "speed": r"speeds?(?=:? ?(?:\d|$|walk|fly|swim|burrow|climb|hover))",
    "initiative": r"initiative(?=:? ?(?:[+\d-]|$))",
    "saves": r"saving throws?|saves",
    "skills": r"skills?",
    "vulnerable": r"(?:damage )?vulnerab(?:ilities|ility|le)",
    "resistant": r"(?:damage )?resistan(?:ces?|t)",
    "immune": r"(?:damage |condition )?immun(?:ities|ity|e)",
    "senses": r"senses",
    "languages": r"languages?",
    "cr": r"challenge(?: rating)?|cr",
    "proficiency": r"proficiency(?: bonus)?(?: \(pb\))?|pb",
    "gear": r"gear|equipment",
    "perception": r"perception(?=:? \d)",
    "stealth": r"stealth(?=:? \d)",
    "note": r"habitat|environments?|treasure|source",
}
_LABEL = pattern(
    "(?:" + "|".join(f"(?P<{name}>{label})" for name, label in _LABELS.items()) + r")(?![a-z])[:.]?"
)
_SAME_LINE = re.compile(
    r"(?<=[\d).,;]) (?=(?:Initiative|Hit Points|HP|Speed|Proficiency Bonus):? [+\d-]|Stealth \d)"
)
SIZE_LINE = pattern(
    r"(?:legendary |elite )?(?P<sizes>{SIZE}(?:(?: or |/| to ){SIZE})?),? "
    r"(?:swarm of (?P<swarm>{SIZE}) )?"
    r"(?P<type>[a-z][a-z /-]{1,40}?) ?(?:\((?P<tags>[^()]{0,80})\))?"
    r"(?:[,;] ?(?P<alignment>[^.]{0,100})\.?)?(?: (?P<xp>[\d,]{1,7} xp))?$"
)
_SCORE_LINE = pattern(r"(?:(?:{SCORE}|mod\b|save\b|score\b|ability\b|[\d+()/:,-]) ?)++$")
_SCORES_BEGIN = pattern(r"(?:(?:mod|save|score|ability) ?)*+(?:str(?:ength)?\b|$)")
_RATING = pattern(r"\b(?:challenge|cr):? ([\d/]{1,4}.{0,30})$")
_REQUIRED = {
    "ac": 'the armour class, such as "Armor Class 13" or "AC 13"',
    "hp": 'the hit points, such as "Hit Points 22 (4d8 + 4)"',
    "speed": 'the speed, such as "Speed 30 ft."',
    "scores": 'the six scores, such as "STR 10 DEX 14 ..."',
}


def expected(line: Line, what: str) -> BadInput:
    return BadInput(
        f"line {line.number}: expected {what}, but found {quoted(line.text)}. "
        "Paste the whole stat block, from its name down."
    )


def label_of(line: Line) -> str | None:
    found = _LABEL.match(line.text)
    return found.lastgroup if found and line.text[0].isupper() else None


def read_header(title: list[Line], kind: list[Line], body: list[Line]) -> tuple[StatBlock, int]:
    """The block without its entries, and how many lines of `body` that took."""
    pieces, places, used = _gather(body)
    fields = defaultdict(str, {label: rejoined(texts) for label, texts in pieces.items()})
    ac = re.match(r"\(?(\d{1,3})\b(.*)", fields["ac"])
    hp = pattern(r"(\d{1,2},\d{3}|{N}) ?(?:\(({DICE})(?:[;,] bloodied {N})?\))?(.*)").match(
        fields["hp"]
    )
    left: list[str] = []
    speeds = figures.speeds(fields["speed"], left)
    found = {"ac": ac, "hp": hp, "speed": speeds, "scores": fields["scores"]}
    after = kind[1] if len(kind) > 1 else body[0]
    for label, example in _REQUIRED.items():
        if not found[label]:
            raise expected(places.get(label, after), example)
        after = next((line for line in body if line.number > places[label].number), body[-1])
    size = SIZE_LINE.match(rejoined(line.text for line in kind[:2])) if _is_wrapped(kind) else None
    notes = [line.text for line in (*title[1:], *kind[2 if size else 1 :])]
    size = size or SIZE_LINE.match(kind[0].text)
    assert ac
    assert hp
    assert size
    name = title[0].text
    if rated := _RATING.search(name):
        name = name[: rated.start()].strip(" -(") or name
    for text in (title[0].text, *notes):
        if rated := _RATING.search(text):
            fields["cr"] = fields["cr"] or rated[1]
    cr, xp, proficiency = figures.challenge(
        f"{fields['cr']} {size['xp'] or ''}", fields["proficiency"]
    )
    scores, modifiers, saves = figures.scores(fields["scores"], left)
    senses, passive = figures.senses(fields["senses"], left)
    initiative = re.match(r"[+-]\d{1,3}", fields["initiative"])
    perception = re.match(r"\d{1,3}", fields["perception"])
    unread = {"Hit points": hp[3].strip(" ."), "Line": fields["unknown"]}
    unread |= {"Initiative": "" if initiative else fields["initiative"]}
    left += [f"{label}: {text}" for label, text in unread.items() if text]
    notes += [fields["note"], fields["stealth"] and f"Stealth {fields['stealth']}"]
    with within(f"line {places['hp'].number}"):
        hit_dice = dice_of(hp[2])
    block = StatBlock(
        name=re.sub(r"(?<![\w'])\w", lambda first: first[0].upper(), name.lower())
        if name.isupper()
        else name,
        line=title[0].number,
        sizes=named(SIZES, size["sizes"]),
        type=_singular(size["type"]) if size["swarm"] else size["type"].lower(),
        swarm_of=size["swarm"] and size["swarm"].lower(),
        tags=tuple(split_list((size["tags"] or "").lower())),
        alignment=(size["alignment"] or "").lower(),
        ac=int(ac[1]),
        ac_note=re.sub(r"^\(([^()]*)\)$", r"\1", ac[2].strip(" ,;")),
        hp=int(hp[1].replace(",", "")),
        hit_dice=hit_dice,
        speeds=speeds,
        initiative=number(initiative[0] if initiative else None),
        scores=scores,
        modifiers=modifiers,
        saves=saves | figures.saves(fields["saves"], left),
        skills=figures.bonuses("Skills", fields["skills"], left),
        vulnerable=figures.defences(fields["vulnerable"]),
        resistant=figures.defences(fields["resistant"]),
        immune=figures.defences(fields["immune"]),
        senses=senses,
        passive_perception=int(perception[0]) if perception else passive,
        languages=fields["languages"],
        cr=cr,
        xp=xp,
        proficiency=proficiency,
        gear=tuple(split_list(fields["gear"])),
        left_over=tuple(left),
        notes=tuple(filter(None, notes)),
    )
    return block, used


def _singular(plural: str) -> str:
    return re.sub("ies$", "y", plural.lower()).removesuffix("s")


def _is_wrapped(kind: list[Line]) -> bool:
    return len(kind) > 1 and not kind[1].after_gap and not re.search(r"\d", kind[1].text)


def _gather(body: list[Line]) -> tuple[dict[str, list[str]], dict[str, Line], int]:
    """The pieces of text under each label, its first line, and where the entries begin."""
    pieces: dict[str, list[str]] = defaultdict(list)
    places: dict[str, Line] = {}
    current = "unknown"
    for place, line in enumerate(body):
        last = pieces[current][-1] if pieces[current] else ""
        label = None if last.lower().endswith("passive") else label_of(line)
        following = body[place + 1].text if place + 1 < len(body) else ""
        if section_of(line) or (line.after_frame and "scores" in places):
            return pieces, places, place
        opening = opens_entry(line, following, loosely=False)
        # "Senses Magic. It knows..." is a trait, though it begins with a label.
        is_labelled = label and (not opening or _LABEL.fullmatch(opening[0]) or not opening[1])
        if "scores" in places and opening and not is_labelled and not last.endswith(","):
            return pieces, places, place
        if label:
            for text in _SAME_LINE.split(line.text):
                if found := _LABEL.match(text):
                    current, text = str(found.lastgroup), text[found.end() :]
                    pieces[current] += [";"] if current in places else []
                    places.setdefault(current, line)
                pieces[current].append(text.strip(" :"))
            continue
        is_figures = bool(_SCORE_LINE.match(line.text))
        if is_figures and "scores" not in places and _SCORES_BEGIN.match(line.text):
            current = "scores"
            places[current] = line
        elif current == "scores":
            current = "scores" if is_figures else "unknown"
        elif last and not _continues(current, last, line):
            if "scores" in places and "cr" in places and not line.bold:
                return pieces, places, place
            current = "unknown"
        pieces[current].append(line.text)
    return pieces, places, len(body)


def _continues(label: str, last: str, line: Line) -> bool:
    if last.endswith((",", ";", "-")) or last.count("(") > last.count(")"):
        return True
    if label in ("cr", "proficiency", "hp", "initiative"):
        return bool(re.match(r"[(+]|XP|PB|Bonus|Proficiency$|Maneuver", line.text))
    return not (line.after_gap or line.bold or line.heading)
