"""Clauses that say what befalls a target. To teach the reader another, add a row to _CLAUSES."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from game.formats.statblocks.parts import (
    Change,
    Circumstance,
    Condition,
    Damage,
    Drain,
    Effect,
    Fell,
    Forbid,
    Lasting,
    Ongoing,
    Push,
    SpeedChange,
)
from game.formats.statblocks.targets import circumstances
from game.formats.statblocks.words import CONDITIONS, KINDS, dice_of, named, number, pattern

Found = re.Match[str]


def damage_of(found: Found) -> Damage:
    dice = dice_of(found["dice"] or found["bare"])
    return Damage(number(found["average"]), dice, named(KINDS, found["kinds"] or ""))


def _conditions(found: Found) -> list[Effect]:
    escape = number(found["escape"])
    return [
        Condition(name, escape if name == "grappled" else None)
        for name in named(CONDITIONS, found["names"])
    ]


def _ongoing(found: Found) -> list[Effect]:
    whose = "its" if found["whose"].lower() in ("its", "the target's") else "the user's"
    return [Ongoing(damage_of(found), f"{found['edge'].lower()} of {whose} turn")]


def _worse_at(found: Found) -> list[Effect]:
    rolls = {"attack": "attack", "ability": "check", "saving": "save"}
    words = re.findall("attack|ability|saving", found[1].lower())
    return [Change(rolls[word], "disadvantage") for word in words]


_ROLLS = r"(?:attack rolls|attacks(?! against)|ability checks|saving throws)"
_WHO = r"(?:{IT} )?(?:also |then |immediately |instantly )?"
_BE = r"(?:(?:is|are|be|becomes?|becoming|being) )?(?:also |magically )?"
_TAKES = _WHO + r"(?:(?:takes?|taking|suffers?|suffering) )?(?:an (?:extra|additional) |another )?"
_ITS = r"(?:its|their|{IT}'s|(?:{IT} )?ha(?:ve|s) its) "
_CLAUSES: list[tuple[re.Pattern[str], Callable[[Found], list[Effect]]]] = [
    (
        pattern(
            _TAKES + r"{DAMAGE} at the (?P<edge>start|end) of each of (?P<whose>its|{USER}'s) turns"
        ),
        _ongoing,
    ),
    (pattern(_TAKES + "{DAMAGE}"), lambda found: [damage_of(found)]),
    (
        pattern(_TAKES + r"({N}) \(({DICE})\) damage"),
        lambda found: [Damage(int(found[1]), dice_of(found[2]), ())],
    ),
    (
        pattern(
            _WHO + r"(?:(?:has|have) the |" + _BE + r"(?:knocked |fall(?:s|ing)? |drops? )?)"
            r"(?P<names>{CONDITIONS})(?: conditions?)?"
            r"(?: (?:by|of) (?:webbing|{USER})(?=$|,| for | until | and | \())?"
            r"(?: \(escape DC:? (?P<escape>{N})\))?"
            r"(?:,? instead of the {CONDITION} condition(?:,(?= for))?)?"
        ),
        _conditions,
    ),
    (
        pattern(
            r"(?:"
            + _WHO
            + _BE
            + r"(?P<way>pushed|pulled|knocked(?= back))|{USER} (?P<verb>pushes|pulls) {IT})"
            r" (?:back )?(?:up to )?(?P<feet>{N}){FEET}(?: straight| directly)?"
            r"(?: (?:away from|towards?) (?:itself|him|her|{USER})(?=$|,| and)| away| back)?"
        ),
        lambda found: [Push(int(found["feet"]), "pull" in (found["way"] or found["verb"]).lower())],
    ),
    (
        pattern(_ITS + r"speed (?:decreases|(?:is )?reduced) by ({N}){FEET}"),
        lambda found: [SpeedChange("reduced", int(found[1]))],
    ),
    (pattern(_ITS + r"speed (?:is )?halved"), lambda _: [SpeedChange("halved")]),
    (
        pattern(_ITS + r"speed (?:is|becomes|drops to|(?:is )?reduced to) 0{FEET}?"),
        lambda _: [SpeedChange("zero")],
    ),
    (pattern(_WHO + r"can't (?:take|use) reactions"), lambda _: [Forbid("reactions")]),
    (pattern(_WHO + r"can't teleport"), lambda _: [Forbid("teleporting")]),
    (
        pattern(
            _WHO + r"can (?:take|use) either an action or a bonus action on its turn, not both"
        ),
        lambda _: [Forbid("both action and bonus")],
    ),
    (pattern(_WHO + r"starts burning"), lambda _: [Condition("burning")]),
    (
        pattern(_WHO + r"(?:gains?|suffers?) (?:1|one) (?:exhaustion level|level of exhaustion)"),
        lambda _: [Condition("exhaustion")],
    ),
    (pattern(_WHO + r"dies"), lambda _: [Fell("dead")]),
    (
        pattern(_WHO + r"(?:drops?|(?:is|be) reduced) to 0 (?:hit points|hp)"),
        lambda _: [Fell("down")],
    ),
    (pattern(_WHO + r"(?:becomes|is) stable"), lambda _: [Fell("stable")]),
    (
        pattern(
            _WHO + rf"ha(?:s|ve) disadvantage on (?:all )?({_ROLLS}(?:,? (?:and )?{_ROLLS}){{0,2}})"
        ),
        _worse_at,
    ),
    (
        pattern(_WHO + r"ha(?:s|ve) disadvantage on (?:the|its) next attack roll(?: it makes)?"),
        lambda _: [Change("attack", "disadvantage", only_next=True)],
    ),
    (
        pattern(r"the next attack roll made against {IT}(?= before .* has advantage$)"),
        lambda _: [Change("attacked", "advantage", only_next=True)],
    ),
    (
        pattern(r"{USER} has advantage on the next attack roll it makes"),
        lambda _: [Change("attack", "advantage", only_next=True, to_user=True)],
    ),
    (
        pattern(_WHO + r"takes an? (-{N}) penalty to (?:its )?AC"),
        lambda found: [Change("defence", found[1])],
    ),
    (
        pattern(
            _WHO + r"rolls ({DICE}) whenever it makes an ability check or attack roll and subtracts"
            r" the number rolled from the d20 test"
        ),
        lambda found: [Change(roll, f"-{found[1]}") for roll in ("check", "attack")],
    ),
    (pattern(_WHO + r"can't regain (?:hit points|hp)"), lambda _: [Forbid("healing")]),
    (
        pattern(_WHO + r"(?:can't breathe|(?:is )?(?:unable to breathe|suffocating))"),
        lambda _: [Forbid("breathing")],
    ),
    (
        pattern(
            _ITS
            + r"(?:hit point|hp) max(?:imum)? (?:decreases|(?:is )?reduced) by an amount equal to"
            r" the (?:({KIND}) )?damage (?:taken|dealt)"
            r"(, and {USER} regains (?:hit points|hp) equal to that amount)?"
        ),
        lambda found: [Drain(found[1] and found[1].lower(), bool(found[2]))],
    ),
]
_ENDINGS: list[tuple[re.Pattern[str], Callable[[Found], str]]] = [
    (
        pattern(r"until the end of its next turn, (?:at which point|when) it repeats the save"),
        lambda _: "it saves",
    ),
    (
        pattern(
            r"(?:until|before) (?:the )?(start|beginning|end) of (?:its|their|{IT}'s) next turn"
        ),
        lambda found: f"{_edge(found)} of its next turn",
    ),
    (
        pattern(
            r"(?:until|before) (?:the )?(start|beginning|end) of {USER}'s next turn"
            r"(?: has advantage$)?"
        ),
        lambda found: f"{_edge(found)} of the user's next turn",
    ),
    (
        pattern(r"while (?:it is )?({CONDITION}) in this way"),
        lambda found: f"no longer {named(CONDITIONS, found[1])[0]}",
    ),
    (
        pattern(r"(?:until|before) the end of (?:its|this|the current) turn"),
        lambda _: "end of this turn",
    ),
    (
        pattern(r"(?:for )?({DICE}|{N}) (round|min|hour|day)(?:ute)?(s?)"),
        lambda found: f"{found[1]} {found[2].lower().replace('min', 'minute')}{found[3]}",
    ),
    (pattern(r"until (?:the|this) grapple ends"), lambda _: "the grapple ends"),
    (
        pattern(r" ?(?:(?:or )?until|which ends early if) {IT} takes (?:any )?damage"),
        lambda _: "it takes damage",
    ),
    (
        pattern(
            r" ?or (?:until )?(?:a creature within 5 feet of it|someone|another(?: creature)?)"
            r" (?:takes|uses) an action to (?:shake or slap it awake|wake it)"
        ),
        lambda _: "it is woken",
    ),
]
_JOINT = pattern(
    r"$|[,;]? (?:and|but|plus|\+) |-(?:plus|and) |[, -] ?(?=or \d)|[,;](?= (?:is|are|be"
    r"|has|takes?|can|its))"
    r"|,(?= (?:knock|push|pull|forc|caus|leav)ing )"
)
_PROVISO = pattern(
    r" (?:(?:if|when|while) |(?=in melee|at range))(.+?)(?=$|, plus |-plus |-and |,? or \d| \+ )"
)
_FIRST_PROVISO = pattern(r" (?:(?:if|when|while) |(?=in melee|at range))(.+?)(?=,| plus | and )")
_HOW_IT_LOOKS = pattern(r",? as (?!if|though|long|well|an? |normal|part|much)[a-z' ]{5,80}$")
_ONLY_SOMETIMES = (
    r"\b(?:if|when\w*|while|unless|until|at (?:the )?(?:start|end|beginning)|each|every|per|instead"
    r"|after\w*|later|against|to (?!half|{IT})|on an? |in (?:\w+ ){1,3}form|for|must|makes?|DC)\b"
)
_QUALIFIED = pattern(rf"(?!.*,? or \d)(?:(?!,[ ]| and ).)*?{_ONLY_SOMETIMES}|,? ?at (?:the )?[se]")
_RIDER = pattern(
    r"((?:{IT} )?(?:be|is|are|becomes?|falls?|drops?|loses?|catch(?:es)?) [^;]+?|or \d[^;]+?)"
    r"(?:,? and (?:then )?(?=(?:{IT} )?(?:takes? \d|falls? prone|(?:is |be )?knocked prone))"
    r"|[,;] plus )(.+)"
)
_DEPENDS = pattern(r"\b(?:if|when\w*|while|unless|must|DC|which|that|where|or)\b")
_END_THEMSELVES = ("prone", "grappled", "burning", "exhaustion")
_OR = pattern(r"or (?=\d)")


def _edge(found: Found) -> str:
    return "end" if found[1].lower() == "end" else "start"


def has_own_end(effect: Effect) -> bool:
    """Whether it lasts, and is not ended by standing up, escaping or another effect's end."""
    if not isinstance(effect, Lasting) or getattr(effect, "name", "") in _END_THEMSELVES:
        return False
    return not any(ending.startswith(("no longer", "the grapple")) for ending in effect.until)


