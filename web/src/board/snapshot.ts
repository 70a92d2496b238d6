// The board on the screen as a file.
const WIDTH = 1200;
const SELECTION = ".cursor, .order, .tint-selected, .tint-peer, .tint-picked, .tint-pointed, .picked-note";

/** It stands alone: each colour that the page's styles give is written in. */
export function boardSvg(): string {
  const shown = document.querySelector<SVGSVGElement>(".board > svg");
  if (!shown) throw new Error("there is no board");
  const copy = shown.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll("*");
  for (const [index, element] of shown.querySelectorAll("*").entries()) {
    const { fill, stroke, strokeWidth } = getComputedStyle(element);
    const painted = { fill, stroke, "stroke-width": strokeWidth.replace("px", "") };
    for (const [name, value] of Object.entries(painted)) copies[index].setAttribute(name, value);
  }
  for (const element of copy.querySelectorAll(SELECTION)) element.remove();
  const { x, y, width, height } = shown.viewBox.baseVal;
  const paper = copy.querySelector(".paper");
  for (const [name, value] of Object.entries({ x, y, width, height })) paper?.setAttribute(name, String(value));
  copy.removeAttribute("style");
  copy.removeAttribute("aria-hidden");
  const whole = { width: WIDTH / 2, height: WIDTH / 2, "font-family": getComputedStyle(shown).fontFamily };
  for (const [name, value] of Object.entries(whole)) copy.setAttribute(name, String(value));
  return new XMLSerializer().serializeToString(copy);
}

export async function boardPng(): Promise<Blob> {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(boardSvg())}` });
  await image.decode();
  const canvas = new OffscreenCanvas(WIDTH, WIDTH);
  canvas.getContext("2d")?.drawImage(image, 0, 0, WIDTH, WIDTH);
  return canvas.convertToBlob();
}
