"""Solves sudoku as people do, explains each step in English or Japanese, and grades puzzles by technique.

>>> import tesuji
>>> tesuji.grade("9.7..1.8...5.....3.3...59723...6.7....925........7.86.8..6...1.1..............6..").level
'medium'

These options mean the same in every function that has them:

pipeline       `standard`, `se`, `classic`, `master`, or a YAML file of your own, as its path or its text.
no_uniqueness  Leave out the techniques that assume a unique solution.
rules          Extra rules that the puzzle's text does not carry, such as `diagonal` or `anti-knight`.
lang           `en` or `ja`.
detail         `brief` for a line of notation, `normal` for sentences, `teach` for lessons as well.

A puzzle that is unreadable, or has not exactly one solution, raises `PuzzleError`. A bad option raises
`ValueError`.
"""

import json
import os
import random
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path
from typing import IO, Any, Literal, overload

from . import _inputs, _native
from ._inputs import Names, PuzzleLike, Settings, given, names, settings
from ._results import (
    Bottleneck,
    Candidate,
    Fields,
    Grade,
    Grades,
    Highlights,
    Hint,
    LetteredSet,
    Link,
    OpenSteps,
    Puzzle,
    PuzzleError,
    Result,
    Step,
    Technique,
    Verdict,
    WriteUp,
)

__all__ = [
    "Bottleneck",
    "Candidate",
    "Grade",
    "Grades",
    "Highlights",
    "Hint",
    "LetteredSet",
    "Link",
    "OpenSteps",
    "Puzzle",
    "PuzzleError",
    "Result",
    "Step",
    "Technique",
    "Verdict",
    "WriteUp",
    "generate",
    "grade",
    "grade_many",
    "hint",
    "picture",
    "read",
    "solve",
    "steps",
    "techniques",
    "verify",
]
__version__ = version("tesuji")

Language = Literal["en", "ja"]
Detail = Literal["brief", "normal", "teach"]


def _common(pipeline: Settings, no_uniqueness: bool, rules: Names, lang: Language, **others: Any) -> Fields:
    return given(pipeline=settings(pipeline), no_uniqueness=no_uniqueness, rules=names(rules), lang=lang, **others)


def _call(job: str, text: bytes, options: Fields) -> Any:
    return json.loads(_native.call(job, text, json.dumps(options)))


def _grading(minutes: bool, model: Settings | None, max_rating: float | None, with_: Names) -> Fields:
    return {"minutes": minutes, "model": settings(model), "max_rating": max_rating, "with": names(with_)}


def grade(
    puzzle: PuzzleLike,
    pipeline: Settings = "standard",
    *,
    no_uniqueness: bool = False,
    rules: Names = (),
    lang: Language = "en",
    minutes: bool = False,
    model: Settings | None = None,
    max_rating: float | None = None,
    with_: Names = (),
) -> Grade:
    """How hard a puzzle is.

    `minutes` predicts a person's time, by the `model` that `tesuji fit` wrote if one is given. Above
    `max_rating` it stops early. `with_` adds the fields `solution` and `givens`.
    """
    options = _common(pipeline, no_uniqueness, rules, lang, **_grading(minutes, model, max_rating, with_))
    return Grade(_call("grade", _inputs.text(puzzle), options))


def grade_many(
    column: Iterable[Any],
    pipeline: Settings = "standard",
    *,
    no_uniqueness: bool = False,
    rules: Names = (),
    lang: Language = "en",
    minutes: bool = False,
    model: Settings | None = None,
    max_rating: float | None = None,
    with_: Names = (),
    jobs: int | None = None,
) -> Grades:
    """The grades of a list, or of a pandas, Polars or Arrow column, with the options of `grade`.

    A bad or null row gets its `status` and keeps its place. It uses `jobs` threads, by default every
    core, lets other Python threads run, and stops on Ctrl-C.
    """
    options = _common(pipeline, no_uniqueness, rules, lang, jobs=jobs, **_grading(minutes, model, max_rating, with_))
    extras = options.get("with", []) + (["minutes"] if minutes or model else [])
    return Grades(_native.grade_many(_inputs.rows(column), json.dumps(options), extras))


def solve(
    puzzle: PuzzleLike,
    pipeline: Settings = "standard",
    *,
    no_uniqueness: bool = False,
    rules: Names = (),
    lang: Language = "en",
    detail: Detail = "normal",
    steps: Literal["short", "full"] = "short",
) -> WriteUp:
    """A puzzle solved step by step: with the `steps` chosen for a reader, or the whole grading path."""
    options = _common(pipeline, no_uniqueness, rules, lang, detail=detail, steps=steps)
    fields = _call("solve", _inputs.text(puzzle), options)
    return WriteUp(fields, options)


