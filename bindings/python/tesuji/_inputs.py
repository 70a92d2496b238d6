"""Python's values as the text that the library reads."""

import datetime
import json
import math
import os
import random
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import IO, Any, NamedTuple, Protocol

from ._behaviour import Fields, Record, Result


class Array(Protocol):
    def tolist(self) -> Any: ...


PuzzleLike = str | bytes | Sequence[Any] | Array | Fields | Record
"""Text in any form that tesuji reads, rows or cells of digits, a NumPy array, or an earlier result."""

Source = str | bytes | os.PathLike[str] | IO[str] | IO[bytes] | Mapping[str, Any] | Sequence[Any]
"""A path, an open file, its content, or that as lists and dicts. A string is a path if there is such a file."""

Puzzles = Source | Iterable[PuzzleLike]
"""A file of puzzles, or a list or column of them."""

FileLike = str | os.PathLike[str] | Mapping[str, Any] | Result
"""A file's path, its text, or its content as a dict; for a pipeline, also a built-in one's name."""

FolderLike = str | os.PathLike[str] | Mapping[str, str]
"""A folder's path, or the text of each file under its name."""

Names = str | Iterable[str]
Seed = int | str | datetime.date


class Input(NamedTuple):
    content: bytes
    path: Path | None = None


def _plain(value: Any) -> Any:
    """Lists in place of arrays, and None in place of NaN, which is how arrays leave a cell empty."""
    for conversion in ("tolist", "to_list"):
        if hasattr(value, conversion):
            return _plain(getattr(value, conversion)())
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    if isinstance(value, float):
        return None if math.isnan(value) else int(value) if value in range(-1, 100) else value
    return value.to_dict() if isinstance(value, Result) else value


def _document(value: Any) -> bytes:
    plain = _plain(value)
    return b"" if plain is None else json.dumps(plain, default=str).encode()


def text(value: Any) -> bytes:
    if isinstance(value, str):
        return value.encode(errors="replace")
    if isinstance(value, bytes):
        return value
    return _document(value._as_puzzle() if isinstance(value, Record) else value)


def puzzle(value: PuzzleLike) -> Input:
    return Input(text(value))


def record(value: Result | Mapping[str, Any] | str) -> Input:
    return Input(value.encode() if isinstance(value, str) else _document(value))


def source(value: Any) -> Input:
    if isinstance(value, os.PathLike) or isinstance(value, str) and os.path.isfile(value):
        return Input(Path(value).read_bytes(), Path(value))
    return Input(text(value.read() if hasattr(value, "read") else value))


def _column(values: Iterable[Any]) -> Iterable[Any]:
    if isinstance(values, str | bytes) or hasattr(values, "columns"):
        raise TypeError("give a list of puzzles or one column of a table, as in frame['puzzle']")
    # Iterating over an Arrow column would give scalar objects.
    return values.to_pylist() if hasattr(values, "to_pylist") else values


def _line(value: Any) -> bytes:
    if isinstance(value, Record):
        labels = {"note": value._fields["note"]} if "note" in value._fields else {}
        return _document(value._fields.get("columns", {}) | labels | {"puzzle": None} | value._as_puzzle())
    if isinstance(value, bytes):
        value = value.decode(errors="replace")
    return _document(value if isinstance(value, Mapping) else {"puzzle": _plain(value)})


def puzzles(value: Any) -> Input:
    """A list becomes JSON Lines, so that each record's `line` is its place in the list, from 1."""
    if isinstance(value, str | bytes | Mapping) or hasattr(value, "read") or not isinstance(value, Iterable):
        return source(value)
    return Input(b"\n".join(_line(each) for each in _column(value)))


def rows(column: Iterable[Any]) -> list[bytes]:
    return [text(value) for value in _column(column)]


def file_text(value: FileLike | None) -> str | None:
    if (
        value is None
        or isinstance(value, str)
        and ("\n" in value or not value.endswith((".yaml", ".yml", ".json", ".txt")))
    ):
        return value
    if isinstance(value, str | os.PathLike):
        return Path(value).read_text(encoding="utf-8-sig")
    return _document(value).decode()


def paths(value: Any) -> list[Fields]:
    return [{"path": os.fspath(path)} for path in ([value] if isinstance(value, str | os.PathLike) else value)]


def folder(value: FolderLike | None) -> Mapping[str, str] | None:
    return {"path": os.fspath(value)} if isinstance(value, str | os.PathLike) else value


def seed(value: Seed | None) -> str:
    return str(random.randrange(10**12) if value is None else value)


def names(value: Names) -> list[str]:
    return [name.strip() for name in value.split(",")] if isinstance(value, str) else list(value)
