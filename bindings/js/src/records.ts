// biome-ignore-all format: written from the Rust types by `TESUJI_UPDATE=1 cargo test --lib derived`.

/** How hard a puzzle is. Unless its `status` is `solved`, the ratings and the level are null. */
export interface GradeRecord extends PuzzleRecord {
  puzzle: Position;
  pipeline: string;
}

/** One puzzle of the input, and what became of it. It serialises as `tesuji` prints it. */
export interface PuzzleRecord {
  format_version: 1;
  kind: "grade" | "solve" | "steps" | "dedupe";
  /** The name of the input. */
  source: string;
  /** Where in the input it begins. */
  line: number;
  /** The name that the input gives it. */
  name?: string;
  /** The givens, unless it is unreadable. */
  puzzle: Position | null;
  /** The rules of a variant. */
  rules?: Rules;
  /** The symbols that the puzzle was written in, and that words use. No field's digits depend on them. */
  symbols?: Symbols;
  /** The position, if the input has more than givens. */
  position?: Position;
  /** The grid as a player has it, in the record of a saved game that was only read. */
  entries?: Position;
  /** The name of the pipeline, or nothing if it was only listed. */
  pipeline?: string;
  /** What became of it. */
  status: Status;
  /** Why it has no answer, or what its answer leaves out. */
  message?: string;
  /** Two of several solutions. */
  solutions?: string[];
  /** The highest step rating; null, like the next four, unless solved. */
  rating?: Rating | null;
  /** The highest rating up to and including the first placement. */
  pearl?: Rating | null;
  /** The first step's rating. */
  diamond?: Rating | null;
  /** easy, medium, hard, expert or extreme; with `levels`, a name from that file. */
  level?: string | null;
  /** The technique that gives the rating. */
  hardest?: Technique | null;
  /** The steps of the grading path. */
  step_count?: number;
  /** How often the grading path used each technique. */
  techniques?: Record<string, number>;
  /** The mean time of typical players, to a hundredth of a minute. */
  minutes?: number;
  /** Where the search for the next step is longest. A full grid has no such point. */
  bottleneck?: Bottleneck | null;
  /** The rest of its line. */
  note?: string;
  /** The input's other columns or fields. */
  columns?: Record<string, unknown>;
  /** The one solution, a character a cell. */
  solution?: string;
  /** The count of givens. */
  givens?: number;
  /** The puzzle as it was written, which is the field `input`. */
  input?: string;
  /** Its place among all the puzzles of the input, from 1. */
  ordinal?: number;
  /** Where an unfinished solve stopped. */
  remaining?: Position;
  /** For the checker: whether the pipeline and the level's name are the built-in ones. */
  built_in?: boolean;
  /** Whether the steps of a solve are those that its grade describes. */
  grading_path?: boolean;
  /** For the checker: present if each step's `uses` has just the earlier steps that it needs. */
  exact_uses?: boolean;
  /** Present if the puzzle was taken as a draft, which may have several solutions. */
  draft?: boolean;
  /** Present if the steps are the fewest found, which may be rated above the grade. */
  fewest_steps?: boolean;
  /** The steps of a solve, or those open in a position. */
  steps?: Step[];
}

/** Any rules, the grid with + before placed digits, then the deleted candidates as digit-row-column triples. */
export type Position = string;

export interface Rules {
  size: number;
  /** Each cell's box or region, a character a cell, numbered as digits are. */
  regions: string;
  houses: ExtraHouse[];
  moves: Move[];
  cages: Cage[];
  /** Those that are no cages. */
  clues?: Clue[];
}

export interface ExtraHouse {
  house: House;
  cells: Cell[];
}

/** A row, column, box or region, diagonal, window, disjoint group or extra region. */
export type House = string;

/** Such as r4c5. */
export type Cell = string;

/** Cells that are this move apart differ. */
export type Move = "knight" | "king";

/** Cells without a repeated digit. */
export interface Cage {
  cells: Cell[];
  sum?: number;
}

/** A cage, a line, a dot or any other clue of a variant: its kind, its cells and its numbers. */
export interface Clue {
  kind: string;
  head?: Cell[];
  cells?: Cell[];
  values?: number[];
}

/**
 * The symbols that a puzzle was written in, which its words, pictures and sheets use too. They are no part of what
 * the puzzle is: two puzzles that differ only in them are equal.
 */
export type Symbols = "1-9A-G" | "0-F" | "A-P" | "1-16";

/** What became of a puzzle. */
export type Status = "solved" | "listed" | "stopped" | "over-max-rating" | "stuck" | "conflict" | "no-solution" | "multiple-solutions" | "unreadable" | "limit";

export type Rating = number;

/** An id of `tesuji techniques`. */
export type Technique = string;

/** The narrowest point of a solve. */
export interface Bottleneck {
  /** How many cells are filled by then, givens included. */
  filled: number;
  /** How many singles are open there, on average. */
  open: number;
}

