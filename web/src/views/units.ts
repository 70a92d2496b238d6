// The course: its units in order, and how far the player has come.
import { advice, done, practised } from "../state/progress";

/** Each chapter's label, and the technique of each of its units. */
export const CHAPTERS = {
  "chapter-singles": ["hidden-single", "naked-single"],
  "chapter-candidates": ["pointing", "box-line", "naked-pair", "hidden-pair", "naked-triple", "hidden-triple"],
  "chapter-one-digit": ["x-wing", "skyscraper", "two-string-kite", "swordfish"],
  "chapter-wings": ["xy-wing", "xyz-wing", "w-wing", "unique-rectangle"],
  "chapter-chains": ["simple-coloring", "x-chain", "xy-chain", "aic"],
};
export const UNITS = Object.values(CHAPTERS).flat();
export const PARTS = ["lesson", "exercises", "puzzle"] as const;
export type Part = (typeof PARTS)[number];

/** The techniques that are taught as a scan of the placed digits, on a board without candidates. */
export const isScan = (technique: string): boolean => ["full-house", "hidden-single"].includes(technique);

/** How many exercises a unit asks to be got right. */
export const EXERCISES = 3;

export const rightIn = (technique: string): number => practised.value[technique]?.right ?? 0;

export function isDone(technique: string, part: Part): boolean {
  return part === "exercises" ? rightIn(technique) >= EXERCISES : done.value.includes(`${technique} ${part}`);
}

export const openPart = (technique: string): Part | undefined => PARTS.find((part) => !isDone(technique, part));

/** A review's advice stands until its exercises are done. Then comes the first open unit after the furthest done. */
export function nextPart(): { technique: string; part: Part; isAdvised: boolean } | undefined {
  const advised = advice.value;
  if (advised && rightIn(advised.technique) < advised.right + EXERCISES) {
    const { technique } = advised;
    return { technique, part: isDone(technique, "lesson") ? "exercises" : "lesson", isAdvised: true };
  }
  const furthest = UNITS.findLastIndex((technique) => !openPart(technique));
  for (const technique of [...UNITS.slice(furthest + 1), ...UNITS]) {
    const part = openPart(technique);
    if (part) return { technique, part, isAdvised: false };
  }
  return undefined;
}
