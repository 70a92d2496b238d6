// Typing a puzzle in, with its cages, regions and clues, or mending one that has not exactly one solution.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Board, ClueForm } from "tesuji";
import { engine } from "../../engine";
import { useAction, useJob, useLatest } from "../../engine/use-job";
import { Alert, Button, Checkbox, Link, Pending, Segments } from "../../parts/controls";
import { useKeys } from "../../parts/Keypad";
import { Stage } from "../../parts/Stage";
import { gameAt } from "../../state/games";
import { placeOf } from "../../state/marks";
import { go } from "../../state/route";
import { language } from "../../state/settings";
import { say } from "../../words";
import { sizesOf } from "../menu";
import { CluePad, pathTo } from "./CluePad";
import { Findings, openCells, suspectCells, useDiagnosis, Verdict } from "./Diagnosis";
import { cellsOf, change, type Draft, earlier, redo, replaceDraft, rulesOf, switchRule, undo, undone } from "./draft";
import { CagePad, GivensPad, RegionPad, regionsOf } from "./pads";

const TOOLS = ["givens", "cages", "regions", "clues"] as const;
const RULES = ["diagonal", "windoku", "anti-knight", "anti-king"];

function ExtraRules(props: {
  puzzle: string;
  size: number;
  forms: ClueForm[];
  attempt: (work: Promise<void>) => void;
}) {
  const { puzzle, size, forms, attempt } = props;
  const stated = rulesOf(puzzle);
  const offered = RULES.filter((rule) => stated.includes(rule) || sizesOf(rule).includes(`${size}x${size}`));
  const rules = [
    ...offered.map((word) => ({ word, label: say(`kind-${word}`) })),
    ...forms.filter(({ shape }) => shape === "grid"),
  ];
  return (
    <fieldset class="switches">
      <legend>{say("extra-rules")}</legend>
      {rules.map(({ word, label }) => (
        <Checkbox
          key={word}
          label={label}
          isOn={stated.includes(word)}
          onChange={(isOn) => attempt(switchRule(word, isOn))}
        />
      ))}
    </fieldset>
  );
}

function cageAround(board: Board, place: number): number[] | undefined {
  const cage = board.rules.cages.find(({ cells, sum }) => sum && cells.includes(board.cells[place].name));
  return cage?.cells.map((cell) => placeOf(board, cell));
}

