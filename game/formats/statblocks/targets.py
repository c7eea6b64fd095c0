"""Phrases that say whom an entry falls on, and under what circumstances."""

import re
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from game.formats.statblocks.parts import Circumstance, Target
from game.formats.statblocks.words import CONDITIONS, TYPES, count_of, named, number, pattern

_IS = r"(?:{IT} is |is )?"
_CIRCUMSTANCES: list[tuple[re.Pattern[str], Callable[[re.Match[str]], list[Circumstance]]]] = [
    (
        pattern(_IS + r"(?:an? )?({SIZE}) or smaller(?: creature)?"),
        lambda found: [Circumstance("size at most", found[1].lower())],
    ),
    (
        pattern(
            _IS + r"(?:a creature (?:other than|that isn't)|not|neither)"
            r"((?:,? (?:n?or )?(?:an? )?(?:{TYPE}|elf)\b){1,4})"
        ),
        lambda found: [Circumstance("target is not", kind) for kind in _types(found[1])],
    ),
    (pattern(_IS + r"a creature(?: or a flammable object.*)?"), lambda _: []),
    (pattern(r"{IT} is bloodied"), lambda _: [Circumstance("target bloodied")]),
    (
        pattern(r"{IT} has ({N}) hit points or fewer"),
        lambda found: [Circumstance("hit points at most", int(found[1]))],
    ),
    (
        pattern(r"during the first round of (?:each )?combat"),
        lambda _: [Circumstance("first round")],
    ),
    (
        pattern(_IS + r"a non-({TYPE}) creature"),
        lambda found: [Circumstance("target is not", found[1].lower())],
    ),
    (pattern(_IS + r"an? ({TYPE})"), lambda found: [Circumstance("target is", found[1].lower())]),
    (pattern(_IS + r"grappled by {USER}"), lambda _: [Circumstance("grappled by user")]),
    (
        pattern(r"{IT} (?:is|has the) ({CONDITION})(?: condition)?"),
        lambda found: [Circumstance("target has", named(CONDITIONS, found[1])[0])],
    ),
    (
        pattern(r"{IT} doesn't have all (?:of )?its (?:hit points|hp)"),
        lambda _: [Circumstance("target hurt")],
    ),
    (
        pattern(
            r"{USER} move[ds] (?:at least )?({N})\+?{FEET} straight towards? (?:it|the target)"
            r" (?:immediately )?before the (?:hit|attack)"
        ),
        lambda found: [Circumstance("charged", int(found[1]))],
    ),
    (
        pattern(
            r"(?:used|wielded) (?:with|in) (?:two|both) hands"
            r"(?: to make (?:a )?melee attack| in melee)?"
        ),
        lambda _: [Circumstance("two hands")],
    ),
    (pattern(r"{IT} can see (?:him|her|{USER})"), lambda _: [Circumstance("sees user")]),
    (pattern(r"{IT} can hear (?:him|her|{USER})"), lambda _: [Circumstance("hears user")]),
    (pattern(r"in melee"), lambda _: [Circumstance("melee")]),
    (pattern(r"at range"), lambda _: [Circumstance("ranged")]),
    (
        pattern(r"(?:the attack(?: roll)?|{USER}) ha[ds] advantage(?: on the attack roll)?"),
        lambda _: [Circumstance("advantage")],
    ),
    (
        pattern(r"{USER} (?:is bloodied|has half (?:of )?its (?:hit points|hp) or (?:fewer|less))"),
        lambda _: [Circumstance("user bloodied")],
    ),
    (
        pattern(
            r"(?:the (?:saving throw|save)|{IT}) fails (?:the \w+(?: throw)? )?by ({N}) or more"
        ),
        lambda found: [Circumstance("fails by", int(found[1]))],
    ),
    (
        pattern(
            r"(?:this|the)(?: {KIND})? damage reduces {IT} to 0 (?:hit points|hp)"
            r"|{IT} is reduced to 0 hit points by this attack"
        ),
        lambda _: [Circumstance("drops to 0")],
    ),
]

