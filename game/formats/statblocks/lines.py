"""Pasted text as plain lines, rid of Markdown, HTML and a typesetter's characters."""

import html
import re
import unicodedata
from collections.abc import Iterable

from msgspec import Struct

from game import limits
from game.errors import BadInput


class Line(Struct, frozen=True):
    number: int
    text: str
    bold: str = ""
    """The words in bold that it begins with."""
    heading: bool = False
    bullet: bool = False
    after_gap: bool = False
    after_frame: bool = False
    """Whether a Markdown frame, which holds a whole stat block, closed just before it."""


_PLAIN = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("‘’′", "'")
    | dict.fromkeys("“”", '"')
    | dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff\0", "")
    | {"\u2044": "/", "\u0130": "I", "\u0131": "i", "|": " "}
)
_MARKUP = [
    (re.compile(markup, re.IGNORECASE), plain)
    for markup, plain in (
        (r"\x1b\[[0-9;]{0,20}m", ""),
        (r"</?(?:b|strong)>", "**"),
        (r"<h[1-6]\b[^<>]{0,300}>", "\n# "),
        (r"<(?:br ?/?|/p|/div|/li|/tr|/h[1-6])>", "\n"),
        (r"</?(?:i|em|a|span)\b[^<>]{0,300}>", ""),
        (r"</?[a-z][^<>]{0,300}>", " "),
        (r"!\[[^\[\]]{0,200}\]\([^()]{0,500}\)(?: ?\{[^{}]{0,200}\})?", ""),
        (r"\[([^\[\]]{1,200})\]\([^()]{0,500}\)", r"\1"),
        (r"\[/?(?:rollable|condition|spell|skill|sense|action)\](?:;\{[^{}]{0,300}\})?", ""),
        (r"\{\{(?:pageNumber|footnote)[^{}]{0,200}\}\}", ""),
        (r"\{\{[\w,:-]{0,80}|\}\}|::|\\(?:page|column)\w{0,8}|```", " "),
        (r"(?<=\d)([\u00bc-\u00be])", r" \1"),
        (r"\u00ad(?=.)", ""),
    )
]
_BOLD = re.compile(r"[*_]?(?:\*\*|__)[*_]?([^*_]{1,150})[*_]{2}")
_FOOTER = re.compile(
    r"(?:\d{1,4} )?(?:system reference document [\d. ]+|not for resale\..*|page \d+(?: of \d+)?"
    r"|(?:chapter|appendix|part) \w{1,3}:? [^.,]{3,50}|(?:©|copyright ).*"
    r"|(?:permission granted to print )?(?:or )?photocopy this document.*)",
    re.IGNORECASE,
)
_COMPOUND = re.compile(r"(?:\d|\b(?:foot|feet|non|half|self|two|one))-$", re.IGNORECASE)


def plain_lines(text: str) -> list[Line]:
    """The lines that hold words or figures, each with its number in `text`."""
    if len(text) > limits.PASTED_LETTERS:
        raise BadInput(
            f"the text is longer than {limits.PASTED_LETTERS:,} letters. Split it into parts."
        )
    lines = []
    gap = closed = quoted = False
    depth = 0
    for number, raw in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        if not raw.strip():
            gap = True
            continue
        closed = closed or (quoted and gap and not raw.lstrip().startswith(">"))
        quoted = raw.lstrip().startswith(">")
        pieces = [piece for piece in _unmarked(raw).split("\n") if any(map(str.isalnum, piece))]
        for piece in pieces:
            line = _line(number, piece, gap, closed)
            if len(line.text) > 150 or not _FOOTER.fullmatch(line.text):
                lines.append(line)
                gap = closed = False
        gap = gap or not pieces
        was_framed = depth > 0
        depth = max(0, depth + raw.count("{{") - raw.count("}}"))
        closed = closed or (was_framed and not depth)
    return lines


def _unmarked(raw: str) -> str:
    for markup, plain in _MARKUP:
        raw = markup.sub(plain, raw)
    raw = re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), raw)
    # Some PDFs print one hyphen as three characters.
    raw = raw.replace("-\u2010\u2011", "-").replace("-\u2010", "-").replace("\u00ad", "-")
    return unicodedata.normalize("NFKC", raw).translate(_PLAIN)


def _line(number: int, piece: str, gap: bool, closed: bool) -> Line:
    text = " ".join(piece.split()).lstrip("> ")
    heading = text.startswith("#") and not text.upper().startswith("#AT")
    bullet = text.startswith(("* ", "•")) or bool(re.match(r"- \D", text))
    if heading or bullet:
        text = text.strip("# ") if heading else text[1:].lstrip()
    bold = _BOLD.match(text)
    text = " ".join(re.sub(r"[*_\\]", "", text).split())
    return Line(number, text, bold[1].strip() if bold else "", heading, bullet, gap, closed)


def rejoined(pieces: Iterable[str]) -> str:
    """Broken lines as one, with words that were hyphenated at a line's end made whole."""
    joined: list[str] = []
    for piece in filter(None, pieces):
        ending = joined[-1][-12:] if joined else ""
        if re.search(r"\w-$", ending):
            if piece[0].islower() and not _COMPOUND.search(ending):
                joined[-1] = joined[-1][:-1]
        elif joined and not ending.endswith("/") and piece[0] != "\n":
            joined.append(" ")
        joined.append(piece)
    return "".join(joined)
