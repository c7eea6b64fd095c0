"""Writes `assets/sounds`, and prints each sound's length, loudness and peak."""

import numpy as np

from game.bundled import ASSETS
from tools.sounds.catalogue import as_wav, every_sound
from tools.sounds.waves import RATE, loudness

if __name__ == "__main__":
    folder, sounds = ASSETS / "sounds", dict(every_sound())
    folder.mkdir(exist_ok=True)
    for old in folder.glob("*.wav"):
        old.unlink()
    for name, sound in sounds.items():
        (folder / name).write_bytes(as_wav(sound))
        peak = 20 * np.log10(np.abs(sound).max())
        print(f"{name:18} {len(sound) / RATE:5.2f} s {loudness(sound):6.1f} dB, peak {peak:5.1f}")
