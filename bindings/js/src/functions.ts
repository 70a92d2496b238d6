// biome-ignore-all format: written from the Rust types by `TESUJI_UPDATE=1 cargo test --lib derived`.
import * as Call from "./call.js";
import type * as Records from "./records.js";

export type { FileText, Names, PuzzleLike, Puzzles } from "./call.js";
export { type Observer, type Progress, PuzzleError } from "./hooks.js";
export type * from "./records.js";

export type Language = "en" | "ja" | "de" | "zh";

export interface GradeOptions extends Call.Watching {
  /** standard, se, classic, master, or a YAML file of your own. By default "standard". */
  pipeline?: Call.FileText;
  /** Leave out the techniques that assume a unique solution. */
  no_uniqueness?: boolean;
  /** Predict minutes with a model that `fit` wrote. */
  model?: Call.FileText;
  /** Name levels by the bands of rating or minutes in this YAML file. */
  levels?: Call.FileText;
  /** The language of explanations and messages about puzzles. By default "en". */
  lang?: "en" | "ja" | "de" | "zh";
  /** A folder of Fluent files that replace some of the language's messages, or are a new language. */
  wording?: Readonly<Record<string, string>>;
  /** The number of threads, by default one for each core; the result does not depend on it. */
  jobs?: number;
  /** Stop on a puzzle as soon as it passes this rating, and report it as over-max-rating. */
  max_rating?: number;
  /** Add the predicted solving time. */
  minutes?: boolean;
  /**
   * Add the solution, the count of givens, the puzzle as it was written, or its place among all the puzzles of
   * the input.
   */
  with?: "solution" | "givens" | "input" | "ordinal" | readonly ("solution" | "givens" | "input" | "ordinal")[];
  /** Read the input in this form, instead of recognising it. */
  input_format?: "text" | "csv" | "json" | "jsonl" | "yaml" | "opensudoku";
  /** The column or field that holds the puzzles, by name or by number from 1. */
  column?: string;
  /** The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis. */
  encoding?: string;
  /** Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king, disjoint-groups. */
  rules?: Call.Names;
  /** Give records to solutions of earlier puzzles, and to saved progress on them, instead of skipping them. */
  keep_solutions?: boolean;
  /** The name of the input's file, which is each record's `source` and hints at the form; `.gz` has it unpacked. */
  name?: string;
}

/** How hard a puzzle is. */
export function grade(puzzle: Call.PuzzleLike, options: GradeOptions = {}): Records.GradeRecord {
  return JSON.parse(Call.run("grade", Call.puzzle(puzzle), options, { pipeline: Call.fileText(options.pipeline), model: Call.fileText(options.model), levels: Call.fileText(options.levels) }));
}

export interface SolveOptions extends Call.Watching {
  /** Few steps chosen for the reader, the whole grading path, or the fewest beyond the basics. By default "short". */
  steps?: "short" | "full" | "fewest";
  /** Follow the grading path only until this technique is the easiest step, and give the position. */
  stop_at?: string;
  /** Name levels by the bands of rating or minutes in this YAML file. */
  levels?: Call.FileText;
  /** Predict minutes with a model that `fit` wrote. */
  model?: Call.FileText;
  /** Accept several solutions, and show only what holds in all of them, without uniqueness or extreme techniques. */
  draft?: boolean;
  /** standard, se, classic, master, or a YAML file of your own. By default "standard". */
  pipeline?: Call.FileText;
  /** Leave out the techniques that assume a unique solution. */
  no_uniqueness?: boolean;
  /** The language of explanations and messages about puzzles. By default "en". */
  lang?: "en" | "ja" | "de" | "zh";
  /** A folder of Fluent files that replace some of the language's messages, or are a new language. */
  wording?: Readonly<Record<string, string>>;
  /**
   * A line of notation, sentences, sentences with each technique's lesson, or a post for a forum. By default
   * "normal".
   */
  detail?: "brief" | "normal" | "teach" | "forum";
  /** Leave these out of each step of a record, to make it smaller; `verify` needs neither. */
  omit?: "highlights" | "text" | readonly ("highlights" | "text")[];
  /** Read the input in this form, instead of recognising it. */
  input_format?: "text" | "csv" | "json" | "jsonl" | "yaml" | "opensudoku";
  /** The column or field that holds the puzzles, by name or by number from 1. */
  column?: string;
  /** The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis. */
  encoding?: string;
  /** Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king, disjoint-groups. */
  rules?: Call.Names;
  /** Give records to solutions of earlier puzzles, and to saved progress on them, instead of skipping them. */
  keep_solutions?: boolean;
  /** The name of the input's file, which is each record's `source` and hints at the form; `.gz` has it unpacked. */
  name?: string;
}

/** A puzzle solved step by step. Each step has its words, its evidence and its highlights. */
export function solve(puzzle: Call.PuzzleLike, options: SolveOptions = {}): Records.SolveRecord {
  return JSON.parse(Call.run("solve", Call.puzzle(puzzle), options, { levels: Call.fileText(options.levels), model: Call.fileText(options.model), pipeline: Call.fileText(options.pipeline) }));
}

export interface WriteUpOptions extends Call.Watching {
  /** The form of the write-up. By default "text". */
  format?: "text" | "markdown" | "html";
  /** In text, draw the candidates with the highlights of each step beyond singles. */
  diagrams?: boolean;
  /** Few steps chosen for the reader, the whole grading path, or the fewest beyond the basics. By default "short". */
  steps?: "short" | "full" | "fewest";
  /** Follow the grading path only until this technique is the easiest step, and give the position. */
  stop_at?: string;
  /** Name levels by the bands of rating or minutes in this YAML file. */
  levels?: Call.FileText;
  /** Predict minutes with a model that `fit` wrote. */
  model?: Call.FileText;
  /** Accept several solutions, and show only what holds in all of them, without uniqueness or extreme techniques. */
  draft?: boolean;
  /** standard, se, classic, master, or a YAML file of your own. By default "standard". */
  pipeline?: Call.FileText;
  /** Leave out the techniques that assume a unique solution. */
  no_uniqueness?: boolean;
  /** The language of explanations and messages about puzzles. By default "en". */
  lang?: "en" | "ja" | "de" | "zh";
  /** A folder of Fluent files that replace some of the language's messages, or are a new language. */
  wording?: Readonly<Record<string, string>>;
  /**
   * A line of notation, sentences, sentences with each technique's lesson, or a post for a forum. By default
   * "normal".
   */
  detail?: "brief" | "normal" | "teach" | "forum";
  /** Read the input in this form, instead of recognising it. */
  input_format?: "text" | "csv" | "json" | "jsonl" | "yaml" | "opensudoku";
  /** The column or field that holds the puzzles, by name or by number from 1. */
  column?: string;
  /** The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis. */
  encoding?: string;
  /** Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king, disjoint-groups. */
  rules?: Call.Names;
  /** Give records to solutions of earlier puzzles, and to saved progress on them, instead of skipping them. */
  keep_solutions?: boolean;
  /** The name of the input's file, which is each record's `source` and hints at the form; `.gz` has it unpacked. */
  name?: string;
}

