import LANGUAGES from "virtual:languages";
import { type Signal, signal } from "@preact/signals";
import type { Language } from "tesuji";
import { load, onChangeElsewhere, save } from "./storage";

/** A value that is kept on the device from its first change. */
function kept<T>(key: string, initial: T, isSound: (value: T) => boolean): Signal<T> {
  const value = signal(load(key, isSound) ?? initial);
  let known = value.peek();
  value.subscribe((next) => {
    if (next !== known) save(key, next);
    known = next;
  });
  onChangeElsewhere((changed) => {
    if (changed !== key) return;
    known = load(key, isSound) ?? known;
    value.value = known;
  });
  return value;
}

const isOffered = (code: string) => Object.hasOwn(LANGUAGES, code);
const preferred = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]).find(isOffered) ?? "en";
/** The code of any language's folder. */
export const language = kept("language", preferred as Language, isOffered);

const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
export const theme = kept<"light" | "dark">("theme", system, (value) => ["light", "dark"].includes(value));

/** For each technique, the exercises tried and those answered rightly without being shown. */
export const practised = kept<Record<string, { tried: number; right: number } | undefined>>("practice", {}, (all) =>
  Object.values(all).every((one) => Number.isInteger(one?.tried) && Number.isInteger(one?.right)),
);
