// The small digits: candidates in their own places or in a row, and corner notes.
import type { BoardDrawing } from "tesuji";
import { switches } from "../state/settings";
import { coordinates } from "./cells";
import { Painter } from "./Painter";
import type { DrawnScene } from "./Picture";

export function centre({ cell: side }: BoardDrawing, cell: string): { x: number; y: number } {
  const { row, column } = coordinates(cell);
  return { x: (column - 0.5) * side, y: (row - 0.5) * side };
}

/** The corners, then the middles of the edges. */
const CORNERS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];
/** The width of a digit, as a share of its height. */
const DIGIT_WIDTH = 0.62;

const ascending = (digits: number[]) => digits.toSorted((a, b) => a - b);

/** The offset of one of so many digits that are set in rows about a cell's centre. */
function inRows(index: number, count: number, side: number, height: number): number[] {
  const width = DIGIT_WIDTH * height;
  const rows = Math.ceil(count / Math.floor((0.85 * side) / width));
  const across = Math.ceil(count / rows);
  const row = Math.floor(index / across);
  const length = Math.min(across, count - row * across);
  return [((index % across) - (length - 1) / 2) * width, (row - (rows - 1) / 2) * height * 0.85];
}

export function Notes({ drawing, board, notes, marks, digit: picked }: DrawnScene) {
  const { pens, symbols } = drawing;
  const height = pens.note.font?.size ?? 0;
  const taken = new Set(drawing.taken.map(({ cell, digit }) => `${cell} ${digit}`));
  // The engine's places for notes keep clear of a cage's sum.
  const [left, top] = drawing.notes[0];
  const right = Math.max(...drawing.notes.map(([across]) => across));
  const bottom = Math.max(...drawing.notes.map(([, down]) => down));
  const small = board.cells.flatMap(({ name, digit, candidates }, place) => {
    if (digit) return [];
    const { x, y } = centre(drawing, name);
    const note = (digit: number, [across, down]: number[], isCorner: boolean) => ({
      text: symbols[digit - 1],
      colour: marks?.noteColours?.[place]?.[digit],
      isPicked: digit === picked,
      isCorner,
      x: x + across,
      y: y + down,
    });
    const corners = marks?.corners?.[place] ?? [];
    const shown = ascending(notes?.[place] ?? candidates).filter((one) => !taken.has(`${name} ${one}`));
    const isCentred = marks && (corners.length > 0 || switches["centre-notes"].value);
    const offset = (one: number, index: number) =>
      isCentred ? inRows(index, shown.length, drawing.cell, height) : (drawing.notes[one - 1] ?? [0, 0]);
    const corner = (index: number) => {
      const [across, down] = CORNERS[index] ?? [0, 0];
      return [[left, 0, right][across + 1], [top, 0, bottom][down + 1]];
    };
    return [
      ...shown.map((one, index) => note(one, offset(one, index), false)),
      ...ascending(corners).map((one, index) => note(one, corner(index), true)),
    ];
  });
  const cornerPen = { ...pens.note, name: "corner", fill: pens.filled.fill };
  return (
    <>
      {small
        .filter(({ isPicked, colour }) => isPicked || colour)
        .map(({ x, y, colour }) => (
          <circle
            key={`${x} ${y}`}
            class={colour ? `colour-${colour}` : "picked-note"}
            cx={x}
            cy={y}
            r={0.57 * height}
          />
        ))}
      <Painter
        shapes={[
          { pen: pens.note, path: "", texts: small.filter(({ isCorner }) => !isCorner) },
          { pen: cornerPen, path: "", texts: small.filter(({ isCorner }) => isCorner) },
        ]}
      />
    </>
  );
}
