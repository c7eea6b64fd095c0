"""Reading an entry sentence by sentence. To teach the reader another, add a row to _ROWS.

A row's function returns what it could not read of the sentence, or None if the row does not apply.
"""

import re
from collections.abc import Callable

from msgspec.structs import replace

from game.formats.statblocks import openings, remarks
from game.formats.statblocks.attacks import read_attack_line
from game.formats.statblocks.blocks import Entry
from game.formats.statblocks.clauses import past_a_rider, read_effects, read_endings
from game.formats.statblocks.idle import is_idle
from game.formats.statblocks.multiattack import Repertoire, read_multiattack
from game.formats.statblocks.parts import Circumstance, Damage, Reading
from game.formats.statblocks.phrases import (
    FAILED,
    HALF,
    IMMUNE,
    ONCE_A_ROUND,
    ONE_HOLD,
    OR_HALF,
    PASSED,
    REPEATS,
    SAYS_HALF,
    THAT_FAILS,
    THAT_PASSES,
)
from game.formats.statblocks.progress import Progress
from game.formats.statblocks.respelling import plain_sentences
from game.formats.statblocks.spells import read_spellcasting
from game.formats.statblocks.targets import circumstances
from game.formats.statblocks.words import CONDITIONS, LONGEST_SENTENCE, named, pattern

Found = re.Match[str]
_MOST_SENTENCES = 60
_A_SAVE = r"(?:an? )?DC"


def read_entry(entry: Entry, repertoire: Repertoire) -> Reading:
    """All that can be said with certainty about what the entry does."""
    whole = plain_sentences(entry.text)
    if len(whole) > _MOST_SENTENCES or any(len(part) > LONGEST_SENTENCE for part in whole):
        return Reading(left_over=tuple(whole))
    once = any(ONCE_A_ROUND.fullmatch(sentence) for sentence in whole)
    whole = [sentence for sentence in whole if not ONCE_A_ROUND.fullmatch(sentence)]
    idle = [sentence for sentence in whole if is_idle(sentence)]
    whole = [sentence for sentence in whole if sentence not in idle]
    reading = read_spellcasting(whole) or _attack_or_save(whole)
    reading = reading or read_multiattack(whole, repertoire)
    return replace(reading, once_a_round=once, flavour=(*reading.flavour, *idle))


def _attack_or_save(whole: list[str]) -> Reading | None:
    state = Progress()
    left = []
    for sentence in whole:
        rest = _sentence(state, sentence)
        state.is_sure = not rest or not state.branch
        left += [rest] if rest else []
        if re.search(r"DC ?\d", rest) and "escape DC" not in rest and rest == sentence:
            state.is_saving = False
        if state.is_saving and SAYS_HALF.search(rest):
            state.mark(half=any(isinstance(one, Damage) for one in state.effects("failure")))
    if not state.attack and not state.saves:
        return None
    for save in state.saves:
        if not left and not (save.failure or save.either):
            left.append(f"DC {save.dc} {save.score} save")
    if state.attack:
        attack = replace(state.attack, hit=(*state.attack.hit, *state.saves))
        left += [] if attack.hit or left else ["what a hit does"]
        return Reading(attack, flavour=tuple(state.flavour), left_over=tuple(left))
    return Reading(saves=tuple(state.saves), flavour=tuple(state.flavour), left_over=tuple(left))


def _sentence(state: Progress, text: str) -> str:
    if not text:
        return ""
    if not state.attack and not state.saves and (line := read_attack_line(text)):
        state.attack, unread, hit = line
        state.branch = "hit"
        return "; ".join(filter(None, [unread, _sentence(state, hit)]))
    for form, read in _SENTENCES:
        if (found := form.fullmatch(text)) and (rest := read(state, found)) is not None:
            return rest
    return text


def _add(state: Progress, text: str, until: tuple[str, ...] = ()) -> str:
    """Add the effects in `text` to the branch in hand, and go on with whatever follows them."""
    effects, rest = read_effects(text, state.when, until)
    if effects:
        state.put(state.branch, (*state.effects(state.branch), *effects))
        state.is_sure = True
        if rest:
            for form, read in _SENTENCES[:-2]:
                if (found := form.fullmatch(rest)) and (more := read(state, found)) is not None:
                    return more
    if parts := past_a_rider(rest):
        rider, after = parts
        if (more := _add(state, after, until)) != after:
            return "; ".join(filter(None, [rider, more]))
    return rest


