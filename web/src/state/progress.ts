// What the player has learnt.
import { kept } from "./settings";

interface Practised {
  tried: number;
  /** Answered rightly without being shown. */
  right: number;
  /** The exercises that have been counted. */
  seeds?: number[];
}

export type AllPractised = Record<string, Practised | undefined>;

export const isPractised = (all: AllPractised): boolean =>
  Object.values(all).every(
    (one) => Number.isInteger(one?.tried) && Number.isInteger(one?.right) && Array.isArray(one?.seeds ?? []),
  );

/** By technique. */
export const practised = kept<AllPractised>("practice", {}, isPractised);

/** An exercise counts once, by its first outcome. */
export function countExercise(technique: string, seed: number, isRight: boolean): void {
  const { tried = 0, right = 0, seeds = [] } = practised.value[technique] ?? {};
  if (seeds.includes(seed)) return;
  const score = { tried: tried + 1, right: right + Number(isRight), seeds: [...seeds, seed] };
  practised.value = { ...practised.value, [technique]: score };
}

/** The parts of the course that are done, such as `pointing lesson` and `pointing puzzle`. */
export const done = kept<string[]>("course", [], Array.isArray);

export function markDone(technique: string, part: "lesson" | "puzzle"): void {
  const entry = `${technique} ${part}`;
  if (!done.peek().includes(entry)) done.value = [...done.peek(), entry];
}

interface Advice {
  technique: string;
  /** The game whose review gave it, and how many exercises in the technique had been got right by then. */
  game: string;
  right: number;
}

/** The lesson that the last review chose. */
export const advice = kept<Advice | null>("advice", null, (one) => one === null || typeof one.technique === "string");

export function advise(technique: string, game: string): void {
  const last = advice.peek();
  if (last?.technique === technique && last.game === game) return;
  advice.value = { technique, game, right: practised.peek()[technique]?.right ?? 0 };
}
