/** Scrolls to a card, unless its heading and its words are all in view. */
export function reveal(card: HTMLElement | null): void {
  const panel = card?.closest(".panel");
  if (!card || !panel) return;
  const words = card.querySelector(".prose:not(.printed)") ?? card;
  const { top, bottom } = panel.getBoundingClientRect();
  // A hint's buttons lie over the foot of the panel.
  const covered = card.querySelector(".hint > .row:last-child")?.clientHeight ?? 0;
  const isInView = card.getBoundingClientRect().top >= top && words.getBoundingClientRect().bottom <= bottom - covered;
  if (isInView) return;
  // A hint that fits stops at the panel's foot, so that Restart does not slide under the player's finger.
  const isShortHint = card.matches(".hint") && card.offsetHeight < panel.clientHeight;
  card.scrollIntoView({ block: isShortHint ? "nearest" : "start" });
}

/** Scrolls no further than it takes to show a short card. As a `ref`, it does so when the card appears. */
export function bringIntoView(card: Element | null): void {
  // A `ref` may be called before its element is in the page.
  queueMicrotask(() => card?.scrollIntoView({ block: "nearest" }));
}
