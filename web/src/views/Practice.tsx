// One exercise: the player marks what the technique removes or places, and the engine judges it.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Candidate, Highlights, Judgement } from "tesuji";
import { symbol, withDigits } from "../board/cells";
import { useScene } from "../board/use-board";
import { engine } from "../engine";
import { useAction, useJob } from "../engine/use-job";
import { useArgument } from "../parts/argument";
import { Button, Link, Pending, Segments } from "../parts/controls";
import { Keypad } from "../parts/Keypad";
import { Legend } from "../parts/Legend";
import { bringIntoView } from "../parts/reveal";
import { Stage } from "../parts/Stage";
import { StepText } from "../parts/StepText";
import { countExercise } from "../state/progress";
import { go } from "../state/route";
import { language } from "../state/settings";
import { listed, say } from "../words";
import { UnitPuzzle } from "./Course";
import { linesOf } from "./corpus";
import { Score, useLessons } from "./Learn";
import { EXERCISES, isDone, isScan, rightIn, UNITS } from "./units";

const TOOLS = ["remove", "place"] as const;
type Answer = Record<(typeof TOOLS)[number], Candidate[]>;

/** A hint gives the digits and the houses, and then the cells of the pattern. */
const HINTS = 2;

function pointer({ houses, cells, marked }: Highlights, degree: number): Partial<Highlights> {
  if (degree < HINTS) return degree ? { houses } : {};
  return { houses, cells: [...new Set([...cells, ...marked.map(({ cell }) => cell)])] };
}

function nudge({ houses, placed, removed }: Highlights, degree: number): string {
  const digits = [...new Set([...placed, ...removed].map(({ digit }) => digit))].toSorted((a, b) => a - b);
  const facts = { digits: listed(digits.map(symbol)), count: digits.length };
  if (degree === HINTS) return say("nudge-pattern", facts);
  return houses.length ? say("nudge-houses", facts) : say("nudge-digits", facts);
}

const isAmong = (marks: Candidate[], { cell, digit }: Candidate) =>
  marks.some((one) => one.cell === cell && one.digit === digit);

/** What the course asks for next, while the unit is unfinished. */
function UnitProgress({ technique }: { technique: string }) {
  if (!UNITS.includes(technique)) return null;
  const count = EXERCISES - rightIn(technique);
  if (count > 0) return <p class="muted">{say("exercises-left", { count })}</p>;
  return isDone(technique, "puzzle") ? null : <p class="muted">{say("exercises-done")}</p>;
}

