"""Makes the docs' rule pages from the game itself: `python -m tools.make_docs`."""

import re
from collections.abc import Iterable
from pathlib import Path

from game import rules
from game.engine.rulebook import BASES, Rule
from game.engine.scenario import RuleSystem
from game.formats.house import house_rules
from game.formats.option_words import words_for
from game.tables import choices

DOCS = Path(__file__).resolve().parent.parent / "docs"


def rule_pages() -> dict[str, str]:
    """By name. A family of systems shares the page of its first."""
    families: dict[str, list[RuleSystem]] = {}
    for system in rules.systems():
        families.setdefault(system.name.partition("/")[0], []).append(system)
    return {name: _rule_page(*members) for name, members in families.items()}


def _rule_page(system: RuleSystem, *presets: RuleSystem) -> str:
    allowed, defaults = choices(system.options), house_rules(system.name).options
    books = [set(variant.rulebook) for variant in (system, *presets)]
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
        "| Option | Default | May be | Meaning |",
        "|---|---|---|---|",
        *(
            f"| `{key}` | {str(value).lower()} | {allowed[key]} | {_meaning(system, key)} |"
            for key, value in defaults.items()
        ),
        "",
        "## Kinds",
        "",
        *_kind_table(system),
    ]
    for preset in presets:
        options = house_rules(preset.name).options.items()
        own = [f"`{key}` {str(value).lower()}" for key, value in options if value != defaults[key]]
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


def _meaning(system: RuleSystem, option: str) -> str:
    """As Set up words it, but a file says true and false where Set up says yes and no."""
    words = words_for(system, option)
    about = words.about.replace("With yes,", "If true,").replace("With no,", "If false,")
    return f"**{words.label}**: {about}"


def _rule_table(book: Iterable[Rule]) -> list[str]:
    rows = (f"| `{rule.id}` | {rule.basis} | {rule.text} |" for rule in book)
    return ["| Rule | Basis | Text |", "|---|---|---|", *rows]


def _kind_table(system: RuleSystem) -> list[str]:
    lines = ["| Kind | Statistics |", "|---|---|"]
    for kind, stats in system.kinds.items():
        told = (f"{key} {_words(value)}" for key, value in stats.items())
        lines.append(f"| `{kind}` | {', '.join(told)} |")
    return lines


def _words(value: object) -> str:
    if not isinstance(value, list):
        return str(value)
    # Rolls, unlike plain words, would run together.
    return (" / " if any(re.search("[0-9]|AvD", word) for word in value) else " ").join(value)


def main() -> None:
    for name, page in rule_pages().items():
        (DOCS / "rules" / f"{name}.md").write_text(page, "utf-8")


if __name__ == "__main__":
    main()
