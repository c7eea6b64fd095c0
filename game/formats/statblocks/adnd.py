"""AD&D's stat blocks: the one line of a module, and the column of a monster book."""

import re
from fractions import Fraction

from msgspec import Struct

from game import limits
from game.errors import BadInput, quoted
from game.formats.statblocks.lines import Line, plain_lines, rejoined
from game.formats.statblocks.words import number, split_list


class HitDice(Struct, frozen=True):
    count: Fraction
    plus: int = 0


class Blow(Struct, frozen=True):
    """One attack's damage, as the least and the most that it deals."""

    least: int
    most: int
    dice: str | None = None
    """Only where the block prints dice."""


class AdndBlock(Struct, frozen=True, kw_only=True):
    name: str
    line: int
    count: int | None
    ac: int
    moves: dict[str, int]
    """In inches, for walk, fly, swim, burrow, climb and web."""
    hit_dice: HitDice | None
    hp: tuple[int, ...]
    attacks: Fraction | None
    """In a round."""
    damage: tuple[tuple[Blow, ...], ...]
    """The routines to choose from, each with its blows."""
    thac0: int | None
    rest: dict[str, str]
    """Every other field by name, and any of the above that says more than its figure."""


_NAMES = {
    "armour class": "AC|ARMOU?R CLASS",
    "move": "MV|MOVE(?:MENT)?",
    "hit dice": "HD|HIT DICE",
    "hit points": "hp|HIT POINTS",
    "attacks": r"# ?ATT?|NO\.? OF ATTACKS|ATTACKS",
    "damage": "DAMAGE/ATTACKS?|DAMAGE|Dmg|Dam|D",
    "thac0": "THAC[0O]",
    "special attacks": "SA|SPECIAL ATTACKS?",
    "special defences": "SD|SPECIAL DEFEN[SC]ES?",
    "magic resistance": "MR|MAGIC RESISTANCE",
    "alignment": "AL|ALIGNMENT",
    "size": "SZ|SIZE",
    "morale": "ML|MORALE",
    "intelligence": "INT|INTELLIGENCE",
    "experience": r"XP|EXP|XP VALUE",
}
_LABEL = "|".join(_NAMES.values())
_FIELD = re.compile(rf"({_LABEL})(?![a-z])[:.]? ?(.*)", re.IGNORECASE)
_SHORT_LABEL = r"(?:AC|MV|HD|hp|HP|# ?AT|Att|D|Dmg|Dam|SA|SD|SZ|MR|ML|AL|THAC[0O]|XP|Save|SV)\b"
_NEXT_FIELD = re.compile(rf"; ?|, (?={_SHORT_LABEL})")
_ONE_LINE = re.compile(
    r"\b(?:(?:SZ|MV|HD|hp|HP|AL):? ?[^;:.]{1,40}?[;,] ?){0,4}"
    rf"AC:? ?-?\d\d?[^;]{{0,60}}?[;,] ?(?:{_SHORT_LABEL}|MV|HD|hp|Move|[A-Z]{{1,2}} ?\d|Level)"
)
_COLUMN = re.compile(r"([A-Z%][A-Za-z0 ./%]{1,24}): ?(.*)")
_MARKS = {"": "walk", "/": "fly", "//": "swim", "(": "burrow", "@": "climb", "*": "web"}
_MODES = {"fl": "fly", "sw": "swim", "br": "burrow", "bu": "burrow", "cl": "climb", "wb": "web"}
_RATE = re.compile(
    r"[ ,;]?(?P<mark>//|/|\(|@|\*|(?:fl|sw|br|bu|cl|wb)[a-z]{0,7} )?(?P<rate>\d{1,3})"
    r"(?:\"|''|(?P<feet>'(?: \(\d{1,3}'\))?| ?f(?:ee)?t\b\.?))?\)?"
    r"(?: (?:in )?(?P<after>fl(?=y)|sw(?=im)|bu(?=rrow)|cl(?=imb)|web)[a-z]*+(?! \d))?",
    re.IGNORECASE,
)
_FEET_TO_THE_INCH = 10
_RIDER = re.compile(r" ?\([a-z ,/]{3,40}\)| ?(?:\+|plus|and|&) [a-z][a-z ]{2,40}| or by weapon.*")
_BLOW = re.compile(
    r"(?:(\d{1,3})?d(\d{1,3})|(\d{1,3})(?:-(\d{1,3}))?)(?: ?([+-]) ?(\d\d?))?"
    r"(?: ?\(?[x×] ?(\d\d?)\)?)?"
)