def _under(state: Progress, when: tuple[Circumstance, ...], text: str) -> str:
    before, state.when = state.when, state.when + when
    state.is_sure = True
    rest = _sentence(state, text)
    state.when = before
    return rest


def _if(state: Progress, found: Found) -> str | None:
    text = found[1]
    for gap in re.finditer(r",? (?=it |its |the |a )", text):
        if (state.branch or state.target) and (
            asked := circumstances(text[: gap.start()])
        ) is not None:
            if any(part.what == "fails by" for part in asked) and state.is_saving:
                state.branch = "failure"
            elif state.branch == "success":
                return None
            rest = _under(state, asked, text[gap.end() :])
            return None if rest == text[gap.end() :] else rest
    return None


def _otherwise(state: Progress, found: Found) -> str | None:
    last = state.effects(state.branch)[-1:] if state.branch and state.is_sure else ()
    if not last or [part.what for part in last[0].when] != ["hit points at most"]:
        return None
    rest = _under(state, (Circumstance("hit points above", last[0].when[0].value),), found[1])
    return None if rest == found[1] else rest


def _slain(state: Progress, found: Found) -> str | None:
    return _under(state, (Circumstance("drops to 0"),), "it dies") if state.branch else None


def _until_first(state: Progress, found: Found) -> str | None:
    if not state.branch or not state.is_sure:
        return None
    rest = _add(state, found[2], read_endings(f" {found[1]}")[0])
    return None if rest == found[2] else rest


def _save(state: Progress, found: Found) -> str | None:
    unread = openings.open_save(state, found)
    if unread is None:
        return None
    parts = found.groupdict()
    rest = _add(state, parts["failure"]) if parts.get("failure") else ""
    state.has_told_failure = bool(parts.get("failure"))
    if parts.get("half"):
        state.mark(half=True)
    return "; ".join(filter(None, [unread, parts.get("aside"), rest, parts.get("unread")]))


def _outcome(branch: str) -> Callable[[Progress, Found], str | None]:
    def read(state: Progress, found: Found) -> str | None:
        if not state.is_saving:
            return None
        # A second "on a failure" belongs to some later roll.
        margin = found.groupdict().get("by")
        if branch == "failure" and not margin:
            if state.has_told_failure or state.effects(branch):
                return None
            state.has_told_failure = True
        state.branch = branch
        asked = (Circumstance("fails by", int(margin)),) if margin else ()
        rest = _under(state, asked, found["rest"])
        return None if rest == found["rest"] else rest

    return read


def _also_fails(state: Progress, found: Found) -> str | None:
    if not state.is_saving:
        return None
    state.branch = "failure"
    rest = _add(state, found["rest"])
    return None if rest == found["rest"] else rest


def _fails_or_half(state: Progress, found: Found) -> str | None:
    if not state.is_saving or state.has_told_failure or state.effects("failure"):
        return None
    state.branch = "failure"
    if (rest := _add(state, found["failure"])) == found["failure"]:
        return None
    state.mark(half=bool(found["half"]))
    return "; ".join(filter(None, [rest, found["unread"]]))


def _while(state: Progress, found: Found) -> str | None:
    name = named(CONDITIONS, found["name"] or ("poisoned" if found["poison"] else "grappled"))[0]
    if state.branch == "success" and not state.has(name):
        state.branch = "failure"
    if not (held := state.has(name)):
        return None
    before, state.when = state.when, tuple(dict.fromkeys(held.when + state.when))
    ending = "the grapple ends" if name == "grappled" else f"no longer {name}"
    rest = _add(state, found["rest"], (ending,))
    state.when = before
    if rest and (limit := ONE_HOLD.fullmatch(rest)):
        return remarks.holds(state, limit)
    return None if rest == found["rest"] else rest


def _grapple_from(state: Progress, found: Found) -> str | None:
    if not state.branch or not state.is_sure:
        return None
    rest = _add(state, found["before"] + found["after"])
    if rest == found["before"] + found["after"]:
        return None
    remarks.holds(state, found)
    return rest


def _effects(state: Progress, found: Found) -> str | None:
    return _add(state, found[0]) if state.branch and state.is_sure else None


