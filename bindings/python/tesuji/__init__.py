# Written from the Rust types by `TESUJI_UPDATE=1 cargo test --lib derived`.
# fmt: off
"""Solves sudoku as people do, explains each step, and grades puzzles by technique.

>>> import tesuji
>>> tesuji.grade("9.7..1.8...5.....3.3...59723...6.7....925........7.86.8..6...1.1..............6..").level
'medium'

A puzzle that is unreadable, or has not exactly one solution, raises `PuzzleError`. A bad option raises
`ValueError`. An option that is a file takes its path or its text.
"""

from collections.abc import Iterable, Mapping
from importlib.metadata import version
from typing import Any, Literal, overload

from . import _call, _inputs
from ._behaviour import PuzzleError, Result, Table
from ._inputs import FileLike, FolderLike, Names, PuzzleLike, Puzzles, Seed, Source
from ._records import (
    Amendment,
    BadRecord,
    Board,
    BoardCell,
    BoardDrawing,
    Bottleneck,
    Candidate,
    Claim,
    Closing,
    ClueForm,
    Diagnosis,
    Fault,
    Font,
    Frame,
    Generated,
    Grade,
    Highlights,
    Hint,
    Judgement,
    Jump,
    KeyEntry,
    Label,
    LetteredSet,
    Line,
    Link,
    ListedPosition,
    Model,
    Move2,
    OpenSteps,
    Outline,
    Overlooked,
    Passage,
    Pen,
    Pens,
    Piece,
    Place,
    Puzzle,
    RepeatedJump,
    Report,
    Review,
    ReviewSummary,
    Selection,
    Shades,
    Shapes,
    Step,
    Stroke,
    Technique,
    ToldStep,
    Validation,
    Verdict,
    WriteUp,
)

__all__ = [
    "Amendment",
    "BadRecord",
    "Board",
    "BoardCell",
    "BoardDrawing",
    "Bottleneck",
    "Candidate",
    "Claim",
    "Closing",
    "ClueForm",
    "Diagnosis",
    "Fault",
    "Font",
    "Frame",
    "Generated",
    "Grade",
    "Highlights",
    "Hint",
    "Judgement",
    "Jump",
    "KeyEntry",
    "Label",
    "LetteredSet",
    "Line",
    "Link",
    "ListedPosition",
    "Model",
    "Move2",
    "OpenSteps",
    "Outline",
    "Overlooked",
    "Passage",
    "Pen",
    "Pens",
    "Piece",
    "Place",
    "Puzzle",
    "PuzzleError",
    "RepeatedJump",
    "Report",
    "Result",
    "Review",
    "ReviewSummary",
    "Selection",
    "Shades",
    "Shapes",
    "Step",
    "Stroke",
    "Table",
    "Technique",
    "ToldStep",
    "Validation",
    "Verdict",
    "WriteUp",
    "board",
    "book",
    "dedupe",
    "diagnose",
    "drawing",
    "exercise",
    "filter",
    "fit",
    "generate",
    "grade",
    "grade_many",
    "hint",
    "judge",
    "jump",
    "outline",
    "picture",
    "pipeline",
    "place",
    "positions",
    "practice",
    "read",
    "report",
    "review",
    "review_many",
    "sheet",
    "solve",
    "solve_many",
    "steps",
    "techniques",
    "verify",
    "write_up",
]
__version__ = version("tesuji")


def grade(
    puzzle: PuzzleLike,
    pipeline: FileLike = "standard",
    *,
    no_uniqueness: bool = False,
    model: FileLike | None = None,
    levels: FileLike | None = None,
    lang: Literal["en", "ja", "de", "zh"] = "en",
    wording: FolderLike | None = None,
    jobs: int | None = None,
    max_rating: float | None = None,
    minutes: bool = False,
    with_: Names = (),
    input_format: Literal["text", "csv", "json", "jsonl", "yaml", "opensudoku"] | None = None,
    column: str | None = None,
    encoding: str | None = None,
    rules: Names = (),
    keep_solutions: bool = False,
    name: str | None = None,
) -> Grade:
    """How hard a puzzle is.

    Args:
        pipeline: standard, se, classic, master, or a YAML file of your own.
        no_uniqueness: Leave out the techniques that assume a unique solution.
        model: Predict minutes with a model that `fit` wrote.
        levels: Name levels by the bands of rating or minutes in this YAML file.
        lang: The language of explanations and messages about puzzles.
        wording: A folder of Fluent files that replace some of the language's messages, or are a new language.
        jobs: The number of threads, by default one for each core; the result does not depend on it.
        max_rating: Stop on a puzzle as soon as it passes this rating, and report it as over-max-rating.
        minutes: Add the predicted solving time.
        with_: Add the solution, the count of givens, the puzzle as it was written, or its place among all the
            puzzles of the input.
        input_format: Read the input in this form, instead of recognising it.
        column: The column or field that holds the puzzles, by name or by number from 1.
        encoding: The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis.
        rules: Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king,
            disjoint-groups.
        keep_solutions: Give records to solutions of earlier puzzles, and to saved progress on them, instead of
            skipping them.
        name: The name of the input's file, which is each record's `source` and hints at the form; `.gz` has
            it unpacked.
    """
    options: dict[str, Any] = {
        "pipeline": _inputs.file_text(pipeline),
        "no_uniqueness": no_uniqueness,
        "model": _inputs.file_text(model),
        "levels": _inputs.file_text(levels),
        "lang": lang,
        "wording": _inputs.folder(wording),
        "jobs": jobs,
        "max_rating": max_rating,
        "minutes": minutes,
        "with": with_,
        "input_format": input_format,
        "column": column,
        "encoding": encoding,
        "rules": rules,
        "keep_solutions": keep_solutions,
        "name": name,
    }
    return _call.one(Grade, "grade", _inputs.puzzle(puzzle), options)


def solve(
    puzzle: PuzzleLike,
    pipeline: FileLike = "standard",
    *,
    steps: Literal["short", "full", "fewest"] = "short",
    stop_at: str | None = None,
    levels: FileLike | None = None,
    model: FileLike | None = None,
    draft: bool = False,
    no_uniqueness: bool = False,
    lang: Literal["en", "ja", "de", "zh"] = "en",
    wording: FolderLike | None = None,
    detail: Literal["brief", "normal", "teach", "forum"] = "normal",
    omit: Names = (),
    input_format: Literal["text", "csv", "json", "jsonl", "yaml", "opensudoku"] | None = None,
    column: str | None = None,
    encoding: str | None = None,
    rules: Names = (),
    keep_solutions: bool = False,
    name: str | None = None,
) -> WriteUp:
    """A puzzle solved step by step. Each step has its words, its evidence and its highlights.

    Args:
        steps: Few steps chosen for the reader, the whole grading path, or the fewest beyond the basics.
        stop_at: Follow the grading path only until this technique is the easiest step, and give the position.
        levels: Name levels by the bands of rating or minutes in this YAML file.
        model: Predict minutes with a model that `fit` wrote.
        draft: Accept several solutions, and show only what holds in all of them, without uniqueness or extreme
            techniques.
        pipeline: standard, se, classic, master, or a YAML file of your own.
        no_uniqueness: Leave out the techniques that assume a unique solution.
        lang: The language of explanations and messages about puzzles.
        wording: A folder of Fluent files that replace some of the language's messages, or are a new language.
        detail: A line of notation, sentences, sentences with each technique's lesson, or a post for a forum.
        omit: Leave these out of each step of a record, to make it smaller; `verify` needs neither.
        input_format: Read the input in this form, instead of recognising it.
        column: The column or field that holds the puzzles, by name or by number from 1.
        encoding: The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis.
        rules: Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king,
            disjoint-groups.
        keep_solutions: Give records to solutions of earlier puzzles, and to saved progress on them, instead of
            skipping them.
        name: The name of the input's file, which is each record's `source` and hints at the form; `.gz` has
            it unpacked.
    """
    options: dict[str, Any] = {
        "steps": steps,
        "stop_at": stop_at,
        "levels": _inputs.file_text(levels),
        "model": _inputs.file_text(model),
        "draft": draft,
        "pipeline": _inputs.file_text(pipeline),
        "no_uniqueness": no_uniqueness,
        "lang": lang,
        "wording": _inputs.folder(wording),
        "detail": detail,
        "omit": omit,
        "input_format": input_format,
        "column": column,
        "encoding": encoding,
        "rules": rules,
        "keep_solutions": keep_solutions,
        "name": name,
    }
    return _call.one(WriteUp, "solve", _inputs.puzzle(puzzle), options)