/** One step of a record. */
export interface Step {
  /** The technique's most specific true name. */
  technique: Technique;
  /** How hard it is, on its pipeline's scale. */
  rating: Rating;
  /** The digit that it fills in, if any. */
  place: Candidate[];
  /** The candidates that it removes. */
  remove: Candidate[];
  /** Its proof. */
  evidence: Evidence;
  /** Its words. */
  text: string;
  /** What the terms mean that it is the first step to use. */
  definitions?: string;
  /** The numbers of the earlier steps that it depends on, counted from 1. */
  uses: number[];
  /** In `steps`: what is enough to finish the puzzle after it. */
  finishes?: Finish;
  /** In `review`: the number of an earlier move before which it was open, if it is shown in that position. */
  open_before?: number;
  /** What its picture shows. */
  highlights: Highlights;
}

/** A digit in a cell. */
export interface Candidate {
  /** Where. */
  cell: Cell;
  /** What. */
  digit: Digit;
}

export type Digit = number;

/** The proof of a step, in one of a few forms. */
export type Evidence = Pattern & {
  form: "pattern";
} | Aligned & {
  form: "aligned";
} | Sets & {
  form: "sets";
} | Uniqueness & {
  form: "uniqueness";
} | Chain & {
  form: "chain";
} | Argument & {
  form: "argument";
} | Net & {
  form: "net";
} | Total & {
  form: "total";
} | Difference & {
  form: "difference";
} | Combined & {
  form: "combined";
} | Leftovers & {
  form: "leftovers";
} | Window & {
  form: "window";
} | Clued & {
  form: "clued";
} | ClueChain & {
  form: "clue-chain";
} | ClueSum & {
  form: "clue-sum";
};

/** A demand of the rules, which exactly one of its candidates meets. The classic grid has 324. */
export type Truth = {
  cell: Cell;
} | {
  house: House;
  digit: Digit;
};

/** A few truths that cannot all be met if the effect is denied. */
export interface Pattern {
  /** In the order that the technique's words take them: a wing's pivot comes first. */
  truths: Truth[];
  /** The houses that the truths' candidates are confined to, where the technique has such. */
  covers?: House[];
}

/** Cells that are filled together, and the cells that they must not empty. */
export interface Aligned {
  /** The two or three cells whose combinations of digits are tried. */
  base: Cell[];
  /** Cells that see the whole base, and have no more candidates than it has cells. */
  excluders: Cell[];
}

/** One of the sets round a hub. */
export interface Wing {
  cells: Cell[];
  /** Digits that it shares with the hub, and that only one of the two can hold. */
  links: Digit[];
}

/**
 * Almost locked sets: a hub, and wings that compete with it for digits. | Technique | Hub | Wings | |---|---|---|
 * | ALS-XZ | One set | The other, with one link or two | | ALS-XY-wing | The middle set | Two sets, with one link
 * each | | Death blossom | The stem cell | A set for each of its candidates | | Sue de Coq | Cells where a line
 * crosses a box | Cells of the line, then cells of the box |
 */
export interface Sets {
  hub: Cell[];
  /** In the order of the table. */
  wings: Wing[];
}

/** Where the solution can leave a deadly pattern, and the reasoning that starts from there. */
export interface Escape {
  /** The type of the reasoning. */
  kind: EscapeKind;
  /** The only cells of the pattern that may have *extras*, candidates outside it. */
  cells: Cell[];
  digits?: Digit[];
  houses?: House[];
  /** The other cells of a naked or hidden set. */
  partners?: Cell[];
}

/** The type of a uniqueness step. */
export type EscapeKind = "one-cell" | "one-digit" | "naked-set" | "hidden-set" | "conjugate-pair" | "parallel-lines" | "crossing-lines";

/** A deadly pattern, and what follows from avoiding it. */
export interface Uniqueness {
  /**
   * Two digits in each of some cells that are not givens, each digit twice in every house that has it. A solution
   * that kept to them would yield a second one, with the other digit in every cell. That holds whether or not they
   * are still candidates.
   */
  deadly: Candidate[];
  /** How the solution avoids it. */
  escape: Escape;
}

/** If `from` is false, then `to` is true. */
export type StrongLink = {
  /** The node that is supposed false. */
  from: Node;
  /** The node that is then true. */
  to: Node;
} & ({
  house: House;
} | {
  cells: Cell[];
} | {
  set: Cell[];
  tip: Cell;
});

/** The claim that the digit is in one of the cells. */
export interface Node {
  /** The digit. */
  digit: Digit;
  cells: Cell[];
}

/** Strong links, each joined to the next by a weak link: its `to` excludes the next one's `from`. */
export interface Chain {
  /** From one end to the other. */
  links: StrongLink[];
  /** Whether the last `to` also excludes the first `from`, making a loop. */
  closed: boolean;
}

