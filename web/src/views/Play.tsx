import { useEffect, useState } from "preact/hooks";
import { Loupe } from "../board/Loupe";
import { useGameBoard } from "../board/use-board";
import { engine, type Watch } from "../engine";
import { useJob } from "../engine/use-job";
import { Alert, Button, Link, Pending, Segments } from "../parts/controls";
import { Keypad, useKeys } from "../parts/Keypad";
import { bringIntoView } from "../parts/reveal";
import { Stage } from "../parts/Stage";
import { clockText, elapsedOf, useClock } from "../state/clock";
import { annotate, type Game, redo, undo } from "../state/games";
import { markDone } from "../state/progress";
import { language, switches } from "../state/settings";
import { say, titleOf } from "../words";
import { edit } from "./edit/draft";
import { Checked, GameMenu, Sums, useCheck } from "./GameMenu";
import { HintCard, useHint } from "./Hint";
import { Swatches, TOOLS, useTools } from "./tools";

/** Past this, a grade could keep the first hint waiting. */
const HIGHEST_QUICK_RATING = 9;

/** It runs even when it is not shown. */
function Timer({ game, onPause }: { game: Game; onPause: () => void }) {
  const time = clockText(useClock(game.id, !game.solved));
  if (!switches["show-timer"].value || game.solved) return null;
  return (
    <Button kind="quiet timer" icon="pause" onClick={onPause}>
      <span class="unseen">{say("pause")}</span> {time}
    </Button>
  );
}

function Solved({ game }: { game: Game }) {
  useEffect(() => {
    if (game.unit) markDone(game.unit, "puzzle");
  }, [game.unit]);
  return (
    <section ref={bringIntoView} class="card good">
      <h2>{say("solved")}</h2>
      {switches["show-timer"].value && <p>{say("time-taken", { time: clockText(elapsedOf(game.id)) })}</p>}
      <div class="row">
        <Link kind="button primary" to={{ view: "review" }}>
          {say("review-game")}
        </Link>
        <Link kind="button" to={{ view: game.unit ? "course" : "new" }}>
          {say(game.unit ? "course" : "new")}
        </Link>
        <Link kind="button" to={{ view: "analyse" }}>
          {say("see-write-up")}
        </Link>
      </div>
    </section>
  );
}

/** The puzzle's rules, and any fault. Meanwhile the game gets its level. */
function useChecked(game: Game, isReady: boolean) {
  const lang = language.value;
  const check = async (watch: Watch) => {
    const checked = await engine.checkedBoard(game.start ?? game.puzzle, { lang }, watch);
    if (!checked.fault) return checked;
    // The pencil marks that it came with may be what makes it unique.
    const marked = await engine.checkedBoard(game.position, { lang }, watch);
    if (marked.fault || game.undo.length) return checked;
    annotate(game.id, { start: marked.start });
    return marked;
  };
  const checked = useJob(isReady ? check : undefined, [game.puzzle, lang]).value;
  // The first hint in a language reads the catalogue, which is better done before it is asked for.
  useJob(checked && ((watch) => engine.outline("", { of: "example", technique: "pointing", lang }, watch)), [lang]);
  const grade = async (watch: Watch) => {
    const { level } = await engine.grade(game.start ?? game.puzzle, { max_rating: HIGHEST_QUICK_RATING }, watch);
    if (level) annotate(game.id, { level });
  };
  useJob(checked && !checked.fault && !game.level ? grade : undefined, []);
  return checked;
}

export function Play({ game }: { game: Game }) {
  const { board, isFresh, job } = useGameBoard(game);
  const [isPaused, setPaused] = useState(false);
  const [attempt, setAttempt] = useState(0);
  const tools = useTools(board);
  const hint = useHint(game, board, isFresh);
  const check = useCheck(game, board);
  const checked = useChecked(game, !!board);
  const { marks } = game;
  const { selected, tool, setTool, chosenDigit } = tools;

  useKeys(({ key, ctrlKey, metaKey, shiftKey }) => {
    const next = () => setTool(TOOLS[(TOOLS.indexOf(tool) + 1) % TOOLS.length]);
    const plain = { n: () => setTool(tool === "note" ? "digit" : "note"), t: next, h: hint.more, escape: hint.close };
    const actions: Record<string, (() => void) | undefined> =
      ctrlKey || metaKey ? { z: shiftKey ? redo : undo, y: redo } : plain;
    const action = isPaused ? undefined : actions[key.toLowerCase()];
    action?.();
    return action;
  });
  if (!board || isPaused) {
    return (
      <Stage key="blank" title={say("play")} kind="playing">
        <Pending job={job} />
        {isPaused && (
          <section class="card">
            <h2>{say("paused", { time: clockText(elapsedOf(game.id)) })}</h2>
            <Button kind="primary" onClick={() => setPaused(false)}>
              {say("resume")}
            </Button>
          </section>
        )}
      </Stage>
    );
  }

  const digit = chosenDigit ?? (selected.length === 1 ? board.cells[selected[0]].digit : null);
  const notes = marks.style === "auto" ? undefined : marks.notes;
  const faults = [...board.clashes, ...(checked?.fault?.cells ?? []), ...(check.wrong ?? []).map(({ name }) => name)];
  const scene = { board, notes, marks, faults, ...hint.scene, selected, digit };

  return (
    <Stage title={say("play")} scene={scene} onSelect={tools.onSelect} onTap={tools.onTap} kind="playing">
      <div class="caption">
        <strong>{titleOf(game)}</strong>
        <Timer key={attempt} game={game} onPause={() => setPaused(true)} />
      </div>
      <Alert text={job.error ?? checked?.fault?.message} />
      {checked?.fault && <Button onClick={() => edit(checked)}>{say("mend")}</Button>}
      <div class="pad">
        <Loupe scene={scene} />
        <Keypad board={board} {...tools} picked={chosenDigit} />
      </div>
      {board.rules.cages.length > 0 && <Sums game={game} board={board} selected={selected} />}
      <Segments
        label={say("tool")}
        value={tool}
        options={TOOLS}
        name={(one) => say(`tool-${one}`)}
        onChange={setTool}
      />
      {tool === "colour" && <Swatches tools={tools} />}
      <div class="row tools">
        <Button icon="undo" label={say("undo")} onClick={undo} disabled={!game.undo.length} />
        <Button icon="redo" label={say("redo")} onClick={redo} disabled={!game.redo.length} />
        <Button icon="erase" label={say("erase")} onClick={tools.onErase} />
        <Button icon="hint" kind="primary wide hinting" onClick={hint.more} disabled={board.solved}>
          {say("hint")}
        </Button>
      </div>
      {/* Cards come after the keys, so that they push none of them away. */}
      <div aria-live="polite" class="live">
        {board.solved ? <Solved game={game} /> : <HintCard hint={hint} />}
        {hint.degree < 0 && <Checked check={check} board={board} />}
        {board.clashes.length > 0 && <p class="unseen">{say("clashes", { cells: board.clashes.join(" ") })}</p>}
      </div>
      {checked?.statement && <p class="rules">{checked.statement}</p>}
      <GameMenu
        game={game}
        board={board}
        selected={selected}
        onCheck={() => {
          hint.close();
          check.start();
          document.querySelector(".panel")?.scrollTo(0, 0);
        }}
        onRestart={() => setAttempt(attempt + 1)}
      />
    </Stage>
  );
}