def hint(
    puzzle: PuzzleLike,
    entries: PuzzleLike | None = None,
    *,
    reveal: Literal["where", "technique", "step", "answer"] = "where",
    marks: Literal["auto", "complete", "partial"] = "auto",
    pipeline: Settings = "standard",
    no_uniqueness: bool = False,
    rules: Names = (),
    lang: Language = "en",
    detail: Detail = "normal",
) -> Hint:
    """The mistakes in a player's `entries`, or else the next step, as far as `reveal` says.

    `partial` pencil marks are only notes, which rule nothing out. To go on, pass the hint's `next`.
    """
    entered = None if entries is None else _inputs.text(entries).decode()
    options = _common(pipeline, no_uniqueness, rules, lang, detail=detail, entries=entered, reveal=reveal, marks=marks)
    return Hint(_call("hint", _inputs.text(puzzle), options))


def steps(
    position: PuzzleLike,
    technique: Names = (),
    *,
    pipeline: Settings = "standard",
    no_uniqueness: bool = False,
    rules: Names = (),
    lang: Language = "en",
    detail: Detail = "normal",
) -> OpenSteps:
    """Every deduction open in a position, easiest first; or only those of the techniques named."""
    options = _common(pipeline, no_uniqueness, rules, lang, detail=detail, technique=names(technique))
    return OpenSteps(_call("steps", _inputs.text(position), options))


def generate(
    count: int = 1,
    *,
    seed: int | None = None,
    symmetry: str | None = None,
    pipeline: Settings = "standard",
    no_uniqueness: bool = False,
    rules: Names = (),
    lang: Language = "en",
    minutes: bool = False,
    with_: Names = (),
    jobs: int | None = None,
    **conditions: Any,
) -> list[Grade]:
    """Random puzzles with one solution. The same `seed` gives the same puzzles.

    The conditions are those of the command, such as `level="hard"`, `needs="x-wing"`, `rating="3..5"`
    and `givens="30..34"`. `rules` may also be a size such as `6x6`, `jigsaw` or `killer`.
    """
    seed = random.randrange(10**12) if seed is None else seed
    wanted = {"count": count, "seed": seed, "symmetry": symmetry, "jobs": jobs, **conditions}
    options = _common(pipeline, no_uniqueness, rules, lang, **wanted, **_grading(minutes, None, None, with_))
    return [Grade(fields) for fields in _call("generate", b"", options)]


def read(
    source: str | bytes | os.PathLike[str] | IO[str] | IO[bytes],
    *,
    input_format: str | None = None,
    column: str | None = None,
    encoding: str | None = None,
    keep_solutions: bool = False,
    rules: Names = (),
    lang: Language = "en",
) -> list[Puzzle]:
    """The puzzles of a file in any form that tesuji reads, the unreadable ones too.

    The source is a path, an open file, or the content. A string is a path if such a file exists.
    """
    content: str | bytes
    if isinstance(source, os.PathLike) or isinstance(source, str) and os.path.isfile(source):
        name, content = os.fspath(source), Path(source).read_bytes()
    elif isinstance(source, str | bytes):
        name, content = None, source
    else:
        name, content = None, source.read()
    form = given(input_format=input_format, column=column, encoding=encoding, keep_solutions=keep_solutions)
    options = given(name=name, rules=names(rules), lang=lang, **form)
    return [Puzzle(fields) for fields in _call("read", _inputs.text(content), options)]


def verify(record: WriteUp | OpenSteps | Fields | str) -> Verdict:
    """Checks one record of `solve` or `steps` on an independent board. It may be a dict or its JSON."""
    verdicts = _call("verify", record.encode() if isinstance(record, str) else _inputs.document(record), {})
    if len(verdicts) != 1:
        raise ValueError(f"found {len(verdicts)} records; verify one at a time")
    return Verdict(verdicts[0])


Shown = Literal["puzzle", "solution", "candidates"]


@overload
def picture(
    puzzle: PuzzleLike, show: Shown = ..., *, format: Literal["svg"] = ..., step: int | None = ..., **options: Any
) -> str: ...
@overload
def picture(
    puzzle: PuzzleLike, show: Shown = ..., *, format: Literal["png", "pdf"], step: int | None = ..., **options: Any
) -> bytes: ...
def picture(
    puzzle: PuzzleLike, show: Shown = "puzzle", *, format: str = "svg", step: int | None = None, **options: Any
) -> str | bytes:
    """A puzzle, its solution, its candidates, or the `step` of that number in its write-up.

    Further options are `size`, such as "80mm" or "600px", `dpi`, `greyscale`, `rules`, `lang` and `pipeline`.
    """
    options |= {"pipeline": settings(options.get("pipeline")), "rules": names(options.get("rules", ()))}
    drawn = _native.call(
        "picture", _inputs.text(puzzle), json.dumps(given(show=show, format=format, step=step, **options))
    )
    return Svg(drawn.decode()) if format == "svg" else drawn


class Svg(str):
    """A string that a notebook draws."""

    def _repr_svg_(self) -> str:
        return str(self)


def techniques(named: Names = (), *, pipeline: Settings | None = None, lang: Language = "en") -> list[Technique]:
    """The techniques named by id, name or alias; or else those of the pipeline; or else all of them."""
    options = given(technique=names(named), pipeline=settings(pipeline), lang=lang)
    return [Technique(fields) for fields in _call("techniques", b"", options)]