/** A puzzle solved step by step, as text, Markdown, or one HTML page that needs no network. */
export function writeUp(puzzle: Call.PuzzleLike, options: WriteUpOptions = {}): string {
  return Call.run("write_up", Call.puzzle(puzzle), options, { levels: Call.fileText(options.levels), model: Call.fileText(options.model), pipeline: Call.fileText(options.pipeline) });
}

export interface HintOptions extends Call.Watching {
  /** The grid as the player has it, with or without pencil marks. */
  entries?: Call.PuzzleLike;
  /**
   * Whether a cell's pencil marks are all its candidates, or only notes that rule nothing out; auto takes them as
   * complete if every empty cell has some. By default "auto".
   */
  marks?: "auto" | "complete" | "partial";
  /**
   * How much to give away: where to look, the technique, one step, or the steps to the next digit. By default
   * "where".
   */
  reveal?: "where" | "technique" | "step" | "answer";
  /** Accept several solutions, and show only what holds in all of them, without uniqueness or extreme techniques. */
  draft?: boolean;
  /** standard, se, classic, master, or a YAML file of your own. By default "standard". */
  pipeline?: Call.FileText;
  /** Leave out the techniques that assume a unique solution. */
  no_uniqueness?: boolean;
  /** The language of explanations and messages about puzzles. By default "en". */
  lang?: "en" | "ja" | "de" | "zh";
  /** A folder of Fluent files that replace some of the language's messages, or are a new language. */
  wording?: Readonly<Record<string, string>>;
  /**
   * A line of notation, sentences, sentences with each technique's lesson, or a post for a forum. By default
   * "normal".
   */
  detail?: "brief" | "normal" | "teach" | "forum";
  /** Read the input in this form, instead of recognising it. */
  input_format?: "text" | "csv" | "json" | "jsonl" | "yaml" | "opensudoku";
  /** The column or field that holds the puzzles, by name or by number from 1. */
  column?: string;
  /** The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis. */
  encoding?: string;
  /** Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king, disjoint-groups. */
  rules?: Call.Names;
  /** Give records to solutions of earlier puzzles, and to saved progress on them, instead of skipping them. */
  keep_solutions?: boolean;
  /** The name of the input's file, which is each record's `source` and hints at the form; `.gz` has it unpacked. */
  name?: string;
}

/** A player's mistakes, or else the next step, as far as `reveal` says. To go on, pass the hint's `next`. */
export function hint(puzzle: Call.PuzzleLike, options: HintOptions = {}): Records.Hint {
  return JSON.parse(Call.run("hint", Call.puzzle(puzzle), options, { entries: options.entries == null ? null : Call.puzzle(options.entries), pipeline: Call.fileText(options.pipeline) }));
}

export interface StepsOptions extends Call.Watching {
  /** Only these techniques, whether or not something easier applies. */
  technique?: Call.Names;
  /** Only the steps after which singles or basics finish the puzzle. */
  finishing?: boolean;
  /** Accept several solutions, and show only what holds in all of them, without uniqueness or extreme techniques. */
  draft?: boolean;
  /** standard, se, classic, master, or a YAML file of your own. By default "standard". */
  pipeline?: Call.FileText;
  /** Leave out the techniques that assume a unique solution. */
  no_uniqueness?: boolean;
  /** The language of explanations and messages about puzzles. By default "en". */
  lang?: "en" | "ja" | "de" | "zh";
  /** A folder of Fluent files that replace some of the language's messages, or are a new language. */
  wording?: Readonly<Record<string, string>>;
  /**
   * A line of notation, sentences, sentences with each technique's lesson, or a post for a forum. By default
   * "normal".
   */
  detail?: "brief" | "normal" | "teach" | "forum";
  /** Leave these out of each step of a record, to make it smaller; `verify` needs neither. */
  omit?: "highlights" | "text" | readonly ("highlights" | "text")[];
  /** Read the input in this form, instead of recognising it. */
  input_format?: "text" | "csv" | "json" | "jsonl" | "yaml" | "opensudoku";
  /** The column or field that holds the puzzles, by name or by number from 1. */
  column?: string;
  /** The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis. */
  encoding?: string;
  /** Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king, disjoint-groups. */
  rules?: Call.Names;
  /** Give records to solutions of earlier puzzles, and to saved progress on them, instead of skipping them. */
  keep_solutions?: boolean;
  /** The name of the input's file, which is each record's `source` and hints at the form; `.gz` has it unpacked. */
  name?: string;
}

/** Every deduction open in a position, easiest first. */
export function steps(position: Call.PuzzleLike, options: StepsOptions = {}): Records.StepsRecord {
  return JSON.parse(Call.run("steps", Call.puzzle(position), options, { pipeline: Call.fileText(options.pipeline) }));
}

export interface ReviewOptions extends Call.Watching {
  /** The moves, such as `r3c4=7 r1c2<>5`; by default, a record's own `moves`. */
  moves?: Call.FileText;
  /** standard, se, classic, master, or a YAML file of your own. By default "standard". */
  pipeline?: Call.FileText;
  /** Leave out the techniques that assume a unique solution. */
  no_uniqueness?: boolean;
  /** The language of explanations and messages about puzzles. By default "en". */
  lang?: "en" | "ja" | "de" | "zh";
  /** A folder of Fluent files that replace some of the language's messages, or are a new language. */
  wording?: Readonly<Record<string, string>>;
  /**
   * A line of notation, sentences, sentences with each technique's lesson, or a post for a forum. By default
   * "normal".
   */
  detail?: "brief" | "normal" | "teach" | "forum";
  /** Leave these out of each step of a record, to make it smaller; `verify` needs neither. */
  omit?: "highlights" | "text" | readonly ("highlights" | "text")[];
  /** Read the input in this form, instead of recognising it. */
  input_format?: "text" | "csv" | "json" | "jsonl" | "yaml" | "opensudoku";
  /** The column or field that holds the puzzles, by name or by number from 1. */
  column?: string;
  /** The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis. */
  encoding?: string;
  /** Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king, disjoint-groups. */
  rules?: Call.Names;
  /** Give records to solutions of earlier puzzles, and to saved progress on them, instead of skipping them. */
  keep_solutions?: boolean;
  /** The name of the input's file, which is each record's `source` and hints at the form; `.gz` has it unpacked. */
  name?: string;
}

