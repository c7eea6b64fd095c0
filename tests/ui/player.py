"""Someone at the window, who can only post mouse and key events and look."""

import pygame
from pygame.event import Event

from game.grid.squares import square
from game.ui.app import App


class Player:
    def __init__(self, match=None, size=(1024, 640)):
        pygame.display.init()
        pygame.event.clear()
        self.surface = pygame.Surface(size)
        self.paced = False
        """Whether long work is spread over frames, as in the real window, or done at once."""
        self.app = App(match)
        self.wait(0)

    @property
    def screen(self):
        return self.app.screen

    @property
    def match(self):
        return self.screen.live.match

    def wait(self, seconds):
        if self.paced:
            return self.app.frame(self, seconds)
        self.app.update(seconds)
        return self.app.draw(self.surface)

    def get_surface(self):
        return self.surface

    def flip(self):
        """With `get_surface`, all that a frame needs of a window."""

    def post(self, *events, look=True):
        """Drawing is dear, so one who is about to wait need not `look` first."""
        for kind, details in events:
            pygame.event.post(Event(kind, details))
        if look or self.paced:
            self.wait(0)
        else:
            self.app.update(0)

    def pixel(self, where):
        """Of a square, or of the button with this label."""
        if isinstance(where, pygame.Vector2):
            return round(where.x), round(where.y)
        spot = next((it for it in reversed(self.app.canvas.spots) if it.name == where), None)
        return (
            spot.box.center if spot else self.pixel(self.screen.camera.view.centre(square(where)))
        )

    def hover(self, where):
        self.post((pygame.MOUSEMOTION, {"pos": self.pixel(where)}))

    def click(self, where, *, shift=False, watch=True):
        at = {"pos": self.pixel(where), "button": pygame.BUTTON_LEFT}
        pygame.key.set_mods(pygame.KMOD_LSHIFT * shift)
        kinds = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        self.post(*((kind, at) for kind in kinds), look=not watch)
        pygame.key.set_mods(0)
        self.wait(60 * watch)

    def press(self, *names, pause=60):
        for name in names:
            letter = name if len(name) == 1 else ""
            code = ord(letter) if letter else getattr(pygame, f"K_{name}")
            key = {"key": code, "unicode": letter, "mod": 0}
            self.post((pygame.KEYDOWN, key), (pygame.KEYUP, key), look=not pause)
            self.wait(pause)

    def tip(self):
        tip = self.screen.tip
        return " ".join((tip.title, tip.aside, *(line.text for line in tip.lines)))