/** An exocet or a tridagon that an argument takes for granted. */
export interface Premise {
  /** Which of the two it is. */
  technique: Technique;
  /** Each has one true candidate. */
  truths: Truth[];
  /** Each has one true candidate at most. */
  links?: Truth[];
  /** The cells that the technique's words single out. */
  anchors?: Cell[];
}

/** An assumption, followed as far as the argument needs. */
export interface Branch {
  /** The assumption, then what follows from it; parents come before their children. */
  inferences: Inference[];
  /** How it fails, if it does. */
  clash?: Clash;
}

/** A fact, and why it holds. */
export type Inference = {
  /** Where. */
  cell: Cell;
  /** What. */
  digit: Digit;
  /** Whether it is true. */
  holds: boolean;
  /**
   * Indices of earlier inferences. With the position, they suffice for the reason. In a case of a `Clash::Cases`,
   * the count runs on from the inferences of the branches around it.
   */
  parents?: number[];
} & ({
  by: "assumption";
} | {
  by: "exclusion";
} | {
  by: "last";
  truth: Truth;
} | {
  by: "pattern";
  technique: Technique;
  pattern: Pattern;
} | {
  by: "total";
  sum: Total;
} | {
  by: "clue";
  clue: Clued;
} | {
  by: "implied";
  sum: Evidence;
} | {
  by: "lemma";
  lemma: Evidence;
} | {
  by: "premise";
});

/** Cells with a known total: a cage, or the innies or outies of some houses. */
export interface Total {
  /** None for a cage. Where two of them overlap, their shared cells are among those left over. */
  houses?: House[];
  cells: Cell[];
  /** What the cells add up to. */
  total: number;
  /** The one empty cell, where the arithmetic alone gives its digit. */
  last?: Cell;
}

/** Clues that cannot be met, by what some cells may hold, if the effect is denied. */
export interface Clued {
  /** One, but for crowded partners and subsets. */
  clues: Clue[];
  /** The cells whose candidates count. */
  cells: Cell[];
  /** Pairs of cells, of which the first narrows the second, in the order that they do. */
  links?: Cell[][];
}

/** How a branch fails. */
export type Clash = {
  kind: "opposite";
  parents: number[];
} | {
  kind: "empty";
  truth: Truth;
  parents: number[];
} | {
  kind: "total";
  sum: Total;
  parents: number[];
} | {
  kind: "clue";
  clue: Clued;
  parents: number[];
} | {
  kind: "implied";
  sum: Evidence;
  parents: number[];
} | {
  kind: "cases";
  /** Without one, the candidates are the guardians of the argument's premise. */
  truth?: Truth;
  parents: number[];
  cases: Branch[];
};

/**
 * Branches that between them cover every case. With one branch, it ends in a clash, and the opposite of its
 * assumption holds. With several, each ends in the same fact, which holds; their assumptions are every candidate of
 * `split`, or without one, a candidate and its denial. A trial has one branch, and its cell as `split`.
 */
export interface Argument {
  /** The exocet or tridagon that its inferences may draw on. */
  premise?: Premise;
  /** The truth whose candidates are assumed. */
  split?: Truth;
  /** One for each assumption. */
  branches: Branch[];
}

/**
 * Truths that must each be met, and links that each allow one candidate at most. | Technique | Truths | Links |
 * Anchors | |---|---|---|---| | MSLS | The cells | As many digits in houses | | | SK loop | The cells | The same,
 * in the loop's order | The four pivots, in that order | | Tridagon | The twelve cells | The three digits in each
 * box | | | Exocet | The base, then digits in houses | Each digit's covers | Base, base, target, target; twice if
 * double | | Fireworks | Each digit in its pivot's row and column | | Row wing, column wing, the pivots | | Franken
 * and mutant fish | The bases | The covers | | | WXYZ-wing | The cells | | | | M-wing | The cell, then two digits
 * in houses | | The cell where those meet | | Colourings | Strong links, each joined to an earlier one of its
 * cluster | | A cell that a colour would empty |
 */
export interface Net {
  /** Each has one true candidate. */
  truths: Truth[];
  /** Each has one true candidate at most. */
  links?: Truth[];
  /** The cells that the technique's words single out. */
  anchors?: Cell[];
}

/** Innies and outies of the same houses, whose sums differ by a known amount. */
export interface Difference {
  /** The houses. Whole cages fill them, without the innies and with the outies. */
  houses: House[];
  innies: Cell[];
  outies: Cell[];
  /** The sum of the innies less that of the outies. */
  excess: number;
}

/** Two cages whose empty cells lie in one house. */
export interface Combined {
  /** The house. */
  house: House;
  /** The cages. */
  cages: Total[];
}

/** Two groups of as many houses, and the cells that each has beyond the other, which hold the same digits. */
export interface Leftovers {
  /** Rows, or columns. */
  lines: House[];
  /** As many regions. */
  regions: House[];
  /** The cells of the lines that lie outside the regions. */
  innies: Cell[];
  /** The cells of the regions that lie outside the lines. */
  outies: Cell[];
}