def write_up(
    puzzle: PuzzleLike,
    *,
    format: Literal["text", "markdown", "html"] = "text",
    diagrams: bool = False,
    steps: Literal["short", "full", "fewest"] = "short",
    stop_at: str | None = None,
    levels: FileLike | None = None,
    model: FileLike | None = None,
    draft: bool = False,
    pipeline: FileLike = "standard",
    no_uniqueness: bool = False,
    lang: Literal["en", "ja", "de", "zh"] = "en",
    wording: FolderLike | None = None,
    detail: Literal["brief", "normal", "teach", "forum"] = "normal",
    input_format: Literal["text", "csv", "json", "jsonl", "yaml", "opensudoku"] | None = None,
    column: str | None = None,
    encoding: str | None = None,
    rules: Names = (),
    keep_solutions: bool = False,
    name: str | None = None,
) -> str:
    """A puzzle solved step by step, as text, Markdown, or one HTML page that needs no network.

    Args:
        format: The form of the write-up.
        diagrams: In text, draw the candidates with the highlights of each step beyond singles.
        steps: Few steps chosen for the reader, the whole grading path, or the fewest beyond the basics.
        stop_at: Follow the grading path only until this technique is the easiest step, and give the position.
        levels: Name levels by the bands of rating or minutes in this YAML file.
        model: Predict minutes with a model that `fit` wrote.
        draft: Accept several solutions, and show only what holds in all of them, without uniqueness or extreme
            techniques.
        pipeline: standard, se, classic, master, or a YAML file of your own.
        no_uniqueness: Leave out the techniques that assume a unique solution.
        lang: The language of explanations and messages about puzzles.
        wording: A folder of Fluent files that replace some of the language's messages, or are a new language.
        detail: A line of notation, sentences, sentences with each technique's lesson, or a post for a forum.
        input_format: Read the input in this form, instead of recognising it.
        column: The column or field that holds the puzzles, by name or by number from 1.
        encoding: The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis.
        rules: Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king,
            disjoint-groups.
        keep_solutions: Give records to solutions of earlier puzzles, and to saved progress on them, instead of
            skipping them.
        name: The name of the input's file, which is each record's `source` and hints at the form; `.gz` has
            it unpacked.
    """
    options: dict[str, Any] = {
        "format": format,
        "diagrams": diagrams,
        "steps": steps,
        "stop_at": stop_at,
        "levels": _inputs.file_text(levels),
        "model": _inputs.file_text(model),
        "draft": draft,
        "pipeline": _inputs.file_text(pipeline),
        "no_uniqueness": no_uniqueness,
        "lang": lang,
        "wording": _inputs.folder(wording),
        "detail": detail,
        "input_format": input_format,
        "column": column,
        "encoding": encoding,
        "rules": rules,
        "keep_solutions": keep_solutions,
        "name": name,
    }
    return _call.run("write_up", _inputs.puzzle(puzzle), options).decode()


def hint(
    puzzle: PuzzleLike,
    entries: PuzzleLike | None = None,
    *,
    marks: Literal["auto", "complete", "partial"] = "auto",
    reveal: Literal["where", "technique", "step", "answer"] = "where",
    draft: bool = False,
    pipeline: FileLike = "standard",
    no_uniqueness: bool = False,
    lang: Literal["en", "ja", "de", "zh"] = "en",
    wording: FolderLike | None = None,
    detail: Literal["brief", "normal", "teach", "forum"] = "normal",
    input_format: Literal["text", "csv", "json", "jsonl", "yaml", "opensudoku"] | None = None,
    column: str | None = None,
    encoding: str | None = None,
    rules: Names = (),
    keep_solutions: bool = False,
    name: str | None = None,
) -> Hint:
    """A player's mistakes, or else the next step, as far as `reveal` says. To go on, pass the hint's `next`.

    Args:
        entries: The grid as the player has it, with or without pencil marks.
        marks: Whether a cell's pencil marks are all its candidates, or only notes that rule nothing out; auto
            takes them as complete if every empty cell has some.
        reveal: How much to give away: where to look, the technique, one step, or the steps to the next digit.
        draft: Accept several solutions, and show only what holds in all of them, without uniqueness or extreme
            techniques.
        pipeline: standard, se, classic, master, or a YAML file of your own.
        no_uniqueness: Leave out the techniques that assume a unique solution.
        lang: The language of explanations and messages about puzzles.
        wording: A folder of Fluent files that replace some of the language's messages, or are a new language.
        detail: A line of notation, sentences, sentences with each technique's lesson, or a post for a forum.
        input_format: Read the input in this form, instead of recognising it.
        column: The column or field that holds the puzzles, by name or by number from 1.
        encoding: The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis.
        rules: Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king,
            disjoint-groups.
        keep_solutions: Give records to solutions of earlier puzzles, and to saved progress on them, instead of
            skipping them.
        name: The name of the input's file, which is each record's `source` and hints at the form; `.gz` has
            it unpacked.
    """
    options: dict[str, Any] = {
        "entries": None if entries is None else _inputs.text(entries).decode(),
        "marks": marks,
        "reveal": reveal,
        "draft": draft,
        "pipeline": _inputs.file_text(pipeline),
        "no_uniqueness": no_uniqueness,
        "lang": lang,
        "wording": _inputs.folder(wording),
        "detail": detail,
        "input_format": input_format,
        "column": column,
        "encoding": encoding,
        "rules": rules,
        "keep_solutions": keep_solutions,
        "name": name,
    }
    return _call.one(Hint, "hint", _inputs.puzzle(puzzle), options)


def steps(
    position: PuzzleLike,
    technique: Names = (),
    *,
    finishing: bool = False,
    draft: bool = False,
    pipeline: FileLike = "standard",
    no_uniqueness: bool = False,
    lang: Literal["en", "ja", "de", "zh"] = "en",
    wording: FolderLike | None = None,
    detail: Literal["brief", "normal", "teach", "forum"] = "normal",
    omit: Names = (),
    input_format: Literal["text", "csv", "json", "jsonl", "yaml", "opensudoku"] | None = None,
    column: str | None = None,
    encoding: str | None = None,
    rules: Names = (),
    keep_solutions: bool = False,
    name: str | None = None,
) -> OpenSteps:
    """Every deduction open in a position, easiest first.

    Args:
        technique: Only these techniques, whether or not something easier applies.
        finishing: Only the steps after which singles or basics finish the puzzle.
        draft: Accept several solutions, and show only what holds in all of them, without uniqueness or extreme
            techniques.
        pipeline: standard, se, classic, master, or a YAML file of your own.
        no_uniqueness: Leave out the techniques that assume a unique solution.
        lang: The language of explanations and messages about puzzles.
        wording: A folder of Fluent files that replace some of the language's messages, or are a new language.
        detail: A line of notation, sentences, sentences with each technique's lesson, or a post for a forum.
        omit: Leave these out of each step of a record, to make it smaller; `verify` needs neither.
        input_format: Read the input in this form, instead of recognising it.
        column: The column or field that holds the puzzles, by name or by number from 1.
        encoding: The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis.
        rules: Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king,
            disjoint-groups.
        keep_solutions: Give records to solutions of earlier puzzles, and to saved progress on them, instead of
            skipping them.
        name: The name of the input's file, which is each record's `source` and hints at the form; `.gz` has
            it unpacked.
    """
    options: dict[str, Any] = {
        "technique": technique,
        "finishing": finishing,
        "draft": draft,
        "pipeline": _inputs.file_text(pipeline),
        "no_uniqueness": no_uniqueness,
        "lang": lang,
        "wording": _inputs.folder(wording),
        "detail": detail,
        "omit": omit,
        "input_format": input_format,
        "column": column,
        "encoding": encoding,
        "rules": rules,
        "keep_solutions": keep_solutions,
        "name": name,
    }
    return _call.one(OpenSteps, "steps", _inputs.puzzle(position), options)


def review(
    position: PuzzleLike,
    moves: FileLike | None = None,
    *,
    pipeline: FileLike = "standard",
    no_uniqueness: bool = False,
    lang: Literal["en", "ja", "de", "zh"] = "en",
    wording: FolderLike | None = None,
    detail: Literal["brief", "normal", "teach", "forum"] = "normal",
    omit: Names = (),
    input_format: Literal["text", "csv", "json", "jsonl", "yaml", "opensudoku"] | None = None,
    column: str | None = None,
    encoding: str | None = None,
    rules: Names = (),
    keep_solutions: bool = False,
    name: str | None = None,
) -> Review:
    """The verdict on each of a player's moves, with its reason, and a summary of the game.

    Args:
        moves: The moves, such as `r3c4=7 r1c2<>5`; by default, a record's own `moves`.
        pipeline: standard, se, classic, master, or a YAML file of your own.
        no_uniqueness: Leave out the techniques that assume a unique solution.
        lang: The language of explanations and messages about puzzles.
        wording: A folder of Fluent files that replace some of the language's messages, or are a new language.
        detail: A line of notation, sentences, sentences with each technique's lesson, or a post for a forum.
        omit: Leave these out of each step of a record, to make it smaller; `verify` needs neither.
        input_format: Read the input in this form, instead of recognising it.
        column: The column or field that holds the puzzles, by name or by number from 1.
        encoding: The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis.
        rules: Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king,
            disjoint-groups.
        keep_solutions: Give records to solutions of earlier puzzles, and to saved progress on them, instead of
            skipping them.
        name: The name of the input's file, which is each record's `source` and hints at the form; `.gz` has
            it unpacked.
    """
    options: dict[str, Any] = {
        "moves": _inputs.file_text(moves),
        "pipeline": _inputs.file_text(pipeline),
        "no_uniqueness": no_uniqueness,
        "lang": lang,
        "wording": _inputs.folder(wording),
        "detail": detail,
        "omit": omit,
        "input_format": input_format,
        "column": column,
        "encoding": encoding,
        "rules": rules,
        "keep_solutions": keep_solutions,
        "name": name,
    }
    return _call.one(Review, "review", _inputs.puzzle(position), options)


