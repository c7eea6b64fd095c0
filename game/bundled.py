"""Where the maps and art that come with the game are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries them inside the package; a checkout keeps them beside it.
ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent
ASSETS = ROOT / "assets"
MAPS = ROOT / "maps"
CAMPAIGNS = MAPS / "campaigns"
