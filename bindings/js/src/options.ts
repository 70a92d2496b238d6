// What the functions take. The names are those of the command's flags.
import type { Observer } from "./hooks.js";
import type { PuzzleRecord } from "./records.js";

type Cell = number | string | null;

/** Text in any form that tesuji reads, cells or rows of cells, or an earlier record. */
export type PuzzleLike =
  | string
  | ArrayLike<Cell>
  | readonly ArrayLike<Cell>[]
  | (Pick<PuzzleRecord, "puzzle" | "position" | "name" | "rules"> & { entries?: string | ArrayLike<Cell> });

export type Language = "en" | "ja";
export type Names = string | readonly string[];

export interface Options {
  /** `standard`, the default; `se`, `classic` or `master`; or the YAML text of your own. */
  pipeline?: "standard" | "se" | "classic" | "master" | (string & {});
  /** Leave out the techniques that assume a unique solution. */
  no_uniqueness?: boolean;
  /** Extra rules that the puzzle's text does not carry, such as `diagonal` or `anti-knight`. */
  rules?: Names;
  lang?: Language;
  onProgress?: Observer;
}

export interface GradeOptions extends Options {
  /** Predict a person's time. */
  minutes?: boolean;
  /** Predict it by this model, the text that `tesuji fit` wrote. */
  model?: string;
  /** Stop as soon as the puzzle is known to pass this rating. */
  max_rating?: number;
  with?: readonly ("solution" | "givens" | "input")[];
}

export interface WordingOptions extends Options {
  /** A line of notation, sentences, or sentences with each technique's lesson. */
  detail?: "brief" | "normal" | "teach";
}

export interface SolveOptions extends WordingOptions {
  /** The steps chosen for a reader, or the whole grading path. */
  steps?: "short" | "full";
}

export interface WriteUpOptions extends SolveOptions {
  format?: "text" | "markdown" | "html";
}

export interface StepsOptions extends WordingOptions {
  /** Only these techniques, whether or not something easier applies. */
  technique?: Names;
}

export interface HintOptions extends WordingOptions {
  /** The grid as the player has it, with or without pencil marks. */
  entries?: PuzzleLike;
  /** Whether a cell's marks are all its candidates, or only notes that rule nothing out. */
  marks?: "auto" | "complete" | "partial";
  reveal?: "where" | "technique" | "step" | "answer";
}

/** A range such as `3..5`, `..4.2` or `30`. */
type Span = string | number;

export interface GenerateOptions extends GradeOptions {
  count?: number;
  /** The same seed gives the same puzzles. By default it is random. */
  seed?: number;
  symmetry?: "none" | "rotate180" | "rotate90" | "mirror" | "flip" | "diagonal";
  max_attempts?: number;
  level?: Names;
  rating?: Span;
  givens?: Span;
  minutes_range?: Span;
  uses?: Names;
  without?: Names;
  needs?: Names;
}

export interface ReadOptions extends Pick<Options, "rules" | "lang"> {
  /** The file's name, which hints at its form; `.gz` has it unpacked. */
  name?: string;
  input_format?: "text" | "csv" | "json" | "jsonl" | "yaml" | "opensudoku";
  column?: string;
  encoding?: string;
  keep_solutions?: boolean;
}

export interface PictureOptions extends SolveOptions {
  show?: "puzzle" | "solution" | "candidates";
  /** The step of this number in the write-up, from 1. */
  step?: number;
  /** Such as `80mm` or `600px`. */
  size?: string;
  greyscale?: boolean;
}

export interface TechniquesOptions extends Pick<Options, "pipeline" | "lang"> {
  /** Only these, by id, name or alias. */
  technique?: Names;
  /** Leave out the worked examples, which take far longer than the rest. */
  no_examples?: boolean;
}
