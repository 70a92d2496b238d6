// The puzzle that is being typed in or mended, and each way of changing it.
import { type Signal, signal } from "@preact/signals";
import type { Board, ClueForm } from "tesuji";
import { symbol } from "../../board/cells";
import { engine } from "../../engine";
import { go } from "../../state/route";
import { kept } from "../../state/settings";
import { say } from "../../words";

export interface Draft {
  /** It gives the rules, as a line that the engine reads. */
  puzzle: string;
  digits: (number | null)[];
  /** Each cell's region, once any has been drawn. */
  regions?: number[];
  /** Whether those are not yet a jigsaw that the engine accepts, and so are not in the rules. */
  isHalfDrawn?: boolean;
  /** It rests one past the last cell when that has been typed. */
  cursor: number;
  isTyped: boolean;
  /** Whether the puzzle has been offered as finished, after which its faults are shown. */
  isOffered: boolean;
}

const isDraft = (value: Draft | null) =>
  value === null ||
  (typeof value.puzzle === "string" &&
    Array.isArray(value.digits) &&
    (value.regions ?? value.digits).length === value.digits.length &&
    value.cursor >= 0);

/** It outlasts a reload, until it is played. */
export const draft = kept<Draft | null>("draft", null, isDraft);

/** The draft before each change of its puzzle, since the page was loaded. */
export const earlier = signal<Draft[]>([]);
/** The draft before each undo, since the last change of its puzzle. */
export const undone = signal<Draft[]>([]);

/** Starts on another draft, or on none, with nothing to undo or redo. */
export function replaceDraft(next: Draft | null): void {
  draft.value = next;
  earlier.value = [];
  undone.value = [];
}

/** Opens a board in the editor. A draft that was typed by hand is not replaced unasked. */
export function edit({ puzzle, cells, fault }: Board): void {
  if (draft.value?.isTyped && !confirm(say("replace-draft"))) return;
  const digits = cells.map((cell) => (cell.given ? cell.digit : null));
  replaceDraft({ puzzle, digits, cursor: 0, isTyped: false, isOffered: !!fault });
  go({ view: "edit" });
}

export function change(changes: (now: Draft) => Partial<Draft>): void {
  const now = draft.value;
  if (!now) return;
  const next = { ...now, ...changes(now) };
  // Regions reach the rules a moment after they are drawn, which is no second change.
  const hasNewRules = next.puzzle !== now.puzzle && !now.isHalfDrawn;
  if (hasNewRules || next.digits !== now.digits || next.regions !== now.regions) {
    earlier.value = [...earlier.value, now];
    undone.value = [];
  }
  draft.value = next;
}

/** Takes up the last draft of one list, and leaves the present one on the other. */
async function restore(from: Signal<Draft[]>, to: Signal<Draft[]>): Promise<void> {
  // A change of the rules may be under way.
  await lastChange;
  const restored = from.value.at(-1);
  if (!restored || !draft.value) return;
  to.value = [...to.value, draft.value];
  from.value = from.value.slice(0, -1);
  draft.value = restored;
}

export const undo = (): Promise<void> => restore(earlier, undone);
export const redo = (): Promise<void> => restore(undone, earlier);

/** The cursor moves on, so that a puzzle can be typed row by row. */
export function type(digit: number | null): void {
  change(({ digits, cursor }) =>
    cursor < digits.length ? { digits: digits.with(cursor, digit), cursor: cursor + 1, isTyped: true } : {},
  );
}

/** Backspace takes back what was typed last, unless the cursor has been put on a digit. */
export function rubOut(key: "Delete" | "Backspace"): void {
  change(({ digits, cursor }) => {
    const stepsBack = cursor === digits.length || (key === "Backspace" && !digits[cursor]);
    const place = Math.max(0, cursor - Number(stepsBack));
    return { digits: digits.with(place, null), cursor: place, isTyped: true };
  });
}

/** The rules of a line, which is `rules=one+another:cells`, or just the cells. */
export const rulesOf = (puzzle: string): string[] => /^rules=([^:]*):/.exec(puzzle)?.[1].split("+") ?? [];

