"""How a save is called for, and the sentences before it that say where it falls.

To teach the reader another way to call for one, add a form to SAVES.
"""

import re

from msgspec.structs import replace

from game.formats.statblocks.parts import Save, Target
from game.formats.statblocks.phrases import FAILED, HALF, OR_HALF, PASSED
from game.formats.statblocks.progress import Progress
from game.formats.statblocks.targets import find_area, read_target
from game.formats.statblocks.words import count_of, pattern, score_of

Found = re.Match[str]

_MUST = (
    r"(?:(?P<who>.*?):? )??(?:(?:must|has to|have to) (?:each |immediately |then )?"
    r"(?:make(?: on)?|succeed(?: on)?) |makes? |(?<=: )|^(?=DC)){SAVE}"
)
_SUFFERS = r"(?P<who>.*?):? (?P<failure>(?:takes? |suffers? |(?<=: ))\d.*?)"
_PASSES = r"(?:(?:it|they|{IT}) )?(?:(?:that|who) )?(?:makes?|succeeds?(?: on)?)"
_REST = r"(?:[,;]? (?P<unread>.+))?"
SAVES = (
    r"(?P<score>{SCORE}) saving throw: DC (?P<dc>{N})(?:, (?P<who>.*))?",
    _MUST
    + r"(?:[,:;]| and)? (?P<failure>(?:(?:tak|fall|becom|be|suffer)ing |takes? |is |\d).*?),? "
    rf"{FAILED}{OR_HALF}{_REST}",
    _MUST + r",? (?P<aside>(?!or )[^0-9]{1,120}?),? (?:and )?(?P<failure>taking \d.*?),? "
    rf"{FAILED}{OR_HALF}{_REST}",
    _MUST + rf",? (?:or|to avoid) (?P<failure>.*?)(?P<half>[,;]? \(?(?:or |taking )?{HALF}"
    rf" {PASSED}\)?)?",
    _MUST
    + rf"(?:[,:;]| and)? (?P<failure>(?:taking |takes? |\d).*?)(?P<half>,? or {HALF} {PASSED})",
    _SUFFERS + rf"(?P<half>,? (?:or |taking )?{HALF}) (?:with|on|if {_PASSES}) {{SAVE}}{_REST}",
    _SUFFERS + rf"[;,]? (?:(?:but|with) )?(?:[a-z ]{{0,30}}?{_PASSES} )?{{SAVE}}"
    r" (?P<half>halves (?:the|this) damage|reduc(?:es|ing) (?:the |this )?(?:damage )?(?:to|by)"
    rf" half|(?:takes?|for) {HALF}){_REST}",
    r"(?P<who>[^:]*?)(?:: | (?=takes? ))(?P<failure>.*) \({SAVE},? "
    rf"(?:(?P<half>(?:for )?{HALF}|halves)|negates){_REST}\)",
    _MUST + _REST,
    rf"(?P<who>.*?) (?P<failure>(?:takes?|is|are) .*?),? (?:unless {_PASSES}|on a failed) {{SAVE}}"
    + _REST,
    r"(?:if )?(?P<who>.*?) (?:that |who )?fails? {SAVE},? (?P<failure>.*)",
    r"(?P<who>.*?) {SAVE}" + _REST,
)
"""Each gives `who`, `dc` and `score`. It may give `failure` and `half`, and words that are not
understood as `aside` and `unread`."""

