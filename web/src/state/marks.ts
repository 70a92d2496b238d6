// What a player has written, and each way of changing it. The engine says which cells see which.
import type { Board, Candidate, Highlights, Play } from "tesuji";
import { symbol } from "../board/cells";

/** `auto` shows every candidate; `complete` notes list a cell's candidates; `partial` ones rule nothing out. */
export const NOTE_STYLES = ["auto", "complete", "partial"] as const;

/** Each list runs over the cells in reading order. */
export interface Marks {
  style: (typeof NOTE_STYLES)[number];
  digits: (number | null)[];
  notes: number[][];
  struck: number[][];
  /** The rest name only the cells that have any, by their places. */
  corners?: ByPlace<number[]>;
  /** For a filled cell, the places of the notes that its digit took away. */
  cleared?: ByPlace<number[]>;
  /** The same for corner notes. */
  clearedCorners?: ByPlace<number[]>;
  colours?: ByPlace<number>;
  /** By a cell's place, then by digit. */
  noteColours?: ByPlace<ByPlace<number>>;
}

export type ByPlace<T> = Record<number, T | undefined>;

export const COLOURS = 6;

export function areSound(marks: Marks, size: number): boolean {
  const { style, digits, notes, struck, corners = {}, colours = {}, noteColours = {} } = marks;
  const isDigit = (digit: number) => Number.isInteger(digit) && digit >= 1 && digit <= size;
  const isPlace = (place: number) => Number.isInteger(place) && place >= 0 && place < size ** 2;
  return (
    NOTE_STYLES.includes(style) &&
    [digits, notes, struck].every((list) => list.length === size ** 2) &&
    digits.every((digit) => digit === null || isDigit(digit)) &&
    [...notes, ...struck, ...Object.values(corners)].every((list) => list?.every(isDigit)) &&
    [marks.cleared, marks.clearedCorners]
      .flatMap((some = {}) => Object.values(some))
      .every((list) => list?.every(isPlace)) &&
    [colours, ...Object.values(noteColours)].every((some) => some && Object.values(some).every(Number.isInteger))
  );
}

export const placeOf = (board: Board, cell: string): number => board.cells.findIndex(({ name }) => name === cell);

const without = (list: number[], digit: number) => list.filter((other) => other !== digit);
const including = (list: number[], digit: number) => [...without(list, digit), digit];

export function marksOf({ cells }: Board, style: Marks["style"]): Marks {
  return {
    style: cells.some((cell) => cell.struck.length) ? "auto" : style,
    digits: cells.map((cell) => (cell.given ? null : cell.digit)),
    notes: cells.map(() => []),
    struck: cells.map((cell) => cell.struck),
  };
}

export function playOf({ style, digits, notes, struck }: Marks): Play {
  return { digits, struck, notes: style === "complete" ? notes : [] };
}

function changed(marks: Marks, change: (draft: Marks) => void): Marks {
  const draft = structuredClone(marks);
  change(draft);
  return draft;
}

/** A step's conclusions, written as moves. */
export function movesOf({ placed, removed }: Pick<Highlights, "placed" | "removed">): string[] {
  const written = (sign: string) => (one: Candidate) => `${one.cell}${sign}${symbol(one.digit)}`;
  return [...removed.map(written("<>")), ...placed.map(written("="))];
}

/** The moves that lead from some marks to the next: digits written, and candidates ruled out. */
export function movesBetween(before: Marks, after: Marks, size: number): string[] {
  const name = (place: number) => `r${Math.floor(place / size) + 1}c${(place % size) + 1}`;
  const placed = after.digits.flatMap((digit, place) =>
    digit && digit !== before.digits[place] ? [`${name(place)}=${symbol(digit)}`] : [],
  );
  const isListed = before.style === "complete" && after.style === "complete" && !placed.length;
  const removed = after.struck.flatMap((struck, place) => {
    const notes = after.notes[place];
    const rubbedOut = isListed && notes.length ? before.notes[place].filter((digit) => !notes.includes(digit)) : [];
    const gone = new Set([...struck.filter((digit) => !before.struck[place].includes(digit)), ...rubbedOut]);
    return [...gone].map((digit) => `${name(place)}<>${symbol(digit)}`);
  });
  return [...removed, ...placed];
}

const peersOf = (board: Board, place: number) => board.cells[place].peers.map((cell) => placeOf(board, cell));

/** Each kind of note, with the record of those that digits took away. */
const CLEARED = { notes: "cleared", corners: "clearedCorners" } as const;
const NOTE_KINDS = ["notes", "corners"] as const;
type NoteKind = (typeof NOTE_KINDS)[number];

function changeNotes(draft: Marks, kind: NoteKind, place: number, change: (digits: number[]) => number[]): void {
  if (kind === "notes") draft.notes[place] = change(draft.notes[place]);
  else draft.corners = { ...draft.corners, [place]: change(draft.corners?.[place] ?? []) };
}

/** Notes a digit, or if the cell sees one that the player wrote, leaves the note for when that is taken out. */
function giveNote(draft: Marks, board: Board, kind: NoteKind, place: number, digit: number): void {
  const holder = peersOf(board, place).find((peer) => draft.digits[peer] === digit);
  const cleared = draft[CLEARED[kind]];
  if (holder === undefined) changeNotes(draft, kind, place, (digits) => including(digits, digit));
  else draft[CLEARED[kind]] = { ...cleared, [holder]: including(cleared?.[holder] ?? [], place) };
}

/** Takes out a digit, and gives back the notes that it took away. */
function unfill(draft: Marks, board: Board, place: number): void {
  const digit = draft.digits[place];
  if (!digit) return;
  draft.digits[place] = null;
  for (const kind of NOTE_KINDS) {
    const cleared = draft[CLEARED[kind]]?.[place] ?? [];
    delete draft[CLEARED[kind]]?.[place];
    for (const peer of cleared) giveNote(draft, board, kind, peer, digit);
  }
}