/** The verdict on each of a player's moves, with its reason, and a summary of the game. */
export function review(position: Call.PuzzleLike, options: ReviewOptions = {}): Records.Review {
  return JSON.parse(Call.run("review", Call.puzzle(position), options, { moves: Call.fileText(options.moves), pipeline: Call.fileText(options.pipeline) }));
}

export interface ReviewManyOptions extends Call.Watching {
  /** The moves, such as `r3c4=7 r1c2<>5`; by default, a record's own `moves`. */
  moves?: Call.FileText;
  /** standard, se, classic, master, or a YAML file of your own. By default "standard". */
  pipeline?: Call.FileText;
  /** Leave out the techniques that assume a unique solution. */
  no_uniqueness?: boolean;
  /** The language of explanations and messages about puzzles. By default "en". */
  lang?: "en" | "ja" | "de" | "zh";
  /** A folder of Fluent files that replace some of the language's messages, or are a new language. */
  wording?: Readonly<Record<string, string>>;
  /**
   * A line of notation, sentences, sentences with each technique's lesson, or a post for a forum. By default
   * "normal".
   */
  detail?: "brief" | "normal" | "teach" | "forum";
  /** Leave these out of each step of a record, to make it smaller; `verify` needs neither. */
  omit?: "highlights" | "text" | readonly ("highlights" | "text")[];
  /** Read the input in this form, instead of recognising it. */
  input_format?: "text" | "csv" | "json" | "jsonl" | "yaml" | "opensudoku";
  /** The column or field that holds the puzzles, by name or by number from 1. */
  column?: string;
  /** The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis. */
  encoding?: string;
  /** Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king, disjoint-groups. */
  rules?: Call.Names;
  /** Give records to solutions of earlier puzzles, and to saved progress on them, instead of skipping them. */
  keep_solutions?: boolean;
  /** The name of the input's file, which is each record's `source` and hints at the form; `.gz` has it unpacked. */
  name?: string;
  /** The number of threads, by default one for each core; the result does not depend on it. */
  jobs?: number;
}

/**
 * The review of each record of a list, a column or a file, which has a `puzzle` and its `moves`. A bad one gets its
 * `status` and keeps its place.
 */
export function reviewMany(source: Call.Puzzles, options: ReviewManyOptions = {}): Records.Review[] {
  return JSON.parse(Call.run("review_many", Call.puzzles(source), options, { moves: Call.fileText(options.moves), pipeline: Call.fileText(options.pipeline) }));
}

export interface DiagnoseOptions extends Call.Watching {
  /** Find the fewest givens to add or take away for any of these levels. */
  level?: "easy" | "medium" | "hard" | "expert" | "extreme" | readonly ("easy" | "medium" | "hard" | "expert" | "extreme")[];
  /** The same for a rating in this range, such as 3..5, ends included; either end may be left out. */
  rating?: string | number;
  /** standard, se, classic, master, or a YAML file of your own. By default "standard". */
  pipeline?: Call.FileText;
  /** Leave out the techniques that assume a unique solution. */
  no_uniqueness?: boolean;
  /** The language of explanations and messages about puzzles. By default "en". */
  lang?: "en" | "ja" | "de" | "zh";
  /** A folder of Fluent files that replace some of the language's messages, or are a new language. */
  wording?: Readonly<Record<string, string>>;
  /** Read the input in this form, instead of recognising it. */
  input_format?: "text" | "csv" | "json" | "jsonl" | "yaml" | "opensudoku";
  /** The column or field that holds the puzzles, by name or by number from 1. */
  column?: string;
  /** The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis. */
  encoding?: string;
  /** Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king, disjoint-groups. */
  rules?: Call.Names;
  /** Give records to solutions of earlier puzzles, and to saved progress on them, instead of skipping them. */
  keep_solutions?: boolean;
  /** The name of the input's file, which is each record's `source` and hints at the form; `.gz` has it unpacked. */
  name?: string;
}

/** Why a draft has no solution, what would settle several, or what its one solution rests on. */
export function diagnose(puzzle: Call.PuzzleLike, options: DiagnoseOptions = {}): Records.Diagnosis {
  return JSON.parse(Call.run("diagnose", Call.puzzle(puzzle), options, { pipeline: Call.fileText(options.pipeline) }));
}

export interface VerifyOptions extends Call.Watching {
}

/** The verdict of an independent board on a record of `solve` or `steps`. */
export function verify(record: Records.PuzzleRecord | string, options: VerifyOptions = {}): Records.Verify {
  return Call.only(JSON.parse(Call.run("verify", Call.file(record), options)));
}

export interface TechniquesOptions extends Call.Watching {
  /** Only these techniques, by id, name or alias, by part of a name, or by their variant. */
  technique?: Call.Names;
  /** Only this pipeline's techniques, as it rates them; by default all, as standard rates them. */
  pipeline?: Call.FileText;
  /** Leave out the worked examples, which take far longer than the rest. */
  no_examples?: boolean;
  /** The language of explanations and messages about puzzles. By default "en". */
  lang?: "en" | "ja" | "de" | "zh";
  /** A folder of Fluent files that replace some of the language's messages, or are a new language. */
  wording?: Readonly<Record<string, string>>;
}

/** Each technique's names, rating, lesson and worked example, easiest first. */
export function techniques(options: TechniquesOptions = {}): Records.Lesson[] {
  return JSON.parse(Call.run("techniques", "", options, { pipeline: Call.fileText(options.pipeline) }));
}

export interface PipelineOptions extends Call.Watching {
  /** standard, master, se, classic, or a file to check. By default "standard". */
  pipeline?: Call.FileText;
}

/** A pipeline's YAML, to start your own from. One of your own is checked. */
export function pipeline(options: PipelineOptions = {}): string {
  return Call.run("pipeline", "", options, { pipeline: Call.fileText(options.pipeline) });
}