def review_many(
    source: Puzzles,
    *,
    moves: FileLike | None = None,
    pipeline: FileLike = "standard",
    no_uniqueness: bool = False,
    lang: Literal["en", "ja", "de", "zh"] = "en",
    wording: FolderLike | None = None,
    detail: Literal["brief", "normal", "teach", "forum"] = "normal",
    omit: Names = (),
    input_format: Literal["text", "csv", "json", "jsonl", "yaml", "opensudoku"] | None = None,
    column: str | None = None,
    encoding: str | None = None,
    rules: Names = (),
    keep_solutions: bool = False,
    name: str | None = None,
    jobs: int | None = None,
) -> list[Review]:
    """The review of each record of a list, a column or a file, which has a `puzzle` and its `moves`. A bad one gets
    its `status` and keeps its place.

    Args:
        moves: The moves, such as `r3c4=7 r1c2<>5`; by default, a record's own `moves`.
        pipeline: standard, se, classic, master, or a YAML file of your own.
        no_uniqueness: Leave out the techniques that assume a unique solution.
        lang: The language of explanations and messages about puzzles.
        wording: A folder of Fluent files that replace some of the language's messages, or are a new language.
        detail: A line of notation, sentences, sentences with each technique's lesson, or a post for a forum.
        omit: Leave these out of each step of a record, to make it smaller; `verify` needs neither.
        input_format: Read the input in this form, instead of recognising it.
        column: The column or field that holds the puzzles, by name or by number from 1.
        encoding: The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis.
        rules: Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king,
            disjoint-groups.
        keep_solutions: Give records to solutions of earlier puzzles, and to saved progress on them, instead of
            skipping them.
        name: The name of the input's file, which is each record's `source` and hints at the form; `.gz` has
            it unpacked.
        jobs: The number of threads, by default one for each core; the result does not depend on it.
    """
    options: dict[str, Any] = {
        "moves": _inputs.file_text(moves),
        "pipeline": _inputs.file_text(pipeline),
        "no_uniqueness": no_uniqueness,
        "lang": lang,
        "wording": _inputs.folder(wording),
        "detail": detail,
        "omit": omit,
        "input_format": input_format,
        "column": column,
        "encoding": encoding,
        "rules": rules,
        "keep_solutions": keep_solutions,
        "name": name,
        "jobs": jobs,
    }
    return _call.several(Review, "review_many", _inputs.puzzles(source), options)


def diagnose(
    puzzle: PuzzleLike,
    *,
    level: Names = (),
    rating: str | float | None = None,
    pipeline: FileLike = "standard",
    no_uniqueness: bool = False,
    lang: Literal["en", "ja", "de", "zh"] = "en",
    wording: FolderLike | None = None,
    input_format: Literal["text", "csv", "json", "jsonl", "yaml", "opensudoku"] | None = None,
    column: str | None = None,
    encoding: str | None = None,
    rules: Names = (),
    keep_solutions: bool = False,
    name: str | None = None,
) -> Diagnosis:
    """Why a draft has no solution, what would settle several, or what its one solution rests on.

    Args:
        level: Find the fewest givens to add or take away for any of these levels.
        rating: The same for a rating in this range, such as 3..5, ends included; either end may be left out.
        pipeline: standard, se, classic, master, or a YAML file of your own.
        no_uniqueness: Leave out the techniques that assume a unique solution.
        lang: The language of explanations and messages about puzzles.
        wording: A folder of Fluent files that replace some of the language's messages, or are a new language.
        input_format: Read the input in this form, instead of recognising it.
        column: The column or field that holds the puzzles, by name or by number from 1.
        encoding: The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis.
        rules: Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king,
            disjoint-groups.
        keep_solutions: Give records to solutions of earlier puzzles, and to saved progress on them, instead of
            skipping them.
        name: The name of the input's file, which is each record's `source` and hints at the form; `.gz` has
            it unpacked.
    """
    options: dict[str, Any] = {
        "level": level,
        "rating": rating,
        "pipeline": _inputs.file_text(pipeline),
        "no_uniqueness": no_uniqueness,
        "lang": lang,
        "wording": _inputs.folder(wording),
        "input_format": input_format,
        "column": column,
        "encoding": encoding,
        "rules": rules,
        "keep_solutions": keep_solutions,
        "name": name,
    }
    return _call.one(Diagnosis, "diagnose", _inputs.puzzle(puzzle), options)


def verify(
    record: Result | Mapping[str, Any] | str,
) -> Verdict:
    """The verdict of an independent board on a record of `solve` or `steps`.
    """
    options: dict[str, Any] = {
    }
    return _call.only(Verdict, "verify", _inputs.record(record), options)


def techniques(
    technique: Names = (),
    *,
    pipeline: FileLike | None = None,
    no_examples: bool = False,
    lang: Literal["en", "ja", "de", "zh"] = "en",
    wording: FolderLike | None = None,
) -> list[Technique]:
    """Each technique's names, rating, lesson and worked example, easiest first.

    Args:
        technique: Only these techniques, by id, name or alias, by part of a name, or by their variant.
        pipeline: Only this pipeline's techniques, as it rates them; by default all, as standard rates them.
        no_examples: Leave out the worked examples, which take far longer than the rest.
        lang: The language of explanations and messages about puzzles.
        wording: A folder of Fluent files that replace some of the language's messages, or are a new language.
    """
    options: dict[str, Any] = {
        "technique": technique,
        "pipeline": _inputs.file_text(pipeline),
        "no_examples": no_examples,
        "lang": lang,
        "wording": _inputs.folder(wording),
    }
    return _call.several(Technique, "techniques", _inputs.source(None), options)


def pipeline(
    pipeline: FileLike = "standard",
) -> str:
    """A pipeline's YAML, to start your own from. One of your own is checked.

    Args:
        pipeline: standard, master, se, classic, or a file to check.
    """
    options: dict[str, Any] = {
        "pipeline": _inputs.file_text(pipeline),
    }
    return _call.run("pipeline", _inputs.source(None), options).decode()


def read(
    source: Puzzles,
    *,
    input_format: Literal["text", "csv", "json", "jsonl", "yaml", "opensudoku"] | None = None,
    column: str | None = None,
    encoding: str | None = None,
    rules: Names = (),
    keep_solutions: bool = False,
    name: str | None = None,
    lang: Literal["en", "ja", "de", "zh"] = "en",
    wording: FolderLike | None = None,
) -> list[Puzzle]:
    """The puzzles of a file in any form that tesuji reads, the unreadable ones too.

    Args:
        input_format: Read the input in this form, instead of recognising it.
        column: The column or field that holds the puzzles, by name or by number from 1.
        encoding: The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis.
        rules: Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king,
            disjoint-groups.
        keep_solutions: Give records to solutions of earlier puzzles, and to saved progress on them, instead of
            skipping them.
        name: The name of the input's file, which is each record's `source` and hints at the form; `.gz` has
            it unpacked.
        lang: The language of explanations and messages about puzzles.
        wording: A folder of Fluent files that replace some of the language's messages, or are a new language.
    """
    options: dict[str, Any] = {
        "input_format": input_format,
        "column": column,
        "encoding": encoding,
        "rules": rules,
        "keep_solutions": keep_solutions,
        "name": name,
        "lang": lang,
        "wording": _inputs.folder(wording),
    }
    return _call.several(Puzzle, "read", _inputs.puzzles(source), options)


