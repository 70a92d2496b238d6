# Written from the Rust types by `TESUJI_UPDATE=1 cargo test --lib derived`.
# fmt: off
"""Records as objects. An attribute that a record leaves out is None."""

from __future__ import annotations

from typing import Any, Literal

from . import _behaviour
from ._behaviour import Fields, Result


class Puzzle(_behaviour.Puzzle):
    """One puzzle of the input, and what became of it. It serialises as `tesuji` prints it."""

    format_version: Literal[1]
    kind: Literal["grade", "solve", "steps", "dedupe"]
    source: str
    """The name of the input."""
    line: int
    """Where in the input it begins."""
    name: str | None
    """The name that the input gives it."""
    puzzle: str | None
    """The givens, unless it is unreadable."""
    rules: Fields | None
    """The rules of a variant."""
    symbols: Literal["1-9A-G", "0-F", "A-P", "1-16"] | None
    """The symbols that the puzzle was written in, and that words use. No field's digits depend on them."""
    position: str | None
    """The position, if the input has more than givens."""
    entries: str | None
    """The grid as a player has it, in the record of a saved game that was only read."""
    pipeline: str | None
    """The name of the pipeline, or nothing if it was only listed."""
    status: Literal["solved", "listed", "stopped", "over-max-rating", "stuck", "conflict", "no-solution", "multiple-solutions", "unreadable", "limit"]
    """What became of it."""
    message: str | None
    """Why it has no answer, or what its answer leaves out."""
    solutions: list[str] | None
    """Two of several solutions."""
    rating: float | None
    """The highest step rating; null, like the next four, unless solved."""
    pearl: float | None
    """The highest rating up to and including the first placement."""
    diamond: float | None
    """The first step's rating."""
    level: str | None
    """easy, medium, hard, expert or extreme; with `levels`, a name from that file."""
    hardest: str | None
    """The technique that gives the rating."""
    step_count: int | None
    """The steps of the grading path."""
    techniques: dict[str, int] | None
    """How often the grading path used each technique."""
    minutes: float | None
    """The mean time of typical players, to a hundredth of a minute."""
    bottleneck: Bottleneck | None
    """Where the search for the next step is longest. A full grid has no such point."""
    note: str | None
    """The rest of its line."""
    columns: dict[str, Any] | None
    """The input's other columns or fields."""
    solution: str | None
    """The one solution, a character a cell."""
    givens: int | None
    """The count of givens."""
    input: str | None
    """The puzzle as it was written, which is the field `input`."""
    ordinal: int | None
    """Its place among all the puzzles of the input, from 1."""
    remaining: str | None
    """Where an unfinished solve stopped."""
    built_in: bool | None
    """For the checker: whether the pipeline and the level's name are the built-in ones."""
    grading_path: bool | None
    """Whether the steps of a solve are those that its grade describes."""
    exact_uses: bool | None
    """For the checker: present if each step's `uses` has just the earlier steps that it needs."""
    draft: bool | None
    """Present if the puzzle was taken as a draft, which may have several solutions."""
    fewest_steps: bool | None
    """Present if the steps are the fewest found, which may be rated above the grade."""
    steps: list[Step] | None
    """The steps of a solve, or those open in a position."""


class Grade(_behaviour.Grade, Puzzle):
    """How hard a puzzle is. Unless its `status` is `solved`, the ratings and the level are null."""

    puzzle: str
    pipeline: str


class WriteUp(_behaviour.WriteUp, Puzzle):
    """A puzzle solved step by step."""

    puzzle: str
    pipeline: str
    steps: list[Step]


class Hint(_behaviour.Hint):
    """The record that `tesuji hint` prints."""

    format_version: Literal[1]
    kind: Literal["hint"]
    puzzle: str | None
    """The givens, if they could be read."""
    rules: Fields | None
    """The rules of a variant."""
    symbols: Literal["1-9A-G", "0-F", "A-P", "1-16"] | None
    """The symbols that the words use, if the puzzle has its own."""
    position: str | None
    """The player's position, if it has more than the givens."""
    status: Literal["hint", "mistakes", "solved", "stuck", "limit", "conflict", "no-solution", "multiple-solutions", "unreadable"]
    """`hint`, `mistakes`, or the id of a `Status`."""
    mistaken_cells: list[str] | None
    """The cells that have a wrong entry, then those whose marks lack the true candidate."""
    mistakes: list[Candidate]
    """Wrong entries, then, at the last degree, true candidates that were rubbed out."""
    rubbed_out: list[Candidate]
    """The latter alone."""
    reveal: Literal["where", "technique", "step", "answer"]
    """How much is given away."""
    where: list[str]
    """The houses to look at."""
    where_cells: list[str] | None
    """The cells of the cage or clue to look at, if the words name that and no house."""
    digits: list[int]
    """The digits to look at."""
    technique: str | None
    """The next step's technique, once it is revealed."""
    steps: list[Step]
    """The steps that are revealed."""
    highlights: Highlights
    """What to draw: the place to look at, or once it is revealed, the next step."""
    next: str | None
    """The position after the steps, from which the next hint goes on."""
    text: str
    """All the words."""
    message: str | None
    """Why a puzzle gets no hint."""


