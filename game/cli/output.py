"""What the commands print. Users' text is printed as text, never as markup or escapes."""

import json
import sys
from collections.abc import Iterable, Sequence

from game.errors import Refused


def harmless(text: str) -> str:
    return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in text)


def say(text: str = "") -> None:
    print(harmless(text))


def complain(text: str) -> None:
    print(f"footwork: {harmless(text)}", file=sys.stderr)


def print_json(answer: object) -> None:
    print(json.dumps(answer, indent=2))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Only the last column wraps, so that names and ids can be copied."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False, header_style="bold")
    for number, heading in enumerate(headings, 1):
        table.add_column(heading, no_wrap=number < len(headings), overflow="fold")
    for row in rows:
        table.add_row(*(Text(harmless(str(cell))) for cell in row))
    Console().print(table)


def refusal_json(refusal: Refused | None) -> dict[str, str] | None:
    return {"rule": refusal.rule, "message": refusal.message} if refusal else None