def filter(
    source: Puzzles,
    *,
    limit: int | None = None,
    sort: Literal["rating", "level", "minutes", "steps", "givens"] | None = None,
    reverse: bool = False,
    at_least: float | None = None,
    pipeline: FileLike = "standard",
    no_uniqueness: bool = False,
    model: FileLike | None = None,
    levels: FileLike | None = None,
    lang: Literal["en", "ja", "de", "zh"] = "en",
    wording: FolderLike | None = None,
    jobs: int | None = None,
    minutes: bool = False,
    with_: Names = (),
    input_format: Literal["text", "csv", "json", "jsonl", "yaml", "opensudoku"] | None = None,
    column: str | None = None,
    encoding: str | None = None,
    rules: Names = (),
    keep_solutions: bool = False,
    name: str | None = None,
    skip_bad: bool = False,
    level: Names = (),
    rating: str | float | None = None,
    uses: Names = (),
    without: Names = (),
    needs: Names = (),
    minutes_range: str | float | None = None,
    givens: str | float | None = None,
) -> list[Grade]:
    """The grades of the puzzles that meet some conditions.

    Args:
        limit: Keep at most so many: the first that match, or the first in sorted order.
        sort: Order by this, lowest first; ties keep their input order.
        reverse: Sort highest first.
        at_least: Keep the puzzles that need a step rated this or higher, without grading them to the end.
        pipeline: standard, se, classic, master, or a YAML file of your own.
        no_uniqueness: Leave out the techniques that assume a unique solution.
        model: Predict minutes with a model that `fit` wrote.
        levels: Name levels by the bands of rating or minutes in this YAML file.
        lang: The language of explanations and messages about puzzles.
        wording: A folder of Fluent files that replace some of the language's messages, or are a new language.
        jobs: The number of threads, by default one for each core; the result does not depend on it.
        minutes: Add the predicted solving time.
        with_: Add the solution, the count of givens, the puzzle as it was written, or its place among all the
            puzzles of the input.
        input_format: Read the input in this form, instead of recognising it.
        column: The column or field that holds the puzzles, by name or by number from 1.
        encoding: The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis.
        rules: Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king,
            disjoint-groups.
        keep_solutions: Give records to solutions of earlier puzzles, and to saved progress on them, instead of
            skipping them.
        name: The name of the input's file, which is each record's `source` and hints at the form; `.gz` has
            it unpacked.
        skip_bad: Pass over a puzzle that is unreadable or has not exactly one solution, instead of failing.
        level: Any of these levels.
        rating: A rating in this range, such as 3..5, ends included; either end may be left out.
        uses: The grading path uses all of these techniques.
        without: The grading path uses none of these techniques.
        needs: The hardest technique is this, or one of these, so nothing easier suffices.
        minutes_range: Predicted minutes in this range.
        givens: A count of givens in this range.
    """
    options: dict[str, Any] = {
        "limit": limit,
        "sort": sort,
        "reverse": reverse,
        "at_least": at_least,
        "pipeline": _inputs.file_text(pipeline),
        "no_uniqueness": no_uniqueness,
        "model": _inputs.file_text(model),
        "levels": _inputs.file_text(levels),
        "lang": lang,
        "wording": _inputs.folder(wording),
        "jobs": jobs,
        "minutes": minutes,
        "with": with_,
        "input_format": input_format,
        "column": column,
        "encoding": encoding,
        "rules": rules,
        "keep_solutions": keep_solutions,
        "name": name,
        "skip_bad": skip_bad,
        "level": level,
        "rating": rating,
        "uses": uses,
        "without": without,
        "needs": needs,
        "minutes_range": minutes_range,
        "givens": givens,
    }
    return _call.several(Grade, "filter", _inputs.puzzles(source), options)


def dedupe(
    source: Puzzles,
    *,
    list_copies: bool = False,
    canonical: bool = False,
    lang: Literal["en", "ja", "de", "zh"] = "en",
    wording: FolderLike | None = None,
    jobs: int | None = None,
    input_format: Literal["text", "csv", "json", "jsonl", "yaml", "opensudoku"] | None = None,
    column: str | None = None,
    encoding: str | None = None,
    rules: Names = (),
    keep_solutions: bool = False,
    name: str | None = None,
    skip_bad: bool = False,
) -> list[Puzzle]:
    """The first of each set of puzzles that are the same up to relabelling and symmetry.

    Args:
        list_copies: Give the copies instead, each with the place of the puzzle that it repeats.
        canonical: Give each puzzle in its canonical form.
        lang: The language of explanations and messages about puzzles.
        wording: A folder of Fluent files that replace some of the language's messages, or are a new language.
        jobs: The number of threads, by default one for each core; the result does not depend on it.
        input_format: Read the input in this form, instead of recognising it.
        column: The column or field that holds the puzzles, by name or by number from 1.
        encoding: The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis.
        rules: Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king,
            disjoint-groups.
        keep_solutions: Give records to solutions of earlier puzzles, and to saved progress on them, instead of
            skipping them.
        name: The name of the input's file, which is each record's `source` and hints at the form; `.gz` has
            it unpacked.
        skip_bad: Pass over a puzzle that is unreadable or has not exactly one solution, instead of failing.
    """
    options: dict[str, Any] = {
        "list_copies": list_copies,
        "canonical": canonical,
        "lang": lang,
        "wording": _inputs.folder(wording),
        "jobs": jobs,
        "input_format": input_format,
        "column": column,
        "encoding": encoding,
        "rules": rules,
        "keep_solutions": keep_solutions,
        "name": name,
        "skip_bad": skip_bad,
    }
    return _call.several(Puzzle, "dedupe", _inputs.puzzles(source), options)


def generate(
    count: int = 1,
    *,
    seed: Seed | None = None,
    rules: Names = (),
    symmetry: Literal["none", "rotate180", "rotate90", "mirror", "flip", "diagonal", "antidiagonal", "eightfold"] = "none",
    mask: FileLike | None = None,
    dates: str | None = None,
    week: FileLike | None = None,
    exclude: FileLike | Iterable[FileLike] = (),
    max_attempts: int = 100000,
    max_rating: float | None = None,
    pipeline: FileLike = "standard",
    no_uniqueness: bool = False,
    model: FileLike | None = None,
    levels: FileLike | None = None,
    lang: Literal["en", "ja", "de", "zh"] = "en",
    wording: FolderLike | None = None,
    jobs: int | None = None,
    minutes: bool = False,
    with_: Names = (),
    level: Names = (),
    rating: str | float | None = None,
    uses: Names = (),
    without: Names = (),
    needs: Names = (),
    minutes_range: str | float | None = None,
    givens: str | float | None = None,
) -> list[Generated]:
    """Random puzzles with their grades, each with one solution, and no two of them equivalent.

    Args:
        count: How many to make.
        seed: A number or any text, such as a date. The same seed gives the same puzzles; by default it is
            random.
        rules: Make variants: a size from 4x4 to 16x16, jigsaw, killer, thermo, arrow, kropki, xv, odd-even,
            greater-than, sandwich, whispers, renban, diagonal, windoku, disjoint-groups, anti-knight, anti-king, or
            stated regions and clues.
        symmetry: The symmetry of the givens and of a killer's cages; mirror is left and right, and flip is top
            and bottom.
        mask: Where the givens stand: 81 cells, or a file of them, with x or a digit for a given and . for an
            empty cell.
        dates: Make a puzzle for each of these days, named by its date, such as 2027-01-01..2027-12-31.
        week: With dates, a YAML file of each weekday's conditions, as in `mon: {level: easy}`; a day that it
            leaves out gets no puzzle.
        exclude: Make no puzzle that is equivalent to one in these files.
        max_attempts: Give up once so many attempts in a row have missed the conditions.
        max_rating: Make no puzzle that passes this rating.
        pipeline: standard, se, classic, master, or a YAML file of your own.
        no_uniqueness: Leave out the techniques that assume a unique solution.
        model: Predict minutes with a model that `fit` wrote.
        levels: Name levels by the bands of rating or minutes in this YAML file.
        lang: The language of explanations and messages about puzzles.
        wording: A folder of Fluent files that replace some of the language's messages, or are a new language.
        jobs: The number of threads, by default one for each core; the result does not depend on it.
        minutes: Add the predicted solving time.
        with_: Add the solution, the count of givens, the puzzle as it was written, or its place among all the
            puzzles of the input.
        level: Any of these levels.
        rating: A rating in this range, such as 3..5, ends included; either end may be left out.
        uses: The grading path uses all of these techniques.
        without: The grading path uses none of these techniques.
        needs: The hardest technique is this, or one of these, so nothing easier suffices.
        minutes_range: Predicted minutes in this range.
        givens: A count of givens in this range.
    """
    options: dict[str, Any] = {
        "count": count,
        "seed": _inputs.seed(seed),
        "rules": rules,
        "symmetry": symmetry,
        "mask": _inputs.file_text(mask),
        "dates": dates,
        "week": _inputs.file_text(week),
        "exclude": _inputs.paths(exclude),
        "max_attempts": max_attempts,
        "max_rating": max_rating,
        "pipeline": _inputs.file_text(pipeline),
        "no_uniqueness": no_uniqueness,
        "model": _inputs.file_text(model),
        "levels": _inputs.file_text(levels),
        "lang": lang,
        "wording": _inputs.folder(wording),
        "jobs": jobs,
        "minutes": minutes,
        "with": with_,
        "level": level,
        "rating": rating,
        "uses": uses,
        "without": without,
        "needs": needs,
        "minutes_range": minutes_range,
        "givens": givens,
    }
    return _call.several(Generated, "generate", _inputs.source(None), options)