class OpenSteps(Puzzle):
    """Every deduction open in a position, easiest first."""

    puzzle: str
    pipeline: str
    steps: list[Step]


class Review(_behaviour.Review):
    """A player's moves, each judged in the position that the earlier ones left."""

    kind: Literal["review"]
    format_version: Literal[1]
    source: str
    """The name of the input."""
    line: int
    """Where in the input it begins."""
    name: str | None
    """The name that the input gives it."""
    puzzle: str | None
    """The givens, unless it is unreadable."""
    rules: Fields | None
    """The rules of a variant."""
    symbols: Literal["1-9A-G", "0-F", "A-P", "1-16"] | None
    """The symbols that the words use, if the puzzle has its own."""
    position: str | None
    """The position, if the input has more than givens."""
    status: Literal["solved", "listed", "stopped", "over-max-rating", "stuck", "conflict", "no-solution", "multiple-solutions", "unreadable", "limit"]
    """What became of it."""
    message: str | None
    """Why it has no answer, or what its answer leaves out."""
    note: str | None
    """The rest of its line."""
    columns: dict[str, Any] | None
    """The input's other columns or fields."""
    rating: float | None
    """The puzzle's rating, if the pipeline finishes it."""
    level: Literal["easy", "medium", "hard", "expert", "extreme"] | None
    """Its level, likewise."""
    solution: str | None
    """Its solution, a character a cell."""
    moves: list[Move2]
    """An entry for each move."""
    summary: ReviewSummary | None
    """What the game shows, if its moves were judged."""


class Diagnosis(_behaviour.Diagnosis):
    """What is wrong with a draft, or what its one solution rests on. Placed digits count as givens. A finding is left
    out if it is for another count of solutions, or if its search was too long.
    """

    kind: Literal["diagnose"]
    format_version: Literal[1]
    source: str
    """The name of the input."""
    line: int
    """Where in the input it begins."""
    name: str | None
    """The name that the input gives it."""
    puzzle: str | None
    """The givens, unless it is unreadable."""
    rules: Fields | None
    """The rules of a variant."""
    symbols: Literal["1-9A-G", "0-F", "A-P", "1-16"] | None
    """The symbols that the words use, if the puzzle has its own."""
    position: str | None
    """The position, if the input has more than givens."""
    status: Literal["solved", "listed", "stopped", "over-max-rating", "stuck", "conflict", "no-solution", "multiple-solutions", "unreadable", "limit"]
    """What became of it."""
    message: str | None
    """Why it has no answer, or what its answer leaves out."""
    note: str | None
    """The rest of its line."""
    columns: dict[str, Any] | None
    """The input's other columns or fields."""
    solution_count: int | None
    """How many solutions it has, up to 10,000."""
    more_solutions: bool | None
    """Present if it has more than that."""
    symmetries: list[str]
    """The symmetries of its pattern of givens, as `generate` names them."""
    suspects: list[Candidate] | None
    """No solution: the givens whose removal, alone, leaves one or more."""
    suspect_clues: list[str] | None
    """No solution: the same among a variant's clues, each as it is written in rules."""
    changes: list[Candidate] | None
    """No solution: the digits that, in place of their cell's given, leave exactly one."""
    open_cells: list[str] | None
    """Several: the cells that differ between solutions."""
    additions: list[Candidate] | None
    """Several: the candidates that, given alone, leave exactly one solution."""
    repair: Amendment | None
    """For several solutions, a few givens that together leave one and keep the symmetries. For none, the first of the
    changes, or if there is no suspect, a few givens whose removal leaves a solution.
    """
    solution: str | None
    """One: the solution, a character a cell."""
    redundant: list[Candidate] | None
    """One: the givens whose removal, alone, leaves one solution."""
    redundant_clues: list[str] | None
    """One: the same among a variant's clues."""
    backdoors: list[Candidate] | None
    """One: the true candidates after whose placing singles finish the puzzle; none if singles do anyway."""
    trial_depth: int | None
    """One: how many nested trials singles need, which forums call the T&E depth."""
    regrade: Amendment | None
    """One: the fewest givens found to add or take away for the level or rating that was asked for."""
    text: str
    """All of this in words, a paragraph a line."""


