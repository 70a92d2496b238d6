// Each game and each setting has a key of its own, so that one damaged entry spoils no other.
import { signal } from "@preact/signals";

const FORMAT_VERSION = 1;
const PREFIX = "tesuji.";

/** The keys whose last change the device refused to keep. */
export const unsaved = signal<string[]>([]);

function parsed<T>(text: string, isSound: (value: T) => boolean): T | undefined {
  try {
    const { format_version, value } = JSON.parse(text);
    return format_version === FORMAT_VERSION && isSound(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Nothing if the entry is missing, damaged or of another format. Such an entry is left as it is. */
export function load<T>(key: string, isSound: (value: T) => boolean): T | undefined {
  try {
    return parsed(localStorage.getItem(PREFIX + key) ?? "", isSound);
  } catch {
    return undefined;
  }
}

/** Saving `undefined` deletes the entry. */
export function save(key: string, value: unknown): void {
  const others = unsaved.peek().filter((other) => other !== key);
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify({ format_version: FORMAT_VERSION, value }));
    unsaved.value = others;
  } catch {
    unsaved.value = [...others, key];
  }
}

/** Every entry as it is stored, damaged ones too. */
export function entries(): Record<string, string> {
  return Object.fromEntries(keysOf("").map((key) => [PREFIX + key, localStorage.getItem(PREFIX + key) ?? ""]));
}

/** The values of such entries by their keys, without those that `load` would pass over. */
export function valuesOf(stored: Record<string, string>): [string, unknown][] {
  const own = Object.entries(stored).filter(([key]) => key.startsWith(PREFIX));
  return own.map(([key, text]) => [key.slice(PREFIX.length), parsed(text, () => true)]);
}

let hasAskedToPersist = false;

/** Asks the browser not to clear the store when it is short of room. */
export function persist(): void {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(console.warn);
  hasAskedToPersist = true;
}

export function keysOf(kind: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + kind));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Calls back with the key of what another tab has changed. */
export function onChangeElsewhere(listener: (key: string) => void): void {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && listener(key.slice(PREFIX.length)));
}
