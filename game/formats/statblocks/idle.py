"""Sentences that can bear on no fight here, and so are neither played nor listed.

Maps hold no objects, ice or ceilings. Nobody holds their breath or rests, and a fight is over
within the hour.
"""

from game.formats.statblocks.words import pattern

_SKILLS = r"(?:perception|stealth|insight|survival|deception|investigation|persuasion)"
_LATER = r"(?:\d+(?:d\d+)? (?:hours?|days?)|24 hours|the following sunset)"
_SENTENCES = (
    # Breath and surfaces.
    r"{USER} can (?:only )?breathe (?:only |both )?(?:air and water|water and air|under ?water)"
    r"(?:, but it (?:must|needs to) be submerged .*)?",
    r"(?:while out of water, )?{USER} can hold its breath for [\w ]+",
    r"{USER} (?:doesn't|does not) (?:require|need)(?: to)?(?:,? (?:or |and )?(?:air|food|drink"
    r"|sleep|breathe|eat|water)){1,5}",
    r"(?:if {USER} has a climb speed, )?{USER} can (?:move across and )?climb (?:difficult|icy)"
    r" surfaces.* ability check",
    r"additionally, difficult terrain composed of ice or snow doesn't cost it extra mo\w+",
    r"{USER} can move through (?:a|any) (?:space|opening) as narrow as \d (?:inch|foot)(?: wide)?"
    r" without (?:squeezing|expending extra movement to do so)",
    r"{USER} can burrow through nonmagical, unworked earth and stone",
    r"while doing so, {USER} doesn't disturb the material it moves through",
    r"{USER} can burrow through solid rock at half its burrow(?:ing)? speed and leaves .*",
    r"(?:failure or success: )?being underwater doesn't grant resistance (?:to|against) this .*",
    r"{USER} can't enter a residence without an invitation .*",
    r"{USER} has (?:these|the following) (?:weaknesses|flaws):",
    # Things.
    r"{USER} deals double damage to objects and structures",
    r"if the target is a flammable object[\w' ]*, it (?:starts burning|also catches fire|ignites)",
    r"(?:hit or miss: )?the \w+ magically returns to {USER}'s hand .*after a ranged attack",
    r"any equipment it is wearing or carrying (?:isn't transformed|transforms with it)",
    r"{USER} can't wear or carry anything",
    r"{USER} counts as one size larger for the purpose of determining its carrying capacity",
    r"{USER}'s weapon attacks are magical",
    r"(?!if ).*\((?:already )?included (?:in the attacks?|in its attacks?|below|above)\)",
    # Noticing, talking and disguise.
    rf"{{USER}} has advantage on \w+ \({_SKILLS}\) checks(?:(?! and (?:on|has)|saving|attack).)*",
    rf"{{USER}} makes an? \w+ \({_SKILLS}\) check",
    r"wisdom \(insight\) checks made to .*",
    r"while {USER} (?:remains|is) motionless.*, it is indistinguishable from .*",
    r"{USER} can mimic .*",
    r"a (?:creature that hears the sounds|hearer) can (?:tell|discern) .*",
    r"{USER} (?:can (?:communicate|speak) with|can pinpoint|senses magic|knows if it hears) .*",
    r"this trait otherwise works like the detect magic spell .*",
    r"(?:while|if) [^,]*, [^,]* communicate (?:telepathically|with [\w ]+ telepathically).*",
    r"if a creature .* communicates telepathically with .*",
    r"{USER}'s thoughts can't be read .*|no magic can observe .*",
    r"{USER} can see {N}{FEET} into the ethereal plane .*",
    r"while in contact with a web, {USER} knows the exact location .*",
    r"{USER} has proficiency in one skill of the GM's choice .*",
    r"{USER} can't shape-shift|{USER} is immune to any spell or effect that would alter its form",
    r"{USER} shape-shifts (?:into|to resemble) [^()]*, or it returns to its true (?:\w+ )?form",
    r"(?:other than its size, )?its (?:game )?statistics(?:, other than its size,)? are the same"
    r" in each form",
    r"{USER} can use its action to polymorph into [^()]*, or back into its true form[\w, ]*",
    r"it reverts to its true form if it dies",
    # What comes after the fight.
    r"(?:failure or success: )?if (?:destroyed|{USER} dies)[^.]* (?:gains a new body|revives"
    r"|reforms|returns to life)\b.*",
    r"the new body appears .*|only a wish spell can prevent this trait from functioning",
    rf"(?:if )?a humanoid (?:is )?(?:slain|reduced to 0) .*\brises\b.*{_LATER}.*",
    r"when {USER} finishes a long rest, it can shape-shift .*",
    r"while \w+, the target's hit point maximum doesn't return to normal when finishing a .*",
    r"(?:while cursed|until the curse ends), the target gains no benefit from finishing .*rests?",
    r"its body is then absorbed into .*",
    r"{USER} can have no more than \w+ \w+ under its control at a time",
    r"if {USER} sees its reflection in the cone, {USER} must make this save",
    r"while the target has any exhaustion levels, it appears \w+ years older",
    r"the spell's duration is 24 hours",
)
_IDLE = pattern("|".join(_SENTENCES))


def is_idle(sentence: str) -> bool:
    return bool(_IDLE.fullmatch(sentence))
