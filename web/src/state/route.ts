// The address is `#view?p=position&…`. A history entry also names its game, so that Back never undoes moves.
import { batch, effect, signal } from "@preact/signals";
import type { Board } from "tesuji";
import { engine } from "../engine";
import { type Game, game, games, type Labels, newGame, select } from "./games";
import { choiceFields, followChoice } from "./techniques";

const VIEWS = ["play", "new", "edit", "analyse", "steps", "review", "learn", "course", "practice"] as const;
export const WITH_GAME: Route["view"][] = ["play", "analyse", "steps", "review"];
const ANALYSES: Route["view"][] = ["analyse", "steps"];

export interface Route {
  view: (typeof VIEWS)[number];
  /** The position that the write-up begins from, or `givens`. By default it is the game's start. */
  from?: string;
  /** The position whose open steps are listed. By default it is the game's. */
  at?: string;
  /** From 1. */
  step?: number;
  technique?: string;
  seed?: number;
}

export const route = signal<Route>({ view: "play" });
/** Whether the address has been read. */
export const isRouted = signal(false);
/** What the user must be told, in any view. */
export const notice = signal<string | undefined>(undefined);
/** Why the address could not be opened, with the way to try again. */
export const failure = signal<{ message: string; retry: () => void } | undefined>(undefined);
/** The position in the address, when the player's own game of that puzzle was opened in its place. */
export const linked = signal<{ board: Board; labels: Labels } | undefined>(undefined);

/** The position that the write-up begins from. */
export function originOf({ puzzle, start }: Game): string {
  const { from = start } = route.value;
  return from && from !== "givens" ? from : puzzle;
}

/** Where each analysis of each game was left, with the game's position then. The latest is first. */
let left: { id?: string; position?: string; route: Route }[] = [];

function leaveAt(route: Route, { id, position }: Partial<Game> = {}): void {
  const others = left.filter((one) => one.id !== id || one.route.view !== route.view);
  left = [{ id, position, route }, ...others];
}

/** Where the game's analysis was left, in this view or in either. A move starts the list of steps afresh. */
export function analysisRoute(view?: "analyse" | "steps"): Route {
  const { id, position } = game.value ?? {};
  const standing = left.filter((one) => one.id === id && (one.route.view === "analyse" || one.position === position));
  return standing.find((one) => !view || one.route.view === view)?.route ?? { view: view ?? "analyse" };
}

/** The view of a game from which the present lesson was opened. */
export const lessonOpenedFrom = signal<Route | undefined>(undefined);

/** Steps count from 1. Moving between them leaves no trail for Back. */
export function show(step: number): void {
  route.value = { ...route.value, step };
}

/** Forums leave the dots at the end of a link out of it, so an empty cell is a zero. */
const linkable = (position?: string) => position?.replaceAll(".", "0");

/** An analysis that begins elsewhere leaves the sender's game out, whose digits would spoil the reader's. */
function sharedPosition({ view, from, at }: Route, { start, puzzle, position }: Game): string {
  if (view === "analyse" && from && from !== "givens") return from;
  return view === "analyse" || (view === "steps" && at) ? (start ?? puzzle) : position;
}

export function address({ view, from, at, ...rest }: Route, of = game.value): string {
  const place = WITH_GAME.includes(view) && {
    from: linkable(from ?? of?.start),
    at: linkable(at),
    p: linkable(of && sharedPosition({ view, from, at }, of)),
  };
  const fields = Object.entries({ ...rest, ...(ANALYSES.includes(view) && choiceFields()), ...place });
  const query = new URLSearchParams(fields.flatMap(([key, value]) => (value ? [[key, String(value)]] : [])));
  return `#${view}${query.size ? `?${query}` : ""}`;
}

/** Goes to a view, and perhaps to another game, in a way that Back returns from. */
export function go(next: Route, to: Game | undefined = game.peek()): void {
  history.pushState({ game: to?.id }, "", address(next, to));
  batch(() => {
    lessonOpenedFrom.value = WITH_GAME.includes(route.peek().view) ? route.peek() : undefined;
    select(to?.id);
    route.value = next;
    notice.value = failure.value = linked.value = undefined;
    isRouted.value = true;
  });
}

/** A line needs only the light engine, whose complaint stands unless the full one can read the text. */
async function boardOf(text: string): Promise<Board> {
  try {
    return await engine.board(text, {});
  } catch (error) {
    return engine.readBoard(text, {}).catch(() => Promise.reject(error));
  }
}

/** The player's game of the linked puzzle, or else a new one. */
async function openLink(text: string, from: string | undefined): Promise<{ found: Game; other?: typeof linked.value }> {
  const board = await boardOf(text);
  const start = from && from !== "givens" ? await boardOf(from) : undefined;
  const labels = { start: start?.puzzle === board.puzzle ? start.position : undefined };
  const own = games.peek().filter(({ puzzle }) => puzzle === board.puzzle);
  const same = own.find(({ position }) => position === board.position);
  if (same || !own.length) return { found: same ?? newGame(board, labels) };
  return { found: own[0], other: { board, labels } };
}

async function follow(): Promise<void> {
  const { hash } = location;
  const [name, ...rest] = hash.slice(1).split("?");
  const query = new URLSearchParams(rest.join("?"));
  const counted = (key: string) => (/^\d{1,12}$/.test(query.get(key) ?? "") ? Number(query.get(key)) : undefined);
  const view = VIEWS.find((view) => view === name) ?? "play";
  const text = query.get("p");
  const from = query.get("from") ?? undefined;
  const remembered = games.peek().find(({ id }) => id === history.state?.game);
  let opened: Awaited<ReturnType<typeof openLink>> | undefined;
  failure.value = undefined;
  if (!remembered && text) {
    isRouted.value = false;
    try {
      opened = await openLink(text, from);
    } catch (error) {
      if (hash === location.hash) failure.value = { message: (error as Error).message, retry: follow };
      return;
    }
    if (hash !== location.hash) return;
  }
  batch(() => {
    select((remembered ?? opened?.found ?? game.peek() ?? games.peek()[0])?.id);
    if (ANALYSES.includes(view)) followChoice(query);
    route.value = {
      view,
      // Its steps are counted from where the sender's write-up began.
      from: view === "analyse" ? (from ?? (opened?.found.start && "givens")) : undefined,
      at: view === "steps" ? (query.get("at") ?? undefined) : undefined,
      step: counted("step"),
      technique: query.get("technique") ?? undefined,
      seed: counted("seed"),
    };
    notice.value = lessonOpenedFrom.value = undefined;
    linked.value = opened?.other;
    isRouted.value = true;
  });
}

export function startRouting(): void {
  addEventListener("popstate", follow);
  follow();
  effect(() => {
    const [hash, id] = [address(route.value), game.value?.id];
    if (isRouted.value && ANALYSES.includes(route.value.view)) leaveAt(route.value, game.value);
    if (!isRouted.value || (hash === location.hash && id === history.state?.game)) return;
    try {
      history.replaceState({ game: id }, "", hash);
    } catch {
      // Browsers limit how often the address may change. The next move catches up.
    }
  });
}
