"""The keys that mean the same on every screen, and ways to read a press."""

import pygame
from pygame.event import Event

ENTER = pygame.K_RETURN, pygame.K_KP_ENTER
COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META
"""Ctrl, or the key that stands for it on a Mac."""
ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
CURSOR = {"j": (-1, 0), "l": (1, 0), "i": (0, -1), "k": (0, 1)}
ZOOMS = {"+": 1, "=": 1, "-": -1}

_NAMES = {
    **dict.fromkeys(ENTER, "Enter"),
    pygame.K_ESCAPE: "Esc",
    pygame.K_SPACE: "Space",
    pygame.K_PAGEUP: "PgUp",
    pygame.K_PAGEDOWN: "PgDn",
    pygame.K_LEFT: "←",
    pygame.K_RIGHT: "→",
}
_LONGEST_SEARCH = 40


def is_key(event: Event, *keys: int) -> bool:
    """Whether it is a press of one of these."""
    return event.type == pygame.KEYDOWN and event.key in keys


def key_name(event: Event) -> str:
    """As a button shows it; or nothing, if it is not a press."""
    if event.type != pygame.KEYDOWN:
        return ""
    if event.key in _NAMES:
        return _NAMES[event.key]
    # With Ctrl held, or in another alphabet, a letter is still known by its key.
    typed = _typed(event) if event.unicode.isascii() else ""
    return (typed or pygame.key.name(event.key)).capitalize()


def tab_step(event: Event) -> int:
    """On for Tab, and back for Shift + Tab."""
    return -1 if event.mod & pygame.KMOD_SHIFT else 1


def tabbed(at: int | None, count: int, event: Event) -> int:
    """Where Tab leads among `count` places. From none, that is the first or the last."""
    step = tab_step(event)
    if at is None:
        return 0 if step > 0 else count - 1
    return (at + step) % count


def searched(search: str, event: Event) -> str | None:
    """What a search field holds after this press; or None, if the key does not change it."""
    if event.key == pygame.K_BACKSPACE:
        return search[:-1]
    typed = _typed(event)
    return (search + typed)[:_LONGEST_SEARCH] if typed else None


def _typed(event: Event) -> str:
    return str(event.unicode) if event.unicode.isprintable() else ""