_THE_TARGET = pattern(r"(?:{IT})?")
_EVERY_TURN = pattern(r"at the (?:start|end) of (?:each of )?its turns")
_AND_EACH = pattern(r"(.+?), and ((?:each|all) (?!object).+)")
_FORCING = pattern(r"(.+?), forcing (?:it|them|the target|((?:each|all) .+)) to")
_OPENS_ELSEWHERE = pattern(r"^(?:if|when|whenever|at the)\b")
_PUT_OFF = pattern(
    r"\b(?:(?:starts?|ends?|begins?) (?:its|their|a) turns?|enters?|attempts to|tries|whenever"
    r"|each time|at (?:the )?(?:start|end)|(?:that|who) (?:touches|hits|moves|attacks)"
    r"|once per turn)\b"
)
_AT_ONCE = pattern(r"\bwhen (?:it|the \w+) (?:appears|begins|is created)")
# "If it takes 30 damage or more from a creature inside it, it must succeed..."
_ITS_OWN = pattern(r"\btakes (?:at least )?{N}\+? (?:or more )?damage|\bregurgitat")
_POINT = pattern(
    r"(?:centered )?(?:on|at) a point (?:[\w ]{0,30} )?within ({N}){FEET}(?: of \w+)?$"
)
_SOME_POINT = pattern(r"\bpoints? [\w ]{0,30}?within ({N}){FEET}")
_AIMED = pattern(
    r"\b(?:targets|touches|chooses|at|on|into|across|towards?)"
    r" ((?:one|an?|two|three|all|up to \w+) .*\b(?:within|up to) \d.*)"
)
_DISTANCE = pattern(r"\b(?:within|(?:travels|point|target|creature) up to) ({N}){FEET}")
_PICKED = pattern(r"\b({COUNT}) (?:[a-z-]+,? ){0,4}?(?:creature|target|{TYPE})s?\b")
_EVERYONE = pattern(r"\b(?:creatures|each|all|every)\b")
_HAS_RULE = pattern(
    r"\d|\b(?:if|when\w*|while|until|unless|damage|hit|hp|attacks?|moves?|flies|teleports?|speed"
    r"|jumps?|leaps?|swims?|charges?|regains?|turns?|actions?|dies|casts?|following|advantage|uses"
    r"|disadvantage|obscure\w*|terrain|swallows?|engulfs?|pulls?|pushes|becomes?|{CONDITION})\b"
)


def open_save(state: Progress, found: Found) -> str | None:
    """Begin a save. Gives the words about its target that were not understood."""
    who = (found["who"] or "").strip(" :")
    target, unread = None, ""
    if state.attack and (not state.is_sure or not _THE_TARGET.fullmatch(who)):
        return None
    # A save made every turn is a way out of an effect, and no new one.
    if state.saves and _EVERY_TURN.search(found[0].partition(" or ")[0]):
        return None
    if _ITS_OWN.search(who):
        return None
    if not state.attack:
        target, unread = read_target("" if who.lower() == "it" else who, state.target)
        parts = _AND_EACH.fullmatch(who) or _FORCING.fullmatch(who)
        if _OPENS_ELSEWHERE.search(unread):
            target = state.target
        elif parts and not state.saves:
            is_read = scene(state, parts, parts[1]) == ""
            target, unread = read_target(parts[2] or "", state.target)
            unread = unread if is_read else who
        if not target or not (target.shape or target.range is not None or target.only):
            unread = unread or who or found[0]
    when, state.next_save_when = state.next_save_when + state.when, ()
    occasion = f"{who} {found.groupdict().get('unread') or ''}"
    put_off = bool(_PUT_OFF.search(occasion)) and not _AT_ONCE.search(occasion)
    state.saves.append(
        Save(score_of(found["score"]), int(found["dc"]), target, when=when, put_off=put_off)
    )
    state.is_saving, state.is_sure, state.branch, state.when = True, True, "failure", ()
    state.has_told_failure = False
    return "; ".join(filter(None, [unread and who, found.groupdict().get("other_score")]))


def scene(state: Progress, found: Found, part: str = "") -> str | None:
    """A sentence before the save, such as "It breathes fire in a 15-foot cone"."""
    if state.branch:
        return None
    text = sentence = part or found[0]
    if area := find_area(text):
        state.target, text = area
        if state.target.shape not in ("cone", "line"):
            point = _POINT.search(text)
            if distance := point or _DISTANCE.search(text):
                shape = str(state.target.shape).replace("emanation", "sphere")
                state.target = replace(state.target, shape=shape, range=int(distance[1]))
            text = text[: point.start()] if point else text
    elif point := _POINT.search(text):
        state.target, text = Target(range=int(point[1])), text[: point.start()]
    elif point := _SOME_POINT.search(text):
        state.target = state.target or Target(range=int(point[1]))
    elif aimed := _AIMED.search(text):
        state.target, unread = read_target(aimed[1])
        text = text if unread else text[: aimed.start()]
    elif not state.target and (distance := _DISTANCE.search(text)):
        state.target = _within(int(distance[1]), text[: distance.end()])
    if _HAS_RULE.search(text):
        return None
    state.flavour.append(sentence)
    return ""


def _within(feet: int, text: str) -> Target | None:
    """Whom the words before a distance pick, in a sentence that is not otherwise understood."""
    if picked := _PICKED.search(text):
        return Target(range=feet, count=count_of(picked[1]))
    if re.search(r"\b(?:point|target) up to\b", text):
        return Target(range=feet)
    return Target("emanation", feet) if _EVERYONE.search(text) else None
