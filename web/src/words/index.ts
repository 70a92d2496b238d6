import { computed, signal } from "@preact/signals";
import type { Game } from "../state/games";
import { language } from "../state/settings";
import { type Wording, wordingOf } from "./wording";

export const LEVELS = ["easy", "medium", "hard", "expert", "extreme"] as const;

/** The line of a variant spells out its rules. These are the kinds that a title names, by their word there. */
const KIND_WORDS = {
  killer: "cage-",
  jigsaw: "jigsaw",
  diagonal: "diagonal",
  windoku: "windoku",
  "anti-knight": "anti-knight",
  "anti-king": "anti-king",
  thermo: "thermometer-",
  arrow: "arrow-",
  kropki: "-dot-",
  sandwich: "sandwich-",
  whispers: "whispers-",
  renban: "renban-",
};

const shown = signal<Wording | undefined>(undefined);

/** Turns the labels to the chosen language, once that has been fetched. */
export async function showLanguage(): Promise<void> {
  const wording = await wordingOf(language.value);
  if (wording.code === language.peek()) shown.value = wording;
}

/** A message of `web.ftl` in the reader's language. */
export function say(id: string, facts: Record<string, string | number> = {}): string {
  const labels = shown.value?.labels;
  const pattern = labels?.getMessage(id)?.value;
  if (!labels || !pattern) throw new Error(`web.ftl has no message ${id}`);
  return labels.formatPattern(pattern, facts);
}

const techniqueNames = computed(() => {
  const parts = shown.value?.files["techniques.ftl"].split(/[=,、，\n]/);
  return new Set(parts?.map((part) => part.trim()));
});

/** Whether the reader's language has this among its names and aliases of techniques. */
export function isInLanguage(alias: string): boolean {
  return techniqueNames.value.has(alias);
}

/** A number to one place, with the language's decimal mark. */
export function decimal(value: number | null | undefined): string {
  return (value ?? 0).toLocaleString(shown.value?.code, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

/** Such as "1 and 5". */
export function listed(items: string[]): string {
  return new Intl.ListFormat(shown.value?.code).format(items);
}

export function levelName(level: string): string {
  const known = LEVELS.find((one) => one === level);
  return known ? say(known) : level;
}

export function titleOf({ name, level, size, puzzle }: Game): string {
  const kinds = Object.entries(KIND_WORDS).flatMap(([kind, word]) => (puzzle.includes(word) ? [kind] : []));
  return [name, level && levelName(level), ...kinds.map((kind) => say(`kind-${kind}`)), `${size}×${size}`]
    .filter(Boolean)
    .join(" · ");
}