export interface ReadOptions extends Call.Watching {
  /** Read the input in this form, instead of recognising it. */
  input_format?: "text" | "csv" | "json" | "jsonl" | "yaml" | "opensudoku";
  /** The column or field that holds the puzzles, by name or by number from 1. */
  column?: string;
  /** The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis. */
  encoding?: string;
  /** Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king, disjoint-groups. */
  rules?: Call.Names;
  /** Give records to solutions of earlier puzzles, and to saved progress on them, instead of skipping them. */
  keep_solutions?: boolean;
  /** The name of the input's file, which is each record's `source` and hints at the form; `.gz` has it unpacked. */
  name?: string;
  /** The language of explanations and messages about puzzles. By default "en". */
  lang?: "en" | "ja" | "de" | "zh";
  /** A folder of Fluent files that replace some of the language's messages, or are a new language. */
  wording?: Readonly<Record<string, string>>;
}

/** The puzzles of a file in any form that tesuji reads, the unreadable ones too. */
export function read(source: Call.Puzzles, options: ReadOptions = {}): Records.PuzzleRecord[] {
  return JSON.parse(Call.run("read", Call.puzzles(source), options));
}

export interface FilterOptions extends Call.Watching {
  /** Keep at most so many: the first that match, or the first in sorted order. */
  limit?: number;
  /** Order by this, lowest first; ties keep their input order. */
  sort?: "rating" | "level" | "minutes" | "steps" | "givens";
  /** Sort highest first. */
  reverse?: boolean;
  /** Keep the puzzles that need a step rated this or higher, without grading them to the end. */
  at_least?: number;
  /** standard, se, classic, master, or a YAML file of your own. By default "standard". */
  pipeline?: Call.FileText;
  /** Leave out the techniques that assume a unique solution. */
  no_uniqueness?: boolean;
  /** Predict minutes with a model that `fit` wrote. */
  model?: Call.FileText;
  /** Name levels by the bands of rating or minutes in this YAML file. */
  levels?: Call.FileText;
  /** The language of explanations and messages about puzzles. By default "en". */
  lang?: "en" | "ja" | "de" | "zh";
  /** A folder of Fluent files that replace some of the language's messages, or are a new language. */
  wording?: Readonly<Record<string, string>>;
  /** The number of threads, by default one for each core; the result does not depend on it. */
  jobs?: number;
  /** Add the predicted solving time. */
  minutes?: boolean;
  /**
   * Add the solution, the count of givens, the puzzle as it was written, or its place among all the puzzles of
   * the input.
   */
  with?: "solution" | "givens" | "input" | "ordinal" | readonly ("solution" | "givens" | "input" | "ordinal")[];
  /** Read the input in this form, instead of recognising it. */
  input_format?: "text" | "csv" | "json" | "jsonl" | "yaml" | "opensudoku";
  /** The column or field that holds the puzzles, by name or by number from 1. */
  column?: string;
  /** The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis. */
  encoding?: string;
  /** Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king, disjoint-groups. */
  rules?: Call.Names;
  /** Give records to solutions of earlier puzzles, and to saved progress on them, instead of skipping them. */
  keep_solutions?: boolean;
  /** The name of the input's file, which is each record's `source` and hints at the form; `.gz` has it unpacked. */
  name?: string;
  /** Pass over a puzzle that is unreadable or has not exactly one solution, instead of failing. */
  skip_bad?: boolean;
  /** Any of these levels. */
  level?: Call.Names;
  /** A rating in this range, such as 3..5, ends included; either end may be left out. */
  rating?: string | number;
  /** The grading path uses all of these techniques. */
  uses?: Call.Names;
  /** The grading path uses none of these techniques. */
  without?: Call.Names;
  /** The hardest technique is this, or one of these, so nothing easier suffices. */
  needs?: Call.Names;
  /** Predicted minutes in this range. */
  minutes_range?: string | number;
  /** A count of givens in this range. */
  givens?: string | number;
}

/** The grades of the puzzles that meet some conditions. */
export function filter(source: Call.Puzzles, options: FilterOptions = {}): Records.GradeRecord[] {
  return JSON.parse(Call.run("filter", Call.puzzles(source), options, { pipeline: Call.fileText(options.pipeline), model: Call.fileText(options.model), levels: Call.fileText(options.levels) }));
}

export interface DedupeOptions extends Call.Watching {
  /** Give the copies instead, each with the place of the puzzle that it repeats. */
  list_copies?: boolean;
  /** Give each puzzle in its canonical form. */
  canonical?: boolean;
  /** The language of explanations and messages about puzzles. By default "en". */
  lang?: "en" | "ja" | "de" | "zh";
  /** A folder of Fluent files that replace some of the language's messages, or are a new language. */
  wording?: Readonly<Record<string, string>>;
  /** The number of threads, by default one for each core; the result does not depend on it. */
  jobs?: number;
  /** Read the input in this form, instead of recognising it. */
  input_format?: "text" | "csv" | "json" | "jsonl" | "yaml" | "opensudoku";
  /** The column or field that holds the puzzles, by name or by number from 1. */
  column?: string;
  /** The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis. */
  encoding?: string;
  /** Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king, disjoint-groups. */
  rules?: Call.Names;
  /** Give records to solutions of earlier puzzles, and to saved progress on them, instead of skipping them. */
  keep_solutions?: boolean;
  /** The name of the input's file, which is each record's `source` and hints at the form; `.gz` has it unpacked. */
  name?: string;
  /** Pass over a puzzle that is unreadable or has not exactly one solution, instead of failing. */
  skip_bad?: boolean;
}

/** The first of each set of puzzles that are the same up to relabelling and symmetry. */
export function dedupe(source: Call.Puzzles, options: DedupeOptions = {}): Records.PuzzleRecord[] {
  return JSON.parse(Call.run("dedupe", Call.puzzles(source), options));
}

