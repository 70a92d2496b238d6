// The package's functions as promises. The board has a worker to itself, so that it never waits for a solve.
import type * as Tesuji from "tesuji";
import { Lane, type Watch } from "./lane";

export type { Watch };

const [quick, slow] = [new Lane(), new Lane()];

type Package = typeof Tesuji;
type OnInput = "board" | "drawing" | "positions" | "outline" | "grade" | "writeUp" | "picture" | "exercise" | "judge";

function onInput<Job extends OnInput>(job: Job, lane: Lane) {
  type Takes = Parameters<Package[Job]>;
  return (input: Takes[0], options: Takes[1], watch: Watch = {}) =>
    lane.run({ job, input, options: options ?? {} }, watch) as Promise<ReturnType<Package[Job]>>;
}

function onOptions<Job extends "generate" | "techniques">(job: Job, lane: Lane) {
  return (options: Parameters<Package[Job]>[0], watch: Watch = {}) =>
    lane.run({ job, input: undefined, options: options ?? {} }, watch) as Promise<ReturnType<Package[Job]>>;
}

export const engine = {
  board: onInput("board", quick),
  drawing: onInput("drawing", quick),
  techniques: onOptions("techniques", quick),
  /** An easy puzzle is quickly made, so the first board need not wait for a second worker. */
  firstPuzzle: (watch: Watch) => onOptions("generate", quick)({ level: "easy" }, watch),
  /** A search for solutions can be long. */
  checkedBoard: (input: Tesuji.PuzzleLike, options: Tesuji.BoardOptions, watch?: Watch) =>
    onInput("board", slow)(input, { ...options, check: true }, watch),
  generate: onOptions("generate", slow),
  positions: onInput("positions", slow),
  outline: onInput("outline", slow),
  grade: onInput("grade", slow),
  writeUp: onInput("writeUp", slow),
  picture: onInput("picture", slow),
  exercise: onInput("exercise", slow),
  judge: onInput("judge", slow),
};