def report(
    source: Puzzles,
    *,
    pipeline: FileLike = "standard",
    no_uniqueness: bool = False,
    model: FileLike | None = None,
    levels: FileLike | None = None,
    lang: Literal["en", "ja", "de", "zh"] = "en",
    wording: FolderLike | None = None,
    jobs: int | None = None,
    no_minutes: bool = False,
    input_format: Literal["text", "csv", "json", "jsonl", "yaml", "opensudoku"] | None = None,
    column: str | None = None,
    encoding: str | None = None,
    rules: Names = (),
    keep_solutions: bool = False,
    name: str | None = None,
) -> Report:
    """A collection's figures: levels, ratings, times, techniques and bad records.

    Args:
        pipeline: standard, se, classic, master, or a YAML file of your own.
        no_uniqueness: Leave out the techniques that assume a unique solution.
        model: Predict minutes with a model that `fit` wrote.
        levels: Name levels by the bands of rating or minutes in this YAML file.
        lang: The language of explanations and messages about puzzles.
        wording: A folder of Fluent files that replace some of the language's messages, or are a new language.
        jobs: The number of threads, by default one for each core; the result does not depend on it.
        no_minutes: Leave out the predicted times, which take far longer than the grades.
        input_format: Read the input in this form, instead of recognising it.
        column: The column or field that holds the puzzles, by name or by number from 1.
        encoding: The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis.
        rules: Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king,
            disjoint-groups.
        keep_solutions: Give records to solutions of earlier puzzles, and to saved progress on them, instead of
            skipping them.
        name: The name of the input's file, which is each record's `source` and hints at the form; `.gz` has
            it unpacked.
    """
    options: dict[str, Any] = {
        "pipeline": _inputs.file_text(pipeline),
        "no_uniqueness": no_uniqueness,
        "model": _inputs.file_text(model),
        "levels": _inputs.file_text(levels),
        "lang": lang,
        "wording": _inputs.folder(wording),
        "jobs": jobs,
        "no_minutes": no_minutes,
        "input_format": input_format,
        "column": column,
        "encoding": encoding,
        "rules": rules,
        "keep_solutions": keep_solutions,
        "name": name,
    }
    return _call.one(Report, "report", _inputs.puzzles(source), options)


def practice(
    source: Puzzles | None = None,
    *,
    technique: str,
    count: int = 10,
    seed: Seed | None = None,
    pipeline: FileLike = "standard",
    no_uniqueness: bool = False,
    lang: Literal["en", "ja", "de", "zh"] = "en",
    wording: FolderLike | None = None,
    detail: Literal["brief", "normal", "teach", "forum"] = "normal",
    omit: Names = (),
    jobs: int | None = None,
    input_format: Literal["text", "csv", "json", "jsonl", "yaml", "opensudoku"] | None = None,
    column: str | None = None,
    encoding: str | None = None,
    rules: Names = (),
    keep_solutions: bool = False,
    name: str | None = None,
    skip_bad: bool = False,
) -> list[OpenSteps]:
    """Positions in which a technique is the easiest step, with their answers. They come from the puzzles given, or
    else from new ones, which `rules` describes as for `generate`.

    Args:
        technique: The technique.
        count: How many positions.
        seed: Generate the puzzles from this seed, a number or any text.
        pipeline: standard, se, classic, master, or a YAML file of your own.
        no_uniqueness: Leave out the techniques that assume a unique solution.
        lang: The language of explanations and messages about puzzles.
        wording: A folder of Fluent files that replace some of the language's messages, or are a new language.
        detail: A line of notation, sentences, sentences with each technique's lesson, or a post for a forum.
        omit: Leave these out of each step of a record, to make it smaller; `verify` needs neither.
        jobs: The number of threads, by default one for each core; the result does not depend on it.
        input_format: Read the input in this form, instead of recognising it.
        column: The column or field that holds the puzzles, by name or by number from 1.
        encoding: The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis.
        rules: Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king,
            disjoint-groups.
        keep_solutions: Give records to solutions of earlier puzzles, and to saved progress on them, instead of
            skipping them.
        name: The name of the input's file, which is each record's `source` and hints at the form; `.gz` has
            it unpacked.
        skip_bad: Pass over a puzzle that is unreadable or has not exactly one solution, instead of failing.
    """
    options: dict[str, Any] = {
        "technique": technique,
        "count": count,
        "seed": _inputs.seed(seed),
        "pipeline": _inputs.file_text(pipeline),
        "no_uniqueness": no_uniqueness,
        "lang": lang,
        "wording": _inputs.folder(wording),
        "detail": detail,
        "omit": omit,
        "jobs": jobs,
        "input_format": input_format,
        "column": column,
        "encoding": encoding,
        "rules": rules,
        "keep_solutions": keep_solutions,
        "name": name,
        "skip_bad": skip_bad,
    }
    return _call.several(OpenSteps, "practice", _inputs.puzzles(source), options)


@overload
def picture(
    puzzle: PuzzleLike,
    show: Literal["puzzle", "solution", "candidates"] = "puzzle",
    *,
    format: Literal["svg"] = ...,
    step: int | None = None,
    steps: Literal["short", "full", "fewest"] = "short",
    size: str | None = None,
    dpi: int = 300,
    greyscale: bool = False,
    axes: bool = False,
    pipeline: FileLike = "standard",
    no_uniqueness: bool = False,
    lang: Literal["en", "ja", "de", "zh"] = "en",
    wording: FolderLike | None = None,
    input_format: Literal["text", "csv", "json", "jsonl", "yaml", "opensudoku"] | None = None,
    column: str | None = None,
    encoding: str | None = None,
    rules: Names = (),
    keep_solutions: bool = False,
    name: str | None = None,
) -> str: ...
@overload
def picture(
    puzzle: PuzzleLike,
    show: Literal["puzzle", "solution", "candidates"] = "puzzle",
    *,
    format: Literal["png", "pdf"],
    step: int | None = None,
    steps: Literal["short", "full", "fewest"] = "short",
    size: str | None = None,
    dpi: int = 300,
    greyscale: bool = False,
    axes: bool = False,
    pipeline: FileLike = "standard",
    no_uniqueness: bool = False,
    lang: Literal["en", "ja", "de", "zh"] = "en",
    wording: FolderLike | None = None,
    input_format: Literal["text", "csv", "json", "jsonl", "yaml", "opensudoku"] | None = None,
    column: str | None = None,
    encoding: str | None = None,
    rules: Names = (),
    keep_solutions: bool = False,
    name: str | None = None,
) -> bytes: ...
def picture(
    puzzle: PuzzleLike,
    show: Literal["puzzle", "solution", "candidates"] = "puzzle",
    *,
    format: Literal["svg", "png", "pdf"] = "svg",
    step: int | None = None,
    steps: Literal["short", "full", "fewest"] = "short",
    size: str | None = None,
    dpi: int = 300,
    greyscale: bool = False,
    axes: bool = False,
    pipeline: FileLike = "standard",
    no_uniqueness: bool = False,
    lang: Literal["en", "ja", "de", "zh"] = "en",
    wording: FolderLike | None = None,
    input_format: Literal["text", "csv", "json", "jsonl", "yaml", "opensudoku"] | None = None,
    column: str | None = None,
    encoding: str | None = None,
    rules: Names = (),
    keep_solutions: bool = False,
    name: str | None = None,
) -> str | bytes:
    """A puzzle, its solution, its candidates or one step, as SVG, PNG or PDF.

    Args:
        show: What to draw.
        format: The form of the picture.
        step: Draw the step of this number in the write-up, with its highlights.
        steps: The path that the step's number counts along.
        size: The width and height, such as 80mm, 3in, 240pt or 600px; for PNG and PDF, by default 4in.
        dpi: A PNG's pixels to the inch.
        greyscale: Use black and greys alone.
        axes: Number the rows and columns, as a step's always are.
        pipeline: standard, se, classic, master, or a YAML file of your own.
        no_uniqueness: Leave out the techniques that assume a unique solution.
        lang: The language of explanations and messages about puzzles.
        wording: A folder of Fluent files that replace some of the language's messages, or are a new language.
        input_format: Read the input in this form, instead of recognising it.
        column: The column or field that holds the puzzles, by name or by number from 1.
        encoding: The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis.
        rules: Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king,
            disjoint-groups.
        keep_solutions: Give records to solutions of earlier puzzles, and to saved progress on them, instead of
            skipping them.
        name: The name of the input's file, which is each record's `source` and hints at the form; `.gz` has
            it unpacked.
    """
    options: dict[str, Any] = {
        "show": show,
        "format": format,
        "step": step,
        "steps": steps,
        "size": size,
        "dpi": dpi,
        "greyscale": greyscale,
        "axes": axes,
        "pipeline": _inputs.file_text(pipeline),
        "no_uniqueness": no_uniqueness,
        "lang": lang,
        "wording": _inputs.folder(wording),
        "input_format": input_format,
        "column": column,
        "encoding": encoding,
        "rules": rules,
        "keep_solutions": keep_solutions,
        "name": name,
    }
    return _call.file("picture", _inputs.puzzle(puzzle), options)


