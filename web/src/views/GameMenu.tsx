// What a player does now and then: check, reveal, restart, and change the settings.
import { useRef } from "preact/hooks";
import type { Board } from "tesuji";
import { symbol } from "../board/cells";
import { engine, type Watch } from "../engine";
import { useAction, useJob } from "../engine/use-job";
import { Button, Link, Pending, Select, Switch } from "../parts/controls";
import { Tints } from "../parts/Legend";
import { bringIntoView } from "../parts/reveal";
import { type Game, move, restart } from "../state/games";
import { corrected, type Marks, NOTE_STYLES, withAllNotes, withSteps } from "../state/marks";
import { noteStyle, switches } from "../state/settings";
import { say } from "../words";

/** The solution's digit in each cell. */
async function solutionOf({ start, puzzle }: Game, watch: Watch): Promise<number[]> {
  // The lowest rating spares the work of a grade.
  const { solution } = await engine.grade(start ?? puzzle, { with: "solution", max_rating: 1 }, watch);
  if (!solution) throw new Error(say("no-one-solution"));
  return [...solution].map((digit) => Number.parseInt(digit, 17));
}

/** The player's wrong digits, once asked for. They are shown until the next move. */
export function useCheck(game: Game, board: Board | undefined) {
  const action = useAction<{ marks: Marks; wrong: number[] }>();
  const start = () =>
    action.start(async (watch) => {
      const solution = await solutionOf(game, watch);
      const { marks } = game;
      return {
        marks,
        wrong: marks.digits.flatMap((digit, place) => (digit && digit !== solution[place] ? [place] : [])),
      };
    });
  const wrong = action.value?.marks === game.marks ? action.value.wrong : undefined;
  return { action, start, wrong: board && wrong?.map((place) => board.cells[place]) };
}

export function Checked({ check: { action, wrong }, board }: { check: ReturnType<typeof useCheck>; board: Board }) {
  if (!wrong) return <Pending job={action} />;
  if (!wrong.length)
    return (
      <p ref={bringIntoView} class="card good">
        {say("all-right")}
      </p>
    );
  const mistakes = wrong.flatMap(({ name, digit }) => (digit ? [{ cell: name, digit }] : []));
  return (
    <div ref={bringIntoView} class="card bad">
      <p>{say("wrong-digits", { count: wrong.length })}</p>
      <div class="row">
        <Button onClick={() => move((now) => corrected(now, board, mistakes))}>{say("correct")}</Button>
      </div>
    </div>
  );
}

/** The total of the selected cages, and the ways to make it. */
export function Sums({ game, board, selected }: { game: Game; board: Board; selected: number[] }) {
  const play = { digits: game.marks.digits, selected: selected.map((place) => board.cells[place].name) };
  const selection = useJob((watch) => engine.board(game.puzzle, { play }, watch), [play]).value?.selection;
  if (!selection) return <p class="sums" />;
  const { cages, cells, total, combinations } = selection;
  return (
    <p class="sums">
      <strong>{say(cages > 1 ? "cages-total" : "cage-total", { cages, cells, total })}</strong>{" "}
      {combinations.map((digits) => digits.map(symbol).join("")).join(" ")}
    </p>
  );
}

interface Props {
  game: Game;
  board: Board;
  selected: number[];
  onCheck: () => void;
  onRestart: () => void;
}

export function GameMenu({ game, board, selected, onCheck, onRestart }: Props) {
  const action = useAction();
  const isPointed = useRef(false);
  const usedBy = (event: Event) => {
    isPointed.current = event.type === "pointerdown";
  };
  const reveal = () =>
    action.start(async (watch) => {
      const solution = await solutionOf(game, watch);
      const open = selected.filter((place) => !board.cells[place].given);
      const placed = open.map((place) => ({ cell: board.cells[place].name, digit: solution[place] }));
      move((now) => withSteps(now, board, [{ placed, removed: [] }]), "hint");
    });
  const noteAll = () =>
    action.start(async (watch) => {
      const givens = await engine.board(game.puzzle, {}, watch);
      move((now) => withAllNotes(now, givens));
    });
  const beginAgain = () =>
    confirm(say("restart-sure")) &&
    action.start(async (watch) => {
      restart(await engine.board(game.start ?? game.puzzle, {}, watch));
      onRestart();
    });
  const restyle = (style: Marks["style"]) => {
    noteStyle.value = style === "auto" ? "auto" : "partial";
    move((now) => ({ ...now, style }));
    // Unless the keyboard is working the menu, its arrows go back to the board.
    if (isPointed.current) (document.activeElement as HTMLElement).blur();
  };
  return (
    <>
      <div class="row actions">
        <Button onClick={noteAll}>{say("note-all")}</Button>
        <Button onClick={onCheck}>{say("check")}</Button>
        <Button onClick={reveal} disabled={selected.every((place) => board.cells[place].given)}>
          {say("reveal-cell")}
        </Button>
        <Button onClick={beginAgain}>{say("restart")}</Button>
        <Link kind="button" to={{ view: "review" }}>
          {say("review")}
        </Link>
      </div>
      <Pending job={action} />
      <div onPointerDownCapture={usedBy} onKeyDownCapture={usedBy}>
        <Select
          label={say("notes")}
          value={game.marks.style}
          options={NOTE_STYLES}
          name={(style) => say(`notes-${style}`)}
          onChange={restyle}
        />
      </div>
      <details class="fold">
        <summary>{say("settings")}</summary>
        {Object.entries(switches).map(([id, value]) => (
          <Switch key={id} label={say(id)} value={value} />
        ))}
      </details>
      <details class="fold">
        <summary>{say("tints")}</summary>
        <Tints labels={{ peer: say("tint-peer"), picked: say("tint-picked"), fault: say("tint-fault") }} />
      </details>
      <details class="fold">
        <summary>{say("keys")}</summary>
        {(["keys-move", "keys-write", "keys-more"] as const).map((key) => (
          <p key={key}>{say(key)}</p>
        ))}
      </details>
    </>
  );
}
