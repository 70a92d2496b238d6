// Ways out of the page: a download, and the clipboard.
import { say } from "../words";

export function download(name: string, content: BlobPart): string {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return say("downloaded", { name });
}

/** Over plain HTTP a page has no `navigator.clipboard`, but may still answer the copy command. */
export async function copy(text: string): Promise<string> {
  if (navigator.clipboard) {
    await navigator.clipboard.writeText(text);
    return say("copied");
  }
  const supply = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  if (!isCopied) throw new Error(say("not-copied"));
  return say("copied");
}