@overload
def sheet(
    source: Puzzles,
    *,
    format: Literal["html"] = ...,
    per_page: int = 4,
    title: str | None = None,
    no_solutions: bool = False,
    trim: str = "A4",
    font: FileLike | Iterable[FileLike] = (),
    levels: FileLike | None = None,
    pipeline: FileLike = "standard",
    no_uniqueness: bool = False,
    lang: Literal["en", "ja", "de", "zh"] = "en",
    wording: FolderLike | None = None,
    jobs: int | None = None,
    input_format: Literal["text", "csv", "json", "jsonl", "yaml", "opensudoku"] | None = None,
    column: str | None = None,
    encoding: str | None = None,
    rules: Names = (),
    keep_solutions: bool = False,
    name: str | None = None,
    skip_bad: bool = False,
) -> str: ...
@overload
def sheet(
    source: Puzzles,
    *,
    format: Literal["pdf"],
    per_page: int = 4,
    title: str | None = None,
    no_solutions: bool = False,
    trim: str = "A4",
    font: FileLike | Iterable[FileLike] = (),
    levels: FileLike | None = None,
    pipeline: FileLike = "standard",
    no_uniqueness: bool = False,
    lang: Literal["en", "ja", "de", "zh"] = "en",
    wording: FolderLike | None = None,
    jobs: int | None = None,
    input_format: Literal["text", "csv", "json", "jsonl", "yaml", "opensudoku"] | None = None,
    column: str | None = None,
    encoding: str | None = None,
    rules: Names = (),
    keep_solutions: bool = False,
    name: str | None = None,
    skip_bad: bool = False,
) -> bytes: ...
def sheet(
    source: Puzzles,
    *,
    format: Literal["html", "pdf"] = "html",
    per_page: int = 4,
    title: str | None = None,
    no_solutions: bool = False,
    trim: str = "A4",
    font: FileLike | Iterable[FileLike] = (),
    levels: FileLike | None = None,
    pipeline: FileLike = "standard",
    no_uniqueness: bool = False,
    lang: Literal["en", "ja", "de", "zh"] = "en",
    wording: FolderLike | None = None,
    jobs: int | None = None,
    input_format: Literal["text", "csv", "json", "jsonl", "yaml", "opensudoku"] | None = None,
    column: str | None = None,
    encoding: str | None = None,
    rules: Names = (),
    keep_solutions: bool = False,
    name: str | None = None,
    skip_bad: bool = False,
) -> str | bytes:
    """Puzzles laid out as HTML or PDF pages to print, with the solutions at the back.

    Args:
        format: The form of the pages.
        per_page: Puzzles on each page, from 1 to 6; a PDF has fewer if type would be under 7 pt.
        title: The heading of each page.
        no_solutions: Leave out the solutions.
        trim: A PDF's page size: A4, A5, Letter, JIS-B5, ISO-B5, or any, such as 6x9in.
        font: The TrueType or OpenType file of a PDF's text, and a second for the bold; by default Noto Sans,
            which is built in, and for Chinese or Japanese a font of the system.
        levels: Name levels by the bands of rating or minutes in this YAML file.
        pipeline: standard, se, classic, master, or a YAML file of your own.
        no_uniqueness: Leave out the techniques that assume a unique solution.
        lang: The language of explanations and messages about puzzles.
        wording: A folder of Fluent files that replace some of the language's messages, or are a new language.
        jobs: The number of threads, by default one for each core; the result does not depend on it.
        input_format: Read the input in this form, instead of recognising it.
        column: The column or field that holds the puzzles, by name or by number from 1.
        encoding: The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis.
        rules: Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king,
            disjoint-groups.
        keep_solutions: Give records to solutions of earlier puzzles, and to saved progress on them, instead of
            skipping them.
        name: The name of the input's file, which is each record's `source` and hints at the form; `.gz` has
            it unpacked.
        skip_bad: Pass over a puzzle that is unreadable or has not exactly one solution, instead of failing.
    """
    options: dict[str, Any] = {
        "format": format,
        "per_page": per_page,
        "title": title,
        "no_solutions": no_solutions,
        "trim": trim,
        "font": _inputs.paths(font),
        "levels": _inputs.file_text(levels),
        "pipeline": _inputs.file_text(pipeline),
        "no_uniqueness": no_uniqueness,
        "lang": lang,
        "wording": _inputs.folder(wording),
        "jobs": jobs,
        "input_format": input_format,
        "column": column,
        "encoding": encoding,
        "rules": rules,
        "keep_solutions": keep_solutions,
        "name": name,
        "skip_bad": skip_bad,
    }
    return _call.file("sheet", _inputs.puzzles(source), options)


@overload
def book(
    source: Source,
    *,
    format: Literal["csv"] = ...,
    folder: FolderLike | None = None,
    font: FileLike | Iterable[FileLike] = (),
    jobs: int | None = None,
) -> str: ...
@overload
def book(
    source: Source,
    *,
    format: Literal["pdf"],
    folder: FolderLike | None = None,
    font: FileLike | Iterable[FileLike] = (),
    jobs: int | None = None,
) -> bytes: ...
def book(
    source: Source,
    *,
    format: Literal["pdf", "csv"] = "pdf",
    folder: FolderLike | None = None,
    font: FileLike | Iterable[FileLike] = (),
    jobs: int | None = None,
) -> str | bytes:
    """A book as a PDF, from a YAML file of its title, size and chapters.

    Args:
        format: The book itself, or the list of its puzzles, which a later volume can exclude.
        folder: The files that the book names. In Python, by default the folder of the book's own file.
        font: The TrueType or OpenType file of a PDF's text, and a second for the bold; by default Noto Sans,
            which is built in, and for Chinese or Japanese a font of the system.
        jobs: The number of threads, by default one for each core; the result does not depend on it.
    """
    options: dict[str, Any] = {
        "format": format,
        "folder": _inputs.folder(folder),
        "font": _inputs.paths(font),
        "jobs": jobs,
    }
    return _call.file("book", _inputs.source(source), options)


def fit(
    source: Puzzles,
    *,
    time_column: str | None = None,
    jobs: int | None = None,
    input_format: Literal["text", "csv", "json", "jsonl", "yaml", "opensudoku"] | None = None,
    column: str | None = None,
    encoding: str | None = None,
    rules: Names = (),
    keep_solutions: bool = False,
    name: str | None = None,
    skip_bad: bool = False,
) -> Model:
    """The model of solving times, fitted to your players' times and cross-validated.

    Args:
        time_column: The column of times: minutes if its name says so, otherwise seconds or m:ss. By default it
            is mean_seconds, seconds, mean_minutes or minutes.
        jobs: The number of threads, by default one for each core; the result does not depend on it.
        input_format: Read the input in this form, instead of recognising it.
        column: The column or field that holds the puzzles, by name or by number from 1.
        encoding: The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis.
        rules: Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king,
            disjoint-groups.
        keep_solutions: Give records to solutions of earlier puzzles, and to saved progress on them, instead of
            skipping them.
        name: The name of the input's file, which is each record's `source` and hints at the form; `.gz` has
            it unpacked.
        skip_bad: Pass over a puzzle that is unreadable or has not exactly one solution, instead of failing.
    """
    options: dict[str, Any] = {
        "time_column": time_column,
        "jobs": jobs,
        "input_format": input_format,
        "column": column,
        "encoding": encoding,
        "rules": rules,
        "keep_solutions": keep_solutions,
        "name": name,
        "skip_bad": skip_bad,
    }
    return _call.one(Model, "fit", _inputs.puzzles(source), options)


def place(
    source: Source | None = None,
    *,
    all: bool = False,
    count: bool = False,
    adjacency: Literal["king", "orthogonal"] = "king",
    work_limit: int = 2000000,
    lang: Literal["en", "ja", "de", "zh"] = "en",
    wording: FolderLike | None = None,
) -> Place:
    """The numbers 1 to n on a board, so that consecutive ones never touch. The board has 0 for an unused cell, -1 for
    an open one, and fixed numbers; by default it is the eight-cell board.

    Args:
        all: List every solution.
        count: Count the solutions.
        adjacency: Whether cells that meet at a corner touch.
        work_limit: Give up after trying so many arrangements.
        lang: The language of explanations and messages about puzzles.
        wording: A folder of Fluent files that replace some of the language's messages, or are a new language.
    """
    options: dict[str, Any] = {
        "all": all,
        "count": count,
        "adjacency": adjacency,
        "work_limit": work_limit,
        "lang": lang,
        "wording": _inputs.folder(wording),
    }
    return _call.one(Place, "place", _inputs.source(source), options)


def jump(
    *,
    from_: int,
    to: int,
    jumps: int | Iterable[int],
    work_limit: int = 1000000,
    lang: Literal["en", "ja", "de", "zh"] = "en",
    wording: FolderLike | None = None,
) -> Jump:
    """The fewest jumps, left or right, between two points of the number line.

    Args:
        from_: The starting point.
        to: The goal.
        jumps: The lengths of the jumps.
        work_limit: With three or more lengths, give up after visiting so many points.
        lang: The language of explanations and messages about puzzles.
        wording: A folder of Fluent files that replace some of the language's messages, or are a new language.
    """
    options: dict[str, Any] = {
        "from": from_,
        "to": to,
        "jumps": jumps,
        "work_limit": work_limit,
        "lang": lang,
        "wording": _inputs.folder(wording),
    }
    return _call.one(Jump, "jump", _inputs.source(None), options)


