// The puzzles that the page offers: those that the engine makes while a player waits.
import { LEVELS } from "../words";

export const SIZES = ["4x4", "6x6", "8x8", "9x9", "12x12", "16x16"];

type Level = (typeof LEVELS)[number];

/** For each kind, the hardest level at each size. */
const HARDEST: Record<string, Record<string, Level>> = {
  classic: { "4x4": "easy", "6x6": "hard", "8x8": "expert", "9x9": "extreme", "12x12": "expert", "16x16": "hard" },
  killer: { "4x4": "easy", "6x6": "hard", "8x8": "hard", "9x9": "expert" },
  jigsaw: { "6x6": "hard", "8x8": "expert", "9x9": "expert" },
  diagonal: { "6x6": "hard", "8x8": "expert", "9x9": "expert" },
  windoku: { "9x9": "expert" },
  "anti-knight": { "6x6": "medium", "9x9": "expert" },
  "anti-king": { "6x6": "medium", "9x9": "expert" },
  thermo: { "6x6": "hard", "9x9": "hard" },
  arrow: { "6x6": "hard", "9x9": "hard" },
  kropki: { "6x6": "hard", "9x9": "medium" },
  sandwich: { "6x6": "hard", "9x9": "hard" },
  whispers: { "6x6": "hard", "9x9": "hard" },
  renban: { "6x6": "hard", "9x9": "hard" },
};

export interface Order {
  kind: string;
  size: string;
  level: Level | "any";
}

export const KINDS = Object.keys(HARDEST);
export const sizesOf = (kind: string): string[] => Object.keys(HARDEST[kind]);
export const levelsOf = (kind: string, size: string): Level[] =>
  LEVELS.slice(0, LEVELS.indexOf(HARDEST[kind][size]) + 1);
