"""Makes the docs' pictures and rule pages from the game itself: `python -m tools.make_docs`."""

import os
import tempfile
from pathlib import Path

import pygame
from pygame.event import Event

import game
from game import rules
from game.engine.rulebook import BASES
from game.engine.scenario import RuleSystem
from game.formats.house import house_rules
from game.grid.squares import square
from game.tables import choices
from game.ui.app import App
from game.ui.play import Play

DOCS = Path(__file__).resolve().parent.parent / "docs"

_OPENING = (
    "Cato: move G9",
    "Cato: end",
    "Orc: move K8",
    "Orc: end",
    "Snag: move N8",
    "Snag: end",
    "Brin: attack Orc",
    "Brin: end",
    "Nettle: move P9",
    "Nettle: end",
    "Wolf: double-move L12",
    "Wolf: end",
)


def rule_page(system: RuleSystem) -> str:
    allowed, defaults = choices(system.options), house_rules(system.name).options
    lines = [
        f"# {system.title} rules",
        "",
        "<!-- Made by `python -m tools.make_docs` from the system's rules.toml. -->",
        "",
        f"{system.summary} Each rule is marked with its basis:",
        "",
        *(f"- **{basis}**: {meaning}" for basis, meaning in BASES.items()),
        "",
        "| Rule | Basis | Text |",
        "|---|---|---|",
        *(f"| `{rule.id}` | {rule.basis} | {rule.text} |" for rule in system.rulebook),
        "",
        "## Options",
        "",
        "| Option | Default | May be |",
        "|---|---|---|",
        *(f"| `{key}` | {str(it).lower()} | {allowed[key]} |" for key, it in defaults.items()),
        "",
        "## Kinds",
        "",
        "| Kind | Statistics |",
        "|---|---|",
    ]
    for kind, stats in system.kinds.items():
        told = (
            f"{key} {' '.join(it) if isinstance(it, list) else it}" for key, it in stats.items()
        )
        lines.append(f"| `{kind}` | {', '.join(told)} |")
    return "\n".join(lines) + "\n"


def screenshot() -> pygame.Surface:
    """The window in the first round at the ford, with a risky move under the pointer."""
    match = game.Match(game.load("ford"), seed=3)
    for order in _OPENING:
        match.submit(order)
    app, surface = App(match), pygame.Surface((1440, 860))
    app.draw(surface)
    assert isinstance(app.screen, Play)
    assert app.screen.aim
    app.screen.aim.waypoints += map(square, ("J9", "K9"))
    app.screen.aim.cheapest = True
    x, y = app.screen.camera.view.centre(square("M10"))
    pygame.event.post(Event(pygame.MOUSEMOTION, pos=(int(x), int(y))))
    app.update(60)
    app.draw(surface)
    return surface


def main() -> None:
    for system in rules.systems():
        (DOCS / "rules" / f"{system.name}.md").write_text(rule_page(system), "utf-8")
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", FOOTWORK_HOME=home)
        pygame.display.init()
        pygame.image.save(screenshot(), DOCS / "pictures" / "ford.png")


if __name__ == "__main__":
    main()
