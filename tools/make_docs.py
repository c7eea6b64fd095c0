"""Makes the docs' pictures and rule pages from the game itself: `python -m tools.make_docs`.

With `--rules` it makes the rule pages alone.
"""

import os
import re
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path

import pygame
from pygame.event import Event

import game
from game import rules
from game.engine.orders import Order
from game.engine.rulebook import BASES, Rule
from game.engine.scenario import RuleSystem
from game.formats.house import house_rules
from game.grid.squares import square
from game.lessons import library
from game.lessons.compare import answer, systems
from game.lessons.slides import slides
from game.tables import choices
from game.ui.app import App
from game.ui.compare import picture
from game.ui.lab import LabScreen
from game.ui.lessons.export import export
from game.ui.lessons.shelf import LessonShelf
from game.ui.play import Play

DOCS = Path(__file__).resolve().parent.parent / "docs"

_OPENING_LESSON = "crossing"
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


def rule_pages() -> dict[str, str]:
    """By name. A family of systems shares the page of its first."""
    families: dict[str, list[RuleSystem]] = {}
    for system in rules.systems():
        families.setdefault(system.name.partition("/")[0], []).append(system)
    return {name: _rule_page(*members) for name, members in families.items()}


def _rule_page(system: RuleSystem, *presets: RuleSystem) -> str:
    allowed, defaults = choices(system.options), house_rules(system.name).options
    books = [set(it.rulebook) for it in (system, *presets)]
    shared, theirs = set.intersection(*books), set().union(*books[1:])
    lines = [
        f"# {system.title} rules",
        "",
        "<!-- Made by `python -m tools.make_docs` from the system's rules.toml. -->",
        "",
        f"{system.summary} Each rule is marked with its basis:",
        "",
        *(f"- **{basis}**: {meaning}" for basis, meaning in BASES.items()),
        "",
        *_rule_table(rule for rule in system.rulebook if rule in shared or rule not in theirs),
        "",
        "## Options",
        "",
        "| Option | Default | May be |",
        "|---|---|---|",
        *(f"| `{key}` | {str(it).lower()} | {allowed[key]} |" for key, it in defaults.items()),
        "",
        "## Kinds",
        "",
        *_kind_table(system),
    ]
    for preset in presets:
        options = house_rules(preset.name).options.items()
        own = [f"`{key}` {str(it).lower()}" for key, it in options if it != defaults[key]]
        lines += [
            "",
            f"## {preset.title}",
            "",
            f"`{preset.name}`. {preset.summary} Options: {', '.join(own)}.",
            "",
            *_rule_table(rule for rule in preset.rulebook if rule not in shared),
            "",
            *_kind_table(preset),
        ]
    return "\n".join(lines) + "\n"


def _rule_table(book: Iterable[Rule]) -> list[str]:
    rows = (f"| `{rule.id}` | {rule.basis} | {rule.text} |" for rule in book)
    return ["| Rule | Basis | Text |", "|---|---|---|", *rows]


def _kind_table(system: RuleSystem) -> list[str]:
    lines = ["| Kind | Statistics |", "|---|---|"]
    for kind, stats in system.kinds.items():
        told = (f"{key} {_words(it)}" for key, it in stats.items())
        lines.append(f"| `{kind}` | {', '.join(told)} |")
    return lines


def _words(value: object) -> str:
    if not isinstance(value, list):
        return str(value)
    # Rolls, unlike plain words, would run together.
    return (" / " if any(re.search("[0-9]|AvD", it) for it in value) else " ").join(value)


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


def odds() -> pygame.Surface:
    """A regiment on a road, pointing across country."""
    app, surface = App(game.Match(game.load("crossroads"), seed=1)), pygame.Surface((1280, 760))
    app.draw(surface)
    assert isinstance(app.screen, Play)
    x, y = app.screen.camera.view.centre(square("G6"))
    pygame.event.post(Event(pygame.MOUSEMOTION, pos=(int(x), int(y))))
    app.update(60)
    app.draw(surface)
    return surface


def shelf() -> pygame.Surface:
    app, surface = App(screen=LessonShelf), pygame.Surface((1280, 660))
    app.draw(surface)
    pygame.event.post(Event(pygame.KEYDOWN, key=pygame.K_TAB, mod=0, unicode="\t"))
    app.update(0)
    # Its pictures come one a frame.
    while app.draw(surface):
        app.update(0)
    return surface


def lab() -> pygame.Surface:
    """The ford, once its thousand games have been played."""
    app, surface = App(), pygame.Surface((1280, 760))
    screen = LabScreen(app, game.load("ford"), app.screen)
    app.show_screen(screen)
    while screen.trial.running:
        app.update(0)
        time.sleep(0.02)
    app.draw(surface)
    return surface


def comparison() -> pygame.Surface:
    """The README's lesson again, under each system."""
    lesson = library.find(_OPENING_LESSON)
    order = Order("Ada", "move", "G3", along=("D3", "E3", "F3"))
    return picture([answer(lesson.scenario({"rules": it.name}), order) for it in systems()])


def main() -> None:
    for name, page in rule_pages().items():
        (DOCS / "rules" / f"{name}.md").write_text(page, "utf-8")
    if sys.argv[1:] == ["--rules"]:
        return
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", FOOTWORK_HOME=home)
        pygame.display.init()
        pygame.image.save(screenshot(), DOCS / "pictures" / "ford.png")
        pygame.image.save(odds(), DOCS / "pictures" / "odds.png")
        pygame.image.save(shelf(), DOCS / "pictures" / "lessons.png")
        pygame.image.save(lab(), DOCS / "pictures" / "lab.png")
        pygame.image.save(comparison(), DOCS / "pictures" / "compare.png")
    lesson = library.find(_OPENING_LESSON)
    export(lesson.title, list(slides(lesson)), DOCS / "pictures" / "provoke.gif")


if __name__ == "__main__":
    main()
