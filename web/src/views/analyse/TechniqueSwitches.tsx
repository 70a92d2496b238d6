// The switches for what an analysis may use.
import { useState } from "preact/hooks";
import type { Lesson } from "tesuji";
import { engine } from "../../engine";
import { useJob, useLatest } from "../../engine/use-job";
import { Button, Checkbox, Pending } from "../../parts/controls";
import { Dialog } from "../../parts/Dialog";
import { show } from "../../state/route";
import { choice, choose, switchTechnique, USUAL } from "../../state/techniques";
import { say } from "../../words";
import { sectionsOf } from "../sections";

function Switches({ isVariant }: { isVariant: boolean }) {
  const { pipeline, no_uniqueness, skipped } = choice.value;
  const job = useJob((watch) => engine.techniques({ pipeline, no_examples: true }, watch), [pipeline]);
  const lessons = useLatest(job.value) ?? [];
  const offered = lessons.filter(({ for_variants }) => isVariant || !for_variants);
  const box = (lesson: Lesson) => (
    <Checkbox
      key={lesson.id}
      label={lesson.name}
      isOn={!skipped.includes(lesson.id)}
      onChange={(isOn) => switchTechnique(lesson, isOn, lessons)}
    />
  );
  return (
    <>
      <p class="muted">{say("techniques-about")}</p>
      <Checkbox
        label={say("use-uniqueness")}
        isOn={!no_uniqueness}
        onChange={(isOn) => choose({ no_uniqueness: !isOn })}
      />
      <Checkbox
        label={say("use-master")}
        isOn={pipeline === "master"}
        onChange={(isOn) => choose({ pipeline: isOn ? "master" : "standard" })}
      />
      <div class="row">
        <Button kind="small" onClick={() => choose(USUAL)}>
          {say("reset-techniques")}
        </Button>
      </div>
      {!lessons.length && <Pending job={job} />}
      {sectionsOf(offered).map(([section, members]) => (
        <fieldset key={section} class="switches">
          <legend>{say(section)}</legend>
          {members.map(box)}
        </fieldset>
      ))}
    </>
  );
}

/** Its button says how the choice differs from the usual one, since that outlasts the visit. */
export function TechniqueSwitches({ isVariant }: { isVariant: boolean }) {
  /** The choice when the dialog was opened. */
  const [before, setBefore] = useState<object | undefined>(undefined);
  const close = () => {
    if (before !== choice.value) show(0);
    setBefore(undefined);
  };
  const { pipeline, no_uniqueness, skipped } = choice.value;
  const count = skipped.length;
  return (
    <>
      <Button kind="techniques" onClick={() => setBefore(choice.value)}>
        {say("techniques")}
        {pipeline === "master" && <span class="badge">{say("scale-master")}</span>}
        {no_uniqueness && <span class="badge">{say("no-uniqueness")}</span>}
        {count > 0 && <span class="badge">{say("techniques-off", { count })}</span>}
      </Button>
      {before && (
        <Dialog title={say("techniques")} onClose={close}>
          <Switches isVariant={isVariant} />
        </Dialog>
      )}
    </>
  );
}
