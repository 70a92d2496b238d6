// Every game on the device. Starting one leaves the others as they are.
import { computed, signal } from "@preact/signals";
import type { Board } from "tesuji";
import { forgetClock } from "./clock";
import { areSound, type Marks, marksOf, movesBetween } from "./marks";
import { noteStyle } from "./settings";
import { keysOf, load, onChangeElsewhere, persist, save, unsaved } from "./storage";

export interface Game {
  /** Its key in the store. */
  id: string;
  /** The givens, as the engine writes them. */
  puzzle: string;
  /** The position as the engine last wrote it, by which an address finds its game. */
  position: string;
  /** The position that it began from, if that is more than the givens. */
  start?: string;
  name?: string;
  level?: string;
  /** The technique of the course's unit that it ends. */
  unit?: string;
  size: number;
  /** Cells that are not given. */
  open: number;
  solved: boolean;
  played: number;
  marks: Marks;
  undo: Marks[];
  redo: Marks[];
  /** Every move once and in order, undone ones too, as the engine reads them. A game may have none recorded. */
  moves?: string[];
  /** The places in `moves` of those that a hint gave. */
  helped?: number[];
}

const KIND = "game.";
const STORED_MOVES = 30;

function isSound(game: Game): boolean {
  const { id, puzzle, position, start = "", name = "", level = "", moves = [], helped = [] } = game;
  return (
    [id, puzzle, position, start, name, level, ...moves].every((text) => typeof text === "string") &&
    [game.open, ...helped].every(Number.isInteger) &&
    !Number.isNaN(new Date(game.played).getTime()) &&
    [game.marks, ...game.undo, ...game.redo].every((marks) => areSound(marks, game.size))
  );
}

const stored = keysOf(KIND).map((key) => load(key, isSound));
const all = signal(stored.filter((game) => game !== undefined));
const currentId = signal<string | undefined>(undefined);

export const unreadableGames = stored.length - all.peek().length;
/** The latest first. */
export const games = computed(() => all.value.toSorted((a, b) => b.played - a.played));
export const game = computed(() => all.value.find(({ id }) => id === currentId.value));

function replace(id: string, next?: Game): void {
  all.value = [...all.value.filter((other) => other.id !== id), ...(next ? [next] : [])];
}

/** The games whose last change was made in this tab. */
const own = new Set<string>();

onChangeElsewhere((key) => {
  if (!key.startsWith(KIND)) return;
  own.delete(key);
  replace(key, load(key, isSound));
});

/** The game with any moves from another tab, word of which may still be on its way. */
function latest(id: string | undefined): Game | undefined {
  const held = all.peek().find((other) => other.id === id);
  const stored = held && !unsaved.peek().includes(held.id) && load(held.id, isSound);
  if (!stored || stored.played <= held.played) return held;
  own.delete(stored.id);
  replace(stored.id, stored);
  return stored;
}

function keep(next: Game): void {
  own.add(next.id);
  replace(next.id, next);
  save(next.id, { ...next, undo: next.undo.slice(-STORED_MOVES), redo: next.redo.slice(-STORED_MOVES) });
}

export function forget(id: string): void {
  replace(id);
  save(id, undefined);
  forgetClock(id);
}

export function select(id: string | undefined): void {
  currentId.value = id;
}

const newId = () => `${KIND}${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;

export type Labels = Pick<Game, "name" | "level" | "start" | "unit">;

export function newGame(board: Board, labels: Labels = {}): Game {
  const { puzzle, position, solved, cells, rules } = board;
  const made = {
    ...labels,
    id: newId(),
    puzzle,
    position,
    start: labels.start === puzzle ? undefined : labels.start,
    size: rules.size,
    open: cells.filter((cell) => !cell.given).length,
    solved,
    played: Date.now(),
    marks: marksOf(board, noteStyle.peek()),
    undo: [],
    redo: [],
  };
  keep(made);
  return made;
}

/** The game that stands at this position, which is made if there is none. */
export function gameAt(board: Board, labels: Labels = {}): Game {
  return games.value.find((other) => other.position === board.position) ?? newGame(board, labels);
}

/** Takes in a game from a backup. One that differs from its namesake here is kept beside it. */
export function adopt(value: unknown): "added" | "known" | "unreadable" {
  const other = value as Game;
  try {
    if (!isSound(other) || !other.id.startsWith(KIND)) return "unreadable";
  } catch {
    return "unreadable";
  }
  const content = ({ puzzle, marks }: Game) => JSON.stringify([puzzle, marks]);
  if (all.peek().some((game) => content(game) === content(other))) return "known";
  keep({ ...other, id: keysOf(other.id).includes(other.id) ? newId() : other.id });
  return "added";
}

/** Adds what the engine has worked out of a game. Only the tab that played the last move stores it. */
export function annotate(id: string, facts: Partial<Pick<Game, "position" | "solved" | "level" | "start">>): void {
  const now = latest(id);
  if (!now || Object.entries(facts).every(([key, value]) => Reflect.get(now, key) === value)) return;
  if (own.has(id)) keep({ ...now, ...facts });
  else replace(id, { ...now, ...facts });
}

/** A change that the player makes. */
function update(change: (game: Game) => Partial<Game> | undefined): void {
  const now = latest(currentId.peek());
  const changes = now && change(now);
  if (!now || !changes) return;
  persist();
  keep({ ...now, ...changes, played: Math.max(Date.now(), now.played + 1) });
}

/** By game, the moves that hints have shown. They are no finds, though the player writes them in by hand. */
const shownMoves = new Map<string, string[]>();

export function noteShown(id: string, moves: string[]): void {
  shownMoves.set(id, [...new Set([...(shownMoves.get(id) ?? []), ...moves])]);
}

/** A change that can be undone. */
export function move(change: (marks: Marks) => Marks, by: "player" | "hint" = "player"): void {
  update(({ id, marks, undo, size, moves = [], helped = [] }) => {
    const next = change(marks);
    if (JSON.stringify(next) === JSON.stringify(marks)) return undefined;
    // A move that is played again, as after an undo, has its verdict already.
    const made = movesBetween(marks, next, size).filter((one) => !moves.includes(one));
    const isHelped = (one: string) => by === "hint" || shownMoves.get(id)?.includes(one);
    return {
      marks: next,
      undo: [...undo, marks],
      redo: [],
      moves: [...moves, ...made],
      helped: [...helped, ...made.flatMap((one, index) => (isHelped(one) ? [moves.length + index] : []))],
    };
  });
}

/** Begins again from a board, with the clock and the record of moves. */
export function restart(board: Board): void {
  update(({ id, marks, undo }) => {
    forgetClock(id);
    shownMoves.delete(id);
    const fresh = marksOf(board, marks.style === "auto" ? "auto" : "partial");
    return { marks: fresh, undo: [...undo, marks], redo: [], moves: [], helped: [] };
  });
}

export function undo(): void {
  update(
    ({ marks, undo, redo }) => undo.at(-1) && { marks: undo.at(-1), undo: undo.slice(0, -1), redo: [...redo, marks] },
  );
}

export function redo(): void {
  update(
    ({ marks, undo, redo }) => redo.at(-1) && { marks: redo.at(-1), redo: redo.slice(0, -1), undo: [...undo, marks] },
  );
}