class Verdict(_behaviour.Verdict):
    """The checker's verdict on one stored record, as `tesuji verify` prints it."""

    format_version: Literal[1]
    kind: Literal["verify"]
    source: str
    """The name of the input."""
    line: int
    """Where in the input the record begins."""
    status: Literal["accepted", "refused"]
    steps_checked: int
    """How many steps an accepted record has."""
    unchecked: str | None
    """An accepted record's claim about solutions, if the checker's search was too short to settle it."""
    step: int | None
    """The number of the step that was refused."""
    message: str | None
    """Why the record was refused, if it was."""


class Technique(_behaviour.Technique):
    """A technique as one pipeline rates it, in one language."""

    id: str
    """The technique."""
    name: str
    """Its name."""
    aliases: list[str]
    """Its other names."""
    level: Literal["easy", "medium", "hard", "expert", "extreme"]
    """Its lowest level."""
    rating: float
    """Its lowest rating."""
    pipelines: list[str]
    """The built-in pipelines that use it."""
    for_variants: bool
    """Whether it applies only to puzzles with other regions, rules or clues."""
    special_cases: list[str] | None
    """The simpler techniques whose steps a search for this one also finds, and gives their own names."""
    lesson: str
    """What the pattern is and why it works."""
    spot: str
    """How to look for it."""
    position: str | None
    """The position of its worked example, on request."""
    example: Step | None
    """The step of that example."""


class Generated(_behaviour.Generated, Puzzle):
    """The grade of a new puzzle. Its `puzzle` is a text that carries a variant's rules."""

    puzzle: str
    pipeline: str
    rating: float
    pearl: float
    diamond: float
    level: str
    hardest: str
    step_count: int
    techniques: dict[str, int]


class Report(Result):
    """A collection's figures, which `tesuji report` prints."""

    format_version: Literal[1]
    kind: Literal["report"]
    pipeline: str
    """The name of the pipeline that graded the puzzles."""
    total: int
    """The number of records."""
    statuses: dict[str, int]
    """How many have each status."""
    levels: dict[str, int]
    """By rank."""
    ratings: dict[str, int]
    """How many have each rating."""
    hardest: dict[str, int]
    """How many have each technique as their hardest."""
    techniques: dict[str, int]
    """How many use each technique."""
    minutes: dict[str, int]
    """The predicted times, by the start of each band of minutes."""
    mean_minutes: float | None
    """The mean of the predicted times."""
    bottlenecks: dict[str, int]
    """The bottlenecks, by the number of cells filled, in tens."""
    bad_records: list[BadRecord]
    """The first hundred records without an answer."""


class Model(Result):
    """A model of solving times. It serialises as the file that `tesuji fit` writes. The logarithm of the minutes is
    linear in some features; hard steps then multiply the time.
    """

    format_version: int
    intercept: float
    weights: dict[str, float]
    hard_work: float
    """The share of the time that each unit of hard work adds. It is set by judgement, not fitted."""
    validation: Validation | None


class Place(Result):
    """The answer to a number placement."""

    format_version: Literal[1]
    kind: Literal["place"]
    status: Literal["solved", "listed", "stopped", "over-max-rating", "stuck", "conflict", "no-solution", "multiple-solutions", "unreadable", "limit"]
    """Solved, no solution, or the work limit."""
    solutions: list[list[list[int]]]
    """The solutions kept, as rows with 0 for an unused cell."""
    count: int | None
    """The number of solutions, if they were counted to the end."""
    explanation: list[str]
    """The reasoning, a sentence or two at a time."""


class Jump(Result):
    """The answer to a jump problem."""

    format_version: Literal[1]
    kind: Literal["jump"]
    status: Literal["solved", "listed", "stopped", "over-max-rating", "stuck", "conflict", "no-solution", "multiple-solutions", "unreadable", "limit"]
    """Solved, no solution, or the work limit."""
    steps: int | None
    """The fewest jumps: -1 if there is no route, and absent if the search was cut short."""
    moves: list[RepeatedJump]
    """How often each jump is made."""
    route: list[int] | None
    """Every point visited, if the route was searched for."""
    explanation: list[str]
    """The reasoning, a sentence or two at a time."""


