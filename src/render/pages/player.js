document.body.classList.add("scripted");

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const all = (/** @type {ParentNode} */ within, /** @type {string} */ selector) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

// Pointing at a cell's name lights the cell in the diagram beside it.
document.addEventListener("pointerover", (event) => {
  document.querySelector(".lit")?.remove();
  const name = event.target instanceof Element ? event.target.closest("data") : null;
  const diagram = name?.closest(".scene")?.querySelector("svg");
  if (!name || !diagram) return;
  const side = Number(document.body.dataset.cell);
  const [y, x] = name.value
    .slice(1)
    .split("c")
    .map((number) => (Number(number) - 1) * side);
  const light = document.createElementNS(diagram.namespaceURI, "rect");
  for (const [key, value] of Object.entries({ class: "lit", x, y, width: side, height: side })) {
    light.setAttribute(key, String(value));
  }
  diagram.append(light);
});

// A defined word shows its meaning under its own line, and a second click puts that away.
document.addEventListener("click", (event) => {
  const term = event.target instanceof Element ? event.target.closest("a.term") : null;
  const line = term?.closest("p, summary");
  if (!(term instanceof HTMLAnchorElement) || !line) return;
  event.preventDefault();
  const meaning = byId(term.hash.slice(1)).textContent;
  const shown = document.querySelector(".meaning");
  const wasShown = shown?.parentElement === line && shown.textContent === meaning;
  shown?.remove();
  if (wasShown) return;
  line.append(
    Object.assign(document.createElement("span"), { className: "meaning", role: "note", textContent: meaning }),
  );
});

/** Opens the folds that hide an element. @param {Element | null} element */
function unfold(element) {
  for (let fold = element?.closest("details"); fold; fold = fold.parentElement?.closest("details")) fold.open = true;
}

addEventListener("beforeprint", () => all(document, ".key, .case").forEach(unfold));

/** The step that the reader has scrolled to, in the puzzle that fills most of the screen, if that has steps. */
function stepInView() {
  const share = (/** @type {Element} */ element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return Math.min(bottom, innerHeight) - Math.max(top, 0);
  };
  const article = all(document, "article").reduce((best, other) => (share(other) > share(best) ? other : best));
  const scenes = all(article, "section.scene");
  const isAhead = (/** @type {Element} */ scene) =>
    !scene.closest("details:not([open])") && scene.getBoundingClientRect().bottom > Math.min(innerHeight / 3, 240);
  const ahead = scenes.slice(scenes.findIndex(isAhead)).find((scene) => scene.matches(".step"));
  return ahead ?? all(article, ".step").at(-1);
}

function startPlayer() {
  const [player, previous, next, mode, counter, help] = ["player", "previous", "next", "mode", "counter", "help"].map(
    byId,
  );
  const key = /** @type {HTMLDetailsElement} */ (byId("key").closest("details"));
  /** The step that is shown alone, if any. @type {HTMLElement | undefined} */
  let current;
  /** The steps of its puzzle. @type {HTMLElement[]} */
  let steps = [];

  /** @param {HTMLElement | undefined} step */
  function show(step) {
    current?.classList.remove("current");
    current = step;
    steps = step ? all(step.closest("article") ?? document, ".step") : [];
    document.body.classList.toggle("playing", Boolean(step));
    mode.textContent = (step ? mode.dataset.article : mode.dataset.play) ?? "";
    // A button that was truly disabled would drop the focus.
    mode.ariaDisabled = "false";
    previous.ariaDisabled = String(step === steps[0]);
    next.ariaDisabled = String(Boolean(step) && step === steps.at(-1));
    counter.textContent = step ? `${steps.indexOf(step) + 1} / ${steps.length}` : "";
    if (!step) return;
    step.classList.add("current");
    unfold(step);
    step.tabIndex = -1;
    if (!player.contains(document.activeElement)) step.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** Starting the player is a page of the history, and stepping is not. @param {number} by */
  function move(by) {
    const step = current ? steps[steps.indexOf(current) + by] : by > 0 && stepInView();
    if (!step) return;
    if (!current) history.replaceState({ isPlaying: false, top: scrollY }, "");
    history[current ? "replaceState" : "pushState"]({ isPlaying: true }, "", `#${step.id}`);
    show(step);
  }

  function stop() {
    const left = current;
    history.replaceState({ isPlaying: false }, "");
    show(undefined);
    left?.scrollIntoView();
  }

  /** Follows the address. A page of the history keeps its mode. @param {boolean} playsSteps */
  function arrive(playsSteps) {
    const named = document.getElementById(location.hash.slice(1));
    const target = /** @type {HTMLElement | null} */ (named?.closest(".step") ?? named);
    const isNew = !history.state;
    const top = history.state?.top;
    const isPlaying = (isNew ? playsSteps : history.state.isPlaying) && Boolean(target?.matches(".step"));
    history.replaceState({ isPlaying }, "");
    show(isPlaying && target ? target : undefined);
    unfold(target);
    if (isNew && !isPlaying) target?.scrollIntoView();
    // The browser has tried to restore the place while the page was still one step long.
    if (top !== undefined) requestAnimationFrame(() => scrollTo(0, top));
  }

  /** A puzzle without steps has nothing to play. */
  function offerPlay() {
    if (!current) mode.ariaDisabled = next.ariaDisabled = String(!stepInView());
  }

  /** Lays the key over the page, so that the reader keeps their place. @param {boolean} isShown */
  function floatKey(isShown) {
    key.classList.toggle("floating", isShown);
    key.open = isShown;
    help.ariaExpanded = String(isShown);
  }

  previous.addEventListener("click", () => move(-1));
  next.addEventListener("click", () => move(1));
  mode.addEventListener("click", () => (current ? stop() : move(1)));
  help.addEventListener("click", () => floatKey(!key.matches(".floating")));
  key.addEventListener("toggle", () => key.open || floatKey(false));
  addEventListener("popstate", () => arrive(Boolean(current)));
  addEventListener("scrollend", offerPlay);
  addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (event.key === "ArrowRight") move(1);
    if (event.key === "ArrowLeft") move(-1);
    if (event.key === "Escape") key.matches(".floating") ? floatKey(false) : stop();
  });
  player.hidden = false;
  arrive(true);
  offerPlay();
}

if (document.querySelector(".step")) startPlayer();
