"""Calls a job by name, and gives its result a class."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from . import _native
from ._behaviour import Fields, Result, Svg, Table, WriteUp
from ._inputs import Input, names

R = TypeVar("R", bound=Result)


def _plain(value: Any) -> Any:
    """What JSON can hold, in place of a result, a NumPy value, or any other collection."""
    if isinstance(value, Result):
        return value.to_dict()
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Iterable):
        return list(value)
    raise TypeError(f"an option cannot be a {type(value).__name__}")


_encode = json.JSONEncoder(default=_plain).encode


def _written(options: Fields) -> str:
    return _encode({name: value for name, value in options.items() if value is not None and value is not False})


def run(job: str, given: Input, options: Fields) -> bytes:
    if given.path:
        # The input's file names its records, and a book's own files lie beside it.
        beside = {"name": str(given.path), "folder": {"path": str(given.path.parent)}}
        options = options | {name: value for name, value in beside.items() if options.get(name, "") is None}
    return _native.call(job, given.content, _written(options))


def one(kind: type[R], job: str, given: Input, options: Fields) -> R:
    if issubclass(kind, WriteUp):
        # An iterator among the options can be read only once.
        options = json.loads(_written(options))
    result = kind(json.loads(run(job, given, options)))
    if isinstance(result, WriteUp):
        result._request = (given.content, {name: value for name, value in options.items() if name != "omit"})
    return result


def several(kind: type[R], job: str, given: Input, options: Fields) -> list[R]:
    return [kind(fields) for fields in json.loads(run(job, given, options))]


def only(kind: type[R], job: str, given: Input, options: Fields) -> R:
    results = several(kind, job, given, options)
    if len(results) != 1:
        raise ValueError(f"found {len(results)} records; give one at a time")
    return results[0]


def word(job: str, given: Input, options: Fields) -> str:
    return str(json.loads(run(job, given, options)))


def file(job: str, given: Input, options: Fields) -> str | bytes:
    content = run(job, given, options)
    if options["format"] in ("png", "pdf"):
        return content
    return Svg(content.decode()) if options["format"] == "svg" else content.decode()


def grade_many(rows: list[bytes], options: Fields) -> Table:
    extras = names(options["with"])
    timed = ["minutes"] if options["minutes"] or options["model"] else []
    return Table(_native.grade_many(rows, _written(options | {"with": extras}), extras + timed))


def solve_many(rows: list[bytes], options: Fields) -> Table:
    omitted = names(options["omit"])
    return Table(_native.solve_many(rows, _written(options | {"omit": omitted}), omitted))
