// A game's moves on a line, each with the engine's verdict, and the lesson to take next.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Lesson, Review as Reviewed } from "tesuji";
import { withDigits } from "../board/cells";
import { useScene } from "../board/use-board";
import { engine, type Watch } from "../engine";
import { useJob } from "../engine/use-job";
import { Button, Link, Pending } from "../parts/controls";
import { Legend } from "../parts/Legend";
import { Stage } from "../parts/Stage";
import { Stepper } from "../parts/Stepper";
import type { Game } from "../state/games";
import { placeOf } from "../state/marks";
import { advise } from "../state/progress";
import { route, show } from "../state/route";
import { language } from "../state/settings";
import { say } from "../words";
import { useLessons } from "./Learn";
import { type Move, stopOf, stopsOf } from "./stops";

/** The moves that are worth a look, by their numbers. A hint's move is no find of the player's. */
function flagsOf({ moves, summary }: Reviewed, helped: number[]): Map<number, "wrong" | "leap" | "hardest"> {
  const flags = new Map<number, "wrong" | "leap" | "hardest">();
  for (const { number, verdict } of moves) {
    if (verdict === "wrong") flags.set(number, verdict);
    else if (helped.includes(number - 1)) continue;
    else if (verdict === "leap") flags.set(number, verdict);
    else if (number === summary?.hardest_move) flags.set(number, "hardest");
  }
  return flags;
}

interface SummaryProps {
  review: Reviewed;
  stops: Move[][];
  helped: number[];
  lessons?: Lesson[];
}

function Summary({ review, stops, helped, lessons }: SummaryProps) {
  const { moves, summary } = review;
  const lesson = lessons?.find(({ id }) => id === summary?.lesson);
  const all = [...flagsOf(review, helped)];
  // Mistakes come first, where a phone shows them without scrolling.
  const flags = [...all.filter(([, flag]) => flag === "wrong"), ...all.filter(([, flag]) => flag !== "wrong")];
  return (
    <>
      {flags.length > 0 && (
        <div class="row flags">
          {flags.map(([number, flag]) => (
            <Button key={number} kind={`small move-${flag}`} onClick={() => show(stopOf(stops, number))}>
              {say(`move-${flag}`, { number, move: moves[number - 1].written })}
            </Button>
          ))}
        </div>
      )}
      {summary?.text.split("\n").map((line) => (
        <p key={line}>{line}</p>
      ))}
      {lesson && (
        <Link kind="button primary" to={{ view: "learn", technique: lesson.id }}>
          {say("lesson-of", { name: lesson.name })}
        </Link>
      )}
      {flags.length > 0 && <p class="muted">{say("review-colours")}</p>}
    </>
  );
}

const reasonsOf = ({ steps, instead }: Move) => (steps.length ? steps : (instead ?? []));

function headingOf(stop: Move[], count: number): string {
  const { number, written } = stop[0];
  if (stop.length === 1) return say("move-of", { number, count, move: written });
  return say("moves-of", { first: number, last: number + stop.length - 1, count });
}

export function Review({ game }: { game: Game }) {
  const { id, moves = [], helped = [] } = game;
  const start = game.start ?? game.puzzle;
  const lang = language.value;
  const written = moves.map((move, index) => (helped.includes(index) ? `hint: ${move}` : move)).join("\n");
  const work = (watch: Watch) => engine.review(start, { moves: written, lang }, watch);
  const job = useJob(moves.length ? work : undefined, [start, written, lang]);
  const lessons = useLessons().value;
  const review = job.value;
  const stops = stopsOf(review?.moves ?? [], helped);
  const count = stops.length;
  const at = Math.min(route.value.step ?? 0, count);
  const stop = stops[at - 1] ?? [];
  const move = stop.at(0);
  const reasons = move ? reasonsOf(move) : [];
  const [chosen, setChosen] = useState({ at, index: 0 });
  const reason = reasons[chosen.at === at ? chosen.index : 0];
  const played = stop.flatMap(({ place, remove }) => [...place, ...remove]).map(({ cell }) => cell);
  const isWrong = move?.verdict === "wrong";
  const scene = useScene(move?.position ?? game.position, {
    highlights: reason?.highlights ?? (move && { placed: isWrong ? [] : move.place, removed: move.remove }),
    faults: isWrong ? played : [],
  });
  // A wrong digit is red, as it was in the game. A step that refutes it needs the cell's candidates instead.
  const wrong = isWrong && !reason ? move.place : [];
  // The step that is drawn may lie elsewhere, so the move's own cell has the cursor. A mistake has its red frame.
  const selected = scene && !isWrong ? played.map((cell) => placeOf(scene.board, cell)) : [];
  // Each step is drawn after those before it.
  const gone = reasons.slice(0, reasons.indexOf(reason)).flatMap(({ remove }) => remove);
  const notes = scene?.board.cells.map(({ name, candidates }) =>
    candidates.filter((digit) => !gone.some((one) => one.cell === name && one.digit === digit)),
  );
  const lesson = review?.summary?.lesson;
  useEffect(() => {
    if (lesson) advise(lesson, id);
  }, [lesson, id]);
  useLayoutEffect(() => document.querySelector(".panel")?.scrollTo(0, 0), [at]);

  const flags = review ? flagsOf(review, helped) : new Map();
  const footer = review && (
    <Stepper at={at} first={0} last={count}>
      <div class="timeline">
        <input
          type="range"
          aria-label={say("moves")}
          max={count}
          value={at}
          onInput={(event) => show(event.currentTarget.valueAsNumber)}
        />
        {[...flags].map(([number, flag]) => (
          <span
            key={number}
            class={`move-${flag}`}
            style={{ left: `calc(7px + (100% - 16px) * ${stopOf(stops, number) / count})` }}
          />
        ))}
      </div>
    </Stepper>
  );
  return (
    <Stage
      title={say("review")}
      scene={scene && { ...scene, board: withDigits(scene.board, wrong), notes, selected }}
      footer={footer}
    >
      <div class="row">
        <h2>{move ? headingOf(stop, moves.length) : say("review")}</h2>
        {move && (
          <Button kind="quiet end" onClick={() => show(0)}>
            {say("summary")}
          </Button>
        )}
      </div>
      <Pending job={job} />
      {!moves.length && <p>{say("no-moves")}</p>}
      {review && !move && <Summary review={review} stops={stops} helped={helped} lessons={lessons} />}
      <div aria-live="polite" class="live">
        {stop.length > 1 && <p>{stop.map(({ written }) => written).join(", ")}</p>}
        {move && <p class={`card verdict ${isWrong ? "bad" : ""}`}>{move.text}</p>}
        {move && helped.includes(move.number - 1) && <p class="muted">{say("move-helped")}</p>}
      </div>
      <ol class="list">
        {reasons.map((step, index) => (
          <li key={step} class={`step ${step === reason ? "current" : ""}`}>
            <button type="button" class="heading" onClick={() => setChosen({ at, index })}>
              {lessons?.find(({ id }) => id === step.technique)?.name ?? step.technique}
            </button>
            <p class="lines">{step.text}</p>
          </li>
        ))}
      </ol>
      {move && <Legend />}
    </Stage>
  );
}
