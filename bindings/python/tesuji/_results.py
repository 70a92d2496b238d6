"""Records as objects. An attribute that a record leaves out is None."""

from __future__ import annotations

import copy
import html
import json
from collections.abc import Callable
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


class Result:
    """A record, or a part of one, with its fields as attributes."""

    _shown: ClassVar[tuple[str, ...]] = ()
    """The fields that its repr shows, if not all."""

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

    @classmethod
    def _declared(cls) -> dict[str, str]:
        """Each field's annotation."""
        annotations = (getattr(base, "__annotations__", {}).items() for base in cls.__mro__)
        return {name: kind for each in annotations for name, kind in each if not name.startswith("_")}

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self._declared()]

    # Hidden from type checkers, which would otherwise accept any attribute.
    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any:
            if name.startswith("_") or name not in self._fields and name not in self._declared():
                raise AttributeError(f"{type(self).__name__} has no field {name!r}")
            value, part = self._fields.get(name), PARTS.get(name)
            if part and value is not None:
                value = [part(each) for each in value] if isinstance(value, list) else part(value)
            setattr(self, name, value)
            return value


class Candidate(Result):
    """A digit in a cell, such as `r4c5`."""

    cell: str
    digit: int


class Link(Result):
    """An arrow of a picture. Its start is a keyword in Python, so it is `from_`."""

    to: Candidate
    strong: bool

    @property
    def from_(self) -> Candidate:
        return Candidate(self._fields["from"])


class LetteredSet(Result):
    """Cells that a step's words call by a letter."""

    letter: str
    cells: list[str]


class Highlights(Result):
    """What a step's picture shows: houses, cells and candidates by role, and links."""

    houses: list[str]
    covers: list[str]
    cells: list[str]
    marked: list[Candidate]
    contrasted: list[Candidate]
    assumed: list[Candidate]
    placed: list[Candidate]
    removed: list[Candidate]
    links: list[Link]
    sets: list[LetteredSet]


class Step(Result):
    """One deduction. It prints as its words."""

    _shown = ("technique", "rating", "place", "remove")
    technique: str
    rating: float
    place: list[Candidate]
    remove: list[Candidate]
    evidence: Fields
    text: str
    definitions: str | None
    uses: list[int]
    highlights: Highlights

    def __str__(self) -> str:
        return self.text


class Bottleneck(Result):
    """The cells filled, and the singles open, at the narrowest point of a solve."""

    filled: int
    open: int


class Record(Result):
    """A result about one puzzle. Any function takes it as that puzzle, and a notebook draws it."""

    format_version: int
    kind: str
    status: str
    message: str | None
    puzzle: str | None
    position: str | None
    rules: Fields | None

    def _text(self) -> bytes:
        kept = ("name", "position" if self.position else "puzzle", "rules", "symbols", "entries")
        return json.dumps({name: self._fields[name] for name in kept if self._fields.get(name)}).encode()

    def _repr_svg_(self) -> str | None:
        return _native.call("picture", self._text(), '{"size": "320px"}').decode() if self.puzzle else None


class Puzzle(Record):
    """A puzzle of an input, with its labels. An unreadable one has the cause as its `message`."""

    _shown: ClassVar[tuple[str, ...]] = ("puzzle", "name", "message")
    source: str
    line: int
    name: str | None
    note: str | None
    columns: Fields | None


class Grade(Puzzle):
    """How hard a puzzle is. Unless its `status` is `solved`, the ratings and level are None."""

    _shown = ("status", "rating", "level", "hardest", "minutes", "puzzle")
    pipeline: str
    rating: float | None
    pearl: float | None
    diamond: float | None
    level: str | None
    hardest: str | None
    step_count: int
    techniques: dict[str, int]
    minutes: float | None
    bottleneck: Bottleneck | None
    solution: str | None
    givens: int | None


class WriteUp(Grade):
    """A puzzle solved step by step. It prints as the command's text, and a notebook shows its page."""

    steps: list[Step]
    remaining: str | None
    built_in: bool
    grading_path: bool

    def __init__(self, fields: Fields, options: Fields) -> None:
        super().__init__(fields)
        self._options = options

    def render(self, format: Literal["text", "markdown", "html"] = "text") -> str:
        """The whole write-up; as HTML, one page that needs no network."""
        return _native.call("write_up", self._text(), json.dumps({**self._options, "format": format})).decode()

    def __str__(self) -> str:
        return self.render()

    def _repr_html_(self) -> str:
        # A frame keeps the page's styles and keys out of the notebook.
        page = html.escape(self.render("html"))
        return f'<iframe title="tesuji" srcdoc="{page}" style="width: 100%; height: 640px; border: 0"></iframe>'


class OpenSteps(Puzzle):
    """Every deduction open in a position, easiest first."""

    pipeline: str
    steps: list[Step]


class Hint(Record):
    """A player's mistakes, or the way on. It prints as its words."""

    _shown = ("status", "text")
    mistakes: list[Candidate]
    rubbed_out: list[Candidate]
    reveal: str
    where: list[str]
    digits: list[int]
    technique: str | None
    steps: list[Step]
    highlights: Highlights
    next: str | None
    text: str

    def __str__(self) -> str:
        return self.text

    def _repr_svg_(self) -> None:
        """A notebook shows its words."""


class Verdict(Result):
    """What the checker made of one record. It is true if the record was accepted."""

    _shown = ("status", "steps_checked", "message")
    format_version: int
    kind: str
    source: str
    line: int
    status: Literal["accepted", "refused"]
    steps_checked: int
    step: int | None
    message: str | None

    def __bool__(self) -> bool:
        return self.status == "accepted"


class Technique(Result):
    """A technique's names, rating, lesson and worked example."""

    _shown = ("id", "name", "level", "rating")
    id: str
    name: str
    aliases: list[str]
    level: str
    rating: float
    pipelines: list[str]
    lesson: str
    spot: str
    position: str
    example: Step


class Grades:
    """A column's grades, a row each. `pyarrow.table`, `polars.DataFrame` and
    `pandas.DataFrame.from_arrow` take it without copying."""

    def __init__(self, table: _native.Table) -> None:
        self._table = table

    def __len__(self) -> int:
        return len(self._table)

    def __repr__(self) -> str:
        return f"<Grades of {len(self)} puzzles>"

    def __arrow_c_stream__(self, requested_schema: object | None = None) -> object:
        return self._table.stream()

    def to_dict(self) -> dict[str, list[str | float | None]]:
        """Each column as a list, which needs no other library."""
        return self._table.to_dict()


_CANDIDATES = "place remove mistakes rubbed_out marked contrasted assumed placed removed to"
PARTS: dict[str, Callable[[Fields], Result]] = {
    **dict.fromkeys(_CANDIDATES.split(), Candidate),
    "steps": Step,
    "example": Step,
    "highlights": Highlights,
    "links": Link,
    "sets": LetteredSet,
    "bottleneck": Bottleneck,
}
