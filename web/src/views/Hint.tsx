// Mistakes first, then a hint by degrees. The engine gives every degree at once.
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Board, Outline } from "tesuji";
import type { Scene } from "../board/Picture";
import { useScene } from "../board/use-board";
import { engine } from "../engine";
import { useJob } from "../engine/use-job";
import { useArgument } from "../parts/argument";
import { Button, Link, Pending } from "../parts/controls";
import { Legend } from "../parts/Legend";
import { Words } from "../parts/Prose";
import { reveal } from "../parts/reveal";
import { StepText } from "../parts/StepText";
import { type Game, move, noteShown } from "../state/games";
import { corrected, type Marks, movesOf, withSteps } from "../state/marks";
import { language } from "../state/settings";
import { say } from "../words";

const DEGREES = ["where", "technique", "step", "answer"] as const;
const STEP = DEGREES.indexOf("step");

function pointer({ hint }: Outline): Partial<Scene> {
  if (hint?.status === "mistakes") return { faults: hint.mistakes.map(({ cell }) => cell) };
  return { highlights: hint?.where_cells ? { cells: hint.where_cells } : { houses: hint?.where } };
}

/** It outlasts a visit to a lesson. */
const asked = signal<{ marks: Marks; degree: number } | undefined>(undefined);

function setAsked(next: typeof asked.value): void {
  asked.value = next;
}

/** A hint lasts until the marks change. Past the first step, each degree is one more step towards a digit. */
export function useHint({ id, marks }: Game, board: Board | undefined, isFresh: boolean) {
  const degree = asked.value?.marks === marks ? asked.value.degree : -1;
  const lang = language.value;
  const position = degree >= 0 && isFresh ? board?.position : undefined;
  const job = useJob(
    position
      ? async (watch) => {
          const full = await engine.outline(position, { of: "hint", reveal: "answer", lang }, watch);
          if (!full.hint?.rubbed_out.length) return full;
          // A candidate that was rubbed out is its cell's answer, which only the first degree's words keep back.
          const { opening } = await engine.outline(position, { of: "hint", reveal: "where", lang }, watch);
          return { ...full, opening };
        }
      : undefined,
    [position, lang],
  );
  const all = job.value?.steps ?? [];
  const steps = all.slice(0, Math.max(0, degree - STEP + 1));
  const step = steps.at(-1);
  useLayoutEffect(() => step && noteShown(id, movesOf(step.highlights)), [id, step]);
  const argument = useArgument(step);
  const { highlights } = argument;
  const drawn = useScene(step?.position, { highlights });
  // Eliminations are argued from candidates, so those are drawn even where the player has noted none.
  const keepsNotes = all.length === 1 && step?.highlights.marked.length === 0;
  const stepScene = step &&
    drawn &&
    drawn.highlights === highlights && { ...drawn, ...(keepsNotes ? {} : { notes: undefined }) };
  const hasMore = all.length > 0 && steps.length < all.length;
  const show = (next: number) => setAsked({ marks, degree: next });
  return {
    ...{ job, board, degree, steps, hasMore, argument, style: marks.style },
    scene: stepScene || (job.value && pointer(job.value)),
    more: () => (degree < 0 || hasMore) && show(degree + 1),
    less: () => show(degree - 1),
    close: () => setAsked(undefined),
  };
}

type Props = { hint: ReturnType<typeof useHint> };

function Actions({ hint: { job, board, degree, steps, hasMore, more, less, style } }: Props) {
  const record = job.value?.hint;
  if (!record || !board) return null;
  if (record.status === "mistakes") {
    return (
      <div class="row">
        <Button kind="primary" onClick={() => move((now) => corrected(now, board, record.mistakes))}>
          {say("correct")}
        </Button>
        {style === "complete" && record.rubbed_out.length > 0 && (
          <Button onClick={() => move((now) => ({ ...now, style: "partial" }))}>{say("only-reminders")}</Button>
        )}
      </div>
    );
  }
  const shown = steps.map((step) => step.highlights);
  const apply = () => move((now) => withSteps(now, board, shown), "hint");
  const technique = degree > 0 && (steps.at(-1)?.technique ?? record.technique);
  return (
    <div class="row">
      {steps.length > 1 && <Button icon="previous" label={say("previous")} onClick={less} />}
      {record.status === "hint" && (
        <Button key="lead" kind="primary" onClick={steps.length ? apply : more}>
          {steps.length ? say("apply") : say(`reveal-${DEGREES[degree + 1] as "technique" | "step"}`)}
        </Button>
      )}
      {steps.length > 0 && hasMore && <Button onClick={more}>{say("reveal-answer")}</Button>}
      {technique && <Link to={{ view: "learn", technique }}>{say("lesson")}</Link>}
    </div>
  );
}

/** Undoes the scrolling that a hint needed, so that the timer and the keypad are in view. */
function backToKeypad(): void {
  document.querySelector(".panel")?.scrollTo(0, 0);
  // The button that closed the card has gone, and would take the focus with it.
  if (document.activeElement !== document.body) return;
  const button = document.querySelector<HTMLElement>(".hinting");
  button?.focus({ preventScroll: true });
  if (button?.matches(":focus-visible")) button.scrollIntoView({ block: "nearest" });
}

export function HintCard({ hint }: Props) {
  const [{ job, degree, steps }, card] = [hint, useRef<HTMLElement>(null)];
  const [step, isOpen] = [steps.at(-1), degree >= 0];
  useLayoutEffect(() => {
    reveal(card.current);
  }, [degree, job.value]);
  useLayoutEffect(() => (isOpen ? backToKeypad : undefined), [isOpen]);
  if (!isOpen) return null;
  const isMistaken = job.value?.hint?.status === "mistakes";
  return (
    <section ref={card} class={`card hint ${isMistaken ? "bad" : ""}`}>
      <div class="row">
        <h2>{step?.name ?? say(isMistaken ? "mistakes" : "hint")}</h2>
        <Button kind="quiet end" icon="close" label={say("close")} onClick={hint.close} />
      </div>
      <Pending job={job} />
      {step ? (
        <>
          <StepText step={step} argument={hint.argument} />
          <Legend startsFolded />
        </>
      ) : (
        job.value?.opening.slice(0, isMistaken ? undefined : degree + 1).map((pieces) => (
          <p key={pieces}>
            <Words pieces={pieces} />
          </p>
        ))
      )}
      <Actions hint={hint} />
    </section>
  );
}
