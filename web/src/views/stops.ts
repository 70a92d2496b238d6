// The stops on a review's line of moves.
import type { Review } from "tesuji";

export type Move = Review["moves"][number];

/** Whether a move is a further removal by the step that the engine gave for the first. */
function sharesStep(first: Move, next: Move): boolean {
  const step = first.steps.at(-1);
  if (!step || first.verdict !== "sound" || next.verdict !== "sound") return false;
  if (!first.remove.length || step.technique !== next.steps.at(-1)?.technique) return false;
  return next.remove.some(({ cell, digit }) => step.remove.some((one) => one.cell === cell && one.digit === digit));
}

/** Each stop is one move, or a run of removals by one step. A hint's moves stay apart from the player's. */
export function stopsOf(moves: Move[], helped: number[]): Move[][] {
  const isHelped = ({ number }: Move) => helped.includes(number - 1);
  const stops: Move[][] = [];
  for (const move of moves) {
    const last = stops.at(-1);
    if (last && isHelped(last[0]) === isHelped(move) && sharesStep(last[0], move)) last.push(move);
    else stops.push([move]);
  }
  return stops;
}

/** The place on the line, from 1, of the move with this number. */
export function stopOf(stops: Move[][], number: number): number {
  return stops.findIndex((stop) => stop.some((move) => move.number === number)) + 1;
}