def board(
    position: PuzzleLike,
    *,
    play: Mapping[str, Any] | Result | None = None,
    check: bool = False,
    post: bool = False,
    clue_forms: bool = False,
    lang: Literal["en", "ja", "de", "zh"] = "en",
    wording: FolderLike | None = None,
    input_format: Literal["text", "csv", "json", "jsonl", "yaml", "opensudoku"] | None = None,
    column: str | None = None,
    encoding: str | None = None,
    rules: Names = (),
    keep_solutions: bool = False,
    name: str | None = None,
) -> Board:
    """What it takes to draw a position and play on it: its houses, digits, candidates and clashes. The grid may be
    empty.

    Args:
        play: A player's digits and notes, which replace whatever progress the input has.
        check: Look for a `fault` in the puzzle, and give its `start` and `statement`.
        post: Add a `post` for a forum, with the candidates in plain text.
        clue_forms: Add the `clue_forms` that an editor can offer.
        lang: The language of explanations and messages about puzzles.
        wording: A folder of Fluent files that replace some of the language's messages, or are a new language.
        input_format: Read the input in this form, instead of recognising it.
        column: The column or field that holds the puzzles, by name or by number from 1.
        encoding: The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis.
        rules: Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king,
            disjoint-groups.
        keep_solutions: Give records to solutions of earlier puzzles, and to saved progress on them, instead of
            skipping them.
        name: The name of the input's file, which is each record's `source` and hints at the form; `.gz` has
            it unpacked.
    """
    options: dict[str, Any] = {
        "play": play,
        "check": check,
        "post": post,
        "clue_forms": clue_forms,
        "lang": lang,
        "wording": _inputs.folder(wording),
        "input_format": input_format,
        "column": column,
        "encoding": encoding,
        "rules": rules,
        "keep_solutions": keep_solutions,
        "name": name,
    }
    return _call.one(Board, "board", _inputs.puzzle(position), options)


def drawing(
    position: PuzzleLike,
    *,
    highlights: Mapping[str, Any] | Result | None = None,
    lang: Literal["en", "ja", "de", "zh"] = "en",
    wording: FolderLike | None = None,
    input_format: Literal["text", "csv", "json", "jsonl", "yaml", "opensudoku"] | None = None,
    column: str | None = None,
    encoding: str | None = None,
    rules: Names = (),
    keep_solutions: bool = False,
    name: str | None = None,
) -> BoardDrawing:
    """The shapes of a position's rules and of a step's highlights, to paint yourself, with their key and where the
    digits go. The grid may be empty.

    Args:
        highlights: A step's `highlights`, or any part of them.
        lang: The language of explanations and messages about puzzles.
        wording: A folder of Fluent files that replace some of the language's messages, or are a new language.
        input_format: Read the input in this form, instead of recognising it.
        column: The column or field that holds the puzzles, by name or by number from 1.
        encoding: The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis.
        rules: Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king,
            disjoint-groups.
        keep_solutions: Give records to solutions of earlier puzzles, and to saved progress on them, instead of
            skipping them.
        name: The name of the input's file, which is each record's `source` and hints at the form; `.gz` has
            it unpacked.
    """
    options: dict[str, Any] = {
        "highlights": highlights,
        "lang": lang,
        "wording": _inputs.folder(wording),
        "input_format": input_format,
        "column": column,
        "encoding": encoding,
        "rules": rules,
        "keep_solutions": keep_solutions,
        "name": name,
    }
    return _call.one(BoardDrawing, "drawing", _inputs.puzzle(position), options)


def positions(
    source: Puzzles,
    *,
    count: int | None = None,
    input_format: Literal["text", "csv", "json", "jsonl", "yaml", "opensudoku"] | None = None,
    column: str | None = None,
    encoding: str | None = None,
    rules: Names = (),
    keep_solutions: bool = False,
    name: str | None = None,
    lang: Literal["en", "ja", "de", "zh"] = "en",
    wording: FolderLike | None = None,
) -> list[ListedPosition]:
    """The puzzles of a file, each as one line that keeps its rules and its progress.

    Args:
        count: Read no more than so many.
        input_format: Read the input in this form, instead of recognising it.
        column: The column or field that holds the puzzles, by name or by number from 1.
        encoding: The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis.
        rules: Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king,
            disjoint-groups.
        keep_solutions: Give records to solutions of earlier puzzles, and to saved progress on them, instead of
            skipping them.
        name: The name of the input's file, which is each record's `source` and hints at the form; `.gz` has
            it unpacked.
        lang: The language of explanations and messages about puzzles.
        wording: A folder of Fluent files that replace some of the language's messages, or are a new language.
    """
    options: dict[str, Any] = {
        "count": count,
        "input_format": input_format,
        "column": column,
        "encoding": encoding,
        "rules": rules,
        "keep_solutions": keep_solutions,
        "name": name,
        "lang": lang,
        "wording": _inputs.folder(wording),
    }
    return _call.several(ListedPosition, "positions", _inputs.puzzles(source), options)


def outline(
    position: PuzzleLike,
    *,
    of: Literal["solve", "steps", "hint", "example"] = "solve",
    post: bool = False,
    steps: Literal["short", "full", "fewest"] = "short",
    stop_at: str | None = None,
    levels: FileLike | None = None,
    model: FileLike | None = None,
    draft: bool = False,
    pipeline: FileLike = "standard",
    no_uniqueness: bool = False,
    lang: Literal["en", "ja", "de", "zh"] = "en",
    wording: FolderLike | None = None,
    detail: Literal["brief", "normal", "teach", "forum"] = "normal",
    input_format: Literal["text", "csv", "json", "jsonl", "yaml", "opensudoku"] | None = None,
    column: str | None = None,
    encoding: str | None = None,
    rules: Names = (),
    keep_solutions: bool = False,
    name: str | None = None,
    technique: Names = (),
    finishing: bool = False,
    entries: PuzzleLike | None = None,
    marks: Literal["auto", "complete", "partial"] = "auto",
    reveal: Literal["where", "technique", "step", "answer"] = "where",
) -> Outline:
    """A write-up as data, to lay out and draw yourself.

    Args:
        of: The job whose result is outlined, or the worked example of one `technique`, which needs no puzzle.
        post: Add a `post` for a forum, with the candidates in plain text.
        steps: Few steps chosen for the reader, the whole grading path, or the fewest beyond the basics.
        stop_at: Follow the grading path only until this technique is the easiest step, and give the position.
        levels: Name levels by the bands of rating or minutes in this YAML file.
        model: Predict minutes with a model that `fit` wrote.
        draft: Accept several solutions, and show only what holds in all of them, without uniqueness or extreme
            techniques.
        pipeline: standard, se, classic, master, or a YAML file of your own.
        no_uniqueness: Leave out the techniques that assume a unique solution.
        lang: The language of explanations and messages about puzzles.
        wording: A folder of Fluent files that replace some of the language's messages, or are a new language.
        detail: A line of notation, sentences, sentences with each technique's lesson, or a post for a forum.
        input_format: Read the input in this form, instead of recognising it.
        column: The column or field that holds the puzzles, by name or by number from 1.
        encoding: The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis.
        rules: Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king,
            disjoint-groups.
        keep_solutions: Give records to solutions of earlier puzzles, and to saved progress on them, instead of
            skipping them.
        name: The name of the input's file, which is each record's `source` and hints at the form; `.gz` has
            it unpacked.
        technique: Only these techniques, whether or not something easier applies.
        finishing: Only the steps after which singles or basics finish the puzzle.
        entries: The grid as the player has it, with or without pencil marks.
        marks: Whether a cell's pencil marks are all its candidates, or only notes that rule nothing out; auto
            takes them as complete if every empty cell has some.
        reveal: How much to give away: where to look, the technique, one step, or the steps to the next digit.
    """
    options: dict[str, Any] = {
        "of": of,
        "post": post,
        "steps": steps,
        "stop_at": stop_at,
        "levels": _inputs.file_text(levels),
        "model": _inputs.file_text(model),
        "draft": draft,
        "pipeline": _inputs.file_text(pipeline),
        "no_uniqueness": no_uniqueness,
        "lang": lang,
        "wording": _inputs.folder(wording),
        "detail": detail,
        "input_format": input_format,
        "column": column,
        "encoding": encoding,
        "rules": rules,
        "keep_solutions": keep_solutions,
        "name": name,
        "technique": technique,
        "finishing": finishing,
        "entries": None if entries is None else _inputs.text(entries).decode(),
        "marks": marks,
        "reveal": reveal,
    }
    return _call.one(Outline, "outline", _inputs.puzzle(position), options)


