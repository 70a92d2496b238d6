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

type Move = Reviewed["moves"][number];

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

function Summary({ review, helped, lessons }: { review: Reviewed; helped: number[]; lessons?: Lesson[] }) {
  const { moves, summary } = review;
  const lesson = lessons?.find(({ id }) => id === summary?.lesson);
  const flags = [...flagsOf(review, helped)];
  return (
    <>
      {summary?.text.split("\n").map((line) => (
        <p key={line}>{line}</p>
      ))}
      {lesson && (
        <Link kind="button primary" to={{ view: "learn", technique: lesson.id }}>
          {say("lesson-of", { name: lesson.name })}
        </Link>
      )}
      <div class="row flags">
        {flags.map(([number, flag]) => (
          <Button key={number} kind={`move-${flag}`} onClick={() => show(number)}>
            {say(`move-${flag}`, { number, move: moves[number - 1].written })}
          </Button>
        ))}
      </div>
      {flags.length > 0 && <p class="muted">{say("review-colours")}</p>}
    </>
  );
}

const reasonsOf = ({ steps, instead }: Move) => (steps.length ? steps : (instead ?? []));

export function Review({ game }: { game: Game }) {
  const { id, moves = [], helped = [] } = game;
  const start = game.start ?? game.puzzle;
  const lang = language.value;
  const written = moves.map((move, index) => (helped.includes(index) ? `hint: ${move}` : move)).join("\n");
  const work = (watch: Watch) => engine.review(start, { moves: written, lang }, watch);
  const job = useJob(moves.length ? work : undefined, [start, written, lang]);
  const lessons = useLessons().value;
  const review = job.value;
  const count = review?.moves.length ?? 0;
  const at = Math.min(route.value.step ?? 0, count);
  const move = review?.moves[at - 1];
  const reasons = move ? reasonsOf(move) : [];
  const [chosen, setChosen] = useState({ at, index: 0 });
  const reason = reasons[chosen.at === at ? chosen.index : 0];
  const played = move ? [...move.place, ...move.remove].map(({ cell }) => cell) : [];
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
          <span key={number} class={`move-${flag}`} style={{ left: `calc(7px + (100% - 16px) * ${number / count})` }} />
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
        <h2>{move ? say("move-of", { number: at, count, move: move.written }) : say("review")}</h2>
        {move && (
          <Button kind="quiet end" onClick={() => show(0)}>
            {say("summary")}
          </Button>
        )}
      </div>
      <Pending job={job} />
      {!moves.length && <p>{say("no-moves")}</p>}
      {review && !move && <Summary review={review} helped={helped} lessons={lessons} />}
      <div aria-live="polite" class="live">
        {move && <p class={`card verdict ${isWrong ? "bad" : ""}`}>{move.text}</p>}
        {move && helped.includes(at - 1) && <p class="muted">{say("move-helped")}</p>}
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
