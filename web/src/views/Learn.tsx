// The handbook, and one lesson with its worked example.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Lesson } from "tesuji";
import { useScene } from "../board/use-board";
import { engine } from "../engine";
import { type Job, useJob } from "../engine/use-job";
import { useArgument } from "../parts/argument";
import { Link, Pending } from "../parts/controls";
import { Legend } from "../parts/Legend";
import { Sheet } from "../parts/Notices";
import { Stage } from "../parts/Stage";
import { StepText } from "../parts/StepText";
import { markDone, practised } from "../state/progress";
import { lessonOpenedFrom, route } from "../state/route";
import { language } from "../state/settings";
import { decimal, isInLanguage, levelName, say } from "../words";
import { sectionsOf } from "./sections";
import { isScan } from "./units";

/** It outlasts a visit to a lesson. */
const query = signal("");

export function useLessons(technique?: string): Job<Lesson[]> {
  const lang = language.value;
  return useJob((watch) => engine.techniques({ technique, lang, no_examples: true }, watch), [technique, lang]);
}

/** Without case, width, spaces or marks, and with hiragana as katakana. */
function folded(text: string): string {
  const kana = text.normalize("NFKC").replace(/[ぁ-ゖ]/g, (one) => String.fromCharCode(one.charCodeAt(0) + 0x60));
  return kana.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** A search takes the aliases of every language, but a reader is shown only their own. */
const aliasesOf = ({ aliases }: Lesson) => [...new Set(aliases)].filter(isInLanguage);

export function Score({ technique }: { technique: string }) {
  const score = practised.value[technique];
  if (!score) return null;
  const { right, tried } = score;
  return <span class={`badge score ${right ? "earned" : ""}`}>{say("score", { right, tried })}</span>;
}

export function LearnTabs() {
  return (
    <nav class="segments" aria-label={say("learn")}>
      {(["course", "learn"] as const).map((view) => (
        <Link key={view} to={{ view }} isCurrent={route.value.view === view}>
          {say(view === "learn" ? "handbook" : view)}
        </Link>
      ))}
    </nav>
  );
}

function Tile({ lesson }: { lesson: Lesson }) {
  return (
    <li>
      <Link kind="card tile" to={{ view: "learn", technique: lesson.id }}>
        <span class="row">
          <strong>{lesson.name}</strong>
          <span class="muted end">{decimal(lesson.rating)}</span>
        </span>
        <span class="muted">{aliasesOf(lesson).join(" · ")}</span>
        <Score technique={lesson.id} />
      </Link>
    </li>
  );
}

export function Handbook() {
  const job = useLessons();
  const matches = ({ id, name, aliases }: Lesson) =>
    [id, name, ...aliases].some((one) => folded(one).includes(folded(query.value)));
  const lessons = job.value?.filter(matches) ?? [];
  const search = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    query.value = currentTarget.value;
  };
  return (
    <Sheet title={say("handbook")}>
      <LearnTabs />
      <label class="field">
        <span>{say("search")}</span>
        <input type="search" value={query.value} onInput={search} />
      </label>
      <Pending job={job} />
      <p role="status" class="muted">
        {job.value && say("found", { count: lessons.length })}
      </p>
      <p class="muted">{say("handbook-ratings")}</p>
      {sectionsOf(lessons).map(([section, members]) => (
        <section key={section} class="stack">
          <h2>{say(section)}</h2>
          <p class="muted">{say(`${section}-about`)}</p>
          <ul class="list tiles">
            {members.map((lesson) => (
              <Tile key={lesson.id} lesson={lesson} />
            ))}
          </ul>
        </section>
      ))}
    </Sheet>
  );
}

export function LessonView({ technique }: { technique: string }) {
  const [lessons, lang] = [useLessons(technique), language.value];
  const example = useJob((watch) => engine.outline("", { of: "example", technique, lang }, watch), [technique, lang]);
  const [lesson, step] = [lessons.value?.[0], example.value?.steps[0]];
  const argument = useArgument(step);
  const scene = useScene(step?.position, { highlights: argument.highlights });
  const notes = isScan(technique) ? scene?.board.cells.map(() => []) : undefined;
  useEffect(() => lesson && markDone(lesson.id, "lesson"), [lesson]);
  const footer = (
    <div class="row tools">
      <Link kind="button" to={lessonOpenedFrom.value ?? { view: "learn" }}>
        {say(lessonOpenedFrom.value ? "back" : "handbook")}
      </Link>
      {lesson && (
        <Link kind="button primary wide" to={{ view: "practice", technique: lesson.id }}>
          {say("practise")}
        </Link>
      )}
    </div>
  );
  return (
    <Stage title={say("handbook")} scene={scene && { ...scene, notes }} footer={footer}>
      {lesson && (
        <>
          <div class="row">
            <h2 class="title">{lesson.name}</h2>
            <span class="badge">
              {say("lesson-rating", { level: levelName(lesson.level), rating: decimal(lesson.rating) })}
            </span>
            <Score technique={lesson.id} />
          </div>
          {aliasesOf(lesson).length > 0 && (
            <p class="muted">{say("aliases", { names: aliasesOf(lesson).join(" · ") })}</p>
          )}
          <p>{lesson.lesson}</p>
          <h3>{say("spot")}</h3>
          <p>{lesson.spot}</p>
          <h3>{say("example")}</h3>
        </>
      )}
      <Pending job={example} />
      {step && <StepText step={step} argument={argument} />}
      <Legend />
    </Stage>
  );
}
