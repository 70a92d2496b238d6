// Makes one file of each language's folder, and a module that lists them.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const TECHNIQUES = join(import.meta.dirname, "../../techniques");
const MODULE = "virtual:languages";

/** Each file's text by its name, without the comments for translators. */
function filesOf(code: string): Record<string, string> {
  const names = readdirSync(join(TECHNIQUES, code)).filter((name) => name.endsWith(".ftl"));
  const text = (name: string) => readFileSync(join(TECHNIQUES, code, name), "utf8").replace(/^#.*\r?\n/gm, "");
  return Object.fromEntries(names.map((name) => [name, text(name)]));
}

export function languages(): Plugin {
  return {
    name: "languages",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      const codes = readdirSync(TECHNIQUES).filter((code) => existsSync(join(TECHNIQUES, code, "language.ftl")));
      const entries = codes.map((code) => {
        const files = filesOf(code);
        const name = /^name *= *(.+)$/m.exec(files["language.ftl"])?.[1] ?? code;
        const source = JSON.stringify(files);
        const url =
          this.environment.mode === "build"
            ? `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "asset", name: `words.${code}.json`, source })}`
            : JSON.stringify(`data:application/json,${encodeURIComponent(source)}`);
        return `${JSON.stringify(code)}: { name: ${JSON.stringify(name)}, url: ${url} }`;
      });
      return `export default { ${entries.join(", ")} };`;
    },
  };
}
