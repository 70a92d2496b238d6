// Everything in the store as one file, and back. Reading one in adds to what is here, and replaces nothing.
import { adopt } from "./games";
import { type AllPractised, done, isPractised, practised } from "./progress";
import { entries, keysOf, save, valuesOf } from "./storage";

export const backup = (): string => JSON.stringify(entries(), null, 2);

function mergePractice(other: AllPractised): void {
  const further = Object.entries(other).filter(([id, one]) => (one?.tried ?? 0) > (practised.value[id]?.tried ?? 0));
  practised.value = { ...practised.value, ...Object.fromEntries(further) };
}

/** How many games were added and how many entries could not be read. It throws if the text is no backup. */
export function restore(text: string): { added: number; unreadable: number } {
  const values = valuesOf(JSON.parse(text));
  if (!values.length) throw new Error("no entries");
  const present = keysOf("");
  const counts = { added: 0, unreadable: 0 };
  for (const [key, value] of values) {
    if (value === undefined || value === null) {
      counts.unreadable++;
    } else if (key.startsWith("game.")) {
      const outcome = adopt(value);
      if (outcome !== "known") counts[outcome]++;
    } else if (key === "practice") {
      if (isPractised(value as AllPractised)) mergePractice(value as AllPractised);
      else counts.unreadable++;
    } else if (key === "course" && Array.isArray(value)) {
      done.value = [...new Set([...done.value, ...value])];
    } else if (!present.includes(key)) {
      save(key, value);
      // Whatever follows other tabs' changes takes this one up too.
      dispatchEvent(new StorageEvent("storage", { key: `tesuji.${key}` }));
    }
  }
  return counts;
}
