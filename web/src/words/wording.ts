// A language's files, which are fetched when a reader first wants that language.
import LANGUAGES from "virtual:languages";
import { FluentBundle, FluentResource } from "@fluent/bundle";

export interface Wording {
  code: string;
  labels: FluentBundle;
  /** The engine's messages, by the names of their files. */
  files: Record<string, string>;
}

const fetched = new Map<string, Wording>();

export async function wordingOf(code: string): Promise<Wording> {
  const known = fetched.get(code);
  if (known) return known;
  const response = await fetch(LANGUAGES[code].url);
  const { "web.ftl": own, ...files }: Record<string, string> = await response.json();
  const labels = new FluentBundle(code, { useIsolating: false });
  labels.addResource(new FluentResource(own));
  fetched.set(code, { code, labels, files });
  return { code, labels, files };
}