def exercise(
    source: Puzzles | None = None,
    *,
    technique: str,
    seed: Seed | None = None,
    pipeline: FileLike = "standard",
    no_uniqueness: bool = False,
    input_format: Literal["text", "csv", "json", "jsonl", "yaml", "opensudoku"] | None = None,
    column: str | None = None,
    encoding: str | None = None,
    rules: Names = (),
    keep_solutions: bool = False,
    name: str | None = None,
) -> str:
    """A position to practise a technique on: from one of the puzzles given, or else from a new variant like its worked
    example, or else from that example.

    Args:
        technique: The technique.
        seed: It chooses the puzzle and disguises it.
        pipeline: standard, se, classic, master, or a YAML file of your own.
        no_uniqueness: Leave out the techniques that assume a unique solution.
        input_format: Read the input in this form, instead of recognising it.
        column: The column or field that holds the puzzles, by name or by number from 1.
        encoding: The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis.
        rules: Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king,
            disjoint-groups.
        keep_solutions: Give records to solutions of earlier puzzles, and to saved progress on them, instead of
            skipping them.
        name: The name of the input's file, which is each record's `source` and hints at the form; `.gz` has
            it unpacked.
    """
    options: dict[str, Any] = {
        "technique": technique,
        "seed": _inputs.seed(seed),
        "pipeline": _inputs.file_text(pipeline),
        "no_uniqueness": no_uniqueness,
        "input_format": input_format,
        "column": column,
        "encoding": encoding,
        "rules": rules,
        "keep_solutions": keep_solutions,
        "name": name,
    }
    return _call.word("exercise", _inputs.puzzles(source), options)


def judge(
    position: PuzzleLike,
    *,
    technique: str,
    answer: Mapping[str, Any] | Result | None = None,
    pipeline: FileLike = "standard",
    no_uniqueness: bool = False,
    lang: Literal["en", "ja", "de", "zh"] = "en",
    wording: FolderLike | None = None,
    detail: Literal["brief", "normal", "teach", "forum"] = "normal",
    input_format: Literal["text", "csv", "json", "jsonl", "yaml", "opensudoku"] | None = None,
    column: str | None = None,
    encoding: str | None = None,
    rules: Names = (),
    keep_solutions: bool = False,
    name: str | None = None,
) -> Judgement:
    """Whether a player has marked what a technique places or removes in a position, and why.

    Args:
        technique: The technique.
        answer: What the player says that it does.
        pipeline: standard, se, classic, master, or a YAML file of your own.
        no_uniqueness: Leave out the techniques that assume a unique solution.
        lang: The language of explanations and messages about puzzles.
        wording: A folder of Fluent files that replace some of the language's messages, or are a new language.
        detail: A line of notation, sentences, sentences with each technique's lesson, or a post for a forum.
        input_format: Read the input in this form, instead of recognising it.
        column: The column or field that holds the puzzles, by name or by number from 1.
        encoding: The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis.
        rules: Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king,
            disjoint-groups.
        keep_solutions: Give records to solutions of earlier puzzles, and to saved progress on them, instead of
            skipping them.
        name: The name of the input's file, which is each record's `source` and hints at the form; `.gz` has
            it unpacked.
    """
    options: dict[str, Any] = {
        "technique": technique,
        "answer": answer,
        "pipeline": _inputs.file_text(pipeline),
        "no_uniqueness": no_uniqueness,
        "lang": lang,
        "wording": _inputs.folder(wording),
        "detail": detail,
        "input_format": input_format,
        "column": column,
        "encoding": encoding,
        "rules": rules,
        "keep_solutions": keep_solutions,
        "name": name,
    }
    return _call.one(Judgement, "judge", _inputs.puzzle(position), options)


def grade_many(
    column: Iterable[Any],
    pipeline: FileLike = "standard",
    *,
    no_uniqueness: bool = False,
    model: FileLike | None = None,
    levels: FileLike | None = None,
    lang: Literal["en", "ja", "de", "zh"] = "en",
    wording: FolderLike | None = None,
    jobs: int | None = None,
    max_rating: float | None = None,
    minutes: bool = False,
    with_: Names = (),
    input_format: Literal["text", "csv", "json", "jsonl", "yaml", "opensudoku"] | None = None,
    encoding: str | None = None,
    rules: Names = (),
    keep_solutions: bool = False,
    name: str | None = None,
) -> Table:
    """The grades of a list, or of a pandas, Polars or Arrow column, a row each. A bad or null row gets its `status`
    and keeps its place. It lets other Python threads run, and stops on Ctrl-C.

    Args:
        pipeline: standard, se, classic, master, or a YAML file of your own.
        no_uniqueness: Leave out the techniques that assume a unique solution.
        model: Predict minutes with a model that `fit` wrote.
        levels: Name levels by the bands of rating or minutes in this YAML file.
        lang: The language of explanations and messages about puzzles.
        wording: A folder of Fluent files that replace some of the language's messages, or are a new language.
        jobs: The number of threads, by default one for each core; the result does not depend on it.
        max_rating: Stop on a puzzle as soon as it passes this rating, and report it as over-max-rating.
        minutes: Add the predicted solving time.
        with_: Add the solution, the count of givens, the puzzle as it was written, or its place among all the
            puzzles of the input.
        input_format: Read the input in this form, instead of recognising it.
        encoding: The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis.
        rules: Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king,
            disjoint-groups.
        keep_solutions: Give records to solutions of earlier puzzles, and to saved progress on them, instead of
            skipping them.
        name: The name of the input's file, which is each record's `source` and hints at the form; `.gz` has
            it unpacked.
    """
    options: dict[str, Any] = {
        "pipeline": _inputs.file_text(pipeline),
        "no_uniqueness": no_uniqueness,
        "model": _inputs.file_text(model),
        "levels": _inputs.file_text(levels),
        "lang": lang,
        "wording": _inputs.folder(wording),
        "jobs": jobs,
        "max_rating": max_rating,
        "minutes": minutes,
        "with": with_,
        "input_format": input_format,
        "encoding": encoding,
        "rules": rules,
        "keep_solutions": keep_solutions,
        "name": name,
    }
    return _call.grade_many(_inputs.rows(column), options)


def solve_many(
    column: Iterable[Any],
    pipeline: FileLike = "standard",
    *,
    steps: Literal["short", "full", "fewest"] = "short",
    stop_at: str | None = None,
    levels: FileLike | None = None,
    model: FileLike | None = None,
    draft: bool = False,
    no_uniqueness: bool = False,
    lang: Literal["en", "ja", "de", "zh"] = "en",
    wording: FolderLike | None = None,
    detail: Literal["brief", "normal", "teach", "forum"] = "normal",
    omit: Names = (),
    input_format: Literal["text", "csv", "json", "jsonl", "yaml", "opensudoku"] | None = None,
    encoding: str | None = None,
    rules: Names = (),
    keep_solutions: bool = False,
    name: str | None = None,
    jobs: int | None = None,
) -> Table:
    """The steps of a list or a column of puzzles, a row each, with the position before it. A puzzle without steps gets
    one row, for its `status`.

    Args:
        steps: Few steps chosen for the reader, the whole grading path, or the fewest beyond the basics.
        stop_at: Follow the grading path only until this technique is the easiest step, and give the position.
        levels: Name levels by the bands of rating or minutes in this YAML file.
        model: Predict minutes with a model that `fit` wrote.
        draft: Accept several solutions, and show only what holds in all of them, without uniqueness or extreme
            techniques.
        pipeline: standard, se, classic, master, or a YAML file of your own.
        no_uniqueness: Leave out the techniques that assume a unique solution.
        lang: The language of explanations and messages about puzzles.
        wording: A folder of Fluent files that replace some of the language's messages, or are a new language.
        detail: A line of notation, sentences, sentences with each technique's lesson, or a post for a forum.
        omit: Leave these out of each step of a record, to make it smaller; `verify` needs neither.
        input_format: Read the input in this form, instead of recognising it.
        encoding: The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis.
        rules: Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king,
            disjoint-groups.
        keep_solutions: Give records to solutions of earlier puzzles, and to saved progress on them, instead of
            skipping them.
        name: The name of the input's file, which is each record's `source` and hints at the form; `.gz` has
            it unpacked.
        jobs: The number of threads, by default one for each core; the result does not depend on it.
    """
    options: dict[str, Any] = {
        "steps": steps,
        "stop_at": stop_at,
        "levels": _inputs.file_text(levels),
        "model": _inputs.file_text(model),
        "draft": draft,
        "pipeline": _inputs.file_text(pipeline),
        "no_uniqueness": no_uniqueness,
        "lang": lang,
        "wording": _inputs.folder(wording),
        "detail": detail,
        "omit": omit,
        "input_format": input_format,
        "encoding": encoding,
        "rules": rules,
        "keep_solutions": keep_solutions,
        "name": name,
        "jobs": jobs,
    }
    return _call.solve_many(_inputs.rows(column), options)