export interface GenerateOptions extends Call.Watching {
  /** How many to make. By default 1. */
  count?: number;
  /** A number or any text, such as a date. The same seed gives the same puzzles; by default it is random. */
  seed?: string | number | Date;
  /**
   * Make variants: a size from 4x4 to 16x16, jigsaw, killer, thermo, arrow, kropki, xv, odd-even, greater-than,
   * sandwich, whispers, renban, diagonal, windoku, disjoint-groups, anti-knight, anti-king, or stated regions and
   * clues.
   */
  rules?: Call.Names;
  /**
   * The symmetry of the givens and of a killer's cages; mirror is left and right, and flip is top and bottom. By
   * default "none".
   */
  symmetry?: "none" | "rotate180" | "rotate90" | "mirror" | "flip" | "diagonal" | "antidiagonal" | "eightfold";
  /** Where the givens stand: 81 cells, or a file of them, with x or a digit for a given and . for an empty cell. */
  mask?: Call.FileText;
  /** Make a puzzle for each of these days, named by its date, such as 2027-01-01..2027-12-31. */
  dates?: string;
  /**
   * With dates, a YAML file of each weekday's conditions, as in `mon: {level: easy}`; a day that it leaves out gets
   * no puzzle.
   */
  week?: Call.FileText;
  /** Make no puzzle that is equivalent to one in these files. */
  exclude?: Call.FileText | readonly (Call.FileText)[];
  /** Give up once so many attempts in a row have missed the conditions. By default 100000. */
  max_attempts?: number;
  /** Make no puzzle that passes this rating. */
  max_rating?: number;
  /** standard, se, classic, master, or a YAML file of your own. By default "standard". */
  pipeline?: Call.FileText;
  /** Leave out the techniques that assume a unique solution. */
  no_uniqueness?: boolean;
  /** Predict minutes with a model that `fit` wrote. */
  model?: Call.FileText;
  /** Name levels by the bands of rating or minutes in this YAML file. */
  levels?: Call.FileText;
  /** The language of explanations and messages about puzzles. By default "en". */
  lang?: "en" | "ja" | "de" | "zh";
  /** A folder of Fluent files that replace some of the language's messages, or are a new language. */
  wording?: Readonly<Record<string, string>>;
  /** The number of threads, by default one for each core; the result does not depend on it. */
  jobs?: number;
  /** Add the predicted solving time. */
  minutes?: boolean;
  /**
   * Add the solution, the count of givens, the puzzle as it was written, or its place among all the puzzles of
   * the input.
   */
  with?: "solution" | "givens" | "input" | "ordinal" | readonly ("solution" | "givens" | "input" | "ordinal")[];
  /** Any of these levels. */
  level?: Call.Names;
  /** A rating in this range, such as 3..5, ends included; either end may be left out. */
  rating?: string | number;
  /** The grading path uses all of these techniques. */
  uses?: Call.Names;
  /** The grading path uses none of these techniques. */
  without?: Call.Names;
  /** The hardest technique is this, or one of these, so nothing easier suffices. */
  needs?: Call.Names;
  /** Predicted minutes in this range. */
  minutes_range?: string | number;
  /** A count of givens in this range. */
  givens?: string | number;
}

/** Random puzzles with their grades, each with one solution, and no two of them equivalent. */
export function generate(options: GenerateOptions = {}): Records.GeneratedRecord[] {
  return JSON.parse(Call.run("generate", "", options, { seed: Call.seed(options.seed), mask: Call.fileText(options.mask), week: Call.fileText(options.week), pipeline: Call.fileText(options.pipeline), model: Call.fileText(options.model), levels: Call.fileText(options.levels) }));
}

export interface ReportOptions extends Call.Watching {
  /** standard, se, classic, master, or a YAML file of your own. By default "standard". */
  pipeline?: Call.FileText;
  /** Leave out the techniques that assume a unique solution. */
  no_uniqueness?: boolean;
  /** Predict minutes with a model that `fit` wrote. */
  model?: Call.FileText;
  /** Name levels by the bands of rating or minutes in this YAML file. */
  levels?: Call.FileText;
  /** The language of explanations and messages about puzzles. By default "en". */
  lang?: "en" | "ja" | "de" | "zh";
  /** A folder of Fluent files that replace some of the language's messages, or are a new language. */
  wording?: Readonly<Record<string, string>>;
  /** The number of threads, by default one for each core; the result does not depend on it. */
  jobs?: number;
  /** Leave out the predicted times, which take far longer than the grades. */
  no_minutes?: boolean;
  /** Read the input in this form, instead of recognising it. */
  input_format?: "text" | "csv" | "json" | "jsonl" | "yaml" | "opensudoku";
  /** The column or field that holds the puzzles, by name or by number from 1. */
  column?: string;
  /** The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis. */
  encoding?: string;
  /** Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king, disjoint-groups. */
  rules?: Call.Names;
  /** Give records to solutions of earlier puzzles, and to saved progress on them, instead of skipping them. */
  keep_solutions?: boolean;
  /** The name of the input's file, which is each record's `source` and hints at the form; `.gz` has it unpacked. */
  name?: string;
}

/** A collection's figures: levels, ratings, times, techniques and bad records. */
export function report(source: Call.Puzzles, options: ReportOptions = {}): Records.Report {
  return JSON.parse(Call.run("report", Call.puzzles(source), options, { pipeline: Call.fileText(options.pipeline), model: Call.fileText(options.model), levels: Call.fileText(options.levels) }));
}

export interface PracticeOptions extends Call.Watching {
  /** The technique. */
  technique: string;
  /** How many positions. By default 10. */
  count?: number;
  /** Generate the puzzles from this seed, a number or any text. */
  seed?: string | number | Date;
  /** standard, se, classic, master, or a YAML file of your own. By default "standard". */
  pipeline?: Call.FileText;
  /** Leave out the techniques that assume a unique solution. */
  no_uniqueness?: boolean;
  /** The language of explanations and messages about puzzles. By default "en". */
  lang?: "en" | "ja" | "de" | "zh";
  /** A folder of Fluent files that replace some of the language's messages, or are a new language. */
  wording?: Readonly<Record<string, string>>;
  /**
   * A line of notation, sentences, sentences with each technique's lesson, or a post for a forum. By default
   * "normal".
   */
  detail?: "brief" | "normal" | "teach" | "forum";
  /** Leave these out of each step of a record, to make it smaller; `verify` needs neither. */
  omit?: "highlights" | "text" | readonly ("highlights" | "text")[];
  /** The number of threads, by default one for each core; the result does not depend on it. */
  jobs?: number;
  /** Read the input in this form, instead of recognising it. */
  input_format?: "text" | "csv" | "json" | "jsonl" | "yaml" | "opensudoku";
  /** The column or field that holds the puzzles, by name or by number from 1. */
  column?: string;
  /** The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis. */
  encoding?: string;
  /** Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king, disjoint-groups. */
  rules?: Call.Names;
  /** Give records to solutions of earlier puzzles, and to saved progress on them, instead of skipping them. */
  keep_solutions?: boolean;
  /** The name of the input's file, which is each record's `source` and hints at the form; `.gz` has it unpacked. */
  name?: string;
  /** Pass over a puzzle that is unreadable or has not exactly one solution, instead of failing. */
  skip_bad?: boolean;
}

