import { useEffect, useMemo } from "preact/hooks";
import type { Board } from "tesuji";
import { engine, type Watch } from "../engine";
import { type Job, useJob, useLatest } from "../engine/use-job";
import { annotate, type Game } from "../state/games";
import { playOf } from "../state/marks";
import { language } from "../state/settings";
import type { DrawnScene, Scene } from "./Picture";

/** A position with its highlights. The last scene stays until the next is ready, so that the two always match. */
export function useScene(position: string | undefined, rest: Omit<Scene, "board"> = {}): Scene | undefined {
  const work = position ? (watch: Watch) => engine.board(position, {}, watch) : undefined;
  const board = useJob(work, [position]).value;
  return useLatest(board && { ...rest, board });
}

/**
 * A scene with the engine's drawing of it. Highlights wait for their drawing, so that they always match the digits.
 * Without any, the last drawing serves meanwhile, and typing waits for nothing.
 */
export function useDrawing(scene: Scene | undefined): DrawnScene | undefined {
  const position = scene?.board.position;
  const highlights = scene?.highlights;
  const lang = language.value;
  const work = position ? (watch: Watch) => engine.drawing(position, { highlights, lang }, watch) : undefined;
  const drawing = useJob(work, [position, highlights, lang]).value;
  const drawn = useLatest(scene && drawing && { ...scene, drawing });
  if (!scene || !drawn) return undefined;
  const canReuse = !highlights && !drawn.highlights && scene.board.rules.size === drawn.board.rules.size;
  return canReuse ? { ...scene, drawing: drawn.drawing } : { ...drawn, selected: scene.selected };
}

/** The game's board, which lags a moment behind each move. It also keeps the game's position up to date. */
export function useGameBoard({ id, puzzle, marks }: Game): { board?: Board; isFresh: boolean; job: Job<Board> } {
  const play = useMemo(() => playOf(marks), [marks]);
  const job = useJob((watch) => engine.board(puzzle, { play }, watch), [puzzle, play]);
  const { value } = job;
  useEffect(() => {
    if (value) annotate(id, { position: value.position, solved: value.solved });
  }, [id, value]);
  return { board: useLatest(value), isFresh: !!value, job };
}