def read_adnd(text: str) -> list[AdndBlock]:
    """Every AD&D stat block in `text`. Raises BadInput if there is none, or one is broken."""
    # A star marks a rate in a web here, and not emphasis.
    lines = plain_lines(re.sub(r"(?<=[\"”″])\*(?=\d)", "wb ", text))
    blocks = sorted([*_one_liners(lines), *_columns(lines)], key=lambda block: block.line)
    if len(blocks) > limits.UNITS:
        raise BadInput(f"there are more than {limits.UNITS:,} stat blocks. Split the text.")
    if not blocks:
        first = lines[0] if lines else Line(1, "")
        raise BadInput(
            f'line {first.number}: expected a stat block such as "Orc: AC 6; MV 9; HD 1" or a line'
            f' such as "ARMOR CLASS: 6", but found {quoted(first.text)}. Paste the whole block.'
        )
    return blocks


def _one_liners(lines: list[Line]) -> list[AdndBlock]:
    blocks = []
    for place, line in enumerate(lines):
        if not re.search(r"\bAC:? ?-?\d", line.text):
            continue
        pieces = [line.text]
        for more in lines[place + 1 : place + 12]:
            if more.after_gap or re.search(r"\bAC:? ?-?\d", more.text) or pieces[-1][-1:] == ".":
                break
            pieces.append(more.text)
        text = rejoined(pieces)
        starts = [found.start() for found in _ONE_LINE.finditer(text)]
        done = 0
        for start, end in zip(starts, [*starts[1:], len(text)], strict=False):
            lead, body = text[done:start], text[start:end]
            body = _within_brackets(body) if lead.endswith(("(", "[")) else body
            stop = re.search(r"\.(?: (?=[A-Z\d])|$)", body)
            body = body[: stop.start()] if stop else body
            done = start + len(body) + 1
            name = re.split(r"[.!?] ", lead)[-1].strip(" :([,-")
            name = name or (lines[place - 1].text.strip(" :(") if place else "")
            blocks.append(_block(name, line, _fields(body)))
    return blocks


def _within_brackets(text: str) -> str:
    depth = 1
    for place, letter in enumerate(text):
        depth += {"(": 1, "[": 1, ")": -1, "]": -1}.get(letter, 0)
        if not depth:
            return text[:place]
    return text


def _fields(body: str) -> dict[str, str]:
    fields: dict[str, list[str]] = {}
    for item in filter(None, _NEXT_FIELD.split(body)):
        found = _FIELD.fullmatch(item)
        name, value = (_name(found[1]), found[2]) if found else ("other", item)
        fields.setdefault(name, []).append(value.strip())
    return {name: "; ".join(values) for name, values in fields.items()}


def _name(label: str) -> str:
    known = (name for name, form in _NAMES.items() if re.fullmatch(form, label, re.IGNORECASE))
    return next(known, label.lower())


def _columns(lines: list[Line]) -> list[AdndBlock]:
    runs: list[tuple[Line, dict[str, list[str]]]] = []
    labels = [_COLUMN.fullmatch(line.text) for line in lines]
    current: list[str] | None = None
    for place, (line, found) in enumerate(zip(lines, labels, strict=True)):
        ahead = [_name(label[1]) for label in labels[place + 1 : place + 3] if label]
        if found and not _ONE_LINE.search(line.text):
            if current is None or _name(found[1]) in runs[-1][1]:
                runs.append((lines[place - 1] if place else Line(1, ""), {}))
            current = runs[-1][1][_name(found[1])] = [found[2]]
        elif current is not None and (not current[-1] or (ahead and ahead[0] not in runs[-1][1])):
            current.append(line.text)
        else:
            current = None
    return [
        _block(title.text, title, {name: rejoined(pieces) for name, pieces in fields.items()})
        for title, fields in runs
        if "armour class" in fields and len(fields) > 2
    ]