class Board(Result):
    """A position, spelled out."""

    puzzle: str
    """The givens as one line, with the rules of a variant."""
    position: str
    """The same with the placed digits and deleted candidates."""
    rules: Fields
    houses: dict[str, list[str]]
    cells: list[BoardCell]
    """In reading order."""
    clashes: list[str]
    """The cells that see their own digit, and those of the clues that are broken."""
    solved: bool
    """Whether it is full, with no clash."""
    fault: Fault | None
    """What `check` found."""
    start: str | None
    """What to solve from: the position if it has one solution, or else the givens if they have."""
    statement: str | None
    """A variant's rules in words."""
    selection: Selection | None
    """The sums that the player's `selected` cells belong to."""
    post: str | None
    """On request, the givens and the grid of candidates, as a forum takes them. A grid whose digits clash has no
    candidates, and is given as one line.
    """
    clue_forms: list[ClueForm] | None
    """On request, each kind of clue, with the cells and the numbers that it takes."""


class BoardDrawing(Result):
    """Shapes that show a board's rules and a step's highlights, and where to write its digits. The grid's top left
    corner is at (0, 0), and y runs downwards.
    """

    frame: Frame
    """The square that holds it all."""
    cell: float
    """The side of a cell."""
    under: list[Shapes]
    """What to paint first: the colours of cells."""
    over: list[Shapes]
    """What to paint next, before the digits."""
    pens: Pens
    """How to write a given, an entered digit and a candidate."""
    symbols: list[str]
    """How each digit is written, from 1."""
    notes: list[list[float]]
    """How far each digit's candidate lies from the centre of its cell."""
    taken: list[Candidate]
    """The candidates' places that the shapes use, where none is to be written."""
    key: list[KeyEntry]
    """What the highlights mean."""
    colours: dict[str, Shades]
    """Every colour, by its role."""


class ListedPosition(Result):
    """One puzzle of a file."""

    line: int
    """Where in the file it begins."""
    name: str | None
    """The name that the file gives it."""
    position: str | None
    """One line, with the rules and a saved game's progress."""
    message: str | None
    """Why there is none."""


class Outline(Result):
    """The parts of a write-up."""

    opening: list[list[Piece]]
    """Paragraphs. A hint has one for its mistakes, or for each of `where` and `technique`."""
    passages: list[Passage]
    steps: list[ToldStep]
    closing: Closing | None
    hint: Hint | None


class Judgement(Result):
    """The verdict on an answer, with its reason."""

    verdict: Literal["right", "partial", "unproven", "wrong", "empty"]
    """`unproven` marks agree with the solution, but no step of the technique gives them."""
    text: str
    """The reason."""
    faults: list[Candidate]
    """The marks that are wrong or unproven."""
    step: ToldStep
    """The step that the answer comes nearest to."""


class Bottleneck(Result):
    """The narrowest point of a solve."""

    filled: int
    """How many cells are filled by then, givens included."""
    open: int
    """How many singles are open there, on average."""


class Step(_behaviour.Step):
    """One step of a record."""

    technique: str
    """The technique's most specific true name."""
    rating: float
    """How hard it is, on its pipeline's scale."""
    place: list[Candidate]
    """The digit that it fills in, if any."""
    remove: list[Candidate]
    """The candidates that it removes."""
    evidence: Fields
    """Its proof."""
    text: str
    """Its words."""
    definitions: str | None
    """What the terms mean that it is the first step to use."""
    uses: list[int]
    """The numbers of the earlier steps that it depends on, counted from 1."""
    finishes: Literal["singles", "basics"] | None
    """In `steps`: what is enough to finish the puzzle after it."""
    open_before: int | None
    """In `review`: the number of an earlier move before which it was open, if it is shown in that position."""
    highlights: Highlights
    """What its picture shows."""


class Candidate(Result):
    """A digit in a cell."""

    cell: str
    """Where."""
    digit: int
    """What."""