/**
 * Positions in which a technique is the easiest step, with their answers. They come from the puzzles given, or else
 * from new ones, which `rules` describes as for `generate`.
 */
export function practice(source: Call.Puzzles | null, options: PracticeOptions): Records.StepsRecord[] {
  return JSON.parse(Call.run("practice", Call.puzzles(source), options, { seed: Call.seed(options.seed), pipeline: Call.fileText(options.pipeline) }));
}

export interface PictureOptions extends Call.Watching {
  /** What to draw. By default "puzzle". */
  show?: "puzzle" | "solution" | "candidates";
  /** The form of the picture. By default "svg". */
  format?: "svg" | "png" | "pdf";
  /** Draw the step of this number in the write-up, with its highlights. */
  step?: number;
  /** The path that the step's number counts along. By default "short". */
  steps?: "short" | "full" | "fewest";
  /** The width and height, such as 80mm, 3in, 240pt or 600px; for PNG and PDF, by default 4in. */
  size?: string;
  /** A PNG's pixels to the inch. By default 300. */
  dpi?: number;
  /** Use black and greys alone. */
  greyscale?: boolean;
  /** Number the rows and columns, as a step's always are. */
  axes?: boolean;
  /** standard, se, classic, master, or a YAML file of your own. By default "standard". */
  pipeline?: Call.FileText;
  /** Leave out the techniques that assume a unique solution. */
  no_uniqueness?: boolean;
  /** The language of explanations and messages about puzzles. By default "en". */
  lang?: "en" | "ja" | "de" | "zh";
  /** A folder of Fluent files that replace some of the language's messages, or are a new language. */
  wording?: Readonly<Record<string, string>>;
  /** Read the input in this form, instead of recognising it. */
  input_format?: "text" | "csv" | "json" | "jsonl" | "yaml" | "opensudoku";
  /** The column or field that holds the puzzles, by name or by number from 1. */
  column?: string;
  /** The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis. */
  encoding?: string;
  /** Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king, disjoint-groups. */
  rules?: Call.Names;
  /** Give records to solutions of earlier puzzles, and to saved progress on them, instead of skipping them. */
  keep_solutions?: boolean;
  /** The name of the input's file, which is each record's `source` and hints at the form; `.gz` has it unpacked. */
  name?: string;
}

/** A puzzle, its solution, its candidates or one step, as SVG, PNG or PDF. */
export function picture(puzzle: Call.PuzzleLike, options: PictureOptions = {}): string {
  return Call.run("picture", Call.puzzle(puzzle), options, { pipeline: Call.fileText(options.pipeline) });
}

export interface SheetOptions extends Call.Watching {
  /** The form of the pages. By default "html". */
  format?: "html" | "pdf";
  /** Puzzles on each page, from 1 to 6; a PDF has fewer if type would be under 7 pt. By default 4. */
  per_page?: number;
  /** The heading of each page. */
  title?: string;
  /** Leave out the solutions. */
  no_solutions?: boolean;
  /** A PDF's page size: A4, A5, Letter, JIS-B5, ISO-B5, or any, such as 6x9in. By default "A4". */
  trim?: string;
  /**
   * The TrueType or OpenType file of a PDF's text, and a second for the bold; by default Noto Sans, which is built
   * in, and for Chinese or Japanese a font of the system.
   */
  font?: Call.FileText | readonly (Call.FileText)[];
  /** Name levels by the bands of rating or minutes in this YAML file. */
  levels?: Call.FileText;
  /** standard, se, classic, master, or a YAML file of your own. By default "standard". */
  pipeline?: Call.FileText;
  /** Leave out the techniques that assume a unique solution. */
  no_uniqueness?: boolean;
  /** The language of explanations and messages about puzzles. By default "en". */
  lang?: "en" | "ja" | "de" | "zh";
  /** A folder of Fluent files that replace some of the language's messages, or are a new language. */
  wording?: Readonly<Record<string, string>>;
  /** The number of threads, by default one for each core; the result does not depend on it. */
  jobs?: number;
  /** Read the input in this form, instead of recognising it. */
  input_format?: "text" | "csv" | "json" | "jsonl" | "yaml" | "opensudoku";
  /** The column or field that holds the puzzles, by name or by number from 1. */
  column?: string;
  /** The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis. */
  encoding?: string;
  /** Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king, disjoint-groups. */
  rules?: Call.Names;
  /** Give records to solutions of earlier puzzles, and to saved progress on them, instead of skipping them. */
  keep_solutions?: boolean;
  /** The name of the input's file, which is each record's `source` and hints at the form; `.gz` has it unpacked. */
  name?: string;
  /** Pass over a puzzle that is unreadable or has not exactly one solution, instead of failing. */
  skip_bad?: boolean;
}

/** Puzzles laid out as HTML or PDF pages to print, with the solutions at the back. */
export function sheet(source: Call.Puzzles, options: SheetOptions = {}): string {
  return Call.run("sheet", Call.puzzles(source), options, { levels: Call.fileText(options.levels), pipeline: Call.fileText(options.pipeline) });
}

export interface BookOptions extends Call.Watching {
  /** The book itself, or the list of its puzzles, which a later volume can exclude. By default "pdf". */
  format?: "pdf" | "csv";
  /** The files that the book names. In Python, by default the folder of the book's own file. */
  folder?: Readonly<Record<string, string>>;
  /**
   * The TrueType or OpenType file of a PDF's text, and a second for the bold; by default Noto Sans, which is built
   * in, and for Chinese or Japanese a font of the system.
   */
  font?: Call.FileText | readonly (Call.FileText)[];
  /** The number of threads, by default one for each core; the result does not depend on it. */
  jobs?: number;
}

/** A book as a PDF, from a YAML file of its title, size and chapters. */
export function book(source: Call.FileText, options: BookOptions = {}): string {
  return Call.run("book", Call.file(source), options);
}