_A = r"(?:an? )?"
_AREAS = [
    pattern(area)
    for area in (
        _A + r"(?P<size>{N}){FEET}[ -]long,? (?P<width>{N}){FEET}[ -]wide[ -](?P<shape>line)",
        _A + r"(?P<size>{N}){FEET}?[ -](?:by|x|×)[ -](?P<width>{N}){FEET}[ -](?P<shape>line)",
        _A + r"(?P<width>{N}){FEET}[ -]wide,? (?P<size>{N}){FEET}[ -]long (?P<shape>line)",
        _A + r"(?P<shape>line)(?: of \w+(?: \w+)??)?(?: that is)?(?: up to)? (?P<size>{N}){FEET}"
        r"[ -]long (?:and|by|x|×) (?P<width>{N}){FEET} wide",
        _A + r"(?P<size>{N}){FEET}(?:[ -]long)?[ -](?P<shape>line)(?: of [a-z]+(?: [a-z]+)??)?"
        r",? (?:that is|and) (?P<width>{N}){FEET} wide",
        _A + r"(?P<size>{N}){FEET}[ -]radius,? (?P<width>{N}){FEET}[ -](?:high|tall)"
        r" (?P<shape>cylinder)",
        _A + r"(?P<size>{N}){FEET}(?:[ -]radius)?[ -](?P<shape>cone|line|cube|sphere|emanation)",
        _A + r"(?P<size>{N}){FEET}[ -]long (?P<shape>cone|line)",
        _A + r"(?P<size>{N}){FEET}[ -](?P<shape>square|radius(?! of (?:that|the|this) point))",
    )
]
_SHAPES = {"square": "cube", "radius": "emanation"}
_SEES = r"(?:(?:that )?{USER} can see(?: or sense)?)"
_PIECES: list[tuple[re.Pattern[str], Callable[[re.Match[str]], dict[str, Any]]]] = [
    (
        pattern(r"(?:centered on|originating from) a point(?: " + _SEES + ")?"),
        lambda _: {},
    ),
    (
        pattern(r"centered on that point|and each object that isn't being worn or carried"),
        lambda _: {},
    ),
    (
        pattern(r"that is willing or that has the ([\w, ]+) condition"),
        lambda found: {"only": [Circumstance("target has", _any_of(found[1]))]},
    ),
    (
        pattern(r"(?:that is )?(charmed(?: or grappled)?) by (?:it|the \w+)"),
        lambda found: {"only": [Circumstance("given by user", _any_of(found[1]))]},
    ),
    (pattern(r"(?:originating from|centered on) (?:itself|{USER}(?=$| that))"), lambda _: {}),
    (
        pattern(r"(?:with)?in (?:that |the |this )?(?:area|line|cone|cube|sphere|cloud|radius)"),
        lambda _: {},
    ),
    (
        pattern(r"within (?:a )?({N}){FEET}(?: radius)? of (?:that|the|this) point"),
        lambda found: {"shape": "sphere", "size": int(found[1])},
    ),
    (pattern(r"(?:within )?(?:of|around) (?:itself|{USER}$)|within$"), lambda _: {}),
    (
        pattern(
            r"(?:that is )?within ({N}){FEET}"
            r"(?: of (?:itself|him|her|{USER})(?=,|$| that| and| who| it can))?"
        ),
        lambda found: {"range": int(found[1])},
    ),
    (pattern(r"one or more"), lambda _: {"who": "chosen"}),
    (pattern(r"up to ({N}){FEET} away"), lambda found: {"range": int(found[1])}),
    (pattern(r"(?:that is )?in {USER}'s space"), lambda _: {"range": 0}),
    (
        pattern(r"(?:up to )?({COUNT})(?! ?-)(?! f(?:ee|oo)?t)"),
        lambda found: {"count": count_of(found[1])},
    ),
    (pattern(r"of (?:its|his|her|{USER}'s) choice"), lambda _: {"who": "chosen"}),
    (pattern(r"enemy|enemies|hostile"), lambda _: {"who": "enemy"}),
    (
        pattern(r"({SIZE}) or smaller"),
        lambda found: {"only": [Circumstance("size at most", found[1].lower())]},
    ),
    (
        pattern(r"(?:non-?|(?:that|and) isn't an? )({TYPE})"),
        lambda found: {"only": [Circumstance("target is not", found[1].lower())]},
    ),
    (
        pattern(r"{TYPE}s?(?:(?:, |,? (?:and|or) ){TYPE}s?){0,4}(?! can see)"),
        lambda found: {"only": [Circumstance("target is", _any_type(found[0]))]},
    ),
    (
        pattern(r"(?:that is )?grappled by {USER}$|(?:that )?{USER} is grappling"),
        lambda _: {"only": [Circumstance("grappled by user")]},
    ),
    (
        pattern(r"(?:that has the )?({CONDITION})(?: condition)?(?! by| or|,)"),
        lambda found: {"only": [Circumstance("target has", named(CONDITIONS, found[1])[0])]},
    ),
    (
        pattern(r"(?:that|who|and) can (see|hear) (?:him|her|its \w+|{USER})(?=,|$| within| and)"),
        lambda found: {
            "only": [Circumstance("sees user" if found[1].lower() == "see" else "hears user")]
        },
    ),
    (pattern(r"and (?:is )?aware of (?:it|him|her)"), lambda _: {}),
    (pattern(r"each|every|all|other|the target|creatures?|targets?|in|and(?= that)"), lambda _: {}),
    (pattern(_SEES), lambda _: {}),
]


