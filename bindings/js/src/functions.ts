/** Solves sudoku as people do, explains each step in English or Japanese, and grades puzzles by technique. */
import { call } from "./engine.js";
import { type Observer, observed } from "./hooks.js";
import type * as Takes from "./options.js";
import type * as Plays from "./play.js";
import type { Hint, Lesson, PuzzleRecord, Step, Verify } from "./records.js";

export { type Observer, type Progress, PuzzleError } from "./hooks.js";
export type * from "./options.js";
export type * from "./play.js";
export type * from "./records.js";

/** A record that has its steps. */
export type StepsRecord = PuzzleRecord & { steps: Step[] };

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

function written(puzzle: Takes.PuzzleLike): string {
  if (typeof puzzle === "string") return puzzle;
  // One of tesuji's own records is cut down to its puzzle. Any field of another object may bear on it.
  if (typeof puzzle === "object" && puzzle !== null && "format_version" in puzzle && "puzzle" in puzzle) {
    const own: Record<string, unknown> = { ...puzzle };
    const { name, position, rules, symbols, entries } = own;
    return JSON.stringify({ name, puzzle: position ?? own.puzzle, rules, symbols, entries });
  }
  const listed = (_: string, part: unknown) => (ArrayBuffer.isView(part) ? Array.from(part as Uint8Array) : part);
  return JSON.stringify(puzzle, listed) ?? "";
}

function run(job: string, input: string | Uint8Array, given: object): string {
  const { onProgress, ...options }: { onProgress?: Observer } = given;
  const bytes = typeof input === "string" ? encoder.encode(input) : input;
  return decoder.decode(observed(onProgress, () => call(job, bytes, JSON.stringify(options), !!onProgress)));
}

/** How hard a puzzle is. */
export function grade(puzzle: Takes.PuzzleLike, options: Takes.GradeOptions = {}): PuzzleRecord {
  return JSON.parse(run("grade", written(puzzle), options));
}

/** A puzzle solved step by step. Each step has its words, its evidence and its `highlights`. */
export function solve(puzzle: Takes.PuzzleLike, options: Takes.SolveOptions = {}): StepsRecord {
  return JSON.parse(run("solve", written(puzzle), options));
}

/** The same as text, Markdown, or one HTML page that needs no network. */
export function writeUp(puzzle: Takes.PuzzleLike, options: Takes.WriteUpOptions = {}): string {
  return run("write_up", written(puzzle), options);
}

/** A player's mistakes, or else the next step, as far as `reveal` says. To go on, pass the hint's `next`. */
export function hint(puzzle: Takes.PuzzleLike, options: Takes.HintOptions = {}): Hint {
  const entries = options.entries === undefined ? undefined : written(options.entries);
  return JSON.parse(run("hint", written(puzzle), { ...options, entries }));
}

/** Every deduction open in a position, easiest first. */
export function steps(position: Takes.PuzzleLike, options: Takes.StepsOptions = {}): StepsRecord {
  return JSON.parse(run("steps", written(position), options));
}

/** Random puzzles with one solution, as their grades. */
export function generate(options: Takes.GenerateOptions = {}): PuzzleRecord[] {
  return JSON.parse(run("generate", "", { ...options, seed: options.seed ?? Math.floor(Math.random() * 1e12) }));
}

/** The puzzles of a text or a file's bytes, in any form that tesuji reads; the unreadable ones too. */
export function read(content: string | Uint8Array | ArrayBuffer, options: Takes.ReadOptions = {}): PuzzleRecord[] {
  return JSON.parse(run("read", typeof content === "string" ? content : new Uint8Array(content), options));
}

/** Checks one record of `solve` or `steps`, or its JSON, on an independent board. */
export function verify(record: PuzzleRecord | string): Verify {
  const verdicts: Verify[] = JSON.parse(
    run("verify", typeof record === "string" ? record : JSON.stringify(record), {}),
  );
  if (verdicts.length !== 1) throw new Error(`found ${verdicts.length} records; verify one at a time`);
  return verdicts[0];
}

/** A puzzle, its solution, its candidates or one step, as SVG. */
export function picture(puzzle: Takes.PuzzleLike, options: Takes.PictureOptions = {}): string {
  return run("picture", written(puzzle), options);
}

/** Each technique's names, rating, lesson and worked example, easiest first. */
export function techniques(options: Takes.TechniquesOptions = {}): Lesson[] {
  return JSON.parse(run("techniques", "", options));
}

/** What it takes to draw a position and play on it: its houses, digits, candidates and clashes. */
export function board(position: Takes.PuzzleLike, options: Plays.BoardOptions = {}): Plays.Board {
  return JSON.parse(run("board", written(position), options));
}

/** The shapes of a position's rules and of a step's `highlights`, to paint yourself, and where its digits go. */
export function drawing(position: Takes.PuzzleLike, options: Plays.DrawingOptions = {}): Plays.BoardDrawing {
  return JSON.parse(run("drawing", written(position), options));
}

/** The puzzles of a text or a file's bytes, each as one line that keeps its rules and its progress. */
export function positions(content: string | Uint8Array, options: Plays.PositionsOptions = {}): Plays.ListedPosition[] {
  return JSON.parse(run("positions", content, options));
}

/** A write-up as data, to lay out and draw yourself. */
export function outline(puzzle: Takes.PuzzleLike, options: Plays.OutlineOptions = {}): Plays.Outline {
  const entries = options.entries === undefined ? undefined : written(options.entries);
  return JSON.parse(run("outline", written(puzzle), { ...options, entries }));
}

/** A position to practise a technique on: from one of these puzzles, or else from its worked example. */
export function exercise(puzzles: string, options: Plays.ExerciseOptions): string {
  return JSON.parse(run("exercise", puzzles, options));
}

/** Whether a player has marked what a technique places or removes in a position, and why. */
export function judge(position: Takes.PuzzleLike, options: Plays.JudgeOptions): Plays.Judgement {
  return JSON.parse(run("judge", written(position), options));
}