/** One of windoku's hidden windows, and a digit that it must hold once. */
export interface Window {
  cells: Cell[];
  /** The digit. */
  digit: Digit;
  /** The cell that holds the digit already. */
  holder?: Cell;
  /** A house whose places for the digit all lie in the window. With neither, the window's own places count. */
  house?: House;
}

/** The removed candidate would leave the first truth one option, and that the next, until the last has none. */
export interface ClueChain {
  /** The clues that forbid pairs along the way. */
  clues: Clue[];
  /** From the first to the last. */
  truths: Truth[];
}

/** By a clue, the cells on the left add up to those on the right and the total. */
export interface Equation {
  /** The clue that says so. */
  clue: Clue;
  left: Cell[];
  right: Cell[];
  /** What the left has beyond the right. */
  total: number;
}

/** The total of some houses, with the sums of clues taken from it. */
export interface ClueSum {
  /** The houses that are added up. */
  houses: House[];
  /** Other houses, whose totals are taken from them. */
  less?: House[];
  /** The sums of clues that are taken from them. */
  sums: Equation[];
  /** The cells that do not cancel out. */
  cells: Cell[];
}

/** What is enough to finish a puzzle after a step. */
export type Finish = "singles" | "basics";

/** The houses, cells and candidates of a step by role, and its links. */
export interface Highlights {
  /** The houses in question. */
  houses: House[];
  /** Houses that the pattern is confined to. */
  covers: House[];
  /** The cells that make the argument, filled ones included. */
  cells: Cell[];
  /** The candidates that make the argument; in a chain, those taken to be true. */
  marked: Candidate[];
  /** Candidates in the opposite role: fins, extras, the other colour, those taken to be false. */
  contrasted: Candidate[];
  /** Candidates that a case begins by assuming. */
  assumed: Candidate[];
  /** The digit that the step fills in. */
  placed: Candidate[];
  /** The candidates that it removes. */
  removed: Candidate[];
  /** The arrows, in the order of the argument. */
  links: Link[];
  /** The sets that the words call by a letter. */
  sets: LetteredSet[];
}

/** An arrow from one candidate to another. */
export interface Link {
  /** Where it starts. */
  from: Candidate;
  /** Where it points. */
  to: Candidate;
  /** Whether `to` follows as true, drawn solid, or as false, drawn dashed. */
  strong: boolean;
}

/** Cells that a step's words call by a letter. */
export interface LetteredSet {
  /** `A`, `B` and so on. */
  letter: string;
  /** Its cells. */
  cells: Cell[];
}

/** A puzzle solved step by step. */
export interface SolveRecord extends PuzzleRecord {
  puzzle: Position;
  pipeline: string;
  steps: Step[];
}

/** The record that `tesuji hint` prints. */
export interface Hint {
  format_version: 1;
  kind: "hint";
  /** The givens, if they could be read. */
  puzzle: Position | null;
  /** The rules of a variant. */
  rules?: Rules;
  /** The symbols that the words use, if the puzzle has its own. */
  symbols?: Symbols;
  /** The player's position, if it has more than the givens. */
  position?: Position;
  /** `hint`, `mistakes`, or the id of a `Status`. */
  status: "hint" | "mistakes" | "solved" | "stuck" | "limit" | "conflict" | "no-solution" | "multiple-solutions" | "unreadable";
  /** The cells that have a wrong entry, then those whose marks lack the true candidate. */
  mistaken_cells?: Cell[];
  /** Wrong entries, then, at the last degree, true candidates that were rubbed out. */
  mistakes: Candidate[];
  /** The latter alone. */
  rubbed_out: Candidate[];
  /** How much is given away. */
  reveal: Reveal;
  /** The houses to look at. */
  where: House[];
  /** The cells of the cage or clue to look at, if the words name that and no house. */
  where_cells?: Cell[];
  /** The digits to look at. */
  digits: Digit[];
  /** The next step's technique, once it is revealed. */
  technique?: Technique;
  /** The steps that are revealed. */
  steps: Step[];
  /** What to draw: the place to look at, or once it is revealed, the next step. */
  highlights: Highlights;
  /** The position after the steps, from which the next hint goes on. */
  next?: Position;
  /** All the words. */
  text: string;
  /** Why a puzzle gets no hint. */
  message?: string;
}

/** How much of a hint to give away. Each degree adds to the last. */
export type Reveal = "where" | "technique" | "step" | "answer";

/** Every deduction open in a position, easiest first. */
export interface StepsRecord extends PuzzleRecord {
  puzzle: Position;
  pipeline: string;
  steps: Step[];
}

