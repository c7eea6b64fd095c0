"""Phrases that the sentences of an entry are made of."""

from game.formats.statblocks.words import pattern

ONCE_A_ROUND = pattern(
    r"(?:failure or success: )?{USER} can't take this action again until the start of its next turn"
)
ONE_HOLD = pattern(
    r"{USER} can't (?:\w+|use (?:its|this|the same) [\w ]{1,25}? (?:on|against)"
    r"|make [\w ]{1,25}? attacks against) (?:another|other|a different) (?:target|creature)s?"
)
_THROW = r"(?:saving throw|save)"
_FAILS = rf"fails?(?: (?:the|this|its|their|that) {_THROW})?"
FAILED = (
    rf"(?:(?:on|with) (?:a )?(?:failed (?:{_THROW}|one)|failure|fail)"
    rf"|if (?:{{IT}}|the {_THROW}) (?:{_FAILS}|is failed))"
)
THAT_FAILS = rf"(?:{{IT}}|those|any creature)(?: in the \w+)? (?:that|who) {_FAILS}"
PASSED = (
    rf"(?:(?:on|with) (?:a )?(?:successful (?:one|{_THROW})|success|save)|if (?:made|successful)"
    rf"|if (?:{{IT}} (?:succeeds?|saves?)|the {_THROW} (?:is successful|succeeds)))"
)
THAT_PASSES = (
    rf"(?:{{IT}}|those) (?:that|who) (?:(?:succeeds?(?: on)?|makes?)(?: (?:the|this|its) {_THROW})?"
    r"|(?:successfully )?saves?)"
)
HALF = r"(?:only )?half(?: as much| the| that| of the)?(?: {KIND})?(?: damage)?"
OR_HALF = rf"(?P<half>,? (?:or|and) (?:taking |takes? )?{HALF} {PASSED})?"
SAYS_HALF = pattern(
    r"(?<!equal to )\b(?:half (?:as much|(?:the |that )?(?:{KIND} )?damage)|halves the damage"
    r"|damage (?:by|to) half)"
)
REPEATS = (
    r"(?:(?:{IT}|an? [a-z]+ (?:creature|target)|{CONDITION} creature)"
    r" (?:{CONDITION} in this way )?)?(?:can |may )?"
    rf"(?:repeats? (?:the|this|its) {_THROW}|re-save) at (?:the )?end"
    r" of (?:(?:each of )?(?:its|their) turns?|its next turn if it is still {CONDITION}),"
    r" (?:ending (?:the |this )?(?:{CONDITION} )?[a-z]+(?: on (?:itself|themselves))?(?: early)?"
    rf" {PASSED}|(?:a )?success ends (?:the )?effect(?: on itself)?)"
)
IMMUNE = r"(?:{IT} )?(?:is|becomes) immune to [\w' -]{1,70} for (?:the next )?24 (?:hours|hrs)"
