// The address is `#view?p=position&…`. A history entry also names its game, so that Back never undoes moves.
import { batch, effect, signal } from "@preact/signals";
import { engine } from "../engine";
import { type Game, game, gameAt, games, select } from "./games";

const VIEWS = ["play", "new", "analyse", "steps", "learn", "practice"] as const;
export const WITH_GAME: Route["view"][] = ["play", "analyse", "steps"];

export interface Route {
  view: (typeof VIEWS)[number];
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

export function address({ view, ...rest }: Route, position = game.value?.position): string {
  const fields = Object.entries({ ...rest, p: WITH_GAME.includes(view) ? position : undefined });
  const query = new URLSearchParams(fields.flatMap(([key, value]) => (value ? [[key, String(value)]] : [])));
  return `#${view}${query.size ? `?${query}` : ""}`;
}

/** Goes to a view, and perhaps to another game, in a way that Back returns from. */
export function go(next: Route, to: Game | undefined = game.peek()): void {
  history.pushState({ game: to?.id }, "", address(next, to?.position));
  batch(() => {
    select(to?.id);
    [route.value, notice.value, isRouted.value] = [next, undefined, true];
  });
}

async function follow(): Promise<void> {
  const { hash } = location;
  const [name, ...rest] = hash.slice(1).split("?");
  const query = new URLSearchParams(rest.join("?"));
  const counted = (key: string) => (/^\d{1,12}$/.test(query.get(key) ?? "") ? Number(query.get(key)) : undefined);
  const [view, text] = [VIEWS.find((view) => view === name) ?? "play", query.get("p")];
  let found = games.peek().find(({ id }) => id === history.state?.game);
  let fault: string | undefined;
  if (!found && text) {
    isRouted.value = false;
    try {
      found = gameAt(await engine.board(text, {}).catch(() => engine.readBoard(text, {})));
    } catch (error) {
      fault = (error as Error).message;
    }
    if (hash !== location.hash) return;
  }
  batch(() => {
    select((found ?? game.peek() ?? games.peek()[0])?.id);
    route.value = {
      view,
      step: counted("step"),
      technique: query.get("technique") ?? undefined,
      seed: counted("seed"),
    };
    [notice.value, isRouted.value] = [fault, true];
  });
}

export function startRouting(): void {
  addEventListener("popstate", follow);
  follow();
  effect(() => {
    const [hash, id] = [address(route.value), game.value?.id];
    if (!isRouted.value || (hash === location.hash && id === history.state?.game)) return;
    try {
      history.replaceState({ game: id }, "", hash);
    } catch {
      // Browsers limit how often the address may change. The next move catches up.
    }
  });
}