/** A player's moves, each judged in the position that the earlier ones left. */
export interface Review {
  kind: "review";
  format_version: 1;
  /** The name of the input. */
  source: string;
  /** Where in the input it begins. */
  line: number;
  /** The name that the input gives it. */
  name?: string;
  /** The givens, unless it is unreadable. */
  puzzle: Position | null;
  /** The rules of a variant. */
  rules?: Rules;
  /** The symbols that the words use, if the puzzle has its own. */
  symbols?: Symbols;
  /** The position, if the input has more than givens. */
  position?: Position;
  /** What became of it. */
  status: Status;
  /** Why it has no answer, or what its answer leaves out. */
  message?: string;
  /** The rest of its line. */
  note?: string;
  /** The input's other columns or fields. */
  columns?: Record<string, unknown>;
  /** The puzzle's rating, if the pipeline finishes it. */
  rating?: Rating;
  /** Its level, likewise. */
  level?: Level;
  /** Its solution, a character a cell. */
  solution?: string;
  /** An entry for each move. */
  moves: Move2[];
  /** What the game shows, if its moves were judged. */
  summary?: ReviewSummary;
}

/** A band of difficulty. A puzzle takes the highest among its steps. */
export type Level = "easy" | "medium" | "hard" | "expert" | "extreme";

/** One move, judged. */
export interface Move2 {
  /** From 1. */
  number: number;
  /** As it was written. A text such as `r1c23<>5` is a move for each candidate. */
  written: string;
  /** The digit that it fills in, if any. */
  place: Candidate[];
  /** The candidate that it removes, if any. */
  remove: Candidate[];
  /** What it was worth. */
  verdict: MoveVerdict;
  /** The technique of the hardest step of the easiest way to a sound move. */
  technique?: Technique;
  /** That step's rating. */
  rating?: Rating;
  /** The verdict in words, which the steps go on from. */
  text: string;
  /** The player's position before it, with a variant's rules. */
  position: Position;
  /** The easiest way to a sound move, or the shortest reason found against a wrong one. */
  steps: Step[];
  /** For a leap, the easiest way to some digit. */
  instead?: Step[];
  /** The technique that it names, unless the move was known. */
  claim?: Claim;
  /** Present if it is a leap only as far as a search went that passed its work limit. */
  cut_short?: boolean;
  /** Its time, in seconds since the game began. */
  time?: number;
  /** The seconds since the last move that has a time. */
  seconds?: number;
}

/** What a move was worth. */
export type MoveVerdict = "wrong" | "known" | "sound" | "leap" | "unreadable";

/** A technique that a move names. */
export interface Claim {
  /** The technique. */
  technique: Technique;
  /** Whether it gives the move, with any basics before it and, for a digit, basics and a single after it. */
  holds: boolean;
  /** The way by which it does. */
  steps: Step[];
}

/** What a whole game shows. */
export interface ReviewSummary {
  /** Whether the moves fill the grid. */
  finished: boolean;
  /** The position that they leave. */
  remaining: Position;
  /** How many are sound. */
  sound: number;
  /** How many were already so. */
  known: number;
  /** The numbers of the wrong moves. */
  mistakes: number[];
  /** The numbers of the leaps. */
  leaps: number[];
  /** The numbers of the moves that cannot be read. */
  unreadable: number[];
  /** The technique of the hardest step that the player found. */
  hardest: Technique | null;
  /** Its rating. */
  rating: Rating | null;
  /** The number of its move. */
  hardest_move: number | null;
  /** The number of the move that took longest, if any has a time. */
  slowest_move: number | null;
  /** Up to three digits that stayed open for long while harder moves were played. */
  overlooked: Overlooked[];
  /** The technique that would have helped most often, or else that an unfinished game needs next. */
  lesson: Technique | null;
  /** All of this in words, a sentence or two a line. */
  text: string;
}

/** A digit that stayed open while the player made harder moves. */
export interface Overlooked {
  /** The digit and its cell. */
  place: Candidate;
  /** The technique that gave it. */
  technique: Technique;
  /** The number of the first of the harder moves. */
  first_move: number;
  /** The number of the last. */
  last_move: number;
  /** How many there were. */
  harder_moves: number;
  /** The seconds that they took, if they have times. */
  seconds?: number;
}

/**
 * What is wrong with a draft, or what its one solution rests on. Placed digits count as givens. A finding is left
 * out if it is for another count of solutions, or if its search was too long.
 */
