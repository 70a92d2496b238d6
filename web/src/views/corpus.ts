/** The corpus's lines of a technique. Each begins with a puzzle and ends with its hardest technique. */
export async function linesOf(technique: string): Promise<string[]> {
  const files = await Promise.all([
    import("../../../corpus/techniques.txt?raw"),
    import("../../../corpus/techniques-se.txt?raw"),
  ]);
  return files.flatMap((file) => file.default.split(/\r?\n/)).filter((line) => line.endsWith(` ${technique}`));
}
