"""Other publishers' spellings and abbreviations, put as the patterns expect them."""

from game.formats.statblocks.words import LONGEST_SENTENCE, pattern, sentences

_THROW = r"(?:saving throw|save)"
_SPELLINGS = [
    (pattern(theirs), ours)
    for theirs, ours in (
        (rf"\b({{SCORE}}) {_THROW} \(DC:? ?({{N}})\)", r"DC \2 \1 saving throw"),
        (
            rf"\b({{SCORE}}) {_THROW},? (?:(?:with|against|at|of) (?:a )?)?DC (?:of )?({{N}})",
            r"DC \2 \1 saving throw",
        ),
        (rf"\bDC ?({{N}}) {_THROW} \(({{SCORE}})\)", r"DC \1 \2 saving throw"),
        (
            r"\bDC:? ?({N}) ({SCORE})(?: saving(?! throw)| throw|(?= (?:for )?half|"
            r" negates| or be))",
            r"DC \1 \2 saving throw",
        ),
        (r"\bmust (?:succeed (?:at|in|with)|attempt|roll|pass)(?= (?:an? )?DC)", "must make"),
        (r"^fail(?:ed save|s)?:", "Failure:"),
        (r"\b({N}(?: \({DICE}\))?) (?:non)?magic(?:al)? (?={KIND})", r"\1 "),
        (r"\bby ({N})\+", r"by \1 or more"),
        (r"\bvs\b\.?", "against"),
        (r"\btill?\b", "until"),
        (r"\bmed(?= or )", "Medium"),
        (r"n[']st\b", "n't"),
        (r" (?:if|when) (?:used|wielded) (?:one.handed|(?:with|in) one hand)", ""),
        (r"\b(used|wielded) two.handed", r"\1 with two hands"),
    )
]
_ONLY_HALVES = pattern(
    r"(?:[a-z ]{1,30} (?:makes?|succeeds? on) )?{SAVE} (?:halves|reduces|(?:takes?|for)"
    r" (?:only )?half)"
)
_DEALS = pattern(r"(?!.*(?:DC ?\d|attack(?: roll)?:)).*\btakes? \d")


def plain_sentences(text: str) -> list[str]:
    """The sentences of an entry. A save that only halves is joined to the damage before it."""
    found: list[str] = []
    for sentence in sentences(text):
        if len(sentence) <= LONGEST_SENTENCE:
            for theirs, ours in _SPELLINGS:
                sentence = theirs.sub(ours, sentence)
        if found and _ONLY_HALVES.match(sentence) and _DEALS.match(found[-1]):
            found[-1] += f"; {sentence}"
        else:
            found.append(sentence)
    return found