export interface Diagnosis {
  kind: "diagnose";
  format_version: 1;
  /** The name of the input. */
  source: string;
  /** Where in the input it begins. */
  line: number;
  /** The name that the input gives it. */
  name?: string;
  /** The givens, unless it is unreadable. */
  puzzle: Position | null;
  /** The rules of a variant. */
  rules?: Rules;
  /** The symbols that the words use, if the puzzle has its own. */
  symbols?: Symbols;
  /** The position, if the input has more than givens. */
  position?: Position;
  /** What became of it. */
  status: Status;
  /** Why it has no answer, or what its answer leaves out. */
  message?: string;
  /** The rest of its line. */
  note?: string;
  /** The input's other columns or fields. */
  columns?: Record<string, unknown>;
  /** How many solutions it has, up to 10,000. */
  solution_count?: number;
  /** Present if it has more than that. */
  more_solutions?: boolean;
  /** The symmetries of its pattern of givens, as `generate` names them. */
  symmetries: string[];
  /** No solution: the givens whose removal, alone, leaves one or more. */
  suspects?: Candidate[];
  /** No solution: the same among a variant's clues, each as it is written in rules. */
  suspect_clues?: string[];
  /** No solution: the digits that, in place of their cell's given, leave exactly one. */
  changes?: Candidate[];
  /** Several: the cells that differ between solutions. */
  open_cells?: Cell[];
  /** Several: the candidates that, given alone, leave exactly one solution. */
  additions?: Candidate[];
  /**
   * For several solutions, a few givens that together leave one and keep the symmetries. For none, the first of the
   * changes, or if there is no suspect, a few givens whose removal leaves a solution.
   */
  repair?: Amendment;
  /** One: the solution, a character a cell. */
  solution?: string;
  /** One: the givens whose removal, alone, leaves one solution. */
  redundant?: Candidate[];
  /** One: the same among a variant's clues. */
  redundant_clues?: string[];
  /** One: the true candidates after whose placing singles finish the puzzle; none if singles do anyway. */
  backdoors?: Candidate[];
  /** One: how many nested trials singles need, which forums call the T&E depth. */
  trial_depth?: number;
  /** One: the fewest givens found to add or take away for the level or rating that was asked for. */
  regrade?: Amendment;
  /** All of this in words, a paragraph a line. */
  text: string;
}

/** A change to a draft's givens. */
export interface Amendment {
  /** The givens to take away. */
  remove: Candidate[];
  /** The givens to add. */
  add: Candidate[];
  /** The puzzle that results, with its rules. */
  puzzle: Position;
  /** Its rating, if a grade was asked for. */
  rating?: Rating;
  /** Its level, likewise. */
  level?: Level;
}

/** The checker's verdict on one stored record, as `tesuji verify` prints it. */
export interface Verify {
  format_version: 1;
  kind: "verify";
  /** The name of the input. */
  source: string;
  /** Where in the input the record begins. */
  line: number;
  status: "accepted" | "refused";
  /** How many steps an accepted record has. */
  steps_checked: number;
  /** An accepted record's claim about solutions, if the checker's search was too short to settle it. */
  unchecked?: string;
  /** The number of the step that was refused. */
  step?: number;
  /** Why the record was refused, if it was. */
  message?: string;
}

/** A technique as one pipeline rates it, in one language. */
export interface Lesson {
  /** The technique. */
  id: Technique;
  /** Its name. */
  name: string;
  /** Its other names. */
  aliases: string[];
  /** Its lowest level. */
  level: Level;
  /** Its lowest rating. */
  rating: Rating;
  /** The built-in pipelines that use it. */
  pipelines: string[];
  /** Whether it applies only to puzzles with other regions, rules or clues. */
  for_variants: boolean;
  /** The simpler techniques whose steps a search for this one also finds, and gives their own names. */
  special_cases?: Technique[];
  /** What the pattern is and why it works. */
  lesson: string;
  /** How to look for it. */
  spot: string;
  /** The position of its worked example, on request. */
  position?: Position;
  /** The step of that example. */
  example?: Step;
}

/** The grade of a new puzzle. Its `puzzle` is a text that carries a variant's rules. */
export interface GeneratedRecord extends PuzzleRecord {
  puzzle: Position;
  pipeline: string;
  rating: Rating;
  pearl: Rating;
  diamond: Rating;
  level: string;
  hardest: Technique;
  step_count: number;
  techniques: Record<string, number>;
}

/** A collection's figures, which `tesuji report` prints. */
export interface Report {
  format_version: 1;
  kind: "report";
  /** The name of the pipeline that graded the puzzles. */
  pipeline: string;
  /** The number of records. */
  total: number;
  /** How many have each status. */
  statuses: Record<string, number>;
  /** By rank. */
  levels: Record<string, number>;
  /** How many have each rating. */
  ratings: Record<string, number>;
  /** How many have each technique as their hardest. */
  hardest: Record<string, number>;
  /** How many use each technique. */
  techniques: Record<string, number>;
  /** The predicted times, by the start of each band of minutes. */
  minutes: Record<string, number>;
  /** The mean of the predicted times. */
  mean_minutes: number | null;
  /** The bottlenecks, by the number of cells filled, in tens. */
  bottlenecks: Record<string, number>;
  /** The first hundred records without an answer. */
  bad_records: BadRecord[];
}

/** A record without an answer, as a `Report` lists it. */
export interface BadRecord {
  /** Such as `book.txt:3`. */
  place: string;
  /** What became of it. */
  status: Status;
  /** The cause. */
  message: string;
}

