"""What results do. `_records.py` gives each class here, under the same name, its fields."""

from __future__ import annotations

import copy
import functools
import html
import json
import re
import sys
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from . import _native

Fields = dict[str, Any]


class PuzzleError(ValueError):
    """A puzzle that is unreadable, or has not exactly one solution."""

    def __init__(self, message: str, record: str) -> None:
        super().__init__(message, record)
        self.record: Fields = json.loads(record)
        """The record that the command gives for it."""
        self.status: str = self.record["status"]
        """`unreadable`, `conflict`, `no-solution` or `multiple-solutions`."""

    def __str__(self) -> str:
        return str(self.args[0])


@functools.cache
def _declared(kind: type) -> dict[str, type[Result] | None]:
    """Each field of a class, with the class of its parts if they have one."""
    classes = vars(sys.modules["tesuji._records"])
    declared = {}
    for base in reversed(kind.__mro__):
        for name, annotation in getattr(base, "__annotations__", {}).items():
            parts = (classes.get(word) for word in re.findall(r"\b[A-Z]\w+", annotation))
            declared[name] = next((part for part in parts if part in Result._kinds), None)
    return {name: part for name, part in declared.items() if not name.startswith("_")}


def _wrapped(value: Any, part: type[Result], is_keyed: bool) -> Any:
    if isinstance(value, list):
        return [part(each) for each in value]
    return {key: part(each) for key, each in value.items()} if is_keyed else part(value)


class Result:
    """A record, or a part of one, with its fields as attributes."""

    _kinds: ClassVar[list[type[Result]]] = []
    _shown: ClassVar[tuple[str, ...]] = ()
    """The fields that its repr shows, if not all."""

    def __init_subclass__(cls) -> None:
        Result._kinds.append(cls)

    def __init__(self, fields: Fields) -> None:
        self._fields = fields

    def to_dict(self) -> Fields:
        """The record as the command's JSON has it."""
        return copy.deepcopy(self._fields)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Result) and self._fields == other._fields

    def __hash__(self) -> int:
        return hash(json.dumps(self._fields, sort_keys=True))

    def __repr__(self) -> str:
        names = [name for name in self._shown or self._fields if self._fields.get(name) is not None]
        return f"{type(self).__name__}({', '.join(f'{name}={self._fields[name]!r}' for name in names)})"

    def __dir__(self) -> list[str]:
        kind: type = type(self)
        return [*super().__dir__(), *_declared(kind)]

    # Hidden from type checkers, which would otherwise accept any attribute.
    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any:
            declared = _declared(type(self))
            if name not in declared:
                raise AttributeError(f"{type(self).__name__} has no field {name!r}")
            # A field that is a keyword, such as `from`, has an underscore after it.
            value = self._fields.get(name.removesuffix("_"))
            if declared[name] and value is not None:
                is_keyed = type(self).__annotations__.get(name, "").startswith("dict")
                value = _wrapped(value, declared[name], is_keyed)
            setattr(self, name, value)
            return value


class Step(Result):
    _shown = ("technique", "rating", "place", "remove")

    def __str__(self) -> str:
        return str(self._fields.get("text") or repr(self))


class Record(Result):
    """A result about one puzzle. Any function takes it as that puzzle."""

    def _as_puzzle(self) -> Fields:
        kept = ("name", "position" if self._fields.get("position") else "puzzle", "rules", "symbols", "entries")
        return {name: self._fields[name] for name in kept if self._fields.get(name)}


class Puzzle(Record):
    _shown: ClassVar[tuple[str, ...]] = ("puzzle", "name", "message")

    def _repr_svg_(self) -> str | None:
        if not self._fields["puzzle"]:
            return None
        return _native.call("picture", json.dumps(self._as_puzzle()).encode(), '{"size": "320px"}').decode()


class Grade(Puzzle):
    _shown = ("status", "rating", "level", "hardest", "minutes", "puzzle")


class Generated(Grade):
    pass


class WriteUp(Grade):
    _request: tuple[bytes, Fields]
    """The input and the options that it came from."""

    def render(self, format: Literal["text", "markdown", "html"] = "text") -> str:
        """The whole write-up; as HTML, one page that needs no network."""
        content, options = self._request
        return _native.call("write_up", content, json.dumps({**options, "format": format})).decode()

    def __str__(self) -> str:
        return self.render()

    def _repr_html_(self) -> str:
        # A frame keeps the page's styles and keys out of the notebook.
        page = html.escape(self.render("html"))
        return f'<iframe title="tesuji" srcdoc="{page}" style="width: 100%; height: 640px; border: 0"></iframe>'


class Hint(Record):
    _shown = ("status", "text")

    def __str__(self) -> str:
        return str(self._fields["text"])


class Diagnosis(Record):
    _shown = ("status", "solution_count", "puzzle")

    def __str__(self) -> str:
        return str(self._fields["text"])


class Review(Record):
    _shown = ("status", "message", "puzzle")

    def __str__(self) -> str:
        return str(self._fields.get("summary", {}).get("text") or self._fields.get("message"))


class Move(Result):
    _shown = ("number", "written", "verdict", "technique")


class Verdict(Result):
    _shown = ("status", "steps_checked", "message")

    def __bool__(self) -> bool:
        return bool(self._fields["status"] == "accepted")


class Technique(Result):
    _shown = ("id", "name", "level", "rating")


class Svg(str):
    """A string that a notebook draws."""

    def _repr_svg_(self) -> str:
        return str(self)


class Table:
    """Rows as Arrow columns, which `pyarrow.table`, `polars.DataFrame` and `pandas.DataFrame.from_arrow`
    take without copying."""

    def __init__(self, table: _native.Table) -> None:
        self._table = table

    def __len__(self) -> int:
        return len(self._table)

    def __repr__(self) -> str:
        return f"<Table of {len(self)} rows>"

    def __arrow_c_stream__(self, requested_schema: object | None = None) -> object:
        return self._table.stream()

    def to_dict(self) -> dict[str, list[str | float | None]]:
        """Each column as a list, which needs no other library."""
        return {name: values for name, _, values in self._table.columns()}

    def __getstate__(self) -> list[_native.Column]:
        return self._table.columns()

    def __setstate__(self, columns: list[_native.Column]) -> None:
        self._table = _native.Table(columns)