function fill(draft: Marks, board: Board, place: number, digit: number): void {
  unfill(draft, board, place);
  draft.digits[place] = digit;
  for (const kind of NOTE_KINDS) {
    const noted = peersOf(board, place).filter((peer) => draft[kind]?.[peer]?.includes(digit));
    for (const peer of noted) changeNotes(draft, kind, peer, (digits) => without(digits, digit));
    if (noted.length) draft[CLEARED[kind]] = { ...draft[CLEARED[kind]], [place]: noted };
  }
}

/** Writes a digit, or takes it out if it is there. */
export function withDigit(marks: Marks, board: Board, place: number, digit: number): Marks {
  return changed(marks, (draft) => {
    if (draft.digits[place] === digit) unfill(draft, board, place);
    else if (!board.cells[place].given) fill(draft, board, place, digit);
  });
}

/** Notes every candidate. The board is that of the givens, so that a wrong digit loses no note for good. */
export function withAllNotes(marks: Marks, givens: Board): Marks {
  return changed(marks, (draft) => {
    draft.style = "complete";
    draft.notes = draft.notes.map(() => []);
    draft.cleared = {};
    for (const [place, { given, candidates }] of givens.cells.entries()) {
      const open = given ? [] : candidates.filter((digit) => !draft.struck[place].includes(digit));
      for (const digit of open) giveNote(draft, givens, "notes", place, digit);
    }
  });
}

/** Puts a digit in the empty cells' corners, or rubs it out if all of them have it. */
export function withCorner(marks: Marks, board: Board, places: number[], digit: number): Marks {
  const empty = places.filter((place) => !board.cells[place].given && !marks.digits[place]);
  const change = empty.every((place) => marks.corners?.[place]?.includes(digit)) ? without : including;
  const changes = empty.map((place) => [place, change(marks.corners?.[place] ?? [], digit)]);
  return empty.length ? { ...marks, corners: { ...marks.corners, ...Object.fromEntries(changes) } } : marks;
}

/** Colours cells, or one candidate in them, or takes that colour off if all of them have it. */
export function withColour(marks: Marks, places: number[], colour: number, digit?: number): Marks {
  const colourOf = (place: number) => (digit ? marks.noteColours?.[place]?.[digit] : marks.colours?.[place]);
  const takesOff = places.every((place) => colourOf(place) === colour);
  const painted = (colours: ByPlace<number> | undefined, key: number) => {
    const { [key]: _, ...others } = colours ?? {};
    return takesOff ? others : { ...others, [key]: colour };
  };
  return changed(marks, (draft) => {
    for (const place of places) {
      if (digit) draft.noteColours = { ...draft.noteColours, [place]: painted(draft.noteColours?.[place], digit) };
      else draft.colours = painted(draft.colours, place);
    }
  });
}

export function uncoloured(marks: Marks, places: number[]): Marks {
  return changed(marks, ({ colours, noteColours }) => {
    for (const place of places) {
      delete colours?.[place];
      delete noteColours?.[place];
    }
  });
}

/** Notes a digit in the empty cells, or rubs it out if all of them show it. */
export function withNote(marks: Marks, board: Board, places: number[], digit: number): Marks {
  const isAuto = marks.style === "auto";
  const isOpen = (place: number) => board.cells[place].candidates.includes(digit);
  const isStruck = (place: number) => marks.struck[place].includes(digit);
  const empty = places.filter((place) => !board.cells[place].given && !marks.digits[place]);
  const targets = empty.filter((place) => !isAuto || isOpen(place) || isStruck(place));
  const rubsOut = targets.every((place) => (isAuto ? !isStruck(place) : marks.notes[place].includes(digit)));
  return changed(marks, ({ notes, struck }) => {
    for (const place of targets) {
      if (!isAuto) notes[place] = (rubsOut ? without : including)(notes[place], digit);
      if (isAuto || !rubsOut) struck[place] = (rubsOut ? including : without)(struck[place], digit);
    }
  });
}

/** Takes out the cells' digits, or where there is none, their notes. */
export function erased(marks: Marks, board: Board, places: number[]): Marks {
  return changed(marks, (draft) => {
    for (const place of places.filter((place) => !marks.digits[place])) {
      draft.notes[place] = [];
      draft.struck[place] = [];
      delete draft.corners?.[place];
    }
    for (const place of places) unfill(draft, board, place);
  });
}

export function withSteps(marks: Marks, board: Board, steps: Pick<Highlights, "placed" | "removed">[]): Marks {
  return changed(marks, (draft) => {
    for (const { cell, digit } of steps.flatMap((step) => step.removed)) {
      const place = placeOf(board, cell);
      // A cell without notes gets its candidates, or the removal would not show.
      if (marks.style !== "auto" && !draft.notes[place].length) draft.notes[place] = board.cells[place].candidates;
      draft.notes[place] = without(draft.notes[place], digit);
      draft.struck[place] = including(draft.struck[place], digit);
    }
    for (const { cell, digit } of steps.flatMap((step) => step.placed)) fill(draft, board, placeOf(board, cell), digit);
  });
}

/** Takes out wrong digits, and gives back candidates that were rubbed out. */
export function corrected(marks: Marks, board: Board, mistakes: Candidate[]): Marks {
  return changed(marks, (draft) => {
    const { digits, notes, struck } = draft;
    for (const { cell, digit } of mistakes) {
      const place = placeOf(board, cell);
      if (digits[place] === digit) {
        unfill(draft, board, place);
      } else {
        struck[place] = without(struck[place], digit);
        if (notes[place].length) notes[place] = including(notes[place], digit);
      }
    }
  });
}