/**
 * A model of solving times. It serialises as the file that `tesuji fit` writes. The logarithm of the minutes is
 * linear in some features; hard steps then multiply the time.
 */
export interface Model {
  format_version: number;
  intercept: number;
  weights: Record<string, number>;
  /** The share of the time that each unit of hard work adds. It is set by judgement, not fitted. */
  hard_work: number;
  validation?: Validation;
}

/** How well the fit predicts puzzles that it has not seen. */
export interface Validation {
  /** The number of different puzzles. */
  puzzles: number;
  /** Into how many parts they were split, each predicted from the others. */
  folds: number;
  /** The rank correlation of predicted and measured times. */
  spearman: number;
  /** The median error, in minutes. */
  median_error_minutes: number;
  /** The median error, as a share of the measured time. */
  median_error_percent: number;
}

/** The answer to a number placement. */
export interface Place {
  format_version: 1;
  kind: "place";
  /** Solved, no solution, or the work limit. */
  status: Status;
  /** The solutions kept, as rows with 0 for an unused cell. */
  solutions: number[][][];
  /** The number of solutions, if they were counted to the end. */
  count?: number;
  /** The reasoning, a sentence or two at a time. */
  explanation: string[];
}

/** The answer to a jump problem. */
export interface Jump {
  format_version: 1;
  kind: "jump";
  /** Solved, no solution, or the work limit. */
  status: Status;
  /** The fewest jumps: -1 if there is no route, and absent if the search was cut short. */
  steps?: number;
  /** How often each jump is made. */
  moves: RepeatedJump[];
  /** Every point visited, if the route was searched for. */
  route?: number[];
  /** The reasoning, a sentence or two at a time. */
  explanation: string[];
}

/** One kind of jump in a route. */
export interface RepeatedJump {
  /** The length, negative for a jump to the left. */
  by: number;
  /** How often it is made. */
  times: number;
}

/** A position, spelled out. */
export interface Board {
  /** The givens as one line, with the rules of a variant. */
  puzzle: Position;
  /** The same with the placed digits and deleted candidates. */
  position: Position;
  rules: Rules;
  houses: Record<string, Cell[]>;
  /** In reading order. */
  cells: BoardCell[];
  /** The cells that see their own digit, and those of the clues that are broken. */
  clashes: Cell[];
  /** Whether it is full, with no clash. */
  solved: boolean;
  /** What `check` found. */
  fault?: Fault;
  /** What to solve from: the position if it has one solution, or else the givens if they have. */
  start?: Position;
  /** A variant's rules in words. */
  statement?: string;
  /** The sums that the player's `selected` cells belong to. */
  selection?: Selection;
  /**
   * On request, the givens and the grid of candidates, as a forum takes them. A grid whose digits clash has no
   * candidates, and is given as one line.
   */
  post?: string;
  /** On request, each kind of clue, with the cells and the numbers that it takes. */
  clue_forms?: ClueForm[];
}

/** One cell of a board. */
export interface BoardCell {
  /** Which cell it is. */
  name: Cell;
  /** Its digit, if it is filled. */
  digit: Digit | null;
  /** Whether that is a given. */
  given: boolean;
  /** The digits that it may still hold. */
  candidates: Digit[];
  /** What it has lost besides the digits that it sees. */
  struck: Digit[];
  /** The cells that it sees. */
  peers: Cell[];
}

/** Why the givens have not exactly one solution. */
export interface Fault {
  /** The cause. */
  message: string;
  /** The cells that show it. */
  cells: Cell[];
}

/** The cages that some cells belong to, taken whole. */
export interface Selection {
  /** How many cages there are. */
  cages: number;
  /** How many cells they have. */
  cells: number;
  /** Their sums together. */
  total: number;
  /** For one cage, the sets of digits that make its sum and have the digits already in it. */
  combinations: Digit[][];
}

/** A kind of clue that a setter can add. */
export interface ClueForm {
  /** How its rule begins, such as `thermometer` or `xv-5`. Any numbers follow, and then the cells. */
  word: string;
  /** Its name for a reader. */
  label: string;
  shape: ClueShape;
  numbers: ClueNumbers;
}

/** The cells that a kind of clue takes. */
export type ClueShape = "grid" | "cell" | "area" | "edge" | "directed-edge" | "corner" | "line" | "directed-line" | "arrow" | "twins" | "row" | "diagonal";

/** The numbers that a setter gives a clue. */
export type ClueNumbers = "none" | "one" | "optional" | "digits";

/**
 * Shapes that show a board's rules and a step's highlights, and where to write its digits. The grid's top left
 * corner is at (0, 0), and y runs downwards.
 */
