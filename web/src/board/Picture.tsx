// The engine's drawing, with what the player does on it: the selection, the digits and the notes.
import { signal } from "@preact/signals";
import type { Board, BoardDrawing, Highlights } from "tesuji";
import { coordinates } from "./cells";
import { Painter, palette, viewBox } from "./Painter";

/** The cell or house whose name the reader is pointing at. */
export const pointedAt = signal<string | undefined>(undefined);

export interface Scene {
  board: Board;
  /** The small digits of each cell. By default they are its candidates. */
  notes?: number[][];
  highlights?: Partial<Highlights>;
  /** Cells that are at fault. */
  faults?: string[];
  selected?: number[];
  /** The digit to pick out everywhere. */
  digit?: number | null;
}

export type DrawnScene = Scene & { drawing: BoardDrawing };

function centre({ cell: side }: BoardDrawing, cell: string): { x: number; y: number } {
  const { row, column } = coordinates(cell);
  return { x: (column - 0.5) * side, y: (row - 0.5) * side };
}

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

function Digits({ drawing, board, notes, faults = [], digit: picked }: DrawnScene) {
  const { pens, symbols } = drawing;
  const taken = new Set(drawing.taken.map(({ cell, digit }) => `${cell} ${digit}`));
  const large = board.cells.flatMap(({ name, digit, given }) =>
    digit ? [{ text: symbols[digit - 1], given, isWrong: faults.includes(name), ...centre(drawing, name) }] : [],
  );
  const small = board.cells.flatMap(({ name, digit, candidates }, place) => {
    const { x, y } = centre(drawing, name);
    const shown = digit ? [] : (notes?.[place] ?? candidates).filter((note) => !taken.has(`${name} ${note}`));
    return shown.map((note) => {
      const [right, down] = drawing.notes[note - 1] ?? [0, 0];
      return { text: symbols[note - 1], isPicked: note === picked, x: x + right, y: y + down };
    });
  });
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
      {small
        .filter(({ isPicked }) => isPicked)
        .map(({ x, y }) => (
          <circle key={`${x} ${y}`} class="picked-note" cx={x} cy={y} r={0.57 * (pens.note.font?.size ?? 0)} />
        ))}
      <Painter shapes={[{ pen: pens.note, path: "", texts: small }]} />
    </>
  );
}

export function Picture(scene: DrawnScene) {
  const { drawing, board, highlights = {}, faults = [], selected = [] } = scene;
  const chosen = selected.flatMap((place) => board.cells[place] ?? []);
  const chosenNames = chosen.map(({ name }) => name);
  // The player's own tints would hide a step's.
  const isArgued = [highlights.houses, highlights.cells, highlights.placed, highlights.removed].some(
    (list) => list?.length,
  );
  const picked = isArgued ? undefined : scene.digit;
  const pointed = pointedAt.value;
  const tints = {
    peer: chosen.length === 1 && !isArgued ? chosen[0].peers : [],
    picked: board.cells.filter((cell) => picked && cell.digit === picked).map(({ name }) => name),
    selected: isArgued ? [] : chosenNames,
    fault: faults,
    pointed: pointed ? (board.houses[pointed] ?? [pointed]) : [],
  };
  const side = drawing.symbols.length * drawing.cell;
  return (
    <svg viewBox={viewBox(drawing.frame)} style={palette(drawing)} aria-hidden="true">
      <rect class="paper" width={side} height={side} />
      <Painter shapes={drawing.under} />
      {Object.entries(tints).map(([kind, cells]) => (
        <Squares key={kind} drawing={drawing} kind={`tint-${kind}`} cells={cells} />
      ))}
      <Painter shapes={drawing.over} />
      <Squares drawing={drawing} kind="fault" cells={faults} inset={2} />
      <Squares drawing={drawing} kind="cursor" cells={chosenNames} inset={1.5} />
      <Digits {...scene} digit={picked} />
    </svg>
  );
}
