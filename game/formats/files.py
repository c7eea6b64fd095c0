"""Reading files as people save them, and writing them so that nothing is ever half written."""

import json
import os
import re
import secrets
import shutil
import tomllib
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from game import limits
from game.errors import BadInput
from game.formats.outputs import check_output, kind_of, note_input

_STAND_INS = {"\r\n": "\n", "\r": "\n", "\xa0": " ", "\u202f": " ", "\u2009": " ", "\u3000": " "}
_STAND_INS |= dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\xad\x1a", "")
_FILE_NAMES = re.compile(
    r"""(?im)^[ \t]*+(?:map|rules|extends|include)[ \t]*+=[ \t]*+(?:"[^"\n]*+"|\[[^\[\]]*+\])"""
)
_CURLY_TEXT = re.compile(r"(?m)([=\[,][ \t]*+)[“”„‘]([^\"“\n]*?)[”“’](?=[ \t]*+(?:[,\]}#]|$))")
_PLAIN_BLOCK = re.compile(r'"""([^"\'\\]{1000,}+)"""')
_UNIT_HEADING = re.compile(r"(?i)\[\[ *+unit *+\]\]")
_KEY = r"""[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+"""
_DEEP_KEY = re.compile(rf"[\n{{,\[](?:{_KEY}\.){{{limits.NESTING},}}+{_KEY}[=\]]")


class _TooDeep(BadInput):
    """It names the first file of a chain, and would gain nothing from all the others."""


def check_chain(path: Path, chain: tuple[Path, ...]) -> None:
    """`chain` is the files that have led to this one."""
    if path.resolve() in chain:
        raise BadInput("the files lead back to this one in a circle. Remove one link.")
    if len(chain) >= limits.NESTING:
        raise _TooDeep(
            f"{chain[0]}: the files that it leads to are nested over {limits.NESTING} deep. "
            "Merge some of them."
        )


def check_units(count: int) -> None:
    if count > limits.UNITS:
        raise BadInput(f"there are {count:,} units. Use at most {limits.UNITS:,}.")


def read_bytes(path: Path) -> bytes:
    note_input(path)
    try:
        if path.is_dir():
            raise BadInput("this is a folder. Name a file in it.")
        with path.open("rb") as file:
            too_big = os.fstat(file.fileno()).st_size > limits.FILE_BYTES
            data = b"" if too_big else file.read(limits.FILE_BYTES + 1)
    except FileNotFoundError:
        raise BadInput("there is no such file. Check the name and the folder.") from None
    except ValueError:
        raise BadInput("no file can have this name. Check it.") from None
    except OSError as error:
        raise BadInput(f"it cannot be read: {error.strerror}. Check its permissions.") from None
    if too_big or len(data) > limits.FILE_BYTES:
        raise BadInput(f"it is over {limits.FILE_BYTES // 10**6} MB. Use a smaller file.")
    return data


def read_text(path: Path) -> str:
    """Without the invisible differences between one editor's text and another's."""
    text = as_text(read_bytes(path))
    for odd, plain in _STAND_INS.items():
        text = text.replace(odd, plain)
    return unicodedata.normalize("NFC", text)


def printable(text: str) -> str:
    """On one line, without control characters. Joiners stay: Persian and emoji need them."""
    return "".join(
        letter
        for letter in " ".join(text.split())
        if letter.isprintable() or letter in "\u200c\u200d"
    )


def as_text(data: bytes) -> str:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadInput(
            f"line {line} is not UTF-8 or UTF-16 text. Its encoding may be an 8-bit code page "
            "(ANSI), whose letters cannot be told from another's. Save it as UTF-8."
        ) from None
    if "\0" in text:
        raise BadInput("this is not plain text. Save it as UTF-8, from a text editor.")
    return text


def read_toml(path: Path) -> dict[str, Any]:
    return read_toml_text(path)[0]


def read_toml_text(path: Path) -> tuple[dict[str, Any], str]:
    """The file's table, and its text with the slips that we forgive put right."""
    text = read_text(path)
    if len(text) > limits.TOML_LETTERS:
        raise BadInput(f"it has over {limits.TOML_LETTERS:,} characters. Draw the map in Tiled.")
    # The parser is slow over "long text", many tables and deep keys, so those are met first.
    text = _PLAIN_BLOCK.sub(r"'''\1'''", text)
    outside_text = "".join(text.split("'''")[::2])
    check_units(len(_UNIT_HEADING.findall(re.sub("#.*", "", outside_text))))
    if _DEEP_KEY.search(f"\n{outside_text}"):
        raise BadInput(f"a key is nested over {limits.NESTING} deep. Shorten it.")
    # In a Windows path, \f or \t is a folder and a letter, though TOML would take it as an escape.
    text = _FILE_NAMES.sub(lambda found: re.sub(r"\\\\|\\(?!u[0-9a-fA-F]{4})", "/", found[0]), text)
    try:
        try:
            return tomllib.loads(text), text
        except tomllib.TOMLDecodeError:
            straightened = _CURLY_TEXT.sub(r'\1"\2"', text)
            return tomllib.loads(straightened), straightened
    except ValueError as error:
        raise BadInput(f"{error}. {_toml_remedy(str(error), text)}") from None
    except RecursionError:
        raise BadInput("its brackets are nested too deeply. Flatten them.") from None