export interface BoardDrawing {
  /** The square that holds it all. */
  frame: Frame;
  /** The side of a cell. */
  cell: number;
  /** What to paint first: the colours of cells. */
  under: Shapes[];
  /** What to paint next, before the digits. */
  over: Shapes[];
  /** How to write a given, an entered digit and a candidate. */
  pens: Pens;
  /** How each digit is written, from 1. */
  symbols: string[];
  /** How far each digit's candidate lies from the centre of its cell. */
  notes: ([number, number])[];
  /** The candidates' places that the shapes use, where none is to be written. */
  taken: Candidate[];
  /** What the highlights mean. */
  key: KeyEntry[];
  /** Every colour, by its role. */
  colours: Record<string, Shades>;
}

/** A square, by its top left corner. */
export interface Frame {
  x: number;
  y: number;
  side: number;
}

/** Figures in one style. */
export interface Shapes {
  pen: Pen;
  /** As the `d` of an SVG path. It is empty if there are texts. */
  path: string;
  texts: Label[];
}

/** A style. */
export interface Pen {
  name: string;
  /** The role of a colour. */
  fill: string | null;
  stroke: Stroke | null;
  font: Font | null;
}

/** A line. */
export interface Stroke {
  /** The role of a colour. */
  colour: string;
  width: number;
  /** The lengths of a dash and of a gap. */
  dashes: number[] | null;
  /** A line with round ends has round corners. */
  ends: Ends;
}

/** How a line and its dashes end. */
export type Ends = "square" | "butt" | "round";

/** A size and face of sans-serif type. */
export interface Font {
  size: number;
  bold: boolean;
  italic: boolean;
  /** How far the baseline lies below the point that a text is centred on. */
  baseline: number;
}

/** A text, centred on a point. */
export interface Label {
  text: string;
  x: number;
  y: number;
}

/** The styles of the digits. */
export interface Pens {
  given: Pen;
  filled: Pen;
  note: Pen;
}

/** A sample of a mark, and its meaning. */
export interface KeyEntry {
  meaning: string;
  frame: Frame;
  shapes: Shapes[];
}

/** A colour as `#rrggbb`, on light paper and on dark. */
export interface Shades {
  light: string;
  dark: string;
}

/** One puzzle of a file. */
export interface ListedPosition {
  /** Where in the file it begins. */
  line: number;
  /** The name that the file gives it. */
  name: string | null;
  /** One line, with the rules and a saved game's progress. */
  position: Position | null;
  /** Why there is none. */
  message: string | null;
}

/** The parts of a write-up. */
export interface Outline {
  /** Paragraphs. A hint has one for its mistakes, or for each of `where` and `technique`. */
  opening: Piece[][];
  passages: Passage[];
  steps: ToldStep[];
  closing?: Closing;
  hint?: Hint;
}

/** A stretch of text, and what it names. Steps count from 1. */
export interface Piece {
  text: string;
  cell?: Cell;
  house?: House;
  step?: number;
}

/** A step beyond singles, or a run of singles. */
export interface Passage {
  heading: string;
  /** Places in the outline's `steps`, from 0. */
  steps: number[];
  /** The word that flags the crux, on the passage that holds it. */
  crux: string | null;
  /** A run in a few lines. */
  folded: Line[] | null;
}

/** One line of a step. */
export interface Line {
  depth: number;
  /** Its number in a list of inferences. */
  number: number | null;
  pieces: Piece[];
  /** The picture of the case that it opens. The deeper lines after it are the case. */
  highlights?: Highlights;
}

/** A step with its words in pieces. */
export interface ToldStep {
  technique: Technique;
  name: string;
  rating: Rating;
  heading: string;
  /** Its conclusion in words. */
  effect: string;
  /** The position before it. */
  position: Position;
  highlights: Highlights;
  lines: Line[];
  /** Definitions and lessons. */
  asides: string[];
  /** On request, the marked grid and the step's notation, as a forum takes them. */
  post?: string;
}

/** The last words, and the position that the steps reach. */
export interface Closing {
  text: string;
  position: Position;
}

/** The verdict on an answer, with its reason. */
export interface Judgement {
  /** `unproven` marks agree with the solution, but no step of the technique gives them. */
  verdict: Ruling;
  /** The reason. */
  text: string;
  /** The marks that are wrong or unproven. */
  faults: Candidate[];
  /** The step that the answer comes nearest to. */
  step: ToldStep;
}

/** How good an answer is. */
export type Ruling = "right" | "partial" | "unproven" | "wrong" | "empty";

/** What a player has done. Each list runs over the cells in reading order, and may stop early. */
export interface Play {
  /** The digits that are filled in. */
  digits?: (Digit | null)[];
  /** Candidates that are ruled out. */
  struck?: Digit[][];
  /** If every empty cell has notes, none keeps any other candidate. */
  notes?: Digit[][];
  /** The digits replace the givens, as when a puzzle is typed in. */
  as_givens?: boolean;
  /** The cells whose sums are wanted. */
  selected?: Cell[];
}

/** What a player says that a technique does. */
export interface Answer {
  /** The digits that it fills in. */
  place?: Candidate[];
  /** The candidates that it removes. */
  remove?: Candidate[];
}