def read_effects(
    text: str, when: tuple[Circumstance, ...] = (), until: tuple[str, ...] = ()
) -> tuple[list[Effect], str]:
    """The effects that `text` begins with, and the rest of it, from the first clause unread."""
    effects: list[Effect] = []
    while text and (clause := _clause(text, when, until)):
        found, text = clause
        # In "blinded and unable to breathe for 1 minute", the time belongs to both.
        if effects and isinstance(found[0], Lasting) and has_own_end(found[0]):
            last = effects[-1]
            if isinstance(last, Lasting) and has_own_end(last) and not last.until:
                effects[-1] = replace(last, until=found[0].until)
        effects += found
    return effects, text


def past_a_rider(text: str) -> tuple[str, str] | None:
    """A clause that is not understood, and the damage or the fall after it that stands alone."""
    found = _RIDER.fullmatch(text)
    if not found or (_DEPENDS.search(found[1]) and not _OR.match(text)):
        return None
    return found[1], found[2]


def _clause(
    text: str, when: tuple[Circumstance, ...], until: tuple[str, ...]
) -> tuple[list[Effect], str] | None:
    """One clause, which counts only if all of it is understood, up to where the next begins."""
    alternative = _OR.match(text)
    for form, meaning in _CLAUSES:
        found = form.match(text, alternative.end() if alternative else 0)
        if not found:
            continue
        effects = meaning(found)
        endings, rest = read_endings(text[found.end() :])
        asked, rest = _proviso(rest)
        joint = _JOINT.match(rest) or _HOW_IT_LOOKS.match(rest)
        is_lasting = isinstance(effects[0], Lasting)
        # Damage stands whatever follows it, unless that says when it is dealt or to whom.
        stands = isinstance(effects[0], Damage) and not _QUALIFIED.match(rest)
        if not (joint or stands) or (alternative and not asked) or (endings and not is_lasting):
            continue
        changes: dict[str, object] = {"when": when + asked}
        if is_lasting:
            changes["until"] = endings + until
        elif until:
            continue
        elif alternative:
            changes["instead"] = True
        rest = rest[joint.end() if joint else 0 :].lstrip(" ,;")
        return [replace(effect, **changes) for effect in effects], rest
    return None


def read_endings(text: str) -> tuple[tuple[str, ...], str]:
    endings = []
    for form, meaning in _ENDINGS:
        if found := form.match(text, 1):
            endings.append(meaning(found))
            text = text[found.end() :]
    return tuple(endings), text


def _proviso(text: str) -> tuple[tuple[Circumstance, ...], str]:
    for form in (_PROVISO, _FIRST_PROVISO):
        if (found := form.match(text)) and (asked := circumstances(found[1])) is not None:
            return asked, text[found.end() :]
    return (), text
