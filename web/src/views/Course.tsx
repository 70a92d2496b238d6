// The course. A unit is a lesson, some exercises, and a puzzle whose hardest step is the unit's technique.
import { engine } from "../engine";
import { useAction } from "../engine/use-job";
import { Button, Link, Pending } from "../parts/controls";
import { Sheet } from "../parts/Notices";
import { gameAt, games } from "../state/games";
import { go } from "../state/route";
import { say } from "../words";
import { linesOf } from "./corpus";
import { LearnTabs, useLessons } from "./Learn";
import { CHAPTERS, EXERCISES, isDone, nextPart, openPart, PARTS, type Part, rightIn, UNITS } from "./units";

/** The unit's unfinished puzzle, or else one that has not been played. */
export function UnitPuzzle({ technique, kind, children }: { technique: string; kind?: string; children: string }) {
  const action = useAction();
  const start = () =>
    action.start(async (watch) => {
      const begun = games.peek().find(({ unit, solved }) => unit === technique && !solved);
      if (begun) return go({ view: "play" }, begun);
      const puzzles = (await linesOf(technique)).map((line) => line.split(" ")[0]);
      const fresh = puzzles.find((one) => !games.peek().some(({ puzzle }) => puzzle === one)) ?? puzzles[0];
      const [{ name }] = await engine.techniques({ technique, no_examples: true }, watch);
      go({ view: "play" }, gameAt(await engine.board(fresh, {}, watch), { name, unit: technique }));
    });
  return (
    <>
      <Button kind={kind} onClick={start}>
        {children}
      </Button>
      <Pending job={action} />
    </>
  );
}

function PartLink({ technique, part, kind = "" }: { technique: string; part: Part; kind?: string }) {
  const label = say(`part-${part}`, { right: Math.min(rightIn(technique), EXERCISES), asked: EXERCISES });
  const isTicked = !kind && isDone(technique, part);
  const text = isTicked ? say("part-done", { part: label }) : label;
  const style = isTicked ? "done" : kind;
  if (part === "puzzle") {
    return (
      <UnitPuzzle technique={technique} kind={style}>
        {text}
      </UnitPuzzle>
    );
  }
  return (
    <Link kind={`button ${style}`} to={{ view: part === "lesson" ? "learn" : "practice", technique }}>
      {text}
    </Link>
  );
}

export function Course() {
  const job = useLessons();
  const nameOf = (technique: string) => job.value?.find(({ id }) => id === technique)?.name ?? "";
  const next = nextPart();
  const finished = UNITS.filter((technique) => !openPart(technique)).length;
  return (
    <Sheet title={say("course")}>
      <LearnTabs />
      <Pending job={job} />
      {job.value && (
        <>
          <section class="card next">
            <h2>{next ? say("next-unit", { name: nameOf(next.technique) }) : say("course-done")}</h2>
            <p class="muted">
              {next?.isAdvised ? say("advised") : say("units-done", { finished, count: UNITS.length })}
            </p>
            <div class="row">{next && <PartLink technique={next.technique} part={next.part} kind="primary" />}</div>
          </section>
          {Object.entries(CHAPTERS).map(([chapter, units]) => (
            <section key={chapter} class="stack">
              <h2>{say(chapter)}</h2>
              <ol class="list tiles units">
                {units.map((technique) => (
                  <li key={technique} class="card">
                    <h3>{nameOf(technique)}</h3>
                    <div class="row actions">
                      {PARTS.map((part) => (
                        <PartLink key={part} technique={technique} part={part} />
                      ))}
                    </div>
                  </li>
                ))}
              </ol>
            </section>
          ))}
        </>
      )}
    </Sheet>
  );
}