@contextmanager
def within_toml(path: Path, place: object = None) -> Iterator[None]:
    """As `within`, adding the line if the word at fault is on only one."""
    try:
        yield
    except _TooDeep:
        raise
    except BadInput as error:
        is_toml = path.suffix.casefold() == ".toml" and path.is_file()
        has_place = error.word or error.heading
        number = _line_of(error, read_text(path)) if is_toml and has_place else None
        line = f" See line {number} of {path.name}." if number else ""
        raise BadInput(f"{place or path}: {error}{line}") from error


def _line_of(error: BadInput, text: str) -> int | None:
    lines = [line.partition("#")[0] for line in text.split("\n")]
    word = (error.word or "").strip()
    said = [n for n, line in enumerate(lines, 1) if word and re.search(_loosely(word), line)]
    if not error.heading:
        return said[0] if len(said) == 1 else None
    heading, which = error.heading
    # A definition may be under a heading of its own, or be an inline table.
    forms = (
        rf"^\s*\[+\s*{_loosely(heading)}\s*\]",
        _loosely(heading.split(".", 1)[-1]) + r"\s*[=\].]",
    )
    starts = (
        [n for n, line in enumerate(lines, 1) if re.search(form, line, re.I)] for form in forms
    )
    start = next((found[min(which, len(found)) - 1] for found in starts if found), 0)
    if not start or not lines[start - 1].lstrip().startswith("["):
        return next((n for n in said if n >= start), start or None)
    # Its own lines run to the next heading that is not one of its parts.
    other = rf"^\s*\[+\s*(?!{_loosely(heading)}\.)\w[^=]*\]\s*$"
    end = next((n for n in range(start, len(lines)) if re.match(other, lines[n])), len(lines))
    return next((n for n in said if start < n <= end), start)


def _loosely(words: str) -> str:
    """A pattern for them in any letter case, with any joiners, and with or without quotes."""
    joined = r"[\s_.\"'-]+".join(map(re.escape, re.split(r"[\s_.-]+", words)))
    return rf"(?i:(?<!\w){joined}(?!\w)[\"']?)"


def write_atomically(path: Path, data: bytes) -> None:
    """Either the whole of `data` is at `path`, or whatever was there before."""
    write_together({path: data})


def write_together(files: Mapping[Path, bytes]) -> None:
    """None is put in its place until all have been checked and written."""
    for path, data in files.items():
        check_output(path, kind_of(data, path))
    drafts: dict[Path, Path] = {}
    try:
        for path, data in files.items():
            target = Path(os.path.realpath(path))
            drafts[target] = target.with_name(f".{secrets.token_hex(6)}.part")
            with drafts[target].open("xb") as file:
                if target.exists():
                    shutil.copymode(target, drafts[target])
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise BadInput(
            f"{path}: it cannot be written: {error.strerror}. Choose a folder that exists, "
            "that has room and that you may write to."
        ) from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def _toml_remedy(complaint: str, text: str) -> str:
    number = re.search(r"at line ([0-9]+)", complaint)
    line = text.split("\n")[int(number[1]) - 1] if number else ""
    if line.lstrip().startswith("```"):
        return "Remove the lines of ``` that were copied with the text."
    if "overwrite" in complaint or "twice" in complaint:
        return "A key or heading is given twice. Remove one, or head each unit with [[unit]]."
    if re.search(r'= *"[0-9.]+""', line):
        return "Put a length in inches between single quotes, as in speed = '9\"'."
    if re.search(r"= *[0-9]+,[0-9]+ *$", line):
        return "Write a number with a point and no comma, as in 1.5."
    if re.search(r"= *(True|False|TRUE|FALSE)\b", line):
        return "Write true or false in small letters."
    if re.match(r"\s*\[*[^\s=\"'\]]+ +[^\s=\]]+ *[=\]]|[^=\"']*[^\x00-\x7f][^=\"']*[=\]]", line):
        return 'Put a key that has a space or an accent in quotes, as in "10 ft" = ["B2"].'
    return 'Correct the TOML there: text goes in straight quotes, as in side = "blue".'