_ROWS: list[tuple[str, Callable[[Progress, Found], str | None]]] = [
    (
        r"hit(?:: ?| (?=\d))(.*)",
        lambda state, found: _sentence(state, found[1]) if state.attack else None,
    ),
    (r"(?:first )?failure(?: by (?P<by>{N}) or more)?: (?P<rest>.*)", _outcome("failure")),
    (r"second failure: (?P<rest>.*)", _outcome("second_failure")),
    (rf"(?:success:|{PASSED}[,:]?|{THAT_PASSES}) (?P<rest>.*)", _outcome("success")),
    (r"failure or success: (?P<rest>.*)", _outcome("either")),
    (rf"{FAILED}[,:]? (?!by |{_A_SAVE})(?P<rest>.*)", _outcome("failure")),
    (
        rf"(?:{{IT}} )?(?:takes? )?{HALF}(?: only)?(?:,? (?:and|but) (?:it )?(?:isn't"
        r"|aren't) (?:knocked |pushed(?: away| back)?(?: or knocked | or )?)?(?:{CONDITION}"
        r"(?: or (?:knocked )?{CONDITION}| or pushed)?)?)?(?:,? (?P<unread>.+))?",
        remarks.half,
    ),
    (rf"{THAT_FAILS} (?!by )(?P<rest>.*)", _also_fails),
    (rf"(?:in addition|additionally|also), {FAILED}, (?P<rest>.*)", _also_fails),
    (rf"(?P<failure>.+?),? {FAILED}{OR_HALF}(?:,? (?P<unread>.+))?", _fails_or_half),
    (REPEATS, remarks.ends("it saves")),
    (
        r"at the end of each of its turns, {IT} (?:can )?repeats? the (?:save|saving throw), ending"
        r" the effect(?: on itself)? on a success",
        remarks.ends("it saves"),
    ),
    (r"after ({N} minutes?), it succeeds automatically", remarks.at_most),
    (
        r"(?:this|the) effect ends for {IT} if it takes damage or (?:a creature within 5 feet of it"
        r" takes|someone uses) an action to wake it",
        remarks.ends("it takes damage or it is woken"),
    ),
    (
        r"(?:if (?:{IT}'s (?:saving throw|save)|save) is successful|(?:if|when) {IT} succeeds on"
        r" (?:the|this|a) (?:saving throw|save))(?: or (?:the )?effect ends for it)?, " + IMMUNE,
        remarks.immune,
    ),
    (IMMUNE, remarks.immune_on_success),
    (r"if (.*)", _if),
    (r"(?:otherwise,|it otherwise) (.*)", _otherwise),
    (r"({IT} dies(?: and turns to dust)?) if (?:it is )?reduced to 0 hit points by .*", _slain),
    (r"(until the (?:start|end) of (?:its|{USER}'s) next turn), (.*)", _until_first),
    (r"this effect lasts until the (start|end) of its next turn", remarks.lasts),
    (
        r"(?:this|the) reduction lasts until {IT} finishes a (?:short or )?long rest"
        r"|{IT} dies if this (?:effect|attack) reduces its (?:hit point|hp) maximum to 0",
        remarks.about_drain,
    ),
    (
        r"(?:while (?:it is |it has the )?(?P<name>{CONDITION})(?: in this way| this way"
        r"| condition)?|until (?:this|the)"
        r" (?:grapple|(?P<poison>poison)) ends), (?P<rest>.*)",
        _while,
    ),
    (
        r"{IT} (?:is subjected to the following effect|must make the following saving throw)",
        remarks.hit_then_save,
    ),
    *((form, _save) for form in openings.SAVES),
    (
        r"(?P<before>.*\(escape DC {N}\)) from (?:one of (?:its )?(?P<count>{COUNT})|all \w+"
        r"|both(?: of the \w+'s front)?) \w+(?P<after>.*)",
        _grapple_from,
    ),
    (
        r"{USER} has (?P<count>{COUNT}) \w+, each of which can grapple (?:only )?one target",
        remarks.holds,
    ),
    # These two come last, and are not tried on the rest of a sentence.
    (r".*", _effects),
    (r".*", openings.scene),
]
_SENTENCES = [(pattern(form), read) for form, read in _ROWS]
