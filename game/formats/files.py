"""Reading files as people save them, and writing them so that nothing is ever half written."""

import codecs
import os
import secrets
import tomllib
from pathlib import Path
from typing import Any

from game import limits
from game.errors import BadInput


def read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise BadInput("this is a folder. Name a file in it.")
        with path.open("rb") as file:
            too_big = os.fstat(file.fileno()).st_size > limits.FILE_BYTES
            data = b"" if too_big else file.read(limits.FILE_BYTES + 1)
    except FileNotFoundError:
        raise BadInput("there is no such file. Check the name and the folder.") from None
    except OSError as error:
        raise BadInput(f"it cannot be read: {error.strerror}. Check its permissions.") from None
    if too_big or len(data) > limits.FILE_BYTES:
        raise BadInput(f"it is over {limits.FILE_BYTES // 10**6} MB. Use a smaller file.")
    return data


def read_text(path: Path) -> str:
    data = read_bytes(path)
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # Text that is not UTF-8 has nearly always come from Windows.
    for encoding in ("utf-16",) if wide else ("utf-8-sig", "cp1252"):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    raise BadInput("this is not a text file that can be read. Save it as UTF-8.")


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path)
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise BadInput(
            f'{error}. Correct the TOML there: text goes in straight quotes, as in side = "blue".'
        ) from None
    except RecursionError:
        raise BadInput("its brackets are nested too deeply. Flatten them.") from None


def beside(file: Path, name: str) -> Path:
    """The file that `name` means when it is written in `file`, on any system."""
    if "\0" in name:
        raise BadInput("a file name cannot hold a null character. Remove it.")
    return Path(os.path.normpath(file.parent / name.strip().replace("\\", "/")))


def write_atomically(path: Path, data: bytes) -> None:
    """Either the whole of `data` is at `path`, or whatever was there before."""
    target = path.resolve()
    if target.exists() and not target.is_file():
        raise BadInput(f"{path}: this is not a file. Give a file name.")
    draft = target.with_name(f".{secrets.token_hex(6)}.part")
    try:
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(
            f"{path}: it cannot be written: {error.strerror}. Choose a folder that exists, "
            "that has room and that you may write to."
        ) from None