export const cellsOf = (rule: string): string[] => rule.match(/r\d+c\d+/g) ?? [];

/** Changes of the rules take turns, so that each begins from what the last one left. */
let lastChange: Promise<unknown> = Promise.resolve();

/** It fails with the engine's reason if that refuses the new rules, which are then not kept. */
function changeRules(revised: (rules: string[]) => string[]): Promise<void> {
  const changed = lastChange.then(async () => {
    const now = draft.peek();
    if (!now) return;
    const rules = revised(rulesOf(now.puzzle));
    const line = (rules.length ? `rules=${rules.join("+")}:` : "") + ".".repeat(now.digits.length);
    const { puzzle } = await engine.board(line, {});
    change(() => ({ puzzle, isTyped: true }));
  });
  lastChange = changed.catch(() => undefined);
  return changed;
}

export function switchRule(rule: string, isOn: boolean): Promise<void> {
  return changeRules((rules) => [...rules.filter((other) => other !== rule), ...(isOn ? [rule] : [])]);
}

/** Takes away the cages that these cells are in, and with a sum, makes them one cage. */
export function setCage(cells: string[], sum?: string): Promise<void> {
  const overlaps = (rule: string) => rule.startsWith("cage-") && cellsOf(rule).some((cell) => cells.includes(cell));
  const added = sum ? [`cage-${sum}-${cells.join("")}`] : [];
  return changeRules((rules) => [...rules.filter((rule) => !overlaps(rule)), ...added]);
}

const isOfForm = (rule: string, { word }: ClueForm) => rule.startsWith(`${word}-`);
const covers = (rule: string, cells: string[]) => cells.every((cell) => cellsOf(rule).includes(cell));

/** For each clue that these cells make, the lists of cells that its rule names. */
function listsOf({ shape }: ClueForm, cells: string[]): string[][][] {
  const splitAt = (index: number) => [cells.slice(0, index), cells.slice(index)];
  if (shape === "cell") return cells.map((cell) => [[cell]]);
  if (shape === "arrow") return [splitAt(1)];
  return [shape === "twins" ? splitAt(cells.length / 2) : [cells]];
}

/** A clue replaces any of its kind on the same cells. */
export function addClue(form: ClueForm, cells: string[], numbers: number[]): Promise<void> {
  const added = listsOf(form, cells).map((lists) =>
    [form.word, ...numbers, ...lists.map((list) => list.join(""))].filter((part) => part !== "").join("-"),
  );
  // The two ends of a row may have a clue each.
  const isDirected = form.shape === "row" || form.shape === "diagonal";
  const placeOf = (rule: string) =>
    (isDirected ? [cellsOf(rule)[0], cellsOf(rule).at(-1)] : cellsOf(rule).toSorted()).join();
  const isReplaced = (rule: string) => isOfForm(rule, form) && added.some((other) => placeOf(other) === placeOf(rule));
  return changeRules((rules) => [...rules.filter((rule) => !isReplaced(rule)), ...added]);
}

/** The clues, other than cages, that have all these cells: those of the chosen kind, if there are any. */
export function cluesOn(puzzle: string, cells: string[], chosen: ClueForm): string[] {
  const clues = rulesOf(puzzle).filter((rule) => !rule.startsWith("cage-") && covers(rule, cells));
  const alike = clues.filter((rule) => isOfForm(rule, chosen));
  return alike.length ? alike : clues;
}

export function removeClues(clues: string[]): Promise<void> {
  return changeRules((rules) => rules.filter((rule) => !clues.includes(rule)));
}

export async function setRegions(regions: number[]): Promise<void> {
  change(() => ({ regions, isHalfDrawn: true, isTyped: true }));
  const jigsaw = `jigsaw-${regions.map(symbol).join("")}`;
  try {
    await changeRules((rules) => [...rules.filter((rule) => !/^(jigsaw|boxes)-/.test(rule)), jigsaw]);
  } catch {
    // Half-drawn regions stay in the draft, and the editor says which are uneven.
    return;
  }
  change((now) => (now.regions === regions ? { isHalfDrawn: false } : {}));
}
