"""Entries that use other entries: Multiattack, and legendary actions such as "makes one attack"."""

import re
from collections.abc import Sequence

from game.formats.statblocks.blocks import Entry
from game.formats.statblocks.parts import Multiattack, Reading, Replacement, Use
from game.formats.statblocks.words import count_of, pattern

Routine = tuple[Use, ...]


class Repertoire:
    """A creature's entries, by the words that its other entries call them."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._names: dict[str, tuple[str, ...]] = {}
        ways: dict[str, list[str]] = {"": [], "melee": [], "ranged": [], "weapon": []}
        for entry in entries:
            if entry.name and (entry.section == "actions" or _key(entry.name) not in self._names):
                self._names[_key(entry.name)] = (entry.name,)
            opening = entry.text[:40].lower().partition(":")[0]
            if entry.section == "actions" and opening.startswith(("melee", "ranged")):
                for way, names in ways.items():
                    names += [entry.name] if way in opening else []
        # "Its stinger" is the Tail Stinger, unless another action ends in that word too.
        actions = [entry.name for entry in entries if entry.section == "actions" and entry.name]
        last_words = [_key(name).rpartition(" ")[2] for name in actions]
        for name, word in zip(actions, last_words, strict=True):
            if word and last_words.count(word) == 1:
                self._names.setdefault(word, (name,))
        self._names |= {way: tuple(names) for way, names in ways.items() if names}

    def find(self, words: str) -> tuple[str, ...]:
        """The entries that `words` offer a choice of. Empty unless each is known."""
        if whole := self._names.get(_key(words)):
            return whole
        parts = re.split(r",? or |, ", words.removeprefix("either "))
        found = [self._names.get(_key(part), ()) if _key(part) else () for part in parts]
        return tuple(name for names in found for name in names) if all(found) else ()


def _key(words: str) -> str:
    words = re.sub(r"^(?:its|his|her|their|the|an?) |(?:^| )attacks?$|'", "", words.lower().strip())
    return words.replace("hooves", "hoof").replace("knives", "knife").removesuffix("s")


_VERB = r"(?:(?:it )?(?:can |then |also )*(?:makes?|uses?) )?"
_IF_ABLE = r"(?: if (?:it is |it's )?(?:available|able)| if it can)?"
_TIMES = r"(?P<count>once|twice|thrice|{COUNT} times)"
_USES = [
    pattern(form)
    for form in (
        _VERB + r"(?P<count>{COUNT}) (?:other )?attacks, using (?P<mixed>.+) in any combination",
        _VERB + r"(?P<count>{COUNT}) (?:(?:melee |ranged )?attacks? )?(?:with|using) (?P<name>.+)",
        _VERB + r"(?P<count>{COUNT}) (?P<name>.+)",
        r"(?:then )?(?:attacks )?" + _TIMES + r"(?: with (?P<name>.+))?",
        r"(?:then )?attacks with (?P<name>.+?)(?: " + _TIMES + ")?",
        _VERB + r"(?:a use of )?(?P<name>\w*\s?spellcasting) to cast (?P<spell>[^,]+)",
        _VERB + r"(?:a use of )?(?P<name>.+?)(?: " + _TIMES + ")?" + _IF_ABLE,
    )
]
_SUBJECT = pattern(r"(?:{USER} )??(?=(?:can|then|also|makes?|uses?|attacks|{COUNT})\b)")
_TOTAL = pattern(
    r"(?:can |then )*makes? ({COUNT}) (?:melee |ranged |weapon )*attacks ?[:,-] ?(?! ?using)(.+)"
)
_ONLY_ONE = pattern(r"{USER} makes ({COUNT}) attacks, only one of which can be (?:with )?(.+)")
_PLAINER = [
    (pattern(form), plainer)
    for form, plainer in (
        (r"attacks, either with ", "attacks with "),
        (r" and, if it can, ", " and "),
        (r"\bone to (?=\w+$)", "one with its "),
        (r"^if it has an? [\w ]{1,20} drawn, ", ""),
        (r"^when its ([\w ]{1,30}) is available, it can use the \w+ ", r"it can use \1 "),
        (r"in place of its ({COUNT}) ", r"in place of \1 "),
        (r"^({USER}) can use (.+) in place of any (.+)", r"\1 can replace any \3 with \2"),
        (
            r"({COUNT}) ([\w ]{1,20}) attacks, each of which it can replace with one use of (.+)",
            r"\1 \2 or \3 attacks",
        ),
    )
]
_OTHERWISE = pattern(r"(?:or|alternatively|instead),? (.+)")
_REPLACES = [
    pattern(
        r"in place of (?:(?P<count>{COUNT}) (?:of )?)?(?P<old>.+?), {USER} can (?:use|make)"
        r" (?P<new>.+)"
    ),
    pattern(
        r"{USER} can replace (?P<count>{COUNT}|any|the) (?:of (?:its|the|these|those)"
        r" )?(?P<old>.*?)"
        r" ?(?:attacks?)? with (?P<new>.+?)" + _IF_ABLE
    ),
    pattern(
        r"{USER} can (?:use|make) (?P<new>.+) (?:in place|instead) of"
        r" (?:(?P<count>{COUNT}) (?:of )?)?(?P<old>.+)"
    ),
]


def read_multiattack(whole: list[str], repertoire: Repertoire) -> Reading:
    routines: list[Routine] = []
    replacements = []
    left: list[str] = []
    for printed in whole:
        sentence = printed
        for form, plainer in _PLAINER:
            sentence = form.sub(plainer, sentence)
        if not routines and (limited := _limited(sentence, repertoire)):
            routines.append(limited)
            continue
        otherwise = _OTHERWISE.fullmatch(sentence)
        if routines and (replacement := _replacement(sentence, repertoire)):
            replacements.append(replacement)
        elif left or not (found := _routines(otherwise[1] if otherwise else sentence, repertoire)):
            left.append(printed)
        elif otherwise or not routines:
            routines += found
        elif len(routines) * len(found) <= 8 and re.search(r"(?i)\b(?:then|also)\b", sentence):
            routines = [first + second for first in routines for second in found]
        else:
            left.append(printed)
    multiattack = Multiattack(tuple(routines), tuple(replacements)) if routines else None
    return Reading(multiattack=multiattack, left_over=tuple(left))


def _limited(text: str, repertoire: Repertoire) -> Routine:
    found = _ONLY_ONE.fullmatch(text)
    once, attacks = repertoire.find(found[2]) if found else (), repertoire.find("attacks")
    others = tuple(name for name in attacks if name not in once)
    if not found or not once or not others:
        return ()
    return Use(count_of(found[1]) - 1, others), Use(1, attacks)


def _routines(text: str, repertoire: Repertoire) -> list[Routine]:
    routines = []
    for choice in re.split(r",? or (?:it|he|she) (?=makes|uses|can)|,? or (?=makes|uses)", text):
        subject = _SUBJECT.match(choice)
        if not subject or not (found := _choices(choice[subject.end() :], repertoire)):
            return []
        routines += found
    return routines


def _choices(text: str, repertoire: Repertoire) -> list[Routine]:
    total = _TOTAL.fullmatch(text)
    body = total[2] if total else text
    choices = re.split(r",? or (?=(?:one|two|three|four|five|six|\d) )", body)
    routines = [_routine(choice, repertoire) for choice in choices]
    if not all(routines):
        return []
    if not total:
        # "A and B or C" can be read in two ways.
        return routines if len(routines) == 1 or len(routines[0]) == 1 or ", or" in body else []
    counts = [sum(use.count for use in routine) for routine in routines]
    if all(count == count_of(total[1]) for count in counts):
        return routines
    # In "two attacks: one with A and one with B or one with C", the total shows what C replaces.
    first = routines[0]
    if counts[0] == count_of(total[1]) and all(count == first[-1].count for count in counts[1:]):
        return [first] + [first[:-1] + other for other in routines[1:]]
    return []


def _routine(text: str, repertoire: Repertoire) -> Routine:
    if use := _use(text, repertoire):
        return (use,)
    # A comma may stand between uses, or within a list of choices.
    for joint in r",? (?:and then|and|then) |, ", r",? (?:and then|and|then) ":
        uses = [_use(part, repertoire) for part in re.split(joint, text)]
        if all(uses):
            return tuple(use for use in uses if use)
    return ()


def _use(text: str, repertoire: Repertoire) -> Use | None:
    for form in _USES:
        if text and (found := form.fullmatch(text)):
            parts = found.groupdict()
            words = parts.get("name") or (parts.get("mixed") or "").replace(" and ", " or ")
            if names := repertoire.find(words):
                count = count_of((parts.get("count") or "1").split()[0])
                return Use(count, names, parts.get("spell"))
    return None


def _replacement(text: str, repertoire: Repertoire) -> Replacement | None:
    for form in _REPLACES:
        found = form.fullmatch(text)
        if not found:
            continue
        old = repertoire.find(found["old"]) if _key(found["old"]) else ()
        choices = re.split(r",? (?:or )?\([B-E]\) ", found["new"].replace("(A) ", ""))
        options = [_use(choice, repertoire) for choice in choices]
        if all(options) and (old or not _key(found["old"])):
            word = (found["count"] or "1").lower()
            count = 1 if word in ("any", "the") else count_of(word)
            return Replacement(count, old, tuple(filter(None, options)), word == "any")
    return None