export interface FitOptions extends Call.Watching {
  /**
   * The column of times: minutes if its name says so, otherwise seconds or m:ss. By default it is mean_seconds,
   * seconds, mean_minutes or minutes.
   */
  time_column?: string;
  /** The number of threads, by default one for each core; the result does not depend on it. */
  jobs?: number;
  /** Read the input in this form, instead of recognising it. */
  input_format?: "text" | "csv" | "json" | "jsonl" | "yaml" | "opensudoku";
  /** The column or field that holds the puzzles, by name or by number from 1. */
  column?: string;
  /** The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis. */
  encoding?: string;
  /** Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king, disjoint-groups. */
  rules?: Call.Names;
  /** Give records to solutions of earlier puzzles, and to saved progress on them, instead of skipping them. */
  keep_solutions?: boolean;
  /** The name of the input's file, which is each record's `source` and hints at the form; `.gz` has it unpacked. */
  name?: string;
  /** Pass over a puzzle that is unreadable or has not exactly one solution, instead of failing. */
  skip_bad?: boolean;
}

/** The model of solving times, fitted to your players' times and cross-validated. */
export function fit(source: Call.Puzzles, options: FitOptions = {}): Records.Model {
  return JSON.parse(Call.run("fit", Call.puzzles(source), options));
}

export interface PlaceOptions extends Call.Watching {
  /** List every solution. */
  all?: boolean;
  /** Count the solutions. */
  count?: boolean;
  /** Whether cells that meet at a corner touch. By default "king". */
  adjacency?: "king" | "orthogonal";
  /** Give up after trying so many arrangements. By default 2000000. */
  work_limit?: number;
  /** The language of explanations and messages about puzzles. By default "en". */
  lang?: "en" | "ja" | "de" | "zh";
  /** A folder of Fluent files that replace some of the language's messages, or are a new language. */
  wording?: Readonly<Record<string, string>>;
}

/**
 * The numbers 1 to n on a board, so that consecutive ones never touch. The board has 0 for an unused cell, -1 for
 * an open one, and fixed numbers; by default it is the eight-cell board.
 */
export function place(source: Call.FileText | null = null, options: PlaceOptions = {}): Records.Place {
  return JSON.parse(Call.run("place", Call.file(source), options));
}

export interface JumpOptions extends Call.Watching {
  /** The starting point. */
  from: number;
  /** The goal. */
  to: number;
  /** The lengths of the jumps. */
  jumps: number | readonly (number)[];
  /** With three or more lengths, give up after visiting so many points. By default 1000000. */
  work_limit?: number;
  /** The language of explanations and messages about puzzles. By default "en". */
  lang?: "en" | "ja" | "de" | "zh";
  /** A folder of Fluent files that replace some of the language's messages, or are a new language. */
  wording?: Readonly<Record<string, string>>;
}

/** The fewest jumps, left or right, between two points of the number line. */
export function jump(options: JumpOptions): Records.Jump {
  return JSON.parse(Call.run("jump", "", options));
}

export interface BoardOptions extends Call.Watching {
  /** A player's digits and notes, which replace whatever progress the input has. */
  play?: Partial<Records.Play>;
  /** Look for a `fault` in the puzzle, and give its `start` and `statement`. */
  check?: boolean;
  /** Add a `post` for a forum, with the candidates in plain text. */
  post?: boolean;
  /** Add the `clue_forms` that an editor can offer. */
  clue_forms?: boolean;
  /** The language of explanations and messages about puzzles. By default "en". */
  lang?: "en" | "ja" | "de" | "zh";
  /** A folder of Fluent files that replace some of the language's messages, or are a new language. */
  wording?: Readonly<Record<string, string>>;
  /** Read the input in this form, instead of recognising it. */
  input_format?: "text" | "csv" | "json" | "jsonl" | "yaml" | "opensudoku";
  /** The column or field that holds the puzzles, by name or by number from 1. */
  column?: string;
  /** The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis. */
  encoding?: string;
  /** Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king, disjoint-groups. */
  rules?: Call.Names;
  /** Give records to solutions of earlier puzzles, and to saved progress on them, instead of skipping them. */
  keep_solutions?: boolean;
  /** The name of the input's file, which is each record's `source` and hints at the form; `.gz` has it unpacked. */
  name?: string;
}

/**
 * What it takes to draw a position and play on it: its houses, digits, candidates and clashes. The grid may be
 * empty.
 */
export function board(position: Call.PuzzleLike, options: BoardOptions = {}): Records.Board {
  return JSON.parse(Call.run("board", Call.puzzle(position), options));
}

export interface DrawingOptions extends Call.Watching {
  /** A step's `highlights`, or any part of them. */
  highlights?: Partial<Records.Highlights>;
  /** The language of explanations and messages about puzzles. By default "en". */
  lang?: "en" | "ja" | "de" | "zh";
  /** A folder of Fluent files that replace some of the language's messages, or are a new language. */
  wording?: Readonly<Record<string, string>>;
  /** Read the input in this form, instead of recognising it. */
  input_format?: "text" | "csv" | "json" | "jsonl" | "yaml" | "opensudoku";
  /** The column or field that holds the puzzles, by name or by number from 1. */
  column?: string;
  /** The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis. */
  encoding?: string;
  /** Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king, disjoint-groups. */
  rules?: Call.Names;
  /** Give records to solutions of earlier puzzles, and to saved progress on them, instead of skipping them. */
  keep_solutions?: boolean;
  /** The name of the input's file, which is each record's `source` and hints at the form; `.gz` has it unpacked. */
  name?: string;
}

/**
 * The shapes of a position's rules and of a step's highlights, to paint yourself, with their key and where the
 * digits go. The grid may be empty.
 */
export function drawing(position: Call.PuzzleLike, options: DrawingOptions = {}): Records.BoardDrawing {
  return JSON.parse(Call.run("drawing", Call.puzzle(position), options));
}

export interface PositionsOptions extends Call.Watching {
  /** Read no more than so many. */
  count?: number;
  /** Read the input in this form, instead of recognising it. */
  input_format?: "text" | "csv" | "json" | "jsonl" | "yaml" | "opensudoku";
  /** The column or field that holds the puzzles, by name or by number from 1. */
  column?: string;
  /** The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis. */
  encoding?: string;
  /** Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king, disjoint-groups. */
  rules?: Call.Names;
  /** Give records to solutions of earlier puzzles, and to saved progress on them, instead of skipping them. */
  keep_solutions?: boolean;
  /** The name of the input's file, which is each record's `source` and hints at the form; `.gz` has it unpacked. */
  name?: string;
  /** The language of explanations and messages about puzzles. By default "en". */
  lang?: "en" | "ja" | "de" | "zh";
  /** A folder of Fluent files that replace some of the language's messages, or are a new language. */
  wording?: Readonly<Record<string, string>>;
}