class Highlights(Result):
    """The houses, cells and candidates of a step by role, and its links."""

    houses: list[str]
    """The houses in question."""
    covers: list[str]
    """Houses that the pattern is confined to."""
    cells: list[str]
    """The cells that make the argument, filled ones included."""
    marked: list[Candidate]
    """The candidates that make the argument; in a chain, those taken to be true."""
    contrasted: list[Candidate]
    """Candidates in the opposite role: fins, extras, the other colour, those taken to be false."""
    assumed: list[Candidate]
    """Candidates that a case begins by assuming."""
    placed: list[Candidate]
    """The digit that the step fills in."""
    removed: list[Candidate]
    """The candidates that it removes."""
    links: list[Link]
    """The arrows, in the order of the argument."""
    sets: list[LetteredSet]
    """The sets that the words call by a letter."""


class Move2(Result):
    """One move, judged."""

    number: int
    """From 1."""
    written: str
    """As it was written. A text such as `r1c23<>5` is a move for each candidate."""
    place: list[Candidate]
    """The digit that it fills in, if any."""
    remove: list[Candidate]
    """The candidate that it removes, if any."""
    verdict: Literal["wrong", "known", "sound", "leap", "unreadable"]
    """What it was worth."""
    technique: str | None
    """The technique of the hardest step of the easiest way to a sound move."""
    rating: float | None
    """That step's rating."""
    text: str
    """The verdict in words, which the steps go on from."""
    position: str
    """The player's position before it, with a variant's rules."""
    steps: list[Step]
    """The easiest way to a sound move, or the shortest reason found against a wrong one."""
    instead: list[Step] | None
    """For a leap, the easiest way to some digit."""
    claim: Claim | None
    """The technique that it names, unless the move was known."""
    cut_short: bool | None
    """Present if it is a leap only as far as a search went that passed its work limit."""
    time: float | None
    """Its time, in seconds since the game began."""
    seconds: float | None
    """The seconds since the last move that has a time."""


class ReviewSummary(Result):
    """What a whole game shows."""

    finished: bool
    """Whether the moves fill the grid."""
    remaining: str
    """The position that they leave."""
    sound: int
    """How many are sound."""
    known: int
    """How many were already so."""
    mistakes: list[int]
    """The numbers of the wrong moves."""
    leaps: list[int]
    """The numbers of the leaps."""
    unreadable: list[int]
    """The numbers of the moves that cannot be read."""
    hardest: str | None
    """The technique of the hardest step that the player found."""
    rating: float | None
    """Its rating."""
    hardest_move: int | None
    """The number of its move."""
    slowest_move: int | None
    """The number of the move that took longest, if any has a time."""
    overlooked: list[Overlooked]
    """Up to three digits that stayed open for long while harder moves were played."""
    lesson: str | None
    """The technique that would have helped most often, or else that an unfinished game needs next."""
    text: str
    """All of this in words, a sentence or two a line."""


class Amendment(Result):
    """A change to a draft's givens."""

    remove: list[Candidate]
    """The givens to take away."""
    add: list[Candidate]
    """The givens to add."""
    puzzle: str
    """The puzzle that results, with its rules."""
    rating: float | None
    """Its rating, if a grade was asked for."""
    level: Literal["easy", "medium", "hard", "expert", "extreme"] | None
    """Its level, likewise."""


class BadRecord(Result):
    """A record without an answer, as a `Report` lists it."""

    place: str
    """Such as `book.txt:3`."""
    status: Literal["solved", "listed", "stopped", "over-max-rating", "stuck", "conflict", "no-solution", "multiple-solutions", "unreadable", "limit"]
    """What became of it."""
    message: str
    """The cause."""


class Validation(Result):
    """How well the fit predicts puzzles that it has not seen."""

    puzzles: int
    """The number of different puzzles."""
    folds: int
    """Into how many parts they were split, each predicted from the others."""
    spearman: float
    """The rank correlation of predicted and measured times."""
    median_error_minutes: float
    """The median error, in minutes."""
    median_error_percent: float
    """The median error, as a share of the measured time."""


class RepeatedJump(Result):
    """One kind of jump in a route."""

    by: int
    """The length, negative for a jump to the left."""
    times: int
    """How often it is made."""


class BoardCell(Result):
    """One cell of a board."""

    name: str
    """Which cell it is."""
    digit: int | None
    """Its digit, if it is filled."""
    given: bool
    """Whether that is a given."""
    candidates: list[int]
    """The digits that it may still hold."""
    struck: list[int]
    """What it has lost besides the digits that it sees."""
    peers: list[str]
    """The cells that it sees."""


