"""Plays the sounds in `assets/sounds`. With no audio device, it does nothing."""

import os
import sys
import time
from collections import Counter
from contextlib import suppress
from functools import cache
from pathlib import Path
from threading import Thread

import pygame

from game.bundled import ASSETS
from game.ui import preferences

FOLDER = ASSETS / "sounds"
_VOICES = 6
_LEAST_GAP = 0.09
"""Seconds before a sound may begin again. Any sooner, and the two would be heard as one."""


@cache
def variants() -> dict[str, list[Path]]:
    """`step.1.wav` and `step.2.wav` are both `step`."""
    found: dict[str, list[Path]] = {}
    for path in sorted(FOLDER.glob("*.wav")):
        found.setdefault(path.name.partition(".")[0], []).append(path)
    return found


def _pass_over_alsa() -> None:
    """With no sound card, ALSA fills the terminal with complaints. A sound server needs none."""
    own_settings = map(os.path.expanduser, ("~/.asoundrc", "/etc/asound.conf"))
    cards = Path("/dev/snd").glob("pcm*p")
    if sys.platform == "linux" and not any(cards) and not any(map(os.path.exists, own_settings)):
        os.environ.setdefault("SDL_AUDIODRIVER", "pulseaudio,pipewire")


class Speaker:
    def __init__(self) -> None:
        self._opening: Thread | None = None
        self._loaded: dict[str, list[pygame.mixer.Sound]] = {}
        self._played: Counter[str] = Counter()
        self._began: dict[str, float] = {}

    def open(self) -> None:
        """A device can take a second to answer, so the window does not wait for it."""
        if not self._opening:
            _pass_over_alsa()
            self._opening = Thread(target=self._load, daemon=True)
            self._opening.start()

    def _load(self) -> None:
        # A pygame that was built with no mixer raises NotImplementedError.
        with suppress(pygame.error, NotImplementedError, OSError):
            pygame.mixer.init(44100, buffer=1024)
            pygame.mixer.set_num_channels(_VOICES)
            self._loaded = {
                name: [pygame.mixer.Sound(path) for path in paths]
                for name, paths in variants().items()
            }

    @property
    def is_silent(self) -> bool:
        """Whether it has tried to open a device, and failed."""
        return bool(self._opening and not self._opening.is_alive() and not self._loaded)

    def close(self) -> None:
        if self._opening:
            self._opening.join(timeout=2)
        self._opening, self._loaded = None, {}

    def play(self, name: str) -> None:
        """Its variants take turns. When every voice is in use, the new sound is left out."""
        liked, now = preferences.current(), time.monotonic()
        if not liked.sound or name not in self._loaded:
            return
        if now < self._began.get(name, 0) + _LEAST_GAP:
            return
        self._began[name] = now
        self._played[name] += 1
        sound = self._loaded[name][self._played[name] % len(self._loaded[name])]
        # On a curve, the steps sound even.
        sound.set_volume((liked.volume / 100) ** 1.6)
        sound.play()

    def hush(self) -> None:
        if self._loaded:
            pygame.mixer.fadeout(80)


speaker = Speaker()