/** The puzzles of a file, each as one line that keeps its rules and its progress. */
export function positions(source: Call.Puzzles, options: PositionsOptions = {}): Records.ListedPosition[] {
  return JSON.parse(Call.run("positions", Call.puzzles(source), options));
}

export interface OutlineOptions extends Call.Watching {
  /**
   * The job whose result is outlined, or the worked example of one `technique`, which needs no puzzle. By default
   * "solve".
   */
  of?: "solve" | "steps" | "hint" | "example";
  /** Add a `post` for a forum, with the candidates in plain text. */
  post?: boolean;
  /** Few steps chosen for the reader, the whole grading path, or the fewest beyond the basics. By default "short". */
  steps?: "short" | "full" | "fewest";
  /** Follow the grading path only until this technique is the easiest step, and give the position. */
  stop_at?: string;
  /** Name levels by the bands of rating or minutes in this YAML file. */
  levels?: Call.FileText;
  /** Predict minutes with a model that `fit` wrote. */
  model?: Call.FileText;
  /** Accept several solutions, and show only what holds in all of them, without uniqueness or extreme techniques. */
  draft?: boolean;
  /** standard, se, classic, master, or a YAML file of your own. By default "standard". */
  pipeline?: Call.FileText;
  /** Leave out the techniques that assume a unique solution. */
  no_uniqueness?: boolean;
  /** The language of explanations and messages about puzzles. By default "en". */
  lang?: "en" | "ja" | "de" | "zh";
  /** A folder of Fluent files that replace some of the language's messages, or are a new language. */
  wording?: Readonly<Record<string, string>>;
  /**
   * A line of notation, sentences, sentences with each technique's lesson, or a post for a forum. By default
   * "normal".
   */
  detail?: "brief" | "normal" | "teach" | "forum";
  /** Read the input in this form, instead of recognising it. */
  input_format?: "text" | "csv" | "json" | "jsonl" | "yaml" | "opensudoku";
  /** The column or field that holds the puzzles, by name or by number from 1. */
  column?: string;
  /** The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis. */
  encoding?: string;
  /** Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king, disjoint-groups. */
  rules?: Call.Names;
  /** Give records to solutions of earlier puzzles, and to saved progress on them, instead of skipping them. */
  keep_solutions?: boolean;
  /** The name of the input's file, which is each record's `source` and hints at the form; `.gz` has it unpacked. */
  name?: string;
  /** Only these techniques, whether or not something easier applies. */
  technique?: Call.Names;
  /** Only the steps after which singles or basics finish the puzzle. */
  finishing?: boolean;
  /** The grid as the player has it, with or without pencil marks. */
  entries?: Call.PuzzleLike;
  /**
   * Whether a cell's pencil marks are all its candidates, or only notes that rule nothing out; auto takes them as
   * complete if every empty cell has some. By default "auto".
   */
  marks?: "auto" | "complete" | "partial";
  /**
   * How much to give away: where to look, the technique, one step, or the steps to the next digit. By default
   * "where".
   */
  reveal?: "where" | "technique" | "step" | "answer";
}

/** A write-up as data, to lay out and draw yourself. */
export function outline(position: Call.PuzzleLike, options: OutlineOptions = {}): Records.Outline {
  return JSON.parse(Call.run("outline", Call.puzzle(position), options, { levels: Call.fileText(options.levels), model: Call.fileText(options.model), pipeline: Call.fileText(options.pipeline), entries: options.entries == null ? null : Call.puzzle(options.entries) }));
}

export interface ExerciseOptions extends Call.Watching {
  /** The technique. */
  technique: string;
  /** It chooses the puzzle and disguises it. */
  seed?: string | number | Date;
  /** standard, se, classic, master, or a YAML file of your own. By default "standard". */
  pipeline?: Call.FileText;
  /** Leave out the techniques that assume a unique solution. */
  no_uniqueness?: boolean;
  /** Read the input in this form, instead of recognising it. */
  input_format?: "text" | "csv" | "json" | "jsonl" | "yaml" | "opensudoku";
  /** The column or field that holds the puzzles, by name or by number from 1. */
  column?: string;
  /** The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis. */
  encoding?: string;
  /** Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king, disjoint-groups. */
  rules?: Call.Names;
  /** Give records to solutions of earlier puzzles, and to saved progress on them, instead of skipping them. */
  keep_solutions?: boolean;
  /** The name of the input's file, which is each record's `source` and hints at the form; `.gz` has it unpacked. */
  name?: string;
}

/**
 * A position to practise a technique on: from one of the puzzles given, or else from a new variant like its worked
 * example, or else from that example.
 */
export function exercise(source: Call.Puzzles | null, options: ExerciseOptions): Records.Position {
  return JSON.parse(Call.run("exercise", Call.puzzles(source), options, { seed: Call.seed(options.seed), pipeline: Call.fileText(options.pipeline) }));
}

export interface JudgeOptions extends Call.Watching {
  /** The technique. */
  technique: string;
  /** What the player says that it does. */
  answer?: Partial<Records.Answer>;
  /** standard, se, classic, master, or a YAML file of your own. By default "standard". */
  pipeline?: Call.FileText;
  /** Leave out the techniques that assume a unique solution. */
  no_uniqueness?: boolean;
  /** The language of explanations and messages about puzzles. By default "en". */
  lang?: "en" | "ja" | "de" | "zh";
  /** A folder of Fluent files that replace some of the language's messages, or are a new language. */
  wording?: Readonly<Record<string, string>>;
  /**
   * A line of notation, sentences, sentences with each technique's lesson, or a post for a forum. By default
   * "normal".
   */
  detail?: "brief" | "normal" | "teach" | "forum";
  /** Read the input in this form, instead of recognising it. */
  input_format?: "text" | "csv" | "json" | "jsonl" | "yaml" | "opensudoku";
  /** The column or field that holds the puzzles, by name or by number from 1. */
  column?: string;
  /** The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis. */
  encoding?: string;
  /** Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king, disjoint-groups. */
  rules?: Call.Names;
  /** Give records to solutions of earlier puzzles, and to saved progress on them, instead of skipping them. */
  keep_solutions?: boolean;
  /** The name of the input's file, which is each record's `source` and hints at the form; `.gz` has it unpacked. */
  name?: string;
}

/** Whether a player has marked what a technique places or removes in a position, and why. */
export function judge(position: Call.PuzzleLike, options: JudgeOptions): Records.Judgement {
  return JSON.parse(Call.run("judge", Call.puzzle(position), options, { pipeline: Call.fileText(options.pipeline) }));
}