class Fault(Result):
    """Why the givens have not exactly one solution."""

    message: str
    """The cause."""
    cells: list[str]
    """The cells that show it."""


class Selection(Result):
    """The cages that some cells belong to, taken whole."""

    cages: int
    """How many cages there are."""
    cells: int
    """How many cells they have."""
    total: int
    """Their sums together."""
    combinations: list[list[int]]
    """For one cage, the sets of digits that make its sum and have the digits already in it."""


class ClueForm(Result):
    """A kind of clue that a setter can add."""

    word: str
    """How its rule begins, such as `thermometer` or `xv-5`. Any numbers follow, and then the cells."""
    label: str
    """Its name for a reader."""
    shape: Literal["grid", "cell", "area", "edge", "directed-edge", "corner", "line", "directed-line", "arrow", "twins", "row", "diagonal"]
    numbers: Literal["none", "one", "optional", "digits"]


class Frame(Result):
    """A square, by its top left corner."""

    x: float
    y: float
    side: float


class Shapes(Result):
    """Figures in one style."""

    pen: Pen
    path: str
    """As the `d` of an SVG path. It is empty if there are texts."""
    texts: list[Label]


class Pens(Result):
    """The styles of the digits."""

    given: Pen
    filled: Pen
    note: Pen


class KeyEntry(Result):
    """A sample of a mark, and its meaning."""

    meaning: str
    frame: Frame
    shapes: list[Shapes]


class Shades(Result):
    """A colour as `#rrggbb`, on light paper and on dark."""

    light: str
    dark: str


class Piece(Result):
    """A stretch of text, and what it names. Steps count from 1."""

    text: str
    cell: str | None
    house: str | None
    step: int | None


class Passage(Result):
    """A step beyond singles, or a run of singles."""

    heading: str
    steps: list[int]
    """Places in the outline's `steps`, from 0."""
    crux: str | None
    """The word that flags the crux, on the passage that holds it."""
    folded: list[Line] | None
    """A run in a few lines."""


class ToldStep(Result):
    """A step with its words in pieces."""

    technique: str
    name: str
    rating: float
    heading: str
    effect: str
    """Its conclusion in words."""
    position: str
    """The position before it."""
    highlights: Highlights
    lines: list[Line]
    asides: list[str]
    """Definitions and lessons."""
    post: str | None
    """On request, the marked grid and the step's notation, as a forum takes them."""


class Closing(Result):
    """The last words, and the position that the steps reach."""

    text: str
    position: str


class Link(Result):
    """An arrow from one candidate to another."""

    from_: Candidate
    """Where it starts."""
    to: Candidate
    """Where it points."""
    strong: bool
    """Whether `to` follows as true, drawn solid, or as false, drawn dashed."""


class LetteredSet(Result):
    """Cells that a step's words call by a letter."""

    letter: str
    """`A`, `B` and so on."""
    cells: list[str]
    """Its cells."""


class Claim(Result):
    """A technique that a move names."""

    technique: str
    """The technique."""
    holds: bool
    """Whether it gives the move, with any basics before it and, for a digit, basics and a single after it."""
    steps: list[Step]
    """The way by which it does."""


class Overlooked(Result):
    """A digit that stayed open while the player made harder moves."""

    place: Candidate
    """The digit and its cell."""
    technique: str
    """The technique that gave it."""
    first_move: int
    """The number of the first of the harder moves."""
    last_move: int
    """The number of the last."""
    harder_moves: int
    """How many there were."""
    seconds: float | None
    """The seconds that they took, if they have times."""


class Pen(Result):
    """A style."""

    name: str
    fill: str | None
    """The role of a colour."""
    stroke: Stroke | None
    font: Font | None


class Label(Result):
    """A text, centred on a point."""

    text: str
    x: float
    y: float


class Line(Result):
    """One line of a step."""

    depth: int
    number: int | None
    """Its number in a list of inferences."""
    pieces: list[Piece]
    highlights: Highlights | None
    """The picture of the case that it opens. The deeper lines after it are the case."""


class Stroke(Result):
    """A line."""

    colour: str
    """The role of a colour."""
    width: float
    dashes: list[float] | None
    """The lengths of a dash and of a gap."""
    ends: Literal["square", "butt", "round"]
    """A line with round ends has round corners."""


class Font(Result):
    """A size and face of sans-serif type."""

    size: float
    bold: bool
    italic: bool
    baseline: float
    """How far the baseline lies below the point that a text is centred on."""