def _block(title: str, line: Line, fields: dict[str, str]) -> AdndBlock:
    if fields.get("hit dice") in ("1-4 hp", "1-4 hit points", "1d4 hp"):
        fields = {**fields, "hit dice": "1/2"}
    if beside := re.fullmatch(r"(.+) \((\d{1,4}) ?hp\)", fields.get("hit dice", "")):
        fields = {"hit points": beside[2], **fields, "hit dice": beside[1]}
    rest = dict(fields)

    def take(name: str, form: str) -> re.Match[str] | None:
        found = re.match(form, fields.get(name, ""))
        if found and found.end() == len(fields[name]):
            del rest[name]
        return found

    # Brackets after it name the armour, or give the same figure counted upwards.
    ac = take("armour class", r"(-?\d\d?)\b(?: \([^\d()]*\)| \[\d\d?\])?")
    if not ac or not title:
        wanted = "a number for the armour class" if title else "the creature's name before its AC"
        raise BadInput(f"line {line.number}: expected {wanted}. Type it in.")
    counted = re.fullmatch(r"(\d{1,4}) (.+)", title)
    trailing = re.fullmatch(r"(.+) \((\d{1,4})\)", title)
    name, count = counted.group(2, 1) if counted else trailing.groups() if trailing else (title, "")
    # "4-7" is a range of dice, and "1-1" one die less a point.
    dice = take("hit dice", r"(1/[248]|\d\d?)(?: ?(\+ ?\d\d?|- ?1))?(?![\d/]| ?-| h)")
    hp = take("hit points", r"\d{1,4}(?:, ?\d{1,4})*+(?![\d-])(?: each| ea\.?)?")
    attacks = take("attacks", r"\d\d?(?:/[1-9])?(?![\d-])")
    thac0 = take("thac0", r"(\d\d?)\b(?: \[[+-]?\d\d?\])?")
    moves, is_whole = _moves(fields.get("move", ""))
    if is_whole:
        rest.pop("move", None)
    damage = _routines(_RIDER.sub("", fields.get("damage", "")))
    if damage and not _RIDER.search(fields["damage"]):
        del rest["damage"]
    return AdndBlock(
        name=name.title() if name.isupper() else name,
        line=line.number,
        count=number(count),
        ac=int(ac[1]),
        moves=moves,
        hit_dice=HitDice(Fraction(dice[1]), number(dice[2]) or 0) if dice else None,
        hp=tuple(map(int, re.findall(r"\d+", hp[0]))) if hp else (),
        attacks=Fraction(attacks[0]) if attacks else None,
        damage=damage,
        thac0=int(thac0[1]) if thac0 else None,
        rest=rest,
    )


def _moves(text: str) -> tuple[dict[str, int], bool]:
    """The rates, and whether they are all that the text says."""
    moves: dict[str, int] = {}
    text = text.replace(", ", ",").replace(" /", "/").replace("/ ", "/")
    place = 0
    while found := _RATE.match(text, place):
        mark = (found["after"] or found["mark"] or "").lower().replace("web", "wb")
        mode, rate = _MARKS.get(mark) or _MODES[mark[:2]], int(found["rate"])
        inches, odd_feet = divmod(rate, _FEET_TO_THE_INCH) if found["feet"] else (rate, 0)
        if mode in moves or odd_feet:
            break
        moves[mode], place = inches, found.end()
    return moves, place == len(text)


def _routines(text: str) -> tuple[tuple[Blow, ...], ...]:
    routines = []
    for choice in text.split(" or "):
        blows = []
        for item in split_list(choice, "/,"):
            found = _BLOW.fullmatch(item)
            if not found:
                return ()
            plus = int(found[5] + found[6]) if found[5] else 0
            if found[2]:
                count, sides = int(found[1] or 1), int(found[2])
                dice = f"{count}d{sides}{plus:+}".removesuffix("+0")
                blow = Blow(count + plus, count * sides + plus, dice)
            else:
                blow = Blow(int(found[3]) + plus, int(found[4] or found[3]) + plus)
            blows += [blow] * int(found[7] or 1)
        routines.append(tuple(blows))
    return tuple(routines) if all(routines) else ()
