"""Phrases that the sentences of an entry are made of."""

from game.formats.statblocks.words import pattern

ONCE_A_ROUND = pattern(
    r"(?:failure or success: )?{USER} can't take this action again until the start of its next turn"
)
THE_TARGET = pattern(r"(?:{IT})?")
EVERY_TURN = pattern(r"at the (?:start|end) of (?:each of )?its turns")
AND_EACH = pattern(r"(.+?), and ((?:each|all) (?!object).+)")
FORCING = pattern(r"(.+?), forcing (?:it|them|the target|((?:each|all) .+)) to")
OPENS_ELSEWHERE = pattern(r"^(?:if|when|whenever|at the)\b")
POINT = pattern(r"(?:centered )?(?:on|at) a point (?:[\w ]{0,30} )?within ({N}){FEET}(?: of \w+)?$")
AIMED = pattern(
    r"\b(?:targets|touches|chooses|at|on|into|across|towards?)"
    r" ((?:one|an?|two|three|all|up to \w+) .*\b(?:within|up to) \d.*)"
)
HAS_RULE = pattern(
    r"\d|\b(?:if|when\w*|while|until|unless|damage|hit|hp|attacks?|moves?|flies|teleports?|speed"
    r"|jumps?|leaps?|swims?|charges?|regains?|turns?|actions?|dies|casts?|following|advantage|uses"
    r"|disadvantage|obscure\w*|terrain|swallows?|engulfs?|pulls?|pushes|becomes?|{CONDITION})\b"
)
ONE_HOLD = pattern(
    r"{USER} can't (?:\w+|use (?:its|this|the same) [\w ]{1,25}? (?:on|against)"
    r"|make [\w ]{1,25}? attacks against) (?:another|other|a different) (?:target|creature)s?"
)
MUST = r"(?:(?P<who>.*?) )??(?:must (?:each )?(?:make(?: on)?|succeed(?: on)?)|makes?) {SAVE}"
FAILED = r"on a (?:failed (?:save|saving throw|one)|failure|fail)"
PASSED = r"on a (?:successful (?:one|save|saving throw)|success)"
HALF = r"half(?: as much| the| that| of the)?(?: {KIND})?(?: damage)?"
OR_HALF = rf"(?P<half>,? (?:or|and) (?:taking )?{HALF} {PASSED})?"
REPEATS = (
    r"(?:{IT} (?:{CONDITION} in this way )?)?(?:can )?"
    r"(?:repeats? (?:the|this|its) (?:saving throw|save)|re-save)"
    r" at (?:the )?end"
    r" of (?:(?:each of )?its turns|its next turn if it is still {CONDITION}), (?:ending"
    r" (?:the|this) (?:effect|(?:{CONDITION} )?condition)"
    r"(?: on itself)?(?: early)?"
    r" on a success|success ends effect on itself)"
)
IMMUNE = r"(?:{IT} )?(?:is|becomes) immune to [\w' -]{1,70} for (?:the next )?24 (?:hours|hrs)"