export function Editor({ puzzle, digits, regions: drawn, isHalfDrawn, cursor, isOffered }: Draft) {
  const lang = language.value;
  const play = { digits, as_givens: true };
  const job = useJob((watch) => engine.board(puzzle, { play }, watch), [puzzle, digits]);
  const board = useLatest(job.value);
  const isChecked = isOffered && !isHalfDrawn;
  const check = useJob(isChecked ? (watch) => engine.checkedBoard(puzzle, { play }, watch) : undefined, [
    puzzle,
    digits,
    lang,
  ]);
  const fault = check.value?.fault;
  const isBegun = digits.some(Boolean) || rulesOf(puzzle).flatMap(cellsOf).length > 0;
  const diagnosis = useDiagnosis(isBegun && !isHalfDrawn ? job.value?.puzzle : undefined);
  const [tool, setTool] = useState<(typeof TOOLS)[number]>(isHalfDrawn ? "regions" : "givens");
  const [several, setSeveral] = useState<number[]>([]);
  const [path, setPath] = useState<number[]>([]);
  const forms = useJob((watch) => engine.board(puzzle, { clue_forms: true }, watch), [lang]).value?.clue_forms ?? [];
  const action = useAction();
  // A refusal stands under the keys, where a phone may not show it.
  const complaint = action.error ?? (action.status === "done" ? fault?.message : undefined);
  useLayoutEffect(() => {
    if (complaint) document.querySelector(".panel [role=alert]")?.scrollIntoView({ block: "nearest" });
  }, [complaint]);
  useKeys(({ key, ctrlKey, metaKey, shiftKey }) => {
    const action = { z: shiftKey ? redo : undo, y: redo }[key.toLowerCase()];
    return (ctrlKey || metaKey) && action?.();
  });
  if (!board) {
    return (
      <Stage title={say("type-in")} kind="editing">
        <Pending job={job} />
      </Stage>
    );
  }

  const finish = (view: "play" | "analyse") => () =>
    action.start(async (watch) => {
      const finished = await engine.checkedBoard(puzzle, { play }, watch);
      if (finished.fault) return change(() => ({ isOffered: true }));
      go({ view }, gameAt(finished));
      replaceDraft(null);
    });
  const attempt = (work: Promise<void>) => {
    action.reset();
    work.catch((error) => action.start(() => Promise.reject(error)));
  };
  const cursorCell = Math.min(cursor, digits.length - 1);
  const dragged = tool !== "givens" && several.length > 1 ? several : [cursorCell];
  const selected = tool === "clues" ? [...path.filter((place) => place !== cursorCell), cursorCell] : dragged;
  const onSelect = (places: number[]) => {
    if (tool === "clues") setPath((now) => pathTo(now, places.at(-1) ?? cursorCell));
    else setSeveral(places);
    change(() => ({ cursor: places.at(-1) }));
  };
  const onTap = (place: number) => tool === "cages" && onSelect(cageAround(board, place) ?? [place]);
  const suspects = diagnosis.value ? suspectCells(diagnosis.value) : [];
  const regions = drawn ?? regionsOf(board);
  const scene = {
    board,
    selected,
    path: tool === "clues" ? path : undefined,
    notes: digits.map(() => []),
    faults: isHalfDrawn ? [] : suspects.length ? suspects : (fault?.cells ?? board.clashes),
    open: diagnosis.value && openCells(diagnosis.value),
    regions: tool === "regions" || isHalfDrawn ? regions : undefined,
  };
  // The repairs of a finished puzzle come first. While it is typed, they would push the buttons about.
  const findings = <Findings job={diagnosis} board={board} isOffered={isOffered} />;
  const pad = { board, selected, onSelect };
  return (
    <Stage title={say("type-in")} scene={scene} onSelect={onSelect} onTap={onTap} kind="editing">
      <div role="status">
        {isHalfDrawn && <p class="tally">{say("uneven-regions", { size: board.rules.size })}</p>}
        {!isHalfDrawn && !isBegun && <p class="tally muted">{say(`edit-${tool}-about`)}</p>}
        {!isHalfDrawn && isBegun && <Verdict job={diagnosis} puzzle={board.puzzle} />}
      </div>
      <Segments
        label={say("tool")}
        value={tool}
        options={TOOLS}
        name={(one) => say(`edit-${one}`)}
        onChange={setTool}
      />
      {tool === "givens" && <GivensPad {...pad} />}
      {tool === "cages" && <CagePad {...pad} attempt={attempt} />}
      {tool === "regions" && <RegionPad {...pad} regions={regions} />}
      {tool === "clues" && (
        <CluePad board={board} forms={forms} cursor={cursorCell} path={path} setPath={setPath} attempt={attempt} />
      )}
      {isOffered && findings}
      <Alert text={fault?.message} />
      <div class="row tools">
        <Button icon="undo" label={say("undo")} onClick={undo} disabled={!earlier.value.length} />
        <Button icon="redo" label={say("redo")} onClick={redo} disabled={!undone.value.length} />
        <Button onClick={finish("analyse")} disabled={isHalfDrawn}>
          {say("analyse")}
        </Button>
        <Button kind="primary wide" onClick={finish("play")} disabled={isHalfDrawn}>
          {say("play-this")}
        </Button>
      </div>
      <Pending job={action} />
      {!isOffered && findings}
      {(isBegun || isHalfDrawn) && <p class="muted">{say(`edit-${tool}-about`)}</p>}
      <ExtraRules puzzle={puzzle} size={board.rules.size} forms={forms} attempt={attempt} />
      {tool === "clues" && <p class="muted">{say("clue-keys")}</p>}
      <Link to={{ view: "new" }}>{say("back")}</Link>
    </Stage>
  );
}
