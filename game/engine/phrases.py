"""Other words that players use for an action. A system's own word always comes first."""

from collections.abc import Container

_MEANINGS = {
    ("move",): ("walk", "swim", "climb"),
    ("end",): ("end-turn", "wait", "hold"),
    ("stand",): ("stand-up", "get-up"),
    ("crawl",): ("drop-prone",),
    ("shove",): ("push",),
    ("flee",): ("run-away",),
    ("fall-back",): ("withdraw",),
    ("withdraw",): ("fall-back",),
    ("open",): ("open-door",),
    ("shut", "close"): ("close-door", "shut-door", "shut"),
    ("drink",): ("drink-potion",),
    ("reload",): ("reload-crossbow",),
    ("string",): ("string-bow",),
    ("spot",): ("spot-invisible",),
    ("sustain",): ("sustain-spell",),
    ("strike",): ("free-attack", "opportunity-attack", "react", "yes"),
    ("pass",): ("no", "skip"),
}
_PHRASES = {phrase: names for names, phrases in _MEANINGS.items() for phrase in phrases}


def meant(phrase: str, actions: Container[str]) -> str | None:
    """Which of `actions` a phrase that is none of them stands for.

    >>> meant("stand-up", ["move", "stand"])
    'stand'
    """
    return next((name for name in _PHRASES.get(phrase, ()) if name in actions), None)