export function Practice({ technique, seed }: { technique: string; seed: number }) {
  const [lesson, lang] = [useLessons(technique).value?.[0], language.value];
  const job = useJob(
    async (watch) => {
      const position = await engine.exercise((await linesOf(technique)).join("\n"), { technique, seed }, watch);
      return { position, step: (await engine.judge(position, { technique, lang }, watch)).step };
    },
    [technique, seed, lang],
  );
  const [answer, setAnswer] = useState<Answer>({ remove: [], place: [] });
  const [selected, setSelected] = useState<number[]>([]);
  const [picked, setPicked] = useState<number | undefined>(undefined);
  const [chosenTool, setTool] = useState<keyof Answer | undefined>(undefined);
  const [isShown, setShown] = useState(false);
  const [degree, setDegree] = useState(0);
  const judging = useAction<Judgement>();
  const judgement = judging.value;
  const step = judgement?.verdict === "right" || isShown ? (judgement ?? job.value)?.step : undefined;
  const argument = useArgument(step);
  const tool = chosenTool ?? (job.value?.step.highlights.placed.length ? "place" : "remove");
  const faults = step ? [] : (judgement?.faults ?? []);
  const wrong = answer.place.filter((one) => isAmong(faults, one));
  const scene = useScene(job.value?.position, {
    highlights: argument.highlights ?? {
      ...(job.value && pointer(job.value.step.highlights, degree)),
      removed: answer.remove,
      placed: answer.place.filter((one) => !wrong.includes(one)),
    },
    faults: faults.map(({ cell }) => cell),
    selected: step ? [] : selected,
    digit: picked,
    isAnswer: !step,
  });
  const notes = isScan(technique) ? scene?.board.cells.map(() => []) : undefined;
  const shown = scene && { ...scene, board: withDigits(scene.board, wrong), notes };

  // The verdict and the hint stand under the keys, which scroll only if the panel has no room for both.
  useLayoutEffect(() => {
    if (judgement || degree || step) document.querySelector(".panel")?.scrollTo(0, 0);
    if (!step && (judgement || degree)) bringIntoView(document.querySelector(".panel > .live"));
  }, [judgement, degree, step]);

  const count = (isRight: boolean) => countExercise(technique, seed, isRight);
  const check = () =>
    judging.start(async (watch) => {
      const judged = await engine.judge(job.value?.position ?? "", { technique, answer, lang }, watch);
      if (!["empty", "partial"].includes(judged.verdict)) count(judged.verdict === "right");
      return judged;
    });
  const reveal = () => {
    count(false);
    setShown(true);
  };
  const cells = selected.flatMap((place) => scene?.board.cells[place] ?? []);
  /** Takes out the selected cells' marks of a digit, or all their marks, and adds these. Refused marks go too. */
  const remark = (digit: number | undefined, added: Candidate[]) => {
    const isChanged = (one: Candidate) =>
      cells.some(({ name }) => name === one.cell) && (!digit || one.digit === digit);
    const stays = (one: Candidate) => !isChanged(one) && !isAmong(faults, one);
    const kept = { remove: answer.remove.filter(stays), place: answer.place.filter(stays) };
    judging.reset();
    setAnswer({ ...kept, [tool]: [...kept[tool], ...added] });
  };
  const mark = (digit: number) => {
    const open = cells.filter((cell) => (isScan(technique) ? !cell.digit : cell.candidates.includes(digit)));
    const marks = open.map(({ name }) => ({ cell: name, digit }));
    const isMarked = marks.every((one) => isAmong(answer[tool], one));
    // With nothing to mark, the digit is picked out everywhere, which is how a pattern is looked for.
    if (marks.length) remark(tool === "place" ? undefined : digit, isMarked ? [] : marks);
    else setPicked(digit === picked ? undefined : digit);
  };
  const select = (places: number[]) => {
    const digit = places.length === 1 && scene?.board.cells[places[0]].digit;
    if (digit) setPicked(digit);
    setSelected(places);
  };

  const offersPuzzle = step && UNITS.includes(technique) && isDone(technique, "exercises");
  const leadsToPuzzle = offersPuzzle && !isDone(technique, "puzzle");
  const footer = job.value && (
    <div class="row tools">
      {!step && (
        <Button icon="hint" label={say("hint")} onClick={() => setDegree(degree + 1)} disabled={degree >= HINTS} />
      )}
      {offersPuzzle && (
        <UnitPuzzle technique={technique} kind={leadsToPuzzle ? "primary wide" : undefined}>
          {say("part-puzzle")}
        </UnitPuzzle>
      )}
      {!step && <Button onClick={reveal}>{say("show-answer")}</Button>}
      <Button
        key="lead"
        kind={leadsToPuzzle ? undefined : "primary wide"}
        onClick={step ? () => go({ view: "practice", technique, seed: seed + 1 }) : check}
      >
        {say(step ? "next-exercise" : "check")}
      </Button>
    </div>
  );
  return (
    <Stage title={say("practise")} scene={shown} onSelect={step ? undefined : select} footer={footer}>
      <div class="row">
        <h2>
          <Link to={{ view: "learn", technique }}>{lesson?.name ?? say("lesson")}</Link>
        </h2>
        <Score technique={technique} />
      </div>
      <Pending job={job} />
      <Pending job={judging} />
      {scene && !step && (
        <>
          <Keypad
            board={scene.board}
            selected={selected}
            onSelect={setSelected}
            onDigit={mark}
            picked={picked}
            onErase={() => remark(undefined, [])}
          />
          {!isScan(technique) && (
            <Segments
              label={say("tool")}
              value={tool}
              options={TOOLS}
              name={(one) => say(`tool-${one}`)}
              onChange={setTool}
            />
          )}
        </>
      )}
      <div aria-live="polite" class="live">
        {judgement && !isShown && (
          <p
            class={`card verdict ${{ right: "good", partial: "", empty: "", wrong: "bad", unproven: "bad" }[judgement.verdict]}`}
          >
            {judgement.text}
          </p>
        )}
        {job.value && !step && degree > 0 && <p class="nudge">{nudge(job.value.step.highlights, degree)}</p>}
        {step && <UnitProgress technique={technique} />}
        {step && <StepText step={step} argument={argument} />}
      </div>
      {step && <Legend />}
      {scene && !step && (
        <>
          <p>{isScan(technique) ? say("task-scan") : say("task")}</p>
          <p class="muted">{lesson?.spot}</p>
        </>
      )}
    </Stage>
  );
}
