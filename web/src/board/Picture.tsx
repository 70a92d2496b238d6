// The engine's drawing, with what the player does on it: the selection, the digits and the notes.
import { signal } from "@preact/signals";
import type { Board, BoardDrawing, Highlights } from "tesuji";
import type { Marks } from "../state/marks";
import { switches } from "../state/settings";
import { centre, Notes } from "./Notes";
import { Painter, palette, viewBox } from "./Painter";
import { RegionBorders, RegionTints } from "./Regions";
import { Order, Outline } from "./Selection";

/** The cell or house whose name the reader is pointing at. */
export const pointedAt = signal<string | undefined>(undefined);

export interface Scene {
  board: Board;
  /** The small digits of each cell. By default they are its candidates. */
  notes?: number[][];
  /** Where the corner notes and colours come from. */
  marks?: Marks;
  highlights?: Partial<Highlights>;
  /** Cells that are at fault. */
  faults?: string[];
  /** Cells that differ between a draft's solutions. */
  open?: string[];
  /** Each cell's region, in place of the board's own, while a setter draws them. */
  regions?: number[];
  selected?: number[];
  /** The cells of a clue that a setter is drawing, in order. */
  path?: number[];
  /** The digit to pick out everywhere. */
  digit?: number | null;
  /** The highlights are the player's own answer, so the digit stays picked out beside them. */
  isAnswer?: boolean;
}

export type DrawnScene = Scene & { drawing: BoardDrawing };

interface SquaresProps {
  drawing: BoardDrawing;
  kind: string;
  cells: string[];
  inset?: number;
}

function Squares({ drawing, kind, cells, inset = 0 }: SquaresProps) {
  const side = drawing.cell - 2 * inset;
  const square = (cell: string) => {
    const { x, y } = centre(drawing, cell);
    return `M${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}z`;
  };
  return cells.length ? <path class={kind} d={[...new Set(cells)].map(square).join("")} /> : null;
}

function Digits({ drawing, board, faults = [] }: DrawnScene) {
  const { pens, symbols } = drawing;
  const large = board.cells.flatMap(({ name, digit, given }) =>
    digit ? [{ text: symbols[digit - 1], given, isWrong: faults.includes(name), ...centre(drawing, name) }] : [],
  );
  const written = (isWrong: boolean) =>
    [pens.given, pens.filled].map((pen) => ({
      pen,
      path: "",
      texts: large.filter((one) => one.isWrong === isWrong && one.given === (pen === pens.given)),
    }));
  return (
    <>
      <Painter shapes={written(false)} />
      <g class="wrong">
        <Painter shapes={written(true)} />
      </g>
    </>
  );
}

/** The whole board, or with `frame` a part of it. */
export function Picture({ frame, ...scene }: DrawnScene & { frame?: BoardDrawing["frame"] }) {
  const { drawing, board, highlights = {}, faults = [], selected = [] } = scene;
  const chosen = selected.flatMap((place) => board.cells[place] ?? []);
  const chosenNames = chosen.map(({ name }) => name);
  // The player's own tints would hide a step's.
  const isArgued = [highlights.houses, highlights.cells, highlights.placed, highlights.removed].some(
    (list) => list?.length,
  );
  const picked = isArgued && !scene.isAnswer ? undefined : scene.digit;
  const marks = isArgued ? undefined : scene.marks;
  const pointed = pointedAt.value;
  const tints = {
    peer:
      chosen.length === 1 &&
      !isArgued &&
      !scene.regions &&
      !scene.path &&
      !scene.open?.length &&
      switches["shade-peers"].value
        ? chosen[0].peers
        : [],
    picked: board.cells
      .filter(({ name, digit }) => picked && digit === picked && !faults.includes(name))
      .map(({ name }) => name),
    selected: isArgued ? [] : chosenNames,
    open: scene.open ?? [],
    fault: faults,
    pointed: pointed ? (board.houses[pointed] ?? [pointed]) : [],
  };
  const side = drawing.symbols.length * drawing.cell;
  return (
    <svg viewBox={viewBox(frame ?? drawing.frame)} style={palette(drawing)} aria-hidden="true">
      <rect class="paper" width={side} height={side} />
      {Object.entries(marks?.colours ?? {}).map(([place, colour]) => (
        <Squares key={place} drawing={drawing} kind={`colour-${colour}`} cells={[board.cells[Number(place)].name]} />
      ))}
      {scene.regions && <RegionTints {...scene} />}
      <Painter shapes={drawing.under} />
      {Object.entries(tints).map(([kind, cells]) => (
        <Squares key={kind} drawing={drawing} kind={`tint-${kind}`} cells={cells} />
      ))}
      <Painter shapes={drawing.over} />
      {scene.regions && <RegionBorders {...scene} />}
      <Squares drawing={drawing} kind="fault" cells={faults} inset={2} />
      <Outline {...scene} />
      {scene.path && <Order {...scene} />}
      <Digits {...scene} />
      <Notes {...scene} marks={marks} digit={picked} />
    </svg>
  );
}