_EVERYONE = pattern(
    r"^(?:any|each|all|every|creatures|enemies|those|one or more|{TYPE}s)|,[ ](?:each|all) "
)


def _any_of(text: str) -> str:
    return " or ".join(named(CONDITIONS, text))


def _any_type(text: str) -> str:
    return " or ".join(re.findall(TYPES, text.lower()))


def _types(text: str) -> tuple[str, ...]:
    return named(f"{TYPES}|elf", text)


def circumstances(text: str) -> tuple[Circumstance, ...] | None:
    """What the words after "if" ask for, or None unless every one is understood."""
    found: list[Circumstance] = []
    for phrase in text.split(" and "):
        for form, meaning in _CIRCUMSTANCES:
            if match := form.fullmatch(phrase):
                found += meaning(match)
                break
        else:
            return None
    return tuple(found)


def find_area(text: str) -> tuple[Target, str] | None:
    """The area that `text` names, and the text without it."""
    for form in _AREAS:
        if found := form.search(text):
            width = number(found.groupdict().get("width"))
            shape = found["shape"].lower()
            rest = f"{text[: found.start()].rstrip()} {text[found.end() :].lstrip()}"
            return Target(_SHAPES.get(shape, shape), int(found["size"]), width), rest.strip()
    return None


def read_target(text: str, known: Target | None = None) -> tuple[Target, str]:
    """Whom a phrase such as "each creature in a 15-foot cone" picks, and its words left unread."""
    target = known or Target()
    if area := find_area(text):
        target, text = replace(area[0], range=target.range), area[1]
    is_everyone = bool(_EVERYONE.search(text))
    unread: list[str] = []
    while text := text.lstrip(" ,"):
        for form, meaning in _PIECES:
            found = form.match(text)
            if found and not text[found.end() : found.end() + 1].isalnum():
                changes = meaning(found)
                changes["only"] = (*target.only, *changes.get("only", ()))
                # After words that were not understood, only a distance can be trusted.
                if not unread or ("range" in changes and target.range is None):
                    target = replace(target, **changes)
                unread += [found[0]] if unread else []
                text = text[found.end() :]
                break
        else:
            word, _, text = text.partition(" ")
            unread.append(word)
    # Where a point has been picked, "each creature within 10 feet" is measured from there.
    point = known.range if known and not (known.shape or known.count) else None
    if is_everyone and point and not target.shape and target.range != point:
        target = replace(target, shape="sphere", size=target.range, range=point)
    is_aimed = bool(target.shape or target.count or (known and known.range))
    if is_everyone and target.range and not is_aimed:
        target = replace(target, shape="emanation", size=target.range, range=None)
    elif target.shape == "emanation" and target.range:
        target = replace(target, shape="sphere")
    return target, " ".join(unread)
