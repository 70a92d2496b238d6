// What the jobs for interactive programs take and give.
import type { HintOptions, Options, ReadOptions, SolveOptions, StepsOptions } from "./options.js";
import type { Candidate, Cell, Digit, Highlights, Hint, House, PuzzleRecord, Rating, Technique } from "./records.js";

/** What a player has done. Each list runs over the cells in reading order, and may stop early. */
export interface Play {
  digits?: readonly (Digit | null)[];
  /** Candidates that are ruled out. */
  struck?: readonly (readonly Digit[])[];
  /** A cell that has notes keeps no other candidate. */
  notes?: readonly (readonly Digit[])[];
  /** The digits replace the givens, as when a puzzle is typed in. */
  as_givens?: boolean;
}

export interface BoardOptions extends Pick<Options, "lang"> {
  /** It replaces whatever progress the input has. */
  play?: Play;
  /** Look for a `fault` in the givens. */
  check?: boolean;
}

export interface BoardCell {
  name: Cell;
  digit: Digit | null;
  given: boolean;
  candidates: Digit[];
  /** What it has lost besides the digits that it sees. */
  struck: Digit[];
  /** The cells that it sees. */
  peers: Cell[];
}

export interface Board {
  /** The givens as one line, with the rules of a variant. */
  puzzle: string;
  /** The same with the placed digits and deleted candidates. */
  position: string;
  rules: NonNullable<PuzzleRecord["rules"]>;
  houses: Record<House, Cell[]>;
  /** In reading order. */
  cells: BoardCell[];
  /** The cells that see their own digit, and the full cages that miss their sum. */
  clashes: Cell[];
  solved: boolean;
  /** Why the givens have not exactly one solution, and the cells that show it. */
  fault?: { message: string; cells: Cell[] };
}

export interface DrawingOptions extends Pick<Options, "lang"> {
  highlights?: Partial<Highlights>;
}

/** A style. Its colours are roles. */
export interface Pen {
  name: string;
  fill: string | null;
  stroke: { colour: string; width: number; dashes: number[] | null; ends: "square" | "butt" | "round" } | null;
  font: { size: number; bold: boolean; italic: boolean; baseline: number } | null;
}

export interface Shapes {
  pen: Pen;
  path: string;
  texts: { text: string; x: number; y: number }[];
}

export interface BoardDrawing {
  frame: { x: number; y: number; side: number };
  cell: number;
  under: Shapes[];
  over: Shapes[];
  pens: { given: Pen; filled: Pen; note: Pen };
  symbols: string[];
  notes: [number, number][];
  taken: Candidate[];
  key: { meaning: string; frame: BoardDrawing["frame"]; shapes: Shapes[] }[];
  colours: Record<string, { light: string; dark: string }>;
}

export interface PositionsOptions extends ReadOptions {
  /** Read no more than so many. */
  count?: number;
}

export interface ListedPosition {
  line: number;
  name: string | null;
  /** One line, with the rules and a saved game's progress. */
  position: string | null;
  /** Why there is none. */
  message: string | null;
}

export interface OutlineOptions extends SolveOptions, StepsOptions, HintOptions {
  /** The function whose result is outlined, or the worked example of one `technique`, which needs no puzzle. */
  of?: "solve" | "steps" | "hint" | "example";
}

/** A stretch of text, and what it names. Steps count from 1. */
export interface Piece {
  text: string;
  cell?: Cell;
  house?: House;
  step?: number;
}

export interface Line {
  depth: number;
  /** Its number in a list of inferences. */
  number: number | null;
  pieces: Piece[];
  /** The picture of the case that it opens. The deeper lines after it are the case. */
  highlights?: Highlights;
}

export interface ToldStep {
  technique: Technique;
  name: string;
  rating: Rating;
  heading: string;
  /** Its conclusion in words. */
  effect: string;
  /** The position before it. */
  position: string;
  highlights: Highlights;
  lines: Line[];
  /** Definitions and lessons. */
  asides: string[];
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

export interface Outline {
  /** Paragraphs. A hint has one for its mistakes, or for each of `where` and `technique`. */
  opening: Piece[][];
  passages: Passage[];
  steps: ToldStep[];
  closing?: { text: string; position: string };
  hint?: Hint;
}

export interface ExerciseOptions extends Pick<Options, "onProgress"> {
  technique: Technique;
  /** It chooses the puzzle and disguises it. */
  seed?: number;
}

export interface JudgeOptions extends Pick<Options, "lang" | "onProgress"> {
  technique: Technique;
  answer?: { place?: readonly Candidate[]; remove?: readonly Candidate[] };
}

export interface Judgement {
  /** `unproven` marks agree with the solution, but no step of the technique gives them. */
  verdict: "right" | "partial" | "unproven" | "wrong" | "empty";
  text: string;
  /** The marks that are wrong or unproven. */
  faults: Candidate[];
  /** The step that the answer comes nearest to. */
  step: ToldStep;
}
