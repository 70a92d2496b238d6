// The handbook, and one lesson with its worked example.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Lesson } from "tesuji";
import { useScene } from "../board/use-board";
import { engine } from "../engine";
import { type Job, useJob } from "../engine/use-job";
import { Link, Pending } from "../parts/controls";
import { Legend } from "../parts/Legend";
import { Sheet } from "../parts/Notices";
import { StepText, useCase } from "../parts/Prose";
import { Stage } from "../parts/Stage";
import { markDone, practised } from "../state/progress";
import { route } from "../state/route";
import { language } from "../state/settings";
import { LEVELS, levelName, say } from "../words";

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

const aliasesOf = ({ aliases }: Lesson) => aliases.filter((alias) => language.value !== "en" || /^[ -~]+$/.test(alias));

export function Score({ technique }: { technique: string }) {
  const score = practised.value[technique];
  return score ? <span class="badge score">{say("score", { right: score.right, tried: score.tried })}</span> : null;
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

/** The techniques that only other scales use stand apart from a learner's. */
const sectionOf = ({ level, pipelines }: Lesson) => (pipelines.includes("standard") ? level : "other-scales");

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
      {[...LEVELS, "other-scales"]
        .filter((level) => lessons.some((lesson) => sectionOf(lesson) === level))
        .map((level) => (
          <section key={level} class="stack">
            <h2>{say(level)}</h2>
            <ul class="list tiles">
              {lessons
                .filter((lesson) => sectionOf(lesson) === level)
                .map((lesson) => (
                  <li key={lesson.id}>
                    <Link kind="card tile" to={{ view: "learn", technique: lesson.id }}>
                      <span class="row">
                        <strong>{lesson.name}</strong>
                        <span class="muted end">{lesson.rating.toFixed(1)}</span>
                      </span>
                      <span class="muted">{aliasesOf(lesson).join(" · ")}</span>
                      <Score technique={lesson.id} />
                    </Link>
                  </li>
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
  const [highlights, onCase] = useCase(step);
  const scene = useScene(step?.position, { highlights });
  useEffect(() => lesson && markDone(lesson.id, "lesson"), [lesson]);
  const footer = (
    <div class="row tools">
      <Link kind="button" to={{ view: "learn" }}>
        {say("handbook")}
      </Link>
      {lesson && (
        <Link kind="button primary wide" to={{ view: "practice", technique: lesson.id }}>
          {say("practise")}
        </Link>
      )}
    </div>
  );
  return (
    <Stage title={say("handbook")} scene={scene} footer={footer}>
      {lesson && (
        <>
          <div class="row">
            <h2 class="title">{lesson.name}</h2>
            <span class="badge">
              {levelName(lesson.level)} {lesson.rating.toFixed(1)}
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
      {step && <StepText step={step} onCase={onCase} />}
      <Legend />
    </Stage>
  );
}
