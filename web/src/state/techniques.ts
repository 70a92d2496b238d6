// Which techniques an analysis may use.
import { batch, computed, signal } from "@preact/signals";
import type { Lesson } from "tesuji";
import { engine } from "../engine";
import { say } from "../words";
import { game } from "./games";
import { isFlag, kept } from "./settings";

interface Choice {
  pipeline: "standard" | "master";
  no_uniqueness: boolean;
  /** The ids of the techniques that are switched off. */
  skipped: string[];
}

export const USUAL: Choice = { pipeline: "standard", no_uniqueness: false, skipped: [] };

const usesMaster = kept<boolean>("master", false, isFlag);
const usesUniqueness = kept<boolean>("uniqueness", true, isFlag);
const skipped = kept<string[]>("skipped", [], Array.isArray);

const own = computed<Choice>(() => ({
  pipeline: usesMaster.value ? "master" : "standard",
  no_uniqueness: !usesUniqueness.value,
  skipped: skipped.value,
}));

/** A link's choice holds for its game alone, and leaves the reader's own as it is. */
const linked = signal<{ id?: string; choice: Choice } | undefined>(undefined);

export const choice = computed(() =>
  linked.value && linked.value.id === game.value?.id ? linked.value.choice : own.value,
);

/** The changed choice becomes the reader's own. */
export function choose(changes: Partial<Choice>): void {
  const next = { ...choice.peek(), ...changes };
  batch(() => {
    usesMaster.value = next.pipeline === "master";
    usesUniqueness.value = !next.no_uniqueness;
    skipped.value = next.skipped;
    linked.value = undefined;
  });
}

/** The choice as fields of an address. */
export function choiceFields(): { use: string; off: string } {
  const { pipeline, no_uniqueness, skipped } = choice.value;
  return { use: pipeline, off: (no_uniqueness ? ["uniqueness", ...skipped] : skipped).join(" ") };
}

/** Takes up the choice of an address, for the present game. */
export function followChoice(query: URLSearchParams): void {
  const off: string[] = query.get("off")?.match(/[\w-]+/g) ?? [];
  const stated: Choice = {
    pipeline: query.get("use") === "master" ? "master" : "standard",
    no_uniqueness: off.includes("uniqueness"),
    skipped: off.filter((id) => id !== "uniqueness"),
  };
  linked.value = query.has("use") ? { id: game.peek()?.id, choice: stated } : undefined;
}

/** The choice as the options of a job. With techniques off, the pipeline is its file without their lines. */
export async function techniqueOptions(): Promise<{ pipeline: string; no_uniqueness: boolean }> {
  const { pipeline, no_uniqueness, skipped } = choice.peek();
  if (!skipped.length) return { pipeline, no_uniqueness };
  const file = await engine.pipeline({ pipeline });
  const renamed = file.replace(/^name: .*/m, `name: ${JSON.stringify(say("own-scale"))}`);
  const lines = renamed.split("\n").filter((line) => !skipped.some((id) => line.includes(`{id: ${id},`)));
  return { pipeline: lines.join("\n"), no_uniqueness };
}

/** A technique finds its special cases too, so it is on only while they are. */
export function switchTechnique({ id, special_cases = [] }: Lesson, isOn: boolean, all: Lesson[]): void {
  const { skipped } = choice.peek();
  if (isOn) {
    const needed: string[] = [id, ...special_cases];
    choose({ skipped: skipped.filter((other) => !needed.includes(other)) });
  } else {
    const general = all.filter((other) => other.special_cases?.includes(id)).map((other) => other.id);
    choose({ skipped: [...new Set([...skipped, id, ...general])] });
  }
}
